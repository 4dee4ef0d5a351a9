"""Teacher forcing: a writer reads given replies, for training, ranking and evaluation."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from nlg.arrays import pick
from nlg.models.attention import COPY, GENERATE, KEYWORD, Reading
from nlg.models.decoder import Lesson
from nlg.models.distinct import Distinct, worthwhile
from nlg.models.embedding import Embedding, drop_features
from nlg.models.softmax import softmax_at
from nlg.models.writer import Writer
from nlg.search.pointer import NO_LIMIT, pointers_along
from nlg.vocabulary import BOS, EOS, PAD, UNK


class Forced(NamedTuple):
    states: Tensor  # [B, T, H]
    gates: Tensor  # [B, T, H] the keyword gate; [B, T, 0] where the writer has none
    keywords: Tensor  # [B, T] the keyword that each step saw, or EOS
    attention: Tensor  # [B, T, S]
    reading: Reading


class Choices(NamedTuple):
    """The words that a softmax is taken over, when that is not the whole vocabulary."""

    words: Tensor  # [C] sorted ids, which include every known target
    log_chance: Tensor  # [C] the log-probability that each had of being included


def force(
    lesson: Lesson,
    embedding: Embedding,
    latent: Tensor | None,
    patience: int = NO_LIMIT,
    history: Tensor | None = None,
) -> Forced:
    """`history` replaces the targets as what the writer believes it has written."""
    writer, memory, targets, plan = lesson
    previous = _delayed(targets if history is None else history)
    pointers = pointers_along(targets, plan, patience)
    cues = pick(writer.cues(embedding(plan), (plan > EOS).sum(1)), pointers)
    state, steps = writer.start(memory), []
    every_input = writer.with_latent(_word_inputs(writer, embedding, previous), latent)
    for inputs, cue in zip(every_input.unbind(1), cues.unbind(1), strict=True):
        state, gate = writer.cell(inputs, cue, state)
        steps.append((state, gate))
    states, gates = (torch.stack(each, 1) for each in zip(*steps, strict=True))
    keywords = plan.gather(1, pointers) if writer.sees_keyword else torch.full_like(targets, EOS)
    outputs = drop_features(states, writer.dropout, writer.training)
    scores = writer.attention.scores(outputs, memory, previous, _delayed(previous))
    attention = writer.attention.weights_over_time(scores)
    reading = writer.attention.read(outputs, attention, memory, keywords != EOS)
    return Forced(states, gates, keywords, attention, reading)


def _word_inputs(writer: Writer, embedding: Embedding, words: Tensor) -> Tensor:
    if not worthwhile(writer, words):
        return writer.from_word(drop_features(embedding(words), writer.dropout, writer.training))
    distinct, places = words.unique(return_inverse=True)
    return Distinct(functional.dropout(embedding(distinct), writer.dropout), places).through(writer.from_word)


def generation_logits(
    forced: Forced, targets: Tensor, embedding: Embedding, choices: Choices | None
) -> tuple[Tensor, Tensor]:
    """The generator's logits at each step [B, T, C], and each target's column in them [B, T]."""
    known = embedding.known(targets)
    if choices is None:
        return functional.linear(forced.reading.features, embedding.weight, embedding.bias).float(), known
    # A sampled word stands in for those left out, so it counts 1 / chance times. The target counts once.
    columns = torch.searchsorted(choices.words, known)
    vectors = embedding.rows(choices.words)
    bias = embedding.bias[choices.words] - choices.log_chance
    logits = functional.linear(forced.reading.features.flatten(0, 1), vectors, bias).float()
    logits.scatter_add_(1, columns.view(-1, 1), choices.log_chance[columns].view(-1, 1))
    return logits.unflatten(0, targets.shape), columns


def target_log_probs(forced: Forced, lesson: Lesson, logits: Tensor, columns: Tensor) -> Tensor:
    """log p(target) at each step, mixed from generating, copying and the keyword. 0 on padding. [B, T]"""
    targets, shares = lesson.targets, forced.reading.shares
    generate = softmax_at(logits, columns)
    in_source = lesson.memory.tokens.unsqueeze(1) == targets.unsqueeze(2)
    is_keyword = (targets == forced.keywords) & (targets != EOS)
    if lesson.writer.attention.copying:
        # Search never writes UNK, so an unknown word that can be copied earns nothing by it.
        generate = generate * ((columns != UNK) | is_keyword | ~in_source.any(2))
    copy = (forced.attention * in_source).sum(2)
    total = shares[..., GENERATE] * generate + shares[..., COPY] * copy + shares[..., KEYWORD] * is_keyword
    return (total + 1e-12).log() * (targets != PAD)


def _delayed(tokens: Tensor) -> Tensor:
    return functional.pad(tokens, (1, 0), value=BOS)[:, :-1]
