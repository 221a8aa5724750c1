import re
from collections import Counter
from contextlib import closing

import pytest

from tests.simulation.driver import HERE, bundle, explain, simulate

HISTORIES = 200
WITH_ERASURES = [f"erasing-{seed}" for seed in range(100)]
WITH_ITEMS = [f"trading-{seed}" for seed in range(60)]
WITH_REQUESTS = [f"growing-{seed}" for seed in range(40)]
WITH_FIGHTS = [f"fighting-{seed}" for seed in range(40)]
STORIES = [
    story
    for name in ("stories", "storage", "sheets", "versions", "erasures", "limits", "successions")
    for story in re.findall(
        r"^  async (\w+)\(", (HERE / f"{name}.ts").read_text("utf-8"), re.MULTILINE
    )
]
HARDSHIPS = (
    "lost reply, lost request, repeat, reset, more, rejected, "
    "unknown_token, unknown_code, replaced_code, revoked, rebuild, erasures, "
    "phone of several joins revoked, "
    "handover, bad_seal, relayed, taken on trust, given, "
    "condition in review, value in review"
)

# Each takes one safeguard out of the bundled client.
SABOTAGE = {
    "ignores a reset": (r"if \(reply.reset\) await queue", "if (false) await queue"),
    "resends nothing after a join": (
        r"(await bringLocal\(tx, \w+\);\s+)await queueEverything\(tx, \w+\);",
        r"\1",
    ),
    "empties its outbox on any reply": (
        r"for \(const \{ id \} of accepted\) unsent.delete\(id\);",
        "unsent.clear();",
    ),
    "drops a rejected change": (r"refused.set\(id, rejection\);", ""),
    "never offers a sealed bundle": (r"if \(!join\d*\?.character\) return false;", "return false;"),
    "never joins again": (r"await rejoin\(link, \w+\);", ""),
    "keeps a sheet past a change of rules": (r"Object.entries\(basis\)", "[]"),
    "forgets its invitation": (r"\.\.\.earlier,\s+invitation\s*\]", "...earlier]"),
}


@pytest.fixture(scope="module")
def script():
    return bundle()


def test_every_history_ends_with_equal_replicas_and_nothing_lost(script, tmp_path):
    seen = Counter()
    for report in simulate(script, tmp_path, range(HISTORIES)):
        assert not report["failure"], explain(report)
        seen.update(report["seen"])
    assert [what for what in HARDSHIPS.split(", ") if seen[what] < 20] == []


def test_no_history_brings_an_erased_character_back_or_loses_anything_else(script, tmp_path):
    seen = Counter()
    for report in simulate(script, tmp_path, WITH_ERASURES):
        assert not report["failure"], explain(report)
        seen.update(report["seen"])
    assert [what for what in ("erased", "old file", "player told") if seen[what] < 5] == []


def test_the_simulation_catches_a_client_that_keeps_an_erased_character(script, tmp_path):
    broken, edits = re.subn(r"if \(tombstone\)", "if (false)", script)
    assert edits == 1
    with closing(simulate(broken, tmp_path, WITH_ERASURES)) as reports:
        failure = next((report["failure"] for report in reports if report["failure"]), "")
    assert failure.startswith("AssertionError")


def test_no_item_is_lost_and_every_surplus_reaches_review(script, tmp_path):
    seen = Counter()
    for report in simulate(script, tmp_path, WITH_ITEMS):
        assert not report["failure"], explain(report)
        seen.update(report["seen"])
    surpluses = ("item spent twice", "gift taken twice", "gift taken and taken back")
    assert {what: seen[what] for what in surpluses if seen[what] < 3} == {}


def test_the_simulation_catches_a_client_that_overlooks_a_gift_taken_back(script, tmp_path):
    broken, edits = re.subn(r"by >= 0\) addTo\(holders", "by > 0) addTo(holders", script)
    assert edits == 1
    with closing(simulate(broken, tmp_path, WITH_ITEMS)) as reports:
        failure = next((report["failure"] for report in reports if report["failure"]), "")
    assert "review is wrong about the gift" in failure


def test_a_stale_phones_wound_or_refill_gives_what_its_author_meant(script, tmp_path):
    seen = Counter()
    for report in simulate(script, tmp_path, WITH_FIGHTS):
        assert not report["failure"], explain(report)
        seen.update(report["seen"])
    moves = ("wound on armour", "wound through armour", "grimoire refill", "grimoire end")
    assert {what: seen[what] for what in moves if seen[what] < 3} == {}


def test_the_simulation_catches_a_client_that_refills_only_what_it_saw_spent(script, tmp_path):
    broken, edits = re.subn(r"isMovable\(play, gauge\)\);", "isSpent(play, gauge));", script)
    assert edits == 1
    with closing(simulate(broken, tmp_path, WITH_FIGHTS)) as reports:
        failure = next((report["failure"] for report in reports if report["failure"]), "")
    assert "not as its authors meant" in failure


def test_a_seed_replays_the_same_history(script, tmp_path):
    first, other, again = simulate(script, tmp_path, [7, 8, 7])
    assert first == again
    assert first["moves"] != other["moves"]


@pytest.mark.parametrize("fault", SABOTAGE)
def test_the_simulation_catches_a_client_that(script, tmp_path, fault):
    broken, edits = re.subn(*SABOTAGE[fault], script)
    assert edits == 1
    with closing(simulate(broken, tmp_path, range(HISTORIES))) as reports:
        failure = next((report["failure"] for report in reports if report["failure"]), "")
    assert failure.startswith("AssertionError")


@pytest.mark.parametrize("story", STORIES)
def test_story(script, tmp_path, story):
    [report] = simulate(script, tmp_path, [story])
    assert not report["failure"], explain(report)


def test_no_history_gives_or_loses_a_point_of_experience_unseen(script, tmp_path):
    seen = Counter()
    for report in simulate(script, tmp_path, WITH_REQUESTS):
        assert not report["failure"], explain(report)
        seen.update(report["seen"])
    assert min(seen[f"request {state}"] for state in ("pending", "approved", "returned")) >= 10
