"""Markdown documents as answers: each heading asks, and the text below it answers."""

import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from keywords.tokens import is_question
from nlg.corpus.dialogue import Dialogue
from nlg.corpus.source import Source
from nlg.corpus.turns import written_answer

ANSWER_CHARACTERS = 1500  # a longer section is cut between its blocks
FRONT_MATTER = re.compile(r"\A---\n(.*?\n)---\n", re.DOTALL)
TITLE = re.compile(r"^title: *[\"']?(.*?)[\"']?$", re.MULTILINE)
DECORATION = re.compile(r"\*\*|\{#[\w-]+\}$|^(?:Q[:.]|\d+[.)]) ")


class Block(NamedTuple):
    text: str
    line: int
    level: int  # of a heading; 0 for anything else


def recognises(source: Source) -> bool:
    headings = sum(bool(re.match(r"#{1,6} \S", line)) for line in source.head)
    unnamed = source.suffix in ("", ".txt") and source.head[0].startswith("#") and headings > 1
    return unnamed or source.suffix in (".md", ".markdown", ".mdx")


def read(source: Source) -> Iterator[Dialogue]:
    text, title = "".join(source.lines()), re.sub(r"[-_]", " ", PurePath(source.name).name.partition(".")[0])
    if front := FRONT_MATTER.match(text):
        title = named[1] if (named := TITLE.search(front[1])) else title
        text = "\n" * front[0].count("\n") + text[front.end() :]
    anchors: Counter[str] = Counter()
    for headings, blocks in _sections(source, text, title):
        for part in _parts(blocks):
            anchor = "-".join(re.findall(r"\w+", headings[-1].lower()))
            anchors[anchor] += 1
            origin = source.origin(anchor if anchors[anchor] == 1 else f"{anchor}-{anchors[anchor]}")
            yield written_answer(_question(headings), part, origin)


def _question(headings: list[str]) -> str:
    """A heading such as "Linux" means little without the one above it."""
    return headings[-1] if is_question(headings[-1]) else ": ".join(headings[-2:])


def _sections(source: Source, text: str, title: str) -> Iterator[tuple[list[str], list[str]]]:
    """The headings above each run of text, outermost first, and its blocks."""
    above: list[Block] = []
    blocks = list(_blocks(text))
    for block, following in itertools.pairwise([*blocks, Block("", 0, 1)]):
        if block.level and 0 < following.level <= block.level:
            source.skip("headings with no text below them", block.line)
    for is_heading, run in itertools.groupby(blocks, lambda block: block.level > 0):
        if not is_heading:
            yield [each.text for each in above] or [title], [block.text for block in run]
            continue
        for heading in run:
            above = [*(each for each in above if each.level < heading.level), heading]


def _blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    tokens = _parser().parse(text)
    for index, token in enumerate(tokens):
        if token.level or not token.map or token.type == "hr" or token.content.startswith("<!--"):
            continue
        start, end = token.map
        if token.type == "heading_open":
            yield Block(DECORATION.sub("", tokens[index + 1].content).strip(), start + 1, int(token.tag[1]))
        else:
            yield Block("\n".join(lines[start:end]).rstrip(), start + 1, 0)


def _parts(blocks: list[str]) -> Iterator[str]:
    part = blocks[0]
    for block in blocks[1:]:
        # A code block stays with the sentence that leads to it.
        if len(part) + len(block) > ANSWER_CHARACTERS and not block.startswith(("```", "~~~", "    ")):
            yield part
            part = block
        else:
            part += "\n\n" + block
    yield part


@functools.cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt().disable("inline")  # only the outline is needed
