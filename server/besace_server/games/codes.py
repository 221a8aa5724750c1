"""Codes as people type and read them, and which ones still work."""

import re
from collections.abc import Iterable

from besace_rules import Change
from besace_rules.history import in_order

_LOOKALIKES = str.maketrans("OIL", "011")


def normalised(typed: str) -> str:
    return re.sub(r"[\s\-‐-―]", "", typed).upper().translate(_LOOKALIKES)


def grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def join_link(origin: str, code: str) -> str:
    """The code is in the fragment, which a browser never sends, so it reaches no log."""
    return f"{origin.rstrip('/')}/#/join/{code}"


def live_codes(changes: Iterable[Change], grants: str | None = None) -> list[Change]:
    """Among one character's changes, or the game's, the codes that nothing replaces."""
    given = in_order(change for change in changes if change["kind"] == "code")
    replaced = {old for change in given for old in change["data"].get("replaces", ())}
    return [c for c in given if c["id"] not in replaced and c["data"].get("grants") == grants]
