"""Finds the roster in a file: its sheet, its header row and its columns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from .columns import Column, guess_columns
from .grid import HEADER_SEARCH, MAX_ROWS, Grid, Row, spelling, words
from .headers import COMBINED, guess_header, header_strength
from .problems import Problem, RosterError


@dataclass(frozen=True)
class Corrections:
    """What a referee says, in place of a guess."""

    sheet: str | None = None
    header_line: int | None = None  # 0 if there is no header
    # By letter or by header, one of columns.TARGETS, or None to ignore the column.
    columns: Mapping[str, str | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    sheets: list[str]
    sheet: str
    header: Row  # on line 0 if there is none
    columns: list[Column]
    rows: list[Row]
    all_npcs: bool
    notices: list[Problem]


def _has_number(row: Row) -> bool:
    return any(cell.strip().isdigit() for cell in row.cells.values())


def _stacked(upper: Row, lower: Row) -> Row:
    """Headers on two rows, as when "Caractéristiques" spans its three columns."""
    cells = dict(upper.cells)
    for index, title in lower.cells.items():
        above, below = guess_header(cells.get(index, "")), guess_header(title)
        if above is None or (below and above.target in COMBINED):
            cells[index] = title
        elif below and above.target != below.target:
            cells[index] = f"{title} {cells[index]}"
    return Row(lower.line, cells, max(upper.width, lower.width))


def _header(grid: Grid) -> tuple[int, Row]:
    """The likeliest header, and its strength."""
    rows = grid.rows[:HEADER_SEARCH]
    strengths = [header_strength(row) for row in rows]
    best = max(strengths)
    if best < 2:
        widest = max(len(row.cells) for row in rows)
        first = next(row for row in rows if len(row.cells) * 2 > widest)
        return best, Row(0, {}) if _has_number(first) else first
    # The first good one, so that a fuller table further down does not hide the rows above it.
    at = next(i for i, strength in enumerate(strengths) if strength >= min(best, 4))
    strength, header = strengths[at], rows[at]
    for upper in (at, at - 1):
        pair = rows[max(upper, 0) : upper + 2]
        if len(pair) < 2 or pair[1].line != pair[0].line + 1 or any(map(_has_number, pair)):
            continue
        if strengths[upper + 1] >= 2 and header_strength(both := _stacked(*pair)) > strength:
            strength, header = header_strength(both), both
    return strength, header


def _by_index(
    said: Mapping[str, str | None], header: Row, rows: list[Row]
) -> dict[int, str | None]:
    indexes = {index for row in (header, *rows) for index in row.cells}
    letters = {get_column_letter(index + 1): index for index in indexes}
    titles = {spelling(title): index for index, title in reversed(header.cells.items())}
    result = {}
    for name, target in said.items():
        index = letters.get(name, titles.get(spelling(name)))
        if index is None:
            raise RosterError("no_such_column", value=name)
        result[index] = target
    return result


def _npc_title(sheet: str, columns: list[Column]) -> str | None:
    """The sheet's name or the characters' header, if it says that they are all NPCs."""
    if any("type" in column.fields for column in columns):
        return None
    names = [column.title for column in columns if column.target == "name"]
    for title in (sheet, *names) if len(names) == 1 else (sheet,):
        found = {word.removesuffix("s") for word in words(title)}
        others = {"pj", "pc", "joueur", "player", "ou", "or", "et", "and", "san", "without"}
        if found & {"pnj", "npc", "animation"} and not found & others:
            return title
    return None


def find_layout(grids: list[Grid], corrections: Corrections) -> Layout:
    found = [(grid, *_header(grid)) for grid in grids]
    chosen = [each for each in found if corrections.sheet in (None, each[0].name)]
    if not chosen:
        raise RosterError("no_such_sheet", value=corrections.sheet)
    grid, strength, header = max(
        chosen,
        key=lambda each: (
            each[1] >= 2 and each[0].rows[-1].line > each[2].line,
            not each[0].hidden,
            min(each[1], 4),
            len(each[0].rows),
        ),
    )
    if (line := corrections.header_line) is not None and line != header.line:
        stated = next((row for row in (Row(0, {}), *grid.rows) if row.line == line), None)
        if stated is None:
            raise RosterError("no_such_line", value=line)
        header = stated
    rows = [row for row in grid.rows if row.line > header.line]
    if grid.too_large or len(rows) > MAX_ROWS:
        raise RosterError("too_many_rows")
    if strength < 2 and all(len(row.cells) < 2 for row in grid.rows):
        raise RosterError("not_a_roster")

    said = _by_index(corrections.columns, header, rows)
    columns, doubts = guess_columns(header.cells, rows, said)
    notices = [*grid.notices, *doubts]
    notices += [
        Problem("other_sheet", {"value": other.name})
        for other, its_strength, its_header in found
        if other is not grid and its_strength >= 2 and other.rows[-1].line > its_header.line
    ]
    if npc_title := _npc_title(grid.name, columns):
        notices.append(Problem("all_npcs", {"value": npc_title}))
    sheets = [each.name for each in grids if each.name]
    return Layout(sheets, grid.name, header, columns, rows, bool(npc_title), notices)
