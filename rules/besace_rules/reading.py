"""The one reader of changes, whatever their route: each is valid, newer or malformed.

`pwa/src/rules/reading.ts` gives the same answer for every change.
"""

import re
from typing import Any

from .fields import CODE_LENGTHS, ID, ID_PATTERN, MAX_ORDER, REGISTERS, TIME
from .kinds import KINDS
from .shapes import (
    ANY,
    BLANK,
    MALFORMED,
    NEWER,
    VALID,
    Shape,
    checker,
    choice,
    nullable,
    optional,
    record,
    text,
)

ENVELOPE = record(
    id=ID,
    character=nullable(ID),
    kind=text(40, 1),
    role=choice(MAX_ORDER),
    device=text(40),
    at=TIME,
    order=TIME,
    data=ANY,
    action=optional(ID),
)

_ID_SUFFIX = re.compile(rf"\.{ID_PATTERN}\Z")


def family(field: str) -> str:
    """How `REGISTERS` lists a field: "entry.*" for "entry.<id>"."""
    return "" if "*" in field else _ID_SUFFIX.sub(".*", field)


def field_shape(field: str, *, of_game: bool, kind: str = "set") -> Shape | None:
    """The shape of a register's value, or None if there is no such field."""
    return REGISTERS[kind]["game" if of_game else "character"].get(family(field))


def breach(change: dict[str, Any]) -> tuple[str, str] | None:
    """What is wrong with a change whose parts each have their shape: a key, and its rule."""
    kind, role, character = KINDS[change["kind"]], change["role"], change["character"]
    for key in ("id", "action"):
        if change.get(key, role)[0] != role[0]:
            return key, f"Must start with {role[0]}, like its role."
    if change["order"] > MAX_ORDER[role]:
        return "order", f"Must be at most {MAX_ORDER[role]} for a {role}."
    if kind["about"] == "character" and not character:
        return "character", "Must be an id, since this change is about a character."
    if role == "player" and not (kind["player"] and character):
        return "role", "Only a referee may make this change."
    if kind["about"] == "game" and character:
        return "character", "Must be null, since this change is about the game."
    if change["kind"] == "code":
        grants = change["data"].get("grants")
        if (grants is None) == (character is None):
            return "data.grants", "A game's code has it, and a character's code does not."
        if len(change["data"]["code"]) != CODE_LENGTHS[grants]:
            return "data.code", f"Must have {CODE_LENGTHS[grants]} characters."
    return None


class Reader:
    """`blank` matches the characters that a name may not be made of alone.

    Format 2's kinds were once stored with keys of no meaning. Only a `strict` reader minds those.
    """

    def __init__(self, blank: str = BLANK, *, strict: bool = False) -> None:
        self._envelope, self._strict = checker(ENVELOPE, blank), strict
        self._data = {
            (name, unknown): checker(kind["data"], blank, unknown)
            for name, kind in KINDS.items()
            for unknown in (VALID, NEWER)
        }
        self._values = {
            (kind, about == "game", field, unknown): checker(shape, blank, unknown)
            for kind, register in REGISTERS.items()
            for about, fields in register.items()
            for field, shape in fields.items()
            for unknown in (VALID, NEWER)
        }

    def grade_data(self, change: Any) -> int:
        kind, data = change["kind"], change["data"]
        if kind not in KINDS:
            return NEWER
        stored_before = KINDS[kind]["format"] == 2 and not ("action" in change or self._strict)
        unknown = VALID if stored_before else NEWER
        grade = self._data[kind, unknown](data)
        if grade or kind not in REGISTERS:
            return grade
        check = self._values.get(
            (kind, change["character"] is None, family(data["field"]), unknown)
        )
        return check(data["value"]) if check else NEWER

    def grade(self, value: Any) -> int:
        grade = self._envelope(value)
        if grade == MALFORMED or type(value["data"]) is not dict:
            return MALFORMED
        return grade or self.grade_data(value) or (MALFORMED if breach(value) else VALID)


READER = Reader()
