"""Training pairs as spans of one array of ids, which whole batches are cut from at once."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from keywords.tokens import is_word
from nlg.models.architecture import Architecture
from nlg.training.prepared import FINGERPRINT, FIRST_TURN, HELPER, REPLY_TURN, WRITTEN, Prepared
from nlg.vocabulary import EOS, PAD, SENTENCE_ENDS, SPECIALS, OpenVocabulary, Vocabulary

# The columns of `Examples.spans`. The context runs from CONTEXT to REPLY, and ends with the message.
CONTEXT, MESSAGE, REPLY, END, DIALOGUE, SEEN, OWN = range(7)
CHUNK = 20_000
ANSWER_SHARE, MOST_REPEATS = 0.05, 3


@dataclass(frozen=True)
class Examples:
    tokens: np.ndarray  # ids past the vocabulary are unknown words, each with an id of its own
    spans: np.ndarray
    vocabulary: Vocabulary
    is_noun: np.ndarray  # by id
    is_concept: np.ndarray  # nouns and verbs
    is_word: np.ndarray  # not punctuation

    def __len__(self) -> int:
        return len(self.spans)

    def rows(self, rows: np.ndarray | slice) -> "Examples":
        return replace(self, spans=self.spans[rows])

    def lengths(self, start: int, end: int) -> np.ndarray:
        return self.spans[:, end] - self.spans[:, start]

    def cut(self, start: int, end: int) -> np.ndarray:
        """The tokens between two columns of `spans`, padded. [pairs, longest]"""
        lengths = self.lengths(start, end)[:, None]
        steps = np.arange(max(1, lengths.max()))
        places = np.minimum(self.spans[:, start, None] + steps, len(self.tokens) - 1)
        return np.where(steps < lengths, self.tokens[places], PAD).astype(np.int64)

    def holds(self, start: int, end: int) -> sparse.csr_array:
        """Which known words each pair has between two columns of `spans`. [pairs, vocabulary]"""
        tokens = self.cut(start, end)
        rows, places = np.nonzero((tokens > EOS) & (tokens < len(self.vocabulary)))
        shape = (len(self), len(self.vocabulary))
        found = sparse.csr_array((np.ones(len(rows), dtype=bool), (rows, tokens[rows, places])), shape=shape)
        return found.astype(np.int32)

    def chunks(self) -> list["Examples"]:
        return [self.rows(slice(start, start + CHUNK)) for start in range(0, len(self), CHUNK)]


def examples_of(corpus: Prepared, vocabulary: Vocabulary, shape: Architecture, speakers: str) -> Examples:
    words = OpenVocabulary(vocabulary)
    new_ids = np.array([*range(len(SPECIALS)), *words.encode(corpus.words[len(SPECIALS) :])], dtype=np.int32)
    every = [words.word(index) for index in range(max(len(vocabulary), new_ids.max() + 1))]
    classes = np.array([vocabulary.class_of(word) for word in every])
    wordlike = np.array([is_word(word) for word in every])
    classes[: len(SPECIALS)], wordlike[: len(SPECIALS)] = "other", False
    tokens = new_ids[corpus.tokens]
    sentence_ends = np.flatnonzero(np.array([word in SENTENCE_ENDS for word in every])[tokens]) + 1
    spans = _spans(corpus, shape, speakers, sentence_ends)
    return Examples(
        tokens, spans, vocabulary, classes == "noun", np.isin(classes, ("noun", "verb")), wordlike
    )


def _spans(corpus: Prepared, shape: Architecture, speakers: str, sentence_ends: np.ndarray) -> np.ndarray:
    pairs, starts = corpus.pairs, corpus.turn_starts
    if speakers == "helpers" and pairs[:, HELPER].any():
        pairs = pairs[pairs[:, HELPER] == 1]
    first, turn = pairs[:, FIRST_TURN], pairs[:, REPLY_TURN]
    reply, end = starts[turn], starts[turn + 1] - 1
    context = np.maximum(starts[np.maximum(first, turn - shape.context_turns)], reply - shape.context_tokens)
    # A reply that is too long is cut where a sentence ends, since half a sentence teaches half commands.
    cuts = np.concatenate([[0], sentence_ends])
    last_cut = cuts[np.searchsorted(cuts, reply + shape.reply_tokens, side="right") - 1]
    end = np.where(end - reply > shape.reply_tokens, last_cut, end)
    message = np.maximum(starts[turn - 1], context)
    spans = np.stack([context, message, reply, end, first, pairs[:, FINGERPRINT], pairs[:, WRITTEN]], 1)
    return spans[end > reply]


def hold_out(examples: Examples, most: int = 2000) -> tuple[Examples, Examples]:
    """Training and validation pairs. Runs of dialogues are held out, as neighbours can share a question."""
    dialogues = np.unique(examples.spans[:, DIALOGUE], return_inverse=True)[1]
    run = max(1, (dialogues.max() + 1) // 4000)
    runs = dialogues // run
    every = max(10, len(examples) // most)
    held = np.random.default_rng(0).permutation(runs.max() + 1)[runs] % every == 0
    if held.all():  # one long dialogue
        held = np.arange(len(examples)) % every == 0
    return examples.rows(~held), examples.rows(held)


def with_answers_repeated(examples: Examples) -> Examples:
    """Written answers are better than log lines. Where they are few among logs, show them more often."""
    written = examples.spans[:, OWN] == 1
    repeats = int(np.clip(ANSWER_SHARE / max(written.mean(), 1e-9), 1, MOST_REPEATS))
    return examples.rows(np.repeat(np.arange(len(examples)), np.where(written, repeats, 1)))


def first_marked(tokens: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """`marked`, but only where a token occurs for the first time in its row."""
    return marked & ~np.tril(tokens[:, :, None] == tokens[:, None, :], -1).any(2)


def packed(tokens: np.ndarray, keep: np.ndarray) -> np.ndarray:
    """Each row's kept tokens in order, then EOS, then padding."""
    lengths = keep.sum(1)
    result = np.full((len(tokens), lengths.max() + 1), PAD, dtype=np.int64)
    result[np.nonzero(keep)[0], keep.cumsum(1)[keep] - 1] = tokens[keep]
    result[np.arange(len(tokens)), lengths] = EOS
    return result
