"""What a `revoke` change does: the device's phone is locked out, and so are the codes it holds."""

from collections.abc import Collection

from sqlalchemy import func, or_, select

from besace_rules import Change

from ..changes.making import code_change, referee_change
from ..storage import tables
from ..storage.log import Log
from .codes import live_codes

_devices = tables.devices.c
# An app that has yet to give its key is known by the name that it writes under.
PHONE = func.coalesce(_devices.phone, _devices.author)


def revoke(log: Log, device_ids: Collection[str]) -> None:
    """Call it once the batch is stored, so that a replacement sent along is the one that counts."""
    if not device_ids:
        return
    working = (_devices.game == log.game, ~_devices.revoked)
    named = _devices.id.in_(device_ids)
    phones = select(PHONE).where(*working, named).correlate(None)
    revoked = log.connection.execute(
        tables.devices.update()
        .where(*working, or_(named, PHONE.in_(phones)))
        .values(revoked=True)
        .returning(_devices.id, _devices.character, _devices.code_id, _devices.seen)
    ).all()
    # The log names each of them, for a server that is restored.
    unnamed = sorted({device.id for device in revoked} - {*device_ids})
    consequences = [referee_change("revoke", None, {"device": device}) for device in unnamed]
    characters = sorted({device.character for device in revoked}, key=str)
    given = log.of_kind("code", *characters)
    for character in characters:
        own = {at: code for at, code in given.items() if code["character"] == character}
        devices = [device for device in revoked if device.character == character]
        held = {device.code_id for device in devices}
        if character is None:
            # A referee's phone also holds every later referee code that it has downloaded.
            seen = max(device.seen for device in devices)
            held |= {code["id"] for position, code in own.items() if position <= seen}
        grants = None if character else "referee"
        if exposed := [code for code in live_codes(own.values(), grants) if code["id"] in held]:
            consequences.append(code_change(character, grants, replaces=exposed))
    log.append(consequences)


def revoked_ids(log: Log) -> set[str]:
    """From the log alone: a restored server may have forgotten the devices themselves."""
    return {change["data"]["device"] for change in log.of_kind("revoke", None).values()}


def may_have_kept(log: Log, phone: str, code: Change) -> bool:
    """Whether that phone was revoked after the code was made, and has not been let in since."""
    own = select(_devices.id, _devices.revoked).where(
        _devices.game == log.game, _devices.phone == phone
    )
    revoked = {device.id: device.revoked for device in log.connection.execute(own)}
    return set(revoked.values()) == {True} and any(
        order["data"]["device"] in revoked and order["at"] > code["at"]
        for order in log.of_kind("revoke", None).values()
    )
