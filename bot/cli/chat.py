"""`cueword chat`"""

import contextlib
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.text import Text

from bot.chatbot import Chatbot
from bot.cli.options import ConfigFile, with_options
from bot.cli.terminal import printable, progress_bars
from bot.settings import FIELDS, StoreSettings, load_settings, parsed
from keywords.errors import CuewordError, OptionError
from nlg.fields import refuse_unknown
from nlg.options import OPTION_NAMES, ReplyOptions
from nlg.reply import RECENT_TURNS, Reply

if TYPE_CHECKING:
    from bot.store import Store

HELP = (
    "Ask a question. /set NAME VALUE changes an option, as in /set keywords grub,kernel. "
    "/set NAME puts it back, /new starts over, and /quit leaves."
)


@with_options(ReplyOptions, "options", "Reply")
@with_options(StoreSettings, "store", "Conversations", only=("database",))
def command(
    options: dict[str, Any],
    store: dict[str, Any],
    conversation: Annotated[
        str | None, typer.Option(help="Go on with one from `cueword history list`.")
    ] = None,
    config: ConfigFile = None,
) -> None:
    """Chat in the terminal."""
    settings = load_settings(config, reply=options, store=store)
    from bot.store import Store

    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (gives `input` editing and history, where the platform has it)
    with Store(settings.store.database) as conversations:
        with progress_bars() as progress:
            chatbot = Chatbot(progress, **settings.reply)
            chat = Chat(chatbot, conversations, conversation)
            chatbot.load()
        chat.run()


class Chat:
    def __init__(self, chatbot: Chatbot, store: "Store", conversation: str | None) -> None:
        from bot.store import new_id

        if conversation and not store.history(conversation, 1):
            raise OptionError(f"There is no conversation '{conversation}'. See `cueword history list`.")
        self._chatbot, self._store, self._new_id = chatbot, store, new_id
        self._conversation = conversation or new_id()
        self._options: dict[str, Any] = {}
        self._console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)

    def run(self) -> None:
        self._console.print(HELP, style="dim")
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while (line := input("you> ").strip()) not in ("/quit", "/exit"):
                try:
                    self._take(line)
                except CuewordError as error:
                    self._console.print(printable(str(error)), style="red")

    def _take(self, line: str) -> None:
        first, _, rest = line.partition(" ")
        if line == "/new":
            self._conversation = self._new_id()
        elif first == "/set":
            self._set(*rest.strip().partition(" ")[::2])
        else:
            self._answer(line)

    def _set(self, name: str, value: str) -> None:
        name = name.replace("-", "_")
        refuse_unknown([name], OPTION_NAMES)
        options = self._options | {name: parsed(FIELDS[name], value, name) if value else None}
        self._chatbot.request("check", options)
        self._options = options

    def _answer(self, line: str) -> None:
        from bot.store import context_of

        context = context_of(self._store.history(self._conversation, RECENT_TURNS), line)
        reply = self._chatbot.reply(context, **self._options)
        self._show(reply)
        self._store.record(self._conversation, line, reply)

    def _show(self, reply: Reply) -> None:
        self._console.print(_highlighted(f"bot> {reply.text}", reply.keywords))
        for number, question in enumerate(reply.suggestions, 1):
            self._console.print(printable(f"     {number}. {question}"))
        origin = {"knowledge": f"from {reply.source}", "generated": f"written by {reply.decoder}"}.get(
            reply.origin
        )
        facts = filter(None, [origin, ", ".join(reply.keywords), f"confidence {reply.confidence:.0%}"])
        for line in (" | ".join(facts), *reply.notices):
            self._console.print(printable(f"     {line}"), style="dim")
        if reply.generated and reply.origin == "knowledge" and reply.generated.text != reply.text:
            self._console.print(
                _highlighted(f"     generated: {reply.generated.text}", reply.generated.keywords), style="dim"
            )


def _highlighted(line: str, keywords: list[str]) -> Text:
    text = Text(printable(line))
    text.highlight_words(keywords or ["\0"], "bold yellow", case_sensitive=False)
    return text
