"""What every strategy must respect: chosen keywords, prefixes, lengths, blocked tokens and repeats."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor

from nlg.arrays import padded, pick
from nlg.search.beams import Beams
from nlg.search.goal import Goal
from nlg.search.pointer import NO_LIMIT
from nlg.vocabulary import BOS, EOS, PAD, UNK

FREE = -1
LEAST_CHANCE = 1e-13  # a forced token is possible, whatever the decoder thinks of it

GPU_ASKS_EVERY = 4  # steps, whether all have finished, so a search may run that far past its end
LEAST_ROOM = 10  # longer than any run that may not repeat


class Constraints(NamedTuple):
    plan: Tensor  # [G, P] keyword tokens, then EOS
    glued: Tensor  # [G, P] the token continues a guaranteed keyword of several tokens
    not_yet: Tensor  # [G, P, P] for each pointer, the guaranteed keywords whose turn is still to come
    prefix: Tensor  # [G, T] FREE after its end
    blocked: Tensor  # [G, 1, N]
    required: Tensor  # [G, 1] each, from here on; how many of the plan's tokens must appear
    patience: Tensor
    bans_repeats: Tensor  # 1 or 0
    min_length: Tensor
    max_length: Tensor

    @classmethod
    def of(cls, goals: Sequence[Goal], patience: int, device: torch.device) -> "Constraints":
        glued = [
            [goal.guaranteed and n > 0 for word in goal.keywords for n in range(len(word))] for goal in goals
        ]
        numbers = [_numbers(goal, patience) for goal in goals]
        room = max(LEAST_ROOM, max(each[-1] for each in numbers) + 2 + GPU_ASKS_EVERY)
        plan = plan_of(goals, device)
        return cls(
            plan,
            padded(glued, device, least=plan.shape[1]).bool(),
            padded([_lone_keywords(goal) for goal in goals], device, least=plan.shape[1]).unsqueeze(1)
            * plan.new_ones(plan.shape[1], plan.shape[1]).triu(1),
            padded([goal.prefix for goal in goals], device, fill=FREE, least=room),
            padded([(PAD, UNK, BOS, *goal.blocked) for goal in goals], device).unsqueeze(1),
            *padded(list(zip(*numbers, strict=True)), device).unsqueeze(2),
        )

    def apply(self, chances: Tensor, beams: Beams, no_repeat_ngram: int) -> tuple[Tensor, Tensor]:
        """The chances with tokens ruled out, and which hypotheses pay for this step [G, K]."""
        owed = self.required - beams.pointers
        forced, pays = self._forced(beams, owed)
        is_forced, forced = (forced != FREE).unsqueeze(2), forced.clamp(min=PAD).unsqueeze(2)
        price = torch.where(pays.unsqueeze(2), chances.gather(2, forced).clamp(min=LEAST_CHANCE), 1.0)
        early_end = ((self.min_length > beams.length) | (owed > 0)).unsqueeze(2) * EOS
        blocked = self.blocked + torch.zeros_like(forced)
        repeated = repeats(beams.tokens, no_repeat_ngram) * self.bans_repeats.unsqueeze(2)
        barred = torch.cat([blocked, early_end, repeated, pick(self.not_yet, beams.pointers)], 2)
        only = is_forced.float()
        return (chances.scatter(2, barred, 0.0) * (1 - only)).scatter(2, forced, price * only), pays

    def _forced(self, beams: Beams, owed: Tensor) -> tuple[Tensor, Tensor]:
        """The only token allowed next, or FREE. Out of room, that is each owed keyword, then EOS."""
        no_room = owed.clamp(min=0) + beams.length >= self.max_length
        due = self.plan.gather(1, beams.pointers).masked_fill(owed <= 0, EOS)
        forced = torch.where(no_room | self.glued.gather(1, beams.pointers), due, FREE)
        prefix = self.prefix.gather(1, beams.length)
        unfixed = prefix == FREE
        return torch.where(unfixed, forced, prefix).masked_fill(beams.done, PAD), unfixed & ~beams.done


def plan_of(goals: Sequence[Goal], device: torch.device) -> Tensor:
    return padded([[*chain(*goal.keywords), EOS] for goal in goals], device)


def repeats(tokens: Tensor, size: int) -> Tensor:
    """The tokens that would repeat a run of `size`, and PAD elsewhere. [G, K, T] -> [G, K, runs]"""
    ends = tokens[..., size - 1 :] if size else tokens[..., :1] * PAD
    for back in range(1, size):
        ends = ends * (tokens[..., size - 1 - back : -back] == tokens[..., -back].unsqueeze(2))
    return ends


def _lone_keywords(goal: Goal) -> list[int]:
    """The plan with PAD for the tokens of phrases, such as "the", and for those that it holds twice."""
    tokens = [*chain(*goal.keywords)] if goal.guaranteed else []
    return [token if (token,) in goal.keywords and tokens.count(token) == 1 else PAD for token in tokens]


def _numbers(goal: Goal, patience: int) -> tuple[int, ...]:
    required = sum(map(len, goal.keywords)) if goal.guaranteed else 0
    max_length = max(goal.max_length, len(goal.prefix) + required)
    patience = NO_LIMIT if goal.guaranteed else patience
    return required, patience, not goal.may_repeat, min(goal.min_length, max_length), max_length
