"""Stored replies as records that `cueword train` and `cueword index` read."""

from collections import deque
from collections.abc import Iterator
from itertools import groupby
from typing import Any, Literal

from bot.store.conversations import Store, context_of
from bot.store.rows import Message
from nlg.reply import RECENT_TURNS
from nlg.sentences import first_answer

FORMAT_VERSION = 1

Verdict = Literal["corrected", "approved", "unrated", "rejected", "unsure"]


def records(store: Store) -> Iterator[tuple[Verdict, dict[str, Any]]]:
    """A record for each answered message, with what became of its reply."""
    for conversation, rows in groupby(store.every_message(), key=lambda row: row[0]):
        earlier: deque[Message] = deque(maxlen=RECENT_TURNS // 2)
        for _, message in rows:
            if not message.reply:
                continue
            record = {
                "cueword_history": FORMAT_VERSION,
                "conversation": conversation,
                "context": context_of(earlier, message.text),
                "reference": message.correction or first_answer(message.reply["text"]),
                "rating": message.rating,
                "corrected": bool(message.correction),
            }
            yield _verdict(message, message.reply["origin"]), record
            earlier.append(message)


def _verdict(message: Message, origin: str) -> Verdict:
    if message.correction:
        return "corrected"
    if origin == "unsure":  # "I am not sure" is nothing to learn, however it was rated
        return "unsure"
    if message.rating is None:
        return "unrated"
    return "approved" if message.rating == "up" else "rejected"
