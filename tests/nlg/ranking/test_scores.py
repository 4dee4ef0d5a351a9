import pytest
from pytest import approx

from nlg.exchange import Draft
from nlg.ranking.scores import CHEAP_SCORES, FLUENCY_FLOOR
from nlg.reply import Candidate
from tests.nlg.core import FakeKnowledge, planned

CONTEXT = ["no wifi", "you could restart the router now", "my slow printer is broken"]


def scorer(bot, name, **options):
    [exchange] = planned(bot, CONTEXT, **options).exchanges

    def score(text, origin="generated", **draft):
        return CHEAP_SCORES[name](
            exchange, Draft(Candidate(text, [], origin), exchange.encode(text), **draft)
        )

    return score


@pytest.mark.parametrize(
    ("name", "better", "worse"),
    [
        ("keywords", "check the cable", "check the mirror"),
        ("keywords", "check the cable", "check the cable, mirror and keyboard"),
        ("new_keywords", "check the cable", "check the router"),
        ("has_noun", "check the mirror", "i am not sure"),
        ("form", "check the cable and the mirror", "check the cable and the cable"),
        ("form", "check (the cable)", "check (the cable"),
        ("form", "check the cable.", "check the cable and"),
        ("novelty", "check the cable", "my printer is broken"),
        ("novelty", "check the cable", "you could restart the router now"),
        ("generated_words", "check a cable", "my slow cable"),
        ("phrases", "check the slow printer", "check the old cable"),
        ("phrases", "the slow printer", "please look at the slow printer again"),
    ],
)
def test_each_score_prefers_what_it_claims_to(tiny_bot, name, better, worse):
    score = scorer(tiny_bot, name)
    assert score(better) > score(worse)


def test_fluency_only_counts_below_its_floor(tiny_bot):
    fluency, likelihood = scorer(tiny_bot, "fluency"), scorer(tiny_bot, "likelihood")
    assert [fluency("a", likelihood=FLUENCY_FLOOR + by) for by in (1, 0, -2)] == approx([0, 0, -2])
    assert likelihood("a", likelihood=-1.5) == -1.5


def test_chosen_keywords_count_most_in_order_and_inside_the_sentence(tiny_bot):
    score = scorer(tiny_bot, "chosen", keywords="cups,cable")
    texts = ["see cups and cable again", "see cups and cable.", "see cable and cups again", "see it again"]
    values = [score(text) for text in texts]
    assert values[0] > values[1] > values[2] > values[3]


def test_recall_trusts_the_original_more_than_a_copy_and_a_weak_hit_least(tiny_bot):
    score = scorer(tiny_bot, "recall")
    strong, weak = (FakeKnowledge("a", confidence).found.hits[0] for confidence in (0.9, 0.02))
    stored, copied = (score("a", origin, hit=strong, borrowed=1.0) for origin in ("knowledge", "generated"))
    assert stored > copied > score("a", "knowledge", hit=weak, borrowed=1.0) > score("a")
