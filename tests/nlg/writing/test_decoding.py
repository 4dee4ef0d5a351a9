import pytest
import torch
from pytest import approx

from bot import Chatbot
from nlg.gates import read_back
from nlg.models.forcing import generation_logits, target_log_probs
from nlg.options import DECODERS, STRATEGIES
from nlg.search.pointer import NO_LIMIT
from nlg.writing import stage
from nlg.writing.drafts import write
from tests.nlg.core import candidates, knowing, planned
from tests.toy import TOPICS

CONTEXTS = [
    "wifi",
    ["my printer is broken", "is the cable working for you?", "no, and the qwzx disk is so slow since then"],
    "why is my screen so slow since frobnix 2.1?",
]


@pytest.fixture
def ornate_bot(ornate_model):
    return Chatbot(model=str(ornate_model), device="cpu", max_length=8)


@pytest.mark.parametrize("decoder", ["dcdecoder", "mrrnn", "seq2seq"])
@pytest.mark.parametrize("keywords", [(), ("zorblat", "the cable")])
@torch.inference_mode()
def test_decoding_step_by_step_equals_teacher_forcing(ornate_bot, decoder, keywords, monkeypatch):
    monkeypatch.setattr(stage, "ENTITY_BOOST", 0)
    options = {"shortlist": False, "keyword_patience": 2, "length_penalty": 0, "predictor": "learned"}
    bot = knowing(ornate_bot, "restart the frobnix router", 0.12)
    group = planned(bot, CONTEXTS[1], decoder=decoder, keywords=keywords, **options)
    write(group)
    drafts = group.exchanges[0].drafts
    jobs, replies = [(0, draft.plan) for draft in drafts], [draft.ids for draft in drafts]
    lesson, forced = read_back(group, jobs, replies, NO_LIMIT if keywords else 2)
    generated = generation_logits(forced, lesson.targets, group.model.network.embedding, None)
    sums = target_log_probs(forced, lesson, *generated).sum(1).tolist()
    assert len(drafts) > 1 and [draft.likelihood for draft in drafts] == approx(sums, abs=1e-3)


@pytest.mark.parametrize("decoder", DECODERS)
@pytest.mark.parametrize("strategy", ["beam", "sample"])
def test_a_batch_equals_one_at_a_time(ornate_bot, decoder, strategy, monkeypatch):
    monkeypatch.setattr(stage, "SHARED_WORDS", 30)  # so that shortlists differ in length too
    requests = [
        ornate_bot.request(context, {"decoder": decoder, "strategy": strategy, "seed": n, "keywords": words})
        for n, (context, words) in enumerate(zip(CONTEXTS, ["", "zorblat,cable", ""], strict=True))
    ]
    for request, together in zip(requests, ornate_bot.reply_many(requests), strict=True):
        [alone] = ornate_bot.reply_many([request])
        assert list(candidates(together)) == list(candidates(alone))
        assert together.score == approx(alone.score, abs=2e-3)


@pytest.mark.parametrize("decoder", DECODERS)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_decoder_works_with_every_strategy(tiny_bot, decoder, strategy):
    reply = tiny_bot.reply("my wifi is broken", decoder=decoder, strategy=strategy, seed=1, plans=1)
    assert (reply.origin, reply.decoder, reply.notices) == ("generated", decoder, [])
    assert len(reply.text.split()) >= 4 and reply.text[0].isupper() and reply.text[-1] in ".?"


def test_the_shortlist_is_held_to_the_full_softmax(tiny_bot, monkeypatch):
    # The toy's nouns all come after its other words, so each has to be shortlisted to be written.
    words = tiny_bot.engine.model(tiny_bot.options, "en").vocabulary.ids
    monkeypatch.setattr(stage, "SHARED_WORDS", min(words[tool] for pair in TOPICS.values() for tool in pair))
    monkeypatch.setattr("nlg.writing.shortlist.PREDICTED_NOUNS", 6)
    assert len(words) - 10 > stage.SHARED_WORDS
    questions = [f"my {topic} is broken" for topic in TOPICS]
    fast, full = (
        tiny_bot.reply_all([tiny_bot.request(each, {"shortlist": on, "plans": 1}) for each in questions])
        for on in (True, False)
    )
    assert [reply.text for reply in fast] == [reply.text for reply in full]
    gains = [
        one.scores["likelihood"] - other.scores["likelihood"] for one, other in zip(fast, full, strict=True)
    ]
    assert min(gains) > -1e-3 and 0 < max(gains) < 0.05


def test_the_latent_variable_gives_variety_without_word_sampling(ornate_bot, tiny_bot):
    def likelihoods(bot):
        replies = [bot.reply("no sound", strategy="greedy", plans=1, seed=seed) for seed in (1, 2, 3, 1)]
        return [reply.scores["likelihood"] for reply in replies]

    drawn = likelihoods(ornate_bot)
    assert len(set(drawn)) == 3 and drawn[0] == drawn[3]
    assert len(set(likelihoods(tiny_bot))) == 1


@torch.inference_mode()
def test_the_entity_boost_raises_a_recalled_noun(ornate_bot, monkeypatch):
    def written(boost):
        monkeypatch.setattr(stage, "ENTITY_BOOST", boost)
        group = planned(
            knowing(ornate_bot, "antenna", 0.12), "no sound", decoder="seq2seq", strategy="greedy"
        )
        write(group)
        return group.exchanges[0].drafts[0].candidate.text.lower().count("antenna")

    assert written(100) > written(0)
