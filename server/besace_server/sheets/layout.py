"""Finds the table in a file: its sheet, its headers and its columns."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from besace_rules.spelling import spelling, tidy

from .cells import bare, for_staff, means_nothing
from .files import read_file
from .grid import HEADER_SEARCH, MAX_COLUMNS, MAX_ROWS, Grid, Row, Strength, letter
from .problems import Problem, SheetError

Guess = Callable[[str], str | None]  # what a header seems to name. A row's own name is "name"
SAID = -1  # in place of a doubt


@dataclass(frozen=True)
class Corrections:
    """What a referee says, in place of a guess."""

    sheet: str | None = None
    header_line: int | None = None  # 0 if there is no header
    encoding: str | None = None
    columns: Mapping[str, str | None] = field(default_factory=dict)  # by letter or by header
    lines: Mapping[int, str] = field(default_factory=dict)


@dataclass
class Column:
    index: int
    title: str
    cells: list[str]  # the filled ones
    target: str | None = None  # None if it is ignored
    doubt: int = 0
    of: str = ""  # which counter or detail it gives, or the unit of its numbers
    order: tuple[str, ...] = ()  # of the scores that share a cell

    def share(self, test: Callable[[str], object]) -> float:
        """The share of its first cells that pass a test."""
        sample, good = self.cells[:200], 0
        for cell in sample:
            with suppress(SheetError):
                good += bool(test(cell))
        return good / len(sample) if sample else 0

    def place(self, problem: Problem, line: int | None = None) -> Problem:
        return replace(problem, line=line, column=letter(self.index), title=self.title)

    def ask(self, cause: str, target: str, **details: object) -> Problem:
        samples = tuple(dict.fromkeys(self.cells))[:3]
        return self.place(Problem(cause, details, (target,), samples=samples))


@dataclass
class Block:
    """A header, on line 0 if there is none, and the rows down to the next one."""

    header: Row
    rows: list[Row] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)


@dataclass(frozen=True)
class Layout:
    sheets: list[str]
    grid: Grid
    titles: list[str]  # the sheet's name, then the rows above the header
    blocks: list[Block]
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
    good = (
        each >= min(best, 4) or each == len(row.cells) > 1
        for each, row in zip(strengths, rows, strict=True)
    )
    at = next(
        i
        for i, is_good in enumerate(good)
        if is_good and (strengths[i] >= min(best, 4) or strengths[i + 1] < 2)
    )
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


def _is_header(row: Row, guess: Guess, names: set[str], *, apart: bool) -> bool:
    """Whether a row starts another table. One that is `apart` follows a gap or a title."""
    first, *others = cells = [*row.cells.values()]
    known = [target for cell in cells if (target := guess(cell))]
    least = max(2 if guess(first) == "name" else 3, len(cells) / 2)
    if others and "name" in known and (len({*known}) >= least or spelling(first) in names):
        return True
    # Less will do where a mistake would publish a secret.
    secret = any(
        for_staff(c) and guess(c) in (None, "nature") and c[-1] not in ".!" for c in others
    )
    starts = [guess(bare(cell).partition(" ")[0]) for cell in cells] if secret else [None]
    return starts[0] == "name" and (apart or bool({*starts} - {"name", None}))


def _blocks(header: Row, rows: list[Row], guess: Guess) -> list[Block]:
    blocks = [Block(header)]
    names = {spelling(title) for title in header.cells.values() if guess(title) == "name"}
    for row, before in zip(rows, [header, *rows], strict=False):
        over, apart = blocks[-1].header.cells, before.line < row.line - 1 or len(before.cells) == 1
        worded = not any(cell[0].isdigit() or len(cell) > 100 for cell in row.cells.values())
        own = (
            spelling(over.get(i, "").split("›")[-1]) == spelling(c) for i, c in row.cells.items()
        )
        if worded and all(own):
            continue  # the same header again
        if worded and _is_header(row, guess, names, apart=apart):
            blocks.append(Block(row))
        else:
            blocks[-1].rows.append(row)
    return blocks


def _add_columns(blocks: list[Block], said: Mapping[str, str | None]) -> None:
    for block in blocks:
        titles = block.header.cells
        indexes = sorted({index for row in (block.header, *block.rows) for index in row.cells})
        columns = {index: Column(index, tidy(titles.get(index, "")[:300]), []) for index in indexes}
        for row in block.rows:
            for index, cell in row.cells.items():
                if cell != titles.get(index) and not means_nothing(cell):
                    columns[index].cells.append(cell)
        block.columns = [*columns.values()]
    letters = {letter(column.index): [column] for column in blocks[0].columns}
    titled: dict[str, list[Column]] = {}
    for block in blocks:
        for title, column in {spelling(c.title): c for c in reversed(block.columns)}.items():
            titled.setdefault(title, []).append(column)
    for name, target in said.items():
        if not (named := letters.get(name) or (name and titled.get(spelling(name)))):
            raise SheetError("no_such_column", value=name)
        for column in named:
            column.target, column.doubt = target, SAID


def find_layout(content: bytes, guess: Guess, said: Corrections) -> Layout:
    """The sheet and the header are those that name the most, unless a referee says which."""
    guess = cache(guess)

    def strength(row: Row) -> int:
        return len({guess(cell[:300]) for i, cell in row.cells.items() if i < MAX_COLUMNS} - {None})

    grids = read_file(content, strength, said.encoding)
    headed = [(grid, *_header(grid, strength)) for grid in grids]
    tables = [each for each, best, top in headed if best >= 2 and each.rows[-1].line > top.line]
    if not (chosen := [each for each in headed if said.sheet in (None, each[0].name)]):
        raise SheetError("no_such_sheet", value=said.sheet)
    grid, _, header = max(
        chosen, key=lambda c: (c[0] in tables, not c[0].hidden, min(c[1], 4), len(c[0].rows))
    )
    if said.header_line not in (None, header.line):
        if not (stated := [r for r in (Row(0, {}), *grid.rows) if r.line == said.header_line]):
            raise SheetError("no_such_line", value=said.header_line)
        header = stated[0]
    rows = [row for row in grid.rows if row.line > header.line]
    if grid.too_large or len(rows) > MAX_ROWS or len(grid.rows) > MAX_ROWS + HEADER_SEARCH:
        raise SheetError("too_many_rows")
    if unknown := said.lines.keys() - {row.line for row in rows}:
        raise SheetError("no_such_row", value=min(unknown))
    _add_columns(blocks := _blocks(header, rows, guess), said.columns)
    notices = [Problem("other_sheet", {"value": each.name}) for each in tables if each is not grid]
    notices += [Problem("second_table", line=block.header.line) for block in blocks[1:]]
    above = [" ".join(row.cells.values()) for row in grid.rows if row.line < header.line]
    names = [each.name for each in grids if each.name]
    return Layout(names, grid, [grid.name, *above], blocks, [*grid.notices, *notices])
