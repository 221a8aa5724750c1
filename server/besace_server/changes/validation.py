"""Whether a change is well formed, whoever sends it and whatever the log holds."""

from functools import cache
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError

from besace_rules.fields import ID
from besace_rules.kinds import KINDS
from besace_rules.reading import ENVELOPE, Reader, breach, field_shape
from besace_rules.shapes import NEWER, choice, record

from .shapes import BLANK_TO_ANYONE, field_for, first_problem, schema_for

_ENTERING = Reader(BLANK_TO_ANYONE, strict=True)


class Problem(NamedTuple):
    code: str
    message: str


@cache
def change_schema(kind: str) -> Schema:
    own = {"kind": choice([kind]), "data": KINDS[kind]["data"]}
    if KINDS[kind]["about"] == "character":
        own["character"] = ID
    return schema_for(f"{kind.title()}Change", record(**ENVELOPE["fields"] | own))()


def _value_problem(change: dict[str, Any]) -> str:
    data, of_game = change["data"], change["character"] is None
    shape = field_shape(data["field"], of_game=of_game, kind=change["kind"])
    if shape is None:
        return f"data.field: Not a field of a {'game' if of_game else 'character'}."
    try:
        field_for(shape).deserialize(data["value"])
    except ValidationError as error:
        return first_problem(error.messages, "data", "value")
    return ""


def problem_with(change: Any) -> Problem | None:
    """Why no server should take this JSON value as a new change, or None."""
    # A schema costs several times more than storing the change, so it only words the refusals.
    grade = _ENTERING.grade(change)
    if not grade:
        return None
    if type(change) is not dict or type(change.get("kind")) is not str:
        return Problem("invalid", "A change must be an object with a kind.")
    kind = change["kind"]
    # For format 1's kinds, the schema says which key or value it is.
    if kind not in KINDS or (grade == NEWER and KINDS[kind]["format"] > 1):
        return Problem("unknown_kind", "This server does not know that kind of change.")
    if errors := change_schema(kind).validate(change):
        return Problem("invalid", first_problem(errors))
    if broken := breach(change):
        key, rule = broken
        return Problem("forbidden", rule) if key == "role" else Problem("invalid", f"{key}: {rule}")
    return Problem("invalid", _value_problem(change))
