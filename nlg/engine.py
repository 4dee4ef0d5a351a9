"""Loads models and knowledge once, and answers requests that can share a batch together."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import torch

from keywords.chinese import use_dictionary
from keywords.errors import CuewordError, OptionError, SearchError
from nlg.arrays import choose_device
from nlg.exchange import Exchange, Group
from nlg.graphs import at_once
from nlg.model import SETTINGS, Model
from nlg.options import DECODERS, ReplyOptions
from nlg.pretrained import BUNDLED_MODELS, EXAMPLE_QUESTIONS, model_folder
from nlg.progress import Progress, silent
from nlg.reply import Reply, Request
from nlg.respond import respond
from nlg.sentences import in_chinese
from nlg.workers import MOST_WORKERS, in_worker, threads_for, workers

if TYPE_CHECKING:
    from nlg.knowledge import Knowledge

BATCH = 32
WARM_UP = {"en": "how do I update?", "zh": "怎么更新系统？"}


class Engine:
    def __init__(self, progress: Progress = silent) -> None:
        self._progress = progress
        self._models: dict[tuple[Path, str], Model] = {}
        self._knowledge: dict[tuple[tuple[str, ...], str, str], Knowledge] = {}
        self._loaded: set[object] = set()

    def reply(self, requests: Sequence[Request]) -> list[Reply | CuewordError]:
        places = batches(requests)
        answers = self._answer_batches([[requests[place] for place in each] for each in places])
        results = dict(zip(chain(*places), chain(*answers), strict=True))
        return [results[place] for place in range(len(requests))]

    def warm_up(self, options: ReplyOptions) -> None:
        with at_once():
            [reply] = self.reply([Request((WARM_UP[_usual_language(options)],), options)])
        if isinstance(reply, CuewordError):
            raise reply

    def examples(self, options: ReplyOptions, count: int) -> list[str]:
        """Questions that the knowledge can answer."""
        if _knowledge_names(options) == ("bundled",):
            return list(EXAMPLE_QUESTIONS[_usual_language(options)][:count])
        knowledge = self.knowledge(options, _usual_language(options))
        return knowledge.examples(count) if knowledge else []

    def notices(self, options: ReplyOptions) -> list[str]:
        """What every reply has to do without."""
        knowledge = self.knowledge(options, _usual_language(options))
        return list(knowledge.notices) if knowledge else []

    def side_by_side(self, options: ReplyOptions) -> int:
        """How many batches are worth answering at once."""
        on_gpu = choose_device(options.device).type == "cuda"
        return 1 if on_gpu or in_worker() else min(MOST_WORKERS, torch.get_num_threads())

    def is_loaded(self, request: Request) -> bool:
        """Whether `group` would return at once, without reading or downloading anything."""
        return _needs(request) in self._loaded

    def decoders(self, options: ReplyOptions) -> list[str]:
        folder = model_folder(options.model or BUNDLED_MODELS[0])
        return _trained_apart(folder) or self.model(options, "en").decoders

    def group(self, requests: Sequence[Request]) -> Group:
        """The requests must be one of `batches`."""
        options, language = requests[0].options, _language(requests[0])
        model = self.model(options, language)
        _check_decoder(options, model.decoders)
        exchanges = [Exchange(request, model) for request in requests]
        knowledge = self.knowledge(options, language)
        self._loaded.add(_needs(requests[0]))
        return Group(model, options, exchanges, knowledge, _quote(options, knowledge))

    def model(self, options: ReplyOptions, language: str) -> Model:
        folder = model_folder(options.model or ("chinese" if language == "zh" else "ubuntu"))
        if apart := _trained_apart(folder):
            _check_decoder(options, apart)
            folder /= options.decoder or apart[0]
        key = (folder, options.device)
        if key not in self._models:
            model = self._models[key] = Model.load(folder, choose_device(options.device))
            model.network.freeze()
            if model.settings.user_dictionary:
                use_dictionary(model.settings.user_dictionary)
        return self._models[key]

    def knowledge(self, options: ReplyOptions, language: str) -> "Knowledge | None":
        if not (names := _knowledge_names(options)):
            return None
        key = (names, language, options.device)
        if key not in self._knowledge:
            from nlg.knowledge import open_knowledge  # only those who recall pay for its imports

            self._knowledge[key] = open_knowledge(names, language, options.device, self._progress)
        return self._knowledge[key]

    def _answer_batches(self, every: list[list[Request]]) -> list[list[Reply | CuewordError]]:
        """Side by side, unless something has yet to be loaded, which must happen once."""
        ready = len(every) > 1 and all(self.is_loaded(each[0]) for each in every)
        if not ready or (count := min(self.side_by_side(each[0].options) for each in every)) == 1:
            return [*map(self._answer, every)]
        with workers(count) as pool:
            return [*pool.map(self._answer, every)]

    def _answer(self, requests: list[Request]) -> list[Reply | CuewordError]:
        try:
            group = self.group(requests)
            started = time.perf_counter()
            with torch.inference_mode(), threads_for(len(requests)):
                replies = respond(group)
        except CuewordError as error:
            if len(requests) == 1 or not isinstance(error, SearchError):
                return [error] * len(requests)
            return [result for request in requests for result in self._answer([request])]
        for reply in replies:
            reply.milliseconds = round(1000 * (time.perf_counter() - started))
        return list(replies)


def batches(requests: Sequence[Request]) -> list[list[int]]:
    """The places of requests that can be answered together."""
    kinds: dict[object, list[int]] = defaultdict(list)
    for place, request in enumerate(requests):
        shared = replace(request.options, keywords=(), seed=None)
        kinds[shared, request.options.wants_generation, _language(request)].append(place)
    return [
        places[start : start + BATCH] for places in kinds.values() for start in range(0, len(places), BATCH)
    ]


def _needs(request: Request) -> object:
    options = request.options
    return options.model, _knowledge_names(options), options.device, _language(request)


def _check_decoder(options: ReplyOptions, decoders: list[str]) -> None:
    if options.decoder and options.decoder not in decoders:
        raise OptionError(f"This model has no '{options.decoder}'. It has: {', '.join(decoders)}.")


def _quote(options: ReplyOptions, knowledge: "Knowledge | None") -> str:
    if options.wants_generation:
        return "never"
    if options.quote == "only" and not knowledge:
        raise OptionError("quote 'only' needs knowledge to quote from. Name some with --knowledge.")
    # A model of Ubuntu chat has nothing to add to somebody's own answers.
    foreign = _is_bundled(options) and knowledge is not None and knowledge.written
    return options.quote or ("only" if foreign else "allow")


def _knowledge_names(options: ReplyOptions) -> tuple[str, ...]:
    usual = ("bundled",) if _is_bundled(options) else ()
    return tuple(sorted({*(options.knowledge or usual)} - {"none"}))


def _is_bundled(options: ReplyOptions) -> bool:
    return options.model in (None, *BUNDLED_MODELS)


def _usual_language(options: ReplyOptions) -> str:
    return "zh" if options.model == "chinese" else "en"


def _language(request: Request) -> str:
    return "zh" if in_chinese(request.context) else "en"


def _trained_apart(folder: Path) -> list[str]:
    """`train --preset paper` leaves a model for each decoder inside its folder."""
    return (
        []
        if (folder / SETTINGS).exists()
        else [name for name in DECODERS if (folder / name / SETTINGS).exists()]
    )
