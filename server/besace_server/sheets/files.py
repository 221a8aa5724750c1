"""Bytes to grids. The content tells the format, since a file's name may say anything."""

import codecs
import gc
import json
import re
import subprocess
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from contextlib import suppress
from ctypes import CDLL
from dataclasses import replace
from typing import Any

from besace_rules.spelling import tidy

from . import workbook
from .delimited import read_delimited
from .grid import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, BrokenCell, DateCell, Grid, Row, Strength
from .problems import Problem, SheetError

_SECONDS = 20
_MAX_MERGED_CELLS = 200_000
_RARE = ("macroman", "cp850")
_USUAL = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", *_RARE)
# What a referee can choose in place of the detector's guess.
ENCODINGS = ["utf-8", "cp1252", "mac-roman", "cp850", "cp437", "iso8859-1", "iso8859-15", "cp1250"]
ENCODINGS += ["utf-16", "utf-16-le", "utf-16-be"]
_MARKED = {workbook.DATE: DateCell, workbook.BROKEN: BrokenCell}
_OTHER_FORMATS = {
    rb"%PDF-": "PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*": "image",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "archive",
    rb"SQLite format 3": "SQLite",
    rb"\{\\rtf": "RTF",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|meta|\?xml|svg)": "HTML, XML",
    rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"': "JSON",
}


def _grid(sheet: dict[str, Any]) -> Grid:
    rows, struck = [], defaultdict(set)
    for line, column in sheet["struck"]:
        struck[line].add(column)
    for line, found in sheet["rows"].items():
        texts = {i: _MARKED[c[0]](c[1:]) if c[:1] in _MARKED else c for i, c in found.items()}
        if cells := {int(column): text for column, text in texts.items() if tidy(text)}:
            crossed = struck.get(int(line), ())
            rows.append(Row(int(line), cells, struck=cells if -1 in crossed else crossed))
    # A merged cell counts on each of its rows, and a merged number in each of its columns.
    lines, left = [row.line for row in rows], _MAX_MERGED_CELLS
    for top, column, bottom, last in sheet["merged"]:
        covered = rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
        if covered and (text := covered[0].cells.get(column)):
            columns = range(column, min(last + 1, MAX_COLUMNS)) if text.isdigit() else [column]
            if (left := left - len(covered) * len(columns)) < 0:
                raise SheetError("inflates")
            for row in covered:
                row.cells.update(dict.fromkeys(columns, text))
    too_large = any(max(row.cells) >= MAX_COLUMNS for row in rows)
    strays = [Problem("stray", {"value": ", ".join(sheet["strays"])})] if sheet["strays"] else []
    return Grid(rows, tidy(sheet["name"]), sheet["hidden"], too_large, (*strays,))


def _read_workbook(content: bytes) -> list[Grid]:
    # The reader needs the room that the last import took, which glibc would keep.
    gc.collect()
    with suppress(AttributeError, OSError, TypeError):
        CDLL(None).malloc_trim(0)
    command = [sys.executable, "-P", workbook.__file__, str(MAX_CELLS)]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise SheetError("inflates") from None
    if not done.returncode:
        return [_grid(sheet) for sheet in json.loads(done.stdout)]
    cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if done.returncode < 0 or cause == "inflates" or b"memory" in done.stderr.lower():
        raise SheetError("inflates")
    if cause == "too_many_rows":
        raise SheetError(cause)
    if cause == "other_format":
        raise SheetError("other_format", format="zip")
    if cause == "damaged":
        raise SheetError("damaged" if content.startswith(b"PK") else "old_excel")
    raise SheetError("our_fault", value=cause)


# In a process of its own, because chardet's models would stay in memory: 35 MB.
_DETECT = """
import chardet, json, sys
content, most, usual = sys.stdin.buffer.read(), int(sys.argv[1]), sys.argv[2:]
print(json.dumps(chardet.detect(content, max_bytes=most, include_encodings=usual)))
"""


def _encoding_of(content: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        if not re.search("[\0-\x08\x0e-\x1f]", content.decode()):
            return "utf-8"
    command = [sys.executable, "-P", "-c", _DETECT, str(MAX_BYTES), *_USUAL]
    done = subprocess.run(command, input=content, capture_output=True, check=True)
    name: str | None = json.loads(done.stdout)["encoding"]
    return name


def _read_text(content: bytes, strength: Strength, said: str | None) -> Grid:
    name = said or _encoding_of(content)
    if not name:
        raise SheetError("not_a_roster-file")
    encoding = ""
    with suppress(LookupError, ValueError):
        encoding = codecs.lookup(name).name.removesuffix("-sig").replace("ascii", "utf-8")
    if encoding not in ENCODINGS:
        raise SheetError("no_such_encoding", value=name, known=ENCODINGS)
    grid = read_delimited(content.decode(encoding, "replace").removeprefix("\ufeff"), strength)
    rare = [Problem("encoding", {"value": encoding})] * (name.lower() in _RARE and not said)
    return replace(grid, notices=(*rare, *grid.notices), encoding=encoding)


def _split_again(grid: Grid, strength: Strength) -> Grid:
    """A CSV file that was opened with the wrong separator has each whole line in its first cell."""
    if sum(len(row.cells) > 1 for row in grid.rows) * 2 >= len(grid.rows):
        return grid
    texts = {row.line: ";".join(row.cells.values()) for row in grid.rows}
    text = "\n".join(texts.get(line, "") for line in range(1, grid.rows[-1].line + 1))
    split = read_delimited(text, strength)
    before, after = (max(map(strength, each.rows[:10]), default=0) for each in (grid, split))
    return replace(grid, rows=split.rows, notices=split.notices) if after > max(before, 1) else grid


def read_file(content: bytes, strength: Strength, encoding: str | None) -> list[Grid]:
    """The sheets that hold something, from CSV, pasted cells, xlsx, ods or xls."""
    if len(content) > MAX_BYTES:
        raise SheetError("too_large")
    for start, name in _OTHER_FORMATS.items():
        if re.match(start, content[:1000], re.DOTALL):
            raise SheetError("other_format", format=name)
    binary = content.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0"))
    grids = _read_workbook(content) if binary else [_read_text(content, strength, encoding)]
    if filled := [_split_again(grid, strength) for grid in grids if grid.rows]:
        return filled
    raise SheetError("empty")
