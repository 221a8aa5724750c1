"""Writes a table as xlsx, or as the CSV that French Excel opens. Text never becomes a formula."""

import codecs
import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO

from .delimited import FORMULA_START
from .grid import Prose, tidy

Content = str | int | datetime


@dataclass(frozen=True)
class Table:
    name: str
    headers: list[str]
    rows: Iterable[list[Content]]  # read once, and never all in memory


def _text(value: str) -> str:
    return value if isinstance(value, Prose) else tidy(value)


def _guarded(value: Content) -> Content:
    if not isinstance(value, str):
        return value
    return f"'{text}" if FORMULA_START.match(text := _text(value)) else text


def to_csv(table: Table, file: IO[bytes]) -> None:
    output = codecs.getwriter("utf-8-sig")(file)
    # A header may be a counter's name.
    plain = not any(re.search("[,=+@-]", header) for header in table.headers)
    top = csv.writer(output, delimiter=";", quoting=csv.QUOTE_MINIMAL if plain else csv.QUOTE_ALL)
    top.writerow(map(_guarded, table.headers))
    # Quoted, so that a spreadsheet which splits on commas cannot find a formula inside a name.
    writer = csv.writer(output, delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_guarded, row) for row in table.rows)


def to_xlsx(table: Table, file: IO[bytes]) -> None:
    from xlsxwriter import Workbook  # slow to import, and seldom needed
    from xlsxwriter.exceptions import FileCreateError

    first = list(islice(rows := iter(table.rows), 500))
    with TemporaryDirectory(prefix="besace-", ignore_cleanup_errors=True) as folder:
        book = Workbook(file, {"constant_memory": True, "tmpdir": folder})
        dated = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        sheet, line = book.add_worksheet(table.name), 0
        bold, quoted = book.add_format({"bold": True}), book.add_format({"quote_prefix": True})
        for index, header in enumerate(table.headers):
            longest = max((len(str(row[index])) for row in first), default=0)
            sheet.set_column(index, index, min(max(len(header) + 4, longest + 2), 70))
            sheet.write_string(0, index, header, bold)
        for line, row in enumerate(chain(first, rows), 1):
            for index, value in enumerate(row):
                if not isinstance(value, str):
                    sheet.write(line, index, value, None if isinstance(value, int) else dated)
                elif text := _text(value):
                    # The library would take "<r>…</r>" for markup.
                    text += " " * text.endswith("</r>")
                    sheet.write_string(line, index, text, FORMULA_START.match(text) and quoted)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, line, len(table.headers) - 1)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


WRITERS = {"xlsx": to_xlsx, "csv": to_csv}
