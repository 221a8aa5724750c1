"""Finds the roster in a file: its sheet, its header row and its columns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from .columns import Column, guess_columns
from .grid import Row, spelling, words
from .headers import header_strength
from .problems import Problem, RosterError
from .reader import read_table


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


def find_layout(content: bytes, corrections: Corrections) -> Layout:
    found = read_table(content, header_strength, corrections.sheet, corrections.header_line)
    header, rows = found.header, found.rows
    if all(len(row.cells) < 2 for row in (header, *rows)):
        raise RosterError("not_a_roster")
    said = _by_index(corrections.columns, header, rows)
    columns, doubts = guess_columns(header.cells, rows, said)
    notices = [*found.notices, *doubts]
    if npc_title := _npc_title(found.sheet, columns):
        notices.append(Problem("all_npcs", {"value": npc_title}))
    return Layout(found.sheets, found.sheet, header, columns, rows, bool(npc_title), notices)
