"""The sheets of an xlsx workbook, read within bounds whatever sizes the file claims."""

import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from .grid import HEADER_SEARCH, MAX_COLUMNS, MAX_ROWS, BrokenCell, DateCell, Grid, Row, tidy
from .problems import RosterError

MAX_UNPACKED = 40 * 1024 * 1024
MAX_TAGS = 1_000_000
MAX_PARTS = 2000
MAX_MERGED_CELLS = 200_000
_OTHER_ARCHIVES = {
    "content.xml": "OpenDocument",
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "Index/Document.iwa": "Numbers",
    "xl/workbook.bin": "xlsb",
}


def _unpacked(content: bytes) -> BytesIO:
    """The workbook's XML in an uncompressed archive, so that openpyxl never inflates anything."""
    result, tags = BytesIO(), 0
    with ZipFile(BytesIO(content)) as source, ZipFile(result, "w") as target:
        names = source.namelist()
        other = next((kind for part, kind in _OTHER_ARCHIVES.items() if part in names), None)
        if other or "[Content_Types].xml" not in names:
            raise RosterError("other_format", format=other or "zip")
        parts = [p for p in source.infolist() if p.filename.endswith((".xml", ".rels"))]
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise RosterError("inflates")
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise RosterError("damaged")
            with source.open(part) as stream:
                xml = stream.read(part.file_size + 1)
            tags += xml.count(b"<") - xml.count(b"</")
            if tags > MAX_TAGS:
                raise RosterError("inflates")
            target.writestr(part.filename, xml)
    return result


class _Parser(WorkSheetParser):
    """openpyxl's public readers either fill every claimed cell in memory or hide merged cells."""

    def parse_cell(self, element: Element) -> Any:
        cell: Any = super().parse_cell(element)
        unsaved = element.get("t") != "str" and not element.findtext(VALUE_TAG)
        if unsaved and (formula := element.findtext(FORMULA_TAG)) is not None:
            cell.update(value=f"={formula}", data_type="e")
        return cell


def _text(cell: dict[str, Any]) -> str:
    value = cell["value"]
    if cell["data_type"] == "e":
        return BrokenCell(value)
    if isinstance(value, date | time | timedelta):
        return DateCell(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, float):
        return f"{value:.15g}"
    return unescape(str(value))


def _spread(rows: list[Row], merges: Any) -> None:
    """A merged cell counts on each of its rows, and a merged number in each of its columns."""
    lines, left = [row.line for row in rows], MAX_MERGED_CELLS
    for merge in merges.mergeCell if merges else ():
        first, end = bisect_left(lines, merge.min_row), bisect_right(lines, merge.max_row)
        if first == end or not (text := rows[first].cells.get(merge.min_col - 1)):
            continue
        last = min(merge.max_col, MAX_COLUMNS) if text.isdigit() else merge.min_col
        columns = dict.fromkeys(range(merge.min_col - 1, last), text)
        left -= (end - first) * len(columns)
        if left < 0:
            raise RosterError("inflates")
        for row in rows[first:end]:
            row.cells.update(columns)


def _grid(book: Any, sheet: Any, struck: set[int]) -> Grid:
    rows: list[Row] = []
    name, hidden = tidy(sheet.title), sheet.sheet_state != "visible"
    with sheet._get_source() as source:
        parser: Any = _Parser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for line, found in parser.parse():
            texts = (
                (cell["column"] - 1, _text(cell)) for cell in found if cell["value"] is not None
            )
            masked = parser.row_dimensions.pop(str(line), {}).get("hidden") in ("1", "true")
            if cells := {column: text for column, text in texts if tidy(text)}:
                crossed = frozenset(c["column"] - 1 for c in found if c["style_id"] in struck)
                rows.append(Row(line, cells, hidden=masked, struck=crossed))
                if len(rows) > MAX_ROWS + HEADER_SEARCH or max(cells) >= MAX_COLUMNS:
                    return Grid(rows[:HEADER_SEARCH], name, hidden, too_large=True)
    rows.sort(key=lambda row: row.line)
    _spread(rows, parser.merged_cells)
    return Grid(rows, name, hidden)


def _grids(content: bytes) -> Iterator[Grid]:
    book: Any = load_workbook(_unpacked(content), read_only=True, data_only=True, keep_links=False)
    parts = [sheet._worksheet_path for sheet in book.worksheets]
    if len(set(parts)) < len(parts):
        raise RosterError("damaged")
    struck = {i for i, style in enumerate(book._cell_styles) if book._fonts[style.fontId].strike}
    for sheet in book.worksheets:
        yield _grid(book, sheet, struck)


def read_workbook(content: bytes) -> list[Grid]:
    try:
        # openpyxl's warnings are about features that a roster does not need.
        with warnings.catch_warnings(action="ignore"):
            return list(_grids(content))
    except RosterError:
        raise
    except Exception:
        # A damaged file can raise anything, and the text of the error may quote a private cell.
        raise RosterError("damaged") from None
