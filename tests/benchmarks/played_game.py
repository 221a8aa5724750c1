"""A game that has been played, drawn from a seed: what the benchmarks of every feature run on.

Each character has a way of playing of its own, and its changes are the actions that the app writes.
"""

import json
import random
import string
import time
from itertools import chain

from besace_rules import Danger, countdown_turns, resist
from besace_rules.effects import OPENING, effect_of
from besace_rules.kinds import KINDS
from besace_server.changes.definitions import defining, knowing
from besace_server.changes.making import CODE_ALPHABET

USUAL, TENFOLD = 150, 1500  # characters
MINUTE, DAY = 60_000, 86_400_000
SYLLABLES = "a bé ca do é fi gan hu i jo ka lé mor ni o pa quin ra sé tho u vi wen ys zo".split()  # noqa: SIM905
GROUPS = ("Garde du Pont", "Cercle des Saules", "Corbeaux", "Forgerons libres", "L’Œil d’Ambre", "")
COUNTERS = {
    "Armure": {"max": 3, "refill": "event", "referee_only": False, "lost_first": True},
    "Foi": {"max": 4, "refill": "daily", "referee_only": False},
    "Écus": {"refill": "never", "referee_only": False},
    "XP": {"refill": "never", "referee_only": True},
}


class Chance(random.Random):
    def id(self):
        return "".join(self.choices(string.ascii_letters + string.digits, k=16))

    def code(self, length=12):
        return "".join(self.choices(CODE_ALPHABET, k=length))

    def words(self, least, most):
        lengths = (self.randint(2, 4) for _ in range(self.randint(least, most)))
        return " ".join("".join(self.choices(SYLLABLES, k=n)) for n in lengths).capitalize()


class Ledger:
    """One character's changes or the game's, written action by action."""

    def __init__(self, chance, character, at):
        self.chance, self.character, self.at, self.changes = chance, character, at, []
        self.devices = {role: chance.id()[:8] for role in ("player", "referee")}

    def act(self, role, *drafts):
        """Each draft is a kind and its data. Returns the action's id."""
        ids = [role[0] + self.chance.id() for _ in drafts]
        for id_, (kind, data) in zip(ids, drafts, strict=True):
            self.at += 1
            data = data | ({"event": 1} if KINDS[kind]["per_event"] else {})
            change = {"id": id_, "character": self.character, "kind": kind, "role": role}
            change |= {"device": self.devices[role], "at": self.at, "order": self.at, "data": data}
            plain = len(drafts) == 1 and KINDS[kind]["plain"]
            self.changes.append(change if plain else change | {"action": ids[0]})
        return ids[0]

    def put(self, field, value, kind="put"):
        self.act("referee", (kind, {"field": field, "value": value, "replaces": []}))


def _entry(chance, position, faith):
    costs = [{"of": "mp", "amount": chance.randint(1, 2)}]
    length = {"unit": "ms", "amount": chance.choice([1, 10, 30, 60]) * MINUTE}
    stat = {"of": chance.choice(["grapple", *map(str, Danger)]), "by": chance.choice([-1, 1, 2])}
    healing = [{"of": "hp", "by": chance.randint(1, 3)}]
    danger = {"danger": str(chance.choice(list(Danger))), "save": True, "secret": False}
    prayer = [{"of": "counter", "counter": faith, "amount": 1}]
    own = chance.choice(
        [
            {"category": "Sort", "costs": costs, "length": length, "modifiers": [stat]},
            {"category": "Sort", "costs": costs, "modifiers": healing},
            {"category": "Sort", "costs": costs, "target": "other", "lethal": False, **danger},
            {"category": "Prière", "costs": prayer, "lasts": "fight", "modifiers": healing},
            {"category": "Technique", "target": "other", "uses": {"max": 3, "refill": "rest"}},
            {"category": "Compétence"},
            {"category": "Potion", "item": "used_up", "modifiers": healing},
        ]
    )
    told = {"description": chance.words(5, 60), "call": chance.words(1, 3), "position": position}
    hidden = {"hidden": True, "revelation": chance.words(4, 9)} if position % 20 == 7 else {}
    return {"name": chance.words(2, 3), **told, **own, **hidden}


