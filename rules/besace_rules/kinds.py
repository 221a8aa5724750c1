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
    GAUGE,
    ID,
    IDS,
    LENGTH,
    LONG_TEXT,
    MODIFIER,
    NAME,
    PRICE,
    RAISES,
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
    plain: bool  # by itself, it is written with no `action`, and an older phone reads it rightly
    data: Shape


_SHEET = {
    name: shape if name in REQUIRED_FIELDS else optional(shape)
    for name, shape in CHARACTER_FIELDS.items()
}


_REFERENCE = reference(ID)
_REFERENCES = reference(IDS)
_REGISTER = {"field": text(60, 1), "value": ANY, "replaces": optional(_REFERENCES)}
# The roll or the override whose outcome it is the cost of.
_CAUSE = optional(ID)
# A counter's maximum, when its spends lapse, and whether they outlive the event.
_TERMS = {"max": optional(SIZE), "until": optional(TIME), "lasting": optional(BOOLEAN)}
_MOVE = {
    "by": AMOUNT,
    # What takes a loss first: an effect's reserve, armour, or an effect's reserve of armour.
    "absorb": optional(several(record(effect=optional(ID), counter=optional(ID), **_TERMS), 100)),
    "during": optional(ID),  # the condition at whose end the loss comes back
    "cause": _CAUSE,
}
# The dead character that this one comes after, and the XP that it takes from it.
_SUCCESSION = {"follows": optional(ID), "carried": optional(SIZE)}
# Keys that only `upgrade` reads.
_OLD_PARTS = {"parts": optional(reference(several(ID, 40)))}
_OLD_RESERVE = {"reserve": optional(_REFERENCE)}
_OLD_NATURE = {"effect": optional(ID)}


def _kind(
    data: dict[str, Shape],
    about: About = "character",
    *,
    player: bool = False,
    private: bool = False,
    permanent: bool = False,
    per_event: bool = False,
    format: int = 1,
    plain: bool | None = None,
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
        "plain": format == 1 if plain is None else plain,
        "data": record(**data),
    }


