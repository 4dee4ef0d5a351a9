"""What the bot says in its own words, in English and Chinese."""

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


def sentences_for(text: str) -> Sentences:
    return CHINESE if is_chinese(text) else ENGLISH


def offers_questions(reply: str) -> bool:
    return reply.rstrip().endswith((ENGLISH.offer, CHINESE.offer))
