"""The shapes of values, and the fields of a character and of a game. Null removes a definition."""

from .characteristics import CHARACTERISTICS, POOLS, SOURCES, VALUES
from .effects import Danger
from .resistances import FACES, SCORES
from .settings import CHOICES, FLAGS, RANGES
from .shapes import (
    BOOLEAN,
    Shape,
    choice,
    integer,
    nullable,
    open_record,
    optional,
    pattern,
    record,
    several,
    text,
)

MAX_ORDER = {"player": 2**50, "referee": 2**52}
MAX_TIME = 2**52
CODE_LENGTHS = {"referee": 16, "invitation": 12, None: 12}  # by what the code grants
ID_PATTERN = "[A-Za-z0-9_-]{8,40}"
CODE_PATTERN = "[0-9A-HJKMNP-TV-Z]{12}(?:[0-9A-HJKMNP-TV-Z]{4})?"
TOMBSTONE = "r-erased"  # the id of a character's `erase`, so that one look-up finds it
# The most characters in a name, a remark (a reason, a description) and a long text.
LONGEST = {"name": 120, "remark": 1000, "text": 10_000}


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

# The grimoire
STATS = ("grapple", *Danger)  # what a modifier changes for as long as its effect holds
AMOUNT = integer(-1000, 1000)
SIZE = integer(0, 100_000)
# One of the four pools or of the stats, or else "counter", with the counter's id.
COST = open_record(of=choice((*POOLS, "counter")), counter=optional(ID), amount=integer(1, 1000))
MODIFIER = open_record(of=choice((*STATS, *POOLS, "counter")), counter=optional(ID), by=AMOUNT)
REMARK = text(LONGEST["remark"])
# Clauses of a rulebook that the app shows as they were typed, and does not apply.
WORDS = record(**dict.fromkeys(("cost", "target", "uses", "duration", "effect"), optional(REMARK)))
DETAIL = record(name=NAME, value=REMARK)  # a spreadsheet's column, under its own header
DETAILS = several(DETAIL, 40)
POSITION = integer(0, 10**9)  # in the grimoire's order
# What an entry holds beyond a named effect's fields.
_ENTRY_ONLY = {
    "category": optional(text(LONGEST["name"])),
    "call": optional(text(LONGEST["name"])),
    "costs": optional(several(COST, 8)),
    "target": optional(choice(("self", "other"))),
    "modifiers": optional(several(MODIFIER, 12)),
    "revelation": optional(REMARK),
    "words": optional(WORDS),
    "details": optional(DETAILS),
    "position": optional(POSITION),
}
_ENTRY_FIELDS = {name: optional(s) for name, s in NAMED_EFFECT["fields"].items()} | _ENTRY_ONLY
ENTRY = open_record(**_ENTRY_FIELDS | {"id": ID, "name": NAME})
COUNTER = open_record(
    name=NAME,
    max=optional(SIZE),
    refill=choice(("never", "daily", "event")),
    referee_only=BOOLEAN,
    description=optional(REMARK),
    position=optional(POSITION),
)
RULE = open_record(name=NAME, text=LONG_TEXT)

# The fields that each register kind can write. "entry.*" stands for "entry.<id>".
REGISTERS: dict[str, dict[str, dict[str, Shape]]] = {
    "set": {"character": CHARACTER_FIELDS, "game": {**GAME_FIELDS, "effect.*": NAMED_EFFECT}},
    "put": {
        "character": {
            "about": LONG_TEXT,
            # With a copy of the definition, where the game's own would not reach the phone.
            "knows.*": open_record(name=NAME, known=BOOLEAN, entry=optional(ENTRY)),
            "counter.*": open_record(name=NAME, size=nullable(SIZE), counter=optional(COUNTER)),
        },
        "game": {
            # Beside "effect.<id>", it has no name and none of a named effect's fields.
            "entry.*": nullable(open_record(**_ENTRY_FIELDS)),
            "counter.*": nullable(COUNTER),
            "rule.*": nullable(RULE),
            # By the `device` of a referee's changes: their first name, and the server's id for it.
            "device.*": open_record(name=NAME, access=optional(ID)),
        },
    },
    "secret": {
        "character": {"detail.*": nullable(DETAIL)},
        "game": {
            "entry.*": nullable(open_record(**_ENTRY_FIELDS | {"name": NAME})),
            "nature.*": LONG_TEXT,
            "details.*": DETAILS,  # those of an entry that are for referees alone
            "import.*": nullable(REMARK),
            # The cells that an import last read for a definition.
            "imported.*": several(record(name=NAME, value=LONG_TEXT), 100),
        },
    },
}
