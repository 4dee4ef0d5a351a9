"""The words of a text that say what it is about."""

import re
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

from keywords.chinese import HAN, HAS_HAN

STOP_WORDS = frozenset(
    """a about after again all also am an and any anybody anyone anything are aren as at be because been
    before being both but by can cannot cant could couldn d did didn didnt do does doesn doesnt doing don
    dont each else even ever for from get gets getting go going got guys had has have haven having he hello
    help her here hey hi him his how hows i id if im in into is isn isnt it its ive just know let like ll m
    may maybe me might mine more much must my need needs no not now of oh ok okay on one or other our
    please pls plz possible question re really s same say says see seem seems she should so some somebody
    someone something still such sure t tell than thank thanks that thats the their them then there these
    they thing things think this those though to too tried try trying u us use used using ve very want
    wanna wanted wants was wasn way we well were what whats when where which while who why will with won wont
    would yeah yes yet you your yours""".split()  # noqa: SIM905
)
CHINESE_FILLERS = re.compile(
    "请问|怎么样|怎么办|怎么|怎样|如何|为什么|什么|哪里|哪个|可以|能不能|有没有|是不是|一下|一个|这个|那个|"
    "我们|你们|需要|应该|[的了吗呢吧啊呀我你它这那是在把要想有能该]"
)
WORD = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+(?:[-_.+:][^\W_{HAN}]+)*")
JOINERS = re.compile(r"[-_.+:]")
ENDING = re.compile(r"(?<=[a-z]{3})(?:ations?|ings?|ied|ies|ed|es|(?<![su])s|e|y)$")
PLEASANTRY = re.compile(
    r"^(?:(?:hi+|hello+|hey+|hiya|howdy|yo|ok(?:ay)?|so|well|um+|hm+|greetings|"
    r"good (?:morning|afternoon|evening|day))\b"
    r"(?:[\s,]+(?:all|there|guys|folks|people|every(?:one|body))\b)?|"
    r"(?:guys|folks)\b|"
    r"(?:i (?:have|got) )?(?:an? )?(?:quick |noob |newbie |stupid |simple )?question\s*[:,.-]|"
    r"(?:can|could) (?:any|some)(?:one|body) (?:please )?help(?: me)?(?: out)?(?: please)?\s*[?:,.]|"
    r"(?:does )?any(?:one|body)(?: here)? knows?\b|"
    r"(?:can|could) (?:any|some)(?:one|body) (?:please )?tell me\b|"
    r"你好|您好|大家好|请问|请教一下|[\s,.!:;，。！：])+",
    re.IGNORECASE,
)


def gist(text: str) -> str:
    """The text as the encoder should see it. Two questions are not alike because both open with "hi all"."""
    plain = " ".join(text.replace("`", "").split())
    return PLEASANTRY.sub("", plain) or plain


def bare(text: str) -> str:
    """For telling whether two texts are the same, but for case, spacing and closing punctuation."""
    return "".join(text.casefold().replace("`", "").split()).rstrip("?!.？！。")


@lru_cache(maxsize=4096)
def terms(text: str) -> tuple[str, ...]:
    """Stems without stop words, and pairs of Chinese characters. `apt-get` counts whole and in parts."""
    words = WORD.findall(CHINESE_FILLERS.sub(" ", text.lower()))
    return tuple(term for word in words for term in _terms_of(word))


@lru_cache(maxsize=4096)
def term_pairs(text: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(terms(text)))


def term_key(term: str) -> int:
    return crc32(term.encode(errors="replace"))


@lru_cache(maxsize=50_000)
def _terms_of(word: str) -> tuple[str, ...]:
    if HAS_HAN.match(word):
        return tuple(word[start : start + 2] for start in range(max(1, len(word) - 1)))
    parts = JOINERS.split(word)
    stems = tuple(_stem(part) for part in parts if part not in STOP_WORDS)
    return ("".join(parts), *stems) if len(parts) > 1 else stems


def _stem(word: str) -> str:
    return re.sub(r"([a-z])\1$", r"\1", ENDING.sub("", word)) if word.isalpha() else word
