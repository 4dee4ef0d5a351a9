"""A decoder of fixed probabilities, and every reply that it could write."""

from itertools import product

import torch

from nlg.options import ReplyOptions
from nlg.search.goal import Decoding
from nlg.search.loop import Searcher
from nlg.search.strategies import STRATEGIES
from nlg.vocabulary import BOS, EOS

A, B, C = WORDS = (4, 5, 6)
SIZE = 7


def random_table(seed, size=SIZE):
    """log p(token | the two tokens before), so that a search that mixes up its hypotheses shows."""
    return (2 * torch.randn(size, size, size, generator=torch.Generator().manual_seed(seed))).log_softmax(2)


def constant_table(chances):
    row = torch.tensor([chances.get(token, 0.0) for token in range(SIZE)])
    return row.log().expand(SIZE, SIZE, SIZE)


class FixedStep:
    def __init__(self, pointers_seen):
        self.pointers_seen = pointers_seen

    def __call__(self, shared, given, state, previous, pointers):
        self.pointers_seen.append(pointers[0, 0].item())
        return given[0][torch.arange(len(previous)).unsqueeze(1), state[0], previous].exp(), (previous,)


def search(strategy, tables, goals, pointers_seen=None, rescore=None, **options):
    def start(started):
        step = FixedStep([] if pointers_seen is None else pointers_seen)
        given = torch.stack([tables[goal.source] for goal in started])
        return Decoding(step, (), (given,), (torch.full((len(started), 1), BOS),))

    searcher = Searcher(start, ReplyOptions(**{"no_repeat_ngram": 0} | options), rescore)
    return STRATEGIES[strategy](searcher, goals)


def log_prob(table, tokens):
    row = (BOS, BOS, *tokens, EOS)
    return table[row[:-2], row[1:-1], row[2:]].sum().item()


def every_reply(shortest, longest):
    return [each for length in range(shortest, longest + 1) for each in product(WORDS, repeat=length)]
