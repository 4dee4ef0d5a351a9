"""Attention with coverage, and the choice between generating, copying and saying the keyword.

Tensors are [B, N, ...], where N is time in training and the hypotheses in search.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from nlg.models.architecture import Architecture
from nlg.models.encoder import Memory
from nlg.vocabulary import PAD

GENERATE, COPY, KEYWORD = range(3)


class Reading(NamedTuple):
    features: Tensor  # [B, N, E]; times the output matrix, these are the logits
    shares: Tensor  # [B, N, 3]: how the probability divides between GENERATE, COPY and KEYWORD


def follows(memory: Memory, previous: Tensor) -> Tensor:
    """Which input tokens come straight after the word just written. [B, N, S]"""
    return functional.pad(memory.tokens, (1, -1), value=-1).unsqueeze(1) == previous.unsqueeze(2)


def follows_two(memory: Memory, one_back: Tensor, before_previous: Tensor) -> Tensor:
    """Of the tokens that `follows` marked, those that come after the last two words."""
    two_back = functional.pad(memory.tokens, (2, 0), value=-1)[:, :-2]
    return one_back & (two_back.unsqueeze(1) == before_previous.unsqueeze(2))


class Attention(nn.Module):
    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        hidden = shape.hidden_size
        self.scale = hidden**-0.5
        self.copying = shape.copying
        self.query = nn.Linear(hidden, hidden + 2)
        self.output = nn.Linear(2 * hidden, shape.embedding_size + 3)
        self.norm = nn.LayerNorm(shape.embedding_size)
        self.coverage_weight = nn.Parameter(torch.tensor(-1.0)) if shape.coverage else None

    def scores(self, states: Tensor, memory: Memory, previous: Tensor, before_previous: Tensor) -> Tensor:
        after_one, after_two, query = self.query(states).split([1, 1, self.query.in_features], -1)
        scores = (query @ memory.states.transpose(1, 2)) * self.scale
        if self.copying:
            # A copy goes on where it left off. A small model is slow to learn that from content alone.
            one_back = follows(memory, previous)
            two_back = follows_two(memory, one_back, before_previous)
            scores = scores + one_back * (after_one + 2) + two_back * (after_two + 2)
        return scores.masked_fill((memory.tokens == PAD).unsqueeze(1), -torch.inf)

    def weights(self, scores: Tensor, coverage: Tensor) -> Tensor:
        """`coverage` is the sum of the earlier steps' weights."""
        if self.coverage_weight is not None:
            scores = scores + self.coverage_weight * coverage
        return scores.softmax(-1)

    def weights_over_time(self, scores: Tensor) -> Tensor:
        if self.coverage_weight is None:
            return scores.softmax(-1)
        coverage, steps = torch.zeros_like(scores[:, 0]), []
        for step in scores.unbind(1):
            steps.append(self.weights(step, coverage))
            coverage = coverage + steps[-1]
        return torch.stack(steps, 1)

    def read(self, states: Tensor, weights: Tensor, memory: Memory, has_keyword: Tensor) -> Reading:
        mixed = self.output(torch.cat([states, weights @ memory.states], -1))
        choice, features = mixed.split([3, self.output.out_features - 3], -1)
        if self.copying:
            closed = functional.pad(~has_keyword.unsqueeze(-1), (KEYWORD, 0))
        else:
            closed = torch.arange(3, device=choice.device) != GENERATE
        shares = choice.float().masked_fill(closed, -torch.inf).softmax(-1)
        return Reading(self.norm(functional.gelu(features)), shares)


def repeated_attention(weights: Tensor) -> Tensor:
    """Σ min(attention, coverage) at each step (See et al. 2017). [B, T, S] -> [B, T]"""
    return torch.minimum(weights, weights.cumsum(1) - weights).sum(-1)
