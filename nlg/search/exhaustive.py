"""Exact search: every hypothesis goes on that could still beat the best finished one."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from keywords.errors import SearchError
from nlg.search.beam import beam
from nlg.search.goal import Goal, Hypothesis
from nlg.search.loop import Searcher, Step
from nlg.vocabulary import EOS

NODE_BUDGET = 30_000
WIDEST_STEP = 1 << 24  # hypotheses × words, which bounds the memory
ROUNDING = 1e-4


def exhaustive(searcher: Searcher, goals: Sequence[Goal]) -> list[list[Hypothesis]]:
    searcher = replace(searcher, rescore=None)
    return [_exact(searcher, goal, bound) for goal, bound in zip(goals, beam(searcher, goals), strict=True)]


def _exact(searcher: Searcher, goal: Goal, from_beam: list[Hypothesis]) -> list[Hypothesis]:
    penalty = searcher.options.length_penalty
    best = from_beam[0].score(penalty) if from_beam else -torch.inf
    most_steps = max(goal.max_length, sum(map(len, goal.keywords))) + 1
    nodes = 0

    def select(step: Step) -> tuple[Tensor, Tensor]:
        nonlocal best, nodes
        totals = step.beams.log_probs[0].unsqueeze(1) + step.chances[0].log()  # [K, V]
        ends = step.beams.done[0].unsqueeze(1) | (torch.arange(totals.shape[1], device=totals.device) == EOS)
        # A log-probability only falls, so at best it is kept and divided by the greatest length.
        hopes = totals / torch.where(ends, step.steps[0].unsqueeze(1), most_steps).pow(penalty)
        best = max(best, float(hopes.masked_fill(~ends, -torch.inf).max()))
        kept = (hopes >= min(best - ROUNDING, float(hopes.max()))) & hopes.isfinite()
        kept[0, 0] |= ~kept.any()
        parents, tokens = kept.nonzero().T
        nodes += len(parents)
        if nodes > NODE_BUDGET or len(parents) * totals.shape[1] > WIDEST_STEP:
            raise SearchError(
                f"Exhaustive search went past its budget of {NODE_BUDGET:,} hypotheses. Use fewer keywords, "
                "a lower min_length or max_length, length_penalty 0, or strategy 'beam'."
            )
        return parents.unsqueeze(0), tokens.unsqueeze(0)

    return searcher.run([goal], select, pure=False)[0]
