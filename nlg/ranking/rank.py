"""Rankings by name. Cheap scores go first, so that only the best few drafts reach the costly ones."""

from collections.abc import Callable, Sequence

from nlg.exchange import Draft, Exchange, Group
from nlg.fields import refuse_unknown
from nlg.ranking.inverse import inverse_log_probs
from nlg.ranking.scores import CHEAP_SCORES
from nlg.verdict import passing

Drafts = Sequence[Sequence[Draft]]  # for each exchange
Values = Sequence[Sequence[float | None]]

# `blend` has its weights in the model's folder.
RANKINGS: dict[str, dict[str, float]] = {
    "likelihood": {"likelihood": 1.0},
    "mmi": {"likelihood": 0.5, "inverse": 0.5, "fluency": 1.0},
    "inverse": {"likelihood": 0.25, "inverse": 0.75, "fluency": 1.0},
    "kedbs": {"likelihood": 1.0, "form": 0.5, "generated_words": 0.3, "phrases": 2.0},
}
MEANING_FINALISTS = 4


def inverse(group: Group, drafts: Drafts) -> list[list[float]]:
    return [
        inverse_log_probs(group, exchange.message, [draft.ids for draft in each]) if each else []
        for exchange, each in zip(group.exchanges, drafts, strict=True)
    ]


def meaning(group: Group, drafts: Drafts) -> Values:
    """A stored answer's vector is known. Another draft is embedded only if it might yet become the reply."""
    assert group.knowledge is not None
    recalls = [exchange.recall for exchange in group.exchanges if exchange.recall]
    texts = [_worth_scoring(group, *each) for each in zip(group.exchanges, drafts, strict=True)]
    values = group.knowledge.meaning(recalls, texts)
    scores = [dict(zip(*each, strict=True)) for each in zip(texts, values, strict=True)]
    return [[own.get(d.candidate.text) for d in each] for own, each in zip(scores, drafts, strict=True)]


def _worth_scoring(group: Group, exchange: Exchange, finalists: Sequence[Draft]) -> list[str]:
    """The stored ones, and those that the score, which is at most 1, could lift to the top."""
    drafts, reach = passing(group, exchange), abs(group.model.settings.rank_weights["meaning"])
    hopeful = {draft for draft in drafts if draft.candidate.score + reach >= drafts[0].candidate.score}
    return [draft.candidate.text for draft in finalists if draft.stored or draft in hopeful]


# Each with how many of an exchange's drafts it scores. The others are out of the running.
COSTLY_SCORES: dict[str, tuple[Callable[[Group, Drafts], Values], int]] = {
    "inverse": (inverse, 32),
    "meaning": (meaning, MEANING_FINALISTS),
}


def rank(group: Group) -> None:
    weights = weights_for(group)
    cheap = {name: CHEAP_SCORES[name] for name in weights if name not in COSTLY_SCORES}
    for exchange in group.exchanges:
        for draft in exchange.drafts:
            # The generator's view of its own writing must not reorder what recall found.
            names = ["recall"] if draft.stored else cheap
            _add(draft, {name: cheap[name](exchange, draft) for name in names if name in cheap}, weights)
        exchange.drafts.sort(key=_place)
    for name in filter(weights.__contains__, COSTLY_SCORES):
        costly, most = COSTLY_SCORES[name]
        finalists = [_finalists(exchange.drafts, most) for exchange in group.exchanges]
        for exchange, drafts, values in zip(
            group.exchanges, finalists, costly(group, finalists), strict=True
        ):
            for draft, value in zip(drafts, values, strict=True):
                _add(draft, {} if value is None else {name: value}, weights)
            exchange.drafts = sorted(drafts, key=_place)


def weights_for(group: Group) -> dict[str, float]:
    """Every ranking weighs recall where there is any, since it is what compares stored with generated."""
    own = group.model.settings.rank_weights
    refuse_unknown(own, [*CHEAP_SCORES, *COSTLY_SCORES], "rank weight in model.json:")
    weights = {"recall": own["recall"]} | RANKINGS.get(group.options.rank, own)
    absent = () if group.knowledge else ("recall", "meaning")
    return {name: weight for name, weight in weights.items() if weight and name not in absent}


def _finalists(drafts: list[Draft], most: int) -> list[Draft]:
    """The best few, and always the best of each kind: the page shows a generated reply under a stored one."""
    firsts = {draft.stored: place for place, draft in reversed(list(enumerate(drafts)))}.values()
    return [draft for place, draft in enumerate(drafts) if place < most or place in firsts]


def _add(draft: Draft, scores: dict[str, float], weights: dict[str, float]) -> None:
    candidate = draft.candidate
    candidate.scores |= {name: round(value, 4) + 0.0 for name, value in scores.items()}
    candidate.score = round(sum(weights[name] * value for name, value in candidate.scores.items()), 4)


def _place(draft: Draft) -> float:
    return -draft.candidate.score
