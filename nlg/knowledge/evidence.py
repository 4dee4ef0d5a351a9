"""The named measurements that say how well an entry fits a question. confidence.py weighs them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from nlg.knowledge.cues import CUES
from nlg.knowledge.entries import Entry
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.usage import whole
from nlg.knowledge.words import gist, terms

Evidence = dict[str, np.ndarray]  # a name -> its value for each candidate
CODE = re.compile(r"(?=.*\d)[a-z\d]{3,}")
FEW_ENTRIES, MANY_ENTRIES = 3, 1000
MOST_QUESTIONS = 64


@dataclass(frozen=True)
class Query:
    text: str
    vector: Tensor
    words: tuple[str, ...]

    @classmethod
    def of(cls, text: str, vector: Tensor) -> "Query":
        return cls(text, vector, tuple(dict.fromkeys(terms(gist(text)))))


@dataclass(frozen=True)
class Candidate:
    number: int  # on its shelf
    entry: Entry
    question: str  # its way of asking that is nearest to the query
    questions: np.ndarray  # (ways of asking, size), the nearest first
    answer: np.ndarray
    asked_words: frozenset[str]
    words: frozenset[str]


def candidates(shelf: Shelf, query: Query) -> list[Candidate]:
    found, vector = [], query.vector.numpy()
    questions, answers = shelf.questions.vectors.numpy(), shelf.answers.vectors.numpy()
    for number in shelf.nearby(query.vector, query.words):
        entry = shelf.entry(number)
        vectors = questions[shelf.first[number] : shelf.first[number + 1]].astype(np.float32)
        order = np.argsort(-(vectors @ vector))[:MOST_QUESTIONS]
        asked = frozenset(term for row in order for term in terms(entry.questions[row]))
        answer = answers[number].astype(np.float32)
        words = asked.union(terms(entry.answer))
        found.append(
            Candidate(number, entry, entry.questions[order[0]], vectors[order], answer, asked, words)
        )
    return found


def evidence(shelf: Shelf, query: Query, found: Sequence[Candidate]) -> Evidence:
    measured = {"bias": np.array(1)} | _meaning(shelf, query, found) | _exact_words(shelf, query, found)
    # An unknown word matters less the nearer the meaning is, as in "is my disk nearly full".
    measured["foreign"] = measured["foreign"] * np.interp(measured["question"], (0.5, 0.8), (1, 0))
    if usage := shelf.usage:
        numbers = [each.number for each in found]
        measured["usage"] = scaled(shelf, (usage.nearest.vectors[numbers].float() @ query.vector).numpy())
        measured["asked_often"] = np.log1p(usage.counts[numbers])
    if shelf.kind == "logs":
        measured |= _answered(shelf, query, found, measured["question"])
    return {name: np.broadcast_to(np.asarray(value, float), len(found)) for name, value in measured.items()}


def scaled(shelf: Shelf, cosines: np.ndarray | Sequence[float] | float) -> np.ndarray:
    """0 for unrelated texts and 1 for equal ones, whatever the encoder's own range."""
    floor = shelf.calibration.floor
    return (np.asarray(cosines) - floor) / (1 - floor)


def _meaning(shelf: Shelf, query: Query, found: Sequence[Candidate]) -> Evidence:
    vector = query.vector.numpy()
    question = scaled(shelf, [each.questions[0] @ vector for each in found])
    return {
        "question": question,
        "answer": scaled(shelf, [each.answer @ vector for each in found]),
        "whole": scaled(shelf, [whole(each.questions, each.answer) @ vector for each in found]),
        "ways": np.log([min(len(each.questions), 6) for each in found]),
        "crowding": scaled(shelf, shelf.calibration.crowding),
    }


def _exact_words(shelf: Shelf, query: Query, found: Sequence[Candidate]) -> Evidence:
    stored = [set(terms(each.question)) for each in found]
    counts = shelf.postings.counts({*query.words}.union(*stored))
    rarity = {word: shelf.postings.rarity(count) for word, count in counts.items()}
    asked = set(query.words)
    codes = {word for word in asked if CODE.fullmatch(word)}
    unknown = {word for word in asked if not counts[word]}
    rare = {word for word in asked if 0 < counts[word] <= FEW_ENTRIES}

    def share(part: set[str], whole: set[str]) -> float:
        return sum(rarity[word] for word in part) / (sum(rarity[word] for word in whole) + 0.2)

    return {
        "in_question": np.array([share(asked & each.asked_words, asked) for each in found]),
        "in_entry": np.array([share(asked & each.words, asked) for each in found]),
        "asked_for": np.array([share(words & asked, words) for words in stored]),
        # A word that hundreds of entries never use hints at another subject. Among ten it says nothing.
        "foreign": np.array(share(unknown, asked) * min(1, len(shelf) / MANY_ENTRIES)),
        "same_code": np.array([bool(codes & rare & each.words) for each in found]),
        "other_code": np.array(
            [
                bool(codes) and not codes & each.words and any(map(CODE.fullmatch, each.asked_words))
                for each in found
            ]
        ),
        "length": np.log1p(min(len(asked), 20)),
    }


def _answered(shelf: Shelf, query: Query, found: Sequence[Candidate], question: np.ndarray) -> Evidence:
    """Signs that a logged reply answered its question, and would answer this one."""
    answers = np.stack([each.answer for each in found])
    expected = shelf.expected_reply(query.vector).numpy()
    # Advice that several similar questions got is more likely right than advice given once.
    votes = torch.tensor(10 * question).softmax(0).numpy() * (1 - np.eye(len(found)))
    agreement = (scaled(shelf, answers @ answers.T) * votes).sum(1) / votes.sum(1).clip(1e-6)
    thanks = shelf.thanks_head.numpy()
    return {
        "expected_reply": scaled(shelf, answers @ expected),
        "fits_own_question": scaled(shelf, [each.answer @ each.questions[0] for each in found]),
        "agreement": agreement,
        "like_thanked": answers @ thanks[:-1] + thanks[-1],
        "thanked": np.array([each.entry.feedback > 0 for each in found]),
        "complained": np.array([each.entry.feedback < 0 for each in found]),
        "direct": np.array([each.entry.direct for each in found]),
    } | {
        name: np.array([cue(each.question, each.entry.answer) for each in found])
        for name, cue in CUES.items()
    }
