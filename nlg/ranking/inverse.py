"""log p(message | reply), for MMI (Li et al. 2016) and inverse prompting (Zou et al. 2021)."""

from collections.abc import Sequence

import torch
from torch import Tensor

from keywords.errors import OptionError
from nlg.arrays import padded
from nlg.exchange import Group, Ids
from nlg.models.decoder import Lesson
from nlg.models.encoder import Segment
from nlg.models.forcing import Choices, force, generation_logits, target_log_probs
from nlg.models.seq2seq import INVERSE_TOKENS
from nlg.search.beams import Beams
from nlg.search.goal import Goal
from nlg.search.loop import Rescore
from nlg.vocabulary import EOS, SENTENCE_ENDS
from nlg.writing.shortlist import SHARED_WORDS
from nlg.writing.stage import Jobs, Stage

CLAUSE_ENDS = SENTENCE_ENDS | {",", ";", ":", "，", "；"}
CLAUSE_WEIGHT = 0.5


def inverse_log_probs(group: Group, message: Ids, replies: Sequence[Ids]) -> list[float]:
    """For each reply, the mean log-probability of the message's tokens."""
    network = group.model.network
    if "inverse" not in network.decoders:
        raise OptionError(
            "This needs the inverse model. Train with 'inverse' among --decoders, or rank otherwise."
        )
    memory = network.encode(padded([(*reply, EOS) for reply in replies], network.device), Segment.REPLY)
    targets = padded([(*message[:INVERSE_TOKENS], EOS)], network.device).expand(len(replies), -1).contiguous()
    lesson = Lesson(network.decoder("inverse").writer, memory, targets, targets[:, -1:])
    forced = force(lesson, network.embedding, network.usual_latent(memory))
    choices = _shortlist(group, targets[0]) if group.options.shortlist else None
    generated = generation_logits(forced, targets, network.embedding, choices)
    return target_log_probs(forced, lesson, *generated).mean(1).tolist()


def _shortlist(group: Group, message: Tensor) -> Choices:
    shared = torch.arange(min(SHARED_WORDS, len(group.model.vocabulary)), device=message.device)
    words = torch.cat([shared, group.model.network.embedding.known(message)]).unique()
    return Choices(words, torch.zeros(len(words), device=message.device))


def clause_rescorer(group: Group, jobs: Jobs, stage: Stage) -> Rescore:
    """At the end of a clause, a hypothesis earns what it adds to the message's probability."""
    ends = {index for word in CLAUSE_ENDS if (index := group.model.vocabulary.ids.get(word))} | {EOS}

    def rescore(goals: Sequence[Goal], beams: Beams) -> Tensor:
        bonus = beams.bonus.clone()
        for place, (goal, rows) in enumerate(zip(goals, beams.tokens.tolist(), strict=True)):
            every = (stage.open_ids(goal.source, row) for row in rows)
            written = {k: ids for k, ids in enumerate(every) if ids[-1] in ends}
            if written:
                clauses = [tuple(token for token in ids if token > EOS) for ids in written.values()]
                message = group.exchanges[jobs[goal.source][0]].message
                nothing, *scores = inverse_log_probs(group, message, [(), *clauses])
                bonus[place, list(written)] = CLAUSE_WEIGHT * (bonus.new_tensor(scores) - nothing)
        return bonus

    return rescore
