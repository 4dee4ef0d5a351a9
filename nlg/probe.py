"""What evaluation asks of a model, beside its replies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
import torch

from nlg.engine import Engine, batches
from nlg.exchange import Exchange, Group, Ids, Plan
from nlg.gates import gate_sums, read_back
from nlg.model import fingerprint
from nlg.models.forcing import generation_logits, target_log_probs
from nlg.options import ReplyOptions
from nlg.planning.planner import plan
from nlg.planning.predictors import predict
from nlg.reply import Request
from nlg.respond import recall
from nlg.search.pointer import NO_LIMIT
from nlg.writing.text import spelled

Contexts = Sequence[Sequence[str]]
T = TypeVar("T")
GATE_PLAN_SIZES = (1, 2, 3, 4)


class Probe:
    def __init__(self, engine: Engine, options: ReplyOptions) -> None:
        self._engine, self._options = engine, replace(options, keywords=())

    @torch.inference_mode()
    def log_likelihoods(
        self, contexts: Contexts, replies: Sequence[str], oracle: bool = False
    ) -> list[tuple[float, int]]:
        """Each reply's log-probability over the full vocabulary, and its tokens with the closing one.

        The keywords are the planner's first list or, for the oracle, the reply's own first nouns. Nothing
        is recalled. Seq2BF is measured by its forward GRU, which sees no keyword.
        """
        results: dict[int, tuple[float, int]] = {}
        for places, group in self._groups(contexts, knowledge=("none",), quote=None):
            ids = [
                exchange.encode(replies[place])
                for place, exchange in zip(places, group.exchanges, strict=True)
            ]
            if oracle:
                plans = [
                    _oracle(e, each, group.options.max_keywords)
                    for e, each in zip(group.exchanges, ids, strict=True)
                ]
            else:
                predict(group)
                plan(group)
                plans = [exchange.plans[0] for exchange in group.exchanges]
            patience = NO_LIMIT if oracle else group.options.keyword_patience
            lesson, forced = read_back(group, list(enumerate(plans)), ids, patience)
            generated = generation_logits(forced, lesson.targets, group.model.network.embedding, None)
            sums = target_log_probs(forced, lesson, *generated).sum(1).tolist()
            results |= {
                place: (total, len(each) + 1) for place, total, each in zip(places, sums, ids, strict=True)
            }
        return _in_order(results)

    @torch.inference_mode()
    def keyword_scores(self, contexts: Contexts) -> list[list[tuple[str, float]]]:
        results = {}
        for places, group in self._groups(contexts):
            recall(group)
            predict(group)
            for place, exchange in zip(places, group.exchanges, strict=True):
                results[place] = [(spelled(exchange, ids), score) for ids, score in exchange.predicted]
        return _in_order(results)

    def predicted_keywords(self, contexts: Contexts, count: int) -> list[list[str]]:
        return [[word for word, _ in ranked[:count]] for ranked in self.keyword_scores(contexts)]

    def seen(self, contexts: Contexts, references: Sequence[str]) -> list[bool]:
        """Whether the model was trained on each case's message and reply, or the knowledge holds them."""
        results = {}
        for places, group in self._groups(contexts):
            pairs = [(contexts[place][-1], references[place]) for place in places]
            prints = np.array([fingerprint(*pair) for pair in pairs], dtype=np.uint32)
            seen = group.model.seen
            trained = seen[np.searchsorted(seen, prints).clip(max=len(seen) - 1)] == prints
            for place, pair, known in zip(places, pairs, trained, strict=True):
                results[place] = bool(known or (group.knowledge and group.knowledge.holds(*pair)))
        return _in_order(results)

    @torch.inference_mode()
    def gate_contrast(self, contexts: Contexts, references: Sequence[str]) -> dict[int, np.ndarray]:
        """For at most 1 to 4 keywords: the gate's mean where the keyword is written, less elsewhere."""
        if (self._options.decoder or self._engine.decoders(self._options)[0]) != "dcdecoder":
            return {}
        sums: dict[int, np.ndarray] = {}
        groups = list(self._groups(contexts, knowledge=("none",), quote=None))
        for places, group in (each for each in groups if each[1].model is groups[0][1].model):
            ids = [
                exchange.encode(references[place])
                for place, exchange in zip(places, group.exchanges, strict=True)
            ]
            for size in GATE_PLAN_SIZES:
                plans = [
                    _oracle(exchange, each, size) for exchange, each in zip(group.exchanges, ids, strict=True)
                ]
                sums[size] = sums.get(size, 0) + gate_sums(*read_back(group, list(enumerate(plans)), ids))
        return {
            size: np.subtract(*(each[:, :-1] / each[:, -1:])) for size, each in sums.items() if each[0, -1]
        }

    def word_vectors(self) -> dict[str, np.ndarray]:
        model = self._engine.model(self._options, "en")
        vectors = model.network.embedding.weight.detach().cpu().numpy()
        return {word: vectors[index] for word, index in model.vocabulary.ids.items()}

    def _groups(self, contexts: Contexts, **changes: Any) -> Iterator[tuple[list[int], Group]]:
        options = replace(self._options, **changes)
        requests = [Request(tuple(context), options) for context in contexts]
        for places in batches(requests):
            yield places, self._engine.group([requests[place] for place in places])


def _oracle(exchange: Exchange, reply: Ids, size: int) -> Plan:
    return Plan(tuple((noun,) for noun in exchange.nouns(reply)[:size]))


def _in_order(results: dict[int, T]) -> list[T]:
    return [results[place] for place in range(len(results))]
