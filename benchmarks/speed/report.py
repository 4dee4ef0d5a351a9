"""Results as Markdown, beside the targets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from benchmarks.speed.results import Results, Timing

WORST = 15
NOT_MEASURED = "not measured"
RECURRENT, CT2 = ("OpenNMT-py", "JoeyNMT"), ("CTranslate2 int8",)
SMOL = ("SmolLM2-135M fp32", "SmolLM2-135M bf16")
MOST_MEBIBYTES, MOST_TAIL, MOST_START = 900, 3, 4


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f} ms"


def _latency(timing: Timing) -> str:
    return milliseconds(timing.seconds)


def _rate(unit: str) -> Callable[[Timing], str]:
    return lambda timing: f"{timing.rate:,.0f} {unit}/s"


class Work(NamedTuple):
    title: str
    show: Callable[[Timing], str]


WORKS = {
    "train": Work("Training", _rate("tokens")),
    "one": Work("Beam 5, one request", _latency),
    "batch": Work("Beam 5, batches of 32", _rate("replies")),
    "reply": Work("Whole reply", _latency),
    "clients": Work("Websocket throughput", _rate("replies")),
    "start": Work("New process", _latency),
    "cuda train": Work("CUDA training", _rate("pairs")),
    "cuda one": Work("CUDA beam 5, one request", _latency),
    "cuda batch": Work("CUDA beam 5, batches of 128", _rate("replies")),
}


class Target(NamedTuple):
    work: str
    least: float  # times the fastest rival's speed, or without rivals a rate
    rivals: tuple[str, ...] = ()
    ours: str = "Cueword"


CPU_TARGETS = (
    Target("train", 3, RECURRENT),
    Target("train", 3, RECURRENT, "Cueword, all decoders"),
    Target("one", 5, RECURRENT),
    Target("one", 1, CT2),
    Target("one", 2, CT2),
    Target("batch", 2, CT2),
    Target("reply", 25, SMOL),
    Target("clients", 3, ("1 client",), "32 clients"),
)
CUDA_TARGETS = (
    Target("cuda train", 75_000),
    Target("cuda one", 4, ("Cueword, plain eager",)),
    Target("cuda batch", 10_000),
)


def _row(title: str, target: str, figures: tuple[str, str, str, bool] | None) -> list[str]:
    if figures is None:
        return [title, NOT_MEASURED, "", "", target, ""]
    *shown, met = figures
    return [title, *shown, target, "yes" if met else "**no**"]


def target_row(results: Results, target: Target) -> list[str]:
    title, show = WORKS[target.work]
    title += f", {target.ours.removeprefix('Cueword, ')}" if target.ours != "Cueword" else ""
    ours, rival = (
        results.best(target.work, target.ours),
        results.best(target.work, *target.rivals) if target.rivals else None,
    )
    if not target.rivals:
        alone = (show(ours), "", "", ours.rate >= target.least) if ours else None
        return _row(title, f"≥ {target.least:,}/s", alone)
    if not (ours and rival):
        return _row(title, f"≥ {target.least}×", None)
    ratio = ours.rate / rival.rate
    figures = (show(ours), f"{rival.name}: {show(rival)}", f"{ratio:.2f}×", ratio >= target.least)
    return _row(title, f"≥ {target.least}×", figures)


def _at_most(seconds: float, name: str, other: float, most: float) -> tuple[str, str, str, bool]:
    ratio = seconds / other
    return milliseconds(seconds), f"{name}: {milliseconds(other)}", f"{ratio:.2f}×", ratio <= most


def limit_rows(results: Results) -> Iterator[list[str]]:
    reply = results.best("reply", "Cueword")
    tail = _at_most(reply.p99, "its median", reply.seconds, MOST_TAIL) if reply else None
    yield _row("Whole reply, p99", f"≤ {MOST_TAIL}×", tail)
    used = reply.mebibytes if reply else 0
    memory = (f"{used:,.0f} MiB", "", "", used < MOST_MEBIBYTES) if used else None
    yield _row("Server's peak memory", f"< {MOST_MEBIBYTES} MiB", memory)
    torch, usage, first = (
        results.best("start", n) for n in ("import torch", "cueword --help", "cueword reply")
    )
    helped = None
    if torch and usage and results.help_imports_torch is not None:
        helped = (*_at_most(usage.seconds, torch.name, torch.seconds, 1)[:3], not results.help_imports_torch)
    yield _row("`cueword --help`", "no torch import", helped)
    cold = _at_most(first.seconds, torch.name, torch.seconds, MOST_START) if first and torch else None
    yield _row("First reply from a cold start", f"≤ {MOST_START}×", cold)


def _every_timing(results: Results) -> Iterator[list[str]]:
    for work, (title, show) in WORKS.items():
        found = {(each.name, each.threads): each for each in results.timings if each.work == work}
        for name, size in {each.name: each.parameters for each in found.values()}.items():
            shown = [show(found[name, threads]) if (name, threads) in found else "" for threads in (1, 2)]
            yield [title, name, f"{size / 1e6:.1f} M" if size else "", *shown]


def _worst(results: Results, kind: str) -> str:
    found = sorted((each for each in results.swept if each.kind == kind), key=lambda each: -each.seconds)
    rows = [[each.name, milliseconds(each.seconds), each.outcome] for each in found[:WORST]]
    return table([f"Slowest of {len(found)} {kind}s", "Time", "Outcome"], rows)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]
    return "\n".join(lines) if len(lines) > 2 else ""


def markdown(results: Results) -> str:
    targets = [
        *(target_row(results, target) for target in CPU_TARGETS),
        *limit_rows(results),
        *(target_row(results, target) for target in CUDA_TARGETS),
    ]
    skipped = [each.name for each in results.swept if each.kind == "skipped"]
    blocks = [
        " ".join(results.notes),
        table(["Work", "Cueword", "Against", "Ratio", "Target", "Met"], targets if results.timings else []),
        table(["Work", "System", "Parameters", "1 thread", "2 threads"], _every_timing(results)),
        _worst(results, "request"),
        _worst(results, "command"),
        f"Time ran out for {len(skipped)} rows of the sweep, from '{skipped[0]}' on." if skipped else "",
        "\n".join(f"- Failed: {failure}" for failure in results.failures),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"
