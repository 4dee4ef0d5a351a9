"""Token ids back to text, as a person would write it."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from keywords.casing import sentence_case
from keywords.tokens import detokenize
from nlg.exchange import Exchange, Ids, Plan


def as_text(exchange: Exchange, ids: Ids, plan: Plan) -> str:
    words = exchange.words
    tokens = sentence_case([words.spelling(index) for index in ids], words.known.ids.__contains__)
    if plan.answer and plan.answer.close:  # copied runs keep their case, which matters in a command
        for at, source, size in SequenceMatcher(
            None, ids, plan.answer.ids, autojunk=False
        ).get_matching_blocks():
            if size > 1:
                tokens[at : at + size] = plan.answer.tokens[source : source + size]
    if exchange.options.keywords:  # a chosen keyword comes out exactly as it was typed
        found = zip(
            exchange.options.keywords, plan.keywords, places_in_order(ids, plan.keywords), strict=False
        )
        for typed, keyword, place in reversed(list(found)):
            if place is not None:
                tokens[place : place + len(keyword)] = [" ".join(typed.split())]
    text = detokenize(tokens)
    return with_stored_code(text, plan.answer.hit.answer) if plan.answer and not exchange.chosen else text


def with_stored_code(text: str, answer: str) -> str:
    """Tokens do not keep a command's spacing, so one that was copied gets it back from the answer."""
    stored = {"".join(code.split()): code for code in answer.split("`")[1::2]}
    parts = text.split("`")
    parts[1::2] = [stored.get("".join(code.split()), code) for code in parts[1::2]]
    return "`".join(parts)


def places_in_order(ids: Ids, keywords: Sequence[Ids]) -> list[int | None]:
    """Where each keyword first stands after the one before it, or None."""
    places, start = [], 0
    for keyword in keywords:
        at = next((at for at in range(start, len(ids)) if ids[at : at + len(keyword)] == keyword), None)
        places.append(at)
        start = start if at is None else at + len(keyword)
    return places


def spelled(exchange: Exchange, keyword: Ids) -> str:
    return detokenize([exchange.words.spelling(index) for index in keyword])
