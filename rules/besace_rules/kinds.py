"""Every kind of change: who may write it, who may read it, and the shape of its data.

The shapes are plain JSON. The server builds its schemas from them, and phones check files and
hand-overs against them, so the two cannot disagree. `docs/changes.md` gives the meanings.
"""

import re
from collections.abc import Iterable
from typing import Any, Literal, TypedDict

from .characteristics import CHARACTERISTICS, POOLS, SOURCES, VALUES
from .effects import Danger, Helper, Means, Outcome
from .resistances import FACES, SCORES
from .settings import CHOICES, FLAGS, RANGES

Shape = dict[str, Any]

MAX_ORDER = {"player": 2**50, "referee": 2**52}
MAX_TIME = 2**52
ID_PATTERN = "[A-Za-z0-9_-]{8,40}"
CODE_PATTERN = "[0-9A-HJKMNP-TV-Z]{12}(?:[0-9A-HJKMNP-TV-Z]{4})?"
# The most characters in a name, a remark (a reason, a description) and a long text.
LONGEST = {"name": 120, "remark": 1000, "text": 10_000}


class Kind(TypedDict):
    about: Literal["character", "game", "either"]
    player: bool  # a player may write it
    private: bool  # it never reaches a player's phone
    data: Shape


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


def optional(shape: Shape) -> Shape:
    return {**shape, "optional": True}


def nullable(shape: Shape) -> Shape:
    return {**shape, "nullable": True}


BOOLEAN: Shape = {"type": "boolean"}
ID = pattern(ID_PATTERN)
IDS = several(ID, 5000)
TIME = integer(0, MAX_TIME)
NAME = text(LONGEST["name"], 1)
LONG_TEXT = text(LONGEST["text"])
SCORE = integer(SCORES[0], SCORES[-1])
DIE = integer(FACES[0], FACES[-1])
EVENT = integer(1, 10_000)
LENGTH = record(unit=choice(("ms", "turns", "permanent", "unknown")), amount=integer(0, 10**11))

CHARACTER_FIELDS: dict[str, Shape] = {
    "name": NAME,
    "player": text(LONGEST["name"]),
    "type": choice(("player", "npc")),
    "group": text(LONGEST["name"]),
    **dict.fromkeys(CHARACTERISTICS, integer(VALUES[0], VALUES[-1])),
    **{str(danger): SCORE for danger in Danger},
    **{f"{name}_bonus": integer(-1000, 1000) for name in (*SOURCES, "saves")},
}
REQUIRED_FIELDS = ("name", *CHARACTERISTICS)

SETTING_FIELDS: dict[str, Shape] = {
    **dict.fromkeys(FLAGS, BOOLEAN),
    **{name: choice(choices) for name, choices in CHOICES.items()},
    **{name: integer(*bounds) for name, bounds in RANGES.items()},
}
GAME_FIELDS: dict[str, Shape] = {
    **SETTING_FIELDS,
    "name": NAME,
    "house_rules": LONG_TEXT,
    "event": EVENT,
}

# A named effect is the game's field "effect.<id>". Setting it to null removes the effect.
EFFECT_FIELD = pattern(rf"effect\.{ID_PATTERN}")
NAMED_EFFECT = nullable(
    record(
        name=NAME,
        danger=choice(Danger),
        lethal=BOOLEAN,
        save=BOOLEAN,
        secret=BOOLEAN,
        length=optional(LENGTH),
        description=optional(text(LONGEST["remark"])),
    )
)

_SHEET = {
    name: shape if name in REQUIRED_FIELDS else optional(shape)
    for name, shape in CHARACTER_FIELDS.items()
}


def _kind(
    about: Literal["character", "game", "either"] = "character",
    /,
    *,
    by_player: bool = False,
    private: bool = False,
    **fields: Shape,
) -> Kind:
    data = record(**fields, reason=optional(text(LONGEST["remark"])))
    return {"about": about, "player": by_player, "private": private, "data": data}


def _any_role(about: Literal["character", "either"] = "character", /, **fields: Shape) -> Kind:
    return _kind(about, by_player=True, private=False, **fields)


KINDS: dict[str, Kind] = {
    "create": _any_role(**_SHEET),
    # The shape of `value` is that of the field: see `field_shape`.
    "set": _any_role("either", field=text(60, 1), value={"type": "any"}, replaces=optional(IDS)),
    "adjust": _any_role(
        pool=choice(POOLS),
        by=integer(-1000, 1000),
        until=optional(TIME),
        bleed_out_ms=optional(integer(1, 10**11)),
        condition=optional(ID),
        danger=optional(choice(Danger)),
        event=optional(EVENT),
    ),
    "undo": _any_role("either", change=ID),
    "roll": _any_role(
        danger=choice(Danger),
        score=SCORE,
        dice=several(DIE, 2, 2),
        criticals=BOOLEAN,
        outcome=choice(Outcome),
        lethal=BOOLEAN,
        turn_seconds=SETTING_FIELDS["turn_seconds"],
        entered=optional(BOOLEAN),
        countdown_face=optional(DIE),
        length=optional(LENGTH),
        effect=optional(record(id=ID, name=NAME, save=BOOLEAN, secret=BOOLEAN)),
        event=optional(EVENT),
    ),
    "duration": _any_role(condition=ID, length=LENGTH),
    "remedy": _any_role(condition=ID, means=choice(Means), by=choice(Helper)),
    "pause": _any_role(paused=BOOLEAN, event=optional(EVENT)),
    "shift": _any_role(condition=ID, start=TIME),
    "death": _any_role(dead=BOOLEAN, condition=optional(ID)),
    "override": _kind(
        condition=ID, outcome=choice(Outcome), lethal=BOOLEAN, length=optional(LENGTH)
    ),
    "lift": _kind(condition=ID),
    "disclose": _kind(condition=ID, text=LONG_TEXT),
    "approve": _kind(fields=record(**_SHEET), replaces=IDS),
    "settle": _kind(change=ID),
    "checkin": _kind(present=BOOLEAN, event=optional(EVENT)),
    "archive": _kind(archived=BOOLEAN),
    "event": _kind(number=EVENT, keep=IDS),
    "recount": _kind(number=EVENT, changes=IDS, counts=BOOLEAN),
    "note": _kind("either", private=True, text=LONG_TEXT, effect=optional(ID)),
    "import": _kind(
        private=True,
        fields=record(
            **{name: optional(nullable(shape)) for name, shape in CHARACTER_FIELDS.items()}
        ),
        export=optional(ID),
    ),
    "code": _kind(
        "either",
        private=True,
        code=pattern(CODE_PATTERN),
        replaces=optional(IDS),
        grants=optional(choice(("referee", "invitation"))),
    ),
    "revoke": _kind("game", private=True, device=ID),
}


def field_shape(field: str, *, of_game: bool) -> Shape | None:
    """The shape of a `set`'s value, or None if there is no such field."""
    if not of_game:
        return CHARACTER_FIELDS.get(field)
    if re.fullmatch(EFFECT_FIELD["pattern"], field):
        return NAMED_EFFECT
    return GAME_FIELDS.get(field)


def change_shapes() -> dict[str, Any]:
    """All of the above, for phones."""
    return {
        "kinds": KINDS,
        "character_fields": CHARACTER_FIELDS,
        "game_fields": GAME_FIELDS,
        "effect_field": EFFECT_FIELD,
        "named_effect": NAMED_EFFECT,
        "id": ID,
    }
