"""Reads the rows under the header into characters, and says why any row is left out."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from besace_rules.characteristics import CHARACTERISTICS
from besace_rules.fields import LONGEST, REQUIRED_FIELDS
from besace_rules.spelling import spelling, words

from ..cells import means_nothing, yes_or_no
from ..grid import Row, letter
from ..layout import Block, Column
from ..plan import Line
from ..problems import Problem, SheetError
from .cells import BELONGINGS, TEXTS, fields_of, is_cancelled, read_cell, read_text, type_in
from .headers import COMBINED, ideas
from .stamp import Stamp, read_stamp

_FILLED_DOWN = 12  # characters. A longer cell may be a row that was not split
_PARTS = {"name": ("character_first_name", "name"), "player": ("first_name", "last_name")}
_SUMMARY = re.compile(r"\b((sub)?totals?|totaux|somme|sum|moyennes?|average|mean)\b")


@dataclass
class Entry(Line):
    others: list[tuple[Column, str]] = field(default_factory=list)  # the cells for `belongings`
    belongings: dict[str, Any] = field(default_factory=dict)
    stamp: Stamp | None = None
    submitted: str = ""


def _read_cell(entry: Entry, column: Column, cell: str, sources: dict[str, Column]) -> str | None:
    """Adds a cell to the entry, and gives the cause of a notice if it deserves one."""
    target = str(column.target)
    if target == "id":
        entry.stamp = read_stamp(cell)
    elif target == "submitted":
        entry.submitted = cell
    elif means_nothing(cell) and (target not in TEXTS or (target != "name" and not entry.stamp)):
        return "as_blank"
    elif target == "status" and type_in(cell) and not is_cancelled(cell):
        entry.cells["type"] = entry.cells.get("type") or type_in(cell)
    elif target == "status":
        cancelled = yes_or_no(cell) if is_cancelled(column.title) else is_cancelled(cell)
        if cancelled:
            entry.held = column.place(Problem("cancelled", {"value": cell}), entry.line)
        return "unclear_status" if cancelled is None and column.doubt <= 0 else None
    else:
        literal = entry.stamp and target in TEXTS
        values = (
            {target: read_text(cell, literal=True)} if literal else read_cell(column, target, cell)
        )
        for name, value in values.items():
            if name in sources and spelling(str(entry.cells[name])) != spelling(str(value)):
                raise SheetError("disagree", other=letter(sources[name].index))
            if value != "":
                entry.cells[name], sources[name] = value, column
        if target in COMBINED and not column.order and not re.search(r"\d ?[^\W\d]+\W* \d", cell):
            return "assumed_order"
        if target in TEXTS and re.search(r"\ufffd|\w\?\w|Ã[\x80-\xbf]", cell):
            return "lost_letters"
    return None


def _entry(row: Row, columns: list[Column]) -> Entry:
    entry = Entry(row.line, {name: None for column in columns for name in fields_of(column)})
    sources: dict[str, Column] = {}
    explained: set[str] = set()
    entry.others = [(c, row.cells.get(c.index, "")) for c in columns if c.target in BELONGINGS]
    for column in (c for c in columns if c.index in row.cells and c.target not in BELONGINGS):
        try:
            if cause := _read_cell(entry, column, cell := row.cells[column.index], sources):
                details: dict[str, object] = {} if cause == "assumed_order" else {"value": cell}
                entry.notices.append(
                    column.place(Problem(cause, details, fields_of(column)), row.line)
                )
        except SheetError as error:
            entry.problems.append(column.place(error.problem, row.line))
            explained.update(fields_of(column))
    for whole, names in _PARTS.items():
        first, last = (str(entry.cells.pop(name, None) or "") for name in names)
        # The second part may be the whole name already.
        joined = last if first and set(words(first)) < set(words(last)) else f"{first} {last}"
        if any(whole in fields_of(column) for column in columns):
            entry.cells[whole] = entry.cells.get(whole) or joined.strip() or None
        if len(entry.text(whole)) > LONGEST["name"]:
            entry.problems.append(entry.remark("too_long", high=LONGEST["name"]))
    if "name" in sources and sources["name"].index in row.struck:
        entry.notices.append(entry.remark("hidden"))
    blank = [n for n in REQUIRED_FIELDS if entry.cells.get(n, "") is None and n not in explained]
    if blank:
        column = next(column for column in columns if blank[0] in fields_of(column))
        entry.problems.append(column.place(Problem("blank", fields=tuple(blank)), row.line))
    return entry


def _heading(text: str) -> str | None:
    """The type that a sheet's name, a title or a band gives to the rows under it."""
    alone = len(words(text)) <= 6 and not {"et", "and", "ou", "or"} & set(words(text))
    return type_in(text) if alone else None


