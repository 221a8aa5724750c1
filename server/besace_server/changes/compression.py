"""Reading compressed JSON from strangers, in bounded memory."""

import json
import zlib
from typing import Any

import msgspec

from ..errors import RefusalError

MAX_BYTES = 2**20
GZIP, RAW_DEFLATE = 31, -15  # zlib's names for the two wrappings


def too_large(limit: int) -> RefusalError:
    return RefusalError(413, "too_large", f"The limit is {limit:,} bytes, after inflating.")


def inflate(packed: bytes, wrapping: int, limit: int = MAX_BYTES) -> bytes:
    inflater = zlib.decompressobj(wrapping)
    try:
        content = inflater.decompress(packed, limit + 1)
    except zlib.error:
        content = b""
    if len(content) > limit:
        raise too_large(limit)
    if not inflater.eof or inflater.unused_data:
        raise RefusalError(400, "malformed", "The compressed data is damaged or cut short.")
    return content


def from_json(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        # Slower, but it reads a lone surrogate or a NaN, so that only their change is refused.
        return json.loads(text)


def parse_json(content: bytes) -> Any:
    try:
        return from_json(content.decode())
    except RecursionError:
        raise RefusalError(400, "malformed", "The JSON is nested too deeply.") from None
    except ValueError:
        raise RefusalError(400, "malformed", "This is not JSON in UTF-8.") from None
