"""The one search loop. A strategy only says which continuations survive a step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

import torch
from torch import Tensor

from nlg.arrays import pick, rows_of
from nlg.graphs import Graph
from nlg.options import ReplyOptions
from nlg.search.beams import Beams
from nlg.search.constraints import GPU_ASKS_EVERY, Constraints
from nlg.search.goal import Decode, Goal, Hypothesis, Start, State, Tensors
from nlg.search.pointer import advance
from nlg.vocabulary import EOS

PLAIN_STEPS = 200  # about as long as an export takes
KEPT_GRAPHS = 6


class Step(NamedTuple):
    beams: Beams
    chances: Tensor  # [G, K, V] of the next token, constrained
    steps: Tensor  # [G, K] each hypothesis's length after this step
    draws: Tensor  # [G, T, K] random numbers for every step, for a strategy that brought some


Select = Callable[[Step], tuple[Tensor, Tensor]]  # -> parents and tokens, both [G, new K]
Rescore = Callable[[Sequence[Goal], Beams], Tensor]  # -> the hypotheses' new bonuses [G, K]
Draw = Callable[[Goal, int], Tensor]  # a goal and T -> [T, K]; the search then starts with K hypotheses


@dataclass(frozen=True)
class Searcher:
    start: Start
    options: ReplyOptions
    rescore: Rescore | None = None

    def run(
        self, goals: Sequence[Goal], select: Select, draw: Draw | None = None, pure: bool = True
    ) -> list[list[Hypothesis]]:
        """A `pure` selection, which equals another if it does the same, becomes part of a graph."""
        options, (decode, tables, given, state) = self.options, self.start(goals)
        device = state[0].device
        rules = Constraints.of(goals, options.keyword_patience, device)
        room = rules.prefix.shape[1]
        draws = torch.stack([draw(goal, room) for goal in goals]) if draw else torch.zeros(len(goals), 1, 1)
        draws, beams = draws.to(device), Beams.start(len(goals), draws.shape[2], room, device)
        state = tuple(pick(each, beams.pointers) for each in state)
        extend = (_graph if pure else _plain)(decode, select, options.no_repeat_ngram)
        running = torch.arange(len(goals), device=device)
        found: dict[int, list[Hypothesis]] = {}
        for number in count(1):
            state, beams = extend(tables, given, rules, (draws,), state, beams)
            if self.rescore:
                beams = beams._replace(bonus=self.rescore([goals[goal] for goal in running.tolist()], beams))
            if not (finished := _finished(beams, number)):
                continue
            results = rows_of(beams, finished).hypotheses(options.length_penalty)
            found.update(zip(running[finished].tolist(), results, strict=True))
            if not (rest := sorted({*range(len(running))} - {*finished})):
                break
            given, rules, (draws, running) = (
                rows_of(given, rest),
                rows_of(rules, rest),
                rows_of((draws, running), rest),
            )
            state, beams = rows_of(state, rest), rows_of(beams, rest)
        return [found[goal] for goal in range(len(goals))]


def _finished(beams: Beams, number: int) -> list[int]:
    """The goals that leave the batch. Asking stalls a GPU, and other sizes would need another CUDA graph."""
    if beams.done.is_cuda:
        return [*range(len(beams.done))] if number % GPU_ASKS_EVERY == 0 and beams.done.all() else []
    return [goal for goal, done in enumerate(beams.done.tolist()) if all(done)]


def _plain(decode: Decode, select: Select, no_repeat_ngram: int) -> Callable[..., tuple[State, Beams]]:
    return partial(_extend, decode, select, no_repeat_ngram)


@lru_cache(KEPT_GRAPHS)
def _graph(decode: Decode, select: Select, no_repeat_ngram: int) -> Callable[..., tuple[State, Beams]]:
    return Graph(_plain(decode, select, no_repeat_ngram), PLAIN_STEPS)


def _extend(
    decode: Decode,
    select: Select,
    no_repeat_ngram: int,
    tables: Tensors,
    given: Tensors,
    rules: Constraints,
    draws: tuple[Tensor],
    state: State,
    beams: Beams,
) -> tuple[State, Beams]:
    """One whole step: decode, constrain, select, reorder."""
    chances, state = decode(tables, given, state, beams.tokens[..., -1], beams.pointers)
    chances, pays = rules.apply(chances, beams, no_repeat_ngram)
    step = Step(beams, chances, beams.steps + pays, *draws)
    parents, tokens = select(step)
    return tuple(pick(each, parents) for each in state), _extended(step, parents, tokens, rules)


def _extended(step: Step, parents: Tensor, tokens: Tensor, rules: Constraints) -> Beams:
    old = step.beams
    chosen = step.chances.flatten(1).gather(1, parents * step.chances.shape[2] + tokens)
    log_probs = old.log_probs.gather(1, parents) + chosen.log()
    pointers, waited = old.pointers.gather(1, parents), old.waited.gather(1, parents)
    return Beams(
        torch.cat([pick(old.tokens[..., 1:], parents), tokens.unsqueeze(2)], 2),
        log_probs,
        step.steps.gather(1, parents),
        old.done.gather(1, parents) | (tokens == EOS) | (log_probs == -torch.inf),
        *advance(pointers, waited, tokens, rules.plan, rules.patience),
        old.bonus.gather(1, parents),
        old.length + 1,
    )
