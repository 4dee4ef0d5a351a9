"""Starting and stopping: one process, with one event loop."""

import asyncio
import gc
import logging
import signal
import socket
import time
from collections.abc import Callable

from sanic import Sanic
from sanic.server.protocols.websocket_protocol import WebSocketProtocol

from bot.web.listener import BACKLOG, url_of
from bot.web.logs import configure_logs
from bot.web.service import Service

FINISH_SECONDS, CLOSE_SECONDS = 20, 2

log = logging.getLogger("cueword.web")


def run(app: Sanic, listener: socket.socket) -> None:
    """Print the address once it answers, and serve until SIGINT or SIGTERM."""
    server = app.ctx.service.settings.server
    configure_logs(server.log_level)
    hint = "/?token=YOUR_TOKEN" if server.token and not server.public else ""

    async def until_signal() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await serve(
            app, listener, stop, lambda: print(f"Cueword is ready at {url_of(listener)}{hint}", flush=True)
        )

    gc.freeze()  # a full collection over all that is loaded would stall every reply for a tenth of a second
    asyncio.run(until_signal())


async def serve(
    app: Sanic, listener: socket.socket, stop: asyncio.Event, ready: Callable[[], object]
) -> None:
    service: Service = app.ctx.service
    server = await app.create_server(
        sock=listener,
        protocol=WebSocketProtocol,
        backlog=BACKLOG,
        access_log=False,
        asyncio_server_kwargs={"start_serving": False},
    )
    assert server is not None
    await server.startup()
    await server.before_start()
    jobs = [
        asyncio.create_task(job) for job in (service.queue.run(service.workers), service.enforce_retention())
    ]
    await server.start_serving()
    log.info("started", extra={"data": {"url": url_of(listener), "database": service.store.database.name}})
    ready()
    await stop.wait()

    service.stopping = True
    log.info("stopping", extra={"data": {"unfinished": service.unfinished}})
    closed = server.close()
    await _wait_until(lambda: not service.unfinished, FINISH_SECONDS)
    for connection in list(server.connections):
        connection.close_if_idle()  # a websocket is told "going away", and its client reconnects
    await _wait_until(lambda: not server.connections, CLOSE_SECONDS)
    for connection in list(server.connections):
        connection.abort()
    await closed
    for job in jobs:
        job.cancel()
    service.close()
    log.info("stopped")


async def _wait_until(done: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        await asyncio.sleep(0.02)
