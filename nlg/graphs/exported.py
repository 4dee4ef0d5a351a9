"""A torch function, traced once for any sizes and run by ONNX Runtime, in 32 bits."""

import io
import os
import warnings
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from nlg.graphs.graph import Flat

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
import onnxruntime

OPSET = 20  # the first with GELU


class Exported:
    def __init__(self, function: Flat, example: Sequence[Tensor]) -> None:
        self._model = _traced(function, example)
        self._sessions: dict[int, onnxruntime.InferenceSession] = {}
        # The trace leaves out the arguments that the function never reads.
        self._read = [(each.name, int(each.name[1:])) for each in self._session().get_inputs()]

    def __call__(self, *tensors: Tensor) -> list[Tensor]:
        results = self._session().run(None, {name: tensors[at].numpy() for name, at in self._read})
        return [*map(torch.from_numpy, results)]

    def _session(self) -> onnxruntime.InferenceSession:
        """It follows torch's thread budget, which a session cannot change later."""
        threads = torch.get_num_threads()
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
