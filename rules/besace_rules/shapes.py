"""Shapes: plain JSON that describes a value, and how well a value fits one.

`pwa/src/rules/shapes.ts` gives the same answers on phones.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

Shape = dict[str, Any]
Check = Callable[[Any], int]

# From best to worst. A value is newer if a later version's shapes could allow it.
VALID, NEWER, MALFORMED = range(3)

# White space to both Python and JavaScript, which disagree on a few more characters.
BLANK = "[\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
# PostgreSQL cannot store the first, nor SQLite the others.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_EXACT_IN_JAVASCRIPT = 2**53

ANY: Shape = {"type": "any"}
BOOLEAN: Shape = {"type": "boolean"}


def integer(low: int, high: int) -> Shape:
    return {"type": "integer", "min": low, "max": high}


def text(longest: int, shortest: int = 0) -> Shape:
    return {"type": "text", "min": shortest, "max": longest}


def pattern(regex: str) -> Shape:
    return {"type": "pattern", "pattern": regex}


def choice(values: Iterable[str]) -> Shape:
    return {"type": "choice", "values": [str(value) for value in values]}


def several(of: Shape, most: int, least: int = 0) -> Shape:
    return {"type": "list", "of": of, "min": least, "max": most}


def record(**fields: Shape) -> Shape:
    return {"type": "record", "fields": fields}


def reference(shape: Shape) -> Shape:
    """It holds ids of changes. A player cannot undo one that a referee's change refers to."""
    return {**shape, "reference": True}


def optional(shape: Shape) -> Shape:
    return {**shape, "optional": True}


def nullable(shape: Shape) -> Shape:
    return {**shape, "nullable": True}


def checker(shape: Shape, blank: str = BLANK, unknown: int = NEWER) -> Check:
    """Grades JSON values, with no coercion: neither `true` nor `1.0` is 1.

    `unknown` is the grade of a key that its record does not have.
    """
    check = _checker(shape, blank, unknown)
    if shape.get("nullable"):
        return lambda value: VALID if value is None else check(value)
    return check


def _checker(shape: Shape, blank: str, unknown: int) -> Check:
    low, high = shape.get("min", 0), shape.get("max", 0)
    match shape["type"]:
        case "any":
            return lambda _: VALID
        case "boolean":
            return lambda value: VALID if type(value) is bool else MALFORMED
        case "integer":
            return lambda value: (
                VALID
                if type(value) is int and low <= value <= high
                else NEWER
                if type(value) is int and abs(value) < _EXACT_IN_JAVASCRIPT
                else MALFORMED
            )
        case "text":
            is_blank = re.compile(f"{blank}*").fullmatch
            return lambda value: (
                len(value) > high
                if type(value) is str
                and (
                    value.isalnum() or not ((low and is_blank(value)) or _UNSTORABLE.search(value))
                )
                else MALFORMED
            )
        case "pattern":
            matches = re.compile(shape["pattern"]).fullmatch
            return lambda value: VALID if type(value) is str and matches(value) else MALFORMED
        case "choice":
            choices = frozenset(shape["values"])
            return lambda value: value not in choices if type(value) is str else MALFORMED
        case "list":
            item = checker(shape["of"], blank, unknown)
            # The length comes first, so that a huge list costs nothing.
            return lambda value: (
                MALFORMED
                if type(value) is not list
                else max(map(item, value), default=VALID)
                if low <= len(value) <= high
                else NEWER
            )
    return _record_checker(shape, blank, unknown)


def _record_checker(shape: Shape, blank: str, unknown: int) -> Check:
    checks = {name: checker(field, blank, unknown) for name, field in shape["fields"].items()}
    required = {name for name, field in shape["fields"].items() if not field.get("optional")}

    def check(value: Any) -> int:
        if type(value) is not dict or not required <= value.keys():
            return MALFORMED
        worst = VALID
        for name, member in value.items():
            grade = checks[name](member) if name in checks else unknown
            if grade > worst:
                worst = grade
        return worst

    return check
