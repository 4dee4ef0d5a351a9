import torch
from pytest import approx

from nlg.arrays import padded
from nlg.models.attention import repeated_attention
from nlg.models.decoder import Lesson, Replies
from nlg.models.forcing import Choices, force, generation_logits, target_log_probs
from nlg.models.seq2bf import first_half_reversed
from nlg.vocabulary import EOS, PAD, UNK
from tests.nlg.core import CABLE, DISK, FIX, ROUTER, STOP, THE, UNSEEN, WORDS, small_network


def read(network, source, replies, plan=()):
    count = len(replies)
    memory = network.encode(padded([[*source, EOS]] * count, "cpu"))
    writer = network.decoder("dcdecoder").writer
    lesson = Lesson(writer, memory, padded(replies, "cpu"), padded([[*plan, EOS]] * count, "cpu"))
    return lesson, force(lesson, network.embedding, None)


def first_word_chances(network, source, words, plan=()):
    lesson, forced = read(network, source, [[word] for word in words], plan)
    generated = generation_logits(forced, lesson.targets, network.embedding, None)
    return target_log_probs(forced, lesson, *generated).exp().flatten().tolist()


def test_generating_copying_and_the_keyword_make_one_distribution():
    network = small_network()
    network.embedding.bias[PAD] = -torch.inf
    chances = first_word_chances(network, [THE, DISK], range(1, len(WORDS)), plan=[CABLE])
    assert sum(chances) == approx(1, abs=1e-5)


def test_only_copying_tells_an_unseen_word_of_the_input_from_any_other():
    def chances(copying):
        network = small_network(copying=copying)
        network.embedding.bias[UNK] = -30
        return first_word_chances(network, [THE, UNSEEN], [UNSEEN, UNSEEN + 1])

    assert chances(True)[0] > 0.01 and chances(True)[1] < 1e-9
    assert max(chances(False)) < 1e-9


def test_a_sampled_softmax_over_every_word_is_the_full_one():
    network = small_network()
    lesson, forced = read(network, [DISK], [[FIX, CABLE, EOS]])
    every = Choices(torch.arange(len(WORDS)), torch.zeros(len(WORDS)))
    sampled, full = (generation_logits(forced, lesson.targets, network.embedding, c) for c in (every, None))
    torch.testing.assert_close(sampled, full)


def test_a_sampled_word_stands_in_for_those_left_out_and_the_target_counts_once():
    network = small_network()
    network.embedding.weight.zero_()  # ten equally likely words
    lesson, forced = read(network, [DISK], [[CABLE]])
    choices = Choices(torch.tensor([0, 1, 2, 3, CABLE, DISK]), torch.tensor([1, 1, 1, 1, 0.5, 0.2]).log())
    logits, columns = generation_logits(forced, lesson.targets, network.embedding, choices)
    assert logits.softmax(2)[0, 0, columns.item()].item() == approx(1 / 10)


def test_repeated_attention_by_hand():
    weights = torch.tensor([[[0.8, 0.2], [0.3, 0.7], [0.0, 1.0]]])
    assert repeated_attention(weights)[0].tolist() == approx([0, 0.3 + 0.2, 0.9])


def test_coverage_moves_attention_on():
    scores = torch.tensor([1.0, 0.0, 0.0]).expand(1, 2, 3)
    plain, covered = (
        small_network(coverage=each).decoder("dcdecoder").writer.attention.weights_over_time(scores)[0, :, 0]
        for each in (False, True)
    )
    assert plain[1] == plain[0] == covered[0] > covered[1]


def test_seq2bf_learns_the_first_half_backward_from_the_split():
    tokens = padded([[FIX, THE, CABLE, STOP, EOS], [ROUTER, EOS]], "cpu")
    halves = first_half_reversed(Replies(tokens, tokens, tokens, torch.tensor([[2], [0]])))
    assert halves.tolist() == [[CABLE, THE, FIX, EOS, PAD], [ROUTER, EOS, PAD, PAD, PAD]]
