"""Reads one cell. Whatever could mean two things raises a SheetError."""

import re
from collections.abc import Callable
from functools import partial

from besace_rules.fields import CHARACTER_FIELDS
from besace_rules.spelling import tidy, words

from ..cells import bare, check, plain, unscientific, within, yes_or_no
from ..grid import BrokenCell, DateCell
from ..layout import Column
from ..problems import SheetError
from .headers import COMBINED, INITIALS, SCORE_WORDS

Value = str | int | None  # None is a blank cell

NUMBERS = tuple(name for name, shape in CHARACTER_FIELDS.items() if shape["type"] == "integer")
TEXTS = ("name", "character_first_name", "player", "first_name", "last_name", "group")
EMAIL = re.compile(r"[<(]?[\w.+-]{1,64}@[\w-]+\.[\w.-]+[>)]?")

_NUMBER = re.compile(
    r"(?i)(?:niveau |niv\.? |level |')?(?P<number>[+-]? ?\d{1,9})(?:[.,]0{0,2}|[.,]0{4,})?"
    r"(?: ?/ ?(?P<scale>\d{1,2})| ?(?:pts?|points?|pv|hp|pm|mp)\.?)?"
)
_POOL = r"(?:[hm]p|p[vm]|(?:points? )?de (?:vie|magie|lutte)|lutte|grapple|(?:tech|sauv|save)\w*)"
_DERIVED = re.compile(rf"(?i)\+?\d+ ?(?:en )?{_POOL}\b|\b{_POOL} ?[:=]? ?\d+")
_COUNTING = words("zéro un deux trois quatre cinq six sept huit neuf dix")
_COUNTING += words("zero one two three four five six seven eight nine ten")
_SPELLED = {word: str(value % 11) for value, word in enumerate(_COUNTING)}
_DATE = re.compile(
    r"(?i)(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|0\d)|0\d[-/.]\d\d[-/.]\d\d"
    r"|\d\d?[- ](?:jan|f[eé][vb]|ma[riy]|a[pv]r|ju|ao[uû]|aug|sep|oct|nov|d[eé]c)[^\d]*(?:\d+)?)"
    r"(?:[ T][\d:]+)?"
)
_DITTO = re.compile(r"(?i)idem\.?|ditto|same as above|m[eê]me chose|[\"”〃]|''")
_NPC = re.compile(
    r"\b(pnj|npc|anim|animat(ion|eur|rice)|crew|figurante?|monstre|monster|orga|staff"
    r"|non (joueur|joueuse|player|playing))s?\b"
)
_PLAYER = re.compile(r"\b(pj|pc|joueur|joueuse|player|participante?)s?\b")
_NEGATION = re.compile(r"\b(pas|non|not|no|sans|partiel\w*|partial\w*)\b")
_CANCELLED = re.compile(
    r"\b(annulee?|remboursee?|desistee?|desinscrite?|refusee?|rejetee?|expiree?|abandonnee?"
    r"|cancell?ed|refunded|withdrawn|withdrew|declined|rejected|expired|dropped out|not attending"
    r"|liste d attente|wait(ing)? ?list(ed)?)s?\b|^(annulation|desistement|remboursement|abandon)"
)
_SETTLED = re.compile(r"^(valid|pa[iy]|confirm|complet|regl|inscri|regist|ok|accept|attend|acti)")


def _unlabelled(text: str) -> str:
    """The answer in a form's choice, such as "3 (3 PV)" or "Érudit : 3-2-4"."""
    parts = re.split(r"[()\[\]:=→]|(?<=[^\d\s]) ?- | -(?= \D)", _DERIVED.sub("…", text))
    answers = [part.strip(" -") for part in parts if re.search(r"\d", part)]
    signed = re.search(r"(?:^|[(:=] ?)-\s?\d", text)
    clear = len(answers) == 1 and parts[1:] and not signed and "?" not in text
    return answers[0] if clear else text


def read_number(field: str, cell: str) -> int:
    check(cell)
    low, high = CHARACTER_FIELDS[field]["min"], CHARACTER_FIELDS[field]["max"]
    text = cell
    if not cell.isascii() or not cell.isdigit():
        text = _SPELLED.get(plain(cell).lower().replace("é", "e")) or _unlabelled(plain(cell))
        if _DATE.fullmatch(plain(cell)):
            raise SheetError("date", value=cell)
        text = unscientific(text)
    found = _NUMBER.fullmatch(text)
    if not found or int(found["scale"] or 0) not in (0, high):
        raise SheetError("not_a_number", value=cell)
    if not low <= (value := int(found["number"].replace(" ", ""))) <= high:
        raise SheetError("out_of_range", value=cell, low=low, high=high)
    return value


