"""The hand-over's formats, written from `docs/handover.md` and sharing no code with the app."""

import base64
import hmac
import json
import math
import struct
import zlib

from besace_server.games.handover import PHRASES
from tests.server.table import pack, rows

HEADER = struct.Struct(">BBIHH")


def payload(game, character, changes, code=None, version=1):
    """Sealed with `code`, or as a player would show it."""
    own, shared = ([c for c in changes if bool(c["character"]) is side] for side in (True, False))
    bundle = pack({"g": game, "c": character, "r": rows(own), "s": rows(shared)}, version)
    return (hmac.digest(code.encode(), bundle, "sha256")[:16] if code else bytes(16)) + bundle


def frames(content, count=None, version=1):
    count = count or math.ceil(len(content) / 290)
    return [
        HEADER.pack(0xBE, version, zlib.crc32(content), index, count)
        + content[len(content) * index // count : len(content) * (index + 1) // count]
        for index in range(count)
    ]


def as_text(content, **more):
    [frame] = frames(content, 1, **more)
    return f"BESACE:{base64.urlsafe_b64encode(frame).decode().rstrip('=')}:"


def from_text(text):
    frame = base64.urlsafe_b64decode(text.split(":")[1] + "==")
    content = frame[HEADER.size :]
    assert HEADER.unpack_from(frame) == (0xBE, 1, zlib.crc32(content), 0, 1)
    return content


def opened(content):
    """The JSON of a payload's bundle."""
    assert content[16] == 1
    short = zlib.decompress(content[17:], wbits=-15)
    return json.loads(b"".join(PHRASES[byte] if byte < 32 else bytes([byte]) for byte in short))
