"""`cueword serve`."""

import sys
from dataclasses import field, fields, make_dataclass
from typing import Any

from bot.chatbot import Chatbot
from bot.cli.options import ConfigFile, with_options
from bot.cli.terminal import progress_bars
from bot.settings import RasaSettings, ServerSettings, StoreSettings, load_settings
from bot.web.listener import listen
from nlg.options import ReplyOptions

# `rasa.domain` in the file is `--rasa-domain` here.
RasaOptions = make_dataclass(
    "RasaOptions",
    [
        (f"rasa_{each.name}", each.type, field(default=each.default, metadata=each.metadata))
        for each in fields(RasaSettings)
    ],
)


@with_options(ReplyOptions, "reply", "Defaults of every reply")
@with_options(RasaOptions, "rasa", "Rasa")
@with_options(StoreSettings, "store", "Conversations")
@with_options(ServerSettings, "server", "Server")
def command(
    server: dict[str, Any],
    store: dict[str, Any],
    rasa: dict[str, Any],
    reply: dict[str, Any],
    config: ConfigFile = None,
) -> None:
    """Serve the chat page, the websocket, the HTTP API and Rasa's endpoints on one port."""
    rasa = {name.removeprefix("rasa_"): value for name, value in rasa.items()}
    settings = load_settings(config, server=server, store=store, rasa=rasa, reply=reply)
    listener = listen(settings.server)

    import torch

    from bot.store import Store
    from bot.web.app import create_app
    from bot.web.server import run
    from bot.web.service import Service

    with listener, Store(settings.store.database) as conversations:
        with progress_bars() as progress:
            service = Service(Chatbot(progress, **settings.reply), conversations, settings)
            app = create_app(service)
            print("Loading the model...", file=sys.stderr)
            # Of more than two cores, one stays free for the connections and the database.
            cores = torch.get_num_threads()
            torch.set_num_threads(settings.server.threads or cores - (cores > 2))
            service.load()
        run(app, listener)
