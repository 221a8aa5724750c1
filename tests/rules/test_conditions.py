import random
from itertools import product

import pytest

from besace_rules import Helper, Means, Settings, fold
from tests.rules import oracle
from tests.rules.reprieves import crowded
from tests.rules.stories import MINUTE, Story

PARTIAL, FAILURE, CRITICAL_FAILURE = (2, 5), (5, 6), (6, 6)
DICE = {"partial": PARTIAL, "failure": FAILURE, "critical_failure": CRITICAL_FAILURE}


@pytest.mark.parametrize(("danger", "outcome"), oracle.EFFECTS)
def test_only_the_legal_remedies_end_a_condition(danger, outcome):
    remedies = oracle.roll(danger, 3, *DICE[outcome], True)["remedies"]
    legal = {(means, by) for means, who, _ in remedies for by in who if means != "reveal"}
    worked = set()
    for means, by in product(Means, Helper):
        story = Story()
        roll = story.roll(danger, DICE[outcome], turns=3)
        story.player("remedy", condition=roll, means="reveal", by="self")
        story.player("remedy", condition=roll, means=means, by=by)
        if not story.sheet().conditions:
            worked.add((means, by))
    assert worked == legal


def test_a_curse_must_be_revealed_before_it_is_lifted():
    story = Story()
    roll = story.roll("curse", PARTIAL)
    story.player("remedy", condition=roll, means="dispel", by="self")
    story.player("remedy", condition=roll, means="reveal", by="self")
    assert story.sheet().conditions[0].steps == ("reveal",)


def test_a_partial_success_against_poison_still_kills():
    story = Story()
    story.roll("poison", PARTIAL, turns=3)
    assert [story.sheet(minute).status for minute in (2.9, 3)] == ["dying", "dead_unconfirmed"]
    assert story.review(3) == ["death"]


def test_a_spell_ends_when_its_duration_is_over_and_never_without_one():
    story = Story()
    roll = story.roll("enchantment", FAILURE)
    assert story.sheet(9999).conditions
    story.player("duration", 1, condition=roll, length={"unit": "ms", "amount": 5 * MINUTE})
    story.player("duration", 2, condition=roll, length={"unit": "ms", "amount": 1})
    assert [len(story.sheet(minute).conditions) for minute in (4.9, 5)] == [1, 0]


def test_one_remedy_ends_one_condition():
    story = Story()
    first, second = (story.roll("poison", PARTIAL, turns=turns) for turns in (1, 4))
    story.player("remedy", condition=first, means="antidote", by="self")
    assert [(c.id, c.deadline) for c in story.sheet().conditions] == [(second, 4 * MINUTE)]


def test_a_game_stop_pauses_lethal_countdowns_alone():
    story = Story()
    story.roll("poison", PARTIAL, turns=3)
    story.roll("curse", FAILURE, turns=30)
    story.player("pause", 1, paused=True)
    story.roll("hemorrhage", FAILURE, 5, turns=1)
    assert story.sheet(9).status == "dying"
    story.referee("pause", 10, paused=False)
    assert [c.deadline / MINUTE for c in story.sheet(10).conditions] == [12, 30, 11]


def test_a_game_stop_after_the_deadline_saves_nobody():
    story = Story()
    story.roll("poison", PARTIAL, turns=1)
    story.player("pause", 2, paused=True)
    assert story.sheet(2).status == "dead_unconfirmed"


def test_a_cure_after_the_deadline_is_kept_for_the_referees():
    story = Story()
    roll = story.roll("poison", PARTIAL, turns=1)
    story.player("remedy", 2, condition=roll, means="antidote", by="companion")
    assert (story.sheet(2).status, story.review(2)) == ("dead_unconfirmed", ["late_cure"])
    story.referee("death", 3, dead=False, condition=roll)
    assert (story.sheet(3).status, story.review(3)) == ("well", [])


