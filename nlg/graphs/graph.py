"""When a function becomes a graph, and how its arguments get there."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, islice
from threading import Lock
from typing import Any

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


@contextmanager
def or_plain() -> Iterator[None]:
    """A graph only saves time. A host that lacks ONNX Runtime, or the memory for one, still gets replies."""
    try:
        yield
    except Exception as error:
        logging.getLogger("cueword.graphs").warning(f"Replies are slower without a graph: {error!r:.200}")


class Graph:
    """Stands in for a function from tuples of tensors to tuples of tensors.

    The function may not branch on values or sizes, and the weights that it uses may not change. Its
    arguments, except parameters, and its results have a row for each of several independent cases. It runs
    as it is for its first `patience` calls, so that a single reply never waits for an export.
    """

    def __init__(self, function: Callable[..., Bundles], patience: int) -> None:
        self._function, self._patience = function, patience
        self._untried = Lock()  # never released: there is one attempt
        self._replay: Flat | None = None
        self._results: list[tuple[type, int]] = []

    def __call__(self, *bundles: Any) -> Any:
        if self._replay:
            return _rebuilt(self._results, self._replay(*chain(*bundles)))
        results = self._function(*bundles)
        self._patience -= 1
        if (self._patience < 0 or _at_once.get()) and self._untried.acquire(blocking=False):
            self._results = _layout(results)
            with _building, or_plain():
                self._replay = self._build(_layout(bundles), [*chain(*bundles)])
        return results

    def _build(self, layout: list[tuple[type, int]], example: list[Tensor]) -> Flat:
        def flat(*tensors: Tensor) -> tuple[Tensor, ...]:
            return tuple(chain(*self._function(*_rebuilt(layout, tensors))))

        if example[0].is_cuda:
            from nlg.graphs.captured import Captured

            return Captured(flat, _building)
        from nlg.graphs.exported import Exported

        return Exported(flat, example)


def _layout(bundles: Bundles) -> list[tuple[type, int]]:
    return [(type(bundle), len(bundle)) for bundle in bundles]


def _rebuilt(layout: list[tuple[type, int]], tensors: Sequence[Tensor]) -> list[Any]:
    rest = iter(tensors)
    return [tuple.__new__(kind, islice(rest, size)) for kind, size in layout]
