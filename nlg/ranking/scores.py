"""The cheap scores, each of one draft. Higher is better."""

import re
from collections.abc import Callable
from itertools import pairwise

from keywords.tokens import is_word
from nlg.exchange import Draft, Exchange
from nlg.writing.text import places_in_order

FLUENCY_FLOOR = -2.5
USUAL_NOUNS = 2.0  # in the reply that a draft is measured against
COPY_WORTH = 0.4  # of the stored answer itself
PAIRED_MARKS = (("(", ")"), ("[", "]"), ("{", "}"), ("“", "”"), ("（", "）"), ("《", "》"))
BROKEN_PUNCTUATION = re.compile(
    r"^[,.;:?!，。？！]\s|[,;:，]$|[,;，]\s*[,.;，。]|(&&|\||\b(the|a|an|and|or|to))$"
)


def likelihood(exchange: Exchange, draft: Draft) -> float:
    """Normalised by length."""
    return draft.likelihood


def fluency(exchange: Exchange, draft: Draft) -> float:
    """Nothing until the likelihood falls below a floor."""
    return min(0.0, draft.likelihood - FLUENCY_FLOOR)


def keywords(exchange: Exchange, draft: Draft) -> float:
    """The F1 that its nouns can expect against a good reply's, going by the predictor."""
    return _expected_f1(exchange, exchange.nouns(draft.ids))


def new_keywords(exchange: Exchange, draft: Draft) -> float:
    """The same for the nouns that the conversation does not hold yet."""
    return _expected_f1(exchange, exchange.new_nouns(draft.ids))


def on_topic(exchange: Exchange, draft: Draft) -> float:
    """From -1 to 1: whether its least fitting noun is likelier here than in a reply to anything."""
    return max(-1.0, min(1.0, min(map(exchange.lift, exchange.nouns(draft.ids)), default=0.0) / 2))


def has_noun(exchange: Exchange, draft: Draft) -> float:
    return float(bool(exchange.nouns(draft.ids)))


def chosen(exchange: Exchange, draft: Draft) -> float:
    """The share of the user's keywords that it holds, less a little for one that opens or closes it."""
    if not (wanted := exchange.chosen):
        return 0.0
    places = [
        (at, at + len(word))
        for at, word in zip(places_in_order(draft.ids, wanted), wanted, strict=True)
        if at is not None
    ]
    words = [at for at, index in enumerate(draft.ids) if is_word(exchange.words.word(index))] or [0]
    stuck = sum(start <= words[0] or end > words[-1] for start, end in places)
    return (len(places) - 0.1 * stuck) / len(wanted)


def form(exchange: Exchange, draft: Draft) -> float:
    """Minus one for each repeated noun or pair of words, and for broken punctuation."""
    if draft.borrowed == 1:
        return 0.0
    text, pairs = draft.candidate.text, list(pairwise(draft.ids))
    nouns = [index for index in draft.ids if exchange.words.is_noun(index)]
    repeats = len(nouns) - len(set(nouns)) + len(pairs) - len(set(pairs)) + sum(a == b for a, b in pairs)
    unpaired = sum(text.count(left) != text.count(right) for left, right in PAIRED_MARKS)
    unpaired += sum(text.count(mark) % 2 for mark in '"`')
    return -(repeats * (1 - draft.borrowed) + unpaired + bool(BROKEN_PUNCTUATION.search(text)))


def faithful(exchange: Exchange, draft: Draft) -> float:
    """-1 if it was written from a recalled answer, and holds code that the answer does not."""
    return -float(draft.altered)


def novelty(exchange: Exchange, draft: Draft) -> float:
    """Down to -1 for only repeating the user's words, and again for generating the bot's last reply."""
    words = [index for index in draft.ids if is_word(exchange.words.word(index))]
    echoes = (
        sum(word in turn for word in words) / max(1, len(words)) for turn in map(set, exchange.turns[-2:])
    )
    return -sum(max(0.0, 2 * echo - 1) for echo in echoes)


def generated_words(exchange: Exchange, draft: Draft) -> float:
    """The share of its words that are not in the input, and so were generated and not copied (KEDBS)."""
    return sum(index not in exchange.mentioned for index in draft.ids) / max(1, len(draft.ids))


def phrases(exchange: Exchange, draft: Draft) -> float:
    """The summed TextRank scores of the input's phrases that it holds, over its length (KEDBS)."""
    held = (score for phrase, score in exchange.phrases if places_in_order(draft.ids, [phrase]) != [None])
    return sum(held) / max(1, len(draft.ids))


def recall(exchange: Exchange, draft: Draft) -> float:
    """How far to trust the stored answer that it is or copies. The original is worth more than a copy."""
    if draft.hit is None:
        return 0.0
    if (answer := draft.plan.answer) and answer.close:  # the closer the better, but never above its original
        return draft.borrowed - 2 * answer.quoted
    return exchange.trust(draft.hit) * (1 if draft.stored else COPY_WORTH * draft.borrowed)


def _expected_f1(exchange: Exchange, nouns: list[int]) -> float:
    return 2 * sum(map(exchange.chance, nouns)) / (len(nouns) + USUAL_NOUNS)


CHEAP_SCORES: dict[str, Callable[[Exchange, Draft], float]] = {
    score.__name__: score
    for score in (
        *(likelihood, fluency, keywords, new_keywords, on_topic, has_noun, chosen),
        *(form, faithful, novelty, generated_words, phrases, recall),
    )
}
