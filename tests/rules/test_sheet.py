import random

from besace_rules import Settings, fold, fold_game
from tests.rules.histories import history
from tests.rules.stories import MINUTE, Story


def test_the_order_and_number_of_deliveries_cannot_matter():
    for seed in range(200):
        case = history(seed)
        settings, changes = Settings(**case["settings"]), case["changes"]
        delivered = random.Random(seed).sample(changes * 2, 2 * len(changes))
        assert fold(delivered, settings, case["now"]) == fold(changes, settings, case["now"])
        assert fold_game(case["game"][::-1]) == fold_game(case["game"])


def test_there_is_no_sheet_until_its_create_arrives():
    story = Story()
    story.player("adjust", pool="hp", by=-1)
    assert fold(story.changes[1:], Settings(), 0) is None


def test_a_wound_and_a_heal_made_apart_both_count():
    story = Story()
    story.player("adjust", 1, pool="hp", by=-2)
    story.referee("adjust", 2, pool="hp", by=1)
    assert story.sheet().pools["hp"].current == 2


def test_a_pool_is_clamped_at_each_step():
    story = Story()
    for by in (5, -10, 1):
        story.player("adjust", pool="hp", by=by)
    assert story.sheet().pools["hp"].current == 1


def test_a_daily_spend_lapses_and_nothing_carries_over():
    story = Story(mental=6)
    story.player("adjust", pool="saves", by=-1, until=10 * MINUTE)
    assert [story.sheet(minute).pools["saves"].current for minute in (9, 10, 9999)] == [0, 1, 1]


def test_a_save_spent_twice_stays_in_review_after_the_refill():
    story = Story(mental=6)
    story.player("adjust", pool="saves", by=-1, until=10 * MINUTE)
    second = story.referee("adjust", pool="saves", by=-1, until=10 * MINUTE)
    story.player("adjust", 11, pool="saves", by=-1, until=99 * MINUTE)
    assert story.review(20) == ["overspent"]
    story.referee("settle", 12, change=second)
    assert story.review(20) == []


def test_two_values_for_one_field_go_to_review_until_a_set_replaces_both():
    story = Story()
    sets = [story.referee("set", field="mental", value=value, replaces=[]) for value in (5, 6)]
    story.referee("set", field="group", value="Corbeaux", replaces=[])
    sheet = story.sheet()
    assert (sheet.fields["mental"], sheet.fields["group"]) == (6, "Corbeaux")
    assert [(item.kind, list(item.changes)) for item in sheet.review] == [("conflict", sets)]
    story.referee("set", field="mental", value=5, replaces=sets)
    assert (story.sheet().fields["mental"], story.review()) == (5, [])


def test_equal_concurrent_values_are_no_conflict():
    story = Story()
    for _ in range(2):
        story.referee("set", field="mental", value=5, replaces=[])
    assert story.review() == []


def test_after_an_approval_a_players_sets_are_inert_and_unseen_ones_go_to_review():
    story = Story("player")
    seen = story.player("set", 1, field="name", value="Ysolde", replaces=[])
    assert (story.sheet().fields["name"], story.review()) == ("Ysolde", ["approval"])
    story.referee("approve", 3, fields=story.sheet().fields, replaces=[seen])
    story.player("set", 2, field="physique", value=10, replaces=[])
    sheet = story.sheet()
    assert (sheet.fields["name"], sheet.grapple, story.review()) == ("Ysolde", 3, ["late_set"])


def test_a_player_cannot_take_over_a_referees_character_or_write_a_referees_kind():
    story = Story()
    story.player("create", name="Triche", physique=10, endurance=10, mental=10)
    story.changes[-1]["order"] = 0
    story.player("set", field="physique", value=10, replaces=[])
    story.player("archive", archived=True)
    assert (story.sheet().grapple, story.sheet().archived) == (3, False)


def test_a_player_undoes_their_own_change_but_not_a_referees():
    story = Story()
    for target in (
        story.player("adjust", pool="hp", by=-1),
        story.referee("adjust", pool="mp", by=-1),
    ):
        story.player("undo", change=target)
    pools = story.sheet().pools
    assert (pools["hp"].current, pools["mp"].current) == (3, 2)


def test_a_create_and_an_undo_cannot_be_undone():
    story = Story()
    undo = story.player("undo", change=story.player("adjust", pool="hp", by=-1))
    story.referee("undo", change=undo)
    story.referee("undo", change=story.created)
    assert story.sheet().pools["hp"].current == 3


def test_a_cancelled_roll_goes_to_review_and_a_referee_can_restore_it():
    story = Story()
    roll = story.roll("curse", (5, 6))
    story.player("undo", change=roll)
    assert (story.sheet().conditions, story.review()) == ((), ["cancelled_roll"])
    story.referee("settle", change=roll)
    assert (len(story.sheet().conditions), story.review()) == (1, [])


def test_a_kind_from_a_later_version_is_ignored():
    story = Story()
    before = story.sheet()
    story.referee("polymorph", condition=3)
    assert story.sheet() == before


def test_the_next_event_refills_pools_and_keeps_only_the_chosen_curses():
    story = Story()
    kept = story.roll("curse", (5, 6), event=1)
    story.roll("curse", (5, 6), event=1)
    story.player("adjust", pool="hp", by=-2, event=1)
    story.referee("checkin", present=True, event=1)
    story.referee("event", 10, number=2, keep=[kept])
    sheet = story.sheet(11)
    assert [c.id for c in sheet.conditions] == [kept]
    assert (sheet.pools["hp"].current, sheet.present, sheet.event) == (3, False, 2)


def test_a_late_change_from_the_previous_event_does_not_wound_whatever_its_clock():
    story = Story()
    story.referee("event", 10, number=2, keep=[])
    story.player("adjust", 5, pool="hp", by=-1)
    story.player("adjust", 99, pool="hp", by=-1, event=1)
    story.roll("poison", (5, 6), 99, turns=1, event=1)
    assert (story.sheet(200).pools["hp"].current, story.sheet(200).status) == (3, "well")


def test_play_from_a_phone_that_missed_the_new_event_counts_once_a_referee_says_so():
    story = Story()
    story.player("adjust", 5, pool="mp", by=-1, event=1)
    story.referee("event", 10, number=2, keep=[])
    wound = story.player("adjust", 20, pool="hp", by=-1, event=1)
    assert [(i.kind, i.changes) for i in story.sheet(30).review] == [("stray_play", (wound,))]
    for counts, hp in ((False, 3), (True, 2)):
        story.referee("recount", 30, number=2, changes=[wound], counts=counts)
        assert (story.sheet(30).pools["hp"].current, story.review(30)) == (hp, [])
    story.referee("event", 40, number=3, keep=[])
    assert (story.sheet(50).pools["hp"].current, story.review(50)) == (3, [])


def test_only_the_first_start_of_an_event_counts():
    story = Story()
    story.referee("event", 10, number=2, keep=[])
    story.player("adjust", 11, pool="hp", by=-1)
    story.referee("event", 12, number=2, keep=[])
    assert story.sheet(13).pools["hp"].current == 2
