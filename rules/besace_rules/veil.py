"""A revelation must be on the phone to work offline. As stored, a glance cannot read it."""

from base64 import b64decode, b64encode
from typing import Any


def _masked(data: bytes) -> bytes:
    return bytes(byte ^ (index * 167 + 89) & 255 for index, byte in enumerate(data))


def veiled(entry: dict[str, Any]) -> dict[str, Any]:
    rest = {key: value for key, value in entry.items() if key != "revelation"}
    if not entry.get("revelation"):
        return rest
    return rest | {"veiled": b64encode(_masked(entry["revelation"].encode())).decode()}


def unveiled(entry: dict[str, Any]) -> dict[str, Any]:
    if "veiled" not in entry:
        return entry
    rest = {key: value for key, value in entry.items() if key != "veiled"}
    return rest | {"revelation": _masked(b64decode(entry["veiled"])).decode(errors="replace")}
