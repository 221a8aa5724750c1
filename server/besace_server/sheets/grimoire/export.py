"""The grimoire as a table that imports back, here or into another game."""

import re
from collections.abc import Mapping
from typing import Any

from besace_rules.vocabulary import Phrase

from ...storage.log import Log
from ..grid import Prose, prose, spelling, tidy
from ..table import Content, Table
from ..terms import Language, say, term
from .book import Book, Item
from .cells import FAMILIES, UNITS
from .columns import HEADERS

_WORDS: dict[str, Phrase] = {
    "counter": ("Compteur", "Counter"),
    "rule": ("Règle", "Rule"),
    "self": ("soi", "self"),
    "other": ("autre", "other"),
    "never": ("jamais", "never"),
    "daily": ("jour", "daily"),
    "event": ("événement", "event"),
    "grapple": ("Lutte", "Grapple"),
    "techniques": ("technique", "technique"),
    "saves": ("Sauvegarde", "save"),
}


def _word(key: object, language: Language, count: int = 1) -> str:
    if key in ("techniques", "saves", "turn", "day") and abs(count) > 1:
        return _word(key, language) + "s"
    return say(_WORDS[str(key)], language) if key in _WORDS else term(key, language)


def _length(length: dict[str, Any], language: Language) -> str:
    unit, amount = length["unit"], length["amount"]
    if unit != "ms":
        return f"{amount} {_word('turn', language, amount)}" if amount else term(unit, language)
    minutes, seconds = divmod(round(amount / 1000), 60)
    days, hours = divmod(minutes // 60, 24)
    parts = {_word("day", language, days): days, "h": hours, "min": minutes % 60, "s": seconds}
    return " ".join(f"{count} {name}" for name, count in parts.items() if count)


def _amount(each: dict[str, Any], counters: Mapping[str, str], language: Language) -> str:
    count = each.get("amount") or each["by"]
    unit = _word(each["of"], language, count)
    if each["of"] == "counter":
        unit = counters[each["counter"]]
        if spelling(unit) in UNITS or re.search(r"[^\w '’-]|\d", unit):
            unit = f"«{unit.replace('»', '')}»"
    return f"{count:{'+' * ('by' in each)}} {unit}"


def cell_of(item: Item, key: str, counters: Mapping[str, str], language: Language) -> str:
    """`counters` gives names by id. An amount of a counter that was removed is left out."""
    value = item.values.get(key)
    if key == "category" and item.family != "entry":
        return _word(item.family, language)
    if value is None or (value is False and key not in ("lethal", "save")):
        return ""
    if key in ("costs", "modifiers"):
        kept = (
            each for each in value if each["of"] != "counter" or each.get("counter") in counters
        )
        return ", ".join(_amount(each, counters, language) for each in kept)
    if key == "length":
        return _length(value, language)
    if key in ("description", "revelation", "nature"):
        return Prose(prose(value))
    if key == "category" and spelling(value) in FAMILIES:
        return f"«{value}»"
    return (
        tidy(str(value)) if key in ("name", "category", "call", "max") else _word(value, language)
    )


def grimoire_table(log: Log, now: int, language: Language) -> Table:
    book = Book(log.changes_of(None), language)
    keys = [key for key in HEADERS if key != "nature" or any(book.natures.values())]
    rows: list[list[Content]] = [
        [
            item.values.get(key, "")
            if key == "max"
            else cell_of(item, key, book.counters, language)
            for key in keys
        ]
        for item in book.items
    ]
    return Table("Grimoire", [say(HEADERS[key], language) for key in keys], rows)
