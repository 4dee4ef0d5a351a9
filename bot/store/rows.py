"""What the store reads from its tables."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any


@dataclass(frozen=True)
class Conversation:
    id: str
    title: str
    updated: datetime
    messages: int

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"updated": _iso(self.updated)}


@dataclass(frozen=True)
class Message:
    """What the user wrote, with the reply once there is one."""

    id: str
    text: str
    time: datetime
    reply: dict[str, Any] | None
    rating: str | None
    correction: str | None

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"time": _iso(self.time)}


def _iso(time: datetime) -> str:
    return time.replace(tzinfo=UTC).isoformat(timespec="seconds")
