"""A program that reads a workbook on its standard input, and prints its sheets as JSON.

It has a process of its own because calamine aborts when memory runs out. It imports nothing of
Besace, so as to start quickly.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from io import BytesIO
from traceback import extract_tb
from zipfile import ZIP_DEFLATED, ZipFile

from defusedxml.ElementTree import fromstring

MAX_MEMORY = 120 * 1024 * 1024
MAX_UNPACKED = 40 * 1024 * 1024
LAST_LINE = 20_000
# Characters that no text holds, put in front of a cell to say what it is.
DATE, BROKEN, SPAN, STRUCK = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"


@dataclass
class Worksheet:
    name: str = ""
    hidden: bool = False
    rows: dict[int, dict[int, str]] = field(default_factory=dict)  # by line from 1, column from 0
    struck: list[tuple[int, int]] = field(default_factory=list)  # column -1 for a hidden row
    # Top, left, bottom and right.
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # cells too far away to be read

    def add(self, line: int, column: int, value: object) -> None:
        if isinstance(value, date | time | timedelta):
            value = DATE + str(value).removesuffix(" 00:00:00")
        text = f"{value:.15g}" if isinstance(value, float) else str(value)
        if text.startswith(SPAN):
            _, height, text = text.split(SPAN, 2)
            self.merged.append((line, column, line + int(height) - 1, column))
        if STRUCK in text:
            self.struck.append((line, column))
        self.rows.setdefault(line, {})[column] = text.replace(STRUCK, "")


@contextmanager
def _parsing() -> Iterator[None]:
    """Around a library that parses the file, whose failure is then the file's fault."""
    try:
        yield
    except (MemoryError, TypeError, Warning):  # the last two come from how it is called
        raise
    except Exception:
        sys.exit("damaged")


