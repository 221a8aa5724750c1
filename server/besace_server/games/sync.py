"""One exchange with a phone: store what it sends, and return what it has not read."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, literal_column, select, union_all
from sqlalchemy.exc import OperationalError

from besace_rules.kinds import KINDS

from ..changes.making import now
from ..errors import RefusalError
from ..storage import tables
from ..storage.database import transaction
from ..storage.log import TAG_PATTERN, Log, key_of, open_log, owner_of, to_json
from .admission import Batch, Rejection
from .codes import live_codes
from .devices import Device, claim_ended, reported
from .hiding import for_player, refresh_copies

PAGE_CHANGES = 2000
PAGE_CODES = 50  # that a player's page passes over
PAGE_BYTES = 2**21  # long notes must not make a page that a weak signal never finishes
CURSOR_PATTERN = rf"1\.([0-9]{{1,15}})\.([0-9]{{1,15}})\.({TAG_PATTERN})"
# A sync that stores nothing is recorded at most this often, to spare the disk.
RECORD_EVERY_MS = 10_000


class Cursor(NamedTuple):
    read: int
    head: int  # the log's head when the cursor was issued: all that was acknowledged is below it
    tag: str

    @classmethod
    def parse(cls, text: Any) -> "Cursor":
        match = re.fullmatch(CURSOR_PATTERN, text) if isinstance(text, str) else None
        if match is None or int(match[1]) > int(match[2]):
            raise RefusalError(400, "bad_cursor", "Not a cursor: send null to start again.")
        return cls(int(match[1]), int(match[2]), match[3])

    def __str__(self) -> str:
        return f"1.{self.read}.{self.head}.{self.tag}"


class Exchange(NamedTuple):
    cursor: Cursor
    bodies: list[str]  # changes as JSON text, straight from the database
    rejected: list[Rejection]
    reset: bool
    code_replaced: bool  # the one that this player joined with


_changes, _devices = tables.changes.c, tables.devices.c
_TAG = select(_changes.tag).where(
    _changes.game == bindparam("game"), _changes.position == bindparam("position")
)
_MOVED = (
    select(_changes.tag)
    .where(_changes.game == bindparam("game"), _changes.position > bindparam("position"))
    .where(_changes.tag == bindparam("tag"))
    .limit(1)
)
_RECORD = tables.devices.update().where(
    _devices.game == bindparam("of_game"), _devices.id == bindparam("device")
)


def _unread(*conditions: Any) -> Select[Any]:
    return (
        select(_changes.position, _changes.key, _changes.kind, _changes.body)
        .where(
            _changes.position > bindparam("read"),
            _changes.position <= bindparam("head"),
            *conditions,
        )
        .order_by(_changes.position)
        .limit(bindparam("limit"))
    )


# An allow-list: whatever else a log may hold stays with the referees.
_PUBLIC = tuple(name for name, kind in KINDS.items() if not kind["private"])
# A character's codes are read too, but only to notice a new one.
_KINDS_BY_OWNER = {"own": (*_PUBLIC, "code"), "shared": _PUBLIC}
_FOR_REFEREE = _unread(_changes.game == bindparam("game"))
# Two index ranges, so that a player's sync never walks through the other characters' changes.
_FOR_PLAYER = union_all(
    *(
        _unread(
            _changes.owner == bindparam(owner),
            _changes.kind.op("IN", is_comparison=True)(literal_column(str(kinds))),
        )
        .subquery()
        .select()
        for owner, kinds in _KINDS_BY_OWNER.items()
    )
).order_by("position")


def _continues(log: Log, cursor: Cursor) -> bool:
    """Whether the log still holds all that it held when it issued the cursor."""
    if cursor.head >= log.head:
        return (cursor.head, cursor.tag) == (log.head, log.tag)
    wanted = {"game": log.game, "position": cursor.head}
    tag = log.connection.scalar(_TAG, wanted)
    if tag is None:  # an erasure has moved that row, tag and all
        tag = log.connection.scalar(_MOVED, {**wanted, "tag": cursor.tag})
    return bool(tag == cursor.tag)


def _page(
    log: Log, character: str | None, read: int, head: int, sent: set[str]
) -> tuple[list[str], int, bool]:
    """The next changes up to `head`, less those just sent, and the position that is then read.

    Also whether a player's character was given a code among them.
    """
    bodies: list[str] = []
    codes, reached = 0, log.head
    shared: set[str] = set()  # the kinds of the game's own changes
    if read < head:
        wanted = {
            "game": log.game,
            "own": owner_of(log.game, character),
            "shared": owner_of(log.game, None),
            "read": read,
            "head": head,
            "limit": PAGE_CHANGES + PAGE_CODES + len(sent) + 1,
        }
        size, of_game = 0, f"{owner_of(log.game, None)}/"
        with log.connection.execute(_FOR_PLAYER if character else _FOR_REFEREE, wanted) as rows:
            for position, key, kind, body in rows:
                if key in sent:
                    continue
                if len(bodies) == PAGE_CHANGES or codes == PAGE_CODES or size > PAGE_BYTES:
                    reached = position - 1
                    break
                if character and kind not in _PUBLIC:
                    codes += 1
                    continue
                if character and key.startswith(of_game):
                    shared.add(kind)
                bodies.append(body)
                size += len(body)
    return for_player(log, bodies, shared) if shared else bodies, reached, codes > 0


def _code_replaced(log: Log, device: Device) -> bool:
    mine = (_devices.game == log.game, _devices.id == device.id)
    held = log.connection.scalar(select(_devices.code_id).where(*mine))
    return all(
        code["id"] != held for code in live_codes(log.of_kind("code", device.character).values())
    )


def _news_of(device: Device, phone: dict[str, Any] | None) -> dict[str, Any]:
    """What its phone says that the server has not recorded. A device never changes phones."""
    said = reported(device.game, phone) if phone else {}
    if device.phone:
        said.pop("phone", None)
    return {name: value for name, value in said.items() if value != getattr(device, name)}


def _record(connection: Connection, device: Device, seen: int, news: dict[str, Any]) -> None:
    values = {"of_game": device.game, "device": device.id, "last_sync_at": now(), "seen": seen}
    connection.execute(_RECORD, values | news)
    if "phone" in news and device.author:
        claim_ended(connection, device, news["phone"])


def exchange(
    device: Device,
    cursor: Cursor | None,
    changes: Sequence[Any],
    phone: dict[str, Any] | None = None,
) -> Exchange:
    news = _news_of(device, phone)
    batch = Batch(changes, player=device.character)
    write = bool(batch.accepted)
    with open_log(device.game, write=write) as log:
        reset = cursor is not None and not _continues(log, cursor)
        read, head = (0 if cursor is None or reset else cursor.read), log.head
        repaired = False
        if write:
            batch.store_within_quota(log)
            repaired = refresh_copies(log, batch.accepted.values())
            _record(log.connection, device, log.head, news)
        # What this request appended is the sender's own, but for what the server adds to it.
        if repaired or any(c["kind"] in ("revoke", "erase") for c in batch.accepted.values()):
            head = log.head
        sent = {key_of(log.game, change) for change in batch.accepted.values()}
        bodies, read, coded = _page(log, device.character, read, head, sent.union(batch.instead))
        # A phone with no cursor has just joined, with a code that works.
        replaced = coded and cursor is not None and _code_replaced(log, device)
    bodies += map(to_json, batch.instead.values())
    stale = now() - (device.last_sync_at or 0) > RECORD_EVERY_MS
    if not write and (stale or news or (device.character is None and log.head > device.seen)):
        # Phones can still download while the disk is full.
        with suppress(OperationalError), transaction(write=True) as connection:
            _record(connection, device, log.head, news)
    return Exchange(Cursor(read, log.head, log.tag), bodies, batch.rejected, reset, replaced)
