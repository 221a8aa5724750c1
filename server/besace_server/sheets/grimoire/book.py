"""A game's grimoire as rows, and the changes that store a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from besace_rules import Change, fold_game
from besace_rules.actions import undone
from besace_rules.changes import by_referee
from besace_rules.history import in_order, standing

from ...changes.definitions import defining
from ..terms import LANGUAGES, Language, term
from .columns import name_key

Values = dict[str, Any]  # by the keys of `columns.HEADERS`
Draft = tuple[str, dict[str, Any]]  # a change's kind and data

HOUSE_RULES = "house_rules"  # in place of an id: that text is a section with a fixed name
HOUSE_NAMES = [name_key(term(HOUSE_RULES, language)) for language in LANGUAGES]


@dataclass(frozen=True)
class Item:
    family: str  # entry, counter or rule
    id: str
    values: Values


class Registers:
    """What stands in the registers of a game, or of a character."""

    def __init__(self, changes: list[Change]) -> None:
        ordered = in_order(changes)
        skipped = undone(ordered)
        self.live = [c for c in ordered if by_referee(c) and c["id"] not in skipped]
        self.order = ordered[-1]["order"] if ordered else 0
        self.by_field: dict[str, list[Change]] = {}
        for change in ordered:
            self.by_field.setdefault(change["data"].get("field", ""), []).append(change)
        self.heads = {
            kind: standing(c for c in self.live if c["kind"] == kind)
            for kind in ("set", "put", "secret")
        }

    def value(self, kind: str, field: str) -> Any:
        heads = self.heads[kind].get(field)
        return heads[-1]["data"]["value"] if heads else None

    def assign(self, kind: str, field: str, value: object) -> Iterator[Draft]:
        """Gives a field that value, unless it has it."""
        if value != self.value(kind, field):
            replaces = [change["id"] for change in self.heads[kind].get(field, [])]
            yield kind, {"field": field, "value": value, "replaces": replaces}


class Book(Registers):
    def __init__(self, changes: list[Change], language: Language) -> None:
        super().__init__(changes)
        game = fold_game(changes)
        self.natures = {
            field.removeprefix("nature."): self.value("secret", field)
            for field in self.heads["secret"]
            if field.startswith("nature.")
        }
        self.entries = {each["id"]: each for each in game.grimoire.entries}
        rules = [*game.grimoire.rules]
        if game.house_rules:
            name = term(HOUSE_RULES, language)
            rules.append({"id": HOUSE_RULES, "name": name, "text": game.house_rules})
        listed = {
            "entry": [e | {"nature": self.natures.get(e["id"])} for e in game.grimoire.entries],
            "counter": [*game.grimoire.counters],
            "rule": [{"description": rule.pop("text")} | rule for rule in map(dict, rules)],
        }
        self.items = [
            Item(family, each["id"], {k: v for k, v in each.items() if k != "id" and v is not None})
            for family, definitions in listed.items()
            for each in sorted(definitions, key=lambda each: name_key(each["name"]))
        ]
        self.counters = {each["id"]: each["name"] for each in game.grimoire.counters}

    def store(self, item: Item) -> Iterator[Draft]:
        values, field = dict(item.values), f"{item.family}.{item.id}"
        if item.id == HOUSE_RULES:
            yield from self.assign("set", HOUSE_RULES, values.get("description", ""))
        elif item.family == "rule":
            text = values.pop("description", "")
            yield from self.assign("put", field, values | {"text": text})
        elif item.family == "counter":
            yield from self.assign("put", field, values)
        else:
            nature = values.pop("nature", "")
            if values | {"id": item.id} != self.entries.get(item.id):
                yield from defining(field, values, self.by_field.get(field, []))
            if nature != self.natures.get(item.id, ""):
                yield from self.assign("secret", f"nature.{item.id}", nature)
