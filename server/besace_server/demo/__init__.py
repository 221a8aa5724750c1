"""A sample game on its Saturday evening: something to see on every screen."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from besace_rules import Change, countdown_turns, resist
from besace_rules.characteristics import CHARACTERISTICS
from besace_rules.settings import DEFAULTS

from ..changes.definitions import defining, knowing
from ..changes.making import new_code, new_id, now, referee_change
from ..games.admission import store
from ..games.lifecycle import create_game
from ..storage.log import Log
from .grimoire import COUNTERS, ENTRIES, RULES

MINUTE = 60_000
GAME = "Les Brumes de Valombre"
HOUSE_RULES = "Pas de lutte sur le pont ni près des feux.\nLa taverne est une zone sans combat."
_REQUESTED = ("name", "price", "raises")


class _Story:
    """One character's changes, or the game's, told oldest first."""

    def __init__(self, changes: list[Change], character: str | None) -> None:
        self.changes, self.character = changes, character

    def add(self, role: str, minutes_ago: int, kind: str, /, **data: Any) -> str:
        change = referee_change(kind, self.character, data)
        at = now() - minutes_ago * MINUTE + len(self.changes)
        change.update({"id": role[0] + new_id(), "role": role, "at": at, "order": at})
        if "action" in change:
            change["action"] = change["id"]
        self.changes.append(change)
        return change["id"]

    def put(self, field: str, value: object, kind: str = "put") -> None:
        self.add("referee", 1450, kind, field=field, value=value, replaces=[])

    def learn(self, *entries: str) -> None:
        for each in (f"demo-{entry}" for entry in entries):
            self.put(f"knows.{each}", knowing(ENTRIES[each] | {"id": each}))

    def carry(self, **quantities: int) -> None:
        for item, quantity in quantities.items():
            entry = f"demo-{item}"
            self.add("referee", 1450, "item", entry=entry, name=ENTRIES[entry]["name"], by=quantity)

    def size(self, counter: str, size: int) -> None:
        self.put(
            f"counter.demo-{counter}", {"name": COUNTERS[f"demo-{counter}"]["name"], "size": size}
        )

    def ask(self, entry: str) -> str:
        wanted = {k: v for k, v in ENTRIES[f"demo-{entry}"].items() if k in _REQUESTED}
        return self.add("player", 1440, "request", entry=f"demo-{entry}", event=1, **wanted)

    def roll(self, minutes_ago: int, danger: str, dice: list[int], minutes: int = 0) -> str:
        """A lethal result gets its longest countdown. Another lasts a part of `minutes`."""
        result = resist(danger, DEFAULTS.starting_score, dice)
        data: dict[str, Any] = {"danger": danger, "score": result.score, "dice": dice}
        data |= {"criticals": False, "outcome": str(result.outcome), "lethal": result.lethal}
        if result.countdown_die:
            turns = countdown_turns(result.countdown_die, 6)
            data |= {"countdown_face": 6, "length": {"unit": "turns", "amount": turns}}
        elif result.duration_factor:
            amount = int(minutes * MINUTE * result.duration_factor)
            data["length"] = {"unit": "ms", "amount": amount}
        return self.add("player", minutes_ago, "roll", turn_seconds=DEFAULTS.turn_seconds, **data)


def _next_refill() -> int:
    """In the server's own time zone."""
    present = datetime.fromtimestamp(now() / 1000)
    refill = present.replace(hour=DEFAULTS.refill_hour, minute=0, second=0, microsecond=0)
    return int((refill + timedelta(days=refill <= present)).timestamp() * 1000)


def _yesterday() -> str:
    return (datetime.fromtimestamp(now() / 1000) - timedelta(days=1)).date().isoformat()


