"""Each objective against a run without it, from the same weights and with the same few batches."""

from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
import pytest
import torch
from pytest import approx

from nlg.models.attention import repeated_attention
from nlg.models.forcing import force, generation_logits
from nlg.models.network import Network
from nlg.training import losses
from nlg.training.batches import Batches, plain_batch
from nlg.training.concepts import TASKS
from nlg.training.examples import END, REPLY
from nlg.training.loop import Trainer
from nlg.training.options import OBJECTIVES, TRAINABLE, TrainOptions
from nlg.training.processes import Processes
from nlg.vocabulary import EOS, PAD

LEAD = ("dcdecoder",)


def trainer_for(tiny, decoders=LEAD, **given):
    options = TrainOptions(**{"recall_share": 0, "mixed_precision": False} | given)
    parts = {
        "coverage": "coverage" in options.objectives,
        "latent_size": 4 * ("latent" in options.objectives),
    }
    torch.manual_seed(0)
    network = Network(replace(tiny.network.shape, decoders=decoders, **parts), tiny.vocabulary)
    return Trainer(network, options, Processes(torch.device("cpu")))


def run(trainer, examples, steps):
    batches = Batches(examples, trainer.options, trainer.network.shape.decoders, 16)
    for batch in islice(batches.starting_at(0), steps):
        trainer.update(batch, 0.01)
    return trainer


@pytest.fixture(scope="module")
def trained(tiny, examples):
    return cache(lambda *objectives: run(trainer_for(tiny, objectives=objectives), examples, 25))


@pytest.fixture(scope="module")
def batch(examples):
    return plain_batch(examples.rows(slice(64)), LEAD, "subset", np.random.default_rng(0))


def attention_repeated(network, targets, forced):
    return repeated_attention(forced.attention)


def chance_of_repeating(network, targets, forced):
    logits, columns = generation_logits(forced, targets, network.embedding, None)
    words = torch.nn.functional.one_hot(columns, logits.shape[2])
    return (logits.softmax(2) * (words.cumsum(1) > 0) * (1 - words)).sum(2)


def states_alike(network, targets, forced):
    states = torch.nn.functional.normalize(forced.states, dim=2)
    return (states @ states.mT).tril(-1).amax(2)


@pytest.mark.parametrize(
    ("objective", "measure"),
    [("coverage", attention_repeated), ("unlikelihood", chance_of_repeating), ("similarity", states_alike)],
)
def test_a_penalty_lowers_what_it_penalises(trained, batch, objective, measure):
    @torch.no_grad()
    def measured(network):
        decoder, memory = network.decoder("dcdecoder"), network.encode(batch.source)
        [lesson] = decoder.lessons(memory, batch.replies, batch.source_nouns)
        forced = force(lesson, network.embedding, None)
        return measure(network, lesson.targets, forced)[lesson.targets != PAD].mean().item()

    assert measured(trained(objective).network) < 0.95 * measured(trained().network)


@pytest.mark.parametrize("segment", TASKS)
def test_each_concept_task_teaches_what_plain_training_does_not(trained, batch, examples, segment):
    sentences, random = examples.rows(slice(64)).cut(REPLY, END), np.random.default_rng(0)
    source = torch.from_numpy(TASKS[segment](sentences, examples.is_concept[sentences], random))
    task = replace(batch, source=source, source_nouns=source > EOS, segment=segment)

    def advantage(trainer):
        """How much easier a reply is to write from the task's input than from its message."""
        torch.manual_seed(0)
        from_task, from_message = (
            trainer.losses(each, 0).surprises["dcdecoder"][0] for each in (task, batch)
        )
        return from_message - from_task

    assert advantage(trained("concepts")) > advantage(trained())


def test_scheduled_sampling_feeds_back_a_fifth_of_its_words_only_in_training(tiny, batch, monkeypatch):
    histories = []
    monkeypatch.setattr(
        losses,
        "force",
        lambda *given, history=None: histories.append(history) or force(*given, history=history),
    )
    trainer, targets = trainer_for(tiny, objectives="scheduled"), batch.replies.tokens
    trainer.losses.train()(batch, 0)
    assert (histories[-1] != targets)[targets > EOS].float().mean().item() == approx(0.2, abs=0.05)
    trainer.losses.eval()(batch, 0)
    assert histories[-1] is None


def test_the_latent_variables_kl_term_is_annealed(tiny, batch):
    trainer = trainer_for(tiny, objectives="latent")

    def total(share):
        torch.manual_seed(0)
        return trainer.losses.train()(batch, int(share * losses.KL_STEPS)).total.item()

    none, half, whole, later = map(total, (0, 0.5, 1, 3))
    assert whole > none + 1 and half == approx((none + whole) / 2) and later == whole


def test_the_sampled_softmax_learns_about_as_well_as_the_full_one(trained, tiny, examples, monkeypatch):
    held = examples.rows(slice(100))
    full = trained().validate(held)["dcdecoder"]
    monkeypatch.setattr("nlg.training.batches.SOFTMAX_DRAWS", 40)
    trainer = trainer_for(tiny)
    first = next(Batches(examples, trainer.options, LEAD, 16).starting_at(0))
    assert len(first.choices.words) < 0.7 * len(tiny.vocabulary)
    assert trainer.validate(held)["dcdecoder"] > 2 * full
    assert run(trainer, examples, 25).validate(held)["dcdecoder"] == approx(full, rel=0.2)


def test_bf16_runs_with_every_decoder_and_objective_and_stays_close_to_fp32(tiny, examples, monkeypatch):
    monkeypatch.setattr("nlg.training.loop.has_bf16", lambda device: True)
    monkeypatch.setattr("nlg.training.batches.SOFTMAX_DRAWS", 40)
    options = {"objectives": OBJECTIVES, "turn_every": 1, "recall_share": 0.5}
    half, full = (
        run(trainer_for(tiny, TRAINABLE, mixed_precision=each, **options), examples, 4).validate(
            examples.rows(slice(16))
        )
        for each in (True, False)
    )
    assert half != full and half == approx(full, rel=0.1)
