import pytest
import torch

from nlg.arrays import padded
from nlg.models.encoder import Segment, speakers
from nlg.vocabulary import EOS
from tests.nlg.core import CABLE, DISK, FIX, ROUTER, STOP, THE, small_network


@pytest.mark.parametrize("hybrid", [False, True])
def test_padding_changes_nothing(hybrid):
    network = small_network(hybrid=hybrid, encoder_layers=2)
    short, long = [CABLE, FIX, EOS], [FIX, THE, ROUTER, EOS, THE, DISK, STOP, EOS]
    alone, together = (network.encode(padded(rows, "cpu")) for rows in ([short], [short, long]))
    torch.testing.assert_close(together.states[0, :3], alone.states[0])
    torch.testing.assert_close(together.summary[0], alone.summary[0])


@pytest.mark.parametrize(("hybrid", "reached"), [(False, [2]), (True, [1, 2, 3])])
def test_the_hybrid_sees_a_window_of_three_without_its_recurrent_layers(hybrid, reached):
    network = small_network(hybrid=hybrid)
    for weight in network.encoder.layers.parameters():
        weight.zero_()
    one, other = network.encode(
        padded([[FIX, THE, x, THE, DISK, EOS] for x in (CABLE, ROUTER)], "cpu")
    ).states
    assert ((one - other).abs().amax(1) > 1e-6).nonzero().flatten().tolist() == reached


def test_turns_are_marked_by_speaker():
    marks = speakers(padded([[CABLE, EOS, FIX, THE, EOS, DISK, EOS]], "cpu"))[0].tolist()
    assert marks == [Segment.SAME_SIDE] * 2 + [Segment.OTHER_SIDE] * 3 + [Segment.MESSAGE] * 2


def test_training_on_distinct_words_gives_the_states_and_gradients_of_the_plain_layers(monkeypatch):
    tokens = padded([[CABLE, FIX, CABLE, EOS], [FIX, THE, EOS, THE, DISK, FIX, EOS]], "cpu")

    def run():
        network = small_network(encoder_layers=2, dropout=0).train().requires_grad_()
        memory = network.encode(tokens)
        memory.summary.square().sum().add(memory.states[1].sin().sum()).backward()
        return memory.states, network.embedding.weight.grad, [x.grad for x in network.encoder.parameters()]

    distinct = run()
    monkeypatch.setattr("nlg.models.encoder.worthwhile", lambda *_: False)
    torch.testing.assert_close(distinct, run(), atol=1e-4, rtol=1e-4)
