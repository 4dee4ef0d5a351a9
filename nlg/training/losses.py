"""A batch to its losses."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from nlg.models.decoder import Lesson
from nlg.models.encoder import Memory, Segment
from nlg.models.forcing import Choices, force, generation_logits, target_log_probs
from nlg.models.network import Network
from nlg.training.batches import Batch
from nlg.training.concepts import beside_generated
from nlg.training.penalties import PENALTIES, Attempt
from nlg.vocabulary import EOS, PAD

OWN_WORD_CHANCE = 0.2  # scheduled sampling
KL_STEPS = 1000
# The lead decoder matters most to the shared weights. Adam gives each decoder's own weights a full step.
LEAD_WEIGHT, OTHER_WEIGHT, KEYWORD_WEIGHT = 1.0, 0.5, 1.0


class Loss(NamedTuple):
    total: Tensor  # to minimise, summed over the batch
    surprises: dict[str, tuple[Tensor, Tensor]]  # for each decoder and the keyword head: −log p, and tokens


class Losses(nn.Module):
    """A module, so that DistributedDataParallel sees one forward pass."""

    def __init__(self, network: Network, objectives: tuple[str, ...]) -> None:
        super().__init__()
        self.network = network
        self.penalties = [PENALTIES[name] for name in objectives if name in PENALTIES]
        self.scheduled = "scheduled" in objectives

    def forward(self, batch: Batch, step: int) -> Loss:
        memory, source_nouns = self._encode(batch)
        total, surprises = memory.summary.new_zeros((), dtype=torch.float32), {}
        if self.network.keyword_head and batch.segment is None:
            surprises["keywords"] = self._keyword_surprise(memory, batch.replies.nouns)
            total = total + KEYWORD_WEIGHT * surprises["keywords"][0]
        if batch.recalled is not None:
            memory = memory.joined(self.network.encode(batch.recalled, batch.recalled_segment))
        source_nouns = nn.functional.pad(source_nouns, (0, memory.tokens.shape[1] - source_nouns.shape[1]))
        latent, divergence = self._latent(memory, batch.replies.tokens)
        total = total + min(1, step / KL_STEPS) * divergence
        for name, weight in zip(batch.decoders, [LEAD_WEIGHT] + [OTHER_WEIGHT] * 8, strict=False):
            lessons, drawn = self._lessons(name, batch, memory, source_nouns, latent)
            results = [self._learn(lesson, drawn, batch.choices) for lesson in lessons]
            total = total + weight * sum(surprise + penalty for surprise, penalty in results)
            surprises[name] = (results[0][0].detach(), (lessons[0].targets != PAD).sum())
        return Loss(total, {name: (value.detach(), count) for name, (value, count) in surprises.items()})

    def _encode(self, batch: Batch) -> tuple[Memory, Tensor]:
        if batch.segment != Segment.CHOICE:
            return self.network.encode(batch.source, batch.segment), batch.source_nouns
        with torch.no_grad():
            nothing = self.network.encode(torch.full_like(batch.source[:, :1], EOS), Segment.CONCEPTS)
            lesson = Lesson(
                self.network.decoder(batch.decoders[0]).writer, nothing, batch.source, batch.replies.nouns
            )
            generated = self._own_words(lesson, self.network.usual_latent(nothing), batch.choices)
        source = beside_generated(batch.source, generated)
        return self.network.encode(source, batch.segment), source != PAD

    def _lessons(
        self, name: str, batch: Batch, memory: Memory, source_nouns: Tensor, latent: Tensor | None
    ) -> tuple[list[Lesson], Tensor | None]:
        replies = batch.replies
        if name == "inverse":
            memory = self.network.encode(replies.tokens, Segment.REPLY)
            replies, latent = replies._replace(tokens=batch.messages), self.network.usual_latent(memory)
        return self.network.decoder(name).lessons(memory, replies, source_nouns), latent

    def _learn(self, lesson: Lesson, latent: Tensor | None, choices: Choices | None) -> tuple[Tensor, Tensor]:
        history = None
        if self.scheduled and self.training:
            own = torch.rand(lesson.targets.shape, device=lesson.targets.device) < OWN_WORD_CHANCE
            history = torch.where(own, self._own_words(lesson, latent, choices), lesson.targets)
        forced = force(lesson, self.network.embedding, latent, history=history)
        logits, columns = generation_logits(forced, lesson.targets, self.network.embedding, choices)
        surprise = -target_log_probs(forced, lesson, logits, columns).sum()
        attempt = Attempt(forced, logits, columns, lesson.targets != PAD)
        penalties = [
            weight * (penalty(attempt) * attempt.present).sum() for penalty, weight in self.penalties
        ]
        return surprise, sum(penalties, torch.zeros_like(surprise))

    @torch.no_grad()
    def _own_words(self, lesson: Lesson, latent: Tensor | None, choices: Choices | None) -> Tensor:
        """The word that the writer would choose at each step, found in one pass and not step by step."""
        forced = force(lesson, self.network.embedding, latent)
        best = generation_logits(forced, lesson.targets, self.network.embedding, choices)[0].argmax(2)
        words = best if choices is None else choices.words[best]
        return torch.where((lesson.targets > EOS) & (words > EOS), words, lesson.targets)

    def _keyword_surprise(self, memory: Memory, nouns: Tensor) -> tuple[Tensor, Tensor]:
        head = self.network.keyword_head
        assert head is not None
        columns = head.columns[self.network.embedding.known(nouns)]
        log_probs = head(memory, self.network.embedding).gather(1, columns.clamp(min=0))
        return -(log_probs * (columns >= 0)).sum(), (columns >= 0).sum()

    def _latent(self, memory: Memory, replies: Tensor) -> tuple[Tensor | None, Tensor | float]:
        if self.network.latent is None or not self.training:
            return self.network.usual_latent(memory), 0.0
        present = (replies != PAD).unsqueeze(2)
        mean = (self.network.embedding(replies) * present).sum(1) / present.sum(1)
        latent, divergence = self.network.latent.learn(memory.summary, mean)
        return latent, divergence.sum()
