import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import torch

from nlg import engine
from nlg.workers import workers


@pytest.fixture
def four_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(4)
    yield
    torch.set_num_threads(before)


def test_workers_share_the_threads_and_give_them_back(four_threads):
    with workers(2) as pool:
        assert pool.submit(torch.get_num_threads).result() == 2
    with ThreadPoolExecutor() as plain:
        assert plain.submit(torch.get_num_threads).result() == 4
    with workers(1) as pool:
        assert pool.submit(torch.get_num_threads).result() == 4


def test_a_worker_starts_no_workers_of_its_own(tiny_bot, four_threads):
    side_by_side = partial(tiny_bot.engine.side_by_side, tiny_bot.options)
    with workers(2) as pool:
        assert (pool.submit(side_by_side).result(), side_by_side()) == (1, 2)


def test_batches_side_by_side_give_the_replies_of_one_at_a_time(tiny_bot, four_threads, monkeypatch):
    messages = [f"my {thing} is {how}" for thing in ("printer", "wifi", "disk") for how in ("slow", "broken")]
    requests = [tiny_bot.request(text, {"strategy": "sample", "seed": n}) for n, text in enumerate(messages)]
    alone = [tiny_bot.reply_all([request])[0].text for request in requests]
    together, respond = threading.Barrier(2, timeout=60), engine.respond
    monkeypatch.setattr(engine, "BATCH", 3)
    monkeypatch.setattr(engine, "respond", lambda group: (together.wait(), respond(group))[1])
    assert [reply.text for reply in tiny_bot.reply_all(requests)] == alone and len(set(alone)) > 1
