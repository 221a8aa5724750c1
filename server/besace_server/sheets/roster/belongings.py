"""What a row changes of a character's entries, counters, description and details.

An `import` change keeps the trace of each such cell. An export's cells start from the sheet as it
was at its stamp's mark.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

from besace_rules import Change, Game, Sheet, fold
from besace_rules.fields import AMOUNT, LONGEST, MOST_ITEMS, SIZE
from besace_rules.grimoire import Definition
from besace_rules.spelling import prose, spelling, tidy

from ...changes.definitions import knowing
from ..cells import check, detail_name, means_nothing, read_whole, within, yes_or_no
from ..layout import Column
from ..merge import Edit, Ledger, digest, merge, remembered, trace
from ..problems import Problem, SheetError
from ..terms import Language, term
from .names import Names
from .rows import Entry

_KEYS = {"knows": "known", "counter": "size", "detail": "value"}  # of a cell, in a register's value
_BEARING = ("put", "secret", "count", "item", "request", "answer", "undo", "redo")
_SOURCE = "source"  # among the traces, that of the headers of the file that made the character


def is_tally(counter: Definition) -> bool:
    """Whether its cell is its value, as for experience, rather than its size."""
    return "max" not in counter and counter.get("refill") == "never"


def mark_of(changes: list[Change]) -> str:
    """Names the last change, as the server stored them, that an export's columns depend on."""
    bearing = [c for c in changes if c["kind"] in _BEARING]
    written = any(change["kind"] not in ("undo", "redo") for change in bearing)
    return digest(bearing[-1]["id"], 6) if written else ""


def _cell(change: Change) -> Any:
    key, value = _KEYS.get(change["data"]["field"].partition(".")[0]), change["data"]["value"]
    cell = (value or {}).get(key) if key else value
    return "" if cell is None or cell is False else cell


def cells_of(sheet: Sheet | None, ledger: Ledger, names: Names) -> dict[str, Any]:
    """A character's own cells by field, as an export writes them."""
    own = (field for field in ledger.heads if field in names.defined or field in names.details)
    cells = {field: _cell(ledger.heads[field][-1]) for field in own}
    # What was bought has no register.
    known = {f"knows.{each['id']}" for each in sheet.abilities} if sheet else set()
    cells |= dict.fromkeys(known & names.defined.keys(), True)
    levels = {f"counter.{each['id']}": each["current"] for each in sheet.counters} if sheet else {}
    cells |= {field: n for field, n in levels.items() if is_tally(names.defined.get(field, {}))}
    cells |= {f"items.{each['id']}": each["quantity"] for each in sheet.items} if sheet else {}
    return cells | {"about": prose(sheet.about) if sheet else ""}


def _read_list(
    entry: Entry, column: Column, listed: Iterable[tuple[Definition | str, int]]
) -> None:
    cells = entry.belongings
    for each, count in listed:
        if isinstance(each, str):
            unknown = column.place(Problem("unknown_entry", {"value": each}), entry.line)
            entry.notices += [unknown] * (len(entry.notices) < 10)
        elif column.target == "knows":
            cells[f"knows.{each['id']}"] = spelling(column.title) or "?"
        else:
            total = cells.get(field := f"items.{each['id']}", 0) + count
            cells[field] = read_whole(str(total), MOST_ITEMS["each"])
    if sum(field.startswith("items.") for field in cells) > MOST_ITEMS["kinds"]:
        raise SheetError("too_many_amounts", high=MOST_ITEMS["kinds"])


def read_belongings(entry: Entry, names: Names) -> None:
    """Gives a row's cells by field. That of a known entry is the header over it."""
    cells = entry.belongings
    for column, typed in entry.others:
        try:
            check(typed, dates=column.target == "counter")
            cell = within(LONGEST["text"], "" if means_nothing(typed) else prose(typed))
            if column.target == "about":
                cells["about"] = within(
                    LONGEST["text"], f"{cells.get('about', '')}\n\n{cell}".strip()
                )
            elif column.target == "detail":
                cells[column.of] = within(LONGEST["remark"], tidy(cell))
            elif column.target == "counter":
                cells[column.of] = cell and read_whole(cell, SIZE["max"])
            elif column.target == "knows":
                _read_list(entry, column, ((each, 0) for each in names.listed(cell)))
            else:
                _read_list(entry, column, names.counted(cell))
        except SheetError as error:
            entry.problems.append(column.place(error.problem, entry.line))


