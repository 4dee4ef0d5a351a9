"""From evidence to the chance that an entry answers the question.

The weights in coefficients.json are fitted by the scripts in benchmarks/knowledge. They apply to any
knowledge without labels, because the evidence is scaled by each shelf's own calibration.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from nlg.knowledge.candidates import Candidate, Query
from nlg.knowledge.encoder import DEFAULT_ENCODERS, FAQ_ENCODER, WORDS
from nlg.knowledge.evidence import Evidence, evidence, scaled
from nlg.knowledge.shelf import Shelf
from nlg.knowledge.words import bare, gist

COEFFICIENTS = Path(__file__).with_name("coefficients.json")
SAME_ANSWER = 0.85
WIDEST_LEAD = 6.0
VERBATIM = 0.99

Weights = Mapping[str, float]


@cache
def coefficients() -> dict[str, dict[str, Weights]]:
    return dict(json.loads(COEFFICIENTS.read_bytes()))


def kind_of(shelf: Shelf) -> str:
    """Which weights suit it. An encoder without its own gets those of the English one as it was published."""
    encoder = shelf.encoder
    if encoder.name == DEFAULT_ENCODERS["en"] and encoder.tuning:
        return "bundled" if shelf.usage else "tuned"
    if encoder.name == FAQ_ENCODER and encoder.tuning:
        return "faq"
    return {WORDS: WORDS, DEFAULT_ENCODERS["zh"]: "zh"}.get(encoder.name, "plain")


def confidences(shelf: Shelf, query: Query, found: Sequence[Candidate]) -> np.ndarray:
    measured = evidence(shelf, query, found)
    weights = coefficients()[kind_of(shelf)]
    chance = chance_right(shelf, found, measured, weights)
    asked = bare(gist(query.text))
    verbatim = [bare(gist(each.question)) == asked for each in found]
    chance = np.where(verbatim, VERBATIM, chance.clip(max=VERBATIM - 0.01))
    if shelf.kind == "logs":
        # A logged reply helps if it answered this same question, or if it is good advice for a similar one.
        logs = coefficients()["logs"]
        # Among thousands of logged questions, one that only looks the same is likelier than in an FAQ.
        same_question = chance**3 * sigmoid(weighed(logs["answered"], measured))
        chance = np.maximum(same_question, sigmoid(weighed(logs["useful"], measured)))
    return chance


def chance_right(
    shelf: Shelf, found: Sequence[Candidate], measured: Evidence, weights: Mapping[str, Weights]
) -> np.ndarray:
    """The chance that each candidate's question is the one that was asked."""
    measured = with_rivals(shelf, found, measured, weights["match"])
    # A runner-up is no likelier than its odds against the best, however near it is in itself.
    return np.minimum(sigmoid(weighed(weights["right"], measured)), np.exp(measured["behind"]))


def with_rivals(shelf: Shelf, found: Sequence[Candidate], measured: Evidence, weights: Weights) -> Evidence:
    """Add each candidate's lead over the others. One that gives the same answer is no rival."""
    match = weighed(weights, measured)
    answers = np.stack([each.answer for each in found])
    rivals = (scaled(shelf, answers @ answers.T) < SAME_ANSWER) & ~np.eye(len(found), dtype=bool)
    gaps = np.exp(match[None, :] - match[:, None])
    lead = -np.log((gaps * rivals).sum(1) + np.exp(-WIDEST_LEAD))
    return measured | {"match": match, "lead": lead, "behind": match - match.max()}


def weighed(weights: Weights, measured: Evidence) -> np.ndarray:
    return np.sum([weight * measured[name] for name, weight in weights.items()], axis=0)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits.clip(-30, 30)))
