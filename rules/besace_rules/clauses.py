"""Reads a rulebook's clauses into an entry, and writes an entry back as the same clauses.

A clause is understood whole, by a form of the `phrasebook`, or else it is kept as words. An entry
is given here as flat values, with those of its words as "words.cost".
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from . import phrasebook as book
from .fields import AMOUNT, ENTRY, LONGEST, STATS
from .phrasebook import FORMS, Form
from .shapes import VALID, checker
from .slots import COUNT, TIME, Names, Values, folded, read_time
from .spelling import prose, tidy
from .vocabulary import LANGUAGES

# By column, the entry's keys that it shows. The last one holds its words.
KEYS = {
    "costs": ("costs", "words.cost"),
    "target": ("target", "words.target"),
    "uses": ("uses", "item", "words.uses"),
    "length": ("length", "lasts", "charges", "words.duration"),
    "modifiers": ("modifiers", "raises", "cures", "dispels", "revives", "wards", "words.effect"),
    "price": ("price", "words.price"),
    "requires": ("requires", "words.requires"),
}
_SHAPES = ENTRY["fields"]
_CHECKS = {key: checker(shape) for key, shape in _SHAPES.items()}
_LISTS = [key for key, shape in _SHAPES.items() if shape["type"] == "list"]
_NAMING = {"counter", "entry", "name", "period"}  # keys that say which one, beside a slot's own
# Between two clauses. A space or a slash is enough only if both are understood.
_BREAK = r"\s*(?:,(?!\d)|[;\n]|\.(?!\w)| (?:et|and|&|\+) (?!\d+ ?$))\s*"
_JOINT = re.compile(rf"(?:{_BREAK})+|\s*/\s*|\+(?=\d)(?<=\w\+)|\s+|$")
_TWO_READINGS = {
    "length": ("not_a_length", r"\d+([:.,]\d+)?"),
    "modifiers": ("no_sign", r"(?=\d){amount} ?{unit}|{pool}[ :]*\d+"),
}


class ClauseError(ValueError):
    """A cell that could be two different numbers, or that passes a limit."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause, self.details, self.column = cause, details, ""


@lru_cache(256)
def of_type(category: str) -> Values:
    """What an entry's type says of it. In quotation marks, it says nothing."""
    first = folded(tidy(category)).partition(" ")[0]
    return next((says for word, says in book.TYPES.items() if re.fullmatch(word, first)), {})


def _time_within(text: str) -> Values:
    """The end of "10 min ou jusqu'à la première blessure", and of nothing less plain."""
    most = r"(?:\D*\b(?:ou|or|jusqu'a|up to|max\w*|concentration)\W+)?"
    found = re.fullmatch(rf"{most}({TIME})(?:\W+(?:ou|or|max\w*|au plus|at most)\b\D*)?", text)
    length = found and not re.search(r"/|\b(par|per)\b", text) and read_time(found[1])
    return {"length": length} if length and length["amount"] else {}


def _stands_alone(column: str, clause: str) -> bool:
    """Whether words that are not understood leave their neighbours' meaning as it is."""
    qualifies = re.search(rf"\b(?:{book.QUALIFIERS})\b", re.sub(r"\bne peu[tx] p", "", clause))
    return bool(re.fullmatch(book.STANDS_ALONE[column], clause)) and not qualifies


def _is_loss(modifier: Values) -> bool:
    return modifier["of"] not in (*STATS, "item") and modifier["by"] < 0


def _is_gain(modifier: Values) -> bool:
    """Of a passive, "+3 Armure" can only be to the maximum."""
    return modifier["of"] not in (*STATS, "item") and modifier["by"] > 0


def _ends(values: Values) -> bool:
    """Whether its effect ends. A lethal entry's length is the time until death."""
    timed = values.get("length", {}).get("amount") or values.keys() & {
        "lasts",
        "charges",
        "words.duration",
    }
    return bool(timed) and not values.get("lethal") and values.get("lasts") != "passive"


