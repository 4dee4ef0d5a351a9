"""Measuring labelled questions with the product's own evidence, and fitting weights to them."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from benchmarks.knowledge.trials import Trial
from nlg.knowledge.candidates import Candidate, Query, candidates
from nlg.knowledge.confidence import COEFFICIENTS, Weights, coefficients
from nlg.knowledge.embedding import embed
from nlg.knowledge.encoder import Encoder
from nlg.knowledge.evidence import Evidence, evidence
from nlg.knowledge.shelf import Shelf, write_shelf
from nlg.knowledge.words import gist
from nlg.progress import silent

PENALTY = 0.05

Example = tuple[dict[str, float], bool, float]  # evidence, label and weight


@dataclass(frozen=True)
class Measured:
    trial: str
    shelf: Shelf
    query: Query
    found: list[Candidate]
    evidence: Evidence
    right: np.ndarray  # for each candidate
    answerable: bool


def vectors_of(texts: Sequence[str], encoder: Encoder) -> np.ndarray:
    with TemporaryDirectory() as scratch:
        embed([*map(gist, texts)], encoder, path := Path(scratch) / "vectors.npy", silent, "")
        return np.asarray(np.load(path), np.float32)


def queries(texts: Sequence[str], encoder: Encoder) -> list[Query]:
    return list(map(Query.of, texts, torch.from_numpy(vectors_of(texts, encoder))))


def shelf_of(trial: Trial, encoder: Encoder, scratch: Path) -> Shelf:
    write_shelf(scratch / "answers", trial.entries, encoder, silent)
    return Shelf(scratch / "answers", encoder)


def measure(trial: Trial, shelf: Shelf) -> list[Measured]:
    measured, every = [], queries([each.text for each in trial.asked], shelf.encoder)
    for asked, query, found in zip(trial.asked, every, candidates(shelf, every), strict=True):
        right = np.array([bool(asked.is_right(each.entry)) for each in found])
        measured.append(
            Measured(trial.name, shelf, query, found, evidence(shelf, query, found), right, asked.answerable)
        )
    return measured


def balanced(cases: Sequence[Measured], shares: dict[str, float]) -> np.ndarray:
    """A weight for each case, so that each trial has its share however many questions it holds."""
    sizes = Counter(case.trial for case in cases)
    weights = np.array([shares.get(case.trial, 1) / sizes[case.trial] for case in cases])
    return weights / weights.mean()


def fit_match(cases: Sequence[Measured], weights: np.ndarray, names: Sequence[str]) -> dict[str, float]:
    """A softmax over each question's candidates, which should put its mass on the right ones."""
    kept = [at for at, case in enumerate(cases) if case.right.any()]
    x = np.concatenate([np.column_stack([cases[at].evidence[name] for name in names]) for at in kept])
    right = np.concatenate([cases[at].right for at in kept])
    owner = np.repeat(np.arange(len(kept)), [len(cases[at].right) for at in kept])

    def loss(theta: np.ndarray) -> tuple[float, np.ndarray]:
        mass = np.exp((x @ theta).clip(-300, 300))
        total, good = np.bincount(owner, mass), np.bincount(owner, mass * right)
        slope = weights[kept][owner] * mass * (1 / total[owner] - right / good[owner])
        return weights[kept] @ np.log(total / good) + PENALTY * theta @ theta, slope @ x + 2 * PENALTY * theta

    theta = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, theta.round(3).tolist(), strict=True))


def fit_chance(examples: Sequence[Example], names: Sequence[str], c: float) -> dict[str, float]:
    """Logistic regression. Inputs are standardised for the penalty, and the weights are for raw inputs."""
    rows, labels, weights = zip(*examples, strict=True)
    x = np.array([[row[name] for name in names] for row in rows])
    mean, spread = x.mean(0), x.std(0).clip(0.05)
    model = LogisticRegression(C=c, max_iter=1000).fit((x - mean) / spread, labels, weights)
    slopes = model.coef_[0] / spread
    bias = float(model.intercept_[0] - slopes @ mean)
    return {"bias": round(bias, 3)} | dict(zip(names, slopes.round(3).tolist(), strict=True))


def row(measured: Evidence, at: int) -> dict[str, float]:
    return {name: float(values[at]) for name, values in measured.items()}


def store(kind: str, weights: Mapping[str, Weights]) -> None:
    """In the package, and for the rest of this run."""
    coefficients()[kind] = dict(weights)
    COEFFICIENTS.write_text(json.dumps(coefficients(), indent=1) + "\n")
