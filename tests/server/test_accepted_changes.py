"""Whatever the server accepts, the fold can read."""

import json
import random

import pytest

from besace_rules import fold, fold_game
from besace_rules.kinds import CHARACTER_FIELDS, GAME_FIELDS, KINDS, MAX_ORDER, field_shape
from besace_server.changes.validation import _FITS, change_schema, problem_with

HERO = "hero0000"
IDS = [f"{role}000000{n}" for role in "pr" for n in range(10)]
JUNK = [
    None,
    True,
    -1,
    0,
    1.0,
    2**53,
    "",
    " ",
    "\0",
    "\udc00",
    "x" * 10_001,
    [],
    [[]],
    {},
    {"a": 1},
]


def value_of(shape, dice):
    """Extremes, and few enough ids that changes keep referring to one another."""
    if shape.get("nullable") and dice.random() < 0.2:
        return None
    match shape["type"]:
        case "boolean" | "any":
            return dice.random() < 0.5
        case "integer":
            low, high = shape["min"], shape["max"]
            return dice.choice([low, high, min(low + 1, high), dice.randint(low, high)])
        case "text":
            return "🗡" * dice.choice([shape["min"], min(shape["max"], 120)])
        case "pattern":
            return dice.choice(IDS) if "_" in shape["pattern"] else "0" * 12
        case "choice":
            return dice.choice(shape["values"])
        case "list":
            length = dice.randint(shape["min"], min(shape["max"], 3))
            return [value_of(shape["of"], dice) for _ in range(length)]
    return {
        name: value_of(member, dice)
        for name, member in shape["fields"].items()
        if not member.get("optional") or dice.random() < 0.5
    }


def any_change(kind, dice):
    id_, character = dice.choice(IDS), dice.choice([HERO, HERO, HERO, None])
    role = "player" if id_[0] == "p" else "referee"
    data = value_of(KINDS[kind]["data"], dice)
    if kind == "set":
        field = dice.choice([*(CHARACTER_FIELDS if character else GAME_FIELDS)])
        field = field if character or dice.random() < 0.8 else "effect.abcdefgh"
        data |= {"field": field, "value": value_of(field_shape(field, of_game=not character), dice)}
    at, order = (dice.choice([0, 1, dice.randrange(top), top]) for top in (2**52, MAX_ORDER[role]))
    envelope = {"id": id_, "character": character, "kind": kind, "role": role, "device": ""}
    return {**envelope, "at": at, "order": order, "data": data}


def damage(value, dice):
    """Replace, drop or add one member, at any depth."""
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and dice.random() < 0.8:
        damage(value[key], dice)
    elif dice.random() < 0.2:
        del value[key]
    elif isinstance(value, dict) and dice.random() < 0.1:
        value["extra"] = 1
    else:
        value[key] = dice.choice(JUNK)


def test_no_accepted_change_makes_a_fold_fail():
    dice, folded, kinds = random.Random(1), 0, set()
    for _ in range(500):
        sent = [
            any_change(kind, dice) for kind in ["create", *dice.choices([*KINDS, "roll"], k=30)]
        ]
        for each in dice.sample(sent, 10):
            damage(each, dice)
        accepted = [each for each in sent if problem_with(each) is None]
        kinds |= {each["kind"] for each in accepted}
        settings = fold_game(c for c in accepted if c["character"] is None).settings
        own = [c for c in accepted if c["character"] == HERO]
        if sheet := fold(own, settings, dice.choice([0, 2**41, 2**52])):
            json.dumps(sheet.to_json(), ensure_ascii=False).encode()
            folded += 1
    assert kinds == set(KINDS)
    assert folded > 300


@pytest.mark.parametrize("kind", KINDS)
def test_the_quick_check_and_the_schema_agree(kind):
    dice, verdicts = random.Random(kind), set()
    for _ in range(300):
        sent = any_change(kind, dice)
        if dice.random() < 0.8:
            damage(sent, dice)
        verdicts.add(_FITS[kind](sent))
        assert _FITS[kind](sent) == (not change_schema(kind).validate(sent)), sent
    assert verdicts == {True, False}