def _prepare_xlsx(parts: dict[str, bytes]) -> dict[str, Worksheet]:
    """Calamine reads an error as a blank, and fills memory out to the farthest cell."""
    with _parsing():
        styles = fromstring(parts.get("xl/styles.xml", b"<none/>"))
        paths = {
            e.get("Id"): e.get("Target") for e in fromstring(parts["xl/_rels/workbook.xml.rels"])
        }
        texts = {}
        for each in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/*"):
            path = next(paths[value] or "" for key, value in each.items() if key.endswith("}id"))
            path = "xl/" + path.lstrip("/").removeprefix("xl/")
            texts[each.get("name", ""), path] = parts.get(path, b"").decode()
    fonts = enumerate(font.find("{*}strike") for font in styles.iterfind("{*}fonts/*"))
    crossed = {str(i) for i, f in fonts if f is not None and f.get("val") not in ("0", "false")}
    formats = enumerate(styles.iterfind("{*}cellXfs/*"))
    struck = {f's="{i}"' for i, each in formats if each.get("fontId") in crossed}

    def prepare(cell: re.Match[str]) -> str:
        tag, attributes, body = cell[1], cell[2], cell[3] or ""
        place = re.search(r'\br="([A-Z]+)(\d+)"', attributes)
        value = re.search(r"<(?:\w+:)?(?:v|t)\b[^>]*>([^<]+)", body)
        if place and (len(place[1]) > 2 or int(place[2]) > LAST_LINE):
            sheet.strays += [place[1] + place[2]] if value else []
            return ""
        if place and not struck.isdisjoint(attributes.split()):
            column = sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(place[1]))) - 1
            sheet.struck.append((int(place[2]), column))
        unsaved = not value and 't="str"' not in attributes and re.search(r"<(?:\w+:)?f\b", body)
        if unsaved or 't="e"' in attributes:
            text, v = BROKEN + (value[1] if value else "=…"), tag[:-1] + "v"
            return f'<{tag} {place[0] if place else ""} t="str"><{v}>{text}</{v}></{tag}>'
        return cell[0]

    sheets = {}
    for (name, path), xml in texts.items():
        sheet = sheets[name] = Worksheet()
        for row in re.findall(r'<(?:\w+:)?row\b[^>]*hidden="(?:1|true)"[^>]*', xml):
            sheet.struck += [(int(line), -1) for line in re.findall(r'\br="(\d+)', row)]
        cells = r"(?s)<((?:\w+:)?c)\b([^>]*?)(?:/>|>(.*?)</\1>)"
        # Row by row, or each cell's text would be in memory once more.
        rows = re.finditer(r"(?s).+?(?:</(?:\w+:)?row>|\Z)", xml)
        parts[path] = b"".join(re.sub(cells, prepare, row[0]).encode() for row in rows)
    return sheets


def _prepare_ods(content: bytes) -> bytes:
    """The same two faults, and calamine gives none of this format's merged or struck-out cells."""
    content = re.sub(rb'rows-repeated="\d{5,}"', b'rows-repeated="1000"', content)
    with _parsing():
        head = content[: content.find(b"<office:body")].decode()
    styles = re.findall(
        r'(?s)<style:style\b[^>]*?style:name="([^"]+)"(.*?)(?=<style:style|$)', head
    )
    struck = {name for name, body in styles if re.search('through-style="(?!none)', body)}
    row = ""  # the opening tag of the one being read

    def prepare(found: re.Match[str]) -> str:
        nonlocal row
        if found[1] is None:
            row = found[0]
            return row
        tag, span = found[1], re.search(r'rows-spanned="(?!1")(\d+)', found[1])
        named = re.findall(r'style-name="([^"]+)', row + found[0])
        hidden = re.search('visibility="(collapse|filter)', row) or not struck.isdisjoint(named)
        mark = (f"{SPAN}{span[1]}{SPAN}" if span else "") + BROKEN * ('type="error"' in tag)
        mark += STRUCK * bool(hidden and 'type="string"' in tag)
        repeat = "".join(re.findall(r' table:number-columns-repeated="\d+"', tag))
        marked = f'<table:table-cell{repeat} office:value-type="string"><text:p>{mark}{found[2]}'
        return marked if mark else found[0]

    if not struck and not re.search(b'rows-spanned|type="error"|table:visibility', content):
        return content
    with _parsing():
        xml = content.decode()
    cell = r"<table:table-cell\b([^>]*)(?<!/)>\s*<text:p>((?:<text:span[^>]*>)?)"
    return re.sub(rf"{cell}|<table:table-row\b[^>]*>", prepare, xml).encode()


def _zipped(content: bytes) -> Iterator[Worksheet]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook

    with _parsing(), ZipFile(BytesIO(content)) as source:
        kept = [p for p in source.infolist() if re.search(r"\.(xml|rels)$|^mimetype", p.filename)]
        if sum(part.file_size for part in kept) > MAX_UNPACKED:
            raise MemoryError
        parts = {p.filename.replace("\\", "/"): source.open(p).read(p.file_size) for p in kept}
        ods = b"spreadsheet" in parts.get("mimetype", b"") and len(parts["content.xml"])
    if ods:
        known, parts["content.xml"] = {}, _prepare_ods(parts.pop("content.xml"))
    elif "xl/workbook.xml" in parts:
        known = _prepare_xlsx(parts)
    else:
        sys.exit("other_format")
    with ZipFile(prepared := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as target:
        while parts:
            target.writestr(*parts.popitem())
    with _parsing():
        book = load_workbook(BytesIO(prepared.getvalue()))
    for about in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        with _parsing():
            read = book.get_sheet_by_name(about.name, load_merged_cells=not ods)
        sheet = known.get(about.name, Worksheet())
        sheet.name, sheet.hidden = about.name, about.visible != SheetVisibleEnum.Visible
        if not ods:
            sheet.merged = [(t + 1, x, b + 1, y) for (t, x), (b, y) in read.merged_cell_ranges]
        for line, cells in enumerate(read.to_python(skip_empty_area=False), 1):
            for column, value in enumerate(cells):
                if value != "":
                    sheet.add(line, column, value)
        yield sheet


def _xls(content: bytes) -> Iterator[Worksheet]:
    import xlrd  # unlike calamine, it tells an error from a blank

    options = {"formatting_info": True, "ragged_rows": True, "logfile": sys.stderr}
    with _parsing():
        book = xlrd.open_workbook(file_contents=content, **options)
    for read in book.sheets():
        sheet = Worksheet(read.name, bool(read.visibility))
        sheet.merged = [(t + 1, x, b, y - 1) for t, b, x, y in read.merged_cells]
        sheet.struck = [(at + 1, -1) for at, row in read.rowinfo_map.items() if row.hidden]
        for line, cells in enumerate(read.get_rows(), 1):
            for column, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    sheet.add(line, column, BROKEN + xlrd.error_text_from_code[cell.value])
                elif cell.ctype == xlrd.XL_CELL_DATE:
                    sheet.add(line, column, xlrd.xldate_as_datetime(cell.value, book.datemode))
                elif cell.value != "":
                    sheet.add(line, column, cell.value)
                if book.font_list[book.xf_list[cell.xf_index].font_index].struck_out:
                    sheet.struck.append((line, column))
        yield sheet


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit
        from resource import RLIMIT_AS, RLIMIT_CORE, setrlimit

        setrlimit(RLIMIT_CORE, (0, 0))
        setrlimit(RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    given = sys.stdin.buffer.read()
    try:
        sheets = [*(_zipped if given[:2] == b"PK" else _xls)(given)]
        if sum(len(row) for sheet in sheets for row in sheet.rows.values()) > int(sys.argv[1]):
            sys.exit("too_many_rows")
        output = json.dumps([*map(vars, sheets)])
    except MemoryError:
        sys.exit("inflates")
    except Exception as error:  # its text may quote a private cell, so it goes no further
        sys.exit(f"{type(error).__name__}, workbook.py:{extract_tb(error.__traceback__)[1].lineno}")
    if len(output) > MAX_UNPACKED // 2:
        sys.exit("inflates")
    print(output)
