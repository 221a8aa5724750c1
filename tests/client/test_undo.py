import json

import pytest

from tests.client.conftest import BUNDLE, HERE, run_node

MINUTE = 60_000
POISON = {
    **{"danger": "poison", "score": 3, "dice": [2, 5], "criticals": False, "outcome": "partial"},
    **{"lethal": True, "turn_seconds": 60, "length": {"unit": "turns", "amount": 3}},
}


def do(name, kind, /, **data):
    return {"id": name, "kind": kind, "data": data}


def as_referee(step):
    return {**step, "role": "referee"}


ROLL = do("roll", "roll", **POISON)
CURE = do("cure", "remedy", condition="roll", means="antidote", by="self")


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    """One step a minute. After each: what it wrote, and the sheet."""
    script = tmp_path_factory.mktemp("undo") / "undo.cjs"
    run_node("-e", BUNDLE, HERE / "undo.ts", script, cwd=HERE.parents[1] / "pwa")

    def frames(*steps):
        create = do("create", "create", name="Brume", physique=3, endurance=3, mental=6)
        timed = [{"at": n * MINUTE, "role": "player", **s} for n, s in enumerate([create, *steps])]
        return json.loads(run_node(script, input=json.dumps(timed)))[1:]

    return frames


def status(frame):
    return frame["sheet"]["status"]


def left(frame, pool):
    return frame["sheet"]["pools"][pool]["current"]


def test_a_restored_cure_counts_at_its_first_time_even_on_a_restored_roll(play):
    undos, redos = ([{step: "cure"}, {step: "roll"}] for step in ("undo", "redo"))
    frames = play(ROLL, CURE, *undos, *reversed(redos), {"redo": "cure"})
    assert [*map(status, frames)][:6] == ["dying", "well"] * 2 + ["dead_unconfirmed", "well"]
    assert frames[-1]["written"] == []


def test_a_restored_roll_brings_back_the_save_that_ended_it_without_spending_another(play):
    save = do("save", "adjust", pool="saves", by=-1, condition="roll")
    *_, last = play(ROLL, save, {"undo": "roll"}, {"redo": "roll"})
    assert (status(last), left(last, "saves")) == ("well", 0)
    assert "overspent" not in [item["kind"] for item in last["sheet"]["review"]]


@pytest.mark.parametrize("part", ["cost", "use", "roll", "apply"])
def test_any_part_undoes_and_restores_the_whole_action(play, part):
    entry = {"id": "venom000", "name": "Venin"}
    *_, undone, restored, again = play(
        do("use", "use", entry="venom000", name="Venin"),
        *(
            each | {"action": "use"}
            for each in (
                do("cost", "adjust", pool="mp", by=-2),
                ROLL,
                do("apply", "apply", entry=entry, condition="roll", turn_seconds=60),
            )
        ),
        *({step: part} for step in ("undo", "redo", "undo")),
    )
    assert [left(each, "mp") for each in (undone, restored, again)] == [6, 4, 6]
    assert [*map(status, (undone, restored, again))] == ["well", "dead_unconfirmed", "well"]
    assert [len(each["written"]) for each in (undone, restored, again)] == [1, 1, 1]


def test_only_a_referee_restores_what_a_referee_undid(play):
    wound = do("wound", "adjust", pool="hp", by=-1)
    redo = {"redo": "wound"}
    frames = play(wound, as_referee({"undo": "wound"}), redo, as_referee(redo))
    assert [left(each, "hp") for each in frames] == [2, 3, 3, 2]


def test_a_value_that_a_later_one_replaced_is_not_restored(play):
    first, second = (do(name, "set", field="name", value=name) for name in ("first", "second"))
    assert play(first, {"undo": "first"}, second, {"redo": "first"})[-1]["written"] == []


def test_a_game_stop_that_ended_with_its_cure_freezes_nothing_later(play):
    *_, last = play(ROLL, do("stop", "pause", paused=True), CURE, do("later", "roll", **POISON))
    assert last["sheet"]["conditions"][0]["deadline"] == 7 * MINUTE
