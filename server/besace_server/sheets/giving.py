"""What a roster's row changes of a character's entries, counters and description.

As with its other fields, only a cell that changed counts. What a source said before is in the
`put` changes that it wrote: an export's have its digest in their ids, and start from the sheet as
it was at the stamp's mark. A grant's reason is its column's header.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from besace_rules import Change, Game, Sheet, fold
from besace_rules.actions import undone
from besace_rules.changes import by_referee
from besace_rules.fields import SIZE
from besace_rules.grimoire import Definition
from besace_rules.history import in_order, standing

from ..changes.definitions import knowing
from .belongings import Given
from .grid import prose, spelling
from .stamp import digest

DEVICE = "roster-import"
ID_LENGTH = 16

Plain = bool | int | str | None
_BLANKS: dict[str, Plain] = {"knows": False, "counter": None, "about": ""}


@dataclass(frozen=True)
class Gift:
    name: str  # of the entry or the counter
    old: Plain
    new: Plain
    data: dict[str, Any] | None  # of the `put`. None if the cell cannot be followed
    rivals: tuple[Change, ...] = ()  # values given by hand since: they stay, and go to review
    of: str = "about"


def _family(field: str) -> str:
    return field.partition(".")[0]


def _plain(put: Change) -> Plain:
    family, value = _family(put["data"]["field"]), put["data"]["value"]
    plain: Plain = prose(value) if family == "about" else value.get("known", value.get("size"))
    return plain


def _heads(changes: list[Change]) -> dict[str, list[Change]]:
    skipped = undone(ordered := in_order(changes))
    puts = [c for c in ordered if c["kind"] == "put" and c["id"] not in skipped]
    puts = [c for c in puts if _family(c["data"]["field"]) in _BLANKS]
    own = standing(c for c in puts if c["data"]["field"] == "about")
    return own | standing(filter(by_referee, puts))


def values_of(changes: list[Change]) -> dict[str, Plain]:
    return {field: _plain(heads[-1]) for field, heads in _heads(changes).items()}


def mark_of(changes: list[Change]) -> str:
    """Names the last change, as the server stored them, that an export's columns depend on."""
    bearing = [change for change in changes if change["kind"] in ("put", "count", "undo")]
    return digest(bearing[-1]["id"], 6) if any(c["kind"] != "undo" for c in bearing) else ""


def is_tally(counter: Definition) -> bool:
    """Whether an export shows its value now, as for experience, rather than its size."""
    return "max" not in counter and counter["refill"] == "never"


def _earned(sheet: Sheet | None, sizes: dict[str, Plain], game: Game) -> dict[str, int]:
    """By field, how far play has moved each tally from its start."""
    tallies = {counter["id"] for counter in game.grimoire.counters if is_tally(counter)}
    return {
        (field := f"counter.{each['id']}"): each["current"] - int(sizes.get(field) or 0)
        for each in (sheet.counters if sheet else ())
        if each["id"] in tallies
    }


class Giver:
    def __init__(self, game: Game, now: int, titles: Collection[str]) -> None:
        """`titles` are the headers of the file's columns of known entries."""
        self.game, self.now, self.titles = game, now, {spelling(title) for title in titles}
        self.definitions = {f"knows.{each['id']}": each for each in game.grimoire.entries}
        self.definitions |= {f"counter.{each['id']}": each for each in game.grimoire.counters}

    def _value(self, field: str, plain: Plain) -> object:
        if field == "about":
            return plain
        definition = self.definitions[field]
        if _family(field) == "knows":
            return knowing(definition, known=bool(plain))
        return {"name": definition["name"], "size": plain}

    def _before(
        self, changes: list[Change], export: str | None, mark: str
    ) -> tuple[dict[str, Plain], dict[str, int]]:
        """What this source said last, and what its tallies count beyond their sizes."""
        marks = (i for i, change in enumerate(changes, 1) if digest(change["id"], 6) == mark)
        then = changes[: next(marks, 0)] if export and mark else []
        said = values_of(then)
        sheet = fold(then, self.game.settings, self.now, grimoire=self.game.grimoire)
        earned = _earned(sheet, said, self.game)
        for put in changes:
            ours = put["device"] == DEVICE and put["id"][1:-ID_LENGTH] == (export or "")
            if ours and put["kind"] == "put":
                # Another file may list the character's other entries, under another header.
                title = put["data"].get("reason")
                listed = not title or spelling(title) in self.titles or export
                said[put["data"]["field"]] = _plain(put) if listed else None
        return said, earned

    def gifts(
        self, given: Given, changes: list[Change], export: str | None = None, mark: str = ""
    ) -> Iterator[Gift]:
        said, earned = self._before(changes, export, mark)
        values, heads = dict(given.values), _heads(changes)
        # A name that is not understood may be one of these, misspelt.
        if self.titles and not given.unknown:
            values = {
                f: False for f, v in said.items() if v is True and f in self.definitions
            } | values
        for field, cell in values.items():
            definition, blank = self.definitions.get(field, {}), _BLANKS[_family(field)]
            new, beyond = cell, earned.get(field, 0)
            if _family(field) == "counter" and "max" not in definition:
                blank, new = 0, int(cell or 0) - beyond
            was = blank if said.get(field) is None else said[field]
            own = heads.get(field, [])
            held = [blank if _plain(put) is None else _plain(put) for put in own]
            if new == was or (cell is None and beyond):
                continue
            old = held[-1] if held else blank
            rivals = tuple(put for put, v in zip(own, held, strict=True) if v not in (was, new))
            data: dict[str, Any] | None = None
            in_range = not isinstance(new, int) or SIZE["min"] <= new <= SIZE["max"]
            if in_range and all(map(by_referee, rivals)):
                replaces = [put["id"] for put in own if put not in rivals]
                data = {"field": field, "value": self._value(field, new), "replaces": replaces}
                data |= {"reason": given.titles[field]} if field in given.titles else {}
            shown = (int(old or 0) + beyond, cell) if beyond else (old, new)
            yield Gift(definition.get("name", ""), *shown, data, rivals, _family(field))
