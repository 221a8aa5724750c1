"""A change in plain words, from `wording.py`."""

import re
from collections.abc import Mapping
from typing import Any

from .changes import Change
from .fields import CHARACTER_FIELDS
from .grimoire import NO_GRIMOIRE, Grimoire
from .reading import family
from .vocabulary import LANGUAGES, TERMS, Phrase
from .wording import GIVEN, WORDING, Wording

_PLACEHOLDER = re.compile(r"\{([\w.]*)(?::(\w+))?\}")
_SHOWN_FIELDS = CHARACTER_FIELDS.keys() - {"name"}
_WORDED_CHOICES = ("type", "tie", "saves_from")


def _at(data: Any, path: str) -> Any:
    for key in filter(None, path.split(".")):
        if isinstance(data, list):
            data = data[int(key)]
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def _wording(change: Change) -> Wording:
    data = {**change["data"], "family": family(str(change["data"].get("field", "")))}
    return next(
        wording
        for wording in WORDING[change["kind"]]
        if all(
            _at(data, key) is not None if wanted == GIVEN else _at(data, key) == wanted
            for key, wanted in wording.when.items()
        )
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Describer:
    """Words the changes of one character, or of the game. `history` holds them by id.

    A counter or an entry goes by the grimoire's name for it, whatever a change calls it.
    """

    def __init__(
        self, history: Mapping[str, Change], language: str, grimoire: Grimoire = NO_GRIMOIRE
    ) -> None:
        self.history, self.language = history, LANGUAGES.index(language)
        self._names = {each["id"]: each["name"] for each in (*grimoire.entries, *grimoire.counters)}

    def title(self, change: Change) -> str:
        return _wording(change).title[self.language]

    def line(self, change: Change, *, whole: bool = False, nested: bool = False) -> str:
        wording = _wording(change)
        parts = (*wording.parts, *(wording.more if whole else ()))
        return " · ".join(filter(None, (self._fill(part, change, nested) for part in parts)))

    def _term(self, key: str) -> str:
        return TERMS[key][self.language]

    def _fill(self, part: Phrase, change: Change, nested: bool) -> str:
        template, data = part[self.language], change["data"]
        for path, style in _PLACEHOLDER.findall(template):
            if _at(data, path) is None or (style == "if" and not _at(data, path)):
                return ""
        return _PLACEHOLDER.sub(lambda m: self._format(_at(data, m[1]), m[2], nested), template)

    def _format(self, value: Any, style: str | None, nested: bool) -> str:
        match style:
            case "if":
                return ""
            case "term":
                return self._term(value)
            case "signed":
                return _signed(value)
            case "count":
                return str(len(value))
            case "length":
                return self._length(value)
            case "condition":
                return self._condition(self.history.get(value))
            case "name":
                return self._name(value)
            case "change":
                # One level only, so that references cannot loop.
                target = None if nested else self.history.get(value)
                return self.line(target, nested=True) if target else self._term("something")
            case "field":
                return self._field(value["field"], value["value"])
            case "sheet":
                given = ((k, v) for k, v in value.items() if v != "" and k in _SHOWN_FIELDS)
                return ", ".join(self._field(*each) for each in given)
        return str(value)

    def _name(self, data: Mapping[str, Any]) -> str:
        id_ = data.get("counter") or data.get("entry") or data.get("field", "").partition(".")[2]
        return str(self._names.get(id_) or data.get("name") or "?")

    def _field(self, field: str, value: Any) -> str:
        if isinstance(value, bool) or field in _WORDED_CHOICES:
            value = self._term(str(value).lower())
        elif field.endswith("_bonus"):
            value = _signed(value)
        return f"{self._term(field)}{self._term(':')}{str(value) or '—'}"

    def _condition(self, cause: Change | None) -> str:
        if cause is None:
            return self._term("something")
        data = cause["data"]
        name = _at(data, "effect.name") or _at(data, "entry.name")
        return str(name or self._term(data["danger"] if cause["kind"] == "roll" else "bleed_out"))

    def _length(self, length: Mapping[str, Any]) -> str:
        unit, amount = length["unit"], length["amount"]

        def several(count: int, key: str) -> str:
            return f"{count} {self._term(key)}{'s' * (count > 1)}"

        if unit != "ms":
            return several(amount, "turn") if unit == "turns" else self._term(unit)
        days, rest = divmod(amount, 86_400_000)
        sizes = {
            "h": rest // 3_600_000,
            "min": rest // 60_000 % 60,
            "s": -(-(rest % 60_000) // 1000),
        }
        parts = [several(days, "day")] * bool(days) + [f"{n} {u}" for u, n in sizes.items() if n]
        return " ".join(parts) or "0 s"
