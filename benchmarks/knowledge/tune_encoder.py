"""Make the English encoder's tuning: python -m benchmarks.knowledge.tune_encoder LOGS... --minutes N

LOGS are the bundled model's training data. Afterwards, run ship_vectors, fit_answers and fit_logs.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks.knowledge.labelled import labelled_questions
from benchmarks.knowledge.sets import SETS, rows
from bot.cli.terminal import progress_bars
from nlg.corpus import read
from nlg.knowledge.bert import Tuning
from nlg.knowledge.encoder import DEFAULT_ENCODERS, load_encoder, shipped_tuning, write_tuning
from nlg.knowledge.entries import collect
from nlg.knowledge.lessons import Course, Group
from nlg.knowledge.opening import bundled_files
from nlg.knowledge.tuning import Student, learn
from nlg.knowledge.words import gist

KEPT_SHARE = 0.7
UBUNTU_SHARE = 0.55  # of the lessons, which are longer than those of the FAQs


def ubuntu_groups(logs: Sequence[Path]) -> list[Group]:
    """Each bundled answer, with the real questions that it answers."""
    asked = defaultdict(list)
    for question in labelled_questions(logs):
        for name in () if question.held_out else question.ids:
            asked[name].append(gist(question.text))
    entries = collect(read(bundled_files("en"))).entries
    return [
        Group(stored, (*partners, *2 * asked[entry.id]))
        for entry in entries
        for stored, partners in [Group.of(entry)]
    ]


def faq_groups() -> list[list[Group]]:
    """As in most FAQs, only the first way of asking is stored."""
    names = [f"phrasings/{path.stem}" for path in sorted(SETS.glob("phrasings/*.txt"))]
    return [[Group((question,), tuple(partners)) for question, *partners in rows(name)] for name in names]


def toned_down(tuning: Tuning) -> Tuning:
    """Part of the way from the published weights does better on new subjects (Wortsman et al. 2022)."""
    return {name: KEPT_SHARE * value if name.endswith(".up") else value for name, value in tuning.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path, nargs="+")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--device", default="auto")
    arguments = parser.parse_args()
    encoder = load_encoder(DEFAULT_ENCODERS["en"], arguments.device, tuning={})
    faqs = faq_groups()
    share = (1 - UBUNTU_SHARE) / sum(map(len, faqs))
    subjects = [(ubuntu_groups(arguments.logs), UBUNTU_SHARE), *((each, share * len(each)) for each in faqs)]
    student = Student(encoder.folder, encoder.device, {})
    with progress_bars() as progress:
        learn(student, Course(subjects, encoder), arguments.minutes, progress)
    path = shipped_tuning(encoder.folder)
    path.parent.mkdir(exist_ok=True)
    write_tuning(path, toned_down(student.tuning()))


if __name__ == "__main__":
    main()