class Belongings:
    """Merges one row into its character's ledger."""

    def __init__(
        self, entry: Entry, sheet: Sheet | None, ledger: Ledger, names: Names, game: Game
    ) -> None:
        self.entry, self.sheet, self.ledger, self.names, self.game = (
            entry,
            sheet,
            ledger,
            names,
            game,
        )
        self.current = cells_of(sheet, ledger, names)
        self.details = {c.of: detail_name(c.title) for c, _ in entry.others if c.target == "detail"}

    def _traces(self, export: str | None) -> dict[str, str]:
        """What this source said last."""
        ledger, stamp = self.ledger, self.entry.stamp
        if export and stamp:
            ends = (i for i, c in enumerate(ledger.stored, 1) if digest(c["id"], 6) == stamp.mark)
            # With no mark, it still had the game's starting XP.
            created = [change for change in ledger.stored if change["kind"] == "create"]
            then = ledger.stored[: next(ends, 0)] or created
            sheet = fold(then, self.game.settings, ledger.now, grimoire=self.game.grimoire)
            said = {
                f: 0 if is_tally(self.names.defined.get(f, {})) else ""
                for f in self.entry.belongings
            }
            said |= cells_of(sheet, Ledger(None, then), self.names)
        else:
            # Before imports kept traces, what one wrote is what it had read.
            early = takewhile(lambda change: "cells" not in change["data"], ledger.live)
            puts = [c for c in early if c["kind"] == "put" and c["device"] == ledger.device]
            said = {
                c["data"]["field"]: _cell(c) and (spelling(c["data"].get("reason", "")) or _cell(c))
                for c in puts
            }
        imports = (c["data"] for c in ledger.live if c["kind"] == "import")
        kept = (
            each
            for data in imports
            if data.get("export") == export
            for each in data.get("cells", ())
        )
        return {field: trace(cell) for field, cell in said.items()} | {
            c["name"]: c["value"] for c in kept
        }

    def merge(self, export: str | None, source: str) -> dict[str, str]:
        """Writes what has changed, and returns the traces to keep."""
        entry, traces = self.entry, self._traces(export)
        cells = dict(entry.belongings)
        lists = {trace(spelling(c.title) or "?") for c, _ in entry.others if c.target == "knows"}
        # A name that is not understood may be one of these, misspelt. Another file may list others.
        if all(notice.cause != "unknown_entry" for notice in entry.notices):
            targets = {column.target for column, _ in entry.others}
            for field, said in traces.items():
                family = field.partition(".")[0]
                gone = family == "items" or (family == "knows" and (export or said in lists))
                if gone and said and family in targets and field in self.names.defined:
                    cells.setdefault(field, 0 if family == "items" else "")
        changed = {}
        for field, cell in cells.items():
            family, before, old = (
                field.partition(".")[0],
                traces.get(field),
                self.current.get(field, ""),
            )
            if before == trace(cell) or (family == "knows" and cell and before):
                continue
            changed[field] = trace(cell)
            if family == "knows":
                self._store(Edit(field, bool(old), bool(cell)))
            elif family == "items" or is_tally(self.names.defined.get(field, {})):
                self._tally(
                    field, cell, before, moves=bool(export) or traces.get(_SOURCE) == source
                )
            else:
                agreed = family == "detail" and yes_or_no(cell) is yes_or_no(old) is not None
                own = {field: old if agreed else cell}
                for edit in merge(own, self.current, remembered(traces), entry.prefer):
                    self._store(edit)
        return changed | ({} if self.sheet else {_SOURCE: source})

    def _tally(self, field: str, cell: Any, before: str | None, *, moves: bool) -> None:
        """The cell is the value. In an export, or the sheet that gave the start, it `moves` it."""
        level, base = (
            self.current.get(field) or 0,
            int(before) if before and before.isdigit() else 0,
        )
        wanted = level if cell in ("", level) else max(0, cell + level - base) if moves else cell
        if wanted != level != base and not moves:
            self.entry.notices.append(
                self.entry.remark("recounted", other=self._name(field), old=level, new=wanted)
            )
        defined, name, family = (
            self.names.defined[field],
            self._name(field),
            field.partition(".")[0],
        )
        charged = self.sheet and defined["id"] in self.sheet.funds
        start = self.ledger.value(field, {}).get("size") or 0
        if family == "counter" and level == start and not charged:
            self._store(Edit(field, level, min(wanted, SIZE["max"])))
            return
        self.entry.edits.append(Edit(family, level, wanted, label=name))
        data = {"entry": defined["id"], "name": name}
        if family == "counter":
            data = {"of": family, family: defined["id"], "name": name, "lasting": True}
            data["event"] = self.sheet.event if self.sheet else self.game.event
        elif copy := knowing(defined).get("entry"):
            data["copy"] = copy
        while by := max(AMOUNT["min"], min(AMOUNT["max"], wanted - level)):
            self.ledger.write("count" if family == "counter" else "item", data | {"by": by})
            level += by

    def _name(self, field: str) -> str:
        return str(self.details.get(field) or self.names.defined.get(field, {}).get("name", ""))

    def _value(self, field: str, cell: Any) -> Any:
        if field.startswith("knows."):
            return knowing(self.names.defined[field], known=cell)
        key = _KEYS.get(field.partition(".")[0])
        return (
            {"name": self._name(field), key: None if (key, cell) == ("size", "") else cell}
            if key
            else cell
        )

    def _store(self, edit: Edit) -> None:
        field, family = edit.field, edit.field.partition(".")[0]
        if (
            family == "about"
            and edit.old
            and edit.old != edit.new
            and field not in self.ledger.heads
        ):
            self.entry.notices.append(self.entry.remark("not_followed"))
            return
        # A blank detail is stored too, for the gate to fill in.
        if edit.old != edit.new or field in self.ledger.heads or family == "detail":
            values = (self._value(field, cell) for cell in (edit.new, edit.kept))
            self.ledger.assign("secret" if family == "detail" else "put", field, *values)
        self.entry.edits.append(replace(edit, field=family, label=self._name(field)))


def in_words(edit: Edit, language: Language) -> Edit:
    old, new = (
        term(each, language) if isinstance(each, bool) else each for each in (edit.old, edit.new)
    )
    return replace(edit, old=old, new=new, label=edit.label or term(edit.field, language))
