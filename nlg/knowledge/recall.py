"""Recall: the stored answers that fit a conversation, each with the chance that it is useful."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from torch import Tensor

from keywords.tokens import is_question
from nlg.guard import objection
from nlg.knowledge.candidates import Candidate
from nlg.knowledge.choices import AGREES, chosen_place
from nlg.knowledge.conversation import Intent, understand
from nlg.knowledge.encoder import Encoder
from nlg.knowledge.evidence import scaled
from nlg.knowledge.follow_ups import in_context, stands_alone
from nlg.knowledge.missing_command import plain_wordings
from nlg.knowledge.phrasing import ABOUT_THE_BOT
from nlg.knowledge.searching import Found, Search, search, was_said
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.smalltalk import small_talk
from nlg.knowledge.words import bare, gist
from nlg.sentences import SECOND_ANSWER, offers_questions

MOST_HITS, KEPT_WRITTEN = 8, 2
MOST_SUGGESTIONS = 3
LONGEST_SUGGESTION = 140
LIKELY = 0.5
CHAT = 0.25  # keeps chat about the bot under what counts as the knowledge's subject
UNDER_WRITTEN = 0.9
FULLY_RELEVANT = 0.6  # a reply nearer than this to the message only repeats it
RELEVANCE_SHARE = 0.4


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
    rejects: bool = False  # the message turns the last reply down
    vector: Tensor | None = field(default=None, repr=False, compare=False)  # by the best hit's encoder

    @property
    def confidence(self) -> float:
        return self.hits[0].confidence if self.hits else 0.0


class Knowledge:
    def __init__(self, shelves: Sequence[Shelf], written: bool = False, notices: Sequence[str] = ()) -> None:
        self.shelves, self.notices = shelves, notices
        self.written = written  # holds only the user's own answer files

    def recall(self, contexts: Sequence[Sequence[str]]) -> list[Recall]:
        return self._recall([*map(self._with_choices_made, contexts)])

    def _recall(self, contexts: Sequence[Sequence[str]]) -> list[Recall]:
        recalls = [self._small_talk(context[-1]) for context in contexts]
        intents = {at: self._intent(each) for at, each in enumerate(contexts) if not recalls[at].small_talk}
        for (at, intent), (alone, completed) in zip(
            intents.items(), search(self.shelves, [*intents.values()]), strict=True
        ):
            if completed is None or stands_alone(intent, alone):
                recalls[at] = _best(alone.found, intent, alone)
            else:
                recalls[at] = _best(in_context(intent, alone, completed), intent, completed)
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
        questions.sort(key=lambda text: not (is_question(text) and len(text) <= 50))
        return list(dict.fromkeys(questions))[:count]

    def _has_written(self, question: str) -> bool:
        return any(shelf.kind == "answers" and shelf.holds(question) for shelf in self.shelves)

    def _intent(self, context: Sequence[str]) -> Intent:
        intent = understand(context)
        stored = next(filter(self._has_written, plain_wordings(intent.message)), None)
        return Intent(stored, rejected=intent.rejected, rejects=intent.rejects) if stored else intent

    def _small_talk(self, message: str) -> Recall:
        entry = small_talk(message)
        if not entry or self._has_written(message):
            return Recall()  # an owner's own greeting comes first
        return Recall([Hit(entry.questions[0], entry.answer, entry.source, 1.0, True)], small_talk=True)

    def _with_choices_made(self, context: Sequence[str]) -> list[str]:
        """The conversation starts afresh from a question that was picked."""
        first = 2 - len(context) % 2
        turns = [*context[:first]]
        for reply, message in zip(context[first::2], context[first + 1 :: 2], strict=True):
            picked = self._picked(turns, reply, message)
            turns = [picked] if picked else [*turns, reply, message]
        return turns

    def _picked(self, before: Sequence[str], reply: str, message: str) -> str | None:
        """What was offered is not all in the reply's text, so it is recalled again."""
        place, offered = chosen_place(message), []
        if offers_questions(reply):
            place = 0 if AGREES.fullmatch(message) else place
            if place is not None or self.holds(message, ""):
                offered = self._recall([before])[0].suggestions
        elif place is not None and (second := SECOND_ANSWER.search(reply)):
            offered = [hit.question for hit in self._recall([before])[0].hits[:1]] + [second[1] or second[2]]
        if message in offered:  # clicked
            return message
        return offered[place] if place is not None and max(place, 0) < len(offered) else None


def _best(found: Iterable[Found], intent: Intent, searched: Search) -> Recall:
    trust = CHAT if ABOUT_THE_BOT.search(intent.message) else 1
    # Rejected answers have counted as rivals, so the next best gains no confidence from their absence.
    ranked = _ranked(
        [
            _hit(shelf, each, confidence * trust)
            for shelf, each, confidence in found
            if not any(was_said(each.entry.answer, text) for text in intent.rejected)
        ]
    )
    hits = _shown(ranked)
    vector = searched.queries[hits[0].shelf].vector if hits and hits[0].shelf else None
    declined = intent.rejects and offers_questions(intent.rejected[-1])
    return Recall(hits, [] if declined else _suggestions(ranked), rejects=intent.rejects, vector=vector)


def _ranked(hits: Sequence[Hit]) -> list[Hit]:
    """Written answers are checked and current, so a likely one outranks any line from a log."""
    best_written = max((hit.confidence for hit in hits if hit.written), default=0.0)
    ceiling = UNDER_WRITTEN * best_written if best_written >= LIKELY else 1.0
    capped = [
        hit if hit.written else replace(hit, confidence=min(hit.confidence, ceiling))
        for hit in sorted(hits, key=lambda hit: -hit.confidence)
    ]
    return sorted(capped, key=lambda hit: -hit.confidence)


def _shown(ranked: Sequence[Hit]) -> list[Hit]:
    """The best that may be shown, each answer once. Logs never crowd out the best written answers."""
    written = [hit for hit in ranked if hit.written][:KEPT_WRITTEN]
    hits: dict[str, Hit] = {}
    for hit in ranked:
        if (len(hits) < MOST_HITS or hit in written) and (
            hit.written or not objection(hit.answer, hit.answer)
        ):
            hits.setdefault(bare(hit.answer), hit)
    return [*hits.values()]


def _hit(shelf: Shelf, found: Candidate, confidence: float) -> Hit:
    entry = found.entry
    return Hit(entry.questions[0], entry.answer, entry.source, confidence, entry.written, shelf, found.answer)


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
