"""What the tests of the core share: a small untrained network, a group, and a stand-in for knowledge."""

import torch

from nlg.models.architecture import Architecture
from nlg.models.network import Network
from nlg.planning.planner import plan
from nlg.planning.predictors import predict
from nlg.respond import recall
from nlg.vocabulary import SPECIALS, Vocabulary

WORDS = [*SPECIALS, "the", "fix", "cable", "router", "disk", "."]
VOCABULARY = Vocabulary(WORDS, ["other"] * 5 + ["verb", "noun", "noun", "noun", "other"], {})
THE, FIX, CABLE, ROUTER, DISK, STOP, UNSEEN = range(4, 11)


def small_network(decoder="dcdecoder", **shape):
    torch.manual_seed(0)
    sizes = {"embedding_size": 6, "hidden_size": 8}
    return Network(Architecture((decoder,), **sizes | shape), VOCABULARY).eval().requires_grad_(False)


@torch.inference_mode()
def planned(bot, context, **options):
    """A group of one exchange, ready to be written."""
    group = bot.engine.group([bot.request(context, options)])
    recall(group)
    predict(group)
    plan(group)
    return group


def candidates(reply):
    """Every candidate's text and scores, best first."""
    return {each.text: each.scores for each in (reply, *reply.alternatives)}


class FakeKnowledge:
    """Recalls one answer, whatever is asked."""

    notices = ()

    def __init__(self, answer, confidence, written=False):
        from nlg.knowledge import Hit, Recall

        hit = Hit("A known question?", answer, "faq.yml#one", confidence, written=True)
        self.found, self.written = Recall([hit], [hit.question]), written

    def recall(self, contexts):
        return [self.found] * len(contexts)

    def meaning(self, recalls, texts):
        return [[0.5] * len(each) for each in texts]


def knowing(bot, *arguments, **named):
    knowledge = FakeKnowledge(*arguments, **named)
    bot.engine.knowledge = lambda options, language: knowledge
    return bot
