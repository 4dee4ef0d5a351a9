"""A torch function, traced once for any sizes and run by ONNX Runtime, in 32 bits."""

import io
import math
import os
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from nlg.graphs.graph import Flat

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
import onnxruntime

OPSET = 20  # the first with GELU

_helpers = ThreadPoolExecutor(thread_name_prefix="graph")


class Exported:
    def __init__(self, function: Flat, example: Sequence[Tensor]) -> None:
        self._model = _traced(function, example)
        self._sessions: dict[int, onnxruntime.InferenceSession] = {}
        # The trace leaves out the arguments that the function never reads.
        read = {each.name: int(each.name[1:]) for each in self._session(1).get_inputs()}
        self._by_row = {name: at for name, at in read.items() if not isinstance(example[at], nn.Parameter)}
        self._shared = {name: at for name, at in read.items() if name not in self._by_row}

    def __call__(self, *tensors: Tensor) -> list[Tensor]:
        """Threads that each take some rows gain more than threads that share every small operation."""
        shared = {name: tensors[at].numpy() for name, at in self._shared.items()}
        by_row = {name: tensors[at].numpy() for name, at in self._by_row.items()}
        threads, rows = torch.get_num_threads(), len(tensors[-1])
        if min(threads, rows) == 1:
            return [*map(torch.from_numpy, self._session(threads).run(None, shared | by_row))]
        size, run = math.ceil(rows / threads), partial(self._session(1).run, None)
        first, *rest = (
            shared | {name: array[start : start + size] for name, array in by_row.items()}
            for start in range(0, rows, size)
        )
        later = _helpers.map(run, rest)
        return [torch.from_numpy(np.concatenate(parts)) for parts in zip(run(first), *later, strict=True)]

    def _session(self, threads: int) -> onnxruntime.InferenceSession:
        if threads not in self._sessions:
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads, options.log_severity_level = threads, 3
            options.enable_mem_pattern = False  # it would keep a plan for every size that it has seen
            options.add_session_config_entry("session.force_spinning_stop", "1")  # torch needs the cores next
            self._sessions[threads] = onnxruntime.InferenceSession(
                self._model, options, ["CPUExecutionProvider"]
            )
        return self._sessions[threads]


class _Module(nn.Module):
    def __init__(self, function: Flat) -> None:
        super().__init__()
        self.forward = function


def _traced(function: Flat, example: Sequence[Tensor]) -> bytes:
    """With torch's tracing exporter: the newer one takes seconds for each graph."""
    sizes = {f"x{at}": [*range(tensor.dim())] for at, tensor in enumerate(example)}
    model = io.BytesIO()
    with torch.inference_mode(False), torch.no_grad(), warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Module(function),
            tuple(each if isinstance(each, nn.Parameter) else each.clone() for each in example),
            model,  # type: ignore[arg-type]
            input_names=[*sizes],
            dynamic_axes=sizes,
            opset_version=OPSET,
            dynamo=False,
        )
    return model.getvalue()