class _Player(Ledger):
    def __init__(self, game, chance):
        super().__init__(chance, chance.id(), game.start)
        self.game, self.undoable = game, None
        fields = {"name": chance.words(2, 2).title(), "player": chance.words(2, 2).title()}
        fields |= {name: chance.randint(2, 8) for name in ("physique", "endurance", "mental")}
        self.act("referee", ("create", fields | {"group": chance.choice(GROUPS)}))
        self.act("referee", ("code", {"code": chance.code(), "replaces": []}))
        self.known = chance.sample(game.abilities, chance.randint(1, 15))
        for entry in self.known:
            self.put(f"knows.{entry['id']}", knowing(entry))
        for name in chance.sample(list(COUNTERS), chance.randint(1, 3)):
            self.put(f"counter.{game.counters[name]}", {"name": name, "size": chance.randint(1, 9)})
        if chance.random() < 0.5:
            self.put("about", chance.words(5, 80))
        self.act("referee", ("checkin", {"present": True}))

    def play(self, count):
        moves = (self.wound, self.cast, self.roll, self.trade, self.rest, self.undo, self.ruling)
        weights = [weight * self.chance.uniform(0.3, 2) for weight in (8, 6, 3, 2, 2, 1, 1)]
        while len(self.changes) < count:
            self.at += self.chance.randrange(1000, 2 * DAY // count * 2)
            self.undoable = self.chance.choices(moves, weights)[0]()
        return self.changes[:count]

    def wound(self):
        return self.act("player", ("adjust", {"pool": "hp", "by": self.chance.choice([-2, -1, 1])}))

    def _using(self, entry):
        named = {"entry": entry["id"], "name": entry["name"]}
        yield "use", named
        for cost in entry.get("costs", ()):
            if cost["of"] == "mp":
                yield "adjust", {"pool": "mp", "by": -cost["amount"]}
            else:
                terms = {"max": 4, "until": self.at + DAY // 2, "name": "Foi", "by": -1}
                yield "count", {"of": "counter", "counter": cost["counter"], **terms}
        if "uses" in entry:
            yield "count", {"of": "uses", **named, "by": -1, "max": entry["uses"]["max"]}
        if "item" in entry:
            yield "item", named | {"by": -1}
        if "modifiers" in entry:
            until = {"until": self.at + DAY // 2} if "lasts" in entry else {}
            copy = knowing(entry | {"hidden": True})["entry"]
            yield "apply", {"entry": copy, "turn_seconds": 60, **until}
            if not entry.keys() & {"length", "lasts"}:
                yield "adjust", {"pool": "hp", "by": entry["modifiers"][0]["by"]}

    def cast(self):
        return self.act("player", *self._using(self.chance.choice(self.known)))

    def roll(self):
        chance = self.chance
        danger, dice = chance.choice(list(Danger)), [chance.randint(1, 6), chance.randint(1, 6)]
        result = resist(danger, 3, dice)
        data = {"danger": str(danger), "score": 3, "dice": dice, "criticals": False}
        data |= {"outcome": str(result.outcome), "lethal": result.lethal, "turn_seconds": 60}
        if result.countdown_die:
            turns = countdown_turns(result.countdown_die, face := chance.randint(1, 6))
            data |= {"countdown_face": face, "length": {"unit": "turns", "amount": turns}}
        elif result.duration_factor:
            data["length"] = {"unit": "ms", "amount": int(30 * MINUTE * result.duration_factor)}
        roll = self.act("player", ("roll", data))
        if not result.lethal:
            return roll
        self.at += chance.randrange(50_000)
        remedies = effect_of(danger, result.outcome).remedies
        cures = [each for each in remedies if not each.after and each.means not in OPENING]
        if cures:
            cure = chance.choice(cures)
            by = str(min(cure.by))
            self.act("player", ("remedy", {"condition": roll, "means": str(cure.means), "by": by}))
        elif chance.random() < 0.95:
            self.act("referee", ("lift", {"condition": roll}))
        return None

    def trade(self):
        item = self.chance.choice(self.game.items)
        gain = {"entry": item["id"], "name": item["name"], "by": self.chance.randint(1, 3)}
        self.act("referee", ("item", gain))
        return self.act("player", *self._using(item)) if self.chance.random() < 0.6 else None

    def rest(self):
        uses = [{"of": "uses", "entry": entry["id"]} for entry in self.known if "uses" in entry]
        gauges = [{"of": "hp"}, {"of": "mp"}, *uses]
        return self.act("player", ("refill", {"gauges": gauges, "moment": "rest"}))

    def undo(self):
        if self.undoable:
            undo = self.act("player", ("undo", {"change": self.undoable}))
            if self.chance.random() < 0.2:
                self.act("player", ("redo", {"change": self.undoable, "undos": [undo]}))

    def ruling(self):
        healing = ("adjust", {"pool": "hp", "by": 2, "reason": self.chance.words(2, 6)})
        note = ("note", {"text": self.chance.words(3, 70)})
        self.act("referee", self.chance.choice([healing, note]))


class PlayedGame:
    """`characters` with `each` changes, and 100 entries. Play began four days ago."""

    def __init__(self, characters=USUAL, each=200, seed=1):
        self.size, self.each, self.seed = characters, each, seed
        chance = Chance(seed)
        self.id, self.referee_code = chance.id(), chance.code(16)
        self.start = time.time_ns() // 1_000_000 - 4 * DAY
        self.counters = {name: chance.id() for name in COUNTERS}
        self.entries = [
            {"id": chance.id(), **_entry(chance, n, self.counters["Foi"])} for n in range(100)
        ]
        self.abilities = [entry for entry in self.entries if "item" not in entry]
        self.items = [e for e in self.entries if "item" in e and "hidden" not in e]
        own = Ledger(chance, None, self.start - DAY)
        for name, counter in COUNTERS.items():
            own.put(f"counter.{self.counters[name]}", {"name": name, **counter})
        for entry in self.entries:
            value = {key: each for key, each in entry.items() if key != "id"}
            own.act("referee", *defining(f"entry.{entry['id']}", value, []))
        self.grimoire = list(own.changes)
        own.put("name", "Les Brumes", "set")
        own.act("referee", ("code", {"code": self.referee_code, "grants": "referee"}))
        own.act("referee", ("code", {"code": chance.code(), "grants": "invitation"}))
        self.own = own.changes

    def characters(self):
        """Each character's changes, one in memory at a time. The second gives its code."""
        for number in range(self.size):
            yield _Player(self, Chance(f"{self.seed} {number}")).play(self.each)

    def send(self, referee):
        """Through a referee's phone, into a game that already has its name and its codes."""
        for changes in chain([self.grimoire], self.characters()):
            for start in range(0, len(changes), 500):
                referee.send(*changes[start : start + 500])
            referee.received.clear()

    def export(self, file):
        """Writes it as a referee's phone would, for `besace restore`: quicker than `send`."""
        join = {"game": self.id, "role": "referee", "character": None, "code": self.referee_code}
        head = {"format": "besace-phone", "version": 1, "preferences": {}, "joins": [join]}
        with file.open("w", encoding="utf-8") as out:
            out.write(f'{json.dumps(head)[:-1]},"ledgers":[')
            for number, changes in enumerate(chain([self.own], self.characters())):
                ledger = {"join": f"{self.id}/", "character": changes[0]["character"] or ""}
                ledger |= {"changes": changes, "rejected": [], "sealed": []}
                text = json.dumps(ledger, ensure_ascii=False, separators=(",", ":"))
                out.write("," * bool(number) + text)
            out.write("]}")
        return file
