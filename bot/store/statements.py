"""The statements that every message runs, built once: building one takes longer than running it."""

from dataclasses import fields
from typing import Any, NamedTuple

import sqlalchemy as sql

from bot.store.database import Backend
from bot.store.rows import Message
from bot.store.tables import conversations, messages

_each = messages.c
MESSAGE_COLUMNS = [_each[field.name] for field in fields(Message)]

# Not the columns' names, which an UPDATE keeps for the values that it sets.
_IN_CONVERSATION = _each.conversation == sql.bindparam("of")
_THIS_MESSAGE = _IN_CONVERSATION & (_each.id == sql.bindparam("message"))

MESSAGE = sql.select(*MESSAGE_COLUMNS).where(_THIS_MESSAGE)
UPDATE_MESSAGE = messages.update().where(_THIS_MESSAGE)
UPDATE_UNANSWERED = UPDATE_MESSAGE.where(_each.reply.is_(None))
LAST_MESSAGES = (
    sql.select(*MESSAGE_COLUMNS)
    .where(_IN_CONVERSATION)
    .order_by(_each.position.desc())
    .limit(sql.bindparam("most"))
)
MESSAGES_BEFORE = LAST_MESSAGES.where(
    _each.position < sql.select(_each.position).where(_THIS_MESSAGE).correlate(None).scalar_subquery()
)


class Inserts(NamedTuple):
    conversation: Any  # or, if it is there, a new time for it
    message: Any  # unless it is there

    @classmethod
    def of(cls, backend: Backend) -> "Inserts":
        conversation = backend.insert(conversations)
        touched = {"updated": conversation.excluded.updated}
        return cls(
            conversation.on_conflict_do_update(index_elements=["id"], set_=touched),
            backend.insert(messages).on_conflict_do_nothing(index_elements=["conversation", "id"]),
        )
