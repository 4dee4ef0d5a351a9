"""Without knowledge a reply is a guess, so it does as a helper would: it says one thing, and asks another."""

from keywords.tokens import is_question
from nlg.exchange import Draft, Exchange, Group
from nlg.guard import objection

# A clumsy second line spoils a good first one, so likelihood counts for more than in ranking.
FURTHER_LIKELIHOOD = 2.0


def lines_of(group: Group, exchange: Exchange, best: Draft) -> list[Draft]:
    """The best draft alone, or with another plan's. The question comes last."""
    options = exchange.options
    wanted = options.second_answer and options.rank == "blend" and not options.wants_generation
    if not wanted or group.knowledge or group.model.settings.small_talk:
        return [best]
    if not (others := [draft for draft in exchange.drafts if _adds_to(exchange, best, draft)]):
        return [best]
    second = max(others, key=lambda draft: draft.candidate.score + FURTHER_LIKELIHOOD * draft.likelihood)
    lines = sorted([best, second], key=_asks)
    # A file of replies holds both on one line, where two harmless halves could make a command.
    joined = " ".join(line.candidate.text for line in lines)
    return [best] if objection(joined, " ".join(exchange.request.context)) else lines


def _adds_to(exchange: Exchange, best: Draft, other: Draft) -> bool:
    if other.plan == best.plan or _asks(other) == _asks(best) or other.candidate.scores.get("form"):
        return False
    brings = exchange.new_nouns(other.ids)
    fits = len(best.ids) + len(other.ids) <= exchange.options.max_length
    return fits and bool(brings) and set(brings).isdisjoint(best.ids)


def _asks(draft: Draft) -> bool:
    return is_question(draft.candidate.text)
