"""Confidence in a later turn: what the message finds alone, weighed against what it finds with the topic.

"Where is the config?" needs the topic, and "no sound" must drop it. Their wording does not tell them apart,
but the two searches do. The weights are fitted by benchmarks/knowledge/fit_follow_ups.py.
"""

from collections.abc import Sequence

import numpy as np

from nlg.knowledge.confidence import VERBATIM, coefficients, sigmoid, weighed
from nlg.knowledge.conversation import Intent, content, size
from nlg.knowledge.evidence import Evidence, scaled
from nlg.knowledge.searching import Found, Search
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.words import terms

SURE, ENOUGH_WORDS = 0.9, 3
LEAST_CHANCE = 0.003


def stands_alone(intent: Intent, alone: Search) -> bool:
    """Then it gets the answer that it would get at the start."""
    least = SURE if size(intent.message) >= ENOUGH_WORDS else VERBATIM
    return not intent.leans and alone.confidence >= least


def in_context(intent: Intent, alone: Search, completed: Search) -> list[Found]:
    found, measured = evidence(intent, alone, completed)
    chances = sigmoid(weighed(coefficients()["follow-ups"]["right"], measured))
    if not intent.leans:  # on a new topic, the answer is as sure as it would be at the start
        best = chances.argmax()
        chances[best] = max(chances[best], sigmoid(measured["alone"][best]))
    return [each._replace(confidence=chance) for each, chance in zip(found, chances.tolist(), strict=True)]


def evidence(intent: Intent, alone: Search, completed: Search) -> tuple[list[Found], Evidence]:
    """Every entry that either search found, and what speaks for each."""
    found = [*{_key(each): each for each in (*completed.found, *alone.found)}.values()]
    by_itself, with_topic = _odds_in(alone, found), _odds_in(completed, found)
    message, topic, told = (set(content(text)) for text in (intent.message, intent.topic, intent.answer))
    measured = {
        "bias": 1,
        "alone": by_itself,
        "completed": with_topic,
        "better": np.maximum(by_itself, with_topic),
        "leans": intent.leans,
        "alone_leaning": by_itself * intent.leans,
        "best_alone": by_itself.max(),
        "completed_needlessly": with_topic * by_itself.max(),
        "near_message": [
            scaled(shelf, each.asked @ alone.queries[shelf].vector.numpy()) for shelf, each, _ in found
        ],
        "new_words": [_share(message - topic, each.words) for _, each, _ in found],
        "last_answers_words": [_share(told, each.words) for _, each, _ in found],
        "mentioned": [_share(set(terms(each.question)), message | topic | told) for _, each, _ in found],
    }
    return found, {name: np.full(len(found), value, float) for name, value in measured.items()}


def _key(found: Found) -> tuple[Shelf, int]:
    return found.shelf, found.candidate.number


def _odds_in(search: Search, found: Sequence[Found]) -> np.ndarray:
    """The log-odds that this search gave each."""
    given = {_key(each): each.confidence for each in search.found}
    chances = np.clip([given.get(_key(each), 0) for each in found], LEAST_CHANCE, VERBATIM)
    return np.log(chances / (1 - chances))


def _share(words: set[str], among: set[str] | frozenset[str]) -> float:
    return len(words & among) / max(1, len(words))
