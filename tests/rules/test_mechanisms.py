"""Uses, passives, armour and losses that end, as the fold adds them up."""

from besace_rules import Settings, fold, fold_game
from tests.rules.stories import MINUTE, Story
from tests.sites import change

FIVE = {"unit": "ms", "amount": 5 * MINUTE}
TOUGH = {"name": "Robuste", "lasts": "passive", "modifiers": [{"of": "hp", "by": 2, "mode": "max"}]}
RAGE = {"name": "Rage", "uses": {"max": 2, "refill": "fight"}}
ARMOUR = {"name": "Armure", "max": 2, "refill": "event", "referee_only": False, "lost_first": True}
GAME = [
    change("put", None, field=field, value=value)
    for field, value in {
        "entry.tough000": TOUGH,
        "entry.rage0000": RAGE,
        "counter.armour00": ARMOUR,
    }.items()
]
MAIL = {"counter": "armour00", "max": 2}


def sheet(story, minute=0):
    return fold(story.changes, Settings(), minute * MINUTE, grimoire=fold_game(GAME).grimoire)


def hp(story, minute=0):
    pool = sheet(story, minute).pools["hp"]
    return pool.current, pool.max


def grant(story, id_, known=True, **more):
    return story.referee("put", field=f"knows.{id_}", value={"name": "?", "known": known}, **more)


def test_a_passive_moves_a_maximum_and_its_loss_knocks_nobody_out():
    story = Story()
    granted = grant(story, "tough000")
    story.player("adjust", pool="hp", by=-4, bonus=2)
    assert hp(story) == (1, 5)
    grant(story, "tough000", known=False, replaces=[granted])
    assert hp(story) == (1, 3)


def test_a_wound_from_a_phone_that_had_not_heard_of_a_higher_maximum_takes_what_it_says():
    story = Story()
    story.referee(
        "apply", entry=TOUGH | {"id": "giant000", "lasts": "event", "length": FIVE}, turn_seconds=60
    )
    story.player("adjust", 1, pool="hp", by=-3, bleed_out_ms=MINUTE)
    assert (hp(story, 2), hp(story, 6), sheet(story, 6).status) == ((2, 5), (1, 3), "well")


def test_a_refill_fills_whatever_was_spent_before_it_even_unseen():
    story = Story()
    grant(story, "rage0000")
    spend = {"of": "uses", "entry": "rage0000", "by": -1, "max": 2}
    story.player("count", 1, **spend)
    story.player("refill", 3, moment="fight", gauges=[{"of": "uses", "entry": "rage0000"}])
    story.referee("count", 2, **spend)
    assert sheet(story).abilities[0]["uses"] == {"current": 2, "max": 2, "refill": "fight"}
    for minute in (4, 5, 6):
        story.player("count", minute, **spend)
    assert [item.kind for item in sheet(story).review] == ["overspent"]


def test_armour_goes_first_and_two_wounds_written_apart_spill_onto_hp():
    story = Story()
    story.player("adjust", pool="hp", by=-2, absorb=[MAIL])
    assert (sheet(story).counters[0]["current"], hp(story)) == (0, (3, 3))
    story.referee("adjust", pool="hp", by=-2, absorb=[MAIL])
    assert (hp(story), sheet(story).review) == ((1, 3), ())


def test_armour_that_is_never_refilled_keeps_its_dents_in_the_next_event():
    story = Story()
    story.player("adjust", pool="hp", by=-3, absorb=[MAIL | {"lasting": True}], event=1)
    story.referee("event", 1, number=2, keep=[], leave=[])
    assert (sheet(story).counters[0]["current"], hp(story)) == (0, (3, 3))


def test_a_loss_that_ends_gives_back_what_it_took_and_a_stored_timed_loss_does_not():
    for during, after in [(True, 3), (False, 0)]:
        story = Story()
        effect = story.referee(
            "apply", entry={"id": "weak0000", "name": "Faible", "length": FIVE}, turn_seconds=60
        )
        story.referee("adjust", pool="hp", by=-9, **({"during": effect} if during else {}))
        assert (hp(story, 4)[0], hp(story, 5)[0]) == (0, after)
