"""What the bot says in its own words, in English and Chinese."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from keywords.tokens import is_chinese


class Sentences(NamedTuple):
    not_sure: str
    no_other: str  # after an answer was rejected
    say_more: str
    offer: str  # over the nearest known questions
    no_known_word: str
    if_you_meant: str


ENGLISH = Sentences(
    "I'm not sure about that.",
    "I have no other answer that I'm sure of. Tell me what happened, with any error message.",
    " Could you say it another way, or add some detail?",
    " Is your question one of these?",
    "I don't know any word of that message. Try a question in plain words.",
    "\n\nIf you meant “{}”: {}",
)
CHINESE = Sentences(
    "这个我不太确定。",
    "我没有别的有把握的答案了。请说说具体发生了什么，有报错信息也一并发来。",
    "可以换个说法，或者多说一些细节吗？",
    "你想问的是下面的问题吗？",
    "我看不懂这条消息。请换个说法试试。",
    "\n\n如果你问的是“{}”：{}",
)
# Its group is the second answer's question. Rasa gets the blank line before it as one line break.
SECOND_ANSWER = re.compile(
    "|".join("\n\n?" + each.if_you_meant.lstrip().format("(.+?)", "") for each in (ENGLISH, CHINESE))
)


def in_chinese(turns: Sequence[str]) -> bool:
    """A message without letters, such as "2", is in the language of the turn before it."""
    return is_chinese(next((turn for turn in reversed(turns) if any(map(str.isalpha, turn))), ""))


def sentences_for(turns: Sequence[str]) -> Sentences:
    return CHINESE if in_chinese(turns) else ENGLISH


def offers_questions(reply: str) -> bool:
    return reply.rstrip().endswith((ENGLISH.offer, CHINESE.offer))


def has_no_other(reply: str) -> bool:
    return reply.startswith((ENGLISH.no_other, CHINESE.no_other))


def first_answer(reply: str) -> str:
    return SECOND_ANSWER.split(reply)[0]
