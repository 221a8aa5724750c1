"""Devices: each join trades a code for a token, which the server keeps only as a hash."""

import hashlib
import secrets
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select

from besace_rules import Change, Settings, fold, fold_game

from ..changes.making import code_change, new_id, now
from ..errors import RefusalError
from ..storage import tables
from ..storage.database import transaction
from ..storage.log import Log, open_log
from .codes import live_codes, normalised
from .quotas import check_invitation
from .revocation import may_have_kept, revoked_ids
from .room import check_devices, check_room

MAX_DEVICES = 100  # on one character
# Overwrites the start of a token's hash once its phone has left. No token has such a hash.
LEFT = "0" * 32


class Device(NamedTuple):
    game: str
    id: str
    character: str | None  # None for a referee
    last_sync_at: int | None
    seen: int
    revoked: bool
    phone: str | None
    author: str | None
    version: str | None
    ready: bool | None


_devices = tables.devices.c
_BY_TOKEN = select(*(_devices[name] for name in Device._fields)).where(
    _devices.token_hash == bindparam("hash")
)
_END_IDLEST = tables.devices.delete().where(
    _devices.game == bindparam("game"),
    _devices.id.in_(
        select(_devices.id)
        .where(_devices.game == bindparam("game"), _devices.character == bindparam("character"))
        .where(~_devices.revoked)
        .order_by(func.coalesce(_devices.last_sync_at, _devices.joined_at).desc())
        .offset(MAX_DEVICES - 1)
        .correlate(None)
    ),
)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def role_of(character: str | None) -> str:
    return "player" if character else "referee"


def reported(game: str, phone: dict[str, Any]) -> dict[str, Any]:
    """A device's columns, from what its phone says. Nobody can pass for a phone without its key."""
    said: dict[str, Any] = {
        name: phone[name] for name in ("author", "version", "ready") if name in phone
    }
    return {"phone": _hash(f"{game} {phone['key']}")[:16], **said}


def claim_ended(connection: Connection, device: Device, phone: str) -> None:
    """A phone that gives its key for the first time speaks for its devices that no longer sync."""
    own = (_devices.game == device.game, _devices.author == device.author, _devices.phone.is_(None))
    ended = _devices.revoked | _devices.token_hash.startswith(LEFT)
    connection.execute(tables.devices.update().where(*own, ended).values(phone=phone))


def _revoked() -> RefusalError:
    return RefusalError(403, "revoked", "A referee has revoked this device.")


def authenticate(token: str) -> Device:
    with transaction(write=False) as connection:
        found = connection.execute(_BY_TOKEN, {"hash": _hash(token)}).first()
    if found is None:
        raise RefusalError(401, "unknown_token", "This token is unknown: join again with a code.")
    if found.revoked:
        raise _revoked()
    return Device(*found)


def _first_code(log: Log, character: str) -> Change:
    code = code_change(character)
    code["data"]["invited"] = True
    check_room(log, [code])
    log.append([code])
    return code


def _invite(log: Log, character: str, invited_at: int) -> Change:
    """The new character's own code: the same one again if the first reply was lost."""
    held = log.changes_of(character)
    if not held:
        check_invitation(log, invited_at)
        return _first_code(log, character)
    if len(held) == 1 and any(code["data"].get("invited") for code in live_codes(held)):
        return held[0]
    raise RefusalError(409, "character_taken", "This character is in the game: use its own code.")


def _succeed(log: Log, former: str, character: str, position: int) -> Change:
    """A dead character's code is an invitation for the next one."""
    held = log.changes_of(character)
    # A referee who scanned it may have brought it first. A replaced code shuts this way in too.
    if any(c["kind"] == "create" and c["data"].get("follows") == former for c in held):
        codes = [change for change in held if change["kind"] == "code"]
        if not any(code["data"].get("replaces") for code in codes):
            return codes[0] if codes else _first_code(log, character)
    sheet = fold(log.changes_of(former), Settings(), now())
    if not sheet or sheet.status != "dead":
        raise RefusalError(409, "not_dead", "Only a confirmed death opens the way to a next one.")
    return _invite(log, character, position)


