"""The present never rewrites the past."""

import pytest

from tests.rules.stories import MINUTE, Story

PARTIAL, FAILURE = (2, 5), (5, 6)
BLEEDING = {"pool": "hp", "bleed_out_ms": 5 * MINUTE}


def hp(story, minute=99):
    pool = story.sheet(minute).pools["hp"]
    return pool.current, pool.max


def test_old_wounds_are_not_replayed_against_a_lower_maximum():
    story = Story()
    story.player("adjust", 1, by=-2, **BLEEDING)
    story.player("adjust", 20, pool="hp", by=2)
    story.referee("set", 30, field="endurance", value=2)
    assert (hp(story), story.sheet(99).status, story.review(99)) == ((2, 2), "well", [])


@pytest.mark.parametrize(("field", "value"), [("endurance", 1), ("hp_bonus", -2)])
def test_a_lower_maximum_knocks_nobody_out_and_undoing_it_heals_nobody(field, value):
    story = Story()
    story.player("adjust", 1, by=-2, **BLEEDING)
    edit = story.referee("set", 2, field=field, value=value)
    assert (hp(story), story.sheet(99).status) == ((1, 1), "well")
    story.referee("undo", 3, change=edit)
    assert hp(story) == (1, 3)


def test_undoing_a_higher_maximum_acts_from_then_on_too():
    story = Story()
    edit = story.referee("set", 1, field="endurance", value=6)
    story.player("adjust", 2, by=-4, **BLEEDING)
    story.referee("undo", 30, change=edit)
    assert (hp(story), story.sheet(99).status) == ((1, 3), "well")


def test_a_higher_maximum_does_not_erase_a_death():
    story = Story()
    story.player("adjust", 1, by=-3, **BLEEDING)
    story.referee("set", 30, field="endurance", value=5)
    assert (story.sheet(99).status, story.review(99)) == ("dead_unconfirmed", ["late_cure"])


def test_a_spend_that_was_there_is_not_overspent_after_an_edit():
    story = Story(mental=4)
    story.player("adjust", 1, pool="mp", by=-4)
    story.referee("set", 2, field="mental", value=2)
    assert story.review(3) == []


def test_a_game_stop_ends_with_the_last_countdown_that_it_stopped():
    story = Story()
    first = story.roll("poison", PARTIAL, turns=3)
    story.player("pause", 1, paused=True)
    assert story.sheet(2).paused
    story.player("remedy", 2, condition=first, means="antidote", by="self")
    story.roll("poison", PARTIAL, 60, turns=3)
    sheet = story.sheet(61)
    assert (sheet.paused, sheet.conditions[0].deadline) == (False, 63 * MINUTE)


def test_a_save_spent_on_a_clock_a_year_fast_comes_back():
    story, year = Story(mental=6), 365 * 24 * 60
    story.player("adjust", year, pool="saves", by=-1, until=(year + 60) * MINUTE)
    assert [story.sheet(minute).pools["saves"].current for minute in (year, 1)] == [0, 1]


def test_a_sheet_knows_when_its_spends_come_back_whatever_the_refill_hour_is_now():
    story = Story(mental=6)
    story.player("adjust", pool="saves", by=-1, until=10 * MINUTE)
    assert [story.sheet(m, refill_hour=9).refills for m in (1, 10)] == [{"saves": 10 * MINUTE}, {}]


def test_the_dead_have_no_countdown():
    story = Story()
    roll = story.roll("poison", PARTIAL, turns=1)
    story.referee("death", 2, dead=True, condition=roll)
    length = {"unit": "turns", "amount": 3}
    story.referee("override", 3, condition=roll, outcome="failure", lethal=True, length=length)
    story.roll("hemorrhage", FAILURE, 4, turns=2)
    assert (story.sheet(4).status, story.sheet(4).conditions, story.review(9)) == ("dead", (), [])
