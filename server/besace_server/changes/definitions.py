"""How a grimoire's entries are stored. Mirrors `pwa/src/app/grimoire.ts`."""

from collections.abc import Sequence
from typing import Any

from besace_rules import Change
from besace_rules.fields import IDS
from besace_rules.veil import veiled

Values = dict[str, Any]


def defining(
    field: str, value: Values | None, earlier: Sequence[Change]
) -> list[tuple[str, Values]]:
    """The kind and data of the changes that store a definition, or remove it with None.

    `earlier` is all the game's changes to that field, as `in_order` gives them. A `hidden` value is
    a secret, and a mark tells players' phones to forget what they had.
    """
    data = {"field": field, "replaces": [change["id"] for change in earlier][-IDS["max"] :]}
    stored = value and veiled({key: each for key, each in value.items() if key != "hidden"})
    if not (value and value.get("hidden")):
        return [("put", data | {"value": stored})]
    public = any(change["kind"] == "put" and change["data"]["value"] for change in earlier)
    mark = [("put", data | {"value": None, "hidden": True})] if public else []
    return [("secret", data | {"value": stored}), *mark]


def knowing(entry: Values, *, known: bool = True) -> Values:
    """The value of `knows.<id>`. Players' phones get a hidden entry only through this copy."""
    copy = {key: value for key, value in entry.items() if key not in ("hidden", "nature")}
    carried = {"entry": veiled(copy)} if known and entry.get("hidden") else {}
    return {"name": entry["name"], "known": known, **carried}
