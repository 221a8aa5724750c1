"""What the phone writes, or refuses to write, when items move."""

import pytest

from tests.client.grimoires import entry
from tests.rules.stories import Story
from tests.sites import change

SAGE, VIAL = entry("Sauge", item="kept"), entry("Fiole", item="used_up")
KEY = entry("Cle", item="kept", description="Elle ouvre la crypte.")


def of(item, **amount):
    return {"of": "item", "entry": item["id"], "name": item["name"], **amount}


BREW = entry("Recette") | {"costs": [of(SAGE, amount=2)], "modifiers": [of(VIAL, by=1)]}
CHEST = entry("Coffre") | {"modifiers": [of(SAGE, by=-1), of(VIAL, by=2)]}
GAME = [change("put", None, field=f"entry.{e['id']}", value=e) for e in (SAGE, VIAL, BREW, CHEST)]


@pytest.fixture
def play(phone):
    """The frames of those steps, by a character who has those items and `kinds` trinkets."""

    def steps(*given, sage=0, vials=0, kinds=0, game=GAME, role="player"):
        story = Story()
        trinkets = [(entry(f"Bibelot{n}x"), 1) for n in range(kinds)]
        for item, quantity in ((SAGE, sage), (VIAL, vials), *trinkets):
            story.referee("item", entry=item["id"], name=item["name"], by=quantity)
        (frames,) = phone("play", [story.changes, game, given, role])
        assert not any(grade for frame in frames for grade in frame["grades"])
        return frames

    return steps


def bag(frame):
    held = {each["name"]: each["quantity"] for each in frame["sheet"]["items"]}
    return held.get("Sauge", 0), held.get("Fiole", 0)


def loot(item, quantity, **more):
    return ["taking", {"entry": item, "quantity": quantity, "serial": "serial00", **more}]


def test_a_recipe_turns_ingredients_into_an_item_and_is_undone_whole(play):
    frames = play(["using", BREW], ["undo"], sage=3)
    assert [(bag(each), each["sheet"]["review"]) for each in frames] == [((1, 1), []), ((3, 0), [])]


@pytest.mark.parametrize(
    ("step", "start"),
    [
        (["using", BREW], {"sage": 1}),
        (["using", BREW], {"sage": 2, "vials": 9999}),
        (["using", BREW], {"sage": 3, "kinds": 199}),
        (["using", VIAL], {}),
        (["giving", SAGE, 4], {"sage": 3}),
        (["giving", SAGE, 0], {"sage": 3}),
        (loot(SAGE, 2), {"sage": 9998}),
        (loot(SAGE, 1), {"kinds": 200}),
    ],
)
def test_what_is_missing_or_does_not_fit_costs_nothing(play, step, start):
    assert play(step, **start)[0]["written"] == []


@pytest.mark.parametrize(
    ("step", "start", "end"),
    [
        (["using", BREW], {"sage": 2, "kinds": 199}, (0, 1)),
        (["giving", SAGE, 9999], {"sage": 9999}, (0, 0)),
        (loot(SAGE, 2), {"sage": 9997, "kinds": 199}, (9999, 0)),
    ],
)
def test_the_limits_themselves_are_allowed(play, step, start, end):
    assert bag(play(step, **start)[0]) == end


def test_a_tag_gives_once_unless_that_is_undone_and_is_no_matter_for_review(play):
    frames = play(loot(SAGE, 2), loot(SAGE, 2), ["undo", [0, "item"]], loot(SAGE, 2))
    assert [(bag(f)[0], f["sheet"]["review"]) for f in frames] == [(n, []) for n in (2, 2, 0, 2)]


def test_a_tag_that_trades_does_so_once_and_not_at_all_with_a_full_bag(play):
    trade = ["accepting", {"entry": CHEST, "serial": "serial00"}]
    assert [bag(each) for each in play(trade, trade, sage=3)] == [(2, 2), (2, 2)]
    assert bag(play(trade, sage=3, vials=9998)[0]) == (3, 9998)


def test_an_item_that_players_grimoires_lack_comes_with_its_definition(play):
    hidden = [change("secret", None, field=f"entry.{KEY['id']}", value=KEY)]
    (granted,) = play(["moving", of(KEY), 1], game=hidden, role="referee")
    given, public = (play(loot(item, 1, by="companion"))[0] for item in (KEY, SAGE))
    copies = [each["written"][0]["data"].get("copy") for each in (granted, given, public)]
    assert copies == [KEY, KEY, None]


def test_a_character_cannot_take_its_own_gift_on_a_second_phone():
    story = Story()
    sage = {"entry": SAGE["id"], "name": "Sauge"}
    story.referee("item", by=3, **sage)
    story.player("item", by=2, gift="serial00", **sage)
    story.player("undo", change=story.player("item", by=-2, gift="serial00", **sage))
    assert ([each["quantity"] for each in story.sheet().items], story.review()) == ([3], [])
