"""`cueword history`: list, export and delete stored conversations."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from bot.cli.options import ConfigFile
from bot.settings import load_settings
from keywords.errors import DataError, OptionError

if TYPE_CHECKING:
    from bot.store import Store

command = typer.Typer(help="List, export or delete stored conversations.", no_args_is_help=True)

Database = Annotated[str | None, typer.Option(help="A database URL. Unset: SQLite in your data folder.")]


@command.command("list")
def list_conversations(
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="How many to show.")] = 50,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
    database: Database = None,
    config: ConfigFile = None,
) -> None:
    """Show the newest conversations: id, last message's time (UTC), messages and title."""
    with _open(config, database) as store:
        found = store.newest(limit + 1)
    for each in found[:limit]:
        title = "".join(filter(str.isprintable, each.title))  # a visitor's text must not drive the terminal
        line = f"{each.id}  {each.updated:%Y-%m-%d %H:%M}  {each.messages:4}  {title}"
        print(json.dumps(each.to_json()) if as_json else line)
    if not found:
        print(f"No conversations in {store.database.name}.", file=sys.stderr)
    elif len(found) > limit:
        print(f"These are the newest {limit}. Raise --limit for more.", file=sys.stderr)


@command.command()
def export(
    output: Annotated[
        Path | None, typer.Option(help="A new JSON Lines file. Unset: standard output.")
    ] = None,
    unrated: Annotated[bool, typer.Option("--unrated", help="Add replies that nobody rated.")] = False,
    rejected: Annotated[bool, typer.Option("--rejected", help="Add replies rated down.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Add both, and the 'not sure' replies.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output file.")] = False,
    database: Database = None,
    config: ConfigFile = None,
) -> None:
    """Write approved and corrected replies in a form that `train` and `index` read."""
    from bot.store.export import records

    if output and output.exists() and not overwrite:
        raise DataError(f"{output} exists. Name another file, or add --overwrite.")
    wanted = {"corrected": True, "approved": True, "unrated": unrated, "rejected": rejected, "unsure": False}
    written = 0
    left_out: Counter[str] = Counter()
    with _open(config, database) as store, _whole_file(output) as file:
        for verdict, record in records(store):
            if everything or wanted[verdict]:
                print(json.dumps(record, ensure_ascii=False), file=file)
                written += 1
            else:
                left_out[verdict] += 1
    rest = ", ".join(f"{count:,} {verdict}" for verdict, count in sorted(left_out.items()))
    print(
        f"Replies exported: {written:,}." + f" Left out: {rest} (--all adds them)." * bool(rest),
        file=sys.stderr,
    )


@command.command()
def delete(
    conversations: Annotated[list[str] | None, typer.Argument(help="Ids, as `list` shows them.")] = None,
    older_than: Annotated[
        float | None, typer.Option(min=0, max=36500, metavar="DAYS", help="Those idle for this long.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every conversation.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before deleting all.")] = False,
    database: Database = None,
    config: ConfigFile = None,
) -> None:
    """Delete conversations for good."""
    if bool(conversations) + (older_than is not None) + everything != 1:
        raise OptionError("Say what to delete in one way: by ids, with --older-than DAYS, or with --all.")
    with _open(config, database) as store:
        if conversations:
            named = list(dict.fromkeys(conversations))
            missing = [each for each in named if not store.delete(each)]
            print(f"Conversations deleted: {len(named) - len(missing):,}.")
            if missing:
                raise DataError(
                    f"No conversation {', '.join(missing)}. `cueword history list` shows the ids."
                )
            return
        if not older_than and not yes:
            typer.confirm(f"Delete every conversation in {store.database.name}?", abort=True)
        print(f"Conversations deleted: {store.delete_idle(older_than or 0):,}.")


def _open(config: Path | None, database: str | None) -> "Store":
    from bot.store import Store

    return Store(load_settings(config, store={"database": database}).store.database, create=False)


@contextmanager
def _whole_file(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a private file that appears only once it is complete."""
    if path is None:
        yield sys.stdout
        return
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise DataError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)
