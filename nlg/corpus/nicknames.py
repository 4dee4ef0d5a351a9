"""Who a chat message is addressed to, and its text without anyone's nickname."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

BOT = re.compile(
    r"(?i:[kl]?ubot(?:t?u|wo)?|ubox|floodbotk?|uvirtbot|chanserv|meetingology|\^k\^|kk|(?:.*[-_\[])?bot\]?)"
    r"[\d_`]*|.*[a-z]Bot[\d_`]*"
)
FACTOID_BOT = re.compile(r"(?:\bthe )?(?<![\w/.])ubot(?:t?u|\d)\b(?!\.\w)")
NAME = r"[A-Za-z0-9_\[\]\\`^{}|-]+"
# Not part of a path, file name, address, assignment or contraction.
MENTION = re.compile(
    rf"(?<![^\s,(，、\u4e00-\u9fff])@?({NAME})(?:'s)?(?=$|[\s,;!?)，：。！？\u4e00-\u9fff]|[.:]+(?:\s|$))"
)
OPENING = re.compile(
    rf"[\s@<]*({NAME})(\s*[:：,，;>]+(?![/()DPp]\s|[/()DPp]$|//)|\.\.+|\.?\s+-+\s|\.?\s|\??$)\s*"
)
CANDIDATE = re.compile(NAME)
STRANDED = re.compile(r"\s*,?\s*\0[\0\s,]*?(?:([,.!?;)]+)|:)?(?=\s|$|[\u4e00-\u9fff])")
PRESENT_FOR = 150  # messages after their last one in which a person still counts as present
# A word after one of these names a thing, even when someone present goes by that name.
_BEFORE_A_THING = "a an the my your his her their our this sudo install remove run use using in into on of"
BEFORE_A_THING = frozenset(_BEFORE_A_THING.split())
_EVERYDAY = """
about admin again all also and any anybody anyone bash boot but can cat computer cool dapper debian desktop
does done edgy error file fine firefox for gnome good great grub guest guys hello help here hey hmm home how
just kde kernel kubuntu laptop like linux live lol mac man maybe mint mount name network new newbie nice no
none noob nope not nothing now nvidia ok okay one please problem python question right root same server so
somebody someone something sorry sound sudo sure system test thanks that the then there this time try
ubuntu unity user vim wait well what when where who why will windows wine with work xorg xubuntu yeah yep
yes you
"""
EVERYDAY = frozenset(_EVERYDAY.split())
ADDRESSED = re.compile(r"([^\s:/]{2,20}): +(?=\S)")
LABELS = frozenset(["beware", "careful", "caution", "danger", "dangerous", "important", "note", "warning"])
FEWEST_USES = 3
HOME_NAME = re.compile(r"(?<![\w.])/home/(?!lost\+found)[A-Za-z][\w-]*")


def without_addressees(replies: Sequence[str]) -> list[str]:
    """For replies whose speakers are not known: "ann: try this" names someone unless others use that word."""
    openings = [ADDRESSED.match(reply) for reply in replies]
    suspects = {opening[1].lower() for opening in openings if opening} - EVERYDAY - LABELS
    uses = Counter(
        word
        for reply, opening in zip(replies, openings, strict=True)
        for word in suspects.intersection(reply[opening.end() if opening else 0 :].lower().split())
    )
    names = {word for word in suspects if uses[word] < FEWEST_USES and word.isascii()}
    return [
        reply[opening.end() :] if opening and opening[1].lower() in names else reply
        for reply, opening in zip(replies, openings, strict=True)
    ]


def without_home_names(text: str) -> str:
    return HOME_NAME.sub("/home/user", text)


class Nicknames:
    """The people in one stretch of a log."""

    def __init__(self, messages: Sequence[tuple[str, str]], others: Iterable[str] = ()) -> None:
        """`messages` are (lower-cased speaker, text). `others` were seen only joining or leaving."""
        self._speakers = {speaker for speaker, _ in messages}
        stems = {speaker.strip("_`^|-0123456789"): speaker for speaker, _ in messages}
        self._people = {name: name for name in others} | stems | {name: name for name in self._speakers}
        self._people.pop("", None)
        self._words = self._also_words(messages)

    def split(self, text: str) -> tuple[str | None, str]:
        """The addressee, if any, and the text without nicknames."""
        addressee = None
        while (opening := OPENING.match(text)) and (person := self._opens_with(opening, addressee)):
            addressee, text = addressee or person, text[opening.end() :]
        if "ubot" in text:
            text = FACTOID_BOT.sub("the bot", text)
        if not self._named_in(text):
            return addressee, text
        mentioned: list[str] = []

        def remove(mention: re.Match[str]) -> str:
            name = mention[1].lower()
            if name not in self._speakers or name in self._words or _names_a_thing(mention):
                return mention[0]
            mentioned.append(name)
            return "\0"

        text = MENTION.sub(remove, text)
        # "thanks, ann" and "ok ann, try this" speak to Ann. "ask ann about it" does not.
        if not addressee and mentioned and re.search(r"\0(?:\W*$|[,:])|^\W*\w+\W+\0", text):
            addressee = mentioned[0]
        return addressee, " ".join(STRANDED.sub(r"\1", text).replace("\0", "").split()).lstrip(",: ")

    def _named_in(self, text: str) -> set[str]:
        return self._speakers.intersection(CANDIDATE.findall(text.lower())) - self._words

    def _opens_with(self, opening: re.Match[str], addressee: str | None) -> str | None:
        name, mark = opening[1].lower(), opening[2].strip()[:1]
        if name not in self._people:
            return None
        if name in self._words or name not in self._speakers:
            sure = mark in (":", "：") or (mark in (",", "，") and name not in EVERYDAY and len(name) > 2)
            return self._people[name] if sure and not addressee else None
        return name

    def _also_words(self, messages: Sequence[tuple[str, str]]) -> set[str]:
        """Nicknames that are ordinary words too: people use them while their owner is not there."""
        last_spoke: dict[str, int] = {}
        as_name: Counter[str] = Counter()
        as_word: Counter[str] = Counter()
        for index, (speaker, text) in enumerate(messages):
            text = text.lower()
            for name in self._speakers.intersection(CANDIDATE.findall(text)):
                present = name != speaker and index - last_spoke.get(name, -PRESENT_FOR) < PRESENT_FOR
                if not text.startswith((f"{name}:", f"{name},")):
                    (as_name if present else as_word)[name] += 1
            last_spoke[speaker] = index
        words = {name for name, count in as_word.items() if count >= 2 and 2 * count > as_name[name]}
        return words | {
            name for name in self._speakers if name in EVERYDAY or len(name) < 3 or name.isdigit()
        }


def _names_a_thing(mention: re.Match[str]) -> bool:
    before = mention.string[max(0, mention.start() - 12) : mention.start()].lower().split()
    return bool(before) and before[-1] in BEFORE_A_THING and mention[1].isalnum()
