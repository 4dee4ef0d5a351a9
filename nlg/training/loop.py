"""The training loop: updates, validation, the learning rate, and when to stop."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import torch

from nlg.models.network import Network
from nlg.progress import Progress
from nlg.training.batches import Batch, Batches, plain_batch, similar_lengths
from nlg.training.examples import Examples
from nlg.training.losses import Loss, Losses
from nlg.training.options import TrainOptions
from nlg.training.processes import Processes, has_bf16, keep_few_kernels, keep_freed_memory

WARM_UP_STEPS = 100
COOL_DOWN_SHARE = 0.4
CLIP = 5.0
TOKENS_PER_PAIR = 12  # a fixed divisor, so that a token weighs the same in short and long batches
VALIDATE_MINUTES = 8
LEAST_STEPS_BETWEEN_VALIDATIONS = 50


@dataclass
class State:
    """How far training has come. A checkpoint holds this, the weights and the optimizer."""

    step: int = 0
    pairs: int = 0
    seconds: float = 0.0
    best_loss: float | None = None
    perplexities: dict[str, float] = field(default_factory=dict)  # of the best model
    worse: int = 0  # validations since the best
    halvings: int = 0


class Trainer:
    def __init__(self, network: Network, options: TrainOptions, team: Processes) -> None:
        self.network, self.options, self.team = network.to(team.device), options, team
        keep_freed_memory()
        keep_few_kernels()
        self.state = State()
        self.losses = Losses(network, options.objectives)
        self._joined = team.joined(self.losses)
        self.optimizer = torch.optim.AdamW(
            network.parameters(), betas=(0.9, 0.98), weight_decay=0.03, fused=True
        )
        self._bf16 = options.mixed_precision and has_bf16(team.device)

    def fit(
        self,
        batches: Batches,
        valid: Examples,
        steps: float,
        save: Callable[[bool], None],
        progress: Progress,
    ) -> None:
        """Train for `steps` more steps, or the options' minutes. `save` is told if the model is the best."""
        state, first = self.state, self.state.step
        limit = 60 * (self.options.minutes or math.inf)
        interval = max(batches.per_epoch, LEAST_STEPS_BETWEEN_VALIDATIONS)
        started, earlier, validated = time.monotonic(), state.seconds, 0.0
        done, shown, state.worse = 0.0, 0.0, 0
        for batch in batches.starting_at(first):
            warm_up = min(1, (state.step + 1) / min(WARM_UP_STEPS, 1 + steps / 10))
            cool_down = min(1, (1 - done) / COOL_DOWN_SHARE + 0.01)
            loss = self.update(batch, self.options.learning_rate * warm_up * cool_down / 2**state.halvings)
            elapsed = self.team.agreed(time.monotonic() - started)
            done, state.seconds = max((state.step - first) / steps, elapsed / limit), earlier + elapsed
            if state.step % 5 == 1:  # reading the loss waits for the GPU
                surprise, tokens = loss.surprises[batch.decoders[0]]
                shown = 0.9 * (shown or float(surprise / tokens)) + 0.1 * float(surprise / tokens)
                progress("Training", done, 1, self._note(shown, batches, elapsed * (1 / done - 1)))
            if done >= 1 or state.step % interval == 0 or elapsed - validated > 60 * VALIDATE_MINUTES:
                validated = elapsed
                save(self._judge(self.validate(valid), patient=cool_down == 1))
                if done >= 1 or state.worse >= self.options.patience:
                    return

    def update(self, batch: Batch, rate: float) -> Loss:
        team = self.team
        self.losses.train()
        with self._autocast():
            loss: Loss = self._joined(batch.share(team.rank, team.count, team.device), self.state.step)
        # Processes average their gradients, so this equals one process on the whole batch.
        (loss.total * team.count / (len(batch.source) * TOKENS_PER_PAIR)).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), CLIP, foreach=True)
        self.optimizer.param_groups[0]["lr"] = rate
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.state.step += 1
        self.state.pairs += len(batch.source)
        return loss

    @torch.no_grad()
    def validate(self, valid: Examples) -> dict[str, float]:
        """Each decoder's −log p per token over the full vocabulary, given keywords from the true reply."""
        self.losses.eval()
        random = np.random.default_rng(0)
        surprises: Counter[str] = Counter()
        tokens: Counter[str] = Counter()
        for rows in similar_lengths(valid, 64, random):
            batch = plain_batch(valid.rows(rows), self.network.shape.decoders, self.options.plan, random)
            with self._autocast():
                loss = self.losses(batch.share(0, 1, self.team.device), 0)
            surprises.update({name: float(value) for name, (value, _) in loss.surprises.items()})
            tokens.update({name: int(count) for name, (_, count) in loss.surprises.items()})
        return {name: surprises[name] / max(1, tokens[name]) for name in surprises}

    def _judge(self, losses: dict[str, float], patient: bool) -> bool:
        """Whether this is the best model so far. If not, halve the rate, unless it is falling anyway."""
        state = self.state
        loss = self.team.agreed(float(np.mean([losses[name] for name in self.network.shape.decoders])))
        if state.best_loss is None or loss < state.best_loss:
            state.best_loss, state.worse = loss, 0
            state.perplexities = {name: round(math.exp(min(value, 30)), 2) for name, value in losses.items()}
            return True
        state.worse += 1
        state.halvings += patient
        return False

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.team.device.type, torch.bfloat16, enabled=self._bf16)

    def _note(self, loss: float, batches: Batches, seconds_left: float) -> str:
        best = self.state.perplexities.get(self.network.shape.decoders[0])
        validation = f", validation perplexity {best:.1f}" if best else ""
        epoch = self.state.step / batches.per_epoch
        return f"epoch {epoch:.2f}, loss {loss:.2f}{validation}, at most {seconds_left / 60:.0f} min left"
