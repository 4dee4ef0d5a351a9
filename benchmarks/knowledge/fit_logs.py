"""Fit the confidence of logged replies: python -m benchmarks.knowledge.fit_logs INDEX CASES.jsonl [--write]

INDEX holds the training logs. CASES are the validation cases, then `cueword inspect --json` of their logs.
sets/useful-replies.txt marks recalled replies to their first questions. The marks are model-labelled, and
keyed by a hash, so that no corpus text is kept here.
--unlabelled prints the best replies that have no mark yet.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.knowledge import labelled
from benchmarks.knowledge.fitting import Measured, fit_chance, measure, row, store
from benchmarks.knowledge.sets import rows
from benchmarks.knowledge.trials import Asked, Trial, off_topic
from nlg.knowledge import open_knowledge

ANSWERED = ("advice", "chatter", "complained")
USEFUL = (
    *ANSWERED,
    *("question", "answer", "expected_reply", "agreement", "in_entry", "asked_for", "foreign", "length"),
    *("link", "news", "reply_asks", "like_thanked"),
    *("thanked", "direct", "command", "personal", "reply_long", "fits_own_question", "echo"),
)
SAME_QUESTION = 0.7
OFF_TOPIC_WEIGHT = 0.6


def key(question: str, reply: str) -> str:
    return labelled.key(question + reply)


def first_questions(path: Path) -> list[str]:
    contexts = [json.loads(line)["context"] for line in path.read_text(encoding="utf-8").splitlines()]
    return list(dict.fromkeys(context[0] for context in contexts if len(context) == 1))


def fit(cases: Sequence[Measured], marks: dict[str, bool]) -> dict[str, dict[str, float]]:
    examples = []
    for case in cases:
        nearest = np.argsort(-case.evidence["whole"])[:3]
        for at, found in enumerate(case.found):
            if (mark := marks.get(key(case.query.text, found.entry.answer))) is not None:
                examples.append((row(case.evidence, at), mark, 1.0))
            elif not case.answerable and at in nearest:
                examples.append((row(case.evidence, at), False, OFF_TOPIC_WEIGHT))
    useful = fit_chance(examples, USEFUL, c=0.05)
    # Too few replies answer the very same question to fit slopes on, so those give only the base rate.
    rate = np.mean([mark for evidence, mark, _ in examples if evidence["question"] >= SAME_QUESTION])
    answered = {"bias": round(float(np.log(rate / (1 - rate))), 3)} | {
        name: useful[name] for name in ANSWERED
    }
    return {"answered": answered, "useful": useful}


def report(names: list[str], questions: list[str], marks: dict[str, bool], unlabelled: int) -> None:
    knowledge = open_knowledge(names)
    marked = []
    for question, recall in zip(questions, knowledge.recall([[each] for each in questions]), strict=True):
        for hit in [] if recall.small_talk else recall.hits[:unlabelled]:
            if key(question, hit.answer) not in marks:
                print(json.dumps([key(question, hit.answer), question, hit.answer], ensure_ascii=False))
        if (mark := marks.get(key(question, recall.hits[0].answer))) is not None:
            marked.append((mark, recall.confidence >= 0.5))
    useful, sure = np.array(marked, bool).reshape(-1, 2).T
    unsure = [
        recall.confidence < 0.5 for recall in knowledge.recall([[each.text] for each in off_topic("en")])
    ]
    print(
        f"{' + '.join(names)}: {useful.sum()} of {len(marked)} marked replies useful ({len(questions)} asked)"
        f", {useful[sure].sum()} of the {sure.sum()} at 0.5 or more; "
        f"{np.mean(unsure):.0%} unsure off topic"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index")
    parser.add_argument("cases", type=Path)
    parser.add_argument("--write", action="store_true", help="fit, and store the weights in the package")
    parser.add_argument("--unlabelled", type=int, default=0, metavar="RANKS")
    arguments = parser.parse_args()
    questions = first_questions(arguments.cases)
    marks = {name: mark == "1" for name, mark in rows("useful-replies")}
    if arguments.write:
        [shelf] = open_knowledge([arguments.index]).shelves
        asked = [Asked(text, lambda entry: False) for text in questions] + off_topic("en")
        fitted = fit(measure(Trial("logs", [], asked), shelf), marks)
        store("logs", fitted)
    for names in ([arguments.index], ["bundled"], [arguments.index, "bundled"]):
        report(names, questions, marks, arguments.unlabelled)


if __name__ == "__main__":
    main()
