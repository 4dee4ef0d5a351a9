import random

import pytest
from pytest import approx

from nlg.arrays import padded
from nlg.options import STRATEGIES
from nlg.search.goal import Goal
from nlg.search.pointer import pointers_along
from nlg.vocabulary import EOS
from nlg.writing.text import places_in_order
from tests.nlg.search.fixed import WORDS, A, B, C, constant_table, log_prob, random_table, search

ONLY_A = constant_table({A: 0.9, EOS: 0.1})


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("size", [1, 2, 3])
def test_lengths_blocked_tokens_and_repeats(strategy, size):
    tables = [random_table(seed, size=11) for seed in range(5)]
    goals = [Goal(n, blocked=(A + n,), min_length=n + 1, max_length=5, seed=(n,)) for n in range(5)]
    results = search(strategy, tables, goals, no_repeat_ngram=size, length_penalty=0)
    for goal, found in zip(goals, results, strict=True):
        assert found
        for tokens, _, _ in found:
            runs = [tokens[at : at + size] for at in range(len(tokens) - size + 1)]
            assert len(runs) == len(set(runs))
            assert goal.min_length <= len(tokens) <= goal.max_length
            assert min(tokens) > EOS and goal.blocked[0] not in tokens


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_guaranteed_keywords_come_whole_and_in_order_whatever_else_is_asked(strategy):
    rng = random.Random(0)

    def keywords():
        return tuple(tuple(rng.choices(WORDS, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 3)))

    goals = [Goal(n, keywords(), True, max_length=rng.randint(1, 7), seed=(n,)) for n in range(15)]
    tables = [random_table(seed) for seed in range(15)]
    results = search(strategy, tables, goals, no_repeat_ngram=3, keyword_patience=1, length_penalty=0)
    for goal, found in zip(goals, results, strict=True):
        assert found
        for tokens, _, _ in found:
            assert None not in places_in_order(tokens, goal.keywords)
            assert len(tokens) <= max(goal.max_length, sum(map(len, goal.keywords)))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_guarantee_holds_for_a_word_that_the_decoder_rules_out(strategy):
    [found] = search(strategy, [ONLY_A], [Goal(keywords=((B, C),), guaranteed=True, max_length=4)])
    assert found[0].tokens == (A, A, B, C)


def test_a_predicted_keyword_is_given_up_after_k_steps_and_a_chosen_one_never():
    def pointers(guaranteed):
        seen = []
        goal = Goal(keywords=((B,), (A, C)), guaranteed=guaranteed, max_length=8)
        search("greedy", [ONLY_A], [goal], seen, keyword_patience=3)
        return seen

    assert pointers(False) == [0, 0, 0, 1, 2, 2, 2, 3, 3]
    assert pointers(True) == [0, 0, 0, 0, 0, 0, 1, 2, 3]


@pytest.mark.parametrize("seed", range(5))
def test_the_pointer_moves_in_search_as_it_does_in_training(seed):
    seen, goal = [], Goal(keywords=((C,), (A,), (B,)), min_length=6, max_length=9)
    [[found]] = search("greedy", [random_table(seed)], [goal], seen, keyword_patience=2)
    along = pointers_along(padded([[*found.tokens, EOS]], "cpu"), padded([[C, A, B, EOS]], "cpu"), patience=2)
    assert seen == along[0].tolist() and seen[-1] == 3


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_prefix_is_kept_and_costs_nothing(strategy):
    table = random_table(3)
    [found] = search(strategy, [table], [Goal(prefix=(C, B), min_length=3, max_length=4)])
    price = (table[2, 2, C] + table[2, C, B]).item()
    assert found[0].tokens[:2] == (C, B) and found[0].steps == len(found[0].tokens) - 1
    assert found[0].log_prob == approx(log_prob(table, found[0].tokens) - price, abs=1e-4)


def test_the_ban_on_repeats_is_lifted_for_one_goal_alone():
    goals = [Goal(min_length=4, max_length=4, may_repeat=each) for each in (True, False)]
    [free], [banned] = search("greedy", [constant_table({A: 0.7, B: 0.2, C: 0.1})], goals, no_repeat_ngram=2)
    assert free.tokens == (A,) * 4 and banned.tokens == (A, A, B, A)


def test_a_chosen_keyword_does_not_come_before_its_turn():
    goal = Goal(keywords=((C,), (A,)), guaranteed=True, min_length=4, max_length=4)
    [[found]] = search("greedy", [constant_table({A: 0.7, B: 0.2, C: 0.1})], [goal])
    assert found.tokens == (B, B, C, A)
