"""The ablation table: python -m benchmarks.ablation CASES.jsonl --train DATA...

Search, keyword and ranking rows share one model. Each training row is a short run of its own, all with
the same budget. Finished rows are kept under --runs, so the script can be stopped and started again.
"""

import argparse
import json
import re
from pathlib import Path
from typing import Any

from bot import Chatbot
from nlg.corpus.cases import Case, read_cases
from nlg.evaluation import evaluate
from nlg.training.run import Job, train

METRICS = ["noun_f1", "new_noun_f1", "generic", "repetitive", "distinct_2", "length"]
Rows = dict[str, dict[str, Any]]

REPLY_ROWS: Rows = {
    "Defaults, without knowledge or a second line": {},
    "`seq2bf`": {"decoder": "seq2bf"},
    "`mrrnn`": {"decoder": "mrrnn"},
    "`mrrnn`, predictor `coarse`": {"decoder": "mrrnn", "predictor": "coarse"},
    "`seq2seq`, rank `likelihood`": {"decoder": "seq2seq", "rank": "likelihood"},
    "Predictor `pmi`": {"predictor": "pmi"},
    "Predictor `learned`": {"predictor": "learned"},
    "Predictor `textrank`": {"predictor": "textrank"},
    "One plan": {"plans": 1},
    "One keyword": {"max_keywords": 1},
    "Three keywords": {"max_keywords": 3},
    "K = 3": {"keyword_patience": 3},
    "Strategy `greedy`": {"strategy": "greedy"},
    "Strategy `diverse`": {"strategy": "diverse"},
    "Strategy `sample`": {"strategy": "sample", "seed": 0},
    "Strategy `exhaustive`, one keyword": {"strategy": "exhaustive", "max_keywords": 1},
    "No length normalisation": {"length_penalty": 0.0},
    "Repeats allowed": {"no_repeat_ngram": 0},
    "Full softmax": {"shortlist": False},
    "Rank `likelihood`": {"rank": "likelihood"},
    "Rank `mmi`": {"rank": "mmi"},
    "Rank `inverse`": {"rank": "inverse"},
    "Rank `inverse`, clause pruning": {"rank": "inverse", "clause_pruning": True},
    "Rank `kedbs`": {"rank": "kedbs"},
    "Bundled answers": {"knowledge": "bundled", "second_answer": True},
    "Bundled answers, quote `never`": {"knowledge": "bundled", "quote": "never"},
}
BUDGET = {
    "decoders": "dcdecoder",
    "epochs": 1.5,
    "embedding_size": 64,
    "hidden_size": 96,
    "vocabulary_size": 6000,
    "batch_size": 64,
    "learning_rate": 0.005,
}
TRAINING_ROWS: Rows = {
    "DcDecoder": {},
    "DcDecoder, another seed": {"seed": 1},
    "`seq2seq`": {"decoders": "seq2seq"},
    "Hybrid encoder": {"encoder": "hybrid"},
    "No copying": {"copying": False},
    "All nouns as keywords": {"plan": "all"},
    "Coverage": {"objectives": "coverage"},
    "Scheduled sampling": {"objectives": "scheduled"},
    "Unlikelihood": {"objectives": "unlikelihood"},
    "Similarity penalty": {"objectives": "similarity"},
    "Concept tasks": {"objectives": "concepts"},
    "Latent variable": {"objectives": "latent"},
    "DcDecoder, `--preset paper`": {"preset": "paper"},
}


def replies(cases: list[Case], kept: Path, chatbot: Chatbot, options: dict[str, Any]) -> list[str]:
    """A case that exhaustive search refuses counts as an empty reply."""
    if not kept.exists():
        options = {"knowledge": "none", "min_confidence": 0, "second_answer": False} | options
        results = chatbot.reply_many([chatbot.request(case.context, options) for case in cases])
        kept.write_text(json.dumps([getattr(result, "text", "") for result in results]), encoding="utf-8")
    return list(json.loads(kept.read_bytes()))


def trained_replies(cases: list[Case], data: list[Path], folder: Path, options: dict[str, Any]) -> list[str]:
    figures = folder.with_suffix(".perplexity")
    if not figures.exists():
        state = train(Job(data, folder, BUDGET | options, overwrite=True))
        figures.write_text(f"{state.perplexities[str((BUDGET | options)['decoders'])]:.1f}")
    replying = {"preset": options.get("preset")}
    if options.get("decoders") == "seq2seq":  # ranking by keywords would make it no baseline
        replying["rank"] = "likelihood"
    return replies(cases, folder.with_suffix(".json"), Chatbot(model=str(folder)), replying)


def file_name(row: str) -> str:
    return re.sub(r"\W+", "-", row.lower()).strip("-")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--model", default="ubuntu")
    parser.add_argument("--train", type=Path, nargs="+", help="data for the training rows")
    parser.add_argument("--only-training", action="store_true")
    parser.add_argument("--runs", type=Path, default=Path("runs/ablation"))
    arguments = parser.parse_args()
    cases = read_cases(arguments.cases)
    for part in ("replying", "training"):
        (arguments.runs / part).mkdir(parents=True, exist_ok=True)
    if not arguments.only_training:
        chatbot, kept = Chatbot(model=arguments.model), arguments.runs / "replying"
        rows = {r: replies(cases, kept / f"{file_name(r)}.json", chatbot, o) for r, o in REPLY_ROWS.items()}
        print(evaluate(cases, rows, metrics=METRICS, baselines=False).markdown(), end="\n\n", flush=True)
    if arguments.train:
        folders = {row: arguments.runs / "training" / file_name(row) for row in TRAINING_ROWS}
        rows = {r: trained_replies(cases, arguments.train, folders[r], o) for r, o in TRAINING_ROWS.items()}
        table = evaluate(cases, rows, metrics=METRICS, baselines=False).markdown().splitlines()
        figures = [folder.with_suffix(".perplexity").read_text() for folder in folders.values()]
        for line, cell in zip(table, ["Oracle perplexity", "---", *figures], strict=True):
            print(f"{line} {cell} |")


if __name__ == "__main__":
    main()
