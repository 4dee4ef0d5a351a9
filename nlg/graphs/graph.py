"""When a function becomes a graph, and how its arguments get there."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.util import find_spec
from itertools import chain, islice
from threading import Lock
from typing import Any

import torch
from torch import Tensor

Flat = Callable[..., Sequence[Tensor]]
Bundles = Sequence[Any]  # tuples of tensors, named or not

_at_once = ContextVar("at_once", default=False)
_building = Lock()  # torch's tracer and a CUDA capture each have global state


@contextmanager
def at_once() -> Iterator[None]:
    """Build graphs on first use. A server does this before its first visitor."""
    token = _at_once.set(True)
    try:
        yield
    finally:
        _at_once.reset(token)


class Graph:
    """Stands in for a function from tuples of tensors to tuples of tensors.

    The function may not branch on values or sizes, and the weights that it uses may not change. It runs
    as it is for its first `patience` calls, so that a single reply never waits for an export.
    """

    def __init__(self, function: Callable[..., Bundles], patience: int) -> None:
        self._function, self._patience = function, patience
        self._replay: Flat | None = None
        self._results: list[tuple[type, int]] = []

    def __call__(self, *bundles: Any) -> Any:
        if self._replay:
            return _rebuilt(self._results, self._replay(*chain(*bundles)))
        results = self._function(*bundles)
        self._patience -= 1
        if (self._patience < 0 or _at_once.get()) and _has_runtime(results[0][0].device):
            with _building:
                self._results = _layout(results)
                self._replay = self._replay or self._build(_layout(bundles), [*chain(*bundles)])
        return results

    def _build(self, layout: list[tuple[type, int]], example: list[Tensor]) -> Flat:
        def flat(*tensors: Tensor) -> tuple[Tensor, ...]:
            return tuple(chain(*self._function(*_rebuilt(layout, tensors))))

        if example[0].is_cuda:
            from nlg.graphs.captured import Captured

            return Captured(flat, _building)
        from nlg.graphs.exported import Exported

        return Exported(flat, example)


def _has_runtime(device: torch.device) -> bool:
    """A host that only trains and evaluates need not have ONNX Runtime."""
    return device.type == "cuda" or all(map(find_spec, ("onnx", "onnxruntime")))


def _layout(bundles: Bundles) -> list[tuple[type, int]]:
    return [(type(bundle), len(bundle)) for bundle in bundles]


def _rebuilt(layout: list[tuple[type, int]], tensors: Sequence[Tensor]) -> list[Any]:
    rest = iter(tensors)
    return [tuple.__new__(kind, islice(rest, size)) for kind, size in layout]
