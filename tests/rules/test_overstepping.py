"""What no player's screen would write still counts, and goes to review."""

from besace_rules import Settings, fold, fold_game
from besace_rules.describing import Describer
from tests.rules.stories import MINUTE, Story
from tests.sites import change

HOUR = {"unit": "ms", "amount": 60 * MINUTE}
BULL = {"name": "Taureau", "length": HOUR, "modifiers": [{"of": "grapple", "by": 2}]}
XP = {"name": "XP", "refill": "never", "referee_only": True}
GAME = [
    change("put", None, at=0, field="entry.bull0000", value=BULL),
    change("put", None, at=0, field="counter.xp000000", value=XP),
]


def review(story, game=GAME):
    sheet = fold(story.changes, Settings(), 9 * MINUTE, grimoire=fold_game(game).grimoire)
    return [item.kind for item in sheet.review]


def apply(story, role, **entry):
    return story.write(role, "apply", 1, entry=BULL | {"id": "bull0000"} | entry, turn_seconds=60)


def test_a_players_points_on_a_referees_only_counter_go_to_review_under_its_true_name():
    story = Story()
    story.player("count", of="counter", counter="xp000000", name="Pommes", by=40, lasting=True)
    assert review(story) == ["not_allowed"]
    assert Describer({}, "fr", fold_game(GAME).grimoire).line(story.changes[-1]) == "XP +40"


def test_keeping_a_counter_for_referees_later_leaves_past_play_alone():
    opened = change("put", None, at=0, field="counter.xp000000", value=XP | {"referee_only": False})
    closed = change(
        "put", None, at=5 * MINUTE, field="counter.xp000000", value=XP, replaces=[opened["id"]]
    )
    story = Story()
    story.player("count", 4, of="counter", counter="xp000000", by=1)
    assert review(story, [opened, closed]) == []
    story.player("count", 6, of="counter", counter="xp000000", by=1)
    assert review(story, [opened, closed]) == ["not_allowed"]


def test_an_effect_that_no_version_of_the_grimoire_had_goes_to_review():
    weaker = BULL | {"modifiers": [{"of": "grapple", "by": 1}]}
    edit = change("put", None, at=5, field="entry.bull0000", value=weaker, replaces=[GAME[0]["id"]])
    for entry, expected in [
        ({}, []),
        ({"modifiers": [{"of": "grapple", "by": 100}]}, ["not_allowed"]),
        ({"modifiers": BULL["modifiers"] * 2}, ["not_allowed"]),
        ({"length": {"unit": "permanent", "amount": 0}}, ["not_allowed"]),
        ({"id": "invented"}, ["not_allowed"]),
    ]:
        story = Story()
        apply(story, "player", **entry)
        assert review(story, [*GAME, edit]) == expected, entry


def test_a_player_ends_their_own_effect_freely_and_a_referees_or_a_rolls_under_review():
    for role, expected in [("player", []), ("referee", ["not_allowed"])]:
        story = Story()
        story.player("end", 2, condition=apply(story, role))
        assert (story.sheet(3).effects, review(story)) == ((), expected)
    story = Story()
    story.player("end", 2, condition=story.roll("curse", (5, 6)))
    assert review(story) == ["not_allowed"]


def test_replacing_a_referees_effect_by_one_of_no_time_goes_to_review():
    story = Story()
    apply(story, "referee")
    apply(story, "player", modifiers=[], length={"unit": "ms", "amount": 0})
    assert review(story) == ["not_allowed"]


def test_a_cure_beyond_the_tables_needs_an_entry_that_says_so():
    story = Story()
    roll = story.roll("poison", (6, 6), turns=5)
    story.player("remedy", 1, condition=roll, means="antidote", by="self", always=True)
    assert (story.sheet(2).status, review(story)) == ("well", ["not_allowed"])
