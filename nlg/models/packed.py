"""Faster products of a few rows with a large matrix, on an x86 CPU.

Their time goes into reading the weights. FBGEMM reads them in 16 bits while computing in 32.
"""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from nlg.models.embedding import Embedding

Linear = Callable[[Tensor], Tensor]


def packed(weight: Tensor, bias: Tensor | None = None) -> Linear:
    """The linear layer with these weights, packed where the machine allows. It passes no gradient."""
    if weight.device.type != "cpu" or torch.backends.quantized.engine not in ("x86", "fbgemm"):
        return partial(functional.linear, weight=weight, bias=bias)
    weights = torch.ops.quantized.linear_prepack_fp16(weight, bias)
    return lambda inputs: torch.ops.quantized.linear_dynamic_fp16(inputs, weights)


class PackedEmbedding(Embedding):
    """A model's weights are stored in 16 bits, so nothing is lost."""

    def __init__(self, plain: Embedding) -> None:
        super().__init__(0, plain.weight.shape[1])
        self.weight, self.bias = plain.weight, plain.bias
        self._outputs: dict[Tensor, Linear] = {}

    def products(self, features: Tensor, words: Tensor) -> Tensor:
        if words not in self._outputs:
            self._outputs[words] = packed(self.rows(words))
        return self._outputs[words](features)
