"""Run the chosen decoder and strategy over every plan of a group, and keep what the guard allows."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from nlg.exchange import Draft, Exchange, Group, Ids, Plan
from nlg.guard import objection
from nlg.models.writer import Writer
from nlg.ranking.inverse import clause_rescorer
from nlg.reply import Candidate
from nlg.search.goal import Goal, Hypothesis
from nlg.search.loop import Searcher
from nlg.search.strategies import STRATEGIES
from nlg.writing.shortlist import Shortlist
from nlg.writing.stage import Jobs, Stage
from nlg.writing.text import as_text, spelled

HYPOTHESES_AT_ONCE = 640  # bounds the memory, whatever the options
WORDS_AROUND_KEYWORDS = 2
SPARE_TOKENS = 2
DRAWS = 4  # sampling draws again when the guard has left nothing


def write(group: Group) -> None:
    jobs = [(row, plan) for row, exchange in enumerate(group.exchanges) for plan in exchange.plans]
    size = HYPOTHESES_AT_ONCE // group.options.beam_size
    for draw in range(DRAWS if group.options.strategy == "sample" else 1):
        for start in range(0, len(jobs), size):
            _write(group, jobs[start : start + size], draw)
        jobs = [(row, plan) for row, plan in jobs if not group.exchanges[row].drafts]


def _write(group: Group, jobs: Jobs, draw: int) -> None:
    decoder, options = group.model.network.decoder(group.decoder_name), group.options
    stage = Stage(group, jobs)
    rescore = clause_rescorer(group, jobs, stage) if options.clause_pruning else None

    def search(writer: Writer, goals: Sequence[Goal]) -> list[list[Hypothesis]]:
        # Seq2BF's backward half is no clause of a reply yet.
        searcher = Searcher(stage.starter(writer), options, rescore if writer is decoder.writer else None)
        return STRATEGIES[options.strategy](searcher, goals)

    goals = [
        _goal(job, group.exchanges[row], plan, stage.shortlists[job], decoder.guarantees, draw)
        for job, (row, plan) in enumerate(jobs)
    ]
    for job, found in enumerate(decoder.write(search, goals)):
        row, plan = jobs[job]
        for hypothesis in found:
            _add(group.exchanges[row], plan, stage.open_ids(job, hypothesis.tokens), hypothesis)


def _goal(
    job: int, exchange: Exchange, plan: Plan, shortlist: Shortlist, guarantees: bool, draw: int
) -> Goal:
    options = exchange.options
    keywords = tuple(shortlist.places(keyword) for keyword in plan.keywords)
    guaranteed = guarantees and bool(options.keywords)
    least = options.min_length
    if guaranteed:  # the keywords alone are no reply
        least = max(least, sum(map(len, keywords)) + WORDS_AROUND_KEYWORDS)
    followed = plan.answer.ids if plan.answer and plan.answer.close else ()
    if followed:  # a short recalled answer, such as a greeting, is not padded out
        least = min(least, len(followed))
    # Beyond the answer that it follows, or the replies that it learned from, a decoder only rambles.
    most = max(least, len(followed) + SPARE_TOKENS if followed else exchange.learned_length)
    return Goal(
        source=job,
        keywords=keywords,
        guaranteed=guaranteed,
        blocked=shortlist.blocked,
        may_repeat=_has_repeat(followed, options.no_repeat_ngram),  # as when two commands start alike
        min_length=max(1, least),
        max_length=min(most, options.max_length),
        seed=(exchange.seed, exchange.plans.index(plan), draw),
    )


def _has_repeat(ids: Ids, size: int) -> bool:
    runs = [ids[at : at + size] for at in range(len(ids) - size + 1)]
    return len(set(runs)) < len(runs)


def _add(exchange: Exchange, plan: Plan, ids: Ids, hypothesis: Hypothesis) -> None:
    if any(draft.ids == ids and not draft.stored for draft in exchange.drafts):
        return
    text = as_text(exchange, ids, plan)
    vouched = plan.answer.hit.answer if plan.answer and plan.answer.vouched else ""
    if reason := objection(text, " ".join([*exchange.request.context, *exchange.options.keywords, vouched])):
        exchange.objections.append(reason)
        return
    draft = Draft(Candidate(text, _keywords(exchange, plan)), ids, plan=plan)
    draft.likelihood = hypothesis.score(exchange.options.length_penalty)
    if plan.answer:
        draft.hit, draft.altered = plan.answer.hit, alters_code(text, plan.answer.hit.answer)
        draft.borrowed = 0.0 if draft.altered else overlap(ids, plan.answer.ids)
    exchange.drafts.append(draft)


def _keywords(exchange: Exchange, plan: Plan) -> list[str]:
    """The plan, even where the reply left some of it out, so that evaluation can tell how often it does."""
    return list(exchange.options.keywords) or [spelled(exchange, keyword) for keyword in plan.keywords]


def alters_code(text: str, answer: str) -> bool:
    """Half of a command can do more harm than none."""
    return not set(text.split("`")[1::2]) <= set(answer.split("`")[1::2])


def overlap(ids: Ids, others: Ids) -> float:
    """F1 over adjacent pairs of tokens, so that a dropped or moved word counts."""
    ours, theirs = (Counter(pairwise((0, *each, 0))) for each in (ids, others))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())