def _checked(values: Values) -> Values | None:
    """The values if an entry can hold them. "1 PM / 2 PM" are steps or choices, and no sum."""
    for key in ("costs", "modifiers"):
        if len(amounts := values.get(key, ())) > _SHAPES[key]["max"]:
            raise ClauseError("too_many_amounts", high=_SHAPES[key]["max"])
        for each in amounts:
            high = (
                _SHAPES["modifiers"]["of"]["fields"]["by"]["max"]
                if "entry" in each
                else AMOUNT["max"]
            )
            if abs(each.get("by") or each.get("amount", 0)) > high:
                raise ClauseError("out_of_range", low=0, high=high)
        if len({tuple(map(e.get, ("of", "counter", "entry", "mode"))) for e in amounts}) < len(
            amounts
        ):
            return None
        values[key] = [
            e for e in amounts if e.get("by") or e.get("amount") or e.get("mode") == "fill"
        ]
    if values.get("length") in [{"unit": unit, "amount": 0} for unit in ("ms", "turns")]:
        del values["length"]
    fit = all(
        _CHECKS[key](values[key]) == VALID for key in values.keys() & _CHECKS.keys() - {"modifiers"}
    )
    return {key: value for key, value in values.items() if value} if fit else None


class Grammar:
    def __init__(self, names: Names) -> None:
        self._slots = names.slots()
        self._compiled, self._forms = cache(self._compile), cache(self._forms_of)
        self._read, self._templates = lru_cache(4096)(self._read_cell), cache(self._templates_of)

    def _compile(self, pattern: str) -> re.Pattern[str]:
        def slot(name: re.Match[str]) -> str:
            return f"(?P<{name[1]}>{self._slots[name[1]].pattern})" if name[1] else COUNT

        return re.compile("(?:" + re.sub(r"\{([a-z]*)\}", slot, pattern) + r")(?![\w%])")

    def _forms_of(self, column: str) -> list[tuple[Form, re.Pattern[str]]]:
        return [
            (form, self._compile(pattern))
            for form in FORMS[column]
            for pattern in dict.fromkeys([*map(folded, form.written or ()), *form.also.split(", ")])
            if pattern
        ]

    def _meanings(
        self, column: str, typed: str, text: str, at: int
    ) -> Iterator[tuple[Form, Any, re.Match[str]]]:
        """What the text says from that place on, by the longest form first."""
        found = [(f, m) for f, pattern in self._forms(column) if (m := pattern.match(text, at))]
        for form, match in sorted(found, key=lambda each: -each[1].end()):
            spans = ((name, match.span(name)) for name in match.groupdict())
            parts = [
                self._slots[name].read(typed[start:end])
                for name, (start, end) in spans
                if start >= 0
            ]
            value = {key: each for part in parts for key, each in (part or {}).items()}
            if None not in parts and all(
                form.fixed.get(key, each) == each for key, each in value.items()
            ):
                yield form, value.get("", form.fixed | value) if parts else form.fixed, match

    def _understood(self, column: str, typed: str) -> Values | None:
        """What a text says, if it is nothing but known forms, one after the other."""
        text, at, values = folded(typed), 0, Values()
        while at < len(text):
            form, value, match = next(self._meanings(column, typed, text, at), (None, None, None))
            if not form or not match or not (joint := _JOINT.match(text, match.end())):
                return None
            if form.key and form.key in _LISTS:
                values.setdefault(form.key, []).append(value)
            elif form.key and form.key not in values:
                values[form.key] = value
            elif form.key or at or joint.end() < len(text):
                return None
            if match.groupdict().get("element"):
                values["element"] = typed[slice(*match.span("element"))]
            values, at = values | {"implies": form.implies} if form.implies else values, joint.end()
        return _checked(values)

    def _read_cell(self, column: str, forms: str, cell: str) -> Values:
        # A spreadsheet wants one of these before a sign.
        typed = re.sub(r"^['=] ?(?=[+-])", "", re.sub(r"[^\S\n]+", " ", cell).replace("½", "1/2"))
        if (values := self._understood(forms, typed)) is not None:
            return values
        text, kept = folded(typed), {KEYS[column][-1]: cell}
        if (doubt := _TWO_READINGS.get(column)) and self._compiled(doubt[1]).fullmatch(
            text.rstrip(".")
        ):
            raise ClauseError(doubt[0])
        if column not in book.STANDS_ALONE:
            return kept | (_time_within(text) if column == "length" else {})
        places = [0, *(at for cut in re.finditer(_BREAK, text) for at in cut.span()), len(text)]
        known, rest = list[str](), list[str]()
        for start, end in zip(places[::2], places[1::2], strict=True):
            if start < end and places[2:] and self._understood(forms, typed[start:end]):
                known.append(typed[start:end])
            elif start < end and _stands_alone(column, text[start:end]) and not rest[8:]:
                rest.append(typed[start:end])
            elif start < end:
                return kept
        values = self._understood(forms, ", ".join(known))
        return values | {KEYS[column][-1]: ", ".join(rest)} if values else kept

    def read(self, cells: Mapping[str, str], *, lethal: bool = False) -> tuple[Values, list[str]]:
        """The entry that a row's cells give, and the columns whose words it keeps."""
        typed = {column: prose(cells[column]) for column in KEYS if cells.get(column)}
        kind, read, values = of_type(cells.get("category", "")), {}, Values()
        for column, cell in typed.items():
            try:
                if len(cell) > LONGEST["remark"]:
                    raise ClauseError("too_long", high=LONGEST["remark"])
                raising = column == "modifiers" and "progression" in kind
                read[column] = self._read(column, "raises" if raising else column, cell)
            except ClauseError as error:
                error.column = column
                raise
        for column, own in read.items():
            # A cell may speak for another column, unless that one says something else.
            others = ((c, own.keys() & KEYS[c]) for c in read if c != column)
            if any(keys and read[c] != {key: own[key] for key in keys} for c, keys in others):
                read[column] = {KEYS[column][-1]: typed[column]}
            values |= read[column]
        implied = {k: v for own in read.values() for k, v in own.get("implies", {}).items()}
        if re.search(book.AIMED, folded(typed.get("modifiers", ""))):
            implied["target"] = "other"
        values = kind | {k: v for k, v in implied.items() if k not in read} | values
        if implied.get("reusable") and "item" in kind:
            values["item"] = "kept"
        modifiers = values.get("modifiers", ())
        if implied.get("at_once") and any(
            m["of"] in STATS or m.get("mode") == "max" for m in modifiers
        ):
            values["words.duration"] = typed["length"]  # so that it holds only until it is ended
        kept = [column for column in read if KEYS[column][-1] in values]
        if element := values.get("element"):
            values["words.effect"] = ", ".join(filter(None, [element, values.get("words.effect")]))
        ends = _ends(values | {"lethal": lethal})
        modifiers = [{"mode": "returns"} | m if ends and _is_loss(m) else m for m in modifiers]
        if values.get("lasts") == "passive" and not values.keys() & {"costs", "uses"}:
            modifiers = [{"mode": "max"} | m if _is_gain(m) else m for m in modifiers]
        values["modifiers"] = [{k: v for k, v in m.items() if v != "lasting"} for m in modifiers]
        return {k: v for k, v in values.items() if v and (k in _SHAPES or "." in k)}, kept

    def _templates_of(
        self, forms: str, key: str, language: str
    ) -> list[tuple[Form, str, set[str]]]:
        """The forms that write a key, each with its phrase and the names of its slots."""
        at = LANGUAGES.index(language)
        phrases = [(f, f.written[at]) for f in FORMS[forms] if f.written and f.key == key]
        return [(form, phrase, {*re.findall(r"\{(\w+)\}", phrase)}) for form, phrase in phrases]

    def _clause(self, forms: str, key: str, value: Any, language: str) -> str | None:
        given = value if isinstance(value, dict) else {"": value}
        for form, phrase, names in self._templates(forms, key, language):
            if not names and form.fixed == value:
                return phrase
            if not names or ("entry" in given) != ("item" in names):
                continue
            keys = {*form.fixed}.union(*(self._slots[name].keys for name in names))
            if keys <= given.keys() <= keys | _NAMING and form.fixed.items() <= given.items():
                texts = {
                    name: self._slots[name].write(given, LANGUAGES.index(language))
                    for name in names
                }
                if all(texts.values()):
                    return phrase.format(**texts)
        return None

    def write(self, column: str, values: Values, language: str) -> str:
        """The cell that `read` would take for these values, less what names something removed."""
        *keys, kept = KEYS[column]
        clauses, words = [], values.get(kept, "")
        for key in (key for key in keys if key in values):
            value = values[key]
            if key == "modifiers":
                lasting = {"mode": "lasting"} if _ends(values) else {}
                value = [lasting | each if _is_loss(each) else each for each in value]
                value = [{k: v for k, v in each.items() if v != "returns"} for each in value]
            # The type may say that it is an item, and the words may give the time.
            said = _time_within(folded(words)) if words and key == "length" else {}
            if value in (said.get(key), of_type(values.get("category", "")).get(key)):
                continue
            forms = key if key == "raises" else column
            for each in value if key in _LISTS else [value]:
                clauses.append(self._clause(forms, key, each, language))
        return ", ".join(filter(None, [*clauses, words]))
