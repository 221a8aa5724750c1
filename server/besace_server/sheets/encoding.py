"""From bytes to text. Statistical detectors misread small French files, so this goes by rules."""

import codecs
import re

from .problems import Problem, RosterError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS"}
_FRENCH = "éèêëàâçîïôùûüöäñáíóúœÉ’“”«»–—…€\xa0"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
# "Ã©", "Å“", "â€™": UTF-8 that a spreadsheet opened as Windows-1252 and saved again.
_GARBLED = re.compile("[ÃÂÅ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-›€™]|â€")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _likeness(content: bytes, encoding: str) -> int:
    text = content.decode(encoding, "replace")
    # In French "é" is the commonest by far, and no capital follows a small letter.
    return sum(map(text.count, _FRENCH + "é")) - len(re.findall("[a-z][À-Ý]", text))


def _utf8(line: bytes) -> str | None:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return None


def decode(content: bytes) -> tuple[str, tuple[Problem, ...]]:
    """The text of a file, with a notice if its encoding is an unusual guess."""
    notices: tuple[Problem, ...] = ()
    if wide := _wide_encoding(content):
        text = content.decode(wide, "replace")
    elif (whole := _utf8(content)) is not None:
        text = whole
    else:
        # Line by line, since two files put end to end may each have their own encoding.
        lines = [(line, _utf8(line)) for line in content.splitlines(keepends=True)]
        legacy = b"".join(line for line, read in lines if read is None)[:100_000]
        encoding = max(_LEGACY, key=lambda each: _likeness(legacy, each))
        text = "".join(read or line.decode(encoding, "replace") for line, read in lines)
        if encoding != "cp1252":
            notices = (Problem("encoding", {"value": _LEGACY[encoding]}),)
    text = text.lstrip("\ufeff").removeprefix("ï»¿").rstrip("\x00\x1a")
    if len(_CONTROL.findall(text[:10_000])) > 2 + min(len(text), 10_000) / 100:
        raise RosterError("not_a_roster")
    return text, notices


def ungarble(text: str) -> str:
    """Mends text that was decoded wrongly before it got here, when that can be done exactly."""
    if not _GARBLED.search(text):
        return text
    try:
        return b"".join(c.encode("latin-1" if c <= "\xff" else "cp1252") for c in text).decode()
    except UnicodeError:
        return text
