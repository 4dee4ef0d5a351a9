"""The ways to read the last message, given the turns before it. Nothing is kept between calls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from keywords.tokens import is_question
from nlg.knowledge.phrasing import (
    CLAUSE_END,
    CONTINUES,
    EMPTY_PRONOUN,
    FRAME,
    NAMES_A_THING,
    OPPOSITES,
    PRONOUN,
    REJECTION,
    UNDO,
)
from nlg.knowledge.smalltalk import small_talk
from nlg.knowledge.words import gist, terms
from nlg.sentences import has_no_other, offers_questions

TOPIC_CHARACTERS = 300
VAGUE = frozenset(
    terms("nothing luck idea clue sorry actually exactly right good great cool nice worked out")
)


@dataclass(frozen=True)
class Intent:
    """A message is searched for as it stands, and completed. follow_ups.py weighs what each finds."""

    message: str = ""
    completed: str = ""  # with the topic, where there is one
    topic: str = ""  # the earlier question
    answer: str = ""  # the reply to that
    leans: bool = False  # by its wording, the message points back
    rejected: tuple[str, ...] = ()  # earlier replies that must not come again
    rejects: bool = False  # the message itself turns a reply down

    @property
    def next_topic(self) -> str:
        """A task, such as "how do I add a user to it?", moves the topic on. "Is it free?" does not."""
        if not self.leans:
            return self.message[:TOPIC_CHARACTERS]
        moves_on = _parts(self.message)[1] and not UNDO.search(self.message)
        return self.completed[:TOPIC_CHARACTERS] if moves_on else self.topic


def understand(context: Sequence[str]) -> Intent:
    """Walk through the user's turns, each of which keeps the topic or starts a new one."""
    intent, answer = Intent(), ""
    for at in range((len(context) - 1) % 2, len(context), 2):
        message = context[at].replace("’", "'").strip()
        if at == len(context) - 1 or not small_talk(message):
            intent = _next_intent(intent, message, answer)
            answer = "".join(context[at + 1 : at + 2])
    return intent


def content(text: str) -> list[str]:
    return [word for word in terms(text) if word not in VAGUE]


def size(text: str) -> int:
    """Content words. Two Chinese character pairs make about one word."""
    words = content(text)
    return len(words) - sum(not word.isascii() for word in words) // 2


def _next_intent(before: Intent, message: str, answer: str) -> Intent:
    if not (topic := before.next_topic):
        return Intent(message)
    was_asked = is_question(answer) and not offers_questions(answer)
    if (rejection := REJECTION.search(message)) and not (was_asked and len(message) <= len("nope.")):
        return _rejecting(before, message[rejection.end() :].strip(" ,.!，。"), answer)
    if has_no_other(answer):  # what the user tells next is about the answer that failed
        answer = next((each for each in reversed(before.rejected) if not has_no_other(each)), answer)
    if not _leans(message):
        return Intent(message, _beside(message, topic), topic, answer)
    completed = _asked_back(message, answer) if was_asked else _filled_in(message, topic)
    return Intent(message, completed, topic, answer, leans=True, rejected=before.rejected)


def _rejecting(before: Intent, detail: str, answer: str) -> Intent:
    """The same question again. Anything said after the rejection may narrow it, or be a new one."""
    if size(detail) and not REJECTION.search(detail):
        topic = before.next_topic
        before = Intent(detail, _beside(detail, topic), topic, answer, leans=True, rejected=before.rejected)
    return replace(before, rejected=(*before.rejected, answer), rejects=True)


def _leans(message: str) -> bool:
    """Whether the message points back. In "my laptop is slow, how do I fix it" it does not."""
    words, plain = size(message), EMPTY_PRONOUN.sub("", message)
    if pronoun := PRONOUN.search(plain):
        *earlier, own = CLAUSE_END.split(plain[: pronoun.start()])
        return words <= 4 and size(own) <= 2 and size(" ".join(earlier)) == 0
    return not size(UNDO.sub("", message)) or (words <= 2 and bool(CONTINUES.search(message)))


def _asked_back(message: str, answer: str) -> str:
    """After "Which card do you have?", "how do I find that out" is about the card."""
    return " ".join(CLAUSE_END.split(text.rstrip("?？ "))[-1] for text in (message, answer))


def _beside(message: str, topic: str) -> str:
    return f"{_parts(topic)[2]} {gist(message)}"


def _filled_in(message: str, topic: str) -> str:
    """After "install Docker", the message "how do I remove it" becomes "how do I remove Docker"."""
    frame, verb, subject = _parts(topic)
    if UNDO.search(message):
        return f"{OPPOSITES.get(verb, 'reset' if message.isascii() else '恢复默认')} {subject}"
    if PRONOUN.search(message):
        return PRONOUN.sub(lambda _: subject, message, count=1)
    rest = CONTINUES.sub("", message).strip("?？ ")
    # "And a zip?" takes the subject's place, while "and on a server?" adds to it.
    return f"{frame or subject} {rest}" if NAMES_A_THING.search(message) else f"{rest} {subject}"


def _parts(question: str) -> tuple[str, str, str]:
    """Its opening, such as "how do I install", the verb of that, and the thing that it is about."""
    plain = gist(question).rstrip("?？.。! ")
    if not (frame := FRAME.search(plain)) or not (subject := plain[frame.end() :].strip()):
        return "", "", plain
    return plain[: frame.end()], frame[frame.lastgroup].lower() if frame.lastgroup else "", subject
