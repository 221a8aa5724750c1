"""An action is undone and redone whole, and what is written apart adds up to one result."""

from itertools import permutations

import pytest

from besace_rules import Settings, fold, fold_game
from tests.rules.stories import Story
from tests.sites import change


def cast(story):
    """A spell that costs 2 MP and 1 HP."""
    lines = [
        story.player("use", entry="spell000", name="Sang"),
        story.player("adjust", pool="mp", by=-2),
        story.player("adjust", pool="hp", by=-1),
    ]
    for each in story.changes[-3:]:
        each["action"] = lines[0]
    return lines


def levels(changes):
    pools = fold(changes, Settings(), 0).pools
    return pools["mp"].current, pools["hp"].current


@pytest.mark.parametrize("line", range(3))
def test_an_undo_takes_the_whole_action_from_any_line_and_a_redo_brings_it_back(line):
    story = Story()
    named = cast(story)[line]
    undo = story.player("undo", change=named)
    assert levels(story.changes) == (3, 3)
    story.player("redo", change=named, undos=[undo])
    assert {levels(order) for order in permutations(story.changes)} == {(1, 2)}


def test_an_undo_that_arrives_before_the_first_line_of_its_action_takes_the_others():
    story = Story()
    story.player("undo", change=cast(story)[0])
    assert levels([c for c in story.changes if c["kind"] != "use"]) == (3, 3)


def test_a_redo_cancels_only_the_undos_that_it_saw_and_a_players_never_a_referees():
    story = Story()
    use, *_ = cast(story)
    own, ruled = story.player("undo", change=use), story.referee("undo", change=use)
    story.player("redo", change=use, undos=[own, ruled])
    assert levels(story.changes) == (3, 3)
    story.referee("redo", change=use, undos=[ruled])
    assert levels(story.changes) == (1, 2)


def test_a_referees_word_on_one_line_keeps_the_player_from_undoing_any():
    story = Story()
    use, cost, _ = cast(story)
    story.referee("settle", change=cost)
    story.player("undo", change=use)
    story.player("reset")
    assert levels(story.changes) == (1, 2)


EFFECT = {"name": "Givre", "danger": "curse", "lethal": False, "save": True, "secret": False}


def whole(kind, field, value, at, *replaced, **more):
    made = change(
        kind, None, at=at, field=field, value=value, replaces=[c["id"] for c in replaced], **more
    )
    return made | {"action": made["id"]}


def test_two_referees_edits_of_one_entry_leave_one_whole_entry_and_a_question():
    first = whole("put", "entry.frost000", EFFECT, 1)
    edits = [
        whole("put", "entry.frost000", v, 2, first)
        for v in ({"name": "Gel"}, EFFECT | {"call": "Ha"})
    ]
    game = fold_game([first, *edits])
    assert (len(game.grimoire.entries), [item.kind for item in game.review]) == (1, ["conflict"])


def test_an_entry_that_two_edits_made_vanish_in_format_2_is_back_with_a_question():
    named = change("set", None, at=1, field="effect.frost000", value=EFFECT)
    game = fold_game(
        [
            named,
            change("set", None, at=2, field="effect.frost000", value=None, replaces=[named["id"]]),
            change("put", None, at=2, order=3, field="entry.frost000", value={"name": "Gel"}),
            change("put", None, at=4, field="entry.frost000", value={"call": "Ha"}),
        ]
    )
    assert game.grimoire.entries == ({"id": "frost000", "call": "Ha", **EFFECT},)
    assert [item.kind for item in game.review] == ["conflict"]


def test_hiding_wins_over_an_edit_made_meanwhile_on_every_phone():
    first = whole("put", "entry.frost000", EFFECT, 1)
    secret = whole("secret", "entry.frost000", EFFECT, 2, first)
    public = [
        first,
        whole("put", "entry.frost000", None, 3, first, hidden=True),
        whole("put", "entry.frost000", {"name": "Gel"}, 4, first),
    ]
    referees = fold_game([*public, secret])
    assert (referees.grimoire.entries[0]["hidden"], len(referees.review)) == (True, 1)
    assert fold_game(public).grimoire.entries == ()


def test_two_secret_natures_written_apart_go_to_review():
    natures = [whole("secret", "nature.frost000", text, 1) for text in ("Eau.", "Feu.")]
    assert [item.kind for item in fold_game(natures).review] == ["conflict"]


def test_a_key_of_no_meaning_counts_where_format_2_stored_it_and_is_newer_from_now_on():
    story = Story()
    story.referee("put", field="about", value="Borgne.", colour="red")
    assert story.sheet().about == "Borgne."
    story.changes[-1]["action"] = story.changes[-1]["id"]
    assert story.sheet().about == ""
