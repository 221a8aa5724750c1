"""Whatever is dropped or odd reaches the referees."""

import pytest

from tests.rules.stories import MINUTE, Story

PARTIAL, FAILURE = (2, 5), (5, 6)
FOR_EVER = {"unit": "permanent", "amount": 0}
YEAR = 365 * 24 * 60


def start(story, number, minute, keep=(), left=()):
    """As the app starts an event: with what the referee saw and left."""
    story.referee("event", minute, number=number, keep=list(keep))
    story.referee("recount", minute, number=number, changes=list(left), counts=False)


def held(story, minute=99):
    return [c.id for c in story.sheet(minute).conditions]


def test_a_curse_that_no_referee_had_seen_carries_over_and_goes_to_review():
    story = Story()
    declined, unseen = (story.roll("curse", FAILURE, 1, length=FOR_EVER, event=1) for _ in "ab")
    start(story, 2, 10, left=[declined])
    assert (held(story), story.review(99)) == ([unseen], ["carried_over"])
    start(story, 3, 20)
    assert held(story) == [unseen]
    story.referee("settle", 30, change=unseen)
    assert (held(story), story.review(99)) == ([unseen], [])


def test_a_player_cannot_quietly_undo_a_curse_that_carried_over():
    story = Story()
    unseen = story.roll("curse", FAILURE, 1, length=FOR_EVER, event=1)
    start(story, 2, 10)
    story.player("undo", 20, change=unseen)
    assert (held(story), story.review(99)) == ([], ["cancelled_roll"])


def test_an_unseen_curse_that_was_lifted_or_wore_off_stays_over():
    story = Story()
    story.roll("curse", FAILURE, 1, turns=2, event=1)
    lifted = story.roll("curse", PARTIAL, 1, length=FOR_EVER, event=1)
    for means in ("reveal", "dispel"):
        story.player("remedy", 2, condition=lifted, means=means, by="self")
    start(story, 2, 10)
    assert (held(story), story.review(99)) == ([], [])


@pytest.mark.parametrize("cause", ["poison", "bleeding out"])
@pytest.mark.parametrize("by_a_released_phone", [False, True])
def test_an_unseen_death_carries_over(cause, by_a_released_phone):
    story = Story()
    if cause == "poison":
        story.roll("poison", PARTIAL, 1, turns=1, event=1)
    else:
        story.player("adjust", 1, pool="hp", by=-3, bleed_out_ms=MINUTE, event=1)
    story.referee("event", 10, number=2, keep=[]) if by_a_released_phone else start(story, 2, 10)
    assert (story.sheet(99).status, story.review(99)) == ("dead_unconfirmed", ["death"])


@pytest.mark.parametrize("danger", ["curse", "enchantment"])
def test_an_effect_that_may_have_been_left_on_purpose_can_be_restored(danger):
    story = Story()
    roll = story.roll(danger, FAILURE, 1, length=FOR_EVER, event=1)
    story.referee("event", 10, number=2, keep=[]) if danger == "curse" else start(story, 2, 10)
    assert (held(story), story.review(99)) == ([], ["left_behind"])
    story.referee("recount", 20, number=2, changes=[roll], counts=True)
    assert (held(story), story.review(99)) == ([roll], [])


def approve(story, minute, seen=(), **fields):
    sheet = {"name": "Brume", "physique": 3, "endurance": 3, "mental": 3} | fields
    return story.referee("approve", minute, fields=sheet, replaces=list(seen))


def test_an_approval_hides_no_clash():
    story = Story("player")
    offline = story.referee("set", 1, field="mental", value=4, replaces=[])
    newer = story.referee("set", 2, field="mental", value=5, replaces=[])
    approve(story, 3, [newer], mental=5)
    sheet = story.sheet(4)
    assert (sheet.fields["mental"], [i.changes for i in sheet.review]) == (5, [(offline, newer)])
    story.referee("set", 5, field="mental", value=4, replaces=[offline, newer])
    assert (story.sheet(6).fields["mental"], story.review(6)) == (4, [])


def test_two_approvals_go_to_review_for_each_field_on_which_they_differ():
    story = Story("player")
    approve(story, 1, mental=4, poison=3)
    approve(story, 2, mental=2)
    assert [(item.kind, item.field) for item in story.sheet(3).review] == [("conflict", "mental")]
    story.referee("set", 4, field="mental", value=4, replaces=[])
    assert story.review(5) == []


def test_a_player_who_edits_a_referees_value_before_approval_is_in_conflict_with_it():
    story = Story("player")
    ruled = story.referee("set", 1, field="mental", value=2, replaces=[])
    story.player("set", 2, field="mental", value=4, replaces=[ruled])
    assert story.review(3) == ["approval", "conflict"]


