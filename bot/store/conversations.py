"""Reading and writing conversations. Each method is one transaction, and may be called from any thread."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, Self

import sqlalchemy as sql

from bot.store.database import Database
from bot.store.rows import Conversation, Message
from bot.store.statements import (
    LAST_MESSAGES,
    MESSAGE,
    MESSAGE_COLUMNS,
    MESSAGES_BEFORE,
    UPDATE_MESSAGE,
    UPDATE_UNANSWERED,
    Inserts,
)
from bot.store.tables import conversations, messages
from nlg.reply import MAX_MESSAGE_CHARACTERS, RECENT_TURNS, Reply, checked_context

TITLE_CHARACTERS = 80


def new_id() -> str:
    return secrets.token_hex(16)


def context_of(earlier: Iterable[Message], text: str) -> list[str]:
    """Alternating turns that end with `text`. A message that got no reply would break the alternation."""
    turns = [turn for each in earlier if each.reply for turn in (each.text, each.reply["text"])]
    return [turn[:MAX_MESSAGE_CHARACTERS] for turn in turns] + [text]


class Store:
    def __init__(self, url: str | None = None, create: bool = True) -> None:
        self.database = Database(url, create)
        self._transaction = self.database.transaction
        self._inserts = Inserts.of(self.database.backend)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.engine.dispose()

    def record(self, conversation: str, text: str, reply: Reply) -> None:
        """Store a finished exchange, for a caller that needs no acknowledgement in between."""
        message = self.add_message(conversation, new_id(), checked_context(text)[0])
        self.set_reply(conversation, message.id, reply)

    def add_message(self, conversation: str, message_id: str, text: str, owner: str | None = None) -> Message:
        """Store a message, unless its id is already there. Either way, return the stored one."""
        now, title = _now(), " ".join(text.split())[:TITLE_CHARACTERS]
        with self._transaction() as connection:
            connection.execute(
                self._inserts.conversation,
                {"id": conversation, "owner": owner, "title": title, "updated": now},
            )
            connection.execute(
                self._inserts.message,
                {"conversation": conversation, "id": message_id, "text": text, "time": now},
            )
            return Message(*connection.execute(MESSAGE, _this(conversation, message_id)).one())

    def set_reply(
        self, conversation: str, message_id: str, reply: Reply, replace: bool = False
    ) -> dict[str, Any] | None:
        """Return the reply that stands (the first, if two servers answer), or None if it was deleted."""
        this, written = _this(conversation, message_id), reply.to_json()
        with self._transaction() as connection:
            update = UPDATE_MESSAGE if replace else UPDATE_UNANSWERED
            if connection.execute(update, this | {"reply": written, "rating": None}).rowcount:
                return written
            row = connection.execute(MESSAGE, this).first()
        return row.reply if row else None

    def set_feedback(self, conversation: str, message_id: str, values: Mapping[str, Any]) -> Message | None:
        """Set the `rating`, the `correction` or both. None if there is no such answered message."""
        this, answered = _this(conversation, message_id), messages.c.reply.is_not(None)
        with self._transaction() as connection:
            connection.execute(UPDATE_MESSAGE.where(answered).values(dict(values)), this)
            row = connection.execute(MESSAGE.where(answered), this).first()
        return Message(*row) if row else None

    def history(self, conversation: str, limit: int, before: str | None = None) -> list[Message]:
        """The last messages, or those just before one, oldest first."""
        query = MESSAGES_BEFORE if before else LAST_MESSAGES
        with self._transaction() as connection:
            rows = connection.execute(query, _this(conversation, before) | {"most": limit}).all()
        return [Message(*row) for row in reversed(rows)]

    def context(self, conversation: str, message: Message) -> list[str]:
        return context_of(self.history(conversation, RECENT_TURNS // 2, before=message.id), message.text)

    def every_message(self) -> Iterator[tuple[str, Message]]:
        """Each message with its conversation's id, conversation by conversation, streamed."""
        query = sql.select(messages.c.conversation, *MESSAGE_COLUMNS)
        query = query.order_by(messages.c.conversation, messages.c.position)
        with self._transaction() as connection:
            for conversation, *columns in connection.execute(query.execution_options(yield_per=500)):
                yield conversation, Message(*columns)

    def may_open(self, conversation: str, visitor: str | None) -> bool:
        """Whether the conversation exists, and is this visitor's or nobody's."""
        query = sql.select(conversations.c.owner).where(conversations.c.id == conversation)
        with self._transaction() as connection:
            row = connection.execute(query).first()
        return row is not None and row.owner in (None, visitor)

    def owned_by(self, visitor: str, limit: int) -> list[Conversation]:
        return self._listed(conversations.c.owner == visitor, limit)

    def newest(self, limit: int) -> list[Conversation]:
        """Everyone's conversations, for the operator."""
        return self._listed(sql.true(), limit)

    def delete(self, conversation: str) -> bool:
        return self._deleted(conversations.c.id == conversation) > 0

    def delete_idle(self, days: float) -> int:
        """Delete the conversations whose last message is older than this, and count them."""
        return self._deleted(conversations.c.updated <= _now() - timedelta(days=days))

    def check(self) -> None:
        with self._transaction() as connection:
            connection.execute(sql.select(conversations.c.id).limit(1))

    def _listed(self, which: sql.ColumnElement[bool], limit: int) -> list[Conversation]:
        each = conversations.c
        count = sql.select(sql.func.count()).where(messages.c.conversation == each.id).scalar_subquery()
        query = sql.select(each.id, each.title, each.updated, count).where(which)
        with self._transaction() as connection:
            rows = connection.execute(query.order_by(each.updated.desc()).limit(limit))
            return [Conversation(*row) for row in rows]

    def _deleted(self, which: sql.ColumnElement[bool]) -> int:
        with self._transaction() as connection:
            return connection.execute(conversations.delete().where(which)).rowcount


def _this(conversation: str, message_id: str | None) -> dict[str, Any]:
    return {"of": conversation, "message": message_id}


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)
