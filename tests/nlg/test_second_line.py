import pytest

from nlg.exchange import Draft, Plan
from nlg.reply import Candidate
from nlg.verdict import verdict
from tests.nlg.core import knowing, planned

STATEMENT, QUESTION = "check the cable", "is the router broken?"


def reply_from(bot, *texts, plans=None, **options):
    """The texts stand in for the drafts, best first, each from a plan of its own."""
    group = planned(bot, "my printer is broken", min_confidence=0, **options)
    [exchange] = group.exchanges
    for place, (text, plan) in enumerate(zip(texts, plans or range(len(texts)), strict=True)):
        ids = exchange.encode(text)
        keywords = [exchange.words.word(noun) for noun in exchange.nouns(ids)]
        exchange.drafts.append(Draft(Candidate(text, keywords, score=-place), ids, plan=Plan(((plan,),))))
    return verdict(group, exchange)


@pytest.mark.parametrize("texts", [(STATEMENT, QUESTION), (QUESTION, STATEMENT)])
def test_a_statement_and_a_question_make_one_reply_with_the_question_last(tiny_bot, texts):
    reply = reply_from(tiny_bot, *texts, "is the disk full?")
    assert (reply.text, {*reply.keywords}) == (f"{STATEMENT}\n{QUESTION}", {"cable", "router"})
    assert [each.text for each in reply.alternatives] == ["is the disk full?"]


@pytest.mark.parametrize(
    "other", ["check the router", "is the cable broken?", "is the printer broken?", "why?"]
)
def test_a_line_of_the_same_kind_or_with_no_new_noun_is_left_out(tiny_bot, other):
    assert reply_from(tiny_bot, STATEMENT, other).text == STATEMENT


@pytest.mark.parametrize(
    "options",
    [
        *({"second_answer": False}, {"rank": "mmi"}, {"keywords": "cable"}, {"decoder": "dcdecoder"}),
        *({"max_length": 6}, {"plans": (1, 1)}),
    ],
)
def test_these_keep_a_reply_to_one_line(tiny_bot, options):
    assert reply_from(tiny_bot, STATEMENT, QUESTION, **options).text == STATEMENT


def test_with_knowledge_there_is_no_second_line(tiny_bot):
    assert reply_from(knowing(tiny_bot, "Reboot.", 0.01), STATEMENT, QUESTION).text == STATEMENT


def test_two_lines_that_would_join_into_a_harmful_command_are_not_joined(tiny_bot):
    assert reply_from(tiny_bot, "sudo rm -rf", "/ is the disk full?").text == "sudo rm -rf"
