"""What a reply says about options that could not be honoured. Nothing is changed silently."""

from collections.abc import Callable

from nlg.exchange import Draft, Exchange, Group
from nlg.writing.text import places_in_order

Notice = Callable[[Group, Exchange, Draft | None], str | None]


def notices_for(group: Group, exchange: Exchange, best: Draft | None, doubtful: bool) -> list[str]:
    found = [text for notice in NOTICES if (text := notice(group, exchange, best))]
    found += group.knowledge.notices if group.knowledge else ()
    return [*found, "Confidence is low: check this reply before you rely on it."] if doubtful else found


def _keywords_unread(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    name, typed = group.decoder_name, exchange.options.keywords
    decoder = group.model.network.decoder(name)
    if typed and not decoder.reads:
        return f"{name} takes no keywords. dcdecoder guarantees them."
    if len(typed) > decoder.reads:
        return f"{name} takes one keyword, and used '{typed[0]}'. dcdecoder takes several."
    if typed and not decoder.guarantees:
        return f"{name} is guided by keywords, but cannot guarantee them. dcdecoder can."
    return None


def _keywords_missed(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    places = places_in_order(best.ids, exchange.chosen) if best else []
    missed = [typed for typed, at in zip(exchange.options.keywords, places, strict=False) if at is None]
    return f"The reply misses these keywords: {', '.join(missed)}." if missed else None


def _predictor_unused(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    name, predictor = group.decoder_name, exchange.options.predictor
    unused = predictor != "blend" and not group.model.network.decoder(name).reads
    return (
        f"{name} takes no keywords, so predictor '{predictor}' did not shape the reply." if unused else None
    )


def _too_long(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    over = best and not best.stored and len(best.ids) > exchange.options.max_length
    return "The keywords need more room than max_length, so the reply is longer." if over else None


def _guarded(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    if exchange.drafts or not exchange.objections:
        return None
    outranks = " The guard outranks chosen keywords." if exchange.chosen else ""
    return f"The guard dropped every candidate, for holding {exchange.objections[0]}.{outranks}"


def _quote_overruled(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    overruled = exchange.options.quote == "only" and exchange.options.wants_generation
    return (
        "Keywords, a decoder or sampling ask for a generated reply, so quote 'only' was set aside."
        if overruled
        else None
    )


def _pruning_unused(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    unused = exchange.options.clause_pruning and exchange.options.strategy not in ("beam", "diverse")
    return "clause_pruning applies to strategies 'beam' and 'diverse' only." if unused else None


def _sampling_unused(group: Group, exchange: Exchange, best: Draft | None) -> str | None:
    options, usual = exchange.options, type(exchange.options)
    changed = [
        name for name in ("temperature", "top_k", "top_p") if getattr(options, name) != getattr(usual, name)
    ]
    unused = changed and options.strategy != "sample"
    return f"Only strategy 'sample' uses {' and '.join(changed)}." if unused else None


NOTICES: tuple[Notice, ...] = (
    _keywords_unread,
    _keywords_missed,
    _predictor_unused,
    _too_long,
    _guarded,
    _quote_overruled,
    _pruning_unused,
    _sampling_unused,
)
