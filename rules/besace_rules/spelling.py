"""Text as it is meant, however it was typed or pasted."""

import re
import unicodedata

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    "\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def tidy(text: str) -> str:
    """On one line, with composed accents and no invisible character."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def prose(text: str) -> str:
    """As `tidy`, but with its lines and its spaces."""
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


def name_key(name: str) -> str:
    """As `spelling`, for a grimoire, where "Soin +" is not "Soin"."""
    return spelling(name.replace("+", " plus "))


def by_word(**spellings: str) -> dict[str, str]:
    """Each meaning by its words, from each meaning's words between spaces."""
    return {word: meaning for meaning, each in spellings.items() for word in each.split()}
