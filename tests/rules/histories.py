"""Seeded random histories, drawn from the shapes of the changes so that every kind appears."""

import random

from besace_rules.fields import (
    DATE,
    ID,
    LENGTH,
    MAX_ORDER,
    MAX_TIME,
    REGISTERS,
    SETTING_FIELDS,
    TIME,
)
from besace_rules.kinds import KINDS
from besace_rules.reading import READER
from besace_rules.veil import veiled

HOUR = 3_600_000
OFTEN = {
    "apply": 6,
    "put": 4,
    "count": 3,
    "shift": 2,
    "item": 2,
    "reset": 0.2,
    "request": 4,
    "answer": 4,
} | {
    "roll": 6,
    "adjust": 8,
    "remedy": 10,
    "set": 5,
    "undo": 4,
    "pause": 4,
    "duration": 2,
}
GAME_KINDS = ["set", "put", "secret", "undo", "redo", "note", "code"]
DEFINITIONS = ["__proto__", "armour00"]
RARELY = dict.fromkeys(
    ("cause", "during", "absorb", "bonus", "monster", "always", "hidden", "lasts", "mode", "item"),
    0.25,
) | dict.fromkeys(("details", "requires", "raises", "words", "wards", "costs", "cures"), 0.1)
USUAL_NUMBERS = {
    "bonus": (-1, 2),
    "max": (1, 4),
    "amount": (0, 4),
    "by": (-4, 2),
    "event": (1, 3),
    "number": (2, 3),
    "bleed_out_ms": (1, HOUR),
}


