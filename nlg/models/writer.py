"""A GRU with attention that writes one token at a time. Every decoder is made of these."""

import torch
from torch import Tensor, nn

from nlg.models.architecture import Architecture
from nlg.models.attention import Attention
from nlg.models.encoder import Memory


class Writer(nn.Module):
    gates = 3
    sees_keyword = False  # whether the keyword under the pointer is an input

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        hidden = shape.hidden_size
        self.dropout = shape.dropout
        self.opening = nn.Linear(hidden, hidden)
        self.from_word = nn.Linear(shape.embedding_size, self.gates * hidden)  # W
        self.from_state = nn.Linear(hidden, self.gates * hidden, bias=False)  # U
        self.from_latent = nn.Linear(shape.latent_size, self.gates * hidden) if shape.latent_size else None
        self.attention = Attention(shape)

    def start(self, memory: Memory) -> Tensor:
        return self.opening(memory.summary).tanh()

    def cues(self, plan: Tensor, lengths: Tensor) -> Tensor:
        """What the plan adds to each step, by pointer position. It is computed once, outside the loop.

        [B, P, E] word vectors and [B] keyword counts -> [B, P, anything]
        """
        return plan[..., :0]

    def with_latent(self, inputs: Tensor, latent: Tensor | None) -> Tensor:
        """W·x, and the latent variable's part. [B, N, gates × H]"""
        return inputs if self.from_latent is None else inputs + self.from_latent(latent).unsqueeze(1)

    def cell(self, inputs: Tensor, cue: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """The next state, and the keyword gate, which is empty in a plain GRU."""
        hidden = self.from_state.in_features
        wx_gates, wx = inputs.split([2 * hidden, hidden], -1)
        uh_gates, uh = self.from_state(state).split([2 * hidden, hidden], -1)
        z, r = torch.sigmoid(wx_gates + uh_gates).split([hidden, hidden], -1)
        n = torch.tanh(wx + r * uh)
        return state + z * (n - state), cue[..., :0]
