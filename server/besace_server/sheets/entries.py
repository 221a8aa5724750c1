"""Reads the rows under the header into characters, and says why any row is left out."""

import re
from collections import Counter
from dataclasses import dataclass, field

from besace_rules.fields import REQUIRED_FIELDS

from .cells import (
    Value,
    is_labelled,
    means_nothing,
    read_npc_flag,
    read_number,
    read_scores,
    read_text,
    read_type,
)
from .columns import NUMBERS, TEXTS, Column
from .grid import Row, spelling, words
from .headers import COMBINED, header_strength
from .layout import Layout
from .problems import Problem, RosterError
from .stamp import Stamp, read_stamp

_FILLED_DOWN = 12  # characters. A longer cell may be a row that was not split
_SUMMARY = re.compile(
    r"(?:sous |sub|sub |grand )?(?:total|totaux|totals|somme|sum|moyenne|moyennes|average|mean)"
    r"(?: (?:general|des|de|inscrits|inscriptions|joueurs|players"
    r"|personnages|characters|pj|pnj|\d+))*"
)


@dataclass
class Entry:
    """One row. A field is in `cells` if the file has a column for it."""

    line: int
    cells: dict[str, Value] = field(default_factory=dict)
    stamp: Stamp | None = None
    submitted: str = ""
    problems: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)

    def text(self, name: str) -> str:
        return str(self.cells.get(name) or "")

    def remark(self, cause: str, **details: object) -> Problem:
        return Problem(cause, {"value": self.text("name"), **details}, line=self.line)


def _values(column: Column, cell: str, literal: bool) -> dict[str, Value]:
    target = str(column.target)
    if target in TEXTS:
        return {target: read_text(cell, literal=literal)}
    if target in COMBINED:
        return read_scores(target, column.order, cell)
    if target in NUMBERS:
        return {target: read_number(target, cell)}
    return {"type": read_npc_flag(cell) if target == "npc" else read_type(cell)}


def _read_cells(entry: Entry, row: Row, columns: list[Column]) -> None:
    sources: dict[str, Column] = {}
    for column in columns:
        if (cell := row.cells.get(column.index)) is None:
            continue
        try:
            if column.target == "id":
                entry.stamp = read_stamp(cell)
                continue
            if column.target not in TEXTS and means_nothing(cell):
                entry.notices.append(column.place(Problem("as_blank", {"value": cell}), row.line))
                continue
            for name, value in _values(column, cell, entry.stamp is not None).items():
                if value is None:
                    continue
                if name in sources and spelling(str(entry.cells[name])) != spelling(str(value)):
                    raise RosterError("disagree", other=sources[name].letter)
                entry.cells[name], sources[name] = value, column
        except RosterError as error:
            entry.problems.append(column.place(error.problem, row.line))
            continue
        if column.target in COMBINED and not column.order and not is_labelled(cell):
            entry.notices.append(column.place(Problem("assumed_order", fields=column.fields)))
        if column.target in TEXTS and re.search(r"\ufffd|\w\?\w", cell):
            entry.notices.append(column.place(Problem("lost_letters", {"value": cell}), row.line))
        if column.target == "name" and column.index in row.struck:
            entry.notices.append(entry.remark("hidden"))


def _entry(row: Row, layout: Layout, columns: list[Column]) -> Entry:
    entry = Entry(row.line, {name: None for column in columns for name in column.fields})
    _read_cells(entry, row, columns)
    parts = [
        str(part) for name in ("first_name", "last_name") if (part := entry.cells.pop(name, None))
    ]
    if len(parts) == 2 and words(parts[1])[: len(words(parts[0]))] == words(parts[0]) != words(
        parts[1]
    ):
        del parts[0]  # the "last name" was already the full name
    if parts and not entry.cells["player"]:
        try:
            entry.cells["player"] = read_text(" ".join(parts), literal=True)
        except RosterError as error:
            column = next(column for column in columns if "player" in column.fields)
            entry.problems.append(column.place(error.problem, row.line))
    if layout.all_npcs:
        entry.cells["type"] = "npc"
    dated = (row.cells.get(column.index, "") for column in layout.columns if column.dates_answers)
    entry.submitted = next(dated, "")

    refused = {problem.column for problem in entry.problems}
    explained = {name for column in columns if column.letter in refused for name in column.fields}
    blank = [n for n in REQUIRED_FIELDS if entry.cells.get(n, "") is None and n not in explained]
    if blank:
        column = next(column for column in columns if blank[0] in column.fields)
        entry.problems.append(column.place(Problem("blank", fields=tuple(blank)), row.line))
    return entry


def _is_decoration(row: Row, columns: list[Column]) -> bool:
    """Whether a row is a rule, or a total: it says so, and names nobody."""
    texts = {index: " ".join(words(cell[:100])) for index, cell in row.cells.items()}
    names = (texts.get(column.index, "") for column in columns if column.target in TEXTS)
    if not any(texts.values()):
        return True
    if any(re.search(r"[^\d ]", name) and not _SUMMARY.fullmatch(name) for name in names):
        return False
    return any(map(_SUMMARY.fullmatch, texts.values()))


def _is_unused(row: Row, columns: list[Column]) -> bool:
    """Whether a row only holds what was filled down in advance: a number, a tick box, a price."""
    mapped = any(column.index in row.cells for column in columns if column.target != "npc")
    return not mapped and all(len(cell) <= _FILLED_DOWN for cell in row.cells.values())


def _spelled(row: Row) -> dict[int, str]:
    return {index: spelling(cell) for index, cell in row.cells.items()}


def read_entries(layout: Layout) -> tuple[list[Entry], list[Problem], list[Problem]]:
    """An entry for each row meant as a character, then problems and notices about other rows."""
    columns = sorted((c for c in layout.columns if c.target), key=lambda c: c.target != "id")
    last = max((column.index for column in columns), default=0)
    widths = Counter(row.width for row in layout.rows)
    # Some programs end every row but the header with a separator.
    padded = all(
        max(row.cells) < layout.header.width for row in layout.rows if row.width == min(widths)
    )
    usual = max(widths, key=lambda width: (widths[width], -width), default=0)
    width = max(layout.header.width, min(widths, default=0) if padded else 0) or usual
    entries: list[Entry] = []
    notices: list[Problem] = []
    for row in layout.rows:
        if _is_unused(row, columns):
            continue
        entry = _entry(row, layout, columns)
        if entry.problems and not entry.stamp and header_strength(row) >= 3:
            if _spelled(row).items() <= _spelled(layout.header).items():
                continue
            return entries, [Problem("second_table", line=row.line)], notices
        if not entry.stamp and _is_decoration(row, columns):
            if not entry.problems:
                notices.append(entry.remark("total"))
            continue
        counts: dict[str, object] = {"value": row.width, "expected": width}
        if row.width > width and (max(row.cells) >= width or usual <= width):
            entry.problems = [Problem("shifted", counts, line=row.line)]
        elif 0 < row.width <= last and usual >= width:
            entry.notices.append(Problem("short", counts, line=row.line))
        entries.append(entry)
    return entries, [], notices
