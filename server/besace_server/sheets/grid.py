"""A spreadsheet as rows of text, whatever file it came from."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from .problems import Problem

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 500
MAX_CELLS = 400_000  # filled ones, so that a file fits a small host's memory
HEADER_SEARCH = 50  # the header is among this many first rows that hold something


class DateCell(str):
    """A cell that the spreadsheet holds as a date, in ISO form."""


class BrokenCell(str):
    """A formula that failed, or whose result was never saved."""


class Prose(str):
    """A text that is written with its line breaks."""


@dataclass(frozen=True)
class Row:
    line: int  # as a spreadsheet numbers it: a cell with line breaks counts once
    cells: dict[int, str]  # by column from 0, without the blank ones
    width: int = 0  # cells on a line of text, blank ones included
    struck: Collection[int] = ()  # the columns whose cell is struck out or in a hidden row


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # without the blank ones
    name: str = ""
    hidden: bool = False
    too_large: bool = False  # reading stopped at a limit
    notices: tuple[Problem, ...] = ()
    encoding: str | None = None  # None for a workbook


# How many different fields a row names, if it is read as headers. Each import brings its own.
Strength = Callable[[Row], int]


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
