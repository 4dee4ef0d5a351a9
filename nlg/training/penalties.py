"""Losses added to the likelihood. Each gives one value for each step. [B, T]"""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from nlg.models.attention import repeated_attention
from nlg.models.forcing import Forced

SIMILARITY_MARGIN = 0.2


class Attempt(NamedTuple):
    forced: Forced
    logits: Tensor  # [B, T, C] the generator's
    columns: Tensor  # [B, T] the targets in them
    present: Tensor  # [B, T] not padding


def coverage(attempt: Attempt) -> Tensor:
    return repeated_attention(attempt.forced.attention)


def unlikelihood(attempt: Attempt) -> Tensor:
    """−log(1 − p(w)) for the reply's earlier words, and for overused ones (Welleck et al. 2020)."""
    log_probs, columns, present = attempt.logits.log_softmax(2), attempt.columns, attempt.present
    earlier = columns.unsqueeze(1).expand(-1, columns.shape[1], -1)
    repeats = _unlikely(log_probs.gather(2, earlier)) * (earlier != columns.unsqueeze(2)).tril(-1)
    # A word is overused by the share of its first places in this batch that the targets do not bear out.
    best, chosen = log_probs.max(2)
    said, wanted = (torch.bincount(each[present], minlength=log_probs.shape[2]) for each in (chosen, columns))
    overuse = (1 - wanted / said.clamp(min=1)).clamp(min=0)[chosen]
    return repeats.sum(2) + _unlikely(best) * overuse * (chosen != columns)


def similarity(attempt: Attempt) -> Tensor:
    """How close each state is to the closest of the states before it."""
    states = functional.normalize(attempt.forced.states.float(), dim=2)
    return (states @ states.mT - SIMILARITY_MARGIN).relu().tril(-1).amax(2)


def _unlikely(log_probs: Tensor) -> Tensor:
    return -torch.log1p(-log_probs.exp().clamp(max=1 - 1e-5))


PENALTIES: dict[str, tuple[Callable[[Attempt], Tensor], float]] = {
    "coverage": (coverage, 0.5),
    "unlikelihood": (unlikelihood, 1.0),
    "similarity": (similarity, 0.5),
}
