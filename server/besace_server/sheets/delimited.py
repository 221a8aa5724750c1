"""CSV, TSV and pasted cells.

Python's `csv` either stops at a stray quotation mark or lets it swallow the rest of the file.
Here a cell is quoted only if its closing mark ends the cell, and any other mark is plain text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from .encoding import decode
from .grid import HEADER_SEARCH, MAX_COLUMNS, MAX_ROWS, Grid, Row, tidy
from .headers import header_strength
from .problems import Problem

SEPARATORS = "\t;,|"
FORMULA_START = re.compile(r"'*[=+\-@]")
_SAMPLE = 200_000


def _rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold something. The text must end with a line break."""
    mark = re.escape(separator)
    blank_lines = re.compile(rf"(?:[ {mark}]*+\n)*+")
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{mark}\n])|[^{mark}\n]*+')
    position = line = 0
    while skipped := blank_lines.match(text, position):
        line += text.count("\n", position, skipped.end()) + 1
        position = skipped.end()
        if position == len(text):
            return
        end = text.index("\n", position)
        if text.find('"', position, end) < 0:
            cells, position = text[position:end].split(separator), end + 1
        else:
            cells = []
            while found := cell.match(text, position):
                cells.append(found[0] if found[1] is None else found[1].replace('""', '"'))
                position = found.end() + 1
                if text[found.end()] == "\n":
                    break
        if filled := {i: _unguarded(each) for i, each in enumerate(cells) if each and tidy(each)}:
            yield Row(line, filled, len(cells))


def _unguarded(cell: str) -> str:
    """A cell without the `'` or the `="…"` that kept a spreadsheet from computing it."""
    if cell[0] == "'" and FORMULA_START.match(cell, 1):
        return cell[1:]
    return found[1] if (found := re.fullmatch(r'="([^"]+)"', cell)) else cell


def _fitness(text: str, separator: str) -> tuple[int, int, int]:
    """How well a separator splits the text: into known headers, then into rows of one width."""
    rows = list(islice(_rows(text[:_SAMPLE] + "\n", separator), HEADER_SEARCH))
    widths = Counter(row.width for row in rows if row.width > 1)
    strength = max((header_strength(row) for row in rows if row.width > 1), default=0)
    return strength, max(widths.values(), default=0), text.count(separator, 0, _SAMPLE)


def _swallowed(row: Row, separator: str) -> bool:
    """Whether one cell holds what looks like a whole row."""
    return row.width > 2 and any(
        "\n" in cell and cell.count(separator) == cell.count("\n") * (row.width - 1)
        for cell in row.cells.values()
    )


def read_delimited(content: bytes) -> Grid:
    text, notices = decode(content)
    text = re.sub("\r+\n|\r", "\n", re.sub("\r{3,}", "\r\r", text) if "\n" in text else text) + "\n"
    if declared := re.match(r'(?i)"?sep=([^\w\n"])"?[\t;,]*\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = max(SEPARATORS, key=lambda each: _fitness(text, each))
    most = MAX_ROWS + HEADER_SEARCH
    rows = []
    for row in _rows(text, separator):
        rows.append(row)
        if len(rows) > most or max(row.cells) >= MAX_COLUMNS:
            return Grid(rows[:HEADER_SEARCH], too_large=True)
    doubts = (Problem("swallowed", line=row.line) for row in rows if _swallowed(row, separator))
    return Grid(rows, notices=(*notices, *doubts))
