"""Model-written questions and model-labelled marks, one to a line."""

from pathlib import Path

SETS = Path(__file__).parent


def rows(name: str) -> list[list[str]]:
    lines = (SETS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]
