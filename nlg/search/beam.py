"""Greedy search, beam search, and diverse beam search (Li et al. 2016)."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from nlg.search.goal import Goal, Hypothesis
from nlg.search.loop import Searcher, Step


def greedy(searcher: Searcher, goals: Sequence[Goal]) -> list[list[Hypothesis]]:
    return searcher.run(goals, Best(1, length_penalty=0, diversity=0))


def beam(searcher: Searcher, goals: Sequence[Goal], diversity: float = 0) -> list[list[Hypothesis]]:
    options = searcher.options
    return searcher.run(goals, Best(options.beam_size, options.length_penalty, diversity))


def diverse(searcher: Searcher, goals: Sequence[Goal]) -> list[list[Hypothesis]]:
    return beam(searcher, goals, searcher.options.diversity)


@dataclass(frozen=True)
class Best:
    """A finished hypothesis stays in the beam for as long as its score earns it a place."""

    width: int
    length_penalty: float
    diversity: float

    def __call__(self, step: Step) -> tuple[Tensor, Tensor]:
        _, hypotheses, words = map(int, step.chances.shape)
        siblings = min(self.width, words)
        chances, tokens = step.chances.topk(siblings)
        totals = step.beams.log_probs.unsqueeze(2) + chances.log()
        if self.diversity:
            totals = totals - self.diversity * torch.arange(siblings, device=totals.device)  # γ · rank
        lengths = step.steps.clamp(min=1).pow(self.length_penalty)
        scores = totals / lengths.unsqueeze(2) + step.beams.bonus.unsqueeze(2)
        best = scores.flatten(1).topk(min(self.width, hypotheses * siblings)).indices
        parents = best.div(siblings, rounding_mode="trunc")
        return parents, tokens.flatten(1).gather(1, best)