def amounts(story, minute=1, **settings):
    return [(i.kind, getattr(i, "amount", None)) for i in story.sheet(minute, **settings).review]


def test_a_shift_goes_to_review_if_it_is_large_or_of_a_referees_roll():
    story = Story()
    roll = story.roll("curse", FAILURE, turns=600)
    story.player("shift", condition=roll, start=6 * MINUTE)
    assert amounts(story) == []
    story.player("shift", condition=roll, start=12 * MINUTE)
    assert amounts(story) == [("odd_shift", 6 * MINUTE)]

    story = Story()
    story.roll("poison", PARTIAL, turns=3)
    ruling = story.referee("roll", **story.changes.pop()["data"])
    shift = story.player("shift", condition=ruling, start=5000)
    assert amounts(story) == [("odd_shift", 5000)]
    story.referee("undo", change=shift)
    assert (amounts(story), story.sheet().conditions[0].deadline) == ([], 3 * MINUTE)


@pytest.mark.parametrize(("minutes", "odd"), [(20, False), (YEAR, True)])
def test_a_resume_dated_next_year_goes_to_review(minutes, odd):
    story = Story()
    story.roll("poison", PARTIAL, turns=3)
    story.referee("pause", 1, paused=True)
    story.player("pause", 1 + minutes, paused=False)
    assert amounts(story, 2) == [("long_stop", minutes * MINUTE)] * odd


@pytest.mark.parametrize(
    ("until", "after_roll", "savable", "items"),
    [
        (MINUTE, True, True, []),
        (0, True, True, ["unspent_save"]),
        (MINUTE, False, True, ["forbidden_save"]),
        (MINUTE, True, False, ["forbidden_save"]),
    ],
)
def test_a_save_that_was_not_allowed_or_not_spent_goes_to_review(until, after_roll, savable, items):
    story = Story(mental=6)
    effect = {"id": "effect00", "name": "Marque", "save": savable, "secret": False}
    roll = story.roll("curse", FAILURE, effect=effect)
    story.player("adjust", pool="saves", by=-1, condition=roll, until=until)
    assert [kind for kind, _ in amounts(story, save_after_roll=after_roll)] == items


@pytest.mark.parametrize(("minute", "items"), [(4, []), (9, ["cancelled_wound"])])
@pytest.mark.parametrize("which", [0, 1])
def test_undoing_a_wound_behind_an_expired_bleed_out_goes_to_review(which, minute, items):
    story = Story()
    wounds = [story.player("adjust", n, pool="hp", by=-n, bleed_out_ms=5 * MINUTE) for n in (1, 2)]
    story.player("undo", minute, change=wounds[which])
    assert story.review(99) == items
    story.referee("settle", 20, change=wounds[which])
    assert story.review(99) == ["death"]


def test_undoing_an_old_wound_that_killed_nobody_is_the_players_business():
    story = Story()
    story.player("undo", 60, change=story.player("adjust", pool="hp", by=-1, bleed_out_ms=MINUTE))
    assert story.review(99) == []


def test_a_roll_is_held_to_the_score_that_the_sheet_had_then():
    story = Story(poison=3)
    story.roll("poison", (1, 1), 1)
    story.referee("set", 2, field="poison", value=1)
    assert amounts(story, 3) == []
    story.roll("poison", (1, 1), 4)
    assert amounts(story, 5) == [("wrong_score", 1)]


def test_a_roll_is_held_to_its_dice():
    story = Story()
    story.roll("poison", FAILURE, outcome="success")
    assert story.review() == ["wrong_outcome"]


def test_a_restored_roll_is_no_cancelled_roll():
    story = Story()
    roll = story.roll("curse", FAILURE)
    undo = story.player("undo", 1, change=roll)
    story.roll("curse", FAILURE, 2)
    assert story.review(3) == ["cancelled_roll"]
    story.player("redo", 3, change=roll, undos=[undo])
    assert story.review(3) == []


@pytest.mark.parametrize("cause", ["a cure that synced late", "a changed result"])
def test_a_confirmed_death_whose_cause_has_ended_goes_to_review(cause):
    story = Story()
    roll = story.roll("poison", PARTIAL, turns=3)
    death = story.referee("death", 5, dead=True, condition=roll)
    assert story.review(9) == []
    if cause == "a changed result":
        story.referee("override", 6, condition=roll, outcome="success", lethal=False)
    else:
        story.player("remedy", 1, condition=roll, means="antidote", by="self")
    assert (story.sheet(9).status, story.review(9)) == ("dead", ["doubtful_death"])
    story.referee("settle", 7, change=death)
    assert story.review(9) == []