def read_scores(target: str, order: tuple[str, ...], cell: str) -> dict[str, Value]:
    """Several scores in one cell: "2-3-4" in the header's order, or "P4 E3 M2" in any."""
    check(cell)
    text, fields = plain(cell), order or COMBINED[target]
    # Five digits are what is left of a date once its cell is formatted as a number.
    if _DATE.fullmatch(text) or re.fullmatch(r"[34]\d{4}", text):
        raise SheetError("date", value=cell)
    tokens = words(text := _unlabelled(text))
    numbers = [token for token in tokens if token.isdecimal()]
    labels = SCORE_WORDS | (INITIALS if target == "stats" else {})
    if named := [labels[token] for token in tokens if token in labels]:
        kinds = "".join("9" if token.isdecimal() else "a" * (token in labels) for token in tokens)
        clear = re.fullmatch("(a9)+|(9a)+", kinds) and len(set(named) & set(fields)) == len(named)
    else:
        named, answer = list(fields), re.sub(r"^\D+|\D+$", "", text)
        numbers = list(text) if re.fullmatch(r"\d{3,4}", text) else numbers
        # One kind of separator, or "2,5-3" would pass for three scores.
        clear = len(numbers) == len(fields) and len(set(re.findall(r"[^\d\s]", answer))) <= 1
    if not clear or re.search(r"[?+]|(?:^|[a-zA-Z:=] )-\d", text):
        raise SheetError("not_scores", *fields, value=cell)
    return {name: read_number(name, number) for name, number in zip(named, numbers, strict=True)}


def type_in(cell: str) -> str | None:
    rest, npc = _NPC.subn("", bare(cell))
    clear = bool(npc) != bool(_PLAYER.search(rest)) and not _NEGATION.search(rest)
    return ("npc" if npc else "player") if clear else None


def read_type(cell: str) -> str:
    check(cell)
    if found := type_in(cell):
        return found
    raise SheetError("not_a_type", value=cell)


def _read_npc_flag(cell: str) -> str:
    return read_type(cell) if (yes := yes_or_no(cell)) is None else "npc" if yes else "player"


def _read_ticket(cell: str) -> str:
    check(cell)
    return read_type(cell) if _NPC.search(bare(cell)) else "player"


def is_cancelled(cell: str) -> bool | None:
    """What an order's status says, or None if it is not clear."""
    rest, cancelled = _CANCELLED.subn("", bare(cell))
    clear = (cancelled or _SETTLED.match(rest)) and not _NEGATION.search(rest)
    return bool(cancelled) if clear else None


def read_text(cell: str, *, literal: bool = False) -> str:
    """A name. In a row that Besace exported it is `literal`: even "idem" is somebody's name."""
    if not literal or isinstance(cell, BrokenCell | DateCell):
        check(cell)
    text = tidy(cell if literal or "@" not in cell else EMAIL.sub("", cell[:1000]).strip(" ,;-/"))
    if not literal and _DITTO.fullmatch(text):
        raise SheetError("ditto", value=text)
    if not literal and text.startswith('"') and text.count('"') == 1:
        raise SheetError("open_quote")
    return within(CHARACTER_FIELDS["name"]["max"], text)


# What a column can give: by target, the field of a sheet and how to read a cell.
# A new target also needs its words in `headers` and its header in `columns.toml`.
READERS: dict[str, tuple[str, Callable[[str], Value]]] = {
    **{name: (name, read_text) for name in ("name", "player", "group")},
    **{name: (name, partial(read_number, name)) for name in NUMBERS},
    "character_first_name": ("name", read_text),
    "first_name": ("player", read_text),
    "last_name": ("player", read_text),
    "type": ("type", read_type),
    "npc": ("type", _read_npc_flag),
    "ticket": ("type", _read_ticket),
}
BELONGINGS = ("knows", "items", "about", "counter", "detail")  # read by `belongings`


def fields_of(column: Column) -> tuple[str, ...]:
    """The fields of a sheet that it gives."""
    if column.target in COMBINED:
        return column.order or COMBINED[column.target]
    return (READERS[column.target][0],) if column.target in READERS else ()


def read_cell(column: Column, target: str, cell: str) -> dict[str, Value]:
    if target in COMBINED:
        return read_scores(target, column.order, cell)
    return {target if target in TEXTS else READERS[target][0]: READERS[target][1](cell)}
