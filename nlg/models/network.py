"""All decoders on shared embeddings and one encoder."""

import torch
from torch import Tensor, nn

from nlg.graphs import Graph
from nlg.models.architecture import Architecture
from nlg.models.dcdecoder import DcDecoder
from nlg.models.decoder import Decoder
from nlg.models.embedding import Embedding
from nlg.models.encoder import Encoder, Memory, Segment, speakers
from nlg.models.keyword_head import KeywordHead
from nlg.models.latent import Latent
from nlg.models.mrrnn import MrRNN
from nlg.models.packed import PackedEmbedding
from nlg.models.seq2bf import Seq2BF
from nlg.models.seq2seq import Seq2Seq
from nlg.vocabulary import Vocabulary

PLAIN_ENCODINGS = 20
DECODER_TYPES: dict[str, type[Decoder]] = {
    "dcdecoder": DcDecoder,
    "seq2bf": Seq2BF,
    "mrrnn": MrRNN,
    "seq2seq": Seq2Seq,
    "inverse": Seq2Seq,
}


class Network(nn.Module):
    def __init__(self, shape: Architecture, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.shape = shape
        self.embedding = Embedding(len(vocabulary), shape.embedding_size)
        self.encoder = Encoder(shape)
        self.decoders = nn.ModuleDict({name: DECODER_TYPES[name](shape) for name in shape.decoders})
        self.keyword_head = KeywordHead(shape, vocabulary) if shape.keyword_head else None
        self.latent = Latent(shape) if shape.latent_size else None
        self._encoding: Graph | None = None

    @property
    def device(self) -> torch.device:
        return self.embedding.weight.device

    def decoder(self, name: str) -> Decoder:
        decoder = self.decoders[name]
        assert isinstance(decoder, Decoder)
        return decoder

    def encode(self, tokens: Tensor, segment: Segment | Tensor | None = None) -> Memory:
        """`segment` is one for all rows, or one for each [B, 1]. Without it, this is a conversation."""
        segments = speakers(tokens) if segment is None else torch.zeros_like(tokens) + segment
        inputs = (self.embedding(tokens), tokens, segments)
        return self._encoding(inputs)[0] if self._encoding else self.encoder(*inputs)

    def freeze(self) -> None:
        """For replying. The network can no longer be trained."""
        self.requires_grad_(False)
        if self.device.type == "cpu":  # on a GPU, a recurrent layer is one call already
            self.embedding = PackedEmbedding(self.embedding)
            self._encoding = Graph(lambda inputs: [self.encoder(*inputs)], PLAIN_ENCODINGS)

    def usual_latent(self, memory: Memory) -> Tensor | None:
        return None if self.latent is None else self.latent.prior(memory.summary).mean
