"""A game's log: its changes, numbered in the order in which the server stored them."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from operator import itemgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, Text, bindparam, cast, select

from besace_rules import Change

from .. import progress
from ..changes.compression import from_json
from ..errors import RefusalError
from . import tables, usage
from .database import transaction

_games, _changes, _usage = tables.games.c, tables.changes.c, tables.usage.c

# Statements are built once: building one costs more than running it.
_HEAD = select(_games.head, _games.tag, _games.quota).where(_games.id == bindparam("game"))
_LOCK = _HEAD.with_for_update()
_ADVANCE = tables.games.update().where(_games.id == bindparam("game"))
# These two take values for every change, so they go straight to the driver.
_COLUMNS = _changes.keys()
_INSERT = f"INSERT INTO changes ({', '.join(_COLUMNS)}) VALUES ({{}})"
_STORED = "SELECT key, body FROM changes WHERE key IN ({})"
_values_of = itemgetter(*_COLUMNS)
_OF_KIND = select(_changes.position, _changes.body).where(
    _changes.owner.in_(bindparam("owners", expanding=True)),
    _changes.kind == bindparam("kind"),
)
_OWN = select(_changes.body).where(_changes.owner == bindparam("owner")).order_by(_changes.position)
_OWN_OF_KINDS = _OWN.where(_changes.kind.in_(bindparam("kinds", expanding=True)))
_LATEST = (
    select(cast(_changes.position, Text) + _changes.tag)
    .where(_changes.owner == _usage.owner)
    .order_by(_changes.position.desc())
    .limit(1)
)
_OWNERS = (
    select(_usage.owner, _LATEST.scalar_subquery())
    .where(_usage.game == bindparam("game"))
    .order_by(_usage.owner)
)

TAG_PATTERN = "[A-Za-z0-9_-]{11}"

_encode = msgspec.json.Encoder(enc_hook=str.__str__).encode  # A cell's text is of a subclass.


def to_json(value: object) -> str:
    return _encode(value).decode()


def _marks(connection: Connection, count: int) -> str:
    return ", ".join(["?" if connection.dialect.name == "sqlite" else "%s"] * count)


def owner_of(game: str, character: str | None) -> str:
    return f"{game}/{character or ''}"


def key_of(game: str, change: Change) -> str:
    return f"{game}/{change['character'] or ''}/{change['id']}"


def change_row(
    game: str, position: int, tag: str, change: Change, body: str = ""
) -> dict[str, Any]:
    return {
        "game": game,
        "position": position,
        "tag": tag,
        "owner": owner_of(game, change["character"]),
        "key": key_of(game, change),
        "kind": change["kind"],
        "body": body or to_json(change),
    }


def insert_changes(
    connection: Connection, rows: Sequence[dict[str, Any]], changes: Sequence[Change]
) -> None:
    """Store the rows of one game's changes, count them, and register the codes among them."""
    insert = _INSERT.format(_marks(connection, len(_COLUMNS)))
    connection.exec_driver_sql(insert, list(map(_values_of, rows)))
    usage.count(connection, rows, changes)
    given = [
        {"code": change["data"]["code"], "game": row["game"], "character": change["character"]}
        for row, change in zip(rows, changes, strict=True)
        if change["kind"] == "code"
    ]
    if given:
        connection.execute(tables.codes.insert(), given)


class Log:
    """One game, within one transaction. With `lock`, nobody else writes to it until that ends."""

    def __init__(self, connection: Connection, game: str, *, lock: bool) -> None:
        found = connection.execute(_LOCK if lock else _HEAD, {"game": game}).first()
        if found is None:
            raise RefusalError(404, "unknown_game", "There is no such game on this server.")
        self.connection, self.game = connection, game
        self.head: int = found.head
        self.tag: str = found.tag
        self.quota: int | None = found.quota

    def append(
        self, changes: Sequence[Change], bodies: Sequence[str] = (), tags: Sequence[str] = ()
    ) -> None:
        """Add changes with no check. `admission.store` is the way in for all others.

        `bodies` is their JSON, if the caller has it already. `tags` are those of the rows that
        they replace: the transaction must then end on an append without any.
        """
        if not changes:
            return
        self.tag = secrets.token_urlsafe(8)
        rows = [
            change_row(self.game, self.head + number, tag or self.tag, change, body)
            for number, (change, body, tag) in enumerate(zip_longest(changes, bodies, tags), 1)
        ]
        insert_changes(self.connection, rows, changes)
        self.head += len(rows)
        self.connection.execute(_ADVANCE, {"game": self.game, "head": self.head, "tag": self.tag})

    def stored(self, keys: Collection[str]) -> dict[str, Change]:
        if not keys:
            return {}
        query = _STORED.format(_marks(self.connection, len(keys)))
        rows = self.connection.exec_driver_sql(query, tuple(keys))
        return {key: from_json(body) for key, body in rows}

    def of_kind(self, kind: str, *characters: str | None) -> dict[int, Change]:
        """Those characters' changes of one kind, by position. None stands for the game."""
        wanted = {"kind": kind, "owners": [owner_of(self.game, each) for each in characters]}
        rows = self.connection.execute(_OF_KIND, wanted)
        return {position: from_json(body) for position, body in rows}

    def changes_of(self, character: str | None, kinds: Sequence[str] = ()) -> list[Change]:
        """In the order in which they were stored: all of them, or those of some `kinds`."""
        wanted = {"owner": owner_of(self.game, character), "kinds": kinds}
        bodies = self.connection.scalars(_OWN_OF_KINDS if kinds else _OWN, wanted).all()
        return list(map(from_json, bodies))

    def characters(self) -> Iterator[tuple[str, str]]:
        """Each character's id, and a version that any new change or a restore makes another."""
        rows = self.connection.execute(_OWNERS, {"game": self.game}).all()
        for number, (owner, version) in enumerate(rows, 1):
            progress.report("Reading the characters", number, len(rows))
            if character := owner.partition("/")[2]:
                yield character, version

    def by_character(self) -> Iterator[tuple[str, list[Change]]]:
        """Each character's id and changes, one character in memory at a time."""
        return ((each, self.changes_of(each)) for each, _ in self.characters())


@contextmanager
def open_log(game: str, *, write: bool = False) -> Iterator[Log]:
    """What is written is on disk when the block ends, and is dropped if the block raises."""
    with transaction(write=write) as connection:
        yield Log(connection, game, lock=write)
