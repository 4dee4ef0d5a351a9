"""One search of every shelf, for a batch of messages."""

from collections.abc import Sequence
from typing import NamedTuple

from nlg.knowledge.candidates import Candidate, Query, candidates
from nlg.knowledge.confidence import confidences
from nlg.knowledge.conversation import Intent
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.words import bare, gist, term_pairs

FEWEST_PAIRS, COPIED_SHARE = 3, 0.7


class Found(NamedTuple):
    shelf: Shelf
    candidate: Candidate
    confidence: float


class Search(NamedTuple):
    queries: dict[Shelf, Query]
    found: list[Found]

    @property
    def confidence(self) -> float:
        return max((each.confidence for each in self.found), default=0.0)


def search_alone(shelves: Sequence[Shelf], intents: Sequence[Intent]) -> list[Search]:
    return _search(shelves, [each.message for each in intents], [""] * len(intents))


def search_completed(shelves: Sequence[Shelf], intents: Sequence[Intent]) -> list[Search]:
    """Without the last answer: it fits the topic best, and would hide every other."""
    return _search(shelves, [each.completed for each in intents], [each.answer for each in intents])


def was_said(answer: str, reply: str) -> bool:
    """A generated reply may be the start of an answer, with a word or two changed."""
    said, stored = term_pairs(reply), term_pairs(answer)
    return bare(answer) in bare(reply) or len(said & stored) >= max(FEWEST_PAIRS, COPIED_SHARE * len(said))


def _search(shelves: Sequence[Shelf], texts: Sequence[str], replies: Sequence[str]) -> list[Search]:
    if not texts:
        return []
    searches = [Search({}, []) for _ in texts]
    vectors = {encoder: encoder([*map(gist, texts)]) for encoder in {shelf.encoder for shelf in shelves}}
    for shelf in shelves:
        queries = [*map(Query.of, texts, vectors[shelf.encoder])]
        for search, query, near, reply in zip(
            searches, queries, candidates(shelf, queries), replies, strict=True
        ):
            search.queries[shelf] = query
            if found := [each for each in near if not (reply and was_said(each.entry.answer, reply))]:
                chances = confidences(shelf, query, found).tolist()
                search.found.extend(Found(shelf, *each) for each in zip(found, chances, strict=True))
    return searches