def _is_total(row: Row, entry: Entry, above: list[list[int]]) -> bool:
    """Whether a row names no player, and says that it is a total or adds up the rows above it."""
    says = [bool(_SUMMARY.search(" ".join(words(entry.text(n))))) for n in ("name", "player")]
    if entry.stamp or (re.match(r"\D", entry.text("player")) and not says[1]):
        return False
    if not re.search(r"[^\d\s]", entry.text("name")):
        return any(_SUMMARY.search(" ".join(words(cell[:40]))) for cell in row.cells.values())
    scores = [entry.cells.get(name) for name in CHARACTERISTICS]
    sums = ([sum(each) for each in zip(*above[-n:], strict=True)] for n in range(2, len(above) + 1))
    return says[0] or scores in sums


def read_entries(block: Block, titles: list[str]) -> tuple[list[Entry], list[Problem]]:
    """An entry for each row meant as a character, and notices about several at once."""
    header = block.header
    columns = sorted((c for c in block.columns if c.target), key=lambda c: c.target != "id")
    giving = {c.index for c in columns if fields_of(c) and c.target != "npc"}
    crew = {c.index: c.title for c in columns if c.target == "name" and "npc" in ideas(c.title)}
    widths = Counter(row.width for row in block.rows)
    # Some programs end every row but the header with a separator.
    padded = all(max(row.cells) < header.width for row in block.rows if row.width == min(widths))
    usual = max(widths, key=lambda width: (widths[width], -width), default=0)
    width = max(header.width, min(widths, default=0) if padded else 0) or usual
    band = next((title for title in (titles[-1], titles[0]) if _heading(title)), "")
    entries: list[Entry] = []
    notices: dict[str, Problem] = {}
    above: list[list[int]] = []  # the scores of the last rows that had a player
    for row in block.rows:
        texts = list(row.cells.values())
        if len(set(texts)) == 1 and _heading(texts[0]) and ideas(texts[0]).count("?") < 2:
            band = texts[0]
            titles.append(band)  # it holds over the next header too
            continue
        unused = giving.isdisjoint(row.cells) and max(map(len, texts)) <= _FILLED_DOWN
        if unused or not any(map(words, texts)):
            continue
        entry = _entry(row, columns)
        if not entry.cells.get("type") and not entry.stamp:
            hints = (*(crew[i] for i in crew if i in row.cells), band, entry.text("group"))
            if hint := next((hint for hint in hints if hint and _heading(hint) == "npc"), None):
                entry.cells["type"] = "npc"
                notices.setdefault(hint, Problem("all_npcs", {"value": hint}))
        if _is_total(row, entry, above):
            if entry.problems:
                continue
            entry.held = entry.remark("total")
        scores = [s for name in CHARACTERISTICS if isinstance(s := entry.cells.get(name), int)]
        above = [*above[-9:], scores] if entry.text("player") and len(scores) == 3 else []
        counts: dict[str, object] = {"value": row.width, "expected": width}
        if row.width > width and (max(row.cells) >= width or usual <= width):
            entry.problems, entry.held = [Problem("shifted", counts, line=row.line)], None
        elif 0 < row.width <= max(giving, default=0) and usual >= width:
            entry.notices.append(Problem("short", counts, line=row.line))
        entries.append(entry)
    return entries, [*notices.values()]