KINDS: dict[str, Kind] = {
    # A copy of a monster says when the grimoire that its card was made from was last edited.
    "create": _kind(
        _SHEET | {"monster": optional(TIME)} | _SUCCESSION, player=True, permanent=True
    ),
    "set": _kind(_REGISTER, "either", player=True),
    "adjust": _kind(
        {
            "pool": choice(POOLS),
            **_MOVE,
            "until": optional(TIME),
            "bonus": optional(AMOUNT),  # what passives added to the pool's maximum
            "bleed_out_ms": optional(integer(1, 10**11)),
            "condition": optional(_REFERENCE),
            "danger": optional(choice(Danger)),
        },
        player=True,
        per_event=True,
    ),
    "undo": _kind({"change": _REFERENCE}, "either", player=True, permanent=True, plain=False),
    "redo": _kind(
        {"change": _REFERENCE, "undos": _REFERENCES},
        "either",
        player=True,
        permanent=True,
        format=3,
    ),
    "reset": _kind({}, player=True, format=3),
    "roll": _kind(
        {
            "danger": choice(Danger),
            "score": SCORE,
            "dice": several(DIE, 2, 2),
            "criticals": BOOLEAN,
            "outcome": choice(Outcome),
            "lethal": BOOLEAN,
            "turn_seconds": SETTING_FIELDS["turn_seconds"],
            "bonus": optional(AMOUNT),  # what passives added to the score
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
        {
            "condition": _REFERENCE,
            "means": choice(Means),
            "by": choice(Helper),
            "name": optional(NAME),  # of the entry that did it
            "always": optional(BOOLEAN),
        },
        player=True,
    ),
    "end": _kind({"condition": _REFERENCE, "name": optional(NAME)}, player=True, format=3),
    "pause": _kind({"paused": BOOLEAN, "roll": optional(ID)}, player=True, per_event=True),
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
    "event": _kind({"number": EVENT, "keep": _REFERENCES, "leave": optional(IDS)}),
    "recount": _kind({"number": EVENT, "changes": IDS, "counts": BOOLEAN}),
    "note": _kind({"text": LONG_TEXT, **_OLD_NATURE}, "either", private=True),
    "import": _kind(
        {
            "fields": record(
                **{name: optional(nullable(shape)) for name, shape in CHARACTER_FIELDS.items()}
            ),
            "export": optional(ID),
            # By field of a register, enough of its cell to tell whether that has changed.
            "cells": optional(several(record(name=text(60), value=text(20)), 5000)),
        },
        private=True,
    ),
    "code": _kind(
        {
            "code": pattern(CODE_PATTERN),
            "replaces": optional(_REFERENCES),
            "grants": optional(choice(("referee", "invitation"))),
            "invited": optional(BOOLEAN),  # an invitation made it, for a new character
        },
        "either",
        private=True,
        permanent=True,
    ),
    "revoke": _kind({"device": ID}, "game", private=True, permanent=True),
    # With `hidden`, the value is in a `secret`.
    "put": _kind(_REGISTER | {"hidden": optional(BOOLEAN)}, "either", player=True, format=2),
    "secret": _kind(_REGISTER, "either", private=True, format=2),
    "use": _kind(
        {
            "entry": ID,
            "name": NAME,
            "forced": optional(BOOLEAN),
            "against": optional(choice(Danger)),  # as a ward
            **_OLD_PARTS,
        },
        player=True,
        per_event=True,
        format=2,
    ),
    "apply": _kind(
        {
            "entry": ENTRY,
            "condition": optional(_REFERENCE),
            "turn_seconds": SETTING_FIELDS["turn_seconds"],
            "until": optional(TIME),
            "source": optional(NAME),
            **_OLD_PARTS,
        },
        player=True,
        per_event=True,
        format=2,
    ),
    "count": _kind(
        {
            "of": choice((*POOLS, "counter", "uses", "charges")),
            "counter": optional(ID),
            "entry": optional(ID),
            "name": optional(NAME),
            **_MOVE,
            **_TERMS,
            **_OLD_RESERVE,
        },
        player=True,
        per_event=True,
        format=2,
    ),
    "refill": _kind(
        {
            "gauges": several(GAUGE, 2100),
            "moment": optional(choice(("fight", "rest"))),
            "name": optional(NAME),  # of an entry, or of the game's own period
            "lasting": optional(BOOLEAN),
            "cause": _CAUSE,
        },
        player=True,
        per_event=True,
        format=3,
    ),
    "item": _kind(
        {
            "entry": ID,
            "name": NAME,
            "by": MODIFIER["fields"]["by"],
            "copy": optional(ENTRY),  # where the game's own definition would not reach the phone
            "gift": optional(ID),  # the same on the giver's side and on the receiver's
            "once": optional(ID),  # of the gains that share it, only the first counts
            "other": optional(NAME),  # whom it came from
            "initial": optional(BOOLEAN),  # from a monster's card: a `reset` leaves it
            "cause": _CAUSE,
        },
        player=True,
        format=3,
    ),
    "request": _kind(
        {
            "entry": ID,
            "name": NAME,
            "price": PRICE,
            "raises": optional(RAISES),
            "event": EVENT,
            "instant": optional(BOOLEAN),  # it passes unless a referee says otherwise
            "comment": optional(REMARK),
        },
        player=True,
        format=3,
    ),
    # To a `request` or, to send a new character back, to its `create`.
    "answer": _kind(
        {
            "request": _REFERENCE,
            "approved": BOOLEAN,
            "refund": optional(BOOLEAN),
            "comment": optional(REMARK),
            "replaces": optional(_REFERENCES),
        },
        format=3,
    ),
    # The player has dealt with those answers. A sheet that they sent back awaits approval again.
    "reply": _kind({"answers": _REFERENCES, "comment": optional(REMARK)}, player=True, format=3),
    "erase": _kind({}, permanent=True, format=2, plain=True),
}
