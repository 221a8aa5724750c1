"""A change, and the little that can be said of one by itself."""

from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from .kinds import KINDS


class Change(TypedDict):
    id: str
    character: str | None
    kind: str
    role: str
    device: str
    at: int
    order: int
    data: dict[str, Any]
    action: NotRequired[str]


def by_referee(change: Change) -> bool:
    return change["role"] == "referee"


def rank(change: Change) -> tuple[int, str]:
    return change["order"], change["id"]


def action_of(change: Change) -> str:
    """The id of the first change of its action."""
    return change.get("action", change["id"])


def references(change: Change) -> Iterator[str]:
    for key in KINDS[change["kind"]]["references"]:
        named = change["data"].get(key, ())
        yield from [named] if isinstance(named, str) else named
