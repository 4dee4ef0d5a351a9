"""A batch repeats most of its words. In training on a CPU, each is multiplied with the weights only once."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional


class Distinct(NamedTuple):
    """Stands for vectors[places]."""

    vectors: Tensor  # [distinct, E]
    places: Tensor  # [B, S]

    def through(self, layer: nn.Module) -> Tensor:
        return functional.embedding(self.places, layer(self.vectors))

    def through_gru(self, gru: nn.Module) -> Tensor:
        """What `gru` gives for the vectors. It takes no inputs that are multiplied already."""
        from_word, from_state, word_bias, state_bias = gru.parameters()
        hidden = from_state.shape[1]
        inputs = functional.embedding(self.places.T, functional.linear(self.vectors, from_word, word_bias))
        state, states, recurrent = inputs.new_zeros(len(self.places), hidden), [], from_state.T.contiguous()
        for step in inputs.unbind():
            wx_gates, wx = step.split([2 * hidden, hidden], 1)
            uh_gates, uh = torch.addmm(state_bias, state, recurrent).split([2 * hidden, hidden], 1)
            r, z = torch.sigmoid(wx_gates + uh_gates).chunk(2, 1)
            state = torch.lerp(torch.addcmul(wx, r, uh).tanh(), state, z)
            states.append(state)
        return torch.stack(states).transpose(0, 1)


def worthwhile(module: nn.Module, tokens: Tensor) -> bool:
    """A GPU would have to stop and report how many words are distinct."""
    return module.training and tokens.is_cpu
