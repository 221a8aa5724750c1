"""What importing a grimoire would do to a game: the preview, and the changes that carry it out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from besace_rules import Change
from besace_rules.fields import MAX_ORDER

from ...changes.definitions import knowing
from ...changes.making import referee_change
from ...storage.log import Log
from ..problems import MESSAGES, Problem, RosterError, short
from ..reader import Found, read_table
from ..terms import Language, say
from .book import Book, Draft, Item, Registers
from .columns import HEADERS, KEYS, find_columns, strength
from .export import cell_of
from .rows import Reader, Reading

DEVICE = "grimoire-import"
MOST = {"entry": 2000, "counter": 20, "rule": 200}


def _reworded(problem: Problem) -> Problem:
    """The reader's own messages may speak of a roster."""
    variant = f"{problem.cause}-grimoire"
    return replace(problem, cause=variant) if variant in MESSAGES else problem


@dataclass(frozen=True)
class Source:
    table: Found
    columns: dict[str, int]
    ignored: list[Problem]


def read_source(content: bytes, sheet: str | None = None) -> Source:
    try:
        table = read_table(content, strength, sheet)
    except RosterError as error:
        error.problem = _reworded(error.problem)
        raise
    return Source(table, *find_columns(table.header, table.rows))


class Plan:
    def __init__(self, source: Source, log: Log, language: Language) -> None:
        self.source, self.log, self.language = source, log, language
        self.book = Book(log.changes_of(None), language)
        self.readings = Reader(source.table, source.columns, self.book).read_all()
        if not self.readings:
            raise RosterError("no_rows-grimoire")
        self.good = [(each, each.new) for each in self.readings if each.new]
        held = Counter(item.family for item in self.book.items)
        for family, count in Counter(new.family for each, new in self.good if not each.old).items():
            if held[family] + count > MOST[family]:
                raise RosterError(
                    f"too_many-{family}", value=held[family] + count, high=MOST[family]
                )
        named = {new.id: new.values["name"] for _, new in self.good if new.family == "counter"}
        self.counters = self.book.counters | named
        self.edits = {each.line: self._edits(each.old, new) for each, new in self.good if each.old}

    def _cell(self, item: Item, key: str) -> str:
        return cell_of(item, key, self.counters, self.language)

    def _edits(self, old: Item, new: Item) -> dict[str, tuple[str, str]]:
        cells = {key: (self._cell(old, key), self._cell(new, key)) for key in KEYS[new.family]}
        return {key: pair for key, pair in cells.items() if pair[0] != pair[1]}

    def changes(self, now: int) -> list[Change]:
        stored = [(r.old, new) for r, new in self.good if not r.old or self.edits[r.line]]
        drafts = (draft for _, new in stored for draft in self.book.store(new))
        changes = [*_written(None, drafts, self.book, now)]
        copied = [
            new for old, new in stored if old and any(i.values.get("hidden") for i in (old, new))
        ]
        for character, own in self.log.by_character() if copied else ():
            registers = Registers(own)
            changes += _written(character, _copies(registers, copied), registers, now)
        return changes

    def report(self) -> dict[str, Any]:
        language, table = self.language, self.source.table

        def listed(reading: Reading, item: Item, parts: list[str]) -> dict[str, Any]:
            named = {"line": reading.line, "kind": item.family, "name": item.values["name"]}
            return named | {"summary": " · ".join(parts)}

        def labelled(key: str, text: str) -> str:
            return say(HEADERS[key], language) + say(("\xa0: ", ": "), language) + text

        def addition(reading: Reading, item: Item) -> dict[str, Any]:
            cells = {key: self._cell(item, key) for key in HEADERS if key != "name"}
            return listed(reading, item, [labelled(k, short(c)) for k, c in cells.items() if c])

        def change(reading: Reading, item: Item) -> dict[str, Any]:
            edits = self.edits[reading.line].items()
            parts = [labelled(k, f"{short(a) or '—'} → {short(b) or '—'}") for k, (a, b) in edits]
            return listed(reading, item, parts) | {
                "edits": [{"field": key, "old": old, "new": new} for key, (old, new) in edits]
            }

        notices = [*map(_reworded, table.notices), *self.source.ignored]
        notices += (notice for each, _ in self.good for notice in each.notices)
        named = {each.old.id for each in self.readings if each.old}
        return {
            "added": [addition(each, new) for each, new in self.good if not each.old],
            "changed": [change(each, new) for each, new in self.good if self.edits.get(each.line)],
            "unchanged": sum(not edits for edits in self.edits.values()),
            "absent": [item.values["name"] for item in self.book.items if item.id not in named],
            "problems": [p.to_json(language) for r in self.readings for p in r.problems],
            "notices": [notice.to_json(language) for notice in notices],
            "ignored_columns": [each.title or each.column for each in self.source.ignored],
            "sheets": table.sheets,
            "sheet": table.sheet,
        }


def _copies(character: Registers, entries: list[Item]) -> Iterator[Draft]:
    for item in entries:
        if (character.value("put", field := f"knows.{item.id}") or {}).get("known"):
            yield from character.assign("put", field, knowing(item.values | {"id": item.id}))


def _written(
    character: str | None, drafts: Iterator[Draft], after: Registers, now: int
) -> Iterator[Change]:
    order = min(max(now, after.order + 1), MAX_ORDER["referee"])
    for kind, data in drafts:
        change = referee_change(kind, character, data)
        change.update({"device": DEVICE, "at": now, "order": order})
        yield change
