"""Opening questions of the training logs, each with the bundled answers that would be useful.

The labels are model-labelled. They are keyed by a hash, so that no corpus text is kept here.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.knowledge.sets import rows
from nlg.corpus import read
from nlg.knowledge.embedding import text_key

NONE_FITS, ASKS_NOTHING = "-", "x"


class Labelled(NamedTuple):
    text: str
    ids: frozenset[str]
    held_out: bool  # from tuning, so that confidence can be fitted on it


def key(text: str) -> str:
    return f"{text_key(text) % 16**10:010x}"


def fitting_ids(label: str) -> frozenset[str]:
    return frozenset(label.split()) - {NONE_FITS, ASKS_NOTHING}


def labelled_questions(logs: Sequence[Path]) -> list[Labelled]:
    labels = {name: (fitting_ids(ids), bool(held)) for name, ids, *held in rows("answered-by")}
    openings = dict.fromkeys(dialogue.turns[0].text for dialogue in read(logs))
    return [Labelled(text, *label) for text in openings if (label := labels.get(key(text)))]
