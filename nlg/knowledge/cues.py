"""What the wording of a logged exchange says about whether its reply helps."""

import math
import re
from collections.abc import Callable

from keywords.tokens import is_question
from nlg.knowledge.words import terms

ASKS = re.compile(
    r"(?i)[?？吗]|怎么|如何|为什么|"
    r"\b(?:how (?:do|to|can)|any(?:one|body)|can'?t|cannot|won'?t|doesn'?t|error)\b"
)
ADVICE = re.compile(
    r"(?i)\b(?:try|use|run|install|check|type|edit|open|click|press|add|set|look (?:at|in|into)|go to|"
    r"you (?:can|could|need|should|have to|want))\b|试试|可以|安装|运行|用"
)
COMMAND = re.compile(r"(?i)\b(?:sudo|apt-get|apt|dpkg|man) \w|(?:^|\s)(?:--?[a-z]|[~.]?/\w)|->|\| ?\w")
CHATTER = re.compile(
    r"(?i)\b(?:lol|ha(?:ha)+|he(?:he)+|heh|no (?:idea|clue)|dunno|(?:don'?t|do not) know|not sure|sorry|"
    r"google|off-?topic|paste(?:bin)?|channel|ask(?:ing)?|forums?|me too|same (?:here|problem)|"
    r"never (?:used|tried)|"
    r"you mean|welcome|thanks?|np|ubot+u|see above|patience)\b|(?:^|\s)[#!]\w|[:;]-?[pd]\b|不知道|哈哈"
)
LEANS_ON_CONTEXT = re.compile(
    r"(?i)^(?:yes|yeah?|yep|yup|no|nope|ok(?:ay)?|oh|ah+|and|but|or|then|also|so|that|that'?s|it|it'?s|same)\b"
)
PERSONAL = re.compile(r"(?i)\b(?:i|i'?m|i'?ve|me|my|mine|he|his|him)\b")
LINK = re.compile(r"(?i)https?://|www\.")

# Each takes the stored question and its reply.
CUES: dict[str, Callable[[str, str], float]] = {
    "asks": lambda question, reply: bool(ASKS.search(question)),
    "question_leans": lambda question, reply: bool(LEANS_ON_CONTEXT.search(question)),
    "question_short": lambda question, reply: 1 / (1 + len(terms(question))),
    "question_long": lambda question, reply: min(1, len(question) / 400),
    "advice": lambda question, reply: bool(ADVICE.search(reply)),
    "command": lambda question, reply: bool(COMMAND.search(reply)),
    "chatter": lambda question, reply: bool(CHATTER.search(reply)),
    "reply_leans": lambda question, reply: bool(LEANS_ON_CONTEXT.search(reply)),
    "reply_asks": lambda question, reply: is_question(reply),
    "reply_long": lambda question, reply: min(1, len(reply) / 300),
    "personal": lambda question, reply: bool(PERSONAL.search(reply)),
    "link": lambda question, reply: bool(LINK.search(reply)),
    "news": lambda question, reply: math.tanh(len({*terms(reply)} - {*terms(question)}) / 3),
    "echo": lambda question, reply: bool({*terms(reply)} & {*terms(question)}),
}

# Set by reading samples, and used only to choose which pairs are worth embedding when `--max-pairs`
# is given. How far a recalled reply is trusted is fitted: see confidence.py.
PROMISE = {
    "asks": 1.5,
    "question_leans": -1.0,
    "question_short": -4.0,
    "question_long": -1.5,
    "advice": 0.8,
    "command": 0.7,
    "chatter": -2.0,
    "reply_leans": -0.7,
    "reply_asks": -0.6,
    "reply_long": -1.2,
    "personal": -0.5,
    "link": -2.5,
    "news": 2.0,
    "echo": 0.5,
}


def promise(question: str, reply: str) -> float:
    return sum(weight * CUES[name](question, reply) for name, weight in PROMISE.items())
