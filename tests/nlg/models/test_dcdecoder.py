from math import exp, tanh

import torch
from pytest import approx

from nlg.arrays import padded
from nlg.models.architecture import Architecture
from nlg.models.dcdecoder import GatedWriter
from nlg.models.decoder import Lesson
from nlg.models.forcing import force
from nlg.vocabulary import EOS
from tests.nlg.core import CABLE, DISK, FIX, ROUTER, STOP, THE, small_network

REPLY = [FIX, THE, CABLE, THE, ROUTER, STOP, EOS]


def sigmoid(value):
    return 1 / (1 + exp(-value))


def forced(network, plan, **named):
    memory = network.encode(padded([[DISK, EOS]], "cpu"))
    [decoder] = network.decoders.values()
    lesson = Lesson(decoder.writer, memory, padded([REPLY], "cpu"), padded([[*plan, EOS]], "cpu"))
    return force(lesson, network.embedding, None, **named)


@torch.no_grad()
def test_one_step_by_hand():
    writer = GatedWriter(Architecture(("dcdecoder",), embedding_size=1, hidden_size=1))
    writer.from_word.bias.zero_()
    writer.from_word.weight[:, 0] = torch.tensor([0.1, 0.2, 0.3, 0.4])  # Wz, Wr, Wp, W
    writer.from_state.weight[:, 0] = torch.tensor([-0.5, 0.6, 0.7, -0.8])  # Uz, Ur, Up, U
    writer.from_keyword.weight[:, 0] = torch.tensor([0.9, -1.0, 1.1, 1.2])  # Vz, Vr, Vp, O[k]'s projection
    x, h, k = (torch.tensor([[[value]]]) for value in (2.0, 0.5, -1.0))

    state, gate = writer.cell(writer.from_word(x), writer.cues(k, torch.tensor([1])), h)

    z, r, p = sigmoid(0.2 - 0.25 - 0.9), sigmoid(0.4 + 0.3 + 1.0), sigmoid(0.6 + 0.35 - 1.1)
    n = tanh(0.8 + r * -0.4 + p * -1.2)
    assert gate.item() == approx(p, abs=1e-6)
    assert state.item() == approx((1 - z) * 0.5 + z * n, abs=1e-6)


def test_in_training_a_keyword_is_the_input_up_to_the_step_that_writes_it():
    seen = forced(small_network(), [CABLE, ROUTER]).keywords[0].tolist()
    assert seen == [CABLE, CABLE, CABLE, ROUTER, ROUTER, EOS, EOS]


def test_a_keyword_that_never_comes_is_given_up_after_k_steps():
    seen = forced(small_network(), [DISK, ROUTER], patience=3).keywords[0].tolist()
    assert seen == [DISK, DISK, DISK, ROUTER, ROUTER, EOS, EOS]


def test_it_sees_one_keyword_at_a_time_where_mrrnn_sees_all_and_seq2seq_none():
    def changed_steps(decoder):
        one, other = (forced(small_network(decoder), [CABLE, last]).states[0] for last in (ROUTER, DISK))
        return ((one - other).abs().amax(1) > 1e-6).tolist()

    assert changed_steps("dcdecoder") == [False] * 3 + [True] * 4
    assert all(changed_steps("mrrnn")) and not any(changed_steps("seq2seq"))
