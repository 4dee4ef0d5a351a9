"""MrRNN-style (Serban et al. 2017): a coarse GRU predicts the nouns, and their summary guides each word."""

import torch
from torch import Tensor, nn

from nlg.arrays import pick
from nlg.models.architecture import Architecture
from nlg.models.decoder import Decoder, Lesson, Replies
from nlg.models.encoder import Memory
from nlg.models.writer import Writer
from nlg.options import MAX_CHOSEN_KEYWORDS
from nlg.vocabulary import EOS, PAD


class GuidedWriter(Writer):
    def __init__(self, shape: Architecture) -> None:
        super().__init__(shape)
        self.compress = nn.GRU(shape.embedding_size, shape.embedding_size, batch_first=True)
        self.from_plan = nn.Linear(shape.embedding_size, self.gates * shape.hidden_size, bias=False)

    def cues(self, plan: Tensor, lengths: Tensor) -> Tensor:
        """The whole plan as one vector, the same wherever the pointer is."""
        summary = pick(self.compress(plan)[0], lengths.unsqueeze(1))  # the state after the closing EOS
        return self.from_plan(summary).expand(-1, plan.shape[1], -1)

    def cell(self, inputs: Tensor, cue: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        return super().cell(inputs + cue, cue, state)


class MrRNN(Decoder):
    reads = MAX_CHOSEN_KEYWORDS
    writer_type = GuidedWriter

    def __init__(self, shape: Architecture) -> None:
        super().__init__(shape)
        self.coarse = Writer(shape)

    def lessons(self, memory: Memory, replies: Replies, source_nouns: Tensor) -> list[Lesson]:
        coarse = Lesson(self.coarse, nouns_only(memory, source_nouns), replies.nouns, replies.plan)
        return [*super().lessons(memory, replies, source_nouns), coarse]


def nouns_only(memory: Memory, source_nouns: Tensor) -> Memory:
    """The coarse GRU starts from the whole context's summary, and attends to the nouns of its turns."""
    return memory._replace(tokens=torch.where(source_nouns | (memory.tokens == EOS), memory.tokens, PAD))
