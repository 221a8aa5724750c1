"""A small grimoire."""

from tests.sites import change

HOUR = {"unit": "ms", "amount": 3_600_000}
COUNTERS = [
    {"id": "armour00", "name": "Armure", "max": 0, "refill": "event", "referee_only": False},
    {"id": "faith000", "name": "Foi", "max": 2, "refill": "daily", "referee_only": False},
    {"id": "xp000000", "name": "XP", "refill": "never", "referee_only": True},
]
GAME = [change("put", None, field=f"counter.{each['id']}", value=each) for each in COUNTERS]
EYE = {
    **{"id": "Vt8w0nRq5sYd1eFg", "name": "Mauvais œil", "danger": "curse"},
    **{"lethal": False, "secret": True, "length": HOUR},
    "modifiers": [{"of": "grapple", "by": -1}, {"of": "counter", "counter": "faith000", "by": -1}],
    "description": "À cinq pas, en fixant ta cible.",
    "revelation": "Une vieille rancune te suit.",
}


def entry(name, costs=(), modifiers=(), **more):
    """Costs and modifiers are pairs such as ("mp", 1) or ("faith000", -1)."""

    def gauge(of):
        return {"of": "counter", "counter": of} if of.endswith("0") else {"of": of}

    lists = {
        "costs": [gauge(of) | {"amount": amount} for of, amount in costs],
        "modifiers": [gauge(of) | {"by": by} for of, by in modifiers],
    }
    return {"id": f"{name:0<16}", "name": name, **{k: v for k, v in lists.items() if v}, **more}
