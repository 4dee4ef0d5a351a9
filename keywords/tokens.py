"""Text to tokens and back.

A token is what stands between two spaces, less the punctuation of the sentence around it. Commands,
flags, paths, versions and links therefore stay whole without a rule for each.
"""

import re
from collections.abc import Iterable, Iterator

from keywords import chinese
from keywords.chinese import HAN, HAS_HAN, WIDE

# The dot of `find .` and `cd ..` is a folder, not a full stop. It is the only token with a stand-in
# (U+2024, which looks the same), so that a model can learn the difference.
FOLDER_DOT = "\u2024"
_TAKES_FOLDER = re.compile(
    r"cd|ls|cp|mv|rm|ln|scp|rsync|du|df|grep|chmod|chown|chgrp|tar|git|svn|docker|cmake|pip3?|source"
    r"|nautilus|xdg-open|--?[A-Za-z][\w-]*|&&"
)
_DOTS = re.compile(r"(\.\.?)(?:[\"'`),;]++[.!?:]?)?")
_COMMAND_REACH = 5  # tokens from such a command, or its flag, to its folder

_QUOTES = "\"'`"
_OPENERS = ("(", "$(", "“", "‘", "«", "¿", "¡")
_CLOSERS = ")”’»"
_STOPS = ".,;:!?…"
_FACE = r"[:;=][-'^o]?(?:\)+|\(+|[DPpOoSs/\\|\]\[*$@])|[8B]-\)|\(-?[:;]"
# Ends in punctuation that is its own.
_WHOLE = re.compile(
    rf"{_FACE}|(?i:e\.g\.|i\.e\.|etc\.|vs\.|[ap]\.m\.)|:w?q!|\$[?!]|.*\\[;()]|.*/\.\.|\"\"|''|```|\(\)"
)
_LONGEST_WHOLE = 80
_RUN_ON = re.compile(r"(?<=[A-Za-z])(\.{3,}+|\?++)(?=[A-Za-z])|(?<=[a-z])([:;]-?\)+)$")
_PROSE = re.compile(r"[A-Za-z'.?]++(?:[,!]|[:;]-?\)+)?")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_PLAIN = re.compile(r"[^\W_]++(?:['’-][^\W_]++)*+")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_NOT_A_WORD = re.compile(rf"{_FACE}|[xX]D+|[oO0T][_.][oO0T]|<3|\[[{HAN}]+\]|<\w+>|__\w+__")

_EMOJI = "\u2600-\u27bf\u2b50\U0001f000-\U0001faff"
_EMOJI_TAIL = "\ufe0f\U0001f3fb-\U0001f3ff"
_ONE_EMOJI = f"[\U0001f1e6-\U0001f1ff]{{2}}|[{_EMOJI}](?:[{_EMOJI_TAIL}]|\u200d[{_EMOJI}])*+"
_UNSPACED = re.compile(f"[{HAN}{WIDE}]")
_NEEDS_CUTTING = re.compile(f"[{HAN}{WIDE}{_EMOJI}]")
_SPACE_IN_CHINESE = re.compile(rf"(?<=[{HAN}\[])\s++(?=[{HAN}\]])")
_PIECE = re.compile(
    rf"(?P<single>\[[{HAN}]{{1,5}}\]|{_ONE_EMOJI}|[０-９Ａ-Ｚａ-ｚ]++|[{WIDE}“”]|…++|—++"
    rf"|(?<=[{HAN}])(?!{_FACE})(?:[,;:]|[?!]++|[‘’]))"
    rf"|(?P<latin>[A-Za-z0-9]{{0,30}}+)(?P<han>[{HAN}]++)"
    rf"|(?:(?!\[[{HAN}])[^{HAN}{WIDE}{_EMOJI}“”…—])++|."
)


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def is_chinese(text: str) -> bool:
    """Whether the sentence is Chinese, though it may quote a long command or an English error."""
    characters = len(HAS_HAN.findall(text))
    if not characters:
        return False
    english = sum(word.isascii() and word.isalpha() for word in text.split())
    return characters * 2 >= english


def is_word(token: str) -> bool:
    """False for punctuation, shell operators, emoticons and placeholders."""
    return bool(_LETTER_OR_DIGIT.search(token)) and not _NOT_A_WORD.fullmatch(token)


def fold(token: str) -> str:
    """The vocabulary's key. Flags, paths, file names and variables keep their case: it has meaning."""
    if token.isalnum():
        return token.lower()
    return token.lower().replace("’", "'") if _PLAIN.fullmatch(token) else token


def tokenize(text: str) -> list[str]:
    """The tokens of English, Chinese or mixed text, in their own case."""
    tokens: list[str] = []
    quoted: set[str] = set()
    for chunk in _chunks(text):
        if chunk.isalnum():
            tokens.append(chunk)
        elif folder := _folder(chunk, tokens):
            tokens += [FOLDER_DOT * len(folder), *_split(chunk[len(folder) :], quoted)]
        else:
            tokens += _split(chunk, quoted)
    return tokens


