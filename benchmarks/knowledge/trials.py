"""Labelled questions, each set with the knowledge that it is asked of. Confidence is fitted on these."""

import json
import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.knowledge.labelled import Labelled, fitting_ids, labelled_questions
from benchmarks.knowledge.sets import SETS, rows
from nlg.corpus import read
from nlg.knowledge.entries import Entry, collect
from nlg.knowledge.opening import bundled_files

FOLDS = 4
FAULTS = ("The door is open", "The filter is blocked", "The battery is flat", "The sensor is dirty")
CODE_QUESTIONS = {
    "en": ("What does error {} mean?", ["{}", "I keep getting {}", "the display shows {}, what should I do"]),
    "zh": ("错误 {} 是什么意思？", ["{}", "一直报 {}", "屏幕上显示{}该怎么办"]),
}


@dataclass(frozen=True)
class Asked:
    text: str
    is_right: Callable[[Entry], object]
    answerable: bool = True


@dataclass(frozen=True)
class Trial:
    name: str
    entries: list[Entry]
    asked: list[Asked]


def bundled_entries(language: str) -> list[Entry]:
    return collect(read(bundled_files(language))).entries


def off_topic(language: str) -> list[Asked]:
    return [Asked(text, lambda entry: False, answerable=False) for [text] in rows(f"off-topic-{language}")]


def trials(language: str, logs: Sequence[Path] = ()) -> Iterator[Trial]:
    """`logs` holds the real questions, which are labelled here by their hashes."""
    bundled = bundled_entries(language)
    everyday = [_by_pattern(text, pattern) for text, pattern in rows(f"everyday-{language}")]
    yield Trial("everyday", bundled, everyday)
    yield Trial("off-topic", bundled, off_topic(language))
    if language == "en":
        yield Trial(
            "real questions", bundled, [_by_id(each) for each in labelled_questions(logs) if each.held_out]
        )
        for name in ("errors", "opposites"):
            labelled = [Labelled(text, fitting_ids(ids), True) for text, ids in rows(f"{name}-en")]
            yield Trial(name, bundled, [*map(_by_id, labelled)])
        shops = [*map(_large_shop, sorted(SETS.glob("large-shop-*.csv")))]
        yield from shops
        yield Trial(
            "off-topic, at a shop",
            shops[0].entries,
            [_by_pattern(text, None) for text, _ in rows("everyday-en")[::3]],
        )
    else:
        yield from map(_large_shop, sorted(SETS.glob("zh-shop-*.csv")))
    for name in ("shop", "office") if language == "en" else ("shop",):
        faq = [
            Entry([first, *others], answer, first, True)
            for first, answer, *others in rows(f"{name}-{language}")
        ]
        for fold in range(FOLDS):
            yield _held_out(name, faq, fold)
        for start, size in enumerate((3, 5, 8, 12, 20)):
            yield _held_out("tiny", random.Random(start).sample(faq, size + size // 2), 0, every=3)
    yield _codes(language)


def _large_shop(faq: Path) -> Trial:
    cases = map(json.loads, faq.with_suffix(".jsonl").read_bytes().splitlines())
    asked = [_by_pattern(case["context"][0], case["accept"]) for case in cases]
    return Trial("large shops", collect(read([faq])).entries, asked)


def _by_id(question: Labelled) -> Asked:
    return Asked(question.text, lambda entry: entry.id in question.ids, bool(question.ids))


def _by_pattern(text: str, pattern: str | None) -> Asked:
    return Asked(
        text, lambda entry: pattern and re.search(pattern, entry.answer, re.IGNORECASE), bool(pattern)
    )


def _by_source(text: str, source: str, answerable: bool) -> Asked:
    return Asked(text, lambda entry: entry.source == source, answerable)


def _held_out(name: str, entries: Sequence[Entry], fold: int, every: int = FOLDS) -> Trial:
    """Index the first phrasing of each entry, and ask two others. Some entries are left out whole."""
    kept, asked = [], []
    for number, entry in enumerate(entries):
        if answerable := number % every != fold:
            kept.append(replace(entry, questions=entry.questions[:1]))
        asked += [_by_source(text, entry.source, answerable) for text in entry.questions[1:][-2:]]
    return Trial(name, kept, asked)


def _codes(language: str) -> Trial:
    """Entries that differ only in an error code, which the encoder can hardly tell apart."""
    generator = random.Random(0)
    stored, wordings = CODE_QUESTIONS[language]
    codes = [
        generator.choice(("E{}", "ERR-{}", "0x8007{}", "{}")).format(n)
        for n in generator.sample(range(100, 5000), 120)
    ]
    entries = [
        Entry(
            [stored.format(code), generator.choice(wordings).format(code)],
            f"{FAULTS[at % 4]}. See page {at % 30}.",
            code,
            True,
        )
        for at, code in enumerate(codes)
    ]
    return _held_out("error codes", entries, fold=0)
