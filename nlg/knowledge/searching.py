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


def search(shelves: Sequence[Shelf], intents: Sequence[Intent]) -> list[tuple[Search, Search | None]]:
    """Each message alone and, where it has a topic, completed. All in one pass over the weights and vectors.

    The second search leaves out the last answer, which fits the topic best and would hide every other.
    """
    later = [each for each in intents if each.completed]
    texts = [*(each.message for each in intents), *(each.completed for each in later)]
    searches = _search(shelves, texts, [""] * len(intents) + [each.answer for each in later])
    completed = iter(searches[len(intents) :])
    return [
        (alone, next(completed) if each.completed else None)
        for each, alone in zip(intents, searches, strict=False)
    ]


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
        for into, query, near, reply in zip(
            searches, queries, candidates(shelf, queries), replies, strict=True
        ):
            into.queries[shelf] = query
            if found := [each for each in near if not (reply and was_said(each.entry.answer, reply))]:
                chances = confidences(shelf, query, found).tolist()
                into.found.extend(Found(shelf, *each) for each in zip(found, chances, strict=True))
    return searches
