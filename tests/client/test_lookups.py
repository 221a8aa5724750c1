from collections import Counter
from datetime import datetime

import pytest

from tests.rules import oracle


@pytest.mark.parametrize(
    ("question", "cases"),
    [("roll", oracle.ROLLS), ("grapple", oracle.GRAPPLES), ("sheet", oracle.SHEETS)],
    ids=["all 2,016 rolls", "grapples", "the characteristic table"],
)
def test_the_phone_agrees_with_the_oracle(ask, question, cases):
    assert ask(question, cases) == [getattr(oracle, question)(*case) for case in cases]


def test_halving_is_exact_for_clock_time_and_rounds_up_for_turns(ask):
    lengths = [("ms", 300_000), ("turns", 3), ("permanent", 0), ("unknown", 0)]
    halved = ask("scaled", [[{"unit": unit, "amount": n}, 0.5] for unit, n in lengths])
    assert [(each["unit"], each["amount"]) for each in halved] == [
        ("ms", 150_000),
        ("turns", 2),
        ("permanent", 0),
        ("unknown", 0),
    ]


def test_a_named_effect_comes_before_the_table(ask):
    hour = {"unit": "ms", "amount": 3_600_000}
    effects = [
        {"danger": "poison", "lethal": False},
        {"danger": "poison", "lethal": True, "length": hour},
        {"danger": "poison", "lethal": False, "length": hour},
        {"danger": "curse", "lethal": False, "length": hour},
        {"danger": "curse", "lethal": True, "length": hour},
    ]
    cases = [[{"danger": e["danger"], "score": 3, "effect": e}, [2, 5], 4] for e in effects]
    assert [
        (roll["lethal"], roll.get("length", {}).get("amount")) for roll in ask("record", cases)
    ] == [
        (False, None),
        (True, 3_600_000),
        (False, 1_800_000),
        (False, 1_800_000),
        (True, 3_600_000),
    ]


def test_the_refill_is_the_next_six_in_the_morning_even_when_the_clocks_change(ask):
    def time(text):
        return datetime.fromisoformat(text).timestamp() * 1000

    refills = {
        "2027-06-05T02:00-04:00": "2027-06-05T06:00-04:00",
        "2027-06-05T06:00-04:00": "2027-06-06T06:00-04:00",
        "2027-11-06T23:00-04:00": "2027-11-07T06:00-05:00",
    }
    assert ask("refill", [[time(now), 6] for now in refills]) == [*map(time, refills.values())]


def test_the_apps_die_is_fair(ask):
    faces = Counter(ask("rollDie", [[]] * 60_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    # Eight standard deviations: a fair die fails less than once in 10^14 runs.
    assert all(abs(count - 10_000) < 730 for count in faces.values())
