"""Writes one character's history a line at a time."""

from besace_rules import Settings, fold, resist

MINUTE = 60_000


class Story:
    """Times are in minutes. Changes sort by time, then as they were written."""

    def __init__(self, creator="referee", **fields):
        self.changes = []
        sheet = {"name": "Brume", "physique": 3, "endurance": 3, "mental": 3} | fields
        self.created = self.write(creator, "create", 0, **sheet)

    def write(self, role, kind, minute, /, **data):
        at = round(minute * MINUTE)
        id = f"{role[0]}{len(self.changes):08}"
        self.changes.append(
            {"id": id, "character": "character", "kind": kind, "role": role, "device": ""}
            | {"at": at, "order": at + len(self.changes), "data": data}
        )
        return id

    def player(self, kind, minute=0, /, **data):
        return self.write("player", kind, minute, **data)

    def referee(self, kind, minute=0, /, **data):
        return self.write("referee", kind, minute, **data)

    def roll(self, danger, dice, minute=0, turns=None, **more):
        result = resist(danger, 3, dice, criticals=True)
        length = {"length": {"unit": "turns", "amount": turns}} if turns else {}
        data = {"danger": danger, "score": 3, "dice": dice, "criticals": True, "turn_seconds": 60}
        data |= {"outcome": result.outcome, "lethal": result.lethal, **length, **more}
        return self.player("roll", minute, **data)

    def sheet(self, minute=0, solo=False, **settings):
        return fold(self.changes, Settings(**settings), round(minute * MINUTE), solo=solo)

    def review(self, minute=0):
        return [item.kind for item in self.sheet(minute).review]
