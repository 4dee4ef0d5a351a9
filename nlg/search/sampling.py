"""Sampling with temperature, top-k and top-p, in any combination."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from nlg.arrays import pick
from nlg.search.goal import Goal, Hypothesis
from nlg.search.loop import Searcher, Step


def sample(searcher: Searcher, goals: Sequence[Goal]) -> list[list[Hypothesis]]:
    options = searcher.options

    def draw(goal: Goal, steps: int) -> Tensor:
        """Each goal has its own generator, so its seed gives the same reply whatever shares the batch."""
        return torch.from_numpy(np.random.default_rng(goal.seed).random((steps, options.beam_size))).float()

    select = Drawn(options.beam_size, options.temperature, options.top_k, options.top_p)
    return searcher.run(goals, select, draw)


@dataclass(frozen=True)
class Drawn:
    """Every hypothesis goes on by itself."""

    width: int
    temperature: float
    top_k: int
    top_p: float

    def __call__(self, step: Step) -> tuple[Tensor, Tensor]:
        best, tokens = step.chances.sort(descending=True)
        sums = self._chances(best).cumsum(2)
        wanted = (1 - pick(step.draws, step.beams.length)).clamp(min=1e-9).transpose(1, 2) * sums[..., -1:]
        picked = tokens.gather(2, (sums < wanted).sum(2, keepdim=True)).squeeze(2)
        return torch.zeros_like(picked) + torch.arange(self.width, device=picked.device), picked

    def _chances(self, best: Tensor) -> Tensor:
        """Of the likeliest tokens, not normalised after the top-p cut."""
        kept = best[..., : self.top_k] if self.top_k else best
        logits = kept.log().clamp(min=-1e4)  # a hypothesis may have no token left
        chances = (logits / self.temperature).softmax(2)
        return chances * (chances.cumsum(2) - chances < self.top_p) if self.top_p < 1 else chances
