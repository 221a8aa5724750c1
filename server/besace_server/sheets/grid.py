"""A spreadsheet as rows of text, whatever file it came from."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass

from .problems import Problem

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 500
HEADER_SEARCH = 50  # the header is among this many first rows that hold something

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    "\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W\d_]+|\d+")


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


# How many different fields a row names, if it is read as headers. Each import brings its own.
Strength = Callable[[Row], int]


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def tidy(text: str) -> str:
    """Text as it is meant: on one line, with composed accents and no invisible character."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def prose(text: str) -> str:
    """A longer text as it is meant: as `tidy`, but with its lines and its spaces."""
    lines = _INVISIBLE.sub("", text).splitlines()
    return unicodedata.normalize("NFC", "\n".join(lines)).strip()


def words(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", _INVISIBLE.sub("", text)))
    return _WORD.findall(text.casefold().replace("œ", "oe").replace("æ", "ae"))


def spelling(text: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(words(text)) or tidy(text)