def test_a_player_confirms_a_death_only_outside_a_game():
    story = Story("player")
    story.player("death", 2, dead=True, condition=story.roll("poison", PARTIAL, turns=1))
    assert (story.sheet(2).status, story.sheet(2, solo=True).status) == ("dead_unconfirmed", "dead")


def test_a_confirmed_death_outlasts_the_event():
    story = Story()
    story.referee("death", 2, dead=True, condition=story.roll("poison", PARTIAL, turns=1))
    story.referee("event", 3, number=2, keep=[])
    assert story.sheet(4).status == "dead"


@pytest.mark.parametrize(("dice", "left"), [(FAILURE, 0), (CRITICAL_FAILURE, 1)])
def test_a_save_after_the_roll_cancels_anything_but_a_critical_failure(dice, left):
    story = Story(mental=6)
    story.player("adjust", pool="saves", by=-1, condition=story.roll("curse", dice))
    assert len(story.sheet().conditions) == left


def test_zero_hp_is_unconscious_and_bleeds_out_only_if_the_wound_said_so():
    story = Story()
    story.player("adjust", pool="hp", by=-3)
    assert story.sheet(999, bleed_out_minutes=5).status == "unconscious"
    story.player("adjust", 1, pool="hp", by=1)
    story.player("adjust", 2, pool="hp", by=-1, bleed_out_ms=5 * MINUTE)
    assert [story.sheet(minute).status for minute in (6, 7)] == ["dying", "dead_unconfirmed"]
    story.referee("adjust", 6, pool="hp", by=1)
    assert story.sheet(8).status == "well"


def test_a_referee_can_override_any_result():
    story = Story()
    roll = story.roll("poison", (1, 2))
    length = {"unit": "turns", "amount": 2}
    story.referee("override", 10, condition=roll, outcome="failure", lethal=True, length=length)
    assert story.sheet(10).conditions[0].deadline == 12 * MINUTE


def test_changing_a_setting_never_rewrites_a_roll():
    story = Story()
    story.roll("poison", CRITICAL_FAILURE, turns=1)
    assert story.sheet(turn_seconds=5, criticals=False).conditions == story.sheet().conditions


def test_a_revealed_secret_waits_in_review_until_it_is_told():
    story = Story()
    effect = {"id": "effect00", "name": "Marque", "save": True, "secret": True}
    roll = story.roll("curse", FAILURE, effect=effect)
    story.player("remedy", condition=roll, means="reveal", by="companion")
    assert story.review() == ["secret"]
    story.referee("disclose", condition=roll, text="Le lac t’appelle.")
    assert (story.sheet().conditions[0].nature, story.review()) == ("Le lac t’appelle.", [])


def test_many_game_stops_leave_each_countdown_its_own_playing_time():
    """Against a clock that ticks each minute, on which play is or is not stopped."""
    for seed in range(200):
        chance, story, left, paused, deaths = random.Random(seed), Story(), {}, False, {}
        for minute in range(80):
            if chance.random() < 0.15:
                turns = chance.randint(1, 12)
                left[story.roll("poison", PARTIAL, minute, turns=turns)] = turns
            if chance.random() < 0.3:
                story.player("pause", minute, paused=not paused)
                paused = not paused and bool(left)
            for id_ in [] if paused else list(left):
                left[id_] -= 1
                if not left[id_]:
                    deaths[id_] = minute + 1 + left.pop(id_)
        story.player("pause", 80, paused=False)
        deaths |= {id_: 80 + turns for id_, turns in left.items()}
        assert {c.id: c.deadline / MINUTE for c in story.sheet().conditions} == deaths, seed


def test_a_reprieve_that_names_no_roll_spares_exactly_those_whose_time_is_up():
    for seed in range(60):
        changes = crowded(seed)
        for index, change in enumerate(changes):
            if change["kind"] == "death":
                before, after = (fold(changes[:n], Settings(), 0) for n in (index, index + 1))
                left = {c.id for c in before.conditions if not c.due(change["at"])}
                assert {c.id for c in after.conditions} == left, seed
