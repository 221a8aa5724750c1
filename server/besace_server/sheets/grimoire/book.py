"""A game's grimoire as rows of cells: to compare, to export, and to store again."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from besace_rules import Game, clauses, fold_game
from besace_rules.clauses import Grammar, of_type
from besace_rules.grimoire import Definition
from besace_rules.phrasebook import MOMENTS
from besace_rules.slots import Names, Values
from besace_rules.spelling import prose, spelling, tidy

from ...storage.log import Log
from ..cells import is_private
from ..grid import Prose
from ..merge import Ledger
from ..table import Content, Table
from ..terms import COLUMNS, Language, say, term

HOUSE_RULES = "house_rules"  # in place of an id: that text is a section with a fixed name
FAMILIES = {
    spelling(term(family, language)) + s: family
    for family in ("counter", "rule")
    for language in ("fr", "en")
    for s in ("", "s")
}
HEADERS = {key: each["header"] for key, each in COLUMNS["grimoire"].items() if "help" in each}
USUAL = [key for key in HEADERS if "rare" not in COLUMNS["grimoire"][key]]
_COUNTER_ONLY = ("max", "refill", "lost_first", "referee_only")
KEYS = {
    "entry": tuple(key for key in HEADERS if key not in _COUNTER_ONLY),
    "counter": ("name", "description", *_COUNTER_ONLY),
    "rule": ("name", "description", "hidden"),
}
FLAGS = ("secret", "hidden", "lost_first", "referee_only")  # blank means no
_COLUMN_OF = {key: column for column, keys in clauses.KEYS.items() for key in keys}
PROSE = ("description", "revelation", "nature")


@dataclass(frozen=True)
class Item:
    """Its values are flat: "words.cost", "shown:Portée", "detail:Auteur", "nature"."""

    family: str  # entry, counter or rule
    id: str
    values: Values


def _flat(definition: Definition, ledger: Ledger) -> Values:
    values = {k: v for k, v in definition.items() if k not in ("id", "words", "details", "text")}
    values |= {f"words.{key}": text for key, text in definition.get("words", {}).items()}
    details = {
        "shown": definition.get("details", ()),
        "detail": ledger.value(f"details.{definition['id']}", ()),
    }
    values |= {
        f"{key}:{each['name']}": each["value"] for key, own in details.items() for each in own
    }
    texts = {
        "nature": ledger.value(f"nature.{definition['id']}"),
        "description": definition.get("text"),
    }
    return values | {key: text for key, text in texts.items() if text}


def items_of(game: Game, ledger: Ledger, language: Language) -> list[Item]:
    grimoire, house = game.grimoire, {"id": HOUSE_RULES, "name": term(HOUSE_RULES, language)}
    rules = [*grimoire.rules, *([house | {"text": game.house_rules}] if game.house_rules else [])]
    listed = {"entry": grimoire.entries, "counter": grimoire.counters, "rule": rules}
    items = [
        Item(family, each["id"], _flat(each, ledger))
        for family in listed
        for each in listed[family]
    ]
    return sorted(
        items,
        key=lambda i: (
            i.family == "rule",
            i.values.get("position", 10**9),
            spelling(i.values["name"]),
        ),
    )


def stored(item: Item) -> dict[str, Any]:
    """By field, the values that hold an item. The first is the definition itself."""
    own: dict[str, Any] = {}
    private: list[dict[str, str]] = []
    for key, value in item.values.items():
        kind, _, name = key.partition(":")
        if name:
            details = own.setdefault("details", []) if kind == "shown" else private
            details.append({"name": name, "value": value})
        elif key.startswith("words."):
            own.setdefault("words", {})[key.removeprefix("words.")] = value
        else:
            own[key] = value
    if item.family == "rule":
        own["text"] = own.pop("description", "")
    secrets = {f"nature.{item.id}": own.pop("nature", ""), f"details.{item.id}": private}
    return {f"{item.family}.{item.id}": own} | (secrets if item.family == "entry" else {})


def grammar_of(items: Iterable[Item]) -> Grammar:
    named = [(item.family, item.id, item.values["name"], "item" in item.values) for item in items]
    counters = [(id_, name) for family, id_, name, _ in named if family == "counter"]
    return Grammar(Names(counters, [each[1:] for each in named if each[0] == "entry"]))


def header_of(key: str, language: Language) -> str:
    kind, _, name = key.partition(":")
    marked = (
        ("{n} (affiché)", "{n} (shown)") if kind == "shown" else ("{n} (détail)", "{n} (detail)")
    )
    return say(marked, language, n=name) if name else say(HEADERS[key], language)


def cell_of(item: Item, key: str, grammar: Grammar, language: Language) -> str:
    values, value = item.values, item.values.get(key)
    if key in clauses.KEYS:
        return grammar.write(key, values, language)
    if key == "category" and item.family != "entry":
        return term(item.family, language)
    if key in FLAGS:
        return term(bool(value), language) if key in KEYS[item.family] else ""
    if value is None:
        return ""
    if key == "refill":
        return say(MOMENTS[value][0] if value in MOMENTS else ("jamais", "never"), language)
    # A type in quotation marks is only a word.
    if key == "category" and (
        spelling(value) in FAMILIES or of_type(value).keys() - {*values, "progression"}
    ):
        return f"«{tidy(value)}»"
    if key in ("danger", "lethal", "save"):
        return term(value, language)
    return prose(value) if key in PROSE or ":" in key else tidy(str(value))


def cells_of(item: Item, grammar: Grammar, language: Language = "fr") -> dict[str, str]:
    """Those that are not blank."""
    given = {_COLUMN_OF.get(key, key) for key in item.values}.union(FLAGS)
    keys = [key for key in KEYS[item.family] if key in given] + [k for k in item.values if ":" in k]
    return {key: cell for key in keys if (cell := cell_of(item, key, grammar, language))}


def exported(item: Item, grammar: Grammar, language: Language) -> dict[str, Content]:
    """Its cells, less each "no" that a blank says as well."""
    values, no = item.values, term(False, language)
    cells = {"category": cell_of(item, "category", grammar, language)}
    cells |= cells_of(item, grammar, language)
    needed = {
        "secret": "nature" in values and "danger" in values,
        "hidden": is_private(values["name"], values.get("category", "")),
    }
    return {
        key: values[key] if key == "max" else Prose(cell)
        for key, cell in cells.items()
        if cell and (key not in FLAGS or cell != no or needed.get(key))
    }


def grimoire_table(log: Log, now: int, language: Language) -> Table:
    items = items_of(fold_game(changes := log.changes_of(None)), Ledger(None, changes), language)
    grammar = grammar_of(items)
    rows = [exported(item, grammar, language) for item in items]
    used = {key: None for row in rows for key in row}
    keys = [*(k for k in HEADERS if k in used or k in USUAL), *(k for k in used if ":" in k)]
    return Table(
        "Grimoire",
        [header_of(key, language) for key in keys],
        [[row.get(k, "") for k in keys] for row in rows],
    )
