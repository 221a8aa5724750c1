"""Whether a change is well formed, whoever sends it and whatever the log holds."""

from functools import cache
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError

from besace_rules import kinds
from besace_rules.kinds import ID, KINDS, MAX_ORDER, Shape

from .making import CODE_LENGTHS
from .shapes import Test, field_for, first_problem, fits, schema_for

DEVICE = kinds.text(40)


class Problem(NamedTuple):
    code: str
    message: str


def _change_shape(name: str) -> Shape:
    kind = KINDS[name]
    about = {"character": ID, "either": kinds.nullable(ID), "game": kinds.nullable(ID)}
    return kinds.record(
        id=ID,
        character=about[kind["about"]],
        kind=kinds.choice([name]),
        role=kinds.choice(MAX_ORDER),
        device=DEVICE,
        at=kinds.TIME,
        order=kinds.integer(0, max(MAX_ORDER.values())),
        data=kind["data"],
    )


@cache
def change_schema(kind: str) -> Schema:
    return schema_for(f"{kind.title()}Change", _change_shape(kind))()


# A schema costs several times more than storing the change. So changes first take the tests that
# its fields are made of, and only one that fails goes through the schema, to learn why.
_FITS: dict[str, Test] = {kind: fits(_change_shape(kind)) for kind in KINDS}


def _invalid(message: str) -> Problem:
    return Problem("invalid", message)


def _set_problem(change: dict[str, Any]) -> Problem | None:
    data, of_game = change["data"], change["character"] is None
    shape = kinds.field_shape(data["field"], of_game=of_game)
    if shape is None:
        return _invalid(f"data.field: Not a field of a {'game' if of_game else 'character'}.")
    if not fits(shape)(data["value"]):
        try:
            field_for(shape).deserialize(data["value"])
        except ValidationError as error:
            return _invalid(first_problem(error.messages, "data", "value"))
    return None


def _code_problem(change: dict[str, Any]) -> Problem | None:
    grants = change["data"].get("grants")
    if (grants is None) == (change["character"] is None):
        return _invalid("data.grants: A game's code has it, and a character's code does not.")
    if len(change["data"]["code"]) != CODE_LENGTHS[grants]:
        return _invalid(f"data.code: Must have {CODE_LENGTHS[grants]} characters.")
    return None


def problem_with(change: Any) -> Problem | None:
    """Why no server should store this JSON value as a change, or None."""
    if type(change) is not dict or type(change.get("kind")) is not str:
        return _invalid("A change must be an object with a kind.")
    kind = change["kind"]
    if kind not in KINDS:
        return Problem("unknown_kind", "This server does not know that kind of change.")
    if not _FITS[kind](change):
        return _invalid(first_problem(change_schema(kind).validate(change)))
    role = change["role"]
    if change["id"][0] != role[0]:
        return _invalid(f"id: Must start with {role[0]}, like its role.")
    if change["order"] > MAX_ORDER[role]:
        return _invalid(f"order: Must be at most {MAX_ORDER[role]} for a {role}.")
    if role == "player" and not (KINDS[kind]["player"] and change["character"]):
        return Problem("forbidden", "Only a referee may make this change.")
    if KINDS[kind]["about"] == "game" and change["character"]:
        return _invalid("character: Must be null, since this change is about the game.")
    if kind == "set":
        return _set_problem(change)
    return _code_problem(change) if kind == "code" else None
