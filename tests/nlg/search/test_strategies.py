from collections import Counter
from math import log

import pytest
import torch
from pytest import approx

from keywords.errors import SearchError
from nlg.options import STRATEGIES
from nlg.search.goal import Goal
from nlg.vocabulary import BOS, EOS
from tests.nlg.search.fixed import A, B, C, constant_table, every_reply, log_prob, random_table, search

SEEDS = range(12)


@pytest.mark.parametrize("penalty", [0, 0.6, 1])
def test_exhaustive_search_and_a_wide_beam_find_the_best_of_all_replies(penalty):
    tables = [random_table(seed) for seed in SEEDS]
    goals = [Goal(seed, max_length=3) for seed in SEEDS]
    exact = search("exhaustive", tables, goals, length_penalty=penalty, beam_size=1)
    wide = search("beam", tables, goals, length_penalty=penalty, beam_size=64)
    for table, exactly, widely in zip(tables, exact, wide, strict=True):
        best = max(every_reply(1, 3), key=lambda each: log_prob(table, each) / (len(each) + 1) ** penalty)
        assert exactly[0].tokens == widely[0].tokens == best
        assert len(widely) == len(every_reply(1, 3))


def test_a_beam_of_one_and_a_sample_of_the_top_one_are_greedy():
    tables = [random_table(seed) for seed in SEEDS]
    goals = [Goal(seed, max_length=8) for seed in SEEDS]
    greedy = search("greedy", tables, goals)
    assert search("beam", tables, goals, beam_size=1) == greedy == search("sample", tables, goals, top_k=1)
    for table, [found] in zip(tables, greedy, strict=True):
        row = (BOS, BOS, *found.tokens)
        assert all(table[row[at], row[at + 1], A:].argmax() + A == x for at, x in enumerate(found.tokens))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_scores_are_the_decoders_own_and_a_batch_equals_one_at_a_time(strategy):
    tables = [random_table(seed) for seed in range(6)]
    goals = [Goal(seed, min_length=1 + seed % 3, max_length=3 + seed, seed=(seed,)) for seed in range(6)]
    together = search(strategy, tables, goals, length_penalty=0)
    assert together == [search(strategy, tables, [goal], length_penalty=0)[0] for goal in goals]
    for table, found in zip(tables, together, strict=True):
        assert [each.log_prob for each in found] == approx(
            [log_prob(table, x.tokens) for x in found], abs=1e-4
        )
        assert [each.steps for each in found] == [len(each.tokens) + 1 for each in found]
        assert found == sorted(found, key=lambda each: -each.log_prob)


@pytest.mark.parametrize(
    ("temperature", "top_k", "top_p", "weights"),
    [
        (1, 0, 1, (5, 3, 2)),
        (0.5, 0, 1, (25, 9, 4)),
        (1, 2, 1, (5, 3, 0)),
        (1, 0, 0.7, (5, 3, 0)),
        (0.5, 0, 0.6, (1, 0, 0)),
        (1, 2, 0.6, (1, 0, 0)),
    ],
)
def test_sampled_frequencies_match_the_truncated_distribution(temperature, top_k, top_p, weights):
    table = constant_table({A: 0.25, B: 0.15, C: 0.1, EOS: 0.5})
    goals = [Goal(max_length=1, seed=(seed,)) for seed in range(1500)]
    found = search("sample", [table], goals, beam_size=1, temperature=temperature, top_k=top_k, top_p=top_p)
    counts = Counter(each.tokens[0] for [each] in found)
    assert [counts[word] / 1500 for word in (A, B, C)] == approx(
        [w / sum(weights) for w in weights], abs=0.04
    )
    assert len(counts) == sum(map(bool, weights))


def test_length_normalisation_favours_longer_replies():
    table = constant_table({A: 0.7, EOS: 0.3})
    short, long = (search("beam", [table], [Goal(max_length=5)], length_penalty=p)[0][0] for p in (0, 1))
    assert (short.tokens, long.tokens) == ((A,), (A,) * 5)
    assert long.score(1) == approx((5 * log(0.7) + log(0.3)) / 6)


def test_diverse_beam_takes_continuations_from_more_parents():
    table = constant_table({A: 0.4, B: 0.3, C: 0.2, EOS: 0.1}).clone()
    table[BOS, BOS] = constant_table({A: 0.6, B: 0.3, C: 0.1})[0, 0]

    def replies(strategy, diversity):
        goal = Goal(min_length=2, max_length=2)
        [found] = search(strategy, [table], [goal], beam_size=2, diversity=diversity, length_penalty=0)
        return [each.tokens for each in found]

    assert replies("beam", 1) == replies("diverse", 0) == [(A, A), (A, B)]
    assert replies("diverse", 1) == [(A, A), (B, A)]


def test_a_rescorer_decides_which_hypotheses_survive():
    def favour_b(goals, beams):
        return 5.0 * (beams.tokens[..., -int(beams.length[0])] == B)

    table, goal = constant_table({A: 0.6, B: 0.2, C: 0.1, EOS: 0.1}), Goal(min_length=3, max_length=3)
    plain, pruned = (search("beam", [table], [goal], rescore=r, beam_size=2)[0] for r in (None, favour_b))
    assert plain[0].tokens[0] == A and {each.tokens[0] for each in pruned} == {B}


def test_exhaustive_search_refuses_past_its_budget():
    flat = torch.zeros(40, 40, 40).log_softmax(2)
    with pytest.raises(SearchError, match=r"budget.*strategy 'beam'"):
        search("exhaustive", [flat], [Goal(min_length=10, max_length=12)], length_penalty=0)
