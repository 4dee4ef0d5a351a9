"""One request on its way to a reply, and a batch of them. Each stage fills in its part."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from keywords.textrank import phrases
from keywords.tokens import tokenize
from nlg.arrays import padded
from nlg.model import Model
from nlg.models.encoder import Memory
from nlg.options import ReplyOptions
from nlg.reply import Candidate, Request
from nlg.vocabulary import EOS, OpenVocabulary

if TYPE_CHECKING:
    from nlg.knowledge import Hit, Knowledge, Recall

Ids = tuple[int, ...]
UNAIDED_CONFIDENCE = 0.25  # the most that a reply gets without a stored answer behind it
SURE, LATER_SHARE = 0.95, 0.1
NOTED_TURNS = 5  # a word of these is not new, though the encoder may read fewer


@dataclass(frozen=True)
class Answer:
    """The start of a recalled answer, as a decoder sees it."""

    hit: "Hit"
    tokens: list[str]
    ids: Ids
    close: bool  # probably right, so worth following closely
    quoted: bool = False  # likely to be the reply itself

    @property
    def vouched(self) -> bool:
        """Whether its links may be copied: the owner wrote them, so they are not invented."""
        return self.close and self.hit.written


@dataclass(frozen=True)
class Plan:
    keywords: tuple[Ids, ...] = ()
    answer: Answer | None = None


@dataclass(eq=False)
class Draft:
    """A candidate, with what ranking needs to know about it."""

    candidate: Candidate
    ids: Ids
    likelihood: float = 0.0  # normalised by length
    plan: Plan = field(default_factory=Plan)
    hit: "Hit | None" = None  # the stored answer that it is, or was written from
    borrowed: float = 0.0  # how much of that answer it holds, 0 to 1
    altered: bool = False  # whether it holds code that the answer does not

    @property
    def stored(self) -> bool:
        return self.candidate.origin == "knowledge"


class Exchange:
    def __init__(self, request: Request, model: Model) -> None:
        shape = model.network.shape
        self.request, self.options = request, request.options
        self.words = OpenVocabulary(model.vocabulary)
        self._encoded: dict[str, Ids] = {}  # several stages read each recalled answer
        self.turns = [self.encode(turn) for turn in request.context[-max(NOTED_TURNS, shape.context_turns) :]]
        self.message = self.turns[-1]
        recent = [token for turn in self.turns[-shape.context_turns :] for token in (*turn, EOS)]
        self.source = recent[-shape.context_tokens :]  # what the encoder reads
        self.learned_length = shape.reply_tokens
        self.mentioned = {token for turn in self.turns for token in turn}
        self.chosen = tuple(map(self.encode, self.options.keywords))
        self.seed = secrets.randbits(63) if self.options.seed is None else self.options.seed
        self.recall: Recall | None = None
        self.chances = np.zeros(0)  # for each of the vocabulary's nouns, that a good reply holds it
        self.lifts = np.zeros(0)  # and the logarithm of how much likelier it is here than in any reply
        self.predicted: list[tuple[Ids, float]] = []
        self.plans: list[Plan] = []
        self.drafts: list[Draft] = []
        self.notices: list[str] = []
        self.objections: list[str] = []  # why the guard dropped drafts

    @property
    def hits(self) -> list["Hit"]:
        return list(self.recall.hits) if self.recall else []

    def trust(self, hit: "Hit") -> float:
        """What a hit is worth against a generated reply. In a later turn, only the generator reads it all."""
        later = len(self.request.context) > 1 and hit.confidence < SURE
        return hit.confidence * (LATER_SHARE if later else 1)

    @cached_property
    def phrases(self) -> list[tuple[Ids, float]]:
        """The message's TextRank phrases, with their scores."""
        ids = {self.words.word(index): index for index in self.message}
        found = phrases([self.words.word(index) for index in self.message], self.words.known.class_of)
        return [(tuple(ids[word] for word in phrase), score) for phrase, score in found]

    def encode(self, text: str) -> Ids:
        if text not in self._encoded:
            self._encoded[text] = tuple(self.words.encode(tokenize(text)))
        return self._encoded[text]

    def nouns(self, ids: Ids) -> list[int]:
        return [index for index in dict.fromkeys(ids) if self.words.is_noun(index)]

    def new_nouns(self, ids: Ids) -> list[int]:
        return [noun for noun in self.nouns(ids) if noun not in self.mentioned]

    def telling_nouns(self, ids: Ids, count: int) -> list[int]:
        """Those of a text's nouns that have most to do with this conversation, in the text's order."""
        nouns = self.nouns(ids)
        best = sorted(nouns, key=self.lift, reverse=True)[:count]
        return [noun for noun in nouns if noun in best]

    def chance(self, noun: int) -> float:
        return self._of_noun(self.chances, noun)

    def lift(self, noun: int) -> float:
        return self._of_noun(self.lifts, noun)

    def _of_noun(self, values: np.ndarray, noun: int) -> float:
        columns = self.words.known.noun_column
        return float(values[columns[noun]]) if noun < len(columns) and columns[noun] >= 0 else 0.0


@dataclass
class Group:
    """Exchanges that are answered together. Their options differ at most in `keywords` and `seed`."""

    model: Model
    options: ReplyOptions
    exchanges: list[Exchange]
    knowledge: "Knowledge | None" = None
    quote: str = "allow"  # the option, with its default settled

    @cached_property
    def memory(self) -> Memory:
        """Encoded once, for every plan and decoder."""
        network = self.model.network
        return network.encode(padded([each.source for each in self.exchanges], network.device))

    @property
    def decoder_name(self) -> str:
        return self.options.decoder or self.model.decoders[0]
