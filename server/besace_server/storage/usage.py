"""What each character and each game weighs, and what players wrote, counted as it is stored."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select, text

from besace_rules import Change
from besace_rules.changes import by_referee
from besace_rules.history import live_changes

from . import tables

_usage, _changes = tables.usage.c, tables.changes.c


class Usage(NamedTuple):
    changes: int = 0
    bytes: int = 0
    approved: bool = False


class Unapproved(NamedTuple):
    characters: int
    bytes: int


_ADD = text(
    "INSERT INTO usage (owner, game, since, changes, bytes, created, approved, size)"
    " VALUES (:owner, :game, :since, :changes, :bytes, :created, :approved, :size)"
    " ON CONFLICT (owner) DO UPDATE SET size = usage.size + excluded.size,"
    " changes = usage.changes + excluded.changes, bytes = usage.bytes + excluded.bytes,"
    " created = usage.created OR excluded.created, approved = usage.approved OR excluded.approved"
)
_OF = select(*(_usage[name] for name in Usage._fields)).where(_usage.owner == bindparam("owner"))
_UNAPPROVED = select(
    func.count().filter(_usage.created | (_usage.since > bindparam("since"))),
    func.coalesce(func.sum(_usage.bytes), 0),
).where(_usage.game == bindparam("game"), _usage.approved == False)  # noqa: E712 (uses the index)
_SIZES = select(_usage.owner, _usage.size).where(
    _usage.owner.in_(bindparam("owners", expanding=True))
)
_TOTAL = select(func.count(), func.coalesce(func.sum(_usage.size), 0)).where(
    _usage.game == bindparam("game")
)
# Only its blanks are left, and they are ASCII.
_BLANKS = select(func.sum(func.length(_changes.body))).where(_changes.owner == _usage.owner)
_ERASED = tables.usage.update().values(
    changes=0, bytes=0, created=False, approved=True, size=_BLANKS.scalar_subquery()
)
_APPROVING = ("create", "approve")
_RULINGS = select(_changes.owner, _changes.body).where(
    _changes.owner.in_(bindparam("owners", expanding=True)),
    _changes.kind.in_((*_APPROVING, "undo", "redo")),
)


def size_of(body: str) -> int:
    return len(body) if body.isascii() else len(body.encode())


def usage_of(connection: Connection, owner: str) -> Usage:
    return Usage(*connection.execute(_OF, {"owner": owner}).first() or ())


def unapproved_in(connection: Connection, game: str, since: int) -> Unapproved:
    """A character with no `create` yet is counted only if it began after that position."""
    characters, size = connection.execute(_UNAPPROVED, {"game": game, "since": since}).one()
    return Unapproved(characters, int(size))


def sizes_of(connection: Connection, owners: Collection[str]) -> dict[str, int]:
    return {row.owner: row.size for row in connection.execute(_SIZES, {"owners": list(owners)})}


def total_of(connection: Connection, game: str) -> tuple[int, int]:
    """How many owners a game has, and the bytes of all their changes."""
    owners, size = connection.execute(_TOTAL, {"game": game}).one()
    return owners, int(size)


def _review_approval(connection: Connection, owners: Collection[str]) -> None:
    """An approval and its undo can arrive in either order."""
    rulings: dict[str, list[Change]] = {}
    for owner, body in connection.execute(_RULINGS, {"owners": list(owners)}):
        if by_referee(change := json.loads(body)):
            rulings.setdefault(owner, []).append(change)
    approved = _usage.owner.in_(
        [o for o, own in rulings.items() if any(c["kind"] in _APPROVING for c in live_changes(own))]
    )
    connection.execute(
        tables.usage.update().where(_usage.owner.in_(owners)).values(approved=approved)
    )


def count(
    connection: Connection, rows: Sequence[dict[str, Any]], changes: Sequence[Change]
) -> None:
    """Add changes that have just been stored, whoever brought them."""
    added: dict[str, dict[str, Any]] = {}
    ruled, erased = set(), set()
    for row, change in zip(rows, changes, strict=True):
        owner, kind = row["owner"], row["kind"]
        if owner not in added:
            added[owner] = {"owner": owner, "game": row["game"], "since": row["position"]}
            added[owner] |= {"changes": 0, "bytes": 0, "created": False, "approved": False}
        own, size = added[owner], size_of(row["body"])
        own["size"] = own.get("size", 0) + size
        own["created"] |= kind == "create"
        if change["character"] is None:
            own["approved"] = True
        elif not by_referee(change):
            own["changes"] += 1
            own["bytes"] += size
        elif kind == "create":
            own["approved"] = True
        elif kind in ("approve", "undo", "redo"):
            ruled.add(owner)
        elif kind == "erase":
            erased.add(owner)
    if added:
        connection.execute(_ADD, list(added.values()))
    if ruled:
        _review_approval(connection, ruled)
    if erased:
        connection.execute(_ERASED.where(_usage.owner.in_(erased)))
