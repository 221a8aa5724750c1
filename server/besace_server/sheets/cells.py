"""Reads one cell. Whatever could mean two things raises a RosterError."""

import re
import unicodedata

from besace_rules.fields import CHARACTER_FIELDS

from .grid import BrokenCell, DateCell, tidy, words
from .headers import COMBINED, INITIALS, SCORE_WORDS
from .problems import RosterError

Value = str | int | None  # None is a blank cell

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_NUMBER = re.compile(
    r"'?(?P<number>[+-]? ?\d{1,9})(?:[.,]0{0,2}|[.,]0{4,})?"
    r"(?: ?/ ?(?P<scale>\d{1,2})| ?(?:pts?|points?)\.?| ?\([^\d()?]*\)| ?[-:] [^\d?]+)?",
    re.IGNORECASE,
)
_SPELLED = {
    word: value
    for language in (
        "zero un deux trois quatre cinq six sept huit neuf dix",
        "zero one two three four five six seven eight nine ten",
    )
    for value, word in enumerate(language.split())
}
_DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|0\d)|0\d[-/.]\d\d[-/.]\d\d"
    r"|\d\d?[- ](?:jan|f[eé][vb]|ma[riy]|a[pv]r|ju|ao[uû]|aug|sep|oct|nov|d[eé]c)[^\d]*(?:\d+)?)"
    r"(?:[ T][\d:]+)?",
    re.IGNORECASE,
)
_FAILED = re.compile(r"#(?:N/A|[A-Z/0]{3,10}[!?])|Err:\d{3}|#{3,}")
_DITTO = re.compile(r"(?i)idem\.?|ditto|same as above|m[eê]me chose|[\"”〃]|''")
_NOTHING = re.compile(r"(?i)-+|n[/.]?[ad]\.?|s[/.]o\.?|null|none|nan")

_NPC = frozenset(
    words("PNJ NPC animation anim animateur animatrice crew figurant figurante monstre monster")
)
_PLAYER = frozenset(words("PJ PC joueur joueuse player participant participante"))
_YES = frozenset(("oui", "o", "yes", "y", "x", "vrai", "true", "1", "✓", "✔", "☑"))
_NO = frozenset(("non", "no", "n", "faux", "false", "0", "☐"))


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", tidy(cell[:300])).translate(_DASHES)


def _check(cell: str) -> None:
    if isinstance(cell, BrokenCell) or _FAILED.fullmatch(tidy(cell)):
        raise RosterError("formula", value=cell)
    if isinstance(cell, DateCell):
        raise RosterError("date", value=cell)


def means_nothing(cell: str) -> bool:
    """Whether a cell says "no value", as a dash or "n/a" do."""
    return bool(_NOTHING.fullmatch(_plain(cell)))


def _in_range(field: str, value: int, cell: str) -> int:
    low, high = CHARACTER_FIELDS[field]["min"], CHARACTER_FIELDS[field]["max"]
    if not low <= value <= high:
        raise RosterError("out_of_range", value=cell, low=low, high=high)
    return value


def read_number(field: str, cell: str) -> int:
    _check(cell)
    text = _plain(cell)
    if (spelled := _SPELLED.get(text.lower().replace("é", "e"))) is not None:
        return _in_range(field, spelled, cell)
    if _DATE.fullmatch(text):
        raise RosterError("date", value=cell)
    if re.fullmatch(r"[+-]?\d([.,]\d+)?[eE][+-]?0{0,2}\d", text):
        text = f"{float(text.replace(',', '.')):.15g}"  # a cell in scientific format
    found = _NUMBER.fullmatch(text)
    if not found or int(found["scale"] or 0) not in (0, CHARACTER_FIELDS[field]["max"]):
        raise RosterError("not_a_number", value=cell)
    return _in_range(field, int(found["number"].replace(" ", "")), cell)


def is_labelled(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def read_scores(target: str, order: tuple[str, ...], cell: str) -> dict[str, Value]:
    """Several scores in one cell: "2-3-4" in the header's order, or "P4 E3 M2" in any."""
    _check(cell)
    text, fields = _plain(cell), order or COMBINED[target]
    # Five digits are what is left of a date once its cell is formatted as a number.
    if _DATE.fullmatch(text) or re.fullmatch(r"[34]\d{4}", text):
        raise RosterError("date", value=cell)
    text = re.sub(r" ?\([^\d()?/,-]{4,}\)$", "", text)  # a form's label for the choice
    tokens = words(text)
    numbers = [token for token in tokens if token.isdecimal()]
    labels = SCORE_WORDS | (INITIALS if target == "stats" else {})
    if is_labelled(text):
        named = [labels.get(token, "") for token in tokens if not token.isdecimal()]
        kinds = "".join("9" if token.isdecimal() else "a" for token in tokens)
        clear = re.fullmatch("(a9)+|(9a)+", kinds) and len(set(named) & set(fields)) == len(named)
    else:
        named = list(fields)
        numbers = list(text) if re.fullmatch(r"\d{3,4}", text) else numbers
        # One kind of separator, or "2,5-3" would pass for three scores.
        clear = len(numbers) == len(fields) and len(set(re.findall(r"[^\d\s()]", text))) <= 1
    if not clear or re.search(r"[?+]|(?:^|[a-zA-Z:=] )-\d", text):
        raise RosterError("not_scores", *fields, value=cell)
    scores = {
        f: _in_range(f, int(number), number) for f, number in zip(named, numbers, strict=True)
    }
    return {field: scores.get(field) for field in fields}


def read_type(cell: str) -> str:
    _check(cell)
    text = re.sub(r"\bnon (joueur|joueuse|player)\b", "pnj", " ".join(words(cell[:300])))
    found = {word.removesuffix("s") for word in text.split()}
    npc, player = bool(found & _NPC), bool(found & _PLAYER)
    if npc == player or found & {"pa", "non", "not", "no"}:
        raise RosterError("not_a_type", value=cell)
    return "npc" if npc else "player"


def read_npc_flag(cell: str) -> str:
    """A cell under a header such as "PNJ ?"."""
    answer = tidy(cell).lower()
    return "npc" if answer in _YES else "player" if answer in _NO else read_type(cell)


def is_yes_or_no(cell: str) -> bool:
    return tidy(cell).lower() in _YES | _NO


def read_text(cell: str, *, literal: bool = False) -> str:
    """A name. In a row that Besace exported it is `literal`: even "idem" is somebody's name."""
    if not literal or isinstance(cell, BrokenCell | DateCell):
        _check(cell)
    text = tidy(cell)
    if not literal and _DITTO.fullmatch(text):
        raise RosterError("ditto", value=text)
    if not literal and text.startswith('"') and text.count('"') == 1:
        raise RosterError("open_quote")
    if len(text) > (longest := CHARACTER_FIELDS["name"]["max"]):
        raise RosterError("too_long", high=longest)
    return text
