from dataclasses import asdict

import pytest

from besace_rules import RulesError, Settings, derive, is_starting_build
from tests.rules import oracle


def test_the_characteristic_table_agrees_with_the_oracle():
    for *values, saves_from in oracle.SHEETS:
        derived = asdict(derive(*values, saves_from=saves_from))
        assert derived | {"starting": is_starting_build(*values)} == oracle.sheet(
            *values, saves_from
        )


def test_a_sum_of_nine_does_not_make_a_starting_build():
    assert not any(is_starting_build(*values) for values in [(1, 4, 4), (0, 4, 5), (2, 2, 5)])


def test_saves_follow_mental_by_default():
    assert derive(physique=2, endurance=3, mental=6).saves == 1
    assert derive(physique=10, endurance=10, mental=5).saves == 0


def test_a_bonus_is_signed_and_never_takes_a_value_below_zero():
    derived = derive(3, 3, 3, grapple_bonus=-5, hp_bonus=2, mp_bonus=-1, saves_bonus=1)
    assert asdict(derived) == {"grapple": 0, "hp": 5, "mp": 2, "techniques": 3, "saves": 1}


@pytest.mark.parametrize("values", [(0, 3, 3), (3, 11, 3), (3, 3, "3"), (3, 3, None)])
def test_a_characteristic_runs_from_one_to_ten(values):
    with pytest.raises(RulesError):
        derive(*values)


@pytest.mark.parametrize("setting", [{"refill_hour": 24}, {"tie": "both"}, {"criticals": 1}])
def test_a_setting_keeps_to_its_choices(setting):
    with pytest.raises(RulesError):
        Settings(**setting)
