"""W·x for each word, remembered, since it depends on nothing else. That spares a step a fifth of its work."""

from functools import lru_cache

import torch
from torch import Tensor, nn

from nlg.models.embedding import Embedding
from nlg.models.writer import Writer


class WordInputs:
    """A row is computed when a shortlist first holds its word. Until then it takes no memory."""

    def __init__(self, writer: Writer, embedding: Embedding) -> None:
        self._writer, self._embedding = writer, embedding
        with torch.inference_mode(False):  # a parameter, so that graphs read it in place
            rows = embedding.weight.new_empty(len(embedding.weight), writer.from_word.out_features)
            self._table = nn.Parameter(rows, requires_grad=False)
        self._missing = torch.ones_like(embedding.bias, dtype=torch.bool)

    def table(self, words: Tensor) -> Tensor:
        """[vocabulary, gates × H], of which at least the rows of `words` are filled."""
        if len(new := words[self._missing[words]].unique()):
            self._table[new] = self._writer.from_word(self._embedding(new))
            self._missing[new] = False
        return self._table


word_inputs = lru_cache(12)(WordInputs)
