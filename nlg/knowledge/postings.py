"""Exact words: an inverted index with BM25 weights, so that an error code or a package finds its entry."""

import math
from array import array
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np

from nlg.arrays import top
from nlg.knowledge.entries import Entry
from nlg.knowledge.nearest import mapped
from nlg.knowledge.words import term_key, terms

K1, B = 1.2, 0.6
ANSWER_WEIGHT = 0.5
COMMON_ENTRIES = 20_000  # a word in more entries than this singles none out, and is left to the vectors
PARTS = ("keys", "starts", "entries", "weights")


class Postings:
    def __init__(self, folder: Path, size: int) -> None:
        self._keys, self._starts, self._entries, self._weights = (
            mapped(folder / f"words-{part}.npy") for part in PARTS
        )
        self._size = size

    def counts(self, words: Collection[str]) -> dict[str, int]:
        """How many entries hold each word."""
        return {word: end - start for word, (start, end) in zip(words, self._spans(words), strict=True)}

    def rarity(self, count: int) -> float:
        """Inverse document frequency, from 0 up to 1 for a word that no entry holds."""
        return 1 - math.log(count + 1, self._size + 2)

    def best(self, words: Collection[str], count: int) -> list[int]:
        spans = [(start, end) for start, end in self._spans(words) if 0 < end - start <= COMMON_ENTRIES]
        if not spans:
            return []
        held = np.concatenate([self._entries[start:end] for start, end in spans])
        weights = [self._weights[start:end] * np.float32(self.rarity(end - start)) for start, end in spans]
        entries, slots = np.unique(held, return_inverse=True)
        scores = np.bincount(slots, np.concatenate(weights))
        return list(entries[top(scores, count)].tolist())

    def _spans(self, words: Collection[str]) -> list[tuple[int, int]]:
        keys = np.array([term_key(word) for word in words], np.uint32)
        starts, ends = (self._starts[self._keys.searchsorted(keys, side)] for side in ("left", "right"))
        return list(zip(starts.tolist(), ends.tolist(), strict=True))


def write_postings(folder: Path, entries: Iterable[Entry]) -> None:
    keys, frequencies, sizes = array("I"), array("f"), array("q")
    for entry in entries:
        asked = Counter(term for question in entry.questions for term in terms(question))
        answered = Counter(terms(entry.answer))
        words = asked.keys() | answered.keys()
        keys.extend(map(term_key, words))
        frequencies.extend(asked[word] + ANSWER_WEIGHT * answered[word] for word in words)
        sizes.append(len(words))
    owners = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    length = (np.array(sizes) / max(1.0, np.mean(sizes))).astype(np.float32)
    frequency = np.asarray(frequencies)
    weights = frequency * (K1 + 1) / (frequency + K1 * (1 - B + B * length[owners]))
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(np.asarray(keys)[order], return_index=True)
    parts = (distinct, np.append(starts, len(order)), owners[order], weights[order].astype(np.float16))
    for name, part in zip(PARTS, parts, strict=True):
        np.save(folder / f"words-{name}.npy", part)
