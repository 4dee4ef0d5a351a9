import torch

from nlg.models.softmax import softmax_at


def test_values_and_gradients_are_those_of_a_plain_softmax():
    torch.manual_seed(0)
    logits = (3 * torch.randn(3, 4, 9)).requires_grad_()
    columns, weights = torch.randint(9, (3, 4)), torch.randn(3, 4)
    both = softmax_at(logits, columns), logits.softmax(2).gather(2, columns.unsqueeze(2)).squeeze(2)
    torch.testing.assert_close(*both)
    torch.testing.assert_close(*(torch.autograd.grad((each.log() * weights).sum(), logits) for each in both))
