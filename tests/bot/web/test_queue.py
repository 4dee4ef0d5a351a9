import asyncio
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from bot.web.errors import Busy, Internal
from bot.web.metrics import Metrics
from bot.web.queue import SLOW_PLACES, ReplyQueue, is_slow
from nlg.options import ReplyOptions
from tests.bot.web.serving import Client, EchoBot, EchoEngine, eventually, http, running

SLOW = {"strategy": "exhaustive"}


def together(requests, batch_size=3, cancel=()):
    """The outcomes, and the texts of each batch, when all the requests wait before the first is decoded."""
    bot = EchoBot()

    async def main():
        queue = ReplyQueue(bot, 100, batch_size, Metrics())
        tasks = [asyncio.create_task(queue.reply(bot.request(*request))) for request in requests]
        await asyncio.sleep(0)
        for index in cancel:
            tasks[index].cancel()
        await asyncio.sleep(0)
        worker = asyncio.create_task(queue.run(1))
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        worker.cancel()
        return outcomes

    return asyncio.run(main()), ["".join(each.context[-1] for each in batch) for batch in bot.engine.batches]


def test_waiting_requests_are_decoded_together_and_each_gets_its_own_reply():
    replies, batches = together([(text,) for text in "abcde"])
    assert batches == ["abc", "de"]
    assert [reply.text for reply in replies] == [f"echo: {text}" for text in "abcde"]


def test_a_fault_spoils_no_other_reply_of_its_batch():
    (first, fault, last), _ = together([("a",), ("crash",), ("b",)])
    assert (first.text, type(fault), last.text) == ("echo: a", Internal, "echo: b")


def test_a_request_whose_client_left_is_not_decoded():
    assert together([("a",), ("b",), ("c",)], cancel=[1])[1] == ["ac"]


def test_slow_requests_go_alone_and_share_the_time_with_quick_ones(monkeypatch):
    now, reply = [0], EchoEngine.reply

    def timed(engine, requests):
        now[0] += 2 if requests[0].options.strategy == "exhaustive" else 1
        return reply(engine, requests)

    monkeypatch.setattr(EchoEngine, "reply", timed)
    monkeypatch.setattr("bot.web.queue.time", SimpleNamespace(monotonic=lambda: now[0]))
    _, batches = together([(text, SLOW) for text in "XYZ"] + [(text,) for text in "abcdefghij"], batch_size=2)
    assert batches == ["X", "ab", "cd", "Y", "ef", "gh", "Z", "ij"]


def test_slow_requests_cannot_fill_the_queue():
    *_, refused, quick = together([("X", SLOW)] * (SLOW_PLACES + 1) + [("a",)])[0]
    assert isinstance(refused, Busy) and quick.text == "echo: a"


@pytest.mark.parametrize("options", [SLOW, {"beam_size": 64, "plans": 16}])
def test_slow_is_relative_to_the_servers_defaults(options):
    assert is_slow(ReplyOptions(**options), ReplyOptions())
    assert not is_slow(ReplyOptions(**options), ReplyOptions(**options))


def test_while_the_model_works_health_answers_and_a_full_queue_says_busy(tmp_path):
    bot = EchoBot()
    bot.engine.gate.clear()
    with running(bot, tmp_path, server={"queue_size": 2}) as server, ExitStack() as stack:
        first, second, third, late = [stack.enter_context(Client(server)) for _ in range(4)]
        stack.callback(bot.engine.gate.set)
        first.send(text="1")
        eventually(lambda: bot.engine.batches)
        second.send(text="2")
        third.send(text="3")
        eventually(lambda: http(server, "GET", "/health").json == {"status": "ok", "waiting": 2})
        error = late.ask("4", id="m")
        assert (error["code"], error["retry"]) == ("busy", True)
        assert http(server, "POST", "/api/reply", {"context": "5"}).status == 503
        bot.engine.gate.set()
        assert [each.outcome()["text"] for each in (first, second, third)] == [
            "echo: 1",
            "echo: 2",
            "echo: 3",
        ]
        assert late.ask("4", id="m")["text"] == "echo: 4"
    assert [len(batch) for batch in bot.engine.batches] == [1, 2, 1]
    assert bot.engine.threads == {"inference_0"}


def test_a_second_worker_answers_beside_a_slow_request_but_takes_no_other_slow_one(tmp_path):
    bot = EchoBot()
    bot.engine.workers = 2
    bot.engine.gate.clear()
    with running(bot, tmp_path) as server, ExitStack() as stack:
        slow, slower, quick = [stack.enter_context(Client(server)) for _ in range(3)]
        stack.callback(bot.engine.gate.set)
        slow.send(text="X", options=SLOW)
        eventually(lambda: bot.engine.batches)
        slower.send(text="Y", options=SLOW)
        eventually(lambda: server.service.queue.waiting)
        quick.send(text="a")
        eventually(lambda: len(bot.engine.batches) == 2)
        bot.engine.gate.set()
        assert [each.outcome()["text"][-1] for each in (slow, slower, quick)] == ["X", "Y", "a"]
    assert [batch[0].context[-1] for batch in bot.engine.batches] == ["X", "a", "Y"]


def test_a_model_that_is_still_loading_holds_up_nobody_else(tmp_path):
    bot = EchoBot()
    bot.engine.download.clear()
    with running(bot, tmp_path) as server, Client(server) as chinese, Client(server) as english:
        chinese.send(text="你好")
        assert chinese.receive()["type"] == "ack"
        assert english.ask("hello")["text"] == "echo: hello"
        assert len(bot.engine.batches) == 1
        bot.engine.download.set()
        assert chinese.outcome()["text"] == "echo: 你好"
