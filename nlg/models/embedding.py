"""One matrix of word vectors, which is also the output matrix O."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from nlg.vocabulary import UNK


class Embedding(nn.Module):
    def __init__(self, words: int, size: int) -> None:
        super().__init__()
        # Small rows suit the output side. The input side scales them up to unit size.
        self.scale = size**0.5
        self.weight = nn.Parameter(torch.randn(words, size) / self.scale)
        self.bias = nn.Parameter(torch.zeros(words))

    def known(self, ids: Tensor) -> Tensor:
        return ids.masked_fill(ids >= len(self.bias), UNK)

    def forward(self, ids: Tensor) -> Tensor:
        return functional.embedding(self.known(ids), self.weight) * self.scale

    def rows(self, words: int | Tensor) -> Tensor:
        """The vectors of these ids, or of that many of the commonest words."""
        return self.weight[:words] if isinstance(words, int) else self.weight.index_select(0, words)

    def products(self, features: Tensor, words: Tensor) -> Tensor:
        """Logits without their bias, for a set of words that stays the same from call to call."""
        return functional.linear(features, self.rows(words))


def drop_features(vectors: Tensor, rate: float, training: bool) -> Tensor:
    """Dropout with one mask for all steps of a sequence, which is far cheaper to draw. [B, T, D]"""
    if not training or not rate:
        return vectors
    return vectors * functional.dropout(torch.ones_like(vectors[:, :1]), rate)
