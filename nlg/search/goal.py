"""What a search is asked for, what it needs from a decoder, and what it finds. All in token ids."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from torch import Tensor


@dataclass(frozen=True)
class Goal:
    source: int = 0  # which input the decoder starts from
    keywords: tuple[tuple[int, ...], ...] = ()  # each may be several tokens long
    guaranteed: bool = False
    prefix: tuple[int, ...] = ()  # the reply starts with these, which cost nothing
    blocked: tuple[int, ...] = ()
    may_repeat: bool = False  # lifts the ban on repeated runs of tokens
    min_length: int = 1
    max_length: int = 30
    seed: tuple[int, ...] = (0,)


class Hypothesis(NamedTuple):
    tokens: tuple[int, ...]  # with the prefix, and without EOS
    log_prob: float
    steps: int  # how many tokens `log_prob` sums over

    def score(self, length_penalty: float) -> float:
        return self.log_prob / self.steps**length_penalty


Tensors = tuple[Tensor, ...]
State = Tensors  # each [G, K, ...], so that search can reorder it with the hypotheses


class Decode(Hashable, Protocol):
    """A pure function, which equals another if it does the same. It can then become a graph."""

    def __call__(
        self, tables: Tensors, given: Tensors, state: State, previous: Tensor, pointers: Tensor
    ) -> tuple[Tensor, State]:
        """The last tokens and keyword pointers [G, K] -> the chances of the next token [G, K, V]

        Not their logarithms, which only the few that a strategy looks at need.
        """


class Decoding(NamedTuple):
    """A started decoder, with one hypothesis for each of G goals."""

    step: Decode
    tables: Tensors  # shared by all goals
    given: Tensors  # each [G, ...]: what stays the same through a search
    state: State


Start = Callable[[Sequence[Goal]], Decoding]
