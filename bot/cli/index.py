"""`cueword index`: a knowledge folder from answer files and chat logs."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.options import with_options
from bot.cli.terminal import progress_bars
from nlg.corpus import ReadOptions
from nlg.options import check_device

LISTED_FILES = 5
KIND_NAMES = {"answers": "Answer files, shown as written", "logs": "Logs, shown only if the guard allows"}


@with_options(ReadOptions, "reading", "Reading")
def command(
    data: Annotated[list[Path], typer.Argument(help="Files or folders, plain or gzip.", show_default=False)],
    output: Annotated[
        Path, typer.Option(help="The knowledge folder to write or update.", show_default=False)
    ],
    reading: dict[str, Any],
    logs: Annotated[
        bool, typer.Option("--logs", help="Take every file for a log, so the guard applies.")
    ] = False,
    encoder: Annotated[
        str | None,
        typer.Option(help="A sentence encoder's hub name or folder. Unset: chosen by the language."),
    ] = None,
    max_pairs: Annotated[
        int | None, typer.Option(min=1, help="Keep only this many pairs from logs, the most promising.")
    ] = None,
    tune_minutes: Annotated[
        float,
        typer.Option(min=0, help="Tune the encoder on the data for this long, and keep that if it helps."),
    ] = 0,
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
) -> None:
    """Index answers and chat logs. Run it again to resume, or to embed only what changed."""
    check_device(device)
    read_options = ReadOptions(**reading)
    from nlg.knowledge import IndexOptions, build_index

    with progress_bars() as progress:
        built = build_index(
            data, output, IndexOptions(encoder, logs, max_pairs, device, read_options, tune_minutes), progress
        )
    typer.echo(built.report.summary())
    for kind, files in built.collected.files().items():
        typer.echo(_listing(KIND_NAMES[kind], files))
    for reason, count in built.collected.left_out.most_common():
        typer.echo(f"Left out: {count:,} {reason}")
    if tuned := built.tuned:
        before, after = (f"{(places == 1).mean():.0%}" for places in (tuned.before, tuned.after))
        fate = "is kept" if tuned.better else "is no clear gain, and was dropped"
        typer.echo(
            f"Of {len(tuned.after)} held-out entries, {before} found their match before tuning and {after} "
            f"after. The tuning {fate}."
        )
    typer.echo(f"Embedded {built.embedded:,} new texts with {built.encoder}.")
    typer.echo(f"Wrote {len(built.collected.entries):,} entries. Try: cueword chat --knowledge {output}")


def _listing(title: str, files: Counter[str]) -> str:
    lines = [f"{title}:", *(f"{count:>10,}  {name}" for name, count in files.most_common(LISTED_FILES))]
    if rest := files.most_common()[LISTED_FILES:]:
        lines.append(f"{sum(count for _, count in rest):>10,}  in {len(rest):,} more files")
    return "\n".join(lines)