def _device_id(log: Log, former: str | None, code: Change, phone: str | None) -> str:
    """A phone that joins again gets its id back, so a revocation still finds it."""
    if former is None:
        return new_id(8)
    if former in revoked_ids(log):
        raise _revoked()
    same = (_devices.game == log.game, _devices.id == former)
    # Left by a reply that never arrived.
    unused = (_devices.code_id == code["id"]) & _devices.last_sync_at.is_(None)
    free = or_(unused, _devices.phone == phone) if phone else unused
    owner = _devices.character == code["character"]
    log.connection.execute(tables.devices.delete().where(*same, free, owner))
    return new_id(8) if log.connection.scalar(select(_devices.id).where(*same)) else former


def _live_code(log: Log, character: str | None, code: str) -> tuple[int, Change]:
    """The change that gave the code, after its position."""
    given = log.of_kind("code", character)
    for grants in (None, "referee", "invitation"):
        for change in live_codes(given.values(), grants):
            if change["data"]["code"] == code:
                return next(each for each in given.items() if each[1] is change)
    raise RefusalError(401, "replaced_code", "This code was replaced: ask for the new one.")


def join(
    code: str,
    device_name: str = "",
    character: str | None = None,
    device: str | None = None,
    create: bool = True,
    phone: dict[str, Any] | None = None,
    entered: bool = False,
    unless_in: Collection[str] = (),
    successor: bool = False,
) -> dict[str, Any]:
    """`character` and `create` matter with an invitation only, or for a `successor`.

    `device` is an earlier join's. A revoked phone gets in with a newer code or one that a person
    has `entered`, not one it kept.
    """
    code = normalised(code)
    with transaction(write=False) as connection:
        found = connection.execute(select(tables.codes).where(tables.codes.c.code == code)).first()
    if found is None:
        raise RefusalError(401, "unknown_code", "This code is unknown.")
    token = secrets.token_urlsafe(16)
    with open_log(found.game, write=True) as log:
        position, held = _live_code(log, found.character, code)
        said = reported(log.game, phone) if phone else {}
        if said and not entered and may_have_kept(log, said["phone"], held):
            raise _revoked()
        if held["data"].get("grants") == "invitation":
            if not create:
                raise RefusalError(409, "character_needed", "An invitation: name a character.")
            held = _invite(log, character or new_id(), position)
        elif successor and found.character:
            held = _succeed(log, found.character, character or new_id(), position)
        elif log.game in unless_in:
            raise RefusalError(409, "already_in_game", "This code is of a game in `unless_in`.")
        device = _device_id(log, device, held, said.get("phone"))
        if held["character"]:
            # A right code always joins. The phone whose token ends does so again by itself.
            log.connection.execute(_END_IDLEST, {"game": log.game, "character": held["character"]})
        row = {
            "game": log.game,
            "id": device,
            "token_hash": _hash(token),
            "name": device_name,
            "character": held["character"],
            "code_id": held["id"],
            "joined_at": now(),
            "seen": 0,
            "revoked": False,
        }
        log.connection.execute(tables.devices.insert(), row | said)
        check_devices(log)
        game_name = fold_game(log.changes_of(None)).name
    return {
        "token": token,
        "role": role_of(held["character"]),
        "game": found.game,
        "game_name": game_name,
        "character": held["character"],
        "device": device,
        "code": held["data"]["code"],
        "code_id": held["id"],
    }


def leave(token: str) -> None:
    """End a token. Its device stays listed, so that nobody slips out of a revocation this way."""
    held = _devices.token_hash == _hash(token)
    with transaction(write=False) as connection:
        if connection.scalar(select(_devices.id).where(held)) is None:
            return
    with transaction(write=True) as connection:
        ended = LEFT + _hash(token)[len(LEFT) :]
        connection.execute(tables.devices.update().where(held).values(token_hash=ended))
