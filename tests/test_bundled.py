"""What the bundled models promise. The scored checks need the benchmark beside the repository."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot import Chatbot
from nlg.guard import blocked_word
from nlg.options import DECODERS
from nlg.pretrained import BUNDLED_MODELS, EXAMPLE_QUESTIONS
from tests.nlg.core import knowing
from tests.nlg.knowledge.shop import real_encoder

BENCHMARK = Path(__file__).parents[2] / "shared" / "benchmark"


@pytest.fixture(scope="module")
def bot():
    return Chatbot(device="cpu")


@pytest.mark.parametrize("name", BUNDLED_MODELS)
def test_each_has_every_decoder_and_no_blocked_word(bot, name):
    model = bot.engine.model(bot.request("?", {"model": name}).options, "en")
    assert model.decoders == list(DECODERS)
    assert [word for word in model.vocabulary.ids if blocked_word(word)] == []


@pytest.mark.parametrize("strategy", ["beam", "sample"])
@pytest.mark.parametrize(
    ("message", "keywords"),
    [
        ("my screen stays black after boot", ["grub", "kernel"]),
        ("which editor should I use?", ["zorblatt", "LD_LIBRARY_PATH"]),
        ("how do I repair packages?", ["sudo apt-get install -f && ./configure"]),
        ("周末去哪里玩？", ["北京", "火锅"]),
    ],
)
def test_chosen_keywords_appear_in_order_inside_a_longer_reply(bot, message, keywords, strategy):
    text = bot.reply(message, keywords=keywords, strategy=strategy, seed=1, knowledge="none").text
    places = [text.index(keyword) for keyword in keywords]
    assert places == sorted(places)
    assert len(text) > len(" ".join(keywords))


@pytest.mark.parametrize("message", ["my wifi is slow", "how do I install java?", "grub shows an error"])
def test_ten_seeds_give_seven_replies_and_one_seed_gives_one(bot, message):
    real_encoder("en")
    texts = [bot.reply(message, strategy="sample", seed=seed).text for seed in (*range(10), 0)]
    assert len(set(texts)) >= 7
    assert texts[0] == texts[-1]


@pytest.mark.parametrize("language", EXAMPLE_QUESTIONS)
def test_the_pages_examples_get_a_stored_answer_with_a_generated_one_under_it(bot, language):
    real_encoder(language)
    for question in EXAMPLE_QUESTIONS[language]:
        reply = bot.reply(question)
        assert (reply.origin, reply.generated.origin) == ("knowledge", "generated"), question


def test_other_subjects_get_unsure_in_english_and_small_talk_in_chinese(bot):
    real_encoder("en"), real_encoder("zh")
    assert bot.reply("Which flowers grow well in the shade?").origin == "unsure"
    assert bot.reply("坐高铁能不能带白酒？").origin == "unsure"
    for chat in ("今天好累啊，不想上班", "周末去哪里玩？", "你喜欢吃什么水果？", "今天天气怎么样"):
        assert bot.reply(chat).origin == "generated", chat


@pytest.mark.parametrize(
    ("messages", "entry"),
    [
        (["install nginx", "where is its config?"], "nginx-layout"),
        (["install java", "how do I switch between versions?"], "alternatives"),
        (["install java", "how do I take a screenshot"], "screenshot"),
        (["how do I turn on dark mode", "how do I go back?"], "light-mode"),
        (["enable screen lock"], "enable-screen-lock"),
        (["rsync: command not found"], "command-not-found"),
        (["how do I back up a folder?", "zsh: command not found: rsync"], "command-not-found"),
        (["bash: ifconfig: command not found"], "ifconfig-missing"),
    ],
)
def test_a_conversation_reaches_the_answer_that_was_meant(bot, messages, entry):
    real_encoder("en")
    turns = []
    for message in messages:
        reply = bot.reply([*turns, message])
        turns += [message, reply.text]
    assert reply.source.endswith(f"#{entry}")


def test_the_gate_is_shown_over_both_lines_of_a_reply(bot):
    messages = [
        "how easy is it to get KDE running on ubuntu?",
        "how do I get Ubuntu to see wireless",
        "no video",
    ]
    replies = [bot.reply(message, knowledge="none", explain=True) for message in messages]
    assert any("\n" in reply.text for reply in replies)
    for reply in replies:
        assert "".join(token for token, _ in reply.gate).lower() == "".join(reply.text.split()).lower()


def test_the_gate_is_shown_over_copied_code_of_two_lines():
    bot = knowing(Chatbot(device="cpu"), "Run `sudo apt update\nsudo apt upgrade` to update.", 0.95)
    reply = bot.reply("How do I update the system?", quote="never", explain=True)
    assert "\n" in reply.text and reply.gate


def test_a_number_picks_a_suggestion_in_the_language_of_the_conversation(bot):
    real_encoder("zh")
    unsure = bot.reply("qwzx 驱动 vbnm 那个东西", min_confidence=1)
    picked = bot.reply(["qwzx 驱动 vbnm 那个东西", unsure.text, "2"])
    assert picked.text == bot.reply(unsure.suggestions[1]).text


@pytest.mark.skipif(not BENCHMARK.is_dir(), reason="the benchmark is not beside the repository")
def test_default_replies_are_on_topic_and_varied(bot, tmp_path):
    real_encoder("en")
    cases = BENCHMARK / "valid.jsonl"
    contexts = [json.loads(line)["context"] for line in cases.read_bytes().splitlines()]
    replies = bot.reply_all([bot.request(context, {"min_confidence": 0}) for context in contexts])
    lines = (" ".join(reply.text.split()) + "\n" for reply in replies)
    (tmp_path / "replies").write_text("".join(lines), encoding="utf-8")
    command = [sys.executable, BENCHMARK / "score.py", cases, tmp_path / "replies", "--json"]
    scores = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert scores["noun_f1"] >= 9 and scores["new_noun_f1"] >= 4, scores
    assert scores["generic"] <= 5 and scores["commonest"] <= 3, scores
