"""A game's own entries, counters and rule sections, and what one character has of them."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from .changes import Change, by_referee, rank
from .history import conflicts, shown, standing
from .requests import Request
from .veil import unveiled

Definition = dict[str, Any]


@dataclass(frozen=True)
class Grimoire:
    """Each definition has its `id`. Only a referee's changes hold those that are `hidden`."""

    entries: tuple[Definition, ...] = ()
    counters: tuple[Definition, ...] = ()
    rules: tuple[Definition, ...] = ()
    # For review, which an edit must not turn against past play: by id, the `powers` of each version
    # of an entry, and since when a counter is for referees only.
    versions: dict[str, list[list[str]]] = field(default_factory=dict)
    restricted: dict[str, int] = field(default_factory=dict)
    edited: int = 0  # when an entry or a counter last was
    experience: str | None = None  # the counter that starting XP and awards go to


NO_GRIMOIRE = Grimoire()


def of_family(values: dict[str, Any], family: str) -> dict[str, Definition]:
    """By id, the values of the fields "<family>.<id>" that are not null."""
    fields = ((*field.partition("."), value) for field, value in values.items())
    return {id_: value for name, _, id_, value in fields if name == family and value is not None}


def _listed(definitions: dict[str, Definition]) -> tuple[Definition, ...]:
    named = (unveiled(each) | {"id": id_} for id_, each in definitions.items() if "name" in each)
    return tuple(sorted(named, key=lambda each: (each.get("position", inf), each["id"])))


def powers(entry: Definition) -> list[str]:
    """How long an entry lasts, then each thing that it does to a sheet."""
    lists = [
        [*(entry.get("length", {}).get(key) for key in ("unit", "amount")), entry.get("lasts")],
        *([each["of"], each["by"], each.get("mode")] for each in entry.get("modifiers", ())),
        *([c["danger"], c["means"], c.get("always") and "always"] for c in entry.get("cures", ())),
        *([["dispels"]] if entry.get("dispels") else []),
    ]
    return [" ".join(str(word) for word in words if word) for words in lists]


def _experience(entries: tuple[Definition, ...], counters: tuple[Definition, ...]) -> str | None:
    """Of the counters with no maximum and no refill: XP, or the first that a price names."""
    tallies = {c["id"]: c["name"] for c in counters if "max" not in c and c["refill"] == "never"}
    named = [id_ for id_, name in tallies.items() if name.lower() == "xp"]
    priced = [
        each["price"]["counter"] for each in entries if "price" in each and "hidden" not in each
    ]
    return next((id_ for id_ in named + priced if id_ in tallies), None)


def grimoire_of(heads: dict[str, list[Change]], live: list[Change]) -> Grimoire:
    """From the values that stand in the game's registers, and all those that they have had."""
    values = shown(heads)
    for name, each in heads.items():
        if each[-1]["kind"] == "secret" and name.startswith(("entry.", "rule.")) and values[name]:
            values[name] = values[name] | {"hidden": True}
    versions: dict[str, list[list[str]]] = {}
    restricted: dict[str, int] = {}
    opened: set[str] = set()
    edited = 0
    for change in live:
        (family, _, id_), value = change["data"]["field"].partition("."), change["data"]["value"]
        if family in ("entry", "counter"):
            edited = max(edited, change["at"])
        if family == "entry" and value and powers(value) not in versions.setdefault(id_, []):
            versions[id_].append(powers(value))
        elif family == "counter" and value and value["referee_only"]:
            restricted.setdefault(id_, change["at"] if id_ in opened else 0)
        elif family == "counter" and value:
            opened.add(id_)
            restricted.pop(id_, None)
    entries, counters, rules = (_listed(of_family(values, f)) for f in ("entry", "counter", "rule"))
    return Grimoire(
        entries, counters, rules, versions, restricted, edited, _experience(entries, counters)
    )


class Belongings:
    """A character's description, its entries and counters, and the sizes that it has of those."""

    def __init__(
        self,
        live: list[Change],
        grimoire: Grimoire,
        bought: list[Request],
        start: int,
        *,
        solo: bool,
    ) -> None:
        puts = [c for c in live if c["kind"] == "put"]
        # In a game, a player writes only a description, and only until a referee does.
        heads = standing(c for c in puts if solo or c["data"]["field"] == "about")
        heads |= {} if solo else standing(filter(by_referee, puts))
        values = shown(heads)
        self.about: str = values.get("about", "")
        self.review = conflicts(heads | standing(c for c in live if c["kind"] == "secret"))
        # A monster's card can be more recent than the grimoire of a phone with no signal.
        if any(
            c["data"].get("monster", 0) > grimoire.edited for c in live if c["kind"] == "create"
        ):
            grimoire = NO_GRIMOIRE
        self._defined = {entry["id"]: entry for entry in grimoire.entries}
        granted = of_family(values, "knows").items()
        known = {id_: own.get("entry") for id_, own in granted if own["known"]}
        for each in (each for each in bought if not each.change["data"].get("raises")):
            id_ = each.change["data"]["entry"]
            # A referee's later word on an entry comes first, and a hidden one needs a referee's.
            said = heads.get(f"knows.{id_}")
            allowed = each.answered or "hidden" not in self._defined.get(id_, ())
            if allowed and (not said or rank(said[-1]) < rank(each.since)):
                known.setdefault(id_, None)
        self.entries = self.defining(known)
        self._sizes = of_family(values, "counter")
        copies = {id_: own["counter"] for id_, own in self._sizes.items() if "counter" in own}
        self.counters = _listed(copies | {counter["id"]: counter for counter in grimoire.counters})
        self.awards = list(of_family(values, "award").values())
        self._starts = {grimoire.experience: start} if start else {}
        self._awarded: dict[str, int] = {}
        uncapped = {counter["id"] for counter in self.counters if "max" not in counter}
        for award in (each for each in self.awards if each["counter"] in uncapped):
            self._awarded[award["counter"]] = (
                self._awarded.get(award["counter"], 0) + award["amount"]
            )

    def defining(self, copies: dict[str, Definition | None]) -> tuple[Definition, ...]:
        """The game's definition of an entry comes first, then the copy that the character has."""
        found = {id_: self._defined.get(id_, copy) for id_, copy in copies.items()}
        return _listed({id_: entry for id_, entry in found.items() if entry})

    def size(self, counter: str) -> int | None:
        """The character's own maximum or, for a counter with none, its start and its awards."""
        own: int | None = self._sizes.get(counter, {}).get("size")
        own = self._starts.get(counter) if own is None else own
        return (own or 0) + self._awarded[counter] if counter in self._awarded else own
