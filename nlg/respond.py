"""One reply, stage by stage: recall, plan, write, guard, rank. There is no I/O here."""

from nlg.exchange import Draft, Exchange, Group
from nlg.gates import gate_over
from nlg.planning.planner import plan
from nlg.planning.predictors import predict
from nlg.ranking.rank import rank
from nlg.reply import Candidate, Reply
from nlg.verdict import verdict
from nlg.writing.drafts import write
from nlg.writing.text import spelled

QUOTED_HITS = 3


def respond(group: Group) -> list[Reply]:
    recall(group)
    predict(group)
    if group.quote != "only":
        plan(group)
        write(group)
    if group.quote != "never":
        for exchange in group.exchanges:
            exchange.drafts += _stored_drafts(exchange)
    rank(group)
    replies = [verdict(group, exchange) for exchange in group.exchanges]
    if group.options.explain:
        for row, reply in enumerate(replies):
            shown = reply.generated.text if reply.generated else reply.text
            written = {d.candidate.text: d for d in reversed(group.exchanges[row].drafts) if not d.stored}
            # One draft can hold a line break too, in code that it copied.
            texts = [shown] if shown in written else shown.split("\n")
            lines = [written[text] for text in texts if text in written]
            reply.gate = [each for line in lines for each in gate_over(group, row, line)]
    return replies


def recall(group: Group) -> None:
    if group.knowledge:
        recalls = group.knowledge.recall([exchange.request.context for exchange in group.exchanges])
        for exchange, found in zip(group.exchanges, recalls, strict=True):
            exchange.recall = found


def _stored_drafts(exchange: Exchange) -> list[Draft]:
    drafts = []
    for hit in exchange.hits[:QUOTED_HITS]:
        ids = exchange.encode(hit.answer)
        nouns = exchange.telling_nouns(ids, exchange.options.max_keywords)
        keywords = [spelled(exchange, (noun,)) for noun in nouns]
        drafts.append(
            Draft(Candidate(hit.answer, keywords, "knowledge", hit.source), ids, hit=hit, borrowed=1.0)
        )
    return drafts
