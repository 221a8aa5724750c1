"""CSV, TSV and pasted cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from besace_rules.spelling import tidy

from .grid import HEADER_SEARCH, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Grid, Row, Strength
from .problems import Problem, SheetError

FORMULA_START = re.compile(r"'*[=+\-@]")


def _unguarded(cell: str) -> str:
    """A cell without the `'` or the `="…"` that kept a spreadsheet from computing it."""
    if cell[0] == "'" and FORMULA_START.match(cell, 1):
        return cell[1:]
    return found[1] if cell[0] == "=" and (found := re.fullmatch(r'="([^"]+)"', cell)) else cell


def _rows(lines: list[str], separator: str, notices: list[Problem]) -> Iterator[Row]:
    at = line = read_twice = count = 0
    while at < len(lines):
        line += 1
        if not lines[at].strip(separator + " \n"):
            at += 1
            continue
        rest = map(lines.__getitem__, range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            at += reader.line_num
        except csv.Error:
            # Its quotation marks are then plain text, so that it swallows no other row.
            cells = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", c) for c in lines[at].split(separator)]
            if lines[at].count('"') % 2:
                notices.append(Problem("open_quote", line=line))
            at, read_twice = at + 1, read_twice + reader.line_num - 1
            if read_twice > 10 * MAX_ROWS:
                raise SheetError("open_quote", line=line) from None
        drawn = (c.count(separator) / c.count("\n") for c in cells if "\n" in c)
        if len(cells) > 2 and len(cells) - 1 in drawn:
            notices.append(Problem("swallowed", line=line))
        if filled := {i: _unguarded(cell) for i, cell in enumerate(cells) if cell and tidy(cell)}:
            if (count := count + len(filled)) > MAX_CELLS:
                raise SheetError("too_many_rows")
            yield Row(line, filled, len(cells))


def read_delimited(text: str, strength: Strength) -> Grid:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > 2**20 + 1 or text.count("\0") > MAX_COLUMNS:
        raise SheetError("not_a_roster-file" if "\0" in text else "too_many_rows")
    lines = re.findall(".*\n|.+", text) if text.strip("\t;,| \n") else []

    def fitness(separator: str) -> tuple[int, int]:
        """How well it splits the text: into known headers, then into rows of one width."""
        rows = [r for r in islice(_rows(lines[:400], separator, []), HEADER_SEARCH) if r.width > 1]
        widths = Counter(row.width for row in rows)
        return max(map(strength, rows), default=0), max(widths.values(), default=0)

    if declared := re.match(r'(?i)"?sep=([^\w\n" ])"?[\t;,]*\n', text):
        lines[0] = "\n"
    notices: list[Problem] = []
    found = _rows(lines, declared[1] if declared else max("\t;,|", key=fitness), notices)
    rows = list(islice(found, MAX_ROWS + HEADER_SEARCH + 1))
    return Grid(rows, too_large=any(max(r.cells) >= MAX_COLUMNS for r in rows), notices=(*notices,))
