"""Ragged lists of ids as padded arrays, rows of arrays, and the device that they go to."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from keywords.errors import OptionError
from nlg.vocabulary import PAD

Bundle = TypeVar("Bundle", bound=tuple[Tensor, ...])


def padded(
    rows: Sequence[Sequence[int]], device: torch.device | str, fill: int = PAD, least: int = 1
) -> Tensor:
    """At least `least` columns wide."""
    array = np.full((len(rows), max(least, *map(len, rows))), fill, dtype=np.int64)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return torch.from_numpy(array).to(device)


def pick(values: Tensor, places: Tensor) -> Tensor:
    """values[b, places[b, n]] for [B, S, ...] and [B, N]. Copying whole rows is faster than `gather`."""
    if values.dim() == 2:
        return values.gather(1, places)
    exported = torch.onnx.is_in_onnx_export()
    return (_PickedRows.apply if exported else _PickedRows.forward)(values, places)


class _PickedRows(torch.autograd.Function):
    """ONNX has one operation for this, where a trace would make eight."""

    @staticmethod
    def forward(values: Tensor, places: Tensor) -> Tensor:
        count, size = values.shape[:2]
        flat = places + torch.arange(count, device=places.device).unsqueeze(1) * size
        return functional.embedding(flat, values.flatten(0, 1))

    @staticmethod
    def setup_context(*_: Any) -> None:
        """An exported graph has no backward pass."""

    @staticmethod
    def symbolic(graph: Any, values: Any, places: Any) -> Any:
        last = graph.op("Constant", value_t=torch.tensor([2]))
        return graph.op("GatherND", values, graph.op("Unsqueeze", places, last), batch_dims_i=1)


def rows_of(bundle: Bundle, rows: Sequence[int]) -> Bundle:
    """These rows of each tensor of a tuple, named or not."""
    index = torch.tensor(rows, device=bundle[0].device)
    return tuple.__new__(type(bundle), [each.index_select(0, index) for each in bundle])


def choose_device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise OptionError(f"There is no CUDA device '{name}' here. Use --device cpu, or auto.")
    return device


def top(scores: np.ndarray, count: int) -> np.ndarray:
    """The places of the highest scores, best first, without sorting the rest."""
    best = np.argpartition(-scores, min(count, len(scores) - 1))[:count]
    return best[np.argsort(-scores[best], kind="stable")]
