"""The way in for any import: a file's bytes give the rows of its table, under their header."""

from dataclasses import dataclass

from .files import read_file
from .grid import HEADER_SEARCH, MAX_ROWS, Grid, Row, Strength
from .problems import Problem, RosterError


@dataclass(frozen=True)
class Found:
    sheets: list[str]
    sheet: str
    above: list[Row]  # titles
    header: Row  # on line 0 if there is none
    rows: list[Row]
    notices: list[Problem]


def _has_number(row: Row) -> bool:
    return any(cell.strip().isdigit() for cell in row.cells.values())


def _stacked(upper: Row, lower: Row) -> Row:
    """Headers on two rows. An upper one, such as "Joueur", holds until the next."""
    cells, over = {}, ""
    for index in sorted({*upper.cells, *lower.cells}):
        over = upper.cells.get(index, over)
        title = lower.cells.get(index, over)
        cells[index] = f"{over} › {title}" if over and over != title else title
    return Row(lower.line, cells, max(upper.width, lower.width))


def _header(grid: Grid, strength: Strength) -> tuple[int, Row]:
    """The likeliest header, and its strength."""
    rows = grid.rows[:HEADER_SEARCH]
    strengths = [strength(row) for row in rows]
    if (best := max(strengths)) < 2:
        widest = max(len(row.cells) for row in rows)
        wide = [row for row in rows if len(row.cells) * 2 > widest]
        named = next((row for row in wide[:3] if strength(row)), None)
        return best, named or (Row(0, {}) if _has_number(wide[0]) else wide[0])
    # The first good one, so that a fuller table further down does not hide the rows above it.
    at = next(i for i, each in enumerate(strengths) if each >= min(best, 4))
    best, header = strengths[at], rows[at]
    for upper in (at, at - 1):
        pair = rows[max(upper, 0) : upper + 2]
        if len(pair) < 2 or pair[1].line != pair[0].line + 1 or any(map(_has_number, pair)):
            continue
        # A lone cell at the start of the upper row is a title.
        spans = len(pair[0].cells) > 1 or min(pair[0].cells) > min(pair[1].cells)
        if spans and strengths[upper + 1] >= 2 and strength(both := _stacked(*pair)) > best:
            best, header = strength(both), both
    return best, header


def read_table(
    content: bytes, strength: Strength, sheet: str | None = None, header_line: int | None = None
) -> Found:
    """The sheet and the header are the strongest, unless they are given. Raises RosterError."""
    grids = read_file(content, strength)
    headed = [(grid, *_header(grid, strength)) for grid in grids]
    tables = [each for each, best, top in headed if best >= 2 and each.rows[-1].line > top.line]
    chosen = [each for each in headed if sheet in (None, each[0].name)]
    if not chosen:
        raise RosterError("no_such_sheet", value=sheet)
    grid, _, header = max(
        chosen, key=lambda c: (c[0] in tables, not c[0].hidden, min(c[1], 4), len(c[0].rows))
    )
    if header_line not in (None, header.line):
        stated = [row for row in (Row(0, {}), *grid.rows) if row.line == header_line]
        if not stated:
            raise RosterError("no_such_line", value=header_line)
        header = stated[0]
    above = [row for row in grid.rows if row.line < header.line]
    rows = [row for row in grid.rows if row.line > header.line]
    if grid.too_large or len(rows) > MAX_ROWS or len(grid.rows) > MAX_ROWS + HEADER_SEARCH:
        raise RosterError("too_many_rows")
    others = [Problem("other_sheet", {"value": each.name}) for each in tables if each is not grid]
    names = [each.name for each in grids if each.name]
    return Found(names, grid.name, above, header, rows, [*grid.notices, *others])
