"""Fit the confidence of written answers: python -m benchmarks.knowledge.fit_answers en|zh [--write]

Prints how the weights do on the questions that they were fitted on. Without --write, the weights in
the package are measured and left as they are.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np

from benchmarks.knowledge.fitting import (
    Measured,
    balanced,
    fit_chance,
    fit_match,
    measure,
    row,
    shelf_of,
    store,
)
from benchmarks.knowledge.trials import trials
from nlg.knowledge.confidence import Weights, chance_right, coefficients, kind_of, with_rivals
from nlg.knowledge.encoder import DEFAULT_ENCODERS, FAQ_ENCODER, load_encoder
from nlg.knowledge.index import default_encoder

MATCH = ("question", "answer", "whole", "in_question", "in_entry", "asked_for", "same_code", "other_code")
RIGHT = (*MATCH, "lead", "behind", "ways", "crowding", "length", "foreign")
BUNDLED = ("usage", "asked_often", "quoted", "opposite")  # only its trials have the data for these
SHARES = {
    **{"everyday": 2, "off-topic": 2, "real questions": 3, "shop": 2, "large shops": 6},
    **{"error codes": 0.5, "off-topic, at a shop": 0.5, "errors": 1.5},
}
RANKS = (1.0, 0.3, 0.1)  # the runners-up are shown too, so their confidence is fitted as well


def fit(cases: Sequence[Measured]) -> dict[str, Weights]:
    weights = balanced(cases, SHARES)
    further = BUNDLED if cases[0].shelf.usage else ()
    match = fit_match(cases, weights, (*MATCH, *further))
    examples = []
    for case, weight in zip(cases, weights, strict=True):
        measured = with_rivals(case.shelf, case.found, case.evidence, match)
        for at, share in zip(np.argsort(-measured["behind"]), RANKS, strict=False):
            examples.append((row(measured, at), bool(case.right[at]), weight * share))
    return {"match": match, "right": fit_chance(examples, (*RIGHT, *further), c=1.0)}


def report(cases: Sequence[Measured], weights: dict[str, Weights], show: Sequence[str]) -> None:
    chances = [chance_right(case.shelf, case.found, case.evidence, weights) for case in cases]
    best = np.array([each.max() for each in chances])
    right = np.array([case.right[each.argmax()] for case, each in zip(cases, chances, strict=True)])
    sure, answerable = best >= 0.5, np.array([case.answerable for case in cases])
    print(f"{'':30}{'asked':>6}{'first':>7}{'right':>7}{'wrong':>7}{'lacked':>8}{'unsure':>7}")
    for name in dict.fromkeys(case.trial for case in cases):
        own = np.array([case.trial == name for case in cases])
        has, lacks = own & answerable, own & ~answerable
        shares = "".join(_share(each[has]) for each in (right, right & sure, ~right & sure))
        print(f"{name:30}{has.sum():6}{shares}{lacks.sum():8}{_share(~sure[lacks])}")
    for low in (0.0, 0.2, 0.4, 0.6, 0.8):
        band = (low <= best) & (best < low + 0.2)
        print(
            f"confidence {low:.1f} to {low + 0.2:.1f}: {band.sum():5} questions,{_share(right[band])} right"
        )
    for at in np.flatnonzero(sure != right).tolist():
        if (case := cases[at]).trial in show:
            print(f"{best[at]:.2f} {case.query.text} -> {case.found[chances[at].argmax()].question}")


def _share(marks: np.ndarray) -> str:
    return f"{marks.mean():7.0%}" if len(marks) else " " * 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=DEFAULT_ENCODERS)
    parser.add_argument("--write", action="store_true", help="fit, and store the weights in the package")
    parser.add_argument("--encoder", help="measure another encoder")
    parser.add_argument("--untuned", action="store_true", help="measure the encoder as it was published")
    parser.add_argument("--logs", type=Path, nargs="+", default=[], help="the English model's training data")
    parser.add_argument("--only", nargs="+", help="measure only these trials")
    parser.add_argument("--show", nargs="+", default=[], help="print the misjudged questions of these trials")
    arguments = parser.parse_args()
    name = arguments.encoder or DEFAULT_ENCODERS[arguments.language]
    encoder = load_encoder(name, tuning={} if arguments.untuned else None)
    chosen = [
        each
        for each in trials(arguments.language, arguments.logs)
        if not arguments.only or each.name in arguments.only
        if name != FAQ_ENCODER or (each.asked and default_encoder(each.entries) == name)
    ]
    with TemporaryDirectory() as scratch:
        cases = [
            case
            for each in chosen
            for case in measure(each, shelf_of(each, encoder, Path(mkdtemp(dir=scratch))))
        ]
        for kind in dict.fromkeys(kind_of(case.shelf) for case in cases):
            own = [case for case in cases if kind_of(case.shelf) == kind]
            if arguments.write:
                store(kind, fit(own))
            report(own, coefficients()[kind], arguments.show)


if __name__ == "__main__":
    main()
