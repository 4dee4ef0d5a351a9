"""Cueword's own trainer and search, with random weights."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import nlg  # noqa: F401 - before torch, as in every command

# isort: split
import numpy as np
import torch

from benchmarks.speed import workload as w
from nlg.engine import Engine
from nlg.exchange import Group
from nlg.graphs import at_once
from nlg.model import Model, Settings
from nlg.models.network import Network
from nlg.options import ReplyOptions
from nlg.planning.planner import plan
from nlg.planning.predictors import predict
from nlg.reply import Request
from nlg.search import loop
from nlg.search.goal import Goal, Hypothesis
from nlg.search.loop import Searcher
from nlg.search.strategies import STRATEGIES
from nlg.training import tables
from nlg.training.batches import Batches
from nlg.training.examples import Examples
from nlg.training.loop import Trainer
from nlg.training.options import TrainOptions
from nlg.training.processes import Processes
from nlg.training.setup import architecture
from nlg.vocabulary import EOS, SPECIALS, Vocabulary
from nlg.writing.stage import Stage

PAIRS = 4096
STEPS = 8  # enough for each decoder to take a turn, and for some batches to show a recalled answer
GPU_TRAINING_BATCH, GPU_BATCH = 512, 128
ALONE = {"decoders": ("dcdecoder",)}


@cache
def examples() -> Examples:
    """As in a real vocabulary, about half of the words are nouns, and the commonest are not."""
    is_noun = np.array([index > 100 and index % 2 == 0 for index in range(w.VOCABULARY)])
    vocabulary = Vocabulary([*SPECIALS, *w.WORDS], np.where(is_noun, "noun", "other").tolist(), {})
    ends = np.full((PAIRS, 1), EOS)
    tokens = np.hstack([w.sources(PAIRS)[:, 1:], ends, w.targets(PAIRS), ends])
    pair = np.arange(PAIRS)
    start = pair * tokens.shape[1]
    reply = start + w.TOKENS_IN
    spans = np.stack([start, start, reply, reply + w.TOKENS_OUT, pair, pair, 0 * pair], 1)
    return Examples(tokens.ravel(), spans, vocabulary, is_noun, is_noun, np.arange(w.VOCABULARY) > EOS)


def network_for(given: dict[str, Any]) -> tuple[Network, TrainOptions]:
    sizes = {"embedding_size": w.EMBEDDING, "hidden_size": w.HIDDEN, "context_tokens": w.TOKENS_IN}
    options = TrainOptions.of(sizes | {"dropout": w.DROPOUT} | given)
    return Network(architecture(options, PAIRS, None), examples().vocabulary), options


def training(given: dict[str, Any], size: int, device: str, threads: int) -> w.Job:
    """Cutting the batches is timed too. Only the lead decoder's targets are counted."""
    network, options = network_for(given)
    trainer = Trainer(network, options, Processes(torch.device(device)))
    batches = Batches(examples(), options, network.shape.decoders, size).starting_at(0)

    def step() -> float:
        return trainer.update(next(batches), 1e-4).total.item()  # reading it waits for a GPU

    return w.Job(step, size * (w.TARGET_TOKENS if device == "cpu" else 1), _size(network), STEPS)


def decoding(count: int, shortlist: bool, device: str, threads: int) -> w.Job:
    """Keywords are planned beforehand: the peers have no such stage, and the whole reply is timed apart."""
    with TemporaryDirectory() as folder:
        _random_model().save(Path(folder))
        given = {"model": folder, "plans": 1, "beam_size": w.BEAM, "shortlist": shortlist, "device": device}
        texts = [" ".join(words[1:]) for words in w.spelled(w.sources(count))]  # EOS is the 50th token
        group = Engine().group([Request((text,), ReplyOptions.of(given)) for text in texts])
    if {len(exchange.source) for exchange in group.exchanges} != {w.TOKENS_IN}:
        raise RuntimeError(f"The encoder does not read {w.TOKENS_IN} tokens.")
    with torch.inference_mode():
        predict(group)
        plan(group)
    with at_once():
        _decode(replace(group))
    # A copy of the group has encoded nothing yet.
    return w.Job(lambda: _decode(replace(group)), count, _size(group.model.network))


def plain_eager(threads: int) -> w.Job:
    """The same search on a GPU, without the shortlist and without CUDA graphs."""
    job = decoding(1, False, "cuda", threads)
    return job._replace(run=patch.object(loop, "_graph", loop._plain)(job.run))


@torch.inference_mode()
def _decode(group: Group) -> None:
    jobs = [(row, exchange.plans[0]) for row, exchange in enumerate(group.exchanges)]
    stage = Stage(group, jobs)

    def search(writer: Any, goals: Sequence[Goal]) -> list[list[Hypothesis]]:
        return STRATEGIES["beam"](Searcher(stage.starter(writer), group.options), goals)

    keywords = [tuple(map(stage.shortlists[row].places, each.keywords)) for row, each in jobs]
    goals = [Goal(row, keywords[row], min_length=w.TOKENS_OUT, max_length=w.TOKENS_OUT) for row, _ in jobs]
    found = group.model.network.decoder("dcdecoder").write(search, goals)
    w.check_lengths(len(each[0].tokens) for each in found)


@cache
def _random_model() -> Model:
    few = examples().rows(slice(256))
    counted = (tables.pmi_table(few), tables.company_table(few))
    return Model(network_for(ALONE)[0], few.vocabulary, *counted, np.zeros(1, np.uint32), Settings())


def _size(network: Network) -> int:
    return sum(each.numel() for each in network.parameters())


JOBS: dict[tuple[str, str], Callable[[int], w.Job]] = {
    ("Cueword", "train"): partial(training, ALONE, w.TRAINING_BATCH, "cpu"),
    ("Cueword, all decoders", "train"): partial(training, {}, w.TRAINING_BATCH, "cpu"),
    ("Cueword", "one"): partial(decoding, 1, True, "cpu"),
    ("Cueword", "batch"): partial(decoding, w.BATCH, True, "cpu"),
    ("Cueword, no shortlist", "one"): partial(decoding, 1, False, "cpu"),
    ("Cueword, no shortlist", "batch"): partial(decoding, w.BATCH, False, "cpu"),
    ("Cueword", "cuda train"): partial(training, ALONE, GPU_TRAINING_BATCH, "cuda"),
    ("Cueword", "cuda one"): partial(decoding, 1, True, "cuda"),
    ("Cueword, plain eager", "cuda one"): plain_eager,
    ("Cueword", "cuda batch"): partial(decoding, GPU_BATCH, True, "cuda"),
}
