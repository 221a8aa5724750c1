"""What a fold costs, in Python and on the phone, against a history a tenth as long."""

import json
import time
from pathlib import Path

from besace_rules import Settings, fold
from tests.benchmarks.server import Figure
from tests.client.conftest import BUNDLE, run_node
from tests.sites import SHEET, change

HERE = Path(__file__).parent
HERO = "hero0000"
DYING = {"danger": "poison", "score": 0, "dice": [6, 5], "criticals": True, "outcome": "failure"}
DYING |= {"lethal": True, "turn_seconds": 60, "length": {"unit": "ms", "amount": 10**9}}


def history(drafts):
    return [
        change(kind, HERO, **{"role": "player", "id": f"p{at:08}", "at": at, "order": at} | data)
        for at, (kind, data) in enumerate([("create", SHEET), *drafts])
    ]


def open_rolls_and_pauses(count):
    pauses = [("pause", {"paused": number % 2 == 0}) for number in range(count)]
    return history([("roll", DYING)] * count + pauses)


def open_rolls_and_reprieves(count):
    """Each reprieve spares one roll, after a game stop that has moved every deadline."""
    life, stop = 10**6, 10**7
    drafts = [("roll", DYING | {"length": {"unit": "ms", "amount": life}})] * count
    for number in range(count):
        since = life + number * (stop + 1)
        drafts += [
            ("pause", {"paused": True, "at": since}),
            ("pause", {"paused": False, "at": since + stop}),
            ("death", {"dead": False, "at": since + stop + 1, "role": "referee", "id": None}),
        ]
    return history(drafts)


def in_python(histories, rounds):
    def cost(changes):
        start = time.process_time()
        fold(changes, Settings(), 0)
        return (time.process_time() - start) * 1000

    return [min(cost(changes) for _ in range(rounds)) for changes in histories]


def in_node(folder, histories, rounds):
    run_node("-e", BUNDLE, HERE / "folds.ts", folder / "folds.cjs", cwd=HERE.parents[1] / "pwa")
    asked = json.dumps({"histories": histories, "rounds": rounds})
    return json.loads(run_node(folder / "folds.cjs", input=asked))


def growth(folder, histories, subject):
    costs = {"Python": in_python(histories, 9), "TypeScript": in_node(folder, histories, 99)}
    for language, (tenth, whole) in costs.items():
        what = f"A fold of {subject}, in {language}"
        yield Figure(what, round(whole, 2), round(tenth, 2), "ms", "15×", whole <= 15 * tenth)


def pauses(folder):
    histories = [open_rolls_and_pauses(count) for count in (100, 1000)]
    assert len(fold(histories[1], Settings(), 0).conditions) == 1000
    return growth(folder, histories, "1,000 open rolls and 1,000 pauses")


def reprieves(folder):
    histories = [open_rolls_and_reprieves(count) for count in (100, 1000)]
    assert len(fold(histories[1][:-1], Settings(), 0).conditions) == 1
    return growth(folder, histories, "1,000 open rolls, 1,000 game stops and 1,000 reprieves")


def stopped_reprieves(folder):
    def stopped(count):
        spent = ("roll", DYING | {"at": 2, "length": {"unit": "ms", "amount": 0}})
        spared = ("death", {"dead": False, "role": "referee", "id": None})
        return history(
            [("roll", DYING), ("pause", {"paused": True}), *[spent] * count, *[spared] * count]
        )

    subject = "2,000 rolls of no length and 2,000 reprieves in one game stop"
    return growth(folder, [stopped(200), stopped(2000)], subject)


BENCHMARKS = {"stopped-reprieves": stopped_reprieves, "pauses": pauses, "reprieves": reprieves}
