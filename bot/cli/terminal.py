"""What the commands draw on the terminal."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from nlg.progress import Progress

LOG_SECONDS = 30
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")  # and what reverses text


def printable(text: str) -> str:
    """Without control characters, so that text from a file or a visitor cannot steer the terminal."""
    return CONTROL.sub(" ", text)


def one_line(text: str) -> str:
    return re.sub(r"[\t\n]+", " ", printable(text))


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each task on standard error or, where that is a log file, a line now and then."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield _ProgressLines(console)
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.fields[note]}", markup=False),
    )
    with bars.Progress(*columns, console=console, transient=True, redirect_stdout=False) as display:
        tasks: dict[str, bars.TaskID] = {}

        def report(task: str, done: float, total: float | None, note: str = "") -> None:
            if task not in tasks:
                tasks[task] = display.add_task(task, total=total, note=note)
            display.update(tasks[task], completed=done, total=total, note=note)

        yield report


class _ProgressLines:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._last = time.monotonic()

    def __call__(self, task: str, done: float, total: float | None, note: str = "") -> None:
        if time.monotonic() - self._last >= LOG_SECONDS:
            self._last = time.monotonic()
            amount = f"{done / total:.0%}" if total else f"{done:,.0f}"
            self._console.print(f"{task}: {amount} {note}", markup=False, highlight=False, soft_wrap=True)
