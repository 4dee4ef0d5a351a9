"""A torch function in CUDA graphs: one for each set of sizes that comes up again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock

import torch
from torch import Tensor, nn

from nlg.graphs.graph import Flat, or_plain

KEPT_GRAPHS = 16
WARM_CALLS = 2


class Captured:
    def __init__(self, function: Flat, lock: Lock) -> None:
        self._lock = lock
        self._for_sizes = lru_cache(KEPT_GRAPHS)(lambda sizes: _Capture(function))

    def __call__(self, *tensors: Tensor) -> Sequence[Tensor]:
        with self._lock, torch.cuda.device(tensors[0].device):  # a capture's buffers serve one caller
            return self._for_sizes(tuple(tensor.shape for tensor in tensors))(tensors)


class _Capture:
    def __init__(self, function: Flat) -> None:
        self._function, self._calls = function, 0
        self._graph: torch.cuda.CUDAGraph | None = None
        self._inputs: Sequence[Tensor] = ()
        self._outputs: Sequence[Tensor] = ()
        self._last: Sequence[Tensor] = ()

    def __call__(self, tensors: Sequence[Tensor]) -> Sequence[Tensor]:
        self._calls += 1
        if self._calls == WARM_CALLS + 1:
            with or_plain():
                self._graph = self._capture(tensors)
        if self._graph is None:
            return self._function(*tensors)
        for buffer, tensor, last in zip(self._inputs, tensors, self._last, strict=True):
            if tensor is not last:  # most arguments stay the same through a search
                buffer.copy_(tensor)
        self._last = tensors
        self._graph.replay()
        return [output.clone() for output in self._outputs]

    def _capture(self, tensors: Sequence[Tensor]) -> torch.cuda.CUDAGraph:
        self._inputs = [each if isinstance(each, nn.Parameter) else each.clone() for each in tensors]
        self._last, graph, stream = tensors, torch.cuda.CUDAGraph(), torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            self._function(*self._inputs)  # cuBLAS sets a stream up on first use, which cannot be captured
            with _own_workspace(), torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
                self._outputs = self._function(*self._inputs)
        return graph


@contextmanager
def _own_workspace() -> Iterator[None]:
    """cuBLAS's scratch memory must lie in the graph's own pool, or dropping another graph could free it."""
    torch.cuda.synchronize()
    torch._C._cuda_clearCublasWorkspaces()
    try:
        yield
    finally:
        torch._C._cuda_clearCublasWorkspaces()
