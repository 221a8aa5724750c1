"""Writes a table as xlsx, or as the CSV that French Excel opens. Text never becomes a formula."""

import csv
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO, StringIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from .delimited import FORMULA_START
from .grid import tidy

Content = str | int | datetime


@dataclass(frozen=True)
class Table:
    name: str
    headers: list[str]
    rows: list[list[Content]]


def _guarded(value: Content) -> Content:
    if not isinstance(value, str):
        return value
    text = tidy(value)
    return f"'{text}" if FORMULA_START.match(text) else text


def to_csv(table: Table) -> bytes:
    output = StringIO()
    csv.writer(output, delimiter=";").writerow(table.headers)
    # Quoted, so that a spreadsheet which splits on commas cannot find a formula inside a name.
    writer = csv.writer(output, delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_guarded, row) for row in table.rows)
    return output.getvalue().encode("utf-8-sig")


def _text_cell(sheet: WriteOnlyWorksheet, text: str) -> Cell:
    # In a workbook "_x0041_" stands for "A", unless its underscore is written that way too.
    cell = WriteOnlyCell(sheet, tidy(text).replace("_x", "_x005F_x"))
    cell.data_type = "s"
    if FORMULA_START.match(tidy(text)):
        cell.quotePrefix = True  # it stays text when somebody edits the cell
    return cell


def to_xlsx(table: Table) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(table.name)
    for index, header in enumerate(table.headers):
        longest = max((len(str(row[index])) for row in table.rows[:500]), default=0)
        width = min(max(len(header) + 4, longest + 2), 70)
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.headers))}{len(table.rows) + 1}"
    headers = [_text_cell(sheet, header) for header in table.headers]
    for cell in headers:
        cell.font = Font(bold=True)
    sheet.append(headers)
    for row in table.rows:
        sheet.append([_text_cell(sheet, v) if isinstance(v, str) and v else v for v in row])
    output = BytesIO()
    book.save(output)
    return output.getvalue()


WRITERS = {"xlsx": to_xlsx, "csv": to_csv}
