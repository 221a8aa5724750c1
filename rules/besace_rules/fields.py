"""The shapes of values, and the fields of a character and of a game. Null removes a definition."""

from .characteristics import CHARACTERISTICS, POOLS, SOURCES, VALUES
from .effects import Danger, Means
from .resistances import FACES, SCORES
from .settings import CHOICES, FLAGS, RANGES
from .shapes import (
    BOOLEAN,
    Shape,
    choice,
    integer,
    nullable,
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

# The grimoire
STATS = ("grapple", *Danger)  # what a modifier changes for as long as its effect holds
AMOUNT = integer(-1000, 1000)
SIZE = integer(0, 100_000)
REMARK = text(LONGEST["remark"])
MOST_ITEMS = {"kinds": 200, "each": 9999}  # on one character
QUANTITY = integer(1, MOST_ITEMS["each"])
# Each includes those before it: a rest refills what a fight's end does.
MOMENTS = ("fight", "rest", "daily", "event")

# With "counter" comes the counter's id, and with "item" or "uses" the entry's.
_WHICH = {"counter": optional(ID), "entry": optional(ID)}
GAUGE = record(of=choice((*POOLS, "counter", "uses")), **_WHICH)
_WHICH |= {"name": optional(NAME)}  # of an item, for a phone that lacks its definition
COST = record(of=choice((*POOLS, "counter", "item")), **_WHICH, amount=QUANTITY)
MODIFIER = record(
    of=choice((*STATS, *POOLS, "counter", "item")),
    **_WHICH,
    by=integer(-MOST_ITEMS["each"], MOST_ITEMS["each"]),
    # It moves the maximum, refills, is a loss that ends with its effect, or goes through armour.
    mode=optional(choice(("max", "fill", "returns", "direct"))),
)
# The refill "period" is a moment in the game's own word.
USES = record(
    max=integer(1, 1000), refill=choice((*MOMENTS, "never", "period")), period=optional(NAME)
)
CURE = record(danger=choice(Danger), means=choice(Means), always=optional(BOOLEAN))
# Clauses of a rulebook that the app shows as they were typed, and does not apply.
WORDS = record(
    **dict.fromkeys(("cost", "target", "uses", "duration", "effect", "requires"), optional(REMARK))
)
DETAIL = record(name=NAME, value=REMARK)  # a spreadsheet's column, under its own header
DETAILS = several(DETAIL, 40)
POSITION = integer(0, 10**9)  # in the grimoire's order
PRICE = record(counter=ID, amount=integer(0, 1000))
_TRAIT = choice((*CHARACTERISTICS, *Danger))
# An entry that must be known, or the least value of a characteristic or a resistance.
REQUIREMENT = record(entry=optional(ID), of=optional(_TRAIT), least=optional(integer(0, 100)))
RAISE = record(of=_TRAIT, by=integer(1, 10))
RAISES = several(RAISE, 7)
DATE = pattern("[0-9]{4}-[0-9]{2}-[0-9]{2}")

# A revelation, as it is stored: base64 of up to four bytes a character.
_VEILED = pattern("(?:[A-Za-z0-9+/]{4}){0,1334}(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?")
_NAMED_EFFECT = {
    "name": NAME,
    "danger": choice(Danger),
    "lethal": BOOLEAN,
    "save": BOOLEAN,
    "secret": BOOLEAN,
    "length": optional(LENGTH),
    "description": optional(REMARK),
}
_ENTRY_SHAPES = _NAMED_EFFECT | {
    "description": LONG_TEXT,
    "category": text(LONGEST["name"]),
    "call": text(LONGEST["name"]),
    "costs": several(COST, 8),
    "uses": USES,
    "target": choice(("self", "other")),
    "lasts": choice(("passive", *MOMENTS)),
    "charges": integer(1, 1000),
    "modifiers": several(MODIFIER, 12),
    "cures": several(CURE, 12),
    "dispels": several(NAME, 12),
    "revives": BOOLEAN,
    "wards": several(choice(Danger), 4),
    "item": choice(("kept", "used_up")),
    "rest": BOOLEAN,
    "revelation": REMARK,
    "veiled": _VEILED,
    "price": PRICE,
    "requires": several(several(REQUIREMENT, 12, 1), 12),  # one of each list
    "raises": RAISES,
    "words": WORDS,
    "details": DETAILS,
    "position": POSITION,
}
_ENTRY_FIELDS = {name: optional(shape) for name, shape in _ENTRY_SHAPES.items()}
ENTRY = record(**_ENTRY_FIELDS | {"id": ID, "name": NAME})
COUNTER = record(
    name=NAME,
    max=optional(SIZE),
    refill=choice(("never", *MOMENTS)),
    referee_only=BOOLEAN,
    lost_first=optional(BOOLEAN),
    description=optional(REMARK),
    position=optional(POSITION),
)
RULE = record(name=NAME, text=LONG_TEXT)

# The fields that each register kind can write. "entry.*" stands for "entry.<id>".
REGISTERS: dict[str, dict[str, dict[str, Shape]]] = {
    "set": {
        "character": CHARACTER_FIELDS,
        # Only `upgrade` reads "effect.*", and a value of "entry.*" with no name.
        "game": {**GAME_FIELDS, "effect.*": nullable(record(**_NAMED_EFFECT))},
    },
    "put": {
        "character": {
            "about": LONG_TEXT,
            # With a copy of the definition, where the game's own would not reach the phone.
            "knows.*": record(name=NAME, known=BOOLEAN, entry=optional(ENTRY)),
            "counter.*": record(name=NAME, size=nullable(SIZE), counter=optional(COUNTER)),
            # One field for each event, so that it counts once however many referees give it.
            "award.*": record(event=EVENT, counter=ID, name=NAME, amount=SIZE),
        },
        "game": {
            "entry.*": nullable(record(**_ENTRY_FIELDS)),
            "counter.*": nullable(COUNTER),
            "rule.*": nullable(RULE),
            "calendar.*": record(event=EVENT, name=text(LONGEST["name"]), date=optional(DATE)),
            # By the `device` of a referee's changes: their first name, and the server's id for it.
            "device.*": record(name=NAME, access=optional(ID)),
        },
    },
    "secret": {
        "character": {"detail.*": nullable(DETAIL)},
        "game": {
            "entry.*": nullable(record(**_ENTRY_FIELDS | {"name": NAME})),
            "rule.*": RULE,
            "nature.*": LONG_TEXT,
            "details.*": DETAILS,  # those of an entry that are for referees alone
            "import.*": nullable(REMARK),
            # The cells that an import last read for a definition.
            "imported.*": several(record(name=NAME, value=LONG_TEXT), 100),
        },
    },
}
