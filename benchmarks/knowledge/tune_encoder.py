"""Make Cueword's own tunings: python -m benchmarks.knowledge.tune_encoder STAGE [LOGS...] --minutes N

`partners` tunes the small encoder from its published weights, and `sorting` goes on from there. Both need
LOGS, the bundled model's training data, and ship_vectors after them. `faq` tunes the large encoder, and
`chinese`, which needs ship_vectors too, the multilingual one. Afterwards, run fit_answers and fit_logs.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.knowledge.labelled import labelled_questions
from benchmarks.knowledge.sets import SETS, rows
from benchmarks.knowledge.sorting import Sorting
from benchmarks.knowledge.trials import bundled_entries
from bot.cli.terminal import progress_bars
from nlg.knowledge import open_knowledge
from nlg.knowledge.encoder import DEFAULT_ENCODERS, FAQ_ENCODER, load_encoder, shipped_tuning, write_tuning
from nlg.knowledge.lessons import Course, Group, Lesson
from nlg.knowledge.tuning import Student, learn
from nlg.knowledge.words import gist

SMALL, MULTILINGUAL = DEFAULT_ENCODERS["en"], DEFAULT_ENCODERS["zh"]
UBUNTU_SHARE = 0.55  # of the lessons of partners, which are longer than those of the FAQs
SORTINGS_IN_A_ROW = 3  # then one lesson of an FAQ, so that other subjects are not forgotten


def real_questions(logs: Sequence[Path]) -> dict[str, list[str]]:
    """By the id of each bundled answer, those that it answers."""
    asked = defaultdict(list)
    for question in labelled_questions(logs):
        for name in () if question.held_out else question.ids:
            asked[name].append(gist(question.text))
    return asked


def faq_subjects(share: float, folder: str = "phrasings") -> list[tuple[list[Group], float]]:
    """As in most FAQs, only the first way of asking is stored."""
    names = [f"{folder}/{path.stem}" for path in sorted(SETS.glob(f"{folder}/*.txt"))]
    faqs = [[Group((question,), tuple(partners)) for question, *partners in rows(name)] for name in names]
    return [(each, share * len(each) / sum(map(len, faqs))) for each in faqs]


def partners(logs: Sequence[Path], device: str) -> Course:
    asked = real_questions(logs)
    groups = [
        Group(stored, (*others, *2 * asked[entry.id]))
        for entry in bundled_entries("en")
        for stored, others in [Group.of(entry)]
    ]
    subjects = [(groups, UBUNTU_SHARE), *faq_subjects(1 - UBUNTU_SHARE)]
    return Course(subjects, load_encoder(SMALL, device, tuning={}))


def faq(logs: Sequence[Path], device: str) -> Course:
    return Course(faq_subjects(1), load_encoder(SMALL, device))


def chinese(logs: Sequence[Path], device: str) -> Course:
    """The encoder reads both languages alike, so the many English FAQs teach it too."""
    bundled = [*map(Group.of, bundled_entries("zh"))]
    subjects = [(bundled, 0.2), *faq_subjects(0.45, "phrasings-zh"), *faq_subjects(0.35)]
    return Course(subjects, load_encoder(MULTILINGUAL, device, tuning={}))


def sorting(logs: Sequence[Path], device: str) -> Iterator[Lesson]:
    [shelf], asked = open_knowledge(["bundled"], device=device).shelves, real_questions(logs)
    assert shelf.usage, "Run ship_vectors first."
    entries = [*map(shelf.entry, range(len(shelf)))]
    groups = [[*map(gist, entry.questions), *asked[entry.id]] for entry in entries]
    lessons = iter(Sorting(groups, shelf.usage.nearest.vectors(range(len(shelf))), shelf.encoder.device))
    others = faq(logs, device)
    return (lesson for other in others for lesson in (*islice(lessons, SORTINGS_IN_A_ROW), other))


class Stage(NamedTuple):
    encoder: str
    lessons: Callable[[Sequence[Path], str], Iterable[Lesson]]
    goes_on: bool  # from the tuning in the package
    rate: float
    kept: float  # of the change: a part does better on new subjects than all (Wortsman et al. 2022)


STAGES = {
    "partners": Stage(SMALL, partners, False, 1e-3, 0.7),
    "sorting": Stage(SMALL, sorting, True, 1e-3, 1.0),
    "faq": Stage(FAQ_ENCODER, faq, False, 2e-3, 0.7),
    "chinese": Stage(MULTILINGUAL, chinese, False, 2e-3, 0.7),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", choices=STAGES)
    parser.add_argument("logs", type=Path, nargs="*")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--device", default="auto")
    arguments = parser.parse_args()
    stage = STAGES[arguments.stage]
    if stage.encoder == SMALL and not arguments.logs:
        parser.error(f"{arguments.stage} needs LOGS")
    encoder = load_encoder(stage.encoder, arguments.device)
    student = Student(encoder.folder, encoder.device, encoder.tuning if stage.goes_on else {})
    with progress_bars() as progress:
        lessons = stage.lessons(arguments.logs, arguments.device)
        learn(student, lessons, arguments.minutes, stage.rate, progress)
    toned_down = {
        name: stage.kept * value if name.endswith(".up") else value
        for name, value in student.tuning().items()
    }
    write_tuning(shipped_tuning(encoder.folder), toned_down)


if __name__ == "__main__":
    main()
