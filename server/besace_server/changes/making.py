"""New ids and codes, and the changes that the server itself makes."""

import secrets
import time
from collections.abc import Iterable
from typing import Any

from besace_rules import Change
from besace_rules.fields import CODE_LENGTHS, MAX_ORDER
from besace_rules.kinds import KINDS

CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ROLES = {role[0]: role for role in MAX_ORDER}  # by the first letter of a change's id


def now() -> int:
    return time.time_ns() // 1_000_000


def new_id(length: int = 16) -> str:
    """Six random bits a character. A command line would take a leading dash for an option."""
    while (drawn := secrets.token_urlsafe(length)[:length]).startswith("-"):
        pass
    return drawn


def new_code(grants: str | None = None) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTHS[grants]))


def referee_change(
    kind: str, character: str | None, data: dict[str, Any], *, after: Iterable[Change] = ()
) -> Change:
    """A change by the server, ordered after those given, which are of the same character."""
    at = now()
    order = max(at, 1 + max((change["order"] for change in after), default=0))
    change: Change = {
        "id": "r" + new_id(),
        "character": character,
        "kind": kind,
        "role": "referee",
        "device": "server",
        "at": at,
        "order": min(order, MAX_ORDER["referee"]),
        "data": data,
    }
    if not KINDS[kind]["plain"]:
        change["action"] = change["id"]
    return change


def code_change(
    character: str | None, grants: str | None = None, *, replaces: Iterable[Change] = ()
) -> Change:
    """A fresh code for a character or, with `grants`, for the game."""
    replaces = list(replaces)
    data = {"code": new_code(grants), "replaces": [change["id"] for change in replaces]}
    data |= {"grants": grants} if grants else {}
    return referee_change("code", character, data, after=replaces)
