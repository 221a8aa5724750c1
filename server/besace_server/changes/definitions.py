"""How a grimoire's entries are stored. Mirrors `pwa/src/app/grimoire.ts`."""

from typing import Any

from besace_rules.fields import NAMED_EFFECT

Values = dict[str, Any]


def entry_fields(entry_id: str, entry: Values) -> list[tuple[str, str, Values | None]]:
    """The kind, field and value of each register that can hold an entry.

    A visible entry with a danger is also a named effect, which a format 1 phone can read.
    """
    rest = dict(entry)
    hidden = rest.pop("hidden", False)
    named = NAMED_EFFECT["fields"] if "danger" in rest and not hidden else ()
    effect = {key: rest.pop(key) for key in named if key in rest}
    return [
        ("set", f"effect.{entry_id}", effect or None),
        ("put", f"entry.{entry_id}", None if hidden else rest or None),
        ("secret", f"entry.{entry_id}", rest if hidden else None),
    ]


def knowing(entry: Values, *, known: bool = True) -> Values:
    """The value of `knows.<id>`. Players' phones get a hidden entry only through this copy."""
    copy = {key: value for key, value in entry.items() if key not in ("hidden", "nature")}
    carried = {"entry": copy} if known and entry.get("hidden") else {}
    return {"name": entry["name"], "known": known, **carried}
