"""Recall: the stored answers that fit a conversation, each with the chance that it is useful."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise

import numpy as np
from torch import Tensor

from nlg.guard import objection
from nlg.knowledge.candidates import Candidate, Query, candidates
from nlg.knowledge.confidence import confidences
from nlg.knowledge.conversation import Intent, Reading, understand
from nlg.knowledge.encoder import Encoder
from nlg.knowledge.evidence import scaled
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.smalltalk import small_talk
from nlg.knowledge.words import bare, gist, terms

MOST_HITS = 8
MOST_SUGGESTIONS = 3
LONGEST_SUGGESTION = 140
LIKELY = 0.5
NEARER_BY = 0.08
UNDER_WRITTEN = 0.9
FEWEST_PAIRS, COPIED_SHARE = 3, 0.7
FULLY_RELEVANT = 0.6  # a reply nearer than this to the message only repeats it
RELEVANCE_SHARE = 0.4

Vectors = dict[tuple[Encoder, str], Tensor]


@dataclass(frozen=True)
class Hit:
    question: str  # the entry's first way of asking, which is its tidiest
    answer: str
    source: str
    confidence: float
    written: bool
    shelf: Shelf | None = field(default=None, repr=False, compare=False)
    vector: np.ndarray | None = field(default=None, repr=False, compare=False)  # the answer's


@dataclass(frozen=True)
class Recall:
    hits: list[Hit] = field(default_factory=list)  # best first
    suggestions: list[str] = field(default_factory=list)
    small_talk: bool = False
    question: str = ""  # the message as it was understood, standing alone
    vector: Tensor | None = field(default=None, repr=False, compare=False)  # by the best hit's encoder

    @property
    def confidence(self) -> float:
        return self.hits[0].confidence if self.hits else 0.0


class Knowledge:
    def __init__(self, shelves: Sequence[Shelf], written: bool = False, notices: Sequence[str] = ()) -> None:
        self.shelves, self.notices = shelves, notices
        self.written = written  # holds only the user's own answer files

    def recall(self, contexts: Sequence[Sequence[str]]) -> list[Recall]:
        """A message's readings are tried in turn until one finds a likely answer. Each round is one batch."""
        recalls = [self._small_talk(context[-1]) for context in contexts]
        intents = {at: understand(each) for at, each in enumerate(contexts) if not recalls[at].small_talk}
        attempt = 0
        while readings := {
            at: intent.readings[attempt]
            for at, intent in intents.items()
            if attempt < len(intent.readings) and recalls[at].confidence < LIKELY
        }:
            vectors = self._embed([text for each in readings.values() for text in each.texts])
            scored = [_scored(shelf, [*readings.values()], vectors) for shelf in self.shelves]
            for (at, reading), *each in zip(readings.items(), *scored, strict=True):
                found = _best(chain(*each), reading, intents[at], vectors)
                recalls[at] = max(found, recalls[at], key=lambda recall: recall.confidence)
            attempt += 1
        return recalls

    def meaning(self, recalls: Sequence[Recall], texts: Sequence[Sequence[str]]) -> list[list[float]]:
        """How well each text answers its message, and agrees with the recalled answers: from 0 to 1."""
        vectors: dict[tuple[Encoder, str], np.ndarray | None] = {}
        for recall, each in zip(recalls, texts, strict=True):
            if recall.hits and (shelf := recall.hits[0].shelf):
                for text in each:
                    vectors.setdefault((shelf.encoder, text), None)
                vectors |= {(hit.shelf.encoder, hit.answer): hit.vector for hit in recall.hits if hit.shelf}
        for encoder in {encoder for encoder, _ in vectors}:
            new = [text for (own, text), vector in vectors.items() if own is encoder and vector is None]
            vectors |= zip(((encoder, text) for text in new), encoder([*map(gist, new)]).numpy(), strict=True)
        return [_meaning(recall, each, vectors) for recall, each in zip(recalls, texts, strict=True)]

    def holds(self, question: str, answer: str) -> bool:
        return any(shelf.holds(question, answer) for shelf in self.shelves)

    def examples(self, count: int) -> list[str]:
        """Questions to offer a visitor: the same ones each time, and written ones where there are any."""
        shelves = [shelf for shelf in self.shelves if shelf.kind == "answers"] or self.shelves
        entries = [
            shelf.entry(number)
            for shelf in shelves
            for number in random.Random(0).sample(range(len(shelf)), min(len(shelf), 20 * count))
        ]
        questions = [each.questions[0] for each in entries if _offerable(each.questions[0], each.written)]
        questions.sort(key=lambda text: not (text.endswith(("?", "？")) and len(text) <= 50))
        return list(dict.fromkeys(questions))[:count]

    def _small_talk(self, message: str) -> Recall:
        entry = small_talk(message)
        if not entry or any(shelf.kind == "answers" and shelf.holds(message) for shelf in self.shelves):
            return Recall()  # an owner's own greeting comes first
        return Recall([Hit(entry.questions[0], entry.answer, entry.source, 1.0, True)], [], True, message)

    def _embed(self, texts: Sequence[str]) -> Vectors:
        texts = list(dict.fromkeys(texts))
        return {
            (encoder, text): vector
            for encoder in {shelf.encoder for shelf in self.shelves}
            for text, vector in zip(texts, encoder([*map(gist, texts)]), strict=True)
        }


