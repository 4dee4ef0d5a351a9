"""Stored conversations, on SQLite or PostgreSQL."""

from bot.store.conversations import Store, context_of, new_id
from bot.store.database import StoreError
from bot.store.rows import Conversation, Message

__all__ = ["Conversation", "Message", "Store", "StoreError", "context_of", "new_id"]
