"""The hypotheses of a batch of searches, K for each of G goals."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from nlg.search.goal import Hypothesis
from nlg.vocabulary import BOS, EOS, PAD


class Beams(NamedTuple):
    tokens: Tensor  # [G, K, T]: PAD, BOS and the reply so far. The newest is last, so the size never changes
    log_probs: Tensor  # [G, K] each, from here on
    steps: Tensor
    done: Tensor
    pointers: Tensor
    waited: Tensor  # steps spent on the current keyword
    bonus: Tensor  # added to the score when hypotheses compete
    length: Tensor  # [G, 1] tokens written so far

    @classmethod
    def start(cls, goals: int, width: int, room: int, device: torch.device) -> "Beams":
        """`width` copies of the empty reply."""
        zeros = torch.zeros(goals, width, dtype=torch.long, device=device)
        tokens = functional.pad(zeros.unsqueeze(2) + BOS, (room - 1, 0), value=PAD)
        nothing = zeros.float()
        return cls(tokens, nothing, nothing, zeros.bool(), zeros, zeros, nothing, zeros[:, :1])

    def hypotheses(self, length_penalty: float) -> list[list[Hypothesis]]:
        """Each goal's distinct hypotheses, best first."""
        found = []
        for rows in zip(self.tokens.tolist(), self.log_probs.tolist(), self.steps.tolist(), strict=True):
            distinct = {
                words: Hypothesis(words, log_prob, int(steps))
                for tokens, log_prob, steps in zip(*rows, strict=True)
                if log_prob > -torch.inf
                for words in [tuple(token for token in tokens if token not in (PAD, BOS, EOS))]
            }
            found.append(sorted(distinct.values(), key=lambda each: -each.score(length_penalty)))
        return found
