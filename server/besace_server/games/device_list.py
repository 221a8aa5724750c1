"""A game's list of devices, as referees and backups keep it and as they give it back.

It holds the tokens' hashes, so a server that has lost it lets the same phones in once it is back.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.dialects import postgresql, sqlite

from besace_rules.fields import ID, LONGEST, TIME, TOMBSTONE
from besace_rules.shapes import BOOLEAN, nullable, optional, pattern, record, text

from ..storage import tables
from ..storage.log import Log
from .devices import LEFT, MAX_DEVICES, role_of
from .erasure import forget_devices, tombstones
from .revocation import PHONE, revoke, revoked_ids

VERSION = text(40)
DEVICE = record(
    id=ID,
    token_hash=pattern("[0-9a-f]{64}"),
    name=text(LONGEST["name"]),
    character=nullable(ID),
    code_id=ID,
    joined_at=TIME,
    last_sync_at=nullable(TIME),
    revoked=BOOLEAN,
    phone=optional(nullable(ID)),
    author=optional(nullable(ID)),
    version=optional(nullable(VERSION)),
    ready=optional(nullable(BOOLEAN)),
)

_devices = tables.devices.c
_STATE = (
    select(*(_devices[name] for name in DEVICE["fields"] if name != "last_sync_at"))
    .where(_devices.game == bindparam("game"))
    .order_by(_devices.id)
)


def devices_tag(connection: Connection, game: str, salt: str) -> str:
    """Changes when `salt` or the list does, but not with the times of syncs."""
    rows = [tuple(row) for row in connection.execute(_STATE, {"game": game})]
    return hashlib.sha256(repr((salt, rows)).encode()).hexdigest()[:16]


def devices_of(log: Log, app_version: str) -> list[dict[str, Any]]:
    """`app_version` is that of the app which this server gives out."""
    shown = (PHONE.label(name) if name == "phone" else _devices[name] for name in DEVICE["fields"])
    query = select(*shown).where(_devices.game == log.game)
    query = query.where(_devices.code_id != TOMBSTONE)  # an erased character's
    return [
        {
            **row._asdict(),
            "role": role_of(row.character),
            "left": row.token_hash.startswith(LEFT),
            "outdated": row.version != app_version,
        }
        for row in log.connection.execute(query.order_by(_devices.joined_at, _devices.id))
    ]


def insert_missing(connection: Connection, game: str, devices: Iterable[dict[str, Any]]) -> None:
    """Of a device that the server still has, the server knows best."""
    rows = [
        {name: device.get(name) for name in DEVICE["fields"]}
        | {"game": game, "seen": device.get("seen", 0)}
        for device in devices
    ]
    if rows:
        dialect: Any = sqlite if connection.dialect.name == "sqlite" else postgresql
        connection.execute(dialect.insert(tables.devices).on_conflict_do_nothing(), rows)


def apply_log(log: Log) -> None:
    """Revoke and forget the devices that the log says to, once either has been put back."""
    revoke(log, revoked_ids(log))
    forget_devices(log, [each["character"] for each in tombstones(log.connection, log.game)])


def assume_all_seen(log: Log) -> None:
    """Positions have moved, so nothing tells which codes a referee's phone has downloaded."""
    referees = (_devices.game == log.game, _devices.character.is_(None))
    log.connection.execute(tables.devices.update().where(*referees).values(seen=log.head))


def take_back(log: Log, devices: Iterable[dict[str, Any]]) -> None:
    """Add those of a referee's list that a locked log's server has lost."""
    erased = {each["character"] for each in tombstones(log.connection, log.game)}
    working = select(_devices.character).where(_devices.game == log.game, ~_devices.revoked)
    counts = Counter(log.connection.scalars(working))
    lost = []
    for device in devices:
        character = device["character"]
        counts[character] += not device["revoked"]
        if character not in erased and (not character or counts[character] <= MAX_DEVICES):
            lost.append(device)
    insert_missing(log.connection, log.game, lost)
    apply_log(log)
    assume_all_seen(log)
