"""Ranked drafts to the reply: the best that is confident enough, or an honest "not sure"."""

import math
import re
from typing import TYPE_CHECKING

from keywords.tokens import is_chinese, is_word
from nlg.exchange import UNAIDED_CONFIDENCE, Draft, Exchange, Group
from nlg.notices import notices_for
from nlg.reply import Candidate, Reply
from nlg.second_line import lines_of
from nlg.sentences import sentences_for
from nlg.writing.text import spelled

if TYPE_CHECKING:
    from nlg.knowledge import Hit

USUAL_THRESHOLD = 0.5
UNRELATED = 0.3  # below this confidence, a message is about something else than the knowledge
DOUBTFUL = 0.9  # below this, the next answer is often the one that was wanted
ALTERNATIVES = 5
SHOWN_KEYWORDS = 10
# A Latin word in a Chinese message mostly names software, and the rest ask how to do something.
TECHNICAL = re.compile("[A-Za-z]{2}|如何|怎么(?![了样回这那还会])")
# A question for facts or advice. One that is short, or is about us or the day, is chat.
ASKS_FOR_FACTS = re.compile(
    "^(?!.*(?:[你咱哈呀啦嘛]|我们|[今明昨][天晚]|周末))(?=.{7})"
    ".*(?:(?<!没)什么|[啥哪几吗咋]|多[少久大长远]|(.)[不没]\\1|还是.{1,20}[？?])"
)


def verdict(group: Group, exchange: Exchange) -> Reply:
    threshold = threshold_for(group, exchange)
    steered = exchange.options.wants_generation
    understood = steered or exchange.options.min_confidence == 0 or _understood(exchange, threshold)
    best = next(iter(passing(group, exchange)), None) if understood else None
    lines = lines_of(group, exchange, best) if best else []
    reply = _answer(exchange, best, lines) if best else _unsure(exchange, understood)
    if best and best.stored and (second := _second_answer(group, exchange, best)):
        reply.text += sentences_for([second.question]).if_you_meant.format(second.question, second.answer)
    # A command that is not the recalled one is probably wrong, and must not stand beside the reply.
    shown = [draft for draft in exchange.drafts if draft is best or not draft.altered]
    written = next((draft for draft in shown if not draft.stored), None)
    if written and understood:
        reply.decoder = group.decoder_name
        reply.generated = None if written is best else written.candidate
    reply.alternatives = [draft.candidate for draft in shown if draft not in lines][:ALTERNATIVES]
    reply.keyword_scores = [
        (spelled(exchange, ids), round(s, 4)) for ids, s in exchange.predicted[:SHOWN_KEYWORDS]
    ]
    reply.notices = notices_for(group, exchange, best, doubtful=bool(best) and reply.confidence < threshold)
    return reply


def passing(group: Group, exchange: Exchange) -> list[Draft]:
    """The drafts that may be the reply, in their order."""
    threshold = 0.0 if exchange.options.wants_generation else threshold_for(group, exchange)
    for_stored = _threshold_for_stored(exchange)
    return [d for d in exchange.drafts if confidence(exchange, d) >= (for_stored if d.stored else threshold)]


def confidence(exchange: Exchange, draft: Draft) -> float:
    """A stored answer has recall's. A generated one has the part of that which it copied or, if that is more,
    the predictor's chance that it names something new which a good reply would name. A right noun
    does not make a right sentence, so that chance is capped."""
    borrowed = draft.hit.confidence * draft.borrowed if draft.hit else 0.0
    if draft.stored:
        return borrowed
    names_one = 1 - math.prod(1 - exchange.chance(noun) for noun in exchange.new_nouns(draft.ids))
    return max(borrowed, min(names_one, UNAIDED_CONFIDENCE))


def threshold_for(group: Group, exchange: Exchange) -> float:
    """Without knowledge there is nothing better to offer than the generator's reply."""
    if exchange.options.min_confidence is not None:
        return exchange.options.min_confidence
    return 0.0 if group.knowledge is None or _is_small_talk(group, exchange) else USUAL_THRESHOLD


def _threshold_for_stored(exchange: Exchange) -> float:
    """Small talk lifts the threshold for the generator alone."""
    return USUAL_THRESHOLD if exchange.options.min_confidence is None else exchange.options.min_confidence


def _second_answer(group: Group, exchange: Exchange, best: Draft) -> "Hit | None":
    """A line from a log has no question fit to stand over it. `quote: only` promises one answer as it is."""
    if not exchange.options.second_answer or group.quote != "allow" or confidence(exchange, best) >= DOUBTFUL:
        return None
    others = (hit for hit in exchange.hits if hit.written and hit is not best.hit)
    return next((hit for hit in others if hit.confidence >= _threshold_for_stored(exchange)), None)


def _is_small_talk(group: Group, exchange: Exchange) -> bool:
    """A guess would mislead in a serious question, and in what follows a reply that held a command."""
    if not group.model.settings.small_talk or group.quote == "only":
        return False
    *earlier, message = exchange.request.context
    asks = TECHNICAL.search(message) or ASKS_FOR_FACTS.search(message)
    serious = (is_chinese(message) and asks) or "`" in "".join(earlier[-3:])
    unrelated = all(hit.confidence < UNRELATED for hit in exchange.hits)
    return unrelated and not serious


def _understood(exchange: Exchange, threshold: float) -> bool:
    words = exchange.words
    known = any(index < len(words.known) and is_word(words.word(index)) for index in exchange.message)
    return known or any(hit.confidence >= max(threshold, UNRELATED) for hit in exchange.hits)


def _answer(exchange: Exchange, draft: Draft, lines: list[Draft]) -> Reply:
    best: Candidate = draft.candidate
    text = "\n".join(line.candidate.text for line in lines)
    keywords = [*best.keywords]
    keywords += [word for line in lines for word in line.candidate.keywords if word not in keywords]
    sureness = round(confidence(exchange, draft), 3)
    return Reply(text, keywords, best.origin, best.source, sureness, score=best.score, scores=best.scores)


def _unsure(exchange: Exchange, understood: bool) -> Reply:
    says, recall = sentences_for(exchange.request.context), exchange.recall
    suggestions = list(recall.suggestions) if recall and understood else []
    sureness = max((confidence(exchange, draft) for draft in exchange.drafts if understood), default=0.0)
    if recall and recall.rejects:
        text = says.no_other + (says.offer if suggestions else "")
    elif understood:
        text = says.not_sure + (says.offer if suggestions else says.say_more)
    else:
        text = says.no_known_word
    return Reply(text, origin="unsure", confidence=round(sureness, 3), suggestions=suggestions)
