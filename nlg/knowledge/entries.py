"""Dialogues to the entries of an index: an answer, and the questions that it answers."""

import heapq
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from nlg.corpus.dialogue import Dialogue
from nlg.corpus.nicknames import without_addressees, without_home_names
from nlg.guard import objection
from nlg.knowledge.cues import promise
from nlg.knowledge.words import terms

THANKED = re.compile(
    r"(?i)\b(?:thanks?|thank ?you|thx|thanx|thnx|tnx|ty|cheers|perfect|awesome|"
    r"(?:that|it) (?:worked|works|did it))\b|谢谢|多谢|感谢|搞定"
)
COMPLAINED = re.compile(
    r"(?i)^(?:no|nope)\b|\b(?:but|still|already|tried|anyways?|"
    r"(?:did|does|do)(?: no|n'?)t (?:work|help))\b|不行|没用"
)
OPENING_BONUS, THANKS_BONUS = 2.0, 1.0


@dataclass(slots=True)
class Entry:
    questions: list[str]
    answer: str
    source: str
    written: bool  # by the owner, so shown as it is
    kind: str = "answers"  # or "logs": taken from a conversation
    opening: bool = True  # the question opened its conversation
    direct: bool = True  # the answer came straight after it
    feedback: int = 0  # what the asker said next: 1 for thanks, -1 for a complaint

    @property
    def id(self) -> str:
        """Its name within its file."""
        return self.source.rpartition("#")[2]


@dataclass
class Collected:
    entries: list[Entry] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)

    def files(self) -> dict[str, Counter[str]]:
        """What each file was taken for, "answers" or "logs", and how many entries it gave."""
        files: dict[str, Counter[str]] = {}
        for entry in self.entries:
            files.setdefault("answers" if entry.written else "logs", Counter())[_file(entry.source)] += 1
        return files


def collect(
    dialogues: Iterable[Dialogue],
    logs: bool = False,
    max_pairs: int | None = None,
) -> Collected:
    """`logs` takes even answer files for logs. `max_pairs` keeps the most promising pairs of the logs."""
    written: dict[tuple[str, str], Entry] = {}
    logged: dict[tuple[str, str], Entry] = {}
    feedback: dict[tuple[str, str], int] = {}
    for dialogue in dialogues:
        if dialogue.written:
            _add_written(dialogue, written, trusted=not logs)
            continue
        for entry, target in _exchanges(dialogue):
            if entry.feedback:
                feedback[_branch(entry)] = max(entry.feedback, feedback.get(_branch(entry), -1))
            if target or not entry.direct:
                logged.setdefault((entry.questions[0], entry.answer), entry)
    found, pairs = Collected(), list(logged.values())
    for entry in pairs:
        entry.feedback = feedback.get(_branch(entry), 0)
    _drop_names([entry for entry in (*written.values(), *pairs) if not entry.written])
    if max_pairs is not None and len(pairs) > max_pairs:
        found.left_out["less promising pairs"] = len(pairs) - max_pairs
        pairs = heapq.nlargest(max_pairs, pairs, key=_promise)
    for entry in [*written.values(), *pairs]:
        if not entry.written and (reason := objection(entry.answer, entry.answer)):
            found.left_out[f"replies that hold {reason}"] += 1
        else:
            found.entries.append(entry)
    return found


def _drop_names(entries: list[Entry]) -> None:
    for entry, answer in zip(entries, without_addressees([each.answer for each in entries]), strict=True):
        entry.answer, *entry.questions = map(without_home_names, (answer, *entry.questions))


def _branch(entry: Entry) -> tuple[str, str]:
    """Branches of one conversation repeat a reply, at times with more words added."""
    return entry.questions[0], entry.answer[:40]


def _file(source: str) -> str:
    return source.rpartition("#")[0] or source


def _add_written(dialogue: Dialogue, entries: dict[tuple[str, str], Entry], trusted: bool) -> None:
    """Rows of one file that share an answer are ways of asking for it."""
    for pair in dialogue.pairs():
        key = (_file(dialogue.source), pair.reference)
        entry = entries.setdefault(key, Entry([], pair.reference, dialogue.source, trusted))
        entry.questions.append(pair.context[-1])


def _exchanges(dialogue: Dialogue) -> Iterator[tuple[Entry, bool]]:
    """Each helper's reply under the message before it, and a thanked one under the opening question too."""
    turns = dialogue.turns
    opening = next((at for at, turn in enumerate(turns) if not turn.helper and terms(turn.text)), len(turns))
    for at in range(opening + 1, len(turns)):
        reply, before = turns[at], turns[at - 1]
        if not reply.helper or before.helper or not terms(reply.text):
            continue
        after = turns[at + 1].text if at + 1 < len(turns) and not turns[at + 1].helper else ""
        feedback = -1 if COMPLAINED.search(after) else int(bool(THANKED.search(after)))
        first = at - 1 == opening
        if first or len(terms(before.text)) >= 2:
            opens = first and not turns[0].helper
            yield (
                Entry([before.text], reply.text, dialogue.source, False, "logs", opens, True, feedback),
                reply.target,
            )
        if not first and feedback > 0 and at - opening <= 5:
            yield (
                Entry([turns[opening].text], reply.text, dialogue.source, False, "logs", True, False, 1),
                reply.target,
            )


def _promise(entry: Entry) -> float:
    standing = OPENING_BONUS * (entry.opening and entry.direct) + THANKS_BONUS * entry.feedback
    return promise(entry.questions[0], entry.answer) + standing
