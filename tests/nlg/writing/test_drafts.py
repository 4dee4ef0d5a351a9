import re
from dataclasses import replace
from itertools import permutations

import pytest

from nlg.options import STRATEGIES
from nlg.writing.drafts import alters_code
from nlg.writing.text import with_stored_code
from tests.nlg.core import candidates, knowing
from tests.toy import TOPICS

TOOLS = [first for first, _ in TOPICS.values()]


@pytest.mark.parametrize("decoder", ["dcdecoder", "seq2bf"])
def test_the_tiny_model_learned_to_write_around_its_keyword(tiny_bot, decoder):
    options = [{"decoder": decoder, "keywords": tool} for tool in TOOLS]
    replies = tiny_bot.reply_all([tiny_bot.request("my printer is broken", each) for each in options])
    # A keyword that search had to force would stand last, and not after "the".
    assert all(f" the {tool} " in reply.text for tool, reply in zip(TOOLS, replies, strict=True))


def test_predicted_keywords_are_followed_though_nothing_forces_them(tiny_bot):
    replies = tiny_bot.reply_all([tiny_bot.request(f"my {topic} is broken") for topic in TOPICS])
    for tools, reply in zip(TOPICS.values(), replies, strict=True):
        assert set(reply.keywords) & set(tools)
        assert all(keyword in reply.text for keyword in reply.keywords)


@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if name != "exhaustive"])
def test_chosen_keywords_always_appear_in_order_and_as_typed(tiny_bot, strategy):
    chosen = [*permutations(["cable", "ZorBlat", "sudo apt-get install -f"], 2), ("café", "ls -R", "cups")]
    options = [{"keywords": words, "strategy": strategy, "seed": 0, "max_length": 16} for words in chosen]
    replies = tiny_bot.reply_all([tiny_bot.request("no sound", each) for each in options])
    for words, reply in zip(chosen, replies, strict=True):
        assert reply.keywords == list(words)
        assert all(re.search(".*".join(map(re.escape, words)), text) for text in candidates(reply))


@pytest.mark.parametrize("decoder", ["dcdecoder", "seq2bf"])
@pytest.mark.parametrize("keyword", ["zorblat", "Blue Cable"])
def test_an_unseen_or_long_keyword_sits_inside_the_sentence(tiny_bot, decoder, keyword):
    assert re.search(rf"\w {keyword} \w", tiny_bot.reply("no sound", keywords=keyword, decoder=decoder).text)


def test_seeds_give_different_replies_and_one_seed_the_same(tiny_bot):
    seeds = [*range(10), 0]
    # The toy has six sentences, so the best of many samples would always be the same one.
    options = {"strategy": "sample", "beam_size": 1, "plans": 1}
    requests = [tiny_bot.request("no sound", options | {"seed": seed}) for seed in seeds]
    texts = [reply.text for reply in tiny_bot.reply_all(requests)]
    assert texts[0] == texts[-1] and len(set(texts)) >= 3


def test_lengths_are_respected(tiny_bot):
    for text in candidates(tiny_bot.reply("no sound", min_length=13, max_length=14)):
        assert 13 <= len(re.findall(r"[\w-]+|[.,?]", text)) <= 14


def test_a_word_that_the_model_never_saw_is_copied_from_a_recalled_answer(tiny_bot):
    bot = knowing(tiny_bot, "You could restart the Frobnix now.", 0.9)
    reply = bot.reply("no sound", quote="never", predictor="textrank", decoder="dcdecoder", max_keywords=1)
    assert any("Frobnix" in text for text in candidates(reply))
    assert bot.reply("no sound", decoder="dcdecoder").text == "You could restart the Frobnix now."


def test_an_address_in_the_message_is_never_copied(tiny_bot):
    bot = knowing(tiny_bot, "You could restart the 203.0.113.77 now.", 0.9)
    reply = bot.reply("no sound on 203.0.113.77", decoder="seq2seq")
    assert reply.origin == "generated" and "203.0" not in "".join(candidates(reply))


def test_under_a_quote_stands_its_gist_and_never_another_command(tiny_bot):
    gist = "You could restart the Frobnix now."
    reply = knowing(tiny_bot, f"{gist} Is the {'very ' * 12}old cable working?", 0.55).reply("no sound")
    assert (reply.origin, reply.generated.text) == ("knowledge", gist)

    reply = knowing(tiny_bot, "You could restart the `frobnix --all` now.", 0.9).reply("no sound")
    shown = [each.text for each in (reply.generated, *reply.alternatives) if each]
    assert reply.origin == "knowledge" and all("`frobnix --all`" in x or "`" not in x for x in shown)


def test_a_copied_command_has_the_answers_own_spacing():
    answer = "Run `ls -d /tmp/x|wc`, or `pwd`."
    assert with_stored_code("Try `ls -d / tmp/x | wc` or `ls`.", answer) == "Try `ls -d /tmp/x|wc` or `ls`."
    assert alters_code("Try `ls -d / tmp/x|wc`.", answer) and not alters_code("Try `pwd`.", answer)


@pytest.mark.parametrize("written", [True, False])
def test_a_link_is_copied_only_from_the_owners_own_answer(tiny_bot, written):
    bot = knowing(tiny_bot, "You could restart the example.org/fix now.", 0.9)
    hits = bot.engine.knowledge(None, "en").found.hits
    hits[0] = replace(hits[0], written=written)
    assert ("example.org/fix" in bot.reply("no sound", decoder="dcdecoder").text) == written
