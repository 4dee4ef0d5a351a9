"""`cueword inspect`: what the readers make of some files."""

import json
import random
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.options import with_options
from bot.cli.terminal import one_line, progress_bars
from keywords.errors import DataError
from nlg.corpus import Dialogue, Pair, ReadOptions, Report, read
from nlg.progress import Progress

SHOWN_CHARACTERS = 200


@with_options(ReadOptions, "reading", "Reading")
def command(
    data: Annotated[list[Path], typer.Argument(help="Files or folders, plain or gzip.", show_default=False)],
    reading: dict[str, Any],
    as_json: Annotated[bool, typer.Option("--json", help="Print each pair as a line of JSON.")] = False,
    examples: Annotated[int, typer.Option(min=0, max=1000, help="Pairs to show, picked at random.")] = 3,
    context_turns: Annotated[int, typer.Option(min=1, help="Most turns in a printed context.")] = 50,
) -> None:
    """Show what was read: formats, dialogues, pairs, and what was skipped and why."""
    report = Report()
    dialogues = read(data, ReadOptions(**reading), report)
    if as_json:
        for dialogue in dialogues:
            for pair in dialogue.pairs(context_turns):
                line = json.dumps({"context": pair.context, "reference": pair.reference}, ensure_ascii=False)
                sys.stdout.buffer.write(f"{line}\n".encode())  # UTF-8 whatever the terminal's encoding
        sys.stdout.buffer.flush()
        typer.echo(report.summary(), err=True)
    else:
        with progress_bars() as progress:
            picked = _sample(_with_progress(dialogues, report, progress), examples)
        typer.echo(report.summary())
        for dialogue in picked:
            *_, last = dialogue.pairs(min(context_turns, 3))
            typer.echo(_example(dialogue.source, last))
    if not report.pairs:
        raise DataError("No question with a reply was found. Check what was skipped, or name a --format.")


def _with_progress(dialogues: Iterable[Dialogue], report: Report, progress: Progress) -> Iterator[Dialogue]:
    for dialogue in dialogues:
        if report.dialogues % 1000 == 0:
            progress("Reading", report.pairs, None, f"{report.pairs:,} pairs")
        yield dialogue


def _sample(dialogues: Iterable[Dialogue], count: int) -> list[Dialogue]:
    """Reservoir sampling, seeded so that the same data shows the same examples."""
    generator = random.Random(0)
    picked: list[Dialogue] = []
    for seen, dialogue in enumerate(dialogues, 1):
        if seen <= count:
            picked.append(dialogue)
        elif (slot := generator.randrange(seen)) < count:
            picked[slot] = dialogue
    return picked


def _example(source: str, pair: Pair) -> str:
    lines = [f"  context  {turn}" for turn in pair.context] + [f"  reply    {pair.reference}"]
    cut = [line if len(line) <= SHOWN_CHARACTERS else line[:SHOWN_CHARACTERS] + "…" for line in lines]
    return "\n".join(one_line(line) for line in ["", source, *cut])