def detokenize(tokens: Iterable[str]) -> str:
    """Tokens as a person writes them. They need not have come from `tokenize`."""
    parts: list[str] = []
    quoted: set[str] = set()
    previous, opened = "", True
    for token in filter(None, tokens):
        closes = token in quoted
        if closes and previous.endswith(token):
            parts.append(" ")  # cut -d ' '
        elif previous == "!" and token[0] == "-" and len(parts) > 1:
            parts[-1] = " ! "  # find . ! -name
        elif not (opened or closes) and _spaced(previous, token, in_code="`" in quoted):
            parts.append(" ")
        parts.append(token)
        if not token.isalnum():
            _toggle_quotes(token, quoted)
        previous, opened = token, token in _OPENERS or token in quoted
    return "".join(parts).replace(FOLDER_DOT, ".")


def _spaced(previous: str, token: str, in_code: bool) -> bool:
    if token in _CLOSERS or not token.strip(_STOPS):
        return False
    if previous.isascii() and token.isascii():
        return True
    if HAS_HAN.match(token) and previous.isascii():
        # Joined to a link, a flag or a command, a Chinese word would become part of it.
        return "://" in previous or (previous[-1].isalnum() and (in_code or previous[0] == "-"))
    return not (_UNSPACED.search(previous[-2:]) or _UNSPACED.search(token[:2]) or previous in ("……", "——"))


def _chunks(text: str) -> Iterable[str]:
    if text.isascii() or not _NEEDS_CUTTING.search(text):
        return text.split()
    if is_chinese(text) and all(len(chunk) == 1 for chunk in text.split()):
        text = "".join(text.split())  # 打 c a l l
    # Corpora come split by word, by character or not at all. Cutting afresh gives one vocabulary.
    return (piece for chunk in _SPACE_IN_CHINESE.sub("", text).split() for piece in _pieces(chunk))


def _pieces(chunk: str) -> Iterator[str]:
    for match in _PIECE.finditer(chunk):
        if match["han"]:
            yield from chinese.cut(match["han"], match["latin"])
        else:
            yield match[0]


def _folder(chunk: str, before: list[str]) -> str:
    """The dots that open the chunk, where they are a command's folder."""
    if not (dots := _DOTS.fullmatch(chunk)):
        return ""
    recent = before[-_COMMAND_REACH:]
    # "find" is also a verb, and its folder comes straight after it.
    is_argument = recent[-1:] == ["find"] or any(map(_TAKES_FOLDER.fullmatch, recent))
    return dots[1] if is_argument else ""


def _split(chunk: str, quoted: set[str]) -> list[str]:
    """Take the sentence's punctuation off both ends of a chunk. `quoted` holds the open quotes."""
    start = 0
    tokens = []
    while not _is_whole(chunk, start, len(chunk)) and (opener := _opener(chunk, start, quoted)):
        tokens.append(opener)
        _toggle_quotes(opener, quoted)
        start += len(opener)
    rest = chunk[start:]
    if _PROSE.fullmatch(rest) and _RUN_ON.search(rest):  # well...maybe
        return tokens + [token for part in _RUN_ON.split(rest) if part for token in _split_end(part, quoted)]
    return tokens + _split_end(rest, quoted)


def _is_whole(chunk: str, start: int, end: int) -> bool:
    return end - start <= _LONGEST_WHOLE and bool(_WHOLE.fullmatch(chunk, start, end))


def _opener(chunk: str, start: int, quoted: set[str]) -> str:
    mark = "$(" if chunk.startswith("$(", start) else chunk[start : start + 1]
    opens_quote = mark in _QUOTES and mark not in quoted and not chunk.startswith(mark * 2, start)
    return mark if opens_quote or mark in _OPENERS else ""


def _split_end(chunk: str, quoted: set[str]) -> list[str]:
    end = len(chunk)
    unmatched = chunk.count(")") - chunk.count("(")  # file(s) and main() keep their brackets
    closing = set(quoted)
    tail = []
    while end and not _is_whole(chunk, 0, end):
        start = end - 1
        mark = chunk[start]
        if mark in ".?!…":
            while start and chunk[start - 1] in ("?!" if mark in "?!" else mark):
                start -= 1
        elif mark == ")" and unmatched > 0:
            unmatched -= 1
        elif mark in closing and _count_quotes(chunk[:start], mark) % 2 == 0:
            closing.remove(mark)
        elif mark not in ",;:”’»":
            break
        tail.append(chunk[start:end])
        end = start
    _toggle_quotes(chunk, quoted)
    return ([chunk[:end]] if end else []) + tail[::-1]


def _count_quotes(text: str, quote: str) -> int:
    return text.count(quote) - (len(_APOSTROPHE.findall(text)) if quote == "'" else 0)


def _toggle_quotes(text: str, quoted: set[str]) -> None:
    for quote in _QUOTES:
        if quote in text and text != "```" and _count_quotes(text, quote) % 2:
            quoted ^= {quote}
