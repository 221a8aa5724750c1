"""What the phone writes to use an entry or to receive one."""

import pytest

from besace_rules import Settings, fold
from tests.client.grimoires import EYE, GAME, HOUR, entry
from tests.rules.stories import Story

BARK = entry("Ecorce", [("mp", 2)], [("hp", 3)], length=HOUR)
XP = {"of": "counter", "counter": "xp000000"}
DRAIN = EYE | entry("Drain", modifiers=[("hp", -5), ("faith000", -9), ("grapple", -1)])


@pytest.fixture
def play(phone):
    def steps(*given, role="player", **fields):
        (frames,) = phone("play", [Story(**fields).changes, GAME, given, role])
        assert not any(grade for frame in frames for grade in frame["grades"])
        return frames

    return steps


def levels(frame):
    sheet = frame["sheet"]
    found = {name: pool["current"] for name, pool in sheet["pools"].items()}
    return found | {each["name"]: each["current"] for each in sheet.get("counters", ())}


def kinds(frame):
    return [change["kind"] for change in frame["written"]]


def test_a_cost_and_its_effect_are_undone_and_restored_together(play):
    frames = play(["using", BARK], ["undo"], ["redo"])
    assert [levels(f)["mp"] for f in frames] == [1, 3, 1]
    assert [len(f["sheet"]["reserves"]) for f in frames] == [1, 0, 1]


def test_a_cast_on_oneself_after_all_is_undone_with_its_cost(play):
    heal = entry("Soin", [("mp", 1)], [("hp", 2)], target="other")
    frames = play(["moving", {"of": "hp"}, -2], ["using", heal], ["onMyself", heal], ["undo"])
    assert [(levels(f)["mp"], levels(f)["hp"]) for f in frames] == [(3, 1), (2, 1), (2, 3), (3, 1)]


def test_a_loss_empties_the_reserve_first_and_a_gain_goes_to_the_pool(play):
    _, wound, care = play(["using", BARK], *(["moving", {"of": "hp"}, by] for by in (-5, 1)))
    assert (kinds(wound), wound["sheet"]["reserves"][0]["current"]) == (["adjust"], 0)
    assert [levels(f)["hp"] for f in (wound, care)] == [1, 2]


def test_undoing_a_spell_that_gave_a_reserve_keeps_the_wounds_taken_since(play):
    frames = play(["using", BARK], ["moving", {"of": "hp"}, -2], ["undo", [0, "use"]])
    assert [levels(f)["hp"] for f in frames] == [3, 3, 1]


def test_a_new_life_is_undone_like_any_action(play):
    frames = play(["moving", {"of": "hp"}, -2], ["using", BARK], ["newLife"], ["undo"], ["redo"])[
        1:
    ]
    assert [(levels(f)["hp"], len(f["sheet"]["effects"])) for f in frames] == [(1, 1), (3, 0)] * 2


def test_only_a_plain_change_by_itself_names_no_action(play):
    wound, undo, cast = play(["moving", {"of": "hp"}, -1], ["undo"], ["using", BARK])
    assert ["action" in frame["written"][0] for frame in (wound, undo)] == [False, True]
    assert {change["action"] for change in cast["written"]} == {cast["written"][0]["id"]}


def test_an_entry_for_another_costs_and_does_nothing_to_its_user(play):
    harm = entry("Choc", [("faith000", 1)], [("hp", -2)], target="other")
    used, taken = play(["using", harm], ["receiving", harm, {"source": "Zoé"}])
    assert [(levels(f)["Foi"], levels(f)["hp"]) for f in (used, taken)] == [(1, 3), (1, 1)]
    assert used["written"][1]["data"].keys() >= {"max", "until"}
    assert taken["written"][0]["data"]["source"] == "Zoé"


def test_only_a_referees_phone_moves_a_referees_only_counter(play):
    gift = entry("Don", [("xp000000", 1)], [("xp000000", 5)])
    steps = (["moving", XP, 2], ["using", gift])
    assert [kinds(frame) for frame in play(*steps)] == [[], ["use", "apply"]]
    assert play(*steps)[1]["written"][0]["data"]["forced"]
    moved, used = play(*steps, role="referee")
    assert (moved["written"][0]["data"]["lasting"], levels(used)["XP"]) == (True, 6)


