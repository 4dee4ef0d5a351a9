"""A writer as search sees it: a start, and a pure step.

Tokens are places in each input's shortlist: the model's commonest words, which all inputs share,
then that input's own words.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from nlg.arrays import pick
from nlg.models.attention import COPY, GENERATE, KEYWORD
from nlg.models.embedding import Embedding
from nlg.models.encoder import Memory
from nlg.models.writer import Writer
from nlg.search.goal import Decoding, State, Tensors
from nlg.vocabulary import BOS, EOS, UNK
from nlg.writing.word_inputs import word_inputs


class Inputs(NamedTuple):
    """What every writer starts from, with a row for each input."""

    states: Tensor  # the three parts of a Memory, with tokens as places in the shortlist
    tokens: Tensor
    summary: Tensor
    words: Tensor  # [G, V] each place's id in the vocabulary, or UNK
    own_vectors: Tensor  # [G, E, own words]
    bias: Tensor  # [G, 1, V]
    latent: Tensor  # [G, Z]


def start(writer: Writer, embedding: Embedding, inputs: Inputs, plan: Tensor) -> Decoding:
    memory = Memory(*inputs[:3])
    cues = writer.cues(embedding(inputs.words.gather(1, plan)), (plan > EOS).sum(1))
    keywords = plan if writer.sees_keyword else torch.full_like(plan, EOS)
    hidden = writer.start(memory).unsqueeze(1)
    coverage = torch.zeros_like(inputs.tokens, dtype=hidden.dtype).unsqueeze(1)
    step = WriterStep(writer, embedding, inputs.words.shape[1] - inputs.own_vectors.shape[2])
    state = (hidden, coverage, torch.full_like(plan[:, :1], BOS))
    table = word_inputs(writer, embedding).table(inputs.words)
    return Decoding(step, (table,), (*inputs, cues, keywords), state)


@dataclass(frozen=True)
class WriterStep:
    writer: Writer
    embedding: Embedding
    shared: int

    def __call__(
        self, tables: Tensors, given: Tensors, state: State, previous: Tensor, pointers: Tensor
    ) -> tuple[Tensor, State]:
        writer, inputs, (cues, plan) = self.writer, Inputs(*given[:-2]), given[-2:]
        memory, (hidden, coverage, before_previous) = Memory(*inputs[:3]), state
        words = writer.with_latent(
            functional.embedding(inputs.words.gather(1, previous), tables[0]), inputs.latent
        )
        hidden, _ = writer.cell(words, pick(cues, pointers), hidden)
        scores = writer.attention.scores(hidden, memory, previous, before_previous)
        weights = writer.attention.weights(scores, coverage)
        keywords = plan.gather(1, pointers)
        features, shares = writer.attention.read(hidden, weights, memory, keywords != EOS)
        chances = self._mixed(inputs, features, shares.split([1, 1, 1], 2), weights, keywords.unsqueeze(2))
        return chances, (hidden, coverage + weights, previous)

    def _mixed(
        self, inputs: Inputs, features: Tensor, shares: Tensors, weights: Tensor, keywords: Tensor
    ) -> Tensor:
        """Each word's chance of being generated, copied, or said as the keyword."""
        common = functional.linear(features, self.embedding.rows(self.shared))
        logits = torch.cat([common, features @ inputs.own_vectors], 2) + inputs.bias
        chances = logits.softmax(2) * shares[GENERATE]
        # While the keyword is a word that the model never saw, UNK means that word.
        unknown = inputs.words.unsqueeze(2).gather(1, keywords) == UNK
        said = shares[KEYWORD] + chances[..., UNK : UNK + 1] * unknown
        places = torch.cat([inputs.tokens.unsqueeze(1).expand_as(weights), keywords], 2)
        return chances.scatter_add(2, places, torch.cat([weights * shares[COPY], said], 2))
