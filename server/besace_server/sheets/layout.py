"""Finds the roster in a file: its sheet, its header row and its columns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from besace_rules.grimoire import NO_GRIMOIRE, Grimoire

from .belongings import Names
from .columns import Column, guess_columns
from .grid import letter, spelling
from .headers import header_strength
from .problems import Problem, RosterError
from .reader import Found, read_table


@dataclass(frozen=True)
class Corrections:
    """What a referee says, in place of a guess."""

    sheet: str | None = None
    header_line: int | None = None  # 0 if there is no header
    # By letter or by header, one of TARGETS, or None to ignore the column.
    columns: Mapping[str, str | None] = field(default_factory=dict)
    # By line: "skip", "add", a character's id or name, or "auto" to forget an earlier choice.
    lines: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    table: Found
    columns: list[Column]
    questions: list[Problem]
    choices: Mapping[int, str]
    names: Names


def find_layout(
    content: bytes, corrections: Corrections, grimoire: Grimoire = NO_GRIMOIRE
) -> Layout:
    table = read_table(content, header_strength, corrections.sheet, corrections.header_line)
    header, rows = table.header, table.rows
    indexes = {index for row in (header, *rows) for index in row.cells}
    if len(indexes) < 2:
        raise RosterError("not_a_roster")
    letters = {letter(index): index for index in indexes}
    titles = {spelling(title): index for index, title in reversed(header.cells.items())}
    names = Names(grimoire)
    said: dict[int, str | None] = {**names.claim(header, rows)}
    for name, target in corrections.columns.items():
        if (index := letters.get(name, titles.get(spelling(name)))) is None:
            raise RosterError("no_such_column", value=name)
        if target == "counter" and not names.counter(header.cells.get(index, "")):
            raise RosterError("no_such_counter", value=header.cells.get(index, name))
        said[index] = target
    if unknown := corrections.lines.keys() - {row.line for row in rows}:
        raise RosterError("no_such_row", value=min(unknown))
    return Layout(table, *guess_columns(header.cells, rows, said), corrections.lines, names)
