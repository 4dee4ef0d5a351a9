"""The fast path, held to plain fp32 torch."""

from typing import NamedTuple

import pytest
import torch
from pytest import approx

from bot import Chatbot
from nlg.graphs import Graph, at_once
from nlg.graphs.exported import Exported
from nlg.models.network import Network
from nlg.search import loop
from tests.nlg.core import candidates, knowing

# After the export, every size changes: the batch, the input, the plan and the room.
LATER = [
    ("wifi", {"keywords": "zorblat,the cable", "max_length": 14}),
    (["my printer is broken", "is the cable working?", "no, and the qwzx disk is so slow since then"], {}),
    ("why is my screen so slow since frobnix 2.1?", {}),
]


class Pair(NamedTuple):
    left: torch.Tensor
    right: torch.Tensor


def test_a_function_runs_as_it_is_until_it_is_in_steady_use():
    calls = []

    def function(pair, unread):
        calls.append(1)
        return [Pair(pair.left + pair.right, pair.left > 1)]

    graph = Graph(function, patience=2)
    for size in range(1, 7):
        [result] = graph(Pair(torch.arange(size), torch.ones(size, dtype=torch.long)), (torch.zeros(size),))
        assert result.left.tolist() == list(range(1, size + 1)) and result.right.sum() == max(0, size - 2)
    assert len(calls) == 4  # three plain calls, and the trace


@pytest.mark.parametrize("rows", [1, 2, 7])
def test_threads_share_the_rows_and_each_reads_a_whole_parameter(rows, monkeypatch):
    table = torch.nn.Parameter(torch.arange(10.0), requires_grad=False)
    graph = Graph(lambda shared, own: [(shared[0][own[0]] + 1,)], patience=0)
    graph((table,), (torch.tensor([0, 1, 2]),))
    monkeypatch.setattr(torch, "get_num_threads", lambda: 3)
    assert graph((table,), (9 - torch.arange(rows),))[0][0].tolist() == [10 - row for row in range(rows)]


def test_a_function_that_cannot_be_exported_goes_on_as_it_is_with_one_warning(caplog):
    graph = Graph(lambda values: [(torch.special.i0(values[0]),)], patience=0)
    assert [graph((torch.zeros(1),))[0][0].item() for _ in range(3)] == approx([1, 1, 1])
    assert caplog.text.count("slower without a graph") == 1


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("tiny_model", {"decoder": "dcdecoder"}),
        ("tiny_model", {"decoder": "seq2bf", "strategy": "diverse", "no_repeat_ngram": 1, "beam_size": 64}),
        ("tiny_model", {"decoder": "seq2seq", "strategy": "greedy", "no_repeat_ngram": 0, "rank": "mmi"}),
        ("tiny_model", {"decoder": "mrrnn", "predictor": "coarse", "shortlist": False}),
        ("ornate_model", {"strategy": "sample", "beam_size": 3, "top_k": 9000}),
        ("ornate_model", {"strategy": "sample", "top_k": 5, "top_p": 1}),
    ],
)
def test_graphs_give_the_replies_and_scores_of_plain_fp32(model, options, request, monkeypatch):
    def replies():
        bot = Chatbot(
            model=str(request.getfixturevalue(model)), device="cpu", seed=3, max_length=8, **options
        )
        with at_once():
            bot.reply("no sound", plans=1)
        knowing(bot, "restart the frobnix router", 0.2, written=False)
        return bot.reply_many([bot.request(context, {"quote": "never"} | own) for context, own in LATER])

    replayed, replay = set(), Exported.__call__
    monkeypatch.setattr(Exported, "__call__", lambda self, *x: replayed.add(self) or replay(self, *x))
    fast = replies()
    assert len(replayed) >= 2  # the encoder and a step

    replayed.clear()
    monkeypatch.setattr(Network, "freeze", lambda network: None)
    monkeypatch.setattr(loop, "_graph", loop._plain)
    monkeypatch.setattr("nlg.writing.stage.SIZE_STEPS", {"cpu": 64})  # as on a GPU
    for one, plain in zip(fast, replies(), strict=True):
        assert list(candidates(one)) == list(candidates(plain))
        assert one.scores == approx(plain.scores, abs=1e-3)
        assert dict(one.keyword_scores) == approx(dict(plain.keyword_scores), abs=2e-4)
    assert not replayed


@pytest.mark.parametrize("strategy", ["beam", "sample"])
def test_a_step_reads_no_value_and_keeps_its_sizes_as_a_cuda_graph_needs(ornate_model, strategy, monkeypatch):
    sizes = []

    def checked(*settings):
        def extend(*bundles):
            sizes.append([each.shape for bundle in bundles for each in bundle])
            # Fake tensors have no values, so whatever would wait for a GPU raises an error.
            with torch._subclasses.FakeTensorMode(allow_non_fake_inputs=True) as mode:
                loop._extend(*settings, *(tuple.__new__(type(x), map(mode.from_tensor, x)) for x in bundles))
            return loop._extend(*settings, *bundles)

        return extend

    monkeypatch.setattr(loop, "_graph", checked)
    Chatbot(model=str(ornate_model), device="cpu").reply("no wifi", strategy=strategy, plans=1, max_length=4)
    assert len(sizes) > 3 and all(each == sizes[1] for each in sizes[1:])