class Writer:
    def __init__(self, chance, character):
        self.chance, self.character, self.changes, self.time = chance, character, [], 0

    def reference(self, name):
        absorbs = name == "effect" and self.character and self.chance.random() < 0.7
        if name in ("id", "counter", "entry", "effect", "gift", "once") and not absorbs:
            return self.chance.choice(DEFINITIONS)
        kinds = {
            "reserve": ("apply",),
            "effect": ("apply",),
            "during": ("apply", "roll"),
            "cause": ("roll", "override"),
            "undos": ("undo",),
            "request": ("request",) if self.chance.random() < 0.85 else ("create",),
            "answers": ("answer",),
            "parts": ("adjust", "count", "apply"),
            "leave": ("roll", "adjust"),
            "condition": ("roll",),
            "keep": ("roll", "adjust"),
            "replaces": ("set", "put", "secret", "answer", "request"),
            "changes": ("roll", "adjust"),
        }.get(name)
        likely = [c["id"] for c in self.changes if not kinds or c["kind"] in kinds]
        if likely and self.chance.random() < 0.9:
            return self.chance.choice(likely[-4:])
        # Something else, itself, or a change that has not arrived.
        return f"{self.chance.choice('pr')}{self.chance.randrange(len(self.changes) + 3):08}"

    def value(self, shape, name=""):
        chance, kind = self.chance, shape["type"]
        plain = {key: value for key, value in shape.items() if key not in ("optional", "reference")}
        if shape.get("nullable") and chance.random() < 0.2:
            return None
        if plain == ID:
            return self.reference(name)
        if plain == DATE:
            return "2027-05-08"
        if name == "veiled":
            return veiled({"revelation": chance.choice(["Rancune", "\ufeff🗡️"])})[name]
        if plain == TIME and chance.random() < 0.95:
            return chance.randrange(4) * HOUR
        if plain == LENGTH and chance.random() < 0.8:
            unit, most = chance.choice([("ms", HOUR), ("turns", 6)])
            return {"unit": unit, "amount": chance.randint(0, most)}
        if kind == "integer":
            low, high = shape["min"], shape["max"]
            if chance.random() < 0.05:
                return chance.choice([low, high])
            usual = (-2, 2) if name.endswith("_bonus") else (low, high)
            return max(low, chance.randint(*USUAL_NUMBERS.get(name, usual)))
        if kind == "list":
            count = chance.randint(shape["min"], min(shape["max"], 3))
            return [self.value(shape["of"], name) for _ in range(count)]
        if kind == "record":
            fields = chance.sample(list(shape["fields"].items()), len(shape["fields"]))
            return {
                key: self.value(field, key)
                for key, field in fields
                if not field.get("optional") or chance.random() < RARELY.get(key, 0.6)
            }
        texts = ["Brume", "Sœur Ysolde", "__proto__", "🗡️", "XP"]
        options = {"boolean": [False, True], "text": texts, "pattern": ["0123456789AB"]}
        return chance.choice(shape.get("values") or options.get(kind, [None]))

    def write(self, kind):
        chance = self.chance
        data = self.value(KINDS[kind]["data"])
        if kind in REGISTERS:
            fields = REGISTERS[kind]["character" if self.character else "game"]
            usual = [
                name
                for name in fields
                if name in ("mental", "endurance", "criticals") or "*" in name
            ]
            field = chance.choice(chance.choice([list(fields), usual]))
            value = self.value(fields[field], field)
            data |= {"field": field.replace("*", chance.choice(DEFINITIONS)), "value": value}
        if kind == "adjust" and chance.random() < 0.1:
            data = {"pool": "hp", "by": -20, "bleed_out_ms": 60_000}
        if kind == "request" and chance.random() < 0.4:
            data["raises"] = [{"of": chance.choice(["mental", "endurance", "poison"]), "by": 1}]
        if kind == "recount" and (starts := [c for c in self.changes if c["kind"] == "event"]):
            data["number"] = starts[-1]["data"]["number"]
        mixed = KINDS[kind]["player"] and self.character
        role = "player" if chance.random() < (0.7 if mixed else 0.05) else "referee"
        self.time += chance.choice([0, 1000, 60_000, 600_000])
        at = chance.choices([self.time, self.time // 2, MAX_TIME], [30, 3, 1])[0]
        self.changes.append(
            {"id": f"{role[0]}{len(self.changes):08}", "character": self.character, "kind": kind}
            | {"role": role, "device": "", "at": at, "order": min(at, MAX_ORDER[role])}
            | {"data": data}
        )
        written = self.changes[-1]
        if chance.random() < 0.3:
            first = chance.choice(self.changes[-3:])
            written["action"] = first.get("action", first["id"])
        elif kind == "undo" and chance.random() < 0.4:
            # An older redo is a copy.
            undone = [c for c in self.changes if c["id"] == data["change"]]
            self.changes += [c | {"id": f"{c['id'][0]}{len(self.changes):08}"} for c in undone]
        elif kind == "event" and chance.random() < 0.6:
            left = {"number": data["number"], "changes": [self.reference("keep")], "counts": False}
            id_ = f"{role[0]}{len(self.changes):08}"
            self.changes.append(self.changes[-1] | {"id": id_, "kind": "recount", "data": left})

    def fill(self, count, kinds):
        for kind in self.chance.choices(kinds, [OFTEN.get(k, 1) for k in kinds], k=count):
            self.write(kind)
        return self.chance.sample(self.changes, len(self.changes))


def valid(changes):
    """Those that a server would take. The others are by a role that may not write them."""
    return [change for change in changes if not READER.grade(change)]


def history(seed):
    chance = random.Random(seed)
    writer = Writer(chance, "character")
    if chance.random() < 0.98:
        writer.write("create")
    # Without the kinds that end things, conditions live long enough to be treated.
    rare = chance.choice([(), ("event", "death", "lift", "approve", "create", "override")])
    kinds = [
        k for k, rule in KINDS.items() if rule["about"] != "game" and k not in (*rare, "secret")
    ]
    return {
        "changes": writer.fill(chance.randint(0, 70), kinds),
        "game": Writer(chance, None).fill(chance.randint(0, 12), GAME_KINDS),
        "settings": {name: writer.value(shape) for name, shape in SETTING_FIELDS.items()},
        "now": chance.randint(0, writer.time + HOUR),
        "solo": chance.random() < 0.15,
    }