def _story() -> list[Change]:
    changes: list[Change] = []

    def cast(name: str, group: str, *build: int, by: str = "referee", **more: Any) -> _Story:
        story = _Story(changes, new_id())
        values = dict(zip(CHARACTERISTICS, build, strict=True))
        story.add(by, 1500, "create", name=name, group=group, **values, **more)
        story.add("referee", 1500, "code", code=new_code(), replaces=[])
        if by == "referee":
            story.add("referee", 1400, "checkin", present=True)
        return story

    game = _Story(changes, None)
    game.add("referee", 1600, "set", field="house_rules", value=HOUSE_RULES, replaces=[])
    game.add("referee", 1600, "set", field="starting_xp", value=6, replaces=[])
    opening = {"event": 1, "name": "La Foire aux lanternes", "date": _yesterday()}
    game.put("calendar.event-0001", opening)
    venom = f"venom-{new_id()}"
    effect = {"name": "Venin des marais", "danger": "poison", "lethal": True, "save": True}
    game.put(f"entry.{venom}", {**effect, "secret": True})
    game.put(f"nature.{venom}", "Seule la racine de saule le guérit.", "secret")
    for family, definitions in (("counter", COUNTERS), ("rule", RULES)):
        for each, definition in definitions.items():
            game.put(f"{family}.{each}", definition)
    for each, entry in ENTRIES.items():
        for kind, data in defining(f"entry.{each}", entry, []):
            game.put(data["field"], data["value"], kind)

    mage = cast("Ysolde la Grise", "Cercle des Saules", 2, 4, 10, enchantment=5, curse=4)
    mage.learn("bull", "heal", "bark", "evil-eye")
    mage.put("about", "Gardienne du Cercle des Saules. Porte un bâton de frêne.")
    mage.size("experience", 12)
    mage.add("player", 180, "adjust", pool="mp", by=-3)
    mage.add("player", 90, "adjust", pool="saves", by=-1, danger="curse", until=_next_refill())
    mage.add("referee", 60, "note", text="Elle sait où est caché le reliquaire.")

    captain = cast("Gauvain Cœur-de-Chêne", "Garde du Pont", 7, 6, 6, hemorrhage=4)
    captain.learn("slash", "parry")
    captain.size("armour", 3)
    captain.add("player", 45, "adjust", pool="hp", by=-3)
    captain.add("referee", 30, "adjust", pool="hp", by=1, reason="Soigné à l’infirmerie")

    scout = cast("Maëlle Pied-Léger", "Garde du Pont", 3, 4, 2)
    scout.learn("lockpicking")
    scout.carry(antidote=1)
    scout.add("player", 1, "adjust", pool="hp", by=-1)
    scout.roll(0, "poison", [2, 5])

    monk = cast("Frère Anselme", "Cercle des Saules", 2, 3, 4)
    monk.learn("blessing", "brew")
    monk.carry(sage=3, potion=1, coins=4)
    monk.ask("bark")
    curse = monk.roll(120, "curse", [4, 6], minutes=1440)
    monk.add("player", 20, "remedy", condition=curse, means="reveal", by="companion")

    bard = cast("Tancrède le Barde", "Compagnie du Corbeau", 3, 3, 3)
    bard.learn("wine", "lockpicking")
    bard.carry(coins=14, rope=1)
    bard.add("referee", 1430, "answer", request=bard.ask("bull"), approved=True)
    bard.put("about", "Chante à la table du duc, et lui sert son vin.")
    bard.roll(200, "poison", [1, 3])
    bard.roll(5, "enchantment", [3, 4], minutes=120)

    smith = cast("Brunehaut la Forgeronne", "Compagnie du Corbeau", 4, 3, 2)
    wound = smith.roll(75, "hemorrhage", [1, 6])
    smith.add("player", 73, "remedy", condition=wound, means="manual", by="companion")
    for group in ("Garde du Pont", "Forgerons libres"):  # two referees, out of each other's reach
        smith.add("referee", 40, "set", field="group", value=group, replaces=[])

    cast("Odon le Téméraire", "Compagnie du Corbeau", 4, 2, 3).roll(25, "hemorrhage", [5, 6])
    cast("Perrine des Sources", "", 2, 4, 3, by="player")
    troll = cast("Le Troll du gué", "Créatures", 9, 10, 1, type="npc", grapple_bonus=2, poison=6)
    troll.learn("slash", "viper")
    troll.size("armour", 2)
    troll.carry(coins=6)
    troll.put("about", "Réclame un péage à qui passe le gué. Fuit le feu.")
    cast("La Dame des Brumes", "Créatures", 3, 5, 8, type="npc", enchantment=6).learn("evil-eye")
    return changes


def create_demo(connection: Connection, name: str = GAME) -> Log:
    log = create_game(connection, name)
    store(log, _story())
    return log
