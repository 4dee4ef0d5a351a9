"""Messages that pick one of the questions or answers that the bot has just offered."""

import re

LAST = -1
PLACES = {
    "first|1st|1|one|former|top|一|前者": 0,
    "second|2nd|2|two|other|二": 1,
    "third|3rd|3|three|三": 2,
    "last|latter|bottom|最后一|后者": LAST,
}
LONGEST_CHOICE = 50
_CHOICE = re.compile(
    rf"""(?:(?:yes|yeah|yep|no|ok(?:ay)?|oh|i\ meant?|i\ want|it'?s
            |是的?|对|不是|不[，,]|我[问要]的?是?)[\s,.!，。]*){{0,3}}?
    (?:the\ )?(?:(?:number|option|question|answer)\ |\#|第)?
    (?:{"|".join(f"({words})" for words in PLACES)})
    (?:\ (?:one|option|question|answer|suggestion)|[个条的](?:问题|答案)?)?(?:\ you\ (?:gave|said))?
    (?:,?\ (?:please|thanks))?[\s.!。！]*""",
    re.IGNORECASE | re.VERBOSE,
)
AGREES = re.compile(r"(?:yes|yeah|yep|是的?|对)(?:,? please)?[\s.!。！]*", re.IGNORECASE)


def chosen_place(message: str) -> int | None:
    """1 for "the second one", and None for a message that says anything more."""
    match = _CHOICE.fullmatch(message.strip()) if len(message) <= LONGEST_CHOICE else None
    return [*PLACES.values()][match.lastindex - 1] if match and match.lastindex else None
