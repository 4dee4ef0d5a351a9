"""The words that one reply may use. Scoring a thousand is many times faster than scoring them all."""

from collections.abc import Iterable, Iterator
from itertools import chain

from nlg.arrays import top
from nlg.exchange import Exchange, Ids
from nlg.guard import blocked_word
from nlg.guard.contacts import LINK

SHARED_WORDS = 1200
PREDICTED_NOUNS = 64


class Shortlist:
    """It depends on one exchange alone, so a reply is the same whatever shares its batch."""

    def __init__(self, exchange: Exchange, shared: int) -> None:
        self._shared = shared
        answers = {plan.answer.ids: plan.answer for plan in exchange.plans if plan.answer}
        keywords = [token for plan in exchange.plans for keyword in plan.keywords for token in keyword]
        nouns = exchange.words.known.nouns[top(exchange.chances, PREDICTED_NOUNS)].tolist()
        self.own = sorted(
            {index for index in chain(exchange.source, keywords, nouns, *answers) if index >= shared}
        )
        self._places = {index: shared + place for place, index in enumerate(self.own)}
        self.blocked = self.places(_blocked(exchange, self.own))

    def places(self, ids: Iterable[int]) -> Ids:
        return tuple(self._places.get(index, index) for index in ids)

    def ids(self, places: Iterable[int]) -> Ids:
        return tuple(place if place < self._shared else self.own[place - self._shared] for place in places)


def _blocked(exchange: Exchange, ids: list[int]) -> Iterator[int]:
    """The vocabulary holds no blocked word, so only copying could bring one in."""
    answers = [plan.answer for plan in exchange.plans if plan.answer and plan.answer.vouched]
    for index in ids:
        if index < len(exchange.words.known) or not blocked_word(word := exchange.words.spelling(index)):
            continue
        if not (LINK.search(word) and any(index in answer.ids for answer in answers)):
            yield index
