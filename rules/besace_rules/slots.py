"""The parts of a clause that vary: a number, a unit, a time, a name. Each is read and written."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, partial
from typing import Any, NamedTuple

from . import phrasebook as book
from .characteristics import CHARACTERISTICS, POOLS
from .effects import Danger
from .fields import LENGTH, LONGEST, STATS
from .spelling import name_key, tidy, words
from .vocabulary import TERMS

Values = dict[str, Any]

COUNT = rf"(?:\d{{1,9}}(?![.,]?\d)|(?:{'|'.join(book.NUMBERS)})(?=[ /]))"
_TIME_UNIT = "|".join(pattern for _, pattern in book.TIME_UNITS.values())
_TIME_PART = rf"(\d/[1-9]|\d{{1,9}}[.,]\d\d?|{COUNT}) ?({_TIME_UNIT})(?:\(s\))?(?![^\W\d])"
TIME = rf"{'|'.join(book.TIME_IDIOMS)}|\d+:\d\d:\d\d"
TIME += rf"|{_TIME_PART}(?:(?:,| et| and)? ?{_TIME_PART}){{0,4}}(?: ?\d\d?(?!\d))?"
_QUOTED = '«[^»]*»|“[^”]*”|"[^"]*"'
_NAME = rf"(?:{_QUOTED}|[^,;.\n+«“\"]){{1,120}}?(?= ?(?:[,;.\n+]|$)| et | and )"
_QUOTES = '«»“”" '


class Slot(NamedTuple):
    pattern: str
    keys: set[str]  # that it gives. "" stands for the whole value
    read: Callable[[str], Values | None]
    write: Callable[[Values, int], str | None] = lambda value, language: None


@cache
def _folded_letter(letter: str) -> str:
    plain = unicodedata.normalize("NFD", letter.lower())[0]
    return "-" if letter in "−–—‐‑" else "'" if letter in "’′" else plain


def folded(text: str) -> str:
    """In lower case and without accents, letter for letter, so that places stay the same."""
    return text.lower() if text.isascii() else "".join(map(_folded_letter, text))


def singular(name: str) -> str:
    """What "Fiole d'antidote" and "fioles d’antidote" have in common."""
    return "".join(word.rstrip("sx") or word for word in words(name.replace("+", " plus ")))


def _number(text: str) -> Fraction:
    sign, digits = -1 if folded(text[0]) == "-" else 1, folded(text).lstrip("+- ")
    return sign * Fraction(book.NUMBERS.get(digits) or digits.replace(",", "."))


def _whole(key: str, sign: int = 1, before: str = "") -> Slot:
    def write(value: Values, language: int) -> str:
        return format(value[key], "+" if before else "")

    return Slot(before + COUNT, {key}, lambda text: {key: sign * int(_number(text))}, write)


def read_time(typed: str) -> Values | None:
    text = folded(typed)
    text = next((v for idiom, v in book.TIME_IDIOMS.items() if re.fullmatch(idiom, text)), text)
    text = re.sub(r"(\d+):(\d\d):(\d\d)", r"\1 h \2 min \3 s", text)
    parts = [
        (next(ms for ms, unit in book.TIME_UNITS.items() if re.fullmatch(unit[1], word)), count)
        for count, word in re.findall(_TIME_PART, text)
    ]
    if last := re.search(r"\d+$", text):  # "1 h 30" leaves its last unit out
        if not parts or parts[-1][0] not in (3_600_000, 60_000):
            return None
        parts.append((parts[-1][0] // 60, last[0]))
    units, total = [ms for ms, _ in parts], sum((ms or 1) * _number(n) for ms, n in parts)
    clear = units == [0] or (units and 0 not in units and units == sorted({*units}, reverse=True))
    if not clear or total % 1 or total > (LENGTH["fields"]["amount"]["max"] if units[0] else 10**5):
        return None
    return {"unit": "ms" if units[0] else "turns", "amount": int(total)}


def _write_time(length: Values, language: int) -> str | None:
    left, parts = length["amount"], []
    for ms, (name, _) in book.TIME_UNITS.items():
        if name and length["unit"] == ("ms" if ms else "turns"):
            count, left = divmod(left, ms or 1)
            plural = "s" * (count > 1 and len(name[0]) > 3)
            parts += [f"{count} {name[language]}{plural}"] if count else []
    return " ".join(parts) or None


def read_period(typed: str) -> Values | None:
    text = folded(typed)
    moment = next((m for m, (_, own) in book.MOMENTS.items() if re.fullmatch(own, text)), None)
    if (
        moment
        or re.fullmatch(book.NO_PERIOD, text)
        or not 0 < len(typed.strip(_QUOTES)) <= LONGEST["name"]
    ):
        return {"refill": moment} if moment else None
    return {"refill": "period", "period": typed.strip(_QUOTES)}


def _write_period(uses: Values, language: int) -> str | None:
    if own := uses.get("period"):
        return own if own.isalpha() and (read_period(own) or {}).get("period") else f"«{own}»"
    return book.MOMENTS[uses["refill"]][0][language] if uses["refill"] in book.MOMENTS else None


_OWN = {folded(w) + s: of for of, (name, _) in book.UNITS.items() for w in name for s in ("s", "")}
_DANGERS = {
    d: "|".join([book.UNITS[d][1], *(w for w in _OWN if _OWN[w] == d)]) for d in map(str, Danger)
}
_TRAITS = _DANGERS | {name: name for name in CHARACTERISTICS}


def _choice(key: str, patterns: Mapping[str, str]) -> Slot:
    def read(text: str) -> Values:
        return {key: next(k for k, own in patterns.items() if re.fullmatch(own, folded(text)))}

    return Slot("|".join(patterns.values()), {key}, read, lambda v, at: TERMS[v[key]][at])


def _quoted(name: str) -> str:
    odd = folded(name) in _OWN or re.search(r"[^\w '’-]|\d| (et|and|ou|or) ", name)
    return f"«{name}»" if odd else name


class Names:
    """A game's counters and entries, as a clause names them."""

    def __init__(
        self, counters: list[tuple[str, str]], entries: list[tuple[str, str, bool]]
    ) -> None:
        """Each is an id, a name and, for an entry, whether it is an item. An id's last counts."""
        self._names = {id_: tidy(name) for id_, name in counters + [e[:2] for e in entries]}
        self._counters = {re.escape(folded(tidy(n)).rstrip("s")) + "s?": id_ for id_, n in counters}
        self._entries = {name_key(name): id_ for id_, name, _ in entries}
        self._items = {singular(name): id_ for id_, name, item in entries if item}
        self.experience = next(
            (c for c, n in counters if re.fullmatch(book.EXPERIENCE, folded(n))), None
        )

    def _read_unit(self, allowed: tuple[str, ...], typed: str) -> Values | None:
        def named(pattern: str) -> bool:
            return bool(
                re.fullmatch(f"{book.BEFORE_UNIT}(?:{pattern}){book.AFTER_UNIT}", folded(typed))
            )

        own = [of for word, of in _OWN.items() if of in allowed and named(word)]
        counters = (c for name, c in self._counters.items() if named(f'[«"“]? ?{name} ?[»"”]?'))
        spelt_out = re.fullmatch("points? de (vie|magie)", folded(typed))
        if not own and not spelt_out and (counter := next(counters, None)):
            return {"of": "counter", "counter": counter}
        own += [of for of, (_, pattern) in book.UNITS.items() if of in allowed and named(pattern)]
        return {"of": own[0]} if own else None

    def _write_unit(self, value: Values, language: int) -> str | None:
        if value.get("of", "counter") == "counter":
            return _quoted(self._names.get(value["counter"], ""))
        many = abs(value.get("amount") or value["by"] or 2) > 1 and value["of"] in POOLS[2:]
        return book.UNITS[value["of"]][0][language] + "s" * many

    def _read_item(self, typed: str) -> Values | None:
        id_ = self._items.get(singular(typed))
        return {"entry": id_, "name": self._names[id_]} if id_ else None

    def _read_name(self, typed: str) -> Values | None:
        """An entry, or a state: "dissipe les ténèbres" names neither."""
        name = typed.strip(_QUOTES)
        plain = (
            name != typed or name_key(name) in self._entries or (name.isalpha() and name.istitle())
        )
        return {"": name} if plain and 0 < len(name) <= LONGEST["name"] else None

    def _read_either(self, typed: str) -> Values | None:
        choices: list[Values] = []
        trait = _choice("of", _TRAITS)
        whole = name_key(typed) in self._entries
        for part in [typed] if whole else re.findall(rf"((?:{_QUOTED}|.)+?)(?: ou | or |$)", typed):
            least = re.fullmatch(rf"({trait.pattern}) ?(?:>=|≥|:)? ?(\d\d?)", folded(part))
            if entry := self._entries.get(name_key(part)):
                choices.append({"entry": entry})
            elif least:
                choices.append((trait.read(least[1]) or {}) | {"least": int(least[2])})
            else:
                return None
        return {"": choices} if len(choices) <= 12 else None

    def _write_either(self, value: Values, language: int) -> str:
        names = (
            f"{TERMS[each['of']][language]} {each['least']}"
            if "of" in each
            else _quoted(self._names.get(each["entry"], ""))
            for each in value[""]
        )
        return (" ou ", " or ")[language].join(filter(None, names))

    def slots(self) -> dict[str, Slot]:
        names = [f'[«"“]? ?{name}(?: ?[»"”])?' for name in sorted(self._counters, key=len)[::-1]]
        names += [*(pattern for _, pattern in book.UNITS.values()), *_OWN]
        unit = rf"{book.BEFORE_UNIT}(?:{'|'.join(names)}){book.AFTER_UNIT}"
        units = {"pool": POOLS, "unit": (*POOLS, *STATS)}
        return {
            "amount": _whole("amount"),
            "times": _whole("max"),
            "count": _whole(""),
            "signed": _whole("by", 1, "[+-] ?"),
            "gain": _whole("by"),
            "loss": _whole("by", -1),
            **{
                n: Slot(unit, {"of"}, cache(partial(self._read_unit, of)), self._write_unit)
                for n, of in units.items()
            },
            "counter": Slot(
                unit,
                {"counter"},
                lambda text: (found := self._read_unit((), text)) and {"counter": found["counter"]},
                self._write_unit,
            ),
            "experience": Slot(
                f" ?(?:{book.EXPERIENCE})|$",
                {"counter"},
                lambda _: {"counter": self.experience} if self.experience else None,
            ),
            "item": Slot(
                _NAME,
                set(),
                self._read_item,
                lambda value, _: _quoted(self._names.get(value["entry"], "")),
            ),
            "name": Slot(_NAME, {""}, self._read_name, lambda value, _: f"«{value['']}»"),
            "either": Slot(_NAME, {""}, self._read_either, self._write_either),
            "danger": _choice("danger", _DANGERS),
            "ward": _choice("", _DANGERS),
            "trait": _choice("of", _TRAITS),
            "time": Slot(TIME, {"unit", "amount"}, read_time, _write_time),
            "period": Slot(rf"week-end|[^\W\d]+|{_QUOTED}", {"refill"}, read_period, _write_period),
            "element": Slot(book.ELEMENTS, set(), lambda _: {}),
        }
