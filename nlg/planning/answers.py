"""Which recalled answer a decoder gets to attend to and copy from."""

from keywords.tokens import tokenize
from nlg.exchange import UNAIDED_CONFIDENCE, Answer, Exchange, Group, Ids
from nlg.verdict import threshold_for
from nlg.vocabulary import SENTENCE_ENDS

QUOTED, CLOSE, RELATED = 0.5, 0.15, 0.1  # least confidences
BRIEF_TOKENS = 20


def answer_in_view(group: Group, exchange: Exchange) -> Answer | None:
    hit = next(iter(exchange.hits), None)
    if hit is None or hit.confidence < RELATED or not group.model.network.shape.reads_answers:
        return None
    # Under a likely quote, a free reply would mostly contradict it. The decoder then gives the gist of it.
    quoted = group.quote == "allow" and (exchange.trust(hit) >= QUOTED or _only_quotes_pass(group, exchange))
    every, room = tokenize(hit.answer), exchange.options.max_length
    if group.quote == "never" and hit.confidence >= CLOSE:
        tokens = _first_sentences(every, room)
        ids = tuple(exchange.words.encode(tokens[:room]))
        if len(tokens) < room and not _steered_away(exchange, ids):
            return Answer(hit, tokens, ids, close=True)
    room = min(room, group.model.network.shape.reply_tokens)
    tokens = _first_sentences(every, min(room, BRIEF_TOKENS) if quoted else room)[:room]
    return Answer(hit, tokens, tuple(exchange.words.encode(tokens)), close=quoted, quoted=quoted)


def _steered_away(exchange: Exchange, ids: Ids) -> bool:
    """Following an answer closely would undo what sampling, or keywords that it lacks, ask for."""
    return exchange.options.strategy == "sample" or not all(map(set(ids).issuperset, exchange.chosen))


def _only_quotes_pass(group: Group, exchange: Exchange) -> bool:
    return exchange.hits[0].confidence >= threshold_for(group, exchange) > UNAIDED_CONFIDENCE


def _first_sentences(tokens: list[str], room: int) -> list[str]:
    """As many as take less than `room`, and at least one. A stop inside a command ends none."""
    ends: list[int] = []
    in_code = False
    for count, token in enumerate(tokens, 1):
        if ends and count > room:
            break
        in_code ^= token.count("`") % 2 == 1
        if count == len(tokens) or (token in SENTENCE_ENDS and not in_code):
            ends.append(count)
    return tokens[: max((end for end in ends if end < room), default=min(ends, default=0))]
