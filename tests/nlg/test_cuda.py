import pytest
import torch
from pytest import approx

from bot import Chatbot
from keywords.errors import OptionError
from nlg.graphs import at_once
from nlg.options import DECODERS, STRATEGIES
from nlg.training.options import OBJECTIVES

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


def test_a_device_that_is_not_there_is_refused(tiny_bot):
    with pytest.raises(OptionError, match="no CUDA device"):
        tiny_bot.reply("no sound", device="cuda:99")


@needs_cuda
def test_cuda_gives_the_replies_that_the_cpu_gives(tiny_bot):
    settings = [{"decoder": decoder, "strategy": strategy} for decoder in DECODERS for strategy in STRATEGIES]
    settings += [{"keywords": "zorblat,the cable"}, {"rank": "mmi", "clause_pruning": True, "explain": True}]
    for options in [*settings, {"predictor": "coarse"}]:
        for message in ("no wifi", "my printer is broken"):  # the second replays the first's CUDA graph
            cpu = tiny_bot.reply(message, seed=0, device="cpu", **options)
            with at_once():
                cuda = tiny_bot.reply(message, seed=0, device="cuda", **options)
            assert (cuda.text, cuda.score) == (cpu.text, approx(cpu.score, abs=0.02)), options


@needs_cuda
def test_a_model_trained_and_resumed_on_cuda_answers_on_the_cpu(train_tiny, tmp_path, monkeypatch):
    monkeypatch.setattr("nlg.training.batches.SOFTMAX_DRAWS", 30)
    options = {"device": "cuda", "objectives": OBJECTIVES, "epochs": 4}
    first = train_tiny(tmp_path / "model", options)
    resumed = train_tiny(tmp_path / "model", options, resume=True)
    assert resumed.step > first.step and resumed.perplexities["dcdecoder"] < 4
    reply = Chatbot(model=str(tmp_path / "model"), device="cpu").reply("no sound", keywords="cable")
    assert "cable" in reply.text
