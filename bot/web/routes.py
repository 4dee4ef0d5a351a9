"""The routes of docs/api.md, apart from Rasa's."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import prometheus_client
from sanic import Blueprint, HTTPResponse, Request, Websocket, empty, file, json, raw, redirect

from bot.web.access import ANYONE, CHAT, visitor
from bot.web.body import CHAT_BYTES, FRAME_BYTES, read_json
from bot.web.chat import Chat, is_id
from bot.web.errors import Invalid, NotFound
from bot.web.service import Service
from nlg.fields import refuse_unknown
from nlg.options import MAX_CHOSEN_KEYWORDS, MAX_KEYWORD_CHARACTERS
from nlg.reply import MAX_MESSAGE_CHARACTERS, checked_context

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
SERVERS_OWN_OPTIONS = ("model", "knowledge", "device")  # their values are paths and hardware
LISTED_CONVERSATIONS = 100


def blueprint() -> Blueprint:
    routes = Blueprint("web")
    routes.add_route(page, "/", ctx_audience=CHAT)
    routes.add_route(static, "/static/<name:path>", ctx_audience=CHAT)
    routes.add_websocket_route(chat, "/ws", ctx_audience=CHAT)
    routes.add_route(reply, "/api/reply", ["POST"], ctx_audience=CHAT)
    routes.add_route(info, "/api/info", ctx_audience=CHAT)
    routes.add_route(conversations, "/api/conversations", ctx_audience=CHAT)
    routes.add_route(delete, "/api/conversations/<conversation>", ["DELETE"], ctx_audience=CHAT)
    routes.add_route(feedback, "/api/conversations/<conversation>/feedback", ["POST"], ctx_audience=CHAT)
    routes.add_route(health, "/health", ["GET", "HEAD"], ctx_audience=ANYONE)
    routes.add_route(metrics, "/metrics")
    return routes


async def page(request: Request) -> HTTPResponse:
    # The redirect takes the token out of the address bar, and the cookie stands in for it.
    response = redirect("./") if "token" in request.args else await static(request, "index.html")
    return _service(request).access.set_cookies(request, response)


async def static(request: Request, name: str) -> HTTPResponse:
    path = request.app.ctx.static_files.get(name)
    if path is None:
        raise NotFound("The page has no such file.")
    return await file(path, request_headers=request.headers, mime_type=MEDIA_TYPES[path.suffix])


def static_files() -> dict[str, Path]:
    """The page's files by name. A request picks from these, and never builds a path."""
    return {
        path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES
    }


async def chat(request: Request, socket: Websocket) -> None:
    await Chat(_service(request), request, socket).run()


async def reply(request: Request) -> HTTPResponse:
    service, body = _service(request), await read_json(request, CHAT_BYTES)
    refuse_unknown(body, ("context", "options", "sender_id"), "field")
    relayed = body.get("sender_id") and service.access.may_relay(request)
    client = f"rasa:{body['sender_id']}" if relayed else service.access.client(request)
    return json((await service.reply(body.get("context"), body.get("options"), client=client)).to_json())


async def info(request: Request) -> HTTPResponse:
    service = _service(request)
    defaults = service.chatbot.options
    options = {
        each.name: {"default": getattr(defaults, each.name), **each.metadata}
        for each in fields(defaults)
        if each.name not in SERVERS_OWN_OPTIONS
    }
    limits = {
        "message_characters": MAX_MESSAGE_CHARACTERS,
        "frame_bytes": FRAME_BYTES,
        "keywords": MAX_CHOSEN_KEYWORDS,
        "keyword_characters": MAX_KEYWORD_CHARACTERS,
    }
    about = {"examples": service.examples, "decoders": service.decoders, "options": options, "limits": limits}
    return service.access.set_cookies(request, json(about | {"notices": service.notices}))


async def conversations(request: Request) -> HTTPResponse:
    service, owner = _service(request), visitor(request)
    service.rates.spend(service.access.client(request))
    found = await service.stored(service.store.owned_by, owner, LISTED_CONVERSATIONS) if owner else []
    return json({"conversations": [each.to_json() for each in found]})


async def delete(request: Request, conversation: str) -> HTTPResponse:
    service = _service(request)
    await _check_own(request, conversation)
    await service.stored(service.store.delete, conversation)
    return empty()


async def feedback(request: Request, conversation: str) -> HTTPResponse:
    service = _service(request)
    await _check_own(request, conversation)
    body = await read_json(request, FRAME_BYTES)
    values = _checked_feedback(body)
    message = await service.stored(service.store.set_feedback, conversation, body["id"], values)
    if message is None:
        raise NotFound("This conversation has no answered message with that id.")
    return json({"id": message.id, "rating": message.rating, "correction": message.correction})


async def health(request: Request) -> HTTPResponse:
    service = _service(request)
    database = await service.database_answers()
    status = "stopping" if service.stopping else "ok" if database else "database unavailable"
    return json({"status": status, "waiting": service.queue.waiting}, status=200 if status == "ok" else 503)


async def metrics(request: Request) -> HTTPResponse:
    text = prometheus_client.generate_latest(_service(request).metrics.registry)
    return raw(text, content_type=prometheus_client.CONTENT_TYPE_LATEST)


def _service(request: Request) -> Service:
    return request.app.ctx.service


async def _check_own(request: Request, conversation: str) -> None:
    service = _service(request)
    service.rates.spend(service.access.client(request))
    if not (
        is_id(conversation) and await service.stored(service.store.may_open, conversation, visitor(request))
    ):
        raise NotFound("You have no such conversation.")


def _checked_feedback(body: dict[str, Any]) -> dict[str, Any]:
    refuse_unknown(body, ("id", "rating", "correction"), "field")
    values = {name: value for name, value in body.items() if name != "id"}
    if not is_id(body.get("id")) or not values:
        raise Invalid("Send the message's id, with a rating, a correction or both.")
    if values.get("rating") not in ("up", "down", None):
        raise Invalid("rating must be 'up', 'down' or null.")
    if (correction := values.get("correction")) is not None:
        if not isinstance(correction, str):
            raise Invalid("correction must be a text, or null.")
        values["correction"] = checked_context(correction)[0] if correction.strip() else None
    return values
