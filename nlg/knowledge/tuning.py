"""Tuning the encoder, so that texts which belong together lie nearer than their neighbours.

Only a low-rank change to each linear layer is trained (Hu et al. 2021). That takes a third less work
than training the weights, and the result is small enough to keep inside every index.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from keywords.errors import DataError, ModelError
from nlg.knowledge.bert import Bert, Tuning, is_plain_bert
from nlg.knowledge.encoder import MAX_CHARACTERS, MAX_TOKENS, Encoder
from nlg.knowledge.lessons import Course, Group, Lesson
from nlg.models.packed import Linear
from nlg.progress import Progress

RANK = 32
RATE = 1e-3
WARM_UP_SHARE = 0.05
SHARPNESS = 20.0
FEWEST_GROUPS, MOST_HELD_OUT = 200, 500
STANDARD_ERRORS = 2


@dataclass(frozen=True)
class Outcome:
    """For each held-out text, the place of its own partner among all of theirs, from 1."""

    before: np.ndarray
    after: np.ndarray

    @property
    def better(self) -> bool:
        gains = 1 / self.after - 1 / self.before
        return bool(gains.mean() > STANDARD_ERRORS * gains.std() / len(gains) ** 0.5)


class Student:
    def __init__(self, folder: Path, device: str, start: Tuning) -> None:
        self._start, self._generator = start, torch.Generator().manual_seed(0)
        self.changes: Tuning = {}
        self._bert = Bert(folder, device, MAX_TOKENS, self._linear)

    def __call__(self, texts: Sequence[str]) -> Tensor:
        return F.normalize(self._bert([text[:MAX_CHARACTERS] for text in texts]), dim=1)

    def tuning(self) -> Tuning:
        return {name: value.detach().to("cpu", torch.float16) for name, value in self.changes.items()}

    def _linear(self, name: str, weight: Tensor, bias: Tensor) -> Linear:
        outputs, inputs = weight.shape
        fresh = {
            f"{name}.down": torch.randn(RANK, inputs, generator=self._generator) / inputs**0.5,
            f"{name}.up": torch.zeros(outputs, RANK),
        }
        down, up = (self._start.get(key, fresh[key]).to(weight, copy=True).requires_grad_() for key in fresh)
        self.changes.update(zip(fresh, (down, up), strict=True))
        return lambda x: torch.addmm(F.linear(x, weight, bias), F.linear(x, down), up.T)


def learn(student: Student, course: Course, minutes: float, progress: Progress) -> None:
    optimizer = torch.optim.AdamW(student.changes.values(), weight_decay=0.0, fused=True)
    started, shown = time.monotonic(), 0.0
    for step, lesson in enumerate(course, 1):
        if (done := (time.monotonic() - started) / (60 * minutes)) >= 1:
            break
        optimizer.param_groups[0]["lr"] = RATE * min(done / WARM_UP_SHARE, 1 - done)
        loss = contrast(student(lesson.texts), lesson)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(student.changes.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        shown += (loss.item() - shown) / min(step, 30)
        progress("Tuning the encoder", done, 1, f"step {step:,}, loss {shown:.2f}")


def contrast(vectors: Tensor, lesson: Lesson) -> Tensor:
    """−log of each partner's share against all that are no partners (Khosla et al. 2020)."""
    together = torch.from_numpy(lesson.together).to(vectors.device)
    scores = SHARPNESS * vectors @ vectors.T
    others = scores.masked_fill(together, -1e4).logsumexp(1, keepdim=True)
    partners = together & ~torch.eye(len(scores), dtype=torch.bool, device=vectors.device)
    losses = (F.softplus(others - scores) * partners).sum(1) / partners.sum(1).clamp(min=1)
    return losses.mean()


def tune(encoder: Encoder, groups: list[Group], minutes: float, progress: Progress) -> tuple[Tuning, Outcome]:
    """Go on from the encoder's own tuning, and measure the result on groups that were held out."""
    if not is_plain_bert(encoder.folder):
        raise ModelError(f"Only BERT encoders with mean pooling can be tuned, and {encoder.name} is none.")
    if len(groups) < FEWEST_GROUPS:
        raise DataError(
            f"Tuning needs {FEWEST_GROUPS} entries, and there are {len(groups)}. Leave out --tune-minutes."
        )
    shuffled = [groups[at] for at in np.random.default_rng(0).permutation(len(groups))]
    count = min(MOST_HELD_OUT, len(groups) // 5)
    held, taught = shuffled[:count], shuffled[count:]
    with torch.inference_mode(False), torch.enable_grad():
        student = Student(encoder.folder, encoder.device, encoder.tuning)
        learn(student, Course([(taught, 1)], encoder), minutes, progress)
    tuned = Encoder(encoder.name, encoder.folder, encoder.device, student.tuning())
    return tuned.tuning, Outcome(places(encoder, held), places(tuned, held))


def places(encoder: Encoder, groups: Sequence[Group]) -> np.ndarray:
    scores = encoder([each.partners[-1] for each in groups]) @ encoder([each.stored[0] for each in groups]).T
    return 1 + (scores > scores.diagonal().unsqueeze(1)).sum(1).numpy()
