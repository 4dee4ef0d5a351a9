"""A real server for tests, in a thread or in a process of its own, and a bot that needs no model."""

import asyncio
import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from types import SimpleNamespace

from websockets.sync.client import connect

from bot import Chatbot, Reply
from bot.settings import RasaSettings, ServerSettings, Settings, StoreSettings
from bot.store import Store
from bot.web.app import create_app
from bot.web.listener import listen, url_of
from bot.web.server import serve
from bot.web.service import Service
from keywords.errors import ModelError
from nlg.options import DECODERS

REPOSITORY = Path(__file__).parents[3]
PATIENCE = 120  # seconds; reached only when a test is about to fail


class EchoEngine:
    """Repeats the message. It records its batches, and waits while `gate` is clear."""

    def __init__(self):
        self.batches = []
        self.workers, self.threads = 1, set()
        self.gate = threading.Event()
        self.gate.set()
        self.download = threading.Event()  # while it is clear, the Chinese model is still on its way
        self.download.set()

    def warm_up(self, options):
        pass

    def examples(self, options, count):
        return ["How do I update?", "Why is there no sound?"][:count]

    def notices(self, options):
        return []

    def side_by_side(self, options):
        return self.workers

    def is_loaded(self, request):
        return request.context[-1].isascii() or self.download.is_set()

    def group(self, requests):
        self.download.wait(PATIENCE)

    def decoders(self, options):
        return list(DECODERS)

    def reply(self, requests):
        self.batches.append(list(requests))
        self.threads.add(threading.current_thread().name)
        self.gate.wait(PATIENCE)
        return [self._reply(request) for request in requests]

    def _reply(self, request):
        text, options = request.context[-1], request.options
        if text.startswith("crash"):
            raise KeyError(text)
        if text == "damaged":
            return ModelError("/srv/models/own is damaged.")
        decoder = options.decoder or "dcdecoder"
        return Reply(f"echo: {text}", list(options.keywords), confidence=0.9, decoder=decoder)


class EchoBot(Chatbot):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.engine = EchoEngine()


@contextmanager
def running(chatbot, folder, server=None, store=None, rasa=None):
    settings = Settings(
        server=ServerSettings(**{"port": 0} | (server or {})),
        store=StoreSettings(**{"database": f"sqlite:///{folder}/history.db"} | (store or {})),
        rasa=RasaSettings(**rasa or {}),
    )
    with listen(settings.server) as listener, Store(settings.store.database) as conversations:
        service = Service(chatbot, conversations, settings)
        app = create_app(service)
        service.load()
        found = _addresses(url_of(listener), store=conversations, service=service)
        ready, stop = threading.Event(), asyncio.Event()

        async def main():
            loop = asyncio.get_running_loop()
            found.stop = lambda: stop.is_set() or loop.call_soon_threadsafe(stop.set)
            await serve(app, listener, stop, ready.set)

        thread = threading.Thread(target=lambda: asyncio.run(main()), daemon=True)
        thread.start()
        eventually(lambda: ready.is_set() or not thread.is_alive())
        assert ready.is_set(), "the server did not start"
        try:
            yield found
        finally:
            found.stop()
            thread.join(PATIENCE)


@contextmanager
def process(*options, module="tests.bot.web.serving", log=subprocess.DEVNULL):
    """`cueword serve`, by default with EchoBot. `module="bot.cli"` is the real thing."""
    command = [sys.executable, "-m", module, "serve", "--port", "0", *map(str, options)]
    environment = {name: value for name, value in os.environ.items() if name != "CUEWORD_TOKEN"}
    with subprocess.Popen(
        command, cwd=REPOSITORY, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
    ) as child:
        try:
            line = child.stdout.readline()
            assert line.startswith("Cueword is ready at "), f"the server did not start: {line}"
            yield _addresses(line.split()[-1].partition("/?")[0], process=child)
        finally:
            child.kill()


def _addresses(url, **more):
    port = int(url.rpartition(":")[2])
    return SimpleNamespace(url=url, ws_url=f"ws{url.removeprefix('http')}/ws", port=port, **more)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class Client:
    """A websocket client. `opening` is the server's first event."""

    def __init__(self, server, conversation=None, **options):

        query = f"?conversation={conversation}" if conversation else ""
        self.socket = connect(server.ws_url + query, proxy=None, open_timeout=PATIENCE, **options)
        self.opening = self.receive()
        self.conversation = self.opening.get("conversation")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, **frame):
        self.socket.send(json.dumps({"type": "message"} | frame))

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE))

    def outcome(self):
        while (event := self.receive())["type"] not in ("reply", "error"):
            pass
        return event

    def ask(self, text=None, **frame):
        self.send(text=text, **frame)
        return self.outcome()


def http(server, method, path, body=None, headers=None):
    """One request, sent exactly as given. A body that is not bytes is sent as JSON."""

    kind = partial(HTTPSConnection, context=server.tls) if hasattr(server, "tls") else HTTPConnection
    connection = kind("127.0.0.1", server.port, timeout=PATIENCE)
    data = json.dumps(body).encode() if isinstance(body, dict | list) else body
    connection.request(method, path, data, headers or {})
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    parsed = json.loads(text) if text and "json" in response.headers.get("content-type", "") else None
    return SimpleNamespace(status=response.status, headers=response.headers, text=text, json=parsed)


if __name__ == "__main__":
    import bot.cli.serve

    bot.cli.serve.Chatbot = EchoBot
    bot.cli.main()
