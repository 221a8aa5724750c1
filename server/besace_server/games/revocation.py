"""What a `revoke` change does: the device is locked out, and so is the code that it holds."""

from collections.abc import Sequence

from ..changes.making import code_change
from ..storage import tables
from ..storage.log import Log
from .codes import live_codes


def revoke(log: Log, device_ids: Sequence[str]) -> None:
    """Call it once the batch is stored, so that a replacement sent along is the one that counts."""
    if not device_ids:
        return
    columns = tables.devices.c
    revoked = log.connection.execute(
        tables.devices.update()
        .where(columns.game == log.game, columns.id.in_(device_ids), ~columns.revoked)
        .values(revoked=True)
        .returning(columns.character, columns.code_id, columns.seen)
    ).all()
    characters = {device.character for device in revoked}
    given = log.of_kind("code", *characters)
    replacements = []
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
            replacements.append(code_change(character, grants, replaces=exposed))
    log.append(replacements)


def is_revoked(log: Log, device_id: str) -> bool:
    """From the log alone: a restored server may have forgotten the device itself."""
    return any(c["data"]["device"] == device_id for c in log.of_kind("revoke", None).values())
