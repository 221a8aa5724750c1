"""Tells a file's format from its content, since its name may say anything."""

import re

from .delimited import read_delimited
from .grid import MAX_BYTES, Grid
from .problems import RosterError
from .workbook import read_workbook

_OTHER_FORMATS = {
    rb"%PDF-": "PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*": "image",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "archive",
    rb"SQLite format 3": "SQLite",
    rb"\{\\rtf": "RTF",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|meta|\?xml|svg)": "HTML, XML",
    rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"': "JSON",
}


def read_file(content: bytes) -> list[Grid]:
    """The sheets that hold something. Pasted cells are read as a file in UTF-8."""
    if len(content) > MAX_BYTES:
        raise RosterError("too_large")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise RosterError("old_excel")
    for start, name in _OTHER_FORMATS.items():
        if re.match(start, content[:1000], re.DOTALL):
            raise RosterError("other_format", format=name)
    zipped = content.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    grids = read_workbook(content) if zipped else [read_delimited(content)]
    if filled := [grid for grid in grids if grid.rows]:
        return filled
    raise RosterError("empty")
