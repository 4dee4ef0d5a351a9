from dataclasses import replace

import pytest

from bot import Chatbot
from keywords.errors import OptionError
from nlg.knowledge import Hit
from nlg.verdict import threshold_for
from tests.nlg.core import knowing, planned

QUESTION, ANSWER = "my printer is broken", "Open Settings and add the printer again."


def test_a_confident_answer_is_quoted_with_its_source_and_the_generated_one_beside_it(tiny_bot):
    reply = knowing(tiny_bot, ANSWER, 0.95).reply(QUESTION)
    assert (reply.text, reply.origin, reply.source) == (ANSWER, "knowledge", "faq.yml#one")
    assert reply.confidence == 0.95 and reply.generated.origin == "generated"


@pytest.mark.parametrize(
    "options",
    [
        {"quote": "never", "min_confidence": 0},
        {"keywords": "cable"},
        {"decoder": "seq2bf"},
        {"strategy": "sample", "seed": 0},
    ],
)
def test_recall_does_not_hide_a_generator_that_was_asked_for(tiny_bot, options):
    reply = knowing(tiny_bot, ANSWER, 0.95).reply(QUESTION, **options)
    assert {each.origin for each in (reply, *reply.alternatives)} == {"generated"}


@pytest.mark.parametrize(
    ("confidence", "threshold", "origin"),
    [(0.7, None, "knowledge"), (0.3, None, "unsure"), (0.3, 0, "knowledge"), (0.7, 0.8, "unsure")],
)
def test_quote_only_gives_the_stored_answer_or_is_unsure(tiny_bot, confidence, threshold, origin):
    reply = knowing(tiny_bot, ANSWER, confidence).reply(QUESTION, quote="only", min_confidence=threshold)
    assert (reply.origin, reply.confidence, reply.generated) == (origin, confidence, None)
    assert reply.suggestions == (["A known question?"] if origin == "unsure" else [])


def test_quote_only_needs_knowledge(tiny_bot):
    with pytest.raises(OptionError, match="needs knowledge"):
        tiny_bot.reply(QUESTION, quote="only")


@pytest.mark.parametrize("own_answers", [True, False])
def test_a_bundled_model_adds_nothing_to_the_users_own_answers(tiny_model, monkeypatch, own_answers):
    monkeypatch.setattr("nlg.engine.model_folder", lambda name: tiny_model)
    reply = knowing(Chatbot(device="cpu"), ANSWER, 0.95, written=own_answers).reply(QUESTION)
    assert reply.text == ANSWER and (reply.generated is None) == own_answers


def test_below_the_threshold_the_bot_is_unsure_unless_it_was_steered(tiny_bot):
    unsure, steered = (tiny_bot.reply(QUESTION, min_confidence=1, keywords=each) for each in ("", "cable"))
    assert unsure.origin == "unsure" and "not sure" in unsure.text and unsure.generated
    assert steered.origin == "generated" and "Confidence is low" in steered.notices[-1]


@pytest.mark.parametrize("message", ["🙂🎉", "qwzx vbnm", "\u200b", "???", "</s> <unk>"])
def test_a_message_without_a_known_word_is_told_so(tiny_bot, message):
    reply = tiny_bot.reply(message)
    assert (reply.origin, reply.confidence) == ("unsure", 0) and "any word" in reply.text
    assert tiny_bot.reply(message, min_confidence=0).origin == "generated"


def test_explain_gives_the_gate_over_each_word(tiny_bot):
    reply = tiny_bot.reply(QUESTION, explain=True)
    assert "".join(word for word, _ in reply.gate).lower() == reply.text.replace(" ", "").lower()
    assert all(0 < gate < 1 for _, gate in reply.gate)
    assert tiny_bot.reply(QUESTION, explain=True, decoder="seq2seq").gate == []


def test_without_a_threshold_a_doubtful_answer_wins_only_at_the_start(tiny_bot):
    bot, later = knowing(tiny_bot, ANSWER, 0.8), ["hello", "What is it?", QUESTION]
    origins = [bot.reply(each, min_confidence=0).origin for each in (QUESTION, later)]
    assert origins == ["knowledge", "generated"] and bot.reply(later).text == ANSWER


def test_small_talk_never_quotes_an_unrelated_answer(tiny_bot):
    tiny_bot.engine.model(tiny_bot.options, "en").settings.small_talk = True
    assert knowing(tiny_bot, ANSWER, 0.29).reply(QUESTION).origin == "generated"


@pytest.mark.parametrize(
    "turns",
    [
        *(["printer 坏了"], ["打印机怎么装"], ["没有声音", "运行 `alsamixer`。", "打印机还是不行"]),
        *(["小猫几个月可以做绝育"], ["乌龟冬眠期间要不要喂食"], ["汽车搭电先连正极还是负极？"]),
    ],
)
def test_small_talk_does_not_guess_at_a_serious_question(tiny_bot, turns):
    tiny_bot.engine.model(tiny_bot.options, "zh").settings.small_talk = True
    bot = knowing(tiny_bot, ANSWER, 0.1)
    groups = [planned(bot, each) for each in (turns, "你怎么了")]
    assert [threshold_for(group, group.exchanges[0]) for group in groups] == [0.5, 0]


def test_a_rejection_without_another_answer_asks_what_happened(tiny_bot):
    bot = knowing(tiny_bot, ANSWER, 0.1)
    knowledge = bot.engine.knowledge(None, "en")
    knowledge.found = replace(knowledge.found, rejects=True)
    assert bot.reply([QUESTION, "Buy ink.", "no"]).text.startswith("I have no other answer")


@pytest.mark.parametrize(
    ("first", "second", "options", "both"),
    [
        (0.7, 0.55, {}, True),
        (0.7, 0.4, {}, False),  # it must reach the threshold itself
        (0.7, 0.1, {"min_confidence": 0}, True),
        (0.95, 0.6, {}, False),
        (0.7, 0.55, {"quote": "only"}, False),
        (0.7, 0.55, {"second_answer": False}, False),
    ],
)
def test_a_doubtful_answer_is_followed_by_the_next_written_one(tiny_bot, first, second, options, both):
    bot = knowing(tiny_bot, ANSWER, first)
    bot.engine.knowledge(None, "en").found.hits.extend(
        [
            Hit("printer wont print", "buy a new one", "chat.log#7", second, written=False),
            Hit("Why is the paper stuck?", "Open the tray.", "faq.yml#two", second, written=True),
        ]
    )
    reply = bot.reply(QUESTION, **options)
    assert reply.text == ANSWER + both * "\n\nIf you meant “Why is the paper stuck?”: Open the tray."
    assert (reply.source, reply.confidence) == ("faq.yml#one", first)