def _best(found: Iterable[Hit], reading: Reading, intent: Intent, vectors: Vectors) -> Recall:
    # Rejected answers have counted as rivals, so the next best gains no confidence from their absence.
    scored = [hit for hit in found if not any(_was_said(hit.answer, text) for text in intent.rejected)]
    # Written answers are checked and current, so a likely one outranks any line from a log.
    best_written = max((hit.confidence for hit in scored if hit.written), default=0.0)
    ceiling = UNDER_WRITTEN * best_written if best_written >= LIKELY else 1.0
    ranked = [
        hit if hit.written else replace(hit, confidence=min(hit.confidence, ceiling))
        for hit in sorted(scored, key=lambda hit: -hit.confidence)
    ]
    ranked.sort(key=lambda hit: -hit.confidence)
    hits: dict[str, Hit] = {}
    for hit in ranked:
        if len(hits) < MOST_HITS and (hit.written or not objection(hit.answer, hit.answer)):
            hits.setdefault(bare(hit.answer), hit)
    best = next(iter(hits.values()), None)
    vector = vectors[best.shelf.encoder, reading.text] if best and best.shelf else None
    return Recall(list(hits.values()), _suggestions(ranked), False, reading.text, vector)


def _scored(shelf: Shelf, readings: Sequence[Reading], vectors: Vectors) -> Iterator[list[Hit]]:
    queries = [Query.of(each.text, vectors[shelf.encoder, each.text]) for each in readings]
    for reading, query, found in zip(readings, queries, candidates(shelf, queries), strict=True):
        if reading.new_words:
            # A follow-up must be answered for what it adds, and not merely for the topic that it shares.
            shift = (query.vector - vectors[shelf.encoder, reading.topic]).numpy()
            found = [
                each for each in found if reading.new_words & each.words or each.asked @ shift > NEARER_BY
            ]
        chances = (confidences(shelf, query, found) * reading.trust).tolist() if found else []
        yield [_hit(shelf, each, chance) for each, chance in zip(found, chances, strict=True)]


def _hit(shelf: Shelf, found: Candidate, confidence: float) -> Hit:
    entry = found.entry
    return Hit(entry.questions[0], entry.answer, entry.source, confidence, entry.written, shelf, found.answer)


def _was_said(answer: str, reply: str) -> bool:
    """A generated reply may be the start of an answer, with a word or two changed."""
    said, stored = ({*pairwise(terms(text))} for text in (reply, answer))
    return bare(answer) in bare(reply) or len(said & stored) >= max(FEWEST_PAIRS, COPIED_SHARE * len(said))


def _suggestions(ranked: Sequence[Hit]) -> list[str]:
    """Questions from logs only fill the gaps."""
    offered: dict[str, str] = {}
    for hit in sorted(ranked, key=lambda hit: not hit.written):
        if len(offered) < MOST_SUGGESTIONS and _offerable(hit.question, hit.written):
            offered.setdefault(bare(hit.question), hit.question)
    return list(offered.values())


def _offerable(question: str, written: bool) -> bool:
    return written or (len(question) <= LONGEST_SUGGESTION and not objection(question))


def _meaning(
    recall: Recall, texts: Sequence[str], vectors: dict[tuple[Encoder, str], np.ndarray | None]
) -> list[float]:
    if not (texts and recall.hits and (shelf := recall.hits[0].shelf) and recall.vector is not None):
        return [0.0] * len(texts)
    hits = [hit for hit in recall.hits if hit.shelf and hit.shelf.encoder is shelf.encoder]
    replies = np.array([vectors[shelf.encoder, text] for text in texts])
    relevance = scaled(shelf, replies @ shelf.expected_reply(recall.vector).numpy()) / FULLY_RELEVANT
    votes = np.array([hit.confidence for hit in hits]) ** 2 + 1e-9
    agreement = scaled(shelf, replies @ np.array([hit.vector for hit in hits]).T) @ (votes / votes.sum())
    score = RELEVANCE_SHARE * relevance.clip(0, 1) + (1 - RELEVANCE_SHARE) * agreement.clip(0, 1)
    return list(score.tolist())