def test_two_costs_from_one_pool_are_forced_if_they_cannot_both_be_paid(play):
    (frame,) = play(["using", entry("Double", [("mp", 2), ("mp", 2)])])
    assert (frame["written"][0]["data"]["forced"], levels(frame)["mp"]) == (True, 0)


def test_a_roll_takes_nothing_unless_it_holds(play):
    resisted, struck = play(
        *(["rolling", DRAIN | {"lethal": True, "save": True}, [n, n]] for n in (2, 5))
    )
    assert [(levels(f)["hp"], levels(f)["Foi"]) for f in (resisted, struck)] == [(3, 2), (0, 0)]
    assert (struck["sheet"]["status"], struck["sheet"]["grapple"]) == ("dying", 2)


def test_a_save_after_the_roll_gives_back_exactly_what_was_taken_and_is_undone_whole(play):
    steps = [["moving", {"of": "hp"}, -1], ["rolling", DRAIN | {"save": True}, [5, 5]], ["saving"]]
    *_, saved, undone = play(*steps, ["undo"], mental=6)
    assert [[levels(f)[name] for name in ("hp", "Foi", "saves")] for f in (saved, undone)] == [
        [2, 2, 0],
        [0, 0, 1],
    ]
    assert (saved["sheet"]["grapple"], levels(saved)["hp"]) == (3, 2)


FANGS = EYE | entry("Morsure", modifiers=[("hp", -2)]) | {"lethal": True, "save": True}
BITE = ["rolling", FANGS, [5, 5]]


def results(frames):
    """After each step, the roll's outcome and the HP."""

    def read(sheet):
        outcomes = [c["outcome"] for c in (*sheet["conditions"], *sheet["past"])]
        return *outcomes, sheet["pools"]["hp"]["current"]

    return [read(f["sheet"]) for f in frames]


@pytest.mark.parametrize("kind", ["death", "override"])
def test_any_line_of_a_changed_result_undoes_and_restores_all_of_it_but_not_the_roll(play, kind):
    there_and_back = [["undo", [2, kind]], ["redo", [2, kind]]] * 2
    frames = play(BITE, ["killing"], ["overriding", "success"], *there_and_back, role="referee")[1:]
    assert results(frames) == [("failure", 1), ("success", 3)] * 3
    assert [f["sheet"]["status"] for f in frames] == ["dead", "well"] * 3


def test_a_roll_goes_and_comes_back_with_its_changed_result_unless_that_was_undone_before(play):
    roll = [["undo", [0, "roll"]], ["redo", [0, "roll"]]]
    steps = [BITE, ["overriding", "success"], *roll, ["undo", [1, "override"]], *roll]
    struck, spared, gone = ("failure", 1), ("success", 3), (3,)
    expected = [struck, spared, gone, spared, struck, gone, struck]
    assert results(play(*steps, role="referee")) == expected


def test_a_roll_costs_what_its_final_outcome_does_once_whatever_is_undone(play):
    overrides = [["overriding", outcome] for outcome in ("success", "partial")]
    steps = [["undo", [1, "override"]], ["undo", [2, "override"]], ["redo", [2, "override"]]]
    frames = play(BITE, *overrides, *steps, role="referee")[2:]
    assert results(frames) == [("partial", 1), ("partial", 1), ("failure", 1), ("partial", 1)]


def test_a_save_and_a_ruling_made_apart_give_a_rolls_cost_back_once(phone):
    def written(changes, steps, role):
        (frames,) = phone("play", [changes, GAME, steps, role])
        return [change for frame in frames for change in frame["written"]]

    story = Story(endurance=6, mental=6).changes
    story += written(story, [["moving", {"of": "hp"}, -2], BITE], "player")
    saved = written(story, [["saving"]], "player")
    ruled = written(story, [["overriding", "success"]], "referee")
    histories = (story, story + saved, story + ruled, story + saved + ruled)
    assert [fold(each, Settings(), 0).pools["hp"].current for each in histories] == [2, 4, 4, 4]
