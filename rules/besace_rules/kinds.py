"""Every kind of change: who may write it, who may read it, and the shape of its data.

The server's schemas, the phone's checks and types, and what both folds know of each kind all come
from here. `docs/changes.md` gives the meanings, and how to add a kind.
"""

from typing import Literal, TypedDict

from .characteristics import POOLS
from .effects import Danger, Helper, Means, Outcome
from .fields import (
    AMOUNT,
    CHARACTER_FIELDS,
    CODE_PATTERN,
    DIE,
    ENTRY,
    EVENT,
    ID,
    IDS,
    LENGTH,
    LONG_TEXT,
    NAME,
    REMARK,
    REQUIRED_FIELDS,
    SCORE,
    SETTING_FIELDS,
    SIZE,
    TIME,
)
from .shapes import (
    ANY,
    BOOLEAN,
    Shape,
    choice,
    integer,
    nullable,
    open_record,
    optional,
    pattern,
    record,
    reference,
    several,
    text,
)

About = Literal["character", "game", "either"]


class Kind(TypedDict):
    about: About
    player: bool  # a player may write it
    private: bool  # it never reaches a player's phone
    permanent: bool  # it cannot be undone
    per_event: bool  # it carries the number of its event, and counts only in that one
    references: list[str]  # the keys that name other changes
    format: int  # the first that had it
    data: Shape


_SHEET = {
    name: shape if name in REQUIRED_FIELDS else optional(shape)
    for name, shape in CHARACTER_FIELDS.items()
}


_REFERENCE = reference(ID)
_REFERENCES = reference(IDS)
_REGISTER = {"field": text(60, 1), "value": ANY, "replaces": optional(_REFERENCES)}
# The other changes of the same action. Undoing one of them undoes this one too.
_PARTS = optional(reference(several(ID, 40)))


def _kind(
    data: dict[str, Shape],
    about: About = "character",
    *,
    player: bool = False,
    private: bool = False,
    permanent: bool = False,
    per_event: bool = False,
    format: int = 1,
) -> Kind:
    data = data | ({"event": optional(EVENT)} if per_event else {}) | {"reason": optional(REMARK)}
    return {
        "about": about,
        "player": player,
        "private": private,
        "permanent": permanent,
        "per_event": per_event,
        "references": [key for key, shape in data.items() if shape.get("reference")],
        "format": format,
        "data": record(**data) if format == 1 else open_record(**data),
    }


# Phones that run format 1 refuse any other key, choice or range in these: they are frozen.
_FORMAT_1 = {
    "create": _kind(_SHEET, player=True, permanent=True),
    "set": _kind(_REGISTER, "either", player=True),
    "adjust": _kind(
        {
            "pool": choice(POOLS),
            "by": AMOUNT,
            "until": optional(TIME),
            "bleed_out_ms": optional(integer(1, 10**11)),
            "condition": optional(_REFERENCE),
            "danger": optional(choice(Danger)),
        },
        player=True,
        per_event=True,
    ),
    "undo": _kind({"change": _REFERENCE}, "either", player=True, permanent=True),
    "roll": _kind(
        {
            "danger": choice(Danger),
            "score": SCORE,
            "dice": several(DIE, 2, 2),
            "criticals": BOOLEAN,
            "outcome": choice(Outcome),
            "lethal": BOOLEAN,
            "turn_seconds": SETTING_FIELDS["turn_seconds"],
            "entered": optional(BOOLEAN),
            "countdown_face": optional(DIE),
            "length": optional(LENGTH),
            "effect": optional(record(id=ID, name=NAME, save=BOOLEAN, secret=BOOLEAN)),
        },
        player=True,
        per_event=True,
    ),
    "duration": _kind({"condition": _REFERENCE, "length": LENGTH}, player=True),
    "remedy": _kind(
        {"condition": _REFERENCE, "means": choice(Means), "by": choice(Helper)}, player=True
    ),
    "pause": _kind({"paused": BOOLEAN}, player=True, per_event=True),
    "shift": _kind({"condition": _REFERENCE, "start": TIME}, player=True),
    "death": _kind({"dead": BOOLEAN, "condition": optional(_REFERENCE)}, player=True),
    "override": _kind(
        {
            "condition": _REFERENCE,
            "outcome": choice(Outcome),
            "lethal": BOOLEAN,
            "length": optional(LENGTH),
        }
    ),
    "lift": _kind({"condition": _REFERENCE}),
    "disclose": _kind({"condition": _REFERENCE, "text": LONG_TEXT}),
    "approve": _kind({"fields": record(**_SHEET), "replaces": _REFERENCES}),
    "settle": _kind({"change": _REFERENCE}),
    "checkin": _kind({"present": BOOLEAN}, per_event=True),
    "archive": _kind({"archived": BOOLEAN}),
    "event": _kind({"number": EVENT, "keep": _REFERENCES}),
    "recount": _kind({"number": EVENT, "changes": IDS, "counts": BOOLEAN}),
    "note": _kind({"text": LONG_TEXT, "effect": optional(ID)}, "either", private=True),
    "import": _kind(
        {
            "fields": record(
                **{name: optional(nullable(shape)) for name, shape in CHARACTER_FIELDS.items()}
            ),
            "export": optional(ID),
        },
        private=True,
    ),
    "code": _kind(
        {
            "code": pattern(CODE_PATTERN),
            "replaces": optional(_REFERENCES),
            "grants": optional(choice(("referee", "invitation"))),
        },
        "either",
        private=True,
        permanent=True,
    ),
    "revoke": _kind({"device": ID}, "game", private=True, permanent=True),
}

_FORMAT_2 = {
    "put": _kind(_REGISTER, "either", player=True, format=2),
    "secret": _kind(_REGISTER, "either", private=True, format=2),
    "use": _kind(
        {"entry": ID, "name": NAME, "forced": optional(BOOLEAN), "parts": _PARTS},
        player=True,
        per_event=True,
        format=2,
    ),
    "apply": _kind(
        {
            "entry": ENTRY,
            "condition": optional(_REFERENCE),
            "turn_seconds": SETTING_FIELDS["turn_seconds"],
            "source": optional(NAME),
            "parts": _PARTS,
        },
        player=True,
        per_event=True,
        format=2,
    ),
    "count": _kind(
        {
            "of": choice((*POOLS, "counter")),
            "counter": optional(ID),
            "name": optional(NAME),
            "by": AMOUNT,
            "max": optional(SIZE),
            "until": optional(TIME),
            "lasting": optional(BOOLEAN),
            "reserve": optional(_REFERENCE),
        },
        player=True,
        per_event=True,
        format=2,
    ),
    "erase": _kind({}, permanent=True, format=2),
}

KINDS: dict[str, Kind] = _FORMAT_1 | _FORMAT_2
