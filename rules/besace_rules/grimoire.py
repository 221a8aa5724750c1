"""A game's own entries, counters and rule sections, and what one character has of them."""

from dataclasses import dataclass
from typing import Any

from .history import Change, by_referee, conflicts, shown, standing

Definition = dict[str, Any]


@dataclass(frozen=True)
class Grimoire:
    """Each definition has its `id`. Only a referee's changes hold the entries that are `hidden`."""

    entries: tuple[Definition, ...] = ()
    counters: tuple[Definition, ...] = ()
    rules: tuple[Definition, ...] = ()


NO_GRIMOIRE = Grimoire()


def of_family(values: dict[str, Any], family: str) -> dict[str, Definition]:
    """By id, the values of the fields "<family>.<id>" that are not null."""
    fields = ((*field.partition("."), value) for field, value in values.items())
    return {id_: value for name, _, id_, value in fields if name == family and value is not None}


def _listed(definitions: dict[str, Definition]) -> tuple[Definition, ...]:
    return tuple({**each, "id": id_} for id_, each in sorted(definitions.items()) if "name" in each)


def grimoire_of(sets: dict[str, Any], puts: dict[str, Any], secrets: dict[str, Any]) -> Grimoire:
    """From the values of the game's three registers. A named effect is an entry."""
    entries = of_family(puts, "entry")
    for id_, effect in of_family(sets, "effect").items():
        entries[id_] = entries.get(id_, {}) | effect
    for id_, entry in of_family(secrets, "entry").items():
        entries[id_] = entry | {"hidden": True}
    return Grimoire(
        _listed(entries), _listed(of_family(puts, "counter")), _listed(of_family(puts, "rule"))
    )


class Belongings:
    """A character's description, the entries that it knows and the sizes of its counters."""

    def __init__(self, live: list[Change], *, solo: bool) -> None:
        puts = [c for c in live if c["kind"] == "put"]
        # In a game, a player writes only a description, and only until a referee does.
        heads = standing(c for c in puts if solo or c["data"]["field"] == "about")
        heads |= {} if solo else standing(filter(by_referee, puts))
        values = shown(heads)
        self.about: str = values.get("about", "")
        self.review = conflicts(heads)
        self._known = {k: v for k, v in of_family(values, "knows").items() if v["known"]}
        self._counters = of_family(values, "counter")

    def size(self, counter: str) -> int | None:
        """The character's own maximum or, for a counter with none, its starting value."""
        return self._counters.get(counter, {}).get("size")

    def entries(self, grimoire: Grimoire) -> list[Definition]:
        """The game's definition comes first, then the copy that the character carries."""
        defined = {entry["id"]: entry for entry in grimoire.entries}
        found = {id_: defined.get(id_, own.get("entry")) for id_, own in self._known.items()}
        return list(_listed({id_: entry for id_, entry in found.items() if entry}))

    def counters(self, grimoire: Grimoire) -> list[Definition]:
        copies = {id_: own["counter"] for id_, own in self._counters.items() if "counter" in own}
        return list(_listed(copies | {counter["id"]: counter for counter in grimoire.counters}))
