import dataclasses

import pytest

from besace_rules import IllegalError, MalformedError, countdown_turns, odds, resist
from tests.rules import oracle


def test_all_2016_rolls_agree_with_the_oracle():
    assert len(oracle.ROLLS) == 2016
    for danger, score, first, second, criticals in oracle.ROLLS:
        expected = oracle.roll(danger, score, first, second, criticals)
        result = resist(danger, score=score, dice=(first, second), criticals=criticals)
        remedies = [[r.means, list(r.by), r.after] for r in result.remedies]
        assert {key: getattr(result, key) for key in expected} | {"remedies": remedies} == expected


@pytest.mark.parametrize(
    ("score", "off", "on"),
    [
        (0, [0, 0, 36], [1, 0, 0, 34, 1]),
        (1, [1, 10, 25], [1, 0, 10, 24, 1]),
        (2, [4, 16, 16], [1, 3, 16, 15, 1]),
        (3, [9, 18, 9], [1, 8, 18, 8, 1]),
        (4, [16, 16, 4], [1, 15, 16, 3, 1]),
        (5, [25, 10, 1], [1, 24, 10, 0, 1]),
        (6, [36, 0, 0], [1, 34, 0, 0, 1]),
    ],
)
def test_the_odds_are_the_ways_out_of_36(score, off, on):
    assert list(odds(score).values()) == off
    assert list(odds(score, criticals=True).values()) == on


def test_a_d3_is_a_d6_halved_and_rounded_up():
    assert [countdown_turns(3, face) for face in range(1, 7)] == [1, 1, 2, 2, 3, 3]
    assert [countdown_turns(6, face) for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    assert {countdown_turns(1, face) for face in range(1, 7)} == {1}


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (("fire", 3, (1, 2)), MalformedError),
        (("poison", "3", (1, 2)), MalformedError),
        (("poison", True, (1, 2)), MalformedError),
        (("poison", 3, (1,)), MalformedError),
        (("poison", 3, None), MalformedError),
        (("poison", 7, (1, 2)), IllegalError),
        (("poison", -1, (1, 2)), IllegalError),
        (("poison", 3, (0, 2)), IllegalError),
        (("poison", 3, (1, 7)), IllegalError),
    ],
)
def test_a_roll_that_cannot_exist_is_refused(arguments, error):
    assert issubclass(error, ValueError)
    with pytest.raises(error):
        resist(*arguments)


def test_a_result_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        resist("poison", 3, (2, 5)).lethal = False
