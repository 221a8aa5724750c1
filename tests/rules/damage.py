"""Changes at the edges of their shapes, and past them."""

from besace_rules.fields import MAX_ORDER, REGISTERS
from besace_rules.kinds import KINDS

HERO = "hero0000"
IDS = [f"{role}000000{n}" for role in "pr" for n in range(10)]
JUNK = [
    None,
    True,
    -1,
    0,
    2**53,
    "",
    " ",
    "\ufeff",
    "\x1c\x85",
    "\u2003\n",
    "frost",
    "entry.*",
    "abcdefgh\n",
    77_777,
    1.5,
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
        case "pattern" if "/" in shape["pattern"]:
            return dice.choice(["", "AAAA", "/w=="])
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
    if kind in REGISTERS:
        character = None if kind == "secret" else character
        field, shape = dice.choice([*REGISTERS[kind]["character" if character else "game"].items()])
        data |= {"field": field.replace("*", "abcdefgh"), "value": value_of(shape, dice)}
    at, order = (dice.choice([0, 1, dice.randrange(top), top]) for top in (2**52, MAX_ORDER[role]))
    envelope = {"id": id_, "character": character, "kind": kind, "role": role, "device": ""}
    envelope |= {"action": dice.choice([id_, *IDS[9:11]])} if dice.random() < 0.3 else {}
    return {**envelope, "at": at, "order": order, "data": data}


def damage(value, dice, junk=JUNK):
    """Replace, drop or add one member, at any depth."""
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and dice.random() < 0.8:
        damage(value[key], dice, junk)
    elif dice.random() < 0.2:
        del value[key]
    elif isinstance(value, dict) and dice.random() < 0.1:
        value["extra"] = 1
    else:
        value[key] = dice.choice(junk)
