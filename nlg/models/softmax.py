"""One column of each row's softmax, with a backward pass that goes over the rows once, and not four times."""

from typing import Any

import torch
from torch import Tensor


def softmax_at(logits: Tensor, columns: Tensor) -> Tensor:
    """softmax(logits)[..., columns]. [..., C] and [...] -> [...]"""
    return _SoftmaxAt.apply(logits, columns.unsqueeze(-1)).squeeze(-1)


class _SoftmaxAt(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, logits: Tensor, columns: Tensor) -> Tensor:
        chances = logits.softmax(-1)
        context.save_for_backward(chances, columns)
        return chances.gather(-1, columns)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        """∂p_t / ∂logits = p_t · (one_hot(t) − p)"""
        chances, columns = context.saved_tensors
        scale = gradient * chances.gather(-1, columns)
        return chances.mul_(-scale).scatter_add_(-1, columns, scale), None
