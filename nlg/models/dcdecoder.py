"""DcDecoder: a GRU that sees one keyword at a time, through a gate of its own."""

import torch
from torch import Tensor, nn

from nlg.models.architecture import Architecture
from nlg.models.decoder import Decoder
from nlg.models.writer import Writer
from nlg.options import MAX_CHOSEN_KEYWORDS


class GatedWriter(Writer):
    gates = 4
    sees_keyword = True

    def __init__(self, shape: Architecture) -> None:
        super().__init__(shape)
        self.from_keyword = nn.Linear(shape.embedding_size, self.gates * shape.hidden_size, bias=False)

    def cues(self, plan: Tensor, lengths: Tensor) -> Tensor:
        """Vz·k, Vr·k, Vp·k, and O[k] at the state's size. The embeddings are tied, so k is O[k]."""
        return self.from_keyword(plan)

    def cell(self, inputs: Tensor, cue: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """
        z = σ(Wz·x + Uz·h + Vz·k)             update gate
        r = σ(Wr·x + Ur·h + Vr·k)             reset gate
        p = σ(Wp·x + Up·h + Vp·k)             keyword gate
        n = tanh(W·x + r ⊙ (U·h) + p ⊙ O[k])
        h' = (1 − z) ⊙ h + z ⊙ n
        """
        parts = [3 * self.from_state.in_features, self.from_state.in_features]
        wx_gates, wx = inputs.split(parts, -1)
        uh_gates, uh = self.from_state(state).split(parts, -1)
        vk_gates, output_row = cue.split(parts, -1)
        z, r, p = torch.sigmoid(wx_gates + uh_gates + vk_gates).split([parts[1]] * 3, -1)
        n = torch.tanh(wx + r * uh + p * output_row)
        return state + z * (n - state), p


class DcDecoder(Decoder):
    reads = MAX_CHOSEN_KEYWORDS
    guarantees = True
    writer_type = GatedWriter
