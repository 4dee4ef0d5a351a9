"""Time Cueword and its peers in turn, and print the ratios as Markdown. See docs/speed.md."""

import argparse
import json
import os
import platform
import re
import shlex
import sys
import tempfile
import time
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path

from benchmarks.speed import peers, race, sweep
from benchmarks.speed.indexes import index_folder
from benchmarks.speed.messages import SHORT
from benchmarks.speed.report import markdown
from benchmarks.speed.results import Results
from benchmarks.speed.run import CUEWORD, FULL, REPOSITORY, SMOKE, Run, say

# Each part's work for the contenders, and what else it runs.
PARTS = {
    "train": ({"train"}, None),
    "decode": ({"one", "batch"}, None),
    "cuda": ({"cuda train", "cuda one", "cuda batch"}, None),
    "reply": ({"reply"}, race.whole_replies),
    "start": (set(), race.starts),
    "routes": (set(), sweep.routes),
    "commands": (set(), sweep.commands),
}
DOCS = REPOSITORY / "docs" / "speed.md"
START, END = "<!-- results -->", "<!-- end of results -->"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    add, indexes = parser.add_argument, Path(tempfile.gettempdir()) / "cueword-speed-indexes"
    add("--only", nargs="+", choices=PARTS, default=list(PARTS), help="Run only these parts.")
    add(
        "--match",
        default="",
        metavar="TEXT",
        help="Only systems, or rows of the sweep, whose name holds this.",
    )
    add("--prepare", action="store_true", help="Build missing indexes and fill the caches. Time nothing.")
    add(
        "--smoke", action="store_true", help="The smallest counts, to see that it runs. The figures are void."
    )
    add("--minutes", type=float, default=12, help="The sweep starts nothing later than this into the run.")
    add("--entries", type=int, default=FULL.entries, help="The size of the sweep's large index.")
    add("--model", help="The English model. Unset: the bundled one.")
    add("--chinese-model", help="The Chinese model. Unset: the bundled one.")
    add("--peers", type=Path, default=peers.FOLDER, help="The peers' environment.")
    add("--indexes", type=Path, default=indexes, help="Where the synthetic indexes are kept.")
    add("--json", type=Path, metavar="FILE", help="Write every figure here.")
    add("--docs", action="store_true", help="Put the tables into docs/speed.md.")
    given = parser.parse_args()
    if given.docs and (given.smoke or given.match):
        parser.error("--docs needs real figures for every system. Leave out --smoke and --match.")
    sizes = {"reply": FULL.answers, "routes": given.entries, "commands": given.entries}
    for part in () if given.smoke or given.prepare else sizes.keys() & given.only:
        if not index_folder(given.indexes, sizes[part], "en").exists():  # building it would take minutes
            parser.error(f"'{part}' needs an index of {sizes[part]:,} entries. Run with --prepare first.")
    return given


def prepare(run: Run, results: Results) -> None:
    run = replace(run, effort=replace(run.effort, threads=(1,)))  # on a busy machine, two are far slower
    for setting in [sweep.Setting("en", run.effort.answers), *sweep.settings(run)]:
        with results.attempt(f"a first reply; {setting}"):
            run.execute(*CUEWORD, "reply", SHORT[setting.language][0], *setting.options(run))


def measure(run: Run, results: Results, parts: list[str]) -> None:
    gpu = "cuda" in parts and run.execute(sys.executable, "-c", GPU_NAME).stdout.strip()
    results.notes.append(
        f"{_processor()}, {os.cpu_count()} cores, {gpu or 'no GPU used'}; torch {version('torch')}."
    )
    chosen = [PARTS[name] for name in PARTS if name in parts and (gpu or name != "cuda")]
    race.contenders(run, results, {work for works, _ in chosen for work in works})
    for _, further in chosen:
        if further:
            further(run, results)


GPU_NAME = "import torch; print(torch.cuda.get_device_name() if torch.cuda.is_available() else '')"


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", facts.read_text()) if facts.exists() else None
    return found[1] if found else platform.machine()


def _absolute(model: str | None) -> str | None:
    """Commands run in the repository, wherever this one was started."""
    return str(Path(model).resolve()) if model and Path(model).exists() else model


def main() -> None:
    given, results, started, load = arguments(), Results(), time.monotonic(), os.getloadavg()[0]
    effort = SMOKE if given.smoke else replace(FULL, entries=given.entries)
    models = {"en": _absolute(given.model), "zh": _absolute(given.chinese_model)}
    with tempfile.TemporaryDirectory() as scratch:
        folders = (given.peers.absolute(), given.indexes.absolute(), Path(scratch))
        run = Run(effort, models, *folders, given.match, started + 60 * given.minutes)
        if given.prepare:
            prepare(run, results)
            say(f"The indexes are in {run.indexes}.")
            sys.exit(bool(results.failures))
        measure(run, results, given.only)
    command = shlex.join(["python", "-m", "benchmarks.speed", *sys.argv[1:]])
    results.notes.insert(
        0, f"`{command}` took {time.monotonic() - started:.0f} s, from a load of {load:.1f}."
    )
    results.notes.append(
        "**A smoke test: the figures are void.**"
        if given.smoke
        else f"Indexes of {effort.answers:,} and {effort.entries:,} are synthetic, with random vectors."
    )
    print(text := markdown(results))
    if given.json:
        given.json.write_text(json.dumps(asdict(results), indent=1) + "\n")
    if given.docs:
        page = DOCS.read_text(encoding="utf-8")
        DOCS.write_text(
            f"{page.partition(START)[0]}{START}\n{text}{END}{page.partition(END)[2]}", encoding="utf-8"
        )
    sys.exit(bool(results.failures))


if __name__ == "__main__":
    main()
