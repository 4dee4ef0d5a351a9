"""Tuning the encoder, so that texts which belong together lie nearer than their neighbours.

Only a low-rank change to each linear layer is trained (Hu et al. 2021). That takes a third less work
than training the weights, and the result is small enough to keep inside every index.
"""

import time
from collections.abc import Iterable, Sequence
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
from nlg.training.processes import has_bf16, keep_few_kernels

RANK = 32
RANK_BY_SIZE = RANK * 384  # an encoder wider than MiniLM gets less, so that a layer takes no more room
RATE = 1e-3
WARM_UP_SHARE = 0.05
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
        inside = torch.bfloat16 if has_bf16(weight.device) else torch.float32
        # Attention is slow in bf16, since each length of text needs a kernel of its own.
        outside = torch.float32 if name.endswith("heads") else inside
        change = self._change(name, weight)
        weight, bias = weight.to(inside), bias.to(inside)

        def layer(x: Tensor) -> Tensor:
            x, down, up = (each.to(inside) for each in (x, *change))
            return F.linear(x, weight, bias).addmm_(F.linear(x, down), up.T).to(outside)

        return layer

    def _change(self, name: str, weight: Tensor) -> list[Tensor]:
        outputs, inputs = weight.shape
        rank = min(RANK, RANK_BY_SIZE // min(outputs, inputs))
        fresh = {
            f"{name}.down": torch.randn(rank, inputs, generator=self._generator) / inputs**0.5,
            f"{name}.up": torch.zeros(outputs, rank),
        }
        for key, value in fresh.items():
            self.changes[key] = self._start.get(key, value).to(weight, copy=True).requires_grad_()
        return [self.changes[key] for key in fresh]


def learn(
    student: Student, course: Iterable[Lesson], minutes: float, rate: float, progress: Progress
) -> None:
    keep_few_kernels()
    optimizer = torch.optim.AdamW(student.changes.values(), weight_decay=0.0, fused=True)
    started, shown = time.monotonic(), 0.0
    for step, lesson in enumerate(course, 1):
        if (done := (time.monotonic() - started) / (60 * minutes)) >= 1:
            break
        optimizer.param_groups[0]["lr"] = rate * min(done / WARM_UP_SHARE, 1 - done)
        loss = lesson.loss(student(lesson.texts))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(student.changes.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        shown += (loss.item() - shown) / min(step, 30)
        progress("Tuning the encoder", done, 1, f"step {step:,}, loss {shown:.2f}")


def tune(encoder: Encoder, groups: list[Group], minutes: float, progress: Progress) -> tuple[Tuning, Outcome]:
    """Go on from the encoder's own tuning, and measure the result on groups that were held out."""
    if not is_plain_bert(encoder.folder):
        raise ModelError(
            f"Only BERT and MPNet encoders with mean pooling can be tuned, and {encoder.name} is none."
        )
    if len(groups) < FEWEST_GROUPS:
        raise DataError(
            f"Tuning needs {FEWEST_GROUPS} entries, and there are {len(groups)}. Leave out --tune-minutes."
        )
    shuffled = [groups[at] for at in np.random.default_rng(0).permutation(len(groups))]
    count = min(MOST_HELD_OUT, len(groups) // 5)
    held, taught = shuffled[:count], shuffled[count:]
    with torch.inference_mode(False), torch.enable_grad():
        student = Student(encoder.folder, encoder.device, encoder.tuning)
        learn(student, Course([(taught, 1)], encoder), minutes, RATE, progress)
    tuned = Encoder(encoder.name, encoder.folder, encoder.device, student.tuning())
    return tuned.tuning, Outcome(places(encoder, held), places(tuned, held))


def places(encoder: Encoder, groups: Sequence[Group]) -> np.ndarray:
    scores = encoder([each.partners[-1] for each in groups]) @ encoder([each.stored[0] for each in groups]).T
    return 1 + (scores > scores.diagonal().unsqueeze(1)).sum(1).numpy()
