"""Fit the confidence of later turns: python -m benchmarks.knowledge.fit_follow_ups [--write]

Prints how the weights do on the conversations that they were fitted on. Run it after fit_answers.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.knowledge.fitting import Example, fit_chance, row, store
from benchmarks.knowledge.labelled import fitting_ids
from benchmarks.knowledge.sets import SETS, rows
from nlg.knowledge import Knowledge, open_knowledge
from nlg.knowledge.conversation import understand
from nlg.knowledge.follow_ups import evidence, stands_alone
from nlg.knowledge.searching import search

LANGUAGES = ("en", "zh")


class Conversation(NamedTuple):
    turns: list[str]
    right: frozenset[str]  # the answers that fit its last message


class Trial(NamedTuple):
    name: str
    knowledge: Knowledge
    conversations: list[Conversation]


def trials() -> Iterator[Trial]:
    for name in sorted(path.stem for path in SETS.glob("follow-ups/*.txt")):
        bundled = name in LANGUAGES
        knowledge = (
            open_knowledge(["bundled"], name) if bundled else open_knowledge([str(SETS / f"{name}.csv")])
        )
        [shelf] = knowledge.shelves
        entries = map(shelf.entry, range(len(shelf)))
        answers = {entry.id if bundled else str(at): entry.answer for at, entry in enumerate(entries)}
        conversations = [
            Conversation(
                [answers[turn] if at % 2 else turn for at, turn in enumerate(turns)],
                frozenset(answers[each] for each in fitting_ids(ids)),
            )
            for *turns, ids in rows(f"follow-ups/{name}")
        ]
        yield Trial(name, knowledge, conversations)


def examples(trial: Trial) -> Iterator[Example]:
    intents = [understand(each.turns) for each in trial.conversations]
    searches = search(trial.knowledge.shelves, intents)
    for conversation, intent, (alone, completed) in zip(trial.conversations, intents, searches, strict=True):
        if completed and not stands_alone(intent, alone):
            found, measured = evidence(intent, alone, completed)
            for at, each in enumerate(found):
                yield row(measured, at), each.candidate.entry.answer in conversation.right, 1.0


def report(trial: Trial) -> None:
    recalls = trial.knowledge.recall([each.turns for each in trial.conversations])
    counts: Counter[str] = Counter()
    for each, recall in zip(trial.conversations, recalls, strict=True):
        sure, right = recall.confidence >= 0.5, recall.hits[0].answer in each.right
        if each.right:
            counts.update(asked=1, first=right, right=right and sure, wrong=sure and not right)
        else:
            counts.update(lacked=1, unsure=not sure)
    shares = "".join(f"{counts[name] / counts['asked']:7.0%}" for name in ("first", "right", "wrong"))
    unsure = counts["unsure"] / counts["lacked"]
    print(f"{trial.name:14}{counts['asked']:6}{shares}{counts['lacked']:8}{unsure:7.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="fit, and store the weights in the package")
    arguments = parser.parse_args()
    every = [*trials()]
    if arguments.write:
        found = [example for trial in every for example in examples(trial)]
        names = [name for name in found[0][0] if name != "bias"]
        store("follow-ups", {"right": fit_chance(found, names, c=1.0)})
    print(f"{'':14}{'asked':>6}{'first':>7}{'right':>7}{'wrong':>7}{'lacked':>8}{'unsure':>7}")
    for trial in every:
        report(trial)


if __name__ == "__main__":
    main()
