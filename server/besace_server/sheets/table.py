"""Writes a table as xlsx, or as the CSV that French Excel opens. Text never becomes a formula."""

import codecs
import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO, Any

from besace_rules.spelling import tidy

from .delimited import FORMULA_START
from .grid import Prose
from .terms import COLUMNS, MODELS, Language, say

Content = str | int | datetime


@dataclass(frozen=True)
class Table:
    name: str
    headers: list[str]
    rows: Iterable[list[Content]]  # read once, and never all in memory
    guide: "Table | None" = None  # on a workbook's second sheet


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
    guarded = lru_cache(1000, typed=True)(_guarded)  # A log repeats most of its cells.
    writer.writerows(map(guarded, row) for row in table.rows)


def _add_sheet(book: Any, table: Table) -> None:
    first = list(islice(rows := iter(table.rows), 500))
    dated = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
    sheet, line = book.add_worksheet(table.name), 0
    bold, quoted = book.add_format({"bold": True}), book.add_format({"quote_prefix": True})
    for index, header in enumerate(table.headers):
        longest = max((len(str(row[index])) for row in first), default=0)
        # As text, a column keeps "+2 PV" or "1/2" as they are typed.
        texts = all(isinstance(row[index], str) for row in first)
        style = book.add_format({"text_wrap": longest > 70, "num_format": "@" * texts or 0})
        sheet.set_column(index, index, min(max(len(header) + 4, longest + 2), 70), style)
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


def to_xlsx(table: Table, file: IO[bytes]) -> None:
    from xlsxwriter import Workbook  # slow to import, and seldom needed
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory(prefix="besace-", ignore_cleanup_errors=True) as folder:
        book = Workbook(file, {"constant_memory": True, "tmpdir": folder})
        for each in filter(None, (table, table.guide)):
            _add_sheet(book, each)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


def model_table(subject: str, language: Language) -> Table:
    """A few rows to start from, and what each column takes."""
    name, headers, *rows = (line.split(";") for line in MODELS[subject][language].splitlines())
    explained = [each for each in COLUMNS[subject].values() if "help" in each]
    guide = Table(
        say(("Mode d’emploi", "How to fill it in"), language),
        say(("Colonne;Ce qu’on y met", "Column;What goes in it"), language).split(";"),
        [[say(each["header"], language), say(each["help"], language)] for each in explained],
    )
    filled = [row + [""] * (len(headers) - len(row)) for row in rows]
    return Table(
        name[0], headers, [[int(c) if c.isdigit() else c for c in r] for r in filled], guide
    )


WRITERS = {"xlsx": to_xlsx, "csv": to_csv}
