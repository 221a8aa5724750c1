"""Erasing a character: blanks and a tombstone replace its changes, and nothing follows them."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, select

from besace_rules import Change
from besace_rules.fields import TOMBSTONE

from ..changes.making import ROLES
from ..changes.validation import Problem
from ..storage import tables
from ..storage.database import scrub_after
from ..storage.log import Log, owner_of

ERASED = Problem("erased", "This character has been erased for good.")
FORGOTTEN_DEVICE = {"name": "", "code_id": TOMBSTONE}


def blank(id_: str, character: str | None) -> Change:
    """An undo of itself says nothing. It keeps a cursor valid, and replaces a phone's copy."""
    return {
        "id": id_,
        "character": character,
        "kind": "undo",
        "role": ROLES[id_[0]],
        "device": "",
        "at": 0,
        "order": 0,
        "data": {"change": id_},
    }


def is_blank(change: Change) -> bool:
    return change["kind"] == "undo" and change["data"]["change"] == change["id"]


def chooses_row(change: Change) -> bool:
    return change["kind"] == "secret" and change["data"]["field"].startswith("import.")


def subject_of(change: Change) -> str | None:
    """Whom it is about. An import's choice is the game's, but has a digest of someone's names."""
    if chooses_row(change):
        return str(change["data"]["value"]).removeprefix("add ")
    return change["character"]


def tombstone_key(game: str, character: str | None) -> str:
    return f"{owner_of(game, character)}/{TOMBSTONE}"


def tombstones(connection: Connection, game: str) -> list[Change]:
    columns = tables.changes.c
    query = select(columns.position, columns.body).where(columns.game == game, tables.IS_TOMBSTONE)
    return [json.loads(body) for _, body in sorted(connection.execute(query))]


def _blank_out(log: Log, character: str | None, *conditions: Any) -> None:
    """Move those changes to the head as blanks, which keep the tags that cursors hold."""
    columns = tables.changes.c
    own = tables.changes.delete().where(columns.owner == owner_of(log.game, character), *conditions)
    gone = sorted(log.connection.execute(own.returning(columns.position, columns.key, columns.tag)))
    ids = {key.rpartition("/")[2]: tag for _, key, tag in gone}
    if character:
        ids.pop(TOMBSTONE, None)
    log.append([blank(id_, character) for id_ in ids], tags=list(ids.values()))


def erase(log: Log, orders: Iterable[Change]) -> None:
    """Carry out `erase` changes on a locked log. The first for each character is its tombstone."""
    wanted = {tombstone_key(log.game, order["character"]): order for order in orders}
    done = {key for key, held in log.stored(wanted).items() if held["kind"] == "erase"}
    due = {order["character"]: order for key, order in wanted.items() if key not in done}
    if not due:
        return
    scrub_after(log.connection)
    choices = {at: c for at, c in log.of_kind("secret", None).items() if chooses_row(c)}
    fields = {c["data"]["field"] for c in choices.values() if subject_of(c) in due}
    if naming := [at for at, choice in choices.items() if choice["data"]["field"] in fields]:
        _blank_out(log, None, tables.changes.c.position.in_(naming))
    codes = tables.codes
    for character, order in due.items():
        _blank_out(log, character)
        log.append([{**order, "id": TOMBSTONE, "data": {}}])
        log.connection.execute(
            codes.delete().where(codes.c.game == log.game, codes.c.character == character)
        )
    forget_devices(log, due)


def forget_devices(log: Log, erased: Collection[str | None]) -> None:
    """Their tokens still read, so that those phones learn of it at their next sync."""
    columns = tables.devices.c
    own = tables.devices.update().where(columns.game == log.game, columns.character.in_(erased))
    log.connection.execute(own.values(FORGOTTEN_DEVICE))
