"""Reply options: the same names on the command line, in `config.yml`, in JSON and in Python."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from keywords.errors import OptionError
from nlg.fields import check_fields, refuse_unknown, setting

DECODERS = ("dcdecoder", "seq2bf", "mrrnn", "seq2seq")
PREDICTORS = ("blend", "pmi", "learned", "textrank", "coarse")
STRATEGIES = ("beam", "greedy", "diverse", "sample", "exhaustive")
RANKINGS = ("blend", "likelihood", "inverse", "mmi", "kedbs")
WIDEST_BEAM = 64
MAX_CHOSEN_KEYWORDS = 8
MAX_KEYWORD_CHARACTERS = 80

# The published method: one PMI plan, the full softmax, and no recall, reranking or threshold.
PAPER = {
    "knowledge": ("none",),
    "predictor": "pmi",
    "plans": 1,
    "rank": "likelihood",
    "shortlist": False,
    "min_confidence": 0.0,
}
# Defaults that follow from other options.
IMPLIED: list[tuple[dict[str, Any], dict[str, Any]]] = [
    ({"preset": "paper"}, PAPER),
    ({"preset": "paper", "decoder": "mrrnn"}, {"predictor": "coarse"}),
    ({"rank": "kedbs"}, {"strategy": "diverse"}),
    # The best of many samples is nearly always the same reply.
    ({"strategy": "sample"}, {"plans": 2, "beam_size": 1}),
    # With length normalisation any prefix might yet win, so almost nothing could be pruned.
    ({"strategy": "exhaustive"}, {"length_penalty": 0.0, "plans": 1}),
]


@dataclass(frozen=True)
class ReplyOptions:
    model: str | None = setting(
        None, "A model folder, 'ubuntu' or 'chinese'. Unset: the bundled model for the message's language."
    )
    knowledge: tuple[str, ...] | None = setting(
        None, "Knowledge folders or files, 'bundled' or 'none'. Unset: 'bundled' with a bundled model."
    )
    quote: str | None = setting(
        None,
        "May a stored answer be the reply? Unset: 'only' when a bundled model meets your own answer "
        "files, otherwise 'allow'.",
        choices=("allow", "never", "only"),
    )
    decoder: str | None = setting(
        None,
        "Who writes the reply. Unset: dcdecoder. Naming one asks for a generated reply.",
        choices=DECODERS,
    )
    predictor: str = setting("blend", "Who predicts the keywords.", choices=PREDICTORS)
    keywords: tuple[str, ...] = setting((), "Words that must appear in the reply, in this order.")
    strategy: str = setting("beam", "How the reply's words are searched for.", choices=STRATEGIES)
    rank: str = setting("blend", "How the candidates are ranked.", choices=RANKINGS)
    preset: str | None = setting(None, "'paper' starts from the published method.", choices=("paper",))
    plans: int = setting(4, "Keyword lists to write candidates for.", within=(1, 16))
    beam_size: int = setting(5, "Hypotheses, or samples, for each plan.", within=(1, WIDEST_BEAM))
    diversity: float = setting(0.1, "Diverse beam: the penalty for each rank among siblings.", within=(0, 10))
    length_penalty: float = setting(1.0, "Scores are divided by length to this power.", within=(0, 3))
    no_repeat_ngram: int = setting(3, "No run of this many words repeats. 0 allows any.", within=(0, 8))
    min_length: int = setting(4, "Fewest tokens in a generated reply.", within=(1, 100))
    max_length: int = setting(64, "Most tokens in a generated reply.", within=(1, 100))
    max_keywords: int = setting(2, "Most predicted keywords in one plan.", within=(1, 8))
    keyword_patience: int = setting(
        12, "K: steps after which DcDecoder gives up a predicted keyword.", within=(1, 100)
    )
    temperature: float = setting(0.95, "Sampling: lower is safer, higher more varied.", within=(0.01, 5))
    top_k: int = setting(0, "Sampling: keep the k likeliest words. 0 keeps all.", within=(0, 100_000))
    top_p: float = setting(0.95, "Sampling: keep the likeliest words up to this mass.", within=(0.01, 1))
    seed: int | None = setting(None, "Sampling: one seed always gives one reply.", within=(0, 2**63 - 1))
    clause_pruning: bool = setting(False, "Beam search: apply the inverse model at the end of each clause.")
    shortlist: bool = setting(True, "Score a shortlist of words, which is faster than the whole vocabulary.")
    min_confidence: float | None = setting(
        None,
        "Below this the bot is 'not sure'. 0 always answers. Unset: 0.5, or 0 without knowledge.",
        within=(0, 1),
    )
    second_answer: bool = setting(
        True,
        "With quote 'allow': follow a doubtful stored answer with the next that reaches min_confidence. "
        "Without knowledge: pair a generated statement with a question.",
    )
    explain: bool = setting(False, "Add the keyword gate over the reply's words.")
    device: str = setting("auto", "auto, cpu, cuda or cuda:N.")

    def __post_init__(self) -> None:
        check_fields(self)
        check_device(self.device)
        if self.min_length > self.max_length:
            raise OptionError(f"min_length ({self.min_length}) is above max_length ({self.max_length}).")
        if len(self.keywords) > MAX_CHOSEN_KEYWORDS:
            raise OptionError(f"Choose at most {MAX_CHOSEN_KEYWORDS} keywords, not {len(self.keywords)}.")
        if any(len(keyword) > MAX_KEYWORD_CHARACTERS for keyword in self.keywords):
            raise OptionError(f"A keyword can have at most {MAX_KEYWORD_CHARACTERS} characters.")
        # A keyword is copied into the reply, where a NUL or a lone surrogate could not be stored or sent.
        if not all("".join(keyword.split()).isprintable() for keyword in self.keywords):
            raise OptionError("A keyword holds an invisible or control character. Type it again.")

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """Options from names and values. What is given outranks what it implies, and None means unset."""
        refuse_unknown(given, OPTION_NAMES)
        given = {name: value for name, value in given.items() if value is not None}
        implied: dict[str, Any] = {}
        for condition, values in IMPLIED:
            if all(given.get(name) == value for name, value in condition.items()):
                implied |= values
        return cls(**implied | given)

    @property
    def wants_generation(self) -> bool:
        """Whether the request steers the generator, so that a stored answer must not hide its work."""
        return bool(self.keywords or self.decoder or self.strategy == "sample")


OPTION_NAMES = tuple(field.name for field in fields(ReplyOptions))


def check_device(name: str) -> None:
    if not re.fullmatch(r"auto|cpu|cuda(:\d{1,3})?", name):
        raise OptionError("device must be auto, cpu, cuda or cuda:N.")
