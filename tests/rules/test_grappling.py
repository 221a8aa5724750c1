import pytest

from besace_rules import IllegalError, RulesError, grapple
from tests.rules import oracle


def test_grapples_agree_with_the_oracle():
    for attackers, defender, target, tie, cap in oracle.GRAPPLES:
        expected = oracle.grapple(attackers, defender, target, tie, cap)
        if expected is None:
            with pytest.raises(IllegalError, match=f"at most {cap}"):
                grapple(attackers, defender, target, tie=tie, pool_cap=cap)
        else:
            result = grapple(attackers, defender, target, tie=tie, pool_cap=cap)
            assert {key: getattr(result, key) for key in expected} == expected


def test_by_default_a_tie_changes_nothing_and_two_may_pool_against_a_player():
    assert not grapple([3], 3).success
    assert grapple([4, 2], 3).push_steps == 9
    with pytest.raises(IllegalError):
        grapple([1, 1, 1], 2)


def test_only_an_initiator_who_wins_chooses_an_action():
    assert grapple([4], 3).actions == ("push", "snatch", "restrain")
    assert grapple([3], 4).actions == ()


@pytest.mark.parametrize(
    "arguments", [([], 3), ([-1], 3), ([4], -1), ([4.5], 3), (4, 3), ([4], 3, "dragon")]
)
def test_a_grapple_that_cannot_exist_is_refused(arguments):
    with pytest.raises(RulesError):
        grapple(*arguments)
