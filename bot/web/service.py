"""What every route shares: the bot behind its queue, the store behind its threads, and the limits."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import ParamSpec, TypeVar

from bot.chatbot import Chatbot
from bot.settings import Settings
from bot.store import Store, StoreError
from bot.web.access import Access
from bot.web.errors import Busy, RateLimited, Refusal, StorageDown, as_refusal
from bot.web.metrics import Metrics
from bot.web.queue import ReplyQueue
from bot.web.rates import Rates
from nlg.reply import Reply, Request

PRIVATE_RATE, PUBLIC_RATE = 600, 60
EXAMPLES = 6
STORE_SECONDS, HEALTH_SECONDS = 15, 2
RETENTION_SECONDS = 600

log = logging.getLogger("cueword.web")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Service:
    def __init__(self, chatbot: Chatbot, store: Store, settings: Settings) -> None:
        server = settings.server
        self.chatbot, self.store, self.settings = chatbot, store, settings
        self.access = Access(server)
        self.rates = Rates(server.rate_limit or (PUBLIC_RATE if server.public else PRIVATE_RATE))
        self.metrics = Metrics()
        self.queue = ReplyQueue(chatbot, server.queue_size, server.batch_size, self.metrics)
        self.examples: list[str] = []
        self.decoders: list[str] = []
        self.notices: list[str] = []
        self.workers = 1
        self.stopping = False
        self.unfinished = 0  # requests that a clean shutdown waits for
        self._websockets: Counter[str] = Counter()
        self._store_threads = ThreadPoolExecutor(store.database.backend.writers, "store")
        self._health_thread = ThreadPoolExecutor(1, "health")  # /health must not wait behind the writes
        self._loading_thread, self._loading = ThreadPoolExecutor(1, "loading"), 0
        self.metrics.waiting.set_function(lambda: self.queue.waiting)
        self.metrics.websockets.set_function(self._websockets.total)

    def load(self) -> None:
        """Load the model, and read from it all that the event loop will need."""
        chatbot = self.chatbot
        chatbot.load()
        self.examples = list(chatbot.engine.examples(chatbot.options, EXAMPLES))
        self.decoders = list(chatbot.engine.decoders(chatbot.options))
        self.notices = chatbot.engine.notices(chatbot.options)
        self.workers = chatbot.engine.side_by_side(chatbot.options)

    def close(self) -> None:
        self._store_threads.shutdown(wait=False, cancel_futures=True)
        self._health_thread.shutdown(wait=False, cancel_futures=True)
        self._loading_thread.shutdown(wait=False, cancel_futures=True)

    async def reply(self, context: object, options: object = None, *, client: str) -> Reply:
        """A reply for a remote caller. Raises nothing but a CuewordError that is fit to show them."""
        self.rates.spend(client)
        with self.working():
            return await self.answer(self.chatbot.remote_request(context, options))

    async def answer(self, request: Request) -> Reply:
        started = time.monotonic()
        if not self.chatbot.engine.is_loaded(request):
            await self._load_for(request)
        reply = await self.queue.reply(request)
        seconds = time.monotonic() - started
        self.metrics.seconds.observe(seconds)
        self.metrics.replies.labels(reply.origin).inc()
        facts = {
            "origin": reply.origin,
            "confidence": reply.confidence,
            "milliseconds": round(1000 * seconds),
        }
        log.info("reply", extra={"data": facts})
        return reply

    async def _load_for(self, request: Request) -> None:
        """Beside the queue, since the first message in Chinese may start a download of several minutes."""
        if self._loading >= self.settings.server.queue_size:
            raise Busy("The server is loading a model. Try again in a moment.")
        self._loading += 1
        try:
            await asyncio.wrap_future(self._loading_thread.submit(self.chatbot.engine.group, [request]))
        except Exception as error:
            raise as_refusal(error) from error
        finally:
            self._loading -= 1

    async def stored(
        self, call: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Run one of the store's methods off the event loop."""
        try:
            future = asyncio.wrap_future(self._store_threads.submit(call, *args, **kwargs))
            async with asyncio.timeout(STORE_SECONDS):
                return await future
        except (StoreError, TimeoutError) as error:
            log.error("storage_failed", extra={"data": {"cause": str(error) or "no answer in time"}})
            raise StorageDown(
                "The database is down or its disk is full, so nothing can be saved now. Try again shortly."
            ) from error

    async def database_answers(self) -> bool:
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(HEALTH_SECONDS):
                await asyncio.wrap_future(self._health_thread.submit(self.store.check))
            return True
        return False

    async def enforce_retention(self) -> None:
        while days := self.settings.store.retention_days:
            with suppress(StorageDown):
                if deleted := await self.stored(self.store.delete_idle, days):
                    log.info("retention", extra={"data": {"deleted": deleted}})
            await asyncio.sleep(RETENTION_SECONDS)

    def refusal(self, error: BaseException) -> Refusal:
        refusal = as_refusal(error)
        self.metrics.errors.labels(refusal.code).inc()
        log.debug("refused", extra={"data": {"code": refusal.code}})
        return refusal

    @contextmanager
    def working(self) -> Iterator[None]:
        if self.stopping:
            raise Busy("The server is stopping. Try again in a moment.")
        self.unfinished += 1
        try:
            yield
        finally:
            self.unfinished -= 1

    @contextmanager
    def connected(self, client: str) -> Iterator[None]:
        """Holds one of the places for a websocket. No client can take more than its rate of them."""
        if self._websockets.total() >= self.settings.server.max_connections:
            raise Busy("The server is busy with other conversations. Try again in a moment.")
        if self._websockets[client] >= self.rates.per_minute:
            raise RateLimited("Too many connections from your address. Close some, and try again.")
        self._websockets[client] += 1
        try:
            yield
        finally:
            self._websockets[client] -= 1
            if not self._websockets[client]:
                del self._websockets[client]
