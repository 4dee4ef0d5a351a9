"""Everything that a writer starts from, for each plan of a group."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from nlg.arrays import padded, rows_of
from nlg.exchange import Exchange, Group, Ids, Plan
from nlg.models.encoder import Memory, Segment
from nlg.models.writer import Writer
from nlg.options import WIDEST_BEAM
from nlg.search.constraints import plan_of
from nlg.search.goal import Decoding, Goal, Start
from nlg.vocabulary import BOS, EOS, PAD, UNK
from nlg.writing.decoding import Inputs, start
from nlg.writing.shortlist import SHARED_WORDS, Shortlist

ENTITY_BOOST = 2.0  # added to the logits of a recalled answer's nouns, times its confidence
SIZE_STEPS = {"cuda": 64}  # sizes are rounded up, so that a CUDA graph serves many requests

Jobs = Sequence[tuple[int, Plan]]  # an exchange's place in the group, and one of its plans


class Stage:
    def __init__(self, group: Group, jobs: Jobs, nouns_only: bool = False) -> None:
        self._group, self._jobs, self._nouns_only = group, jobs, nouns_only
        self._network = group.model.network
        size = len(group.model.vocabulary)
        self._shared = min(size, SHARED_WORDS) if group.options.shortlist else size
        shortlists = {row: Shortlist(group.exchanges[row], self._shared) for row in dict(jobs)}
        self.shortlists = [shortlists[row] for row, _ in jobs]
        self._inputs = self._prepare()

    def starter(self, writer: Writer) -> Start:
        def started(goals: Sequence[Goal]) -> Decoding:
            inputs = rows_of(self._inputs, [goal.source for goal in goals])
            return start(writer, self._network.embedding, inputs, plan_of(goals, self._network.device))

        return started

    def open_ids(self, job: int, places: Ids) -> Ids:
        return self.shortlists[job].ids(places)

    def _prepare(self) -> Inputs:
        embedding, device = self._network.embedding, self._network.device
        step = SIZE_STEPS.get(device.type, 1)
        memory = _padded_memory(memory_for(self._group, self._jobs), step)
        rows = zip(self._jobs, self.shortlists, memory.tokens.tolist(), strict=True)
        tokens = padded(
            [shortlist.places(self._attended(row, ids)) for (row, _), shortlist, ids in rows], device
        )
        own = padded([shortlist.own for shortlist in self.shortlists], device, least=WIDEST_BEAM)
        own = embedding.known(functional.pad(own, (0, -own.shape[1] % step), value=PAD))
        words = torch.cat([torch.arange(self._shared, device=device).expand(len(own), -1), own], 1)
        bias = embedding.bias[words] + self._boosts(words)
        bias[:, self._shared :].masked_fill_(
            own <= UNK, -torch.inf
        )  # padding, and words that can only be copied
        vectors = functional.embedding(own, embedding.weight).transpose(1, 2).contiguous()
        return Inputs(
            memory.states, tokens, memory.summary, words, vectors, bias.unsqueeze(1), self._latent(memory)
        )

    def _attended(self, row: int, ids: list[int]) -> list[int]:
        if not self._nouns_only:
            return ids
        words = self._group.exchanges[row].words
        return [index if index == EOS or words.is_noun(index) else PAD for index in ids]

    def _boosts(self, words: Tensor) -> Tensor:
        boosts = np.zeros(words.shape, dtype=np.float32)
        for job, (row, plan) in enumerate(self._jobs):
            if plan.answer:
                places = self.shortlists[job].places(self._group.exchanges[row].nouns(plan.answer.ids))
                boosts[job, list(places)] = ENTITY_BOOST * plan.answer.hit.confidence
        if self._nouns_only:
            ids = words.cpu().numpy()
            boosts[(self._group.model.vocabulary.noun_column[ids] < 0) & (ids != EOS)] = -np.inf
        return torch.from_numpy(boosts).to(words.device)

    def _latent(self, memory: Memory) -> Tensor:
        """Drawn when there is a seed or the strategy samples, and otherwise the prior's mean."""
        if self._network.latent is None:
            return memory.summary[:, :0]
        prior = self._network.latent.prior(memory.summary)
        noise = [_noise(self._group.exchanges[row], plan, prior.mean.shape[1]) for row, plan in self._jobs]
        return prior.mean + prior.stddev * torch.from_numpy(np.stack(noise)).to(prior.mean)


def memory_for(group: Group, jobs: Jobs) -> Memory:
    """Each job's conversation, and after it the recalled answer that its plan shows."""
    network = group.model.network
    memory = rows_of(group.memory, [row for row, _ in jobs])
    if not any(plan.answer for _, plan in jobs):
        return memory
    keys = [
        ((BOS, *plan.answer.ids, EOS), plan.answer.close) if plan.answer else ((), False) for _, plan in jobs
    ]
    distinct = {key: place for place, key in enumerate(dict.fromkeys(keys))}
    segments = [[Segment.CLOSE_ANSWER if close else Segment.RELATED_ANSWER] for _, close in distinct]
    answers = network.encode(
        padded([ids for ids, _ in distinct], network.device), padded(segments, network.device)
    )
    return memory.joined(rows_of(answers, [distinct[key] for key in keys]))


def _padded_memory(memory: Memory, step: int) -> Memory:
    if not (more := -memory.tokens.shape[1] % step):
        return memory
    states, tokens = functional.pad(memory.states, (0, 0, 0, more)), functional.pad(memory.tokens, (0, more))
    return Memory(states, tokens, memory.summary)


def _noise(exchange: Exchange, plan: Plan, size: int) -> np.ndarray:
    if exchange.options.seed is None and exchange.options.strategy != "sample":
        return np.zeros(size)
    return np.random.default_rng([exchange.seed, *(word[0] for word in plan.keywords)]).standard_normal(size)
