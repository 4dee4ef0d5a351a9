"""The named measurements that say how well an entry fits a question. confidence.py weighs them."""

import re
from collections.abc import Sequence

import numpy as np
import torch

from nlg.knowledge.candidates import MOST_QUESTIONS, Candidate, Query
from nlg.knowledge.cues import CUES
from nlg.knowledge.phrasing import direction
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.words import term_pairs, terms

Evidence = dict[str, np.ndarray]  # a name -> its value for each candidate
CODE = re.compile(r"(?=.*\d)[a-z\d]{3,}")
DIRECTED_QUESTIONS = 3
FEW_ENTRIES, MANY_ENTRIES = 3, 1000


def evidence(shelf: Shelf, query: Query, found: Sequence[Candidate]) -> Evidence:
    measured = {"bias": np.array(1)} | _meaning(shelf, found) | _exact_words(shelf, query, found)
    # An unknown word matters less the nearer the meaning is, as in "is my disk nearly full".
    measured["foreign"] = measured["foreign"] * np.interp(measured["question"], (0.5, 0.8), (1, 0))
    if shelf.usage:  # only the bundled answers have weights for these
        measured["quoted"] = np.array([_quoted(query, each) for each in found])
        measured["opposite"] = np.array([_opposite(query, each) for each in found])
        measured["asked_often"] = np.log1p(shelf.usage.counts[[each.number for each in found]])
    if shelf.kind == "logs":
        measured |= _answered(shelf, query, found, measured["question"])
    return {name: np.full(len(found), value, float) for name, value in measured.items()}


def scaled(shelf: Shelf, cosines: np.ndarray | Sequence[float] | float) -> np.ndarray:
    """0 for unrelated texts and 1 for equal ones, whatever the encoder's own range."""
    floor = shelf.calibration.floor
    return (np.asarray(cosines) - floor) / (1 - floor)


def _meaning(shelf: Shelf, found: Sequence[Candidate]) -> Evidence:
    cosines = {name: scaled(shelf, [each.cosines[name] for each in found]) for name in found[0].cosines}
    return cosines | {
        "ways": np.log([min(len(each.entry.questions), 6) for each in found]),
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


def _quoted(query: Query, found: Candidate) -> float:
    """How much of a stored question the message holds word for word, as when it pastes an error."""
    asked = term_pairs(query.text)
    stored = map(term_pairs, found.entry.questions[:MOST_QUESTIONS])
    return max(len(pairs & asked) / (len(pairs) + 2) for pairs in stored)


def _opposite(query: Query, found: Candidate) -> float:
    """From 0 to 1: whether one asks to switch on what the other asks to switch off."""
    stored = [found.question, *found.entry.questions[:DIRECTED_QUESTIONS]]
    return max(0.0, -direction(query.text) * sum(map(direction, stored)) / len(stored))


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
        "fits_own_question": scaled(shelf, [each.answer @ each.asked for each in found]),
        "agreement": agreement,
        "like_thanked": answers @ thanks[:-1] + thanks[-1],
        "thanked": np.array([each.entry.feedback > 0 for each in found]),
        "complained": np.array([each.entry.feedback < 0 for each in found]),
        "direct": np.array([each.entry.direct for each in found]),
    } | {
        name: np.array([cue(each.question, each.entry.answer) for each in found])
        for name, cue in CUES.items()
    }
