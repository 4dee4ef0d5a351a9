"""The one queue between the event loop and the threads that run the model."""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from itertools import islice

from bot.chatbot import Chatbot
from bot.web.errors import Busy, Refusal, as_refusal
from bot.web.metrics import Metrics
from nlg.options import ReplyOptions
from nlg.reply import Reply, Request
from nlg.workers import workers

SLOW_FACTOR = 4
SLOW_PLACES = 8

Lane = dict["asyncio.Future[Reply | Refusal]", Request]  # in order of arrival


def is_slow(options: ReplyOptions, usual: ReplyOptions) -> bool:
    """Whether a request asks for much more search than the server's defaults do."""

    def steps(each: ReplyOptions) -> int:
        return each.plans * each.beam_size * each.max_length

    return (
        steps(options) > SLOW_FACTOR * steps(usual)
        or options.strategy == "exhaustive" != usual.strategy
        or options.clause_pruning > usual.clause_pruning
    )


class ReplyQueue:
    """Whatever waits when a worker comes free is decoded together, so a lone request is never delayed.

    Slow requests go one at a time, and get at most half of the first worker's time while others wait.
    """

    def __init__(self, chatbot: Chatbot, size: int, batch_size: int, metrics: Metrics) -> None:
        self._chatbot, self._size, self._batch_size, self._metrics = chatbot, size, batch_size, metrics
        self._quick: Lane = {}
        self._slow: Lane = {}
        self._slow_turn = 0.0
        self._arrived = asyncio.Event()

    @property
    def waiting(self) -> int:
        return len(self._quick) + len(self._slow)

    async def reply(self, request: Request) -> Reply:
        lane = self._slow if is_slow(request.options, self._chatbot.options) else self._quick
        if self.waiting >= self._size or (lane is self._slow and len(lane) >= SLOW_PLACES):
            raise Busy("The server is busy. Try again in a moment.")
        future = asyncio.get_running_loop().create_future()
        lane[future] = request
        self._arrived.set()
        try:
            result = await future
        finally:
            lane.pop(future, None)  # a client that leaves gives up its place
        if isinstance(result, Refusal):
            raise result
        return result

    async def run(self, count: int) -> None:
        with workers(count) as threads:
            await asyncio.gather(*(self._work(threads, takes_slow=not number) for number in range(count)))

    async def _work(self, threads: Executor, takes_slow: bool) -> None:
        while True:
            if self._quick or (takes_slow and self._slow):
                await self._next_batch(threads, takes_slow)
            else:
                self._arrived.clear()
                await self._arrived.wait()

    async def _next_batch(self, threads: Executor, takes_slow: bool) -> None:
        started = time.monotonic()
        slow = takes_slow and bool(self._slow) and (not self._quick or started >= self._slow_turn)
        lane = self._slow if slow else self._quick
        futures = list(islice(lane, 1 if slow else self._batch_size))
        requests = [lane.pop(future) for future in futures]
        self._metrics.batch_size.observe(len(requests))
        results = await asyncio.get_running_loop().run_in_executor(threads, self._answer, requests)
        if slow:
            ended = time.monotonic()
            self._slow_turn = ended + (ended - started)
        for future, result in zip(futures, results, strict=True):
            if not future.done():
                future.set_result(result)

    def _answer(self, requests: Sequence[Request]) -> list[Reply | Refusal]:
        try:
            results = self._chatbot.reply_many(requests)
        except Exception as error:
            if len(requests) == 1:
                return [as_refusal(error)]
            # One request has met a fault. Alone, the others still get their replies.
            return [self._answer([request])[0] for request in requests]
        return [result if isinstance(result, Reply) else as_refusal(result) for result in results]
