"""Whether an entry may be learnt, as the player's list and the referee's review both ask."""

import pytest

from tests.rules.stories import Story

XP = "experience"


def priced(amount, **more):
    return {"price": {"counter": XP, "amount": amount}, **more}


ENTRIES = {
    "healing0": priced(2),
    "mending0": priced(1, requires=[[{"entry": "healing0"}], [{"of": "mental", "least": 4}]]),
    "fencing0": priced(1, requires=[[{"entry": "nothing0"}, {"entry": "healing0"}]]),
    "studying": priced(2, raises=[{"of": "mental", "by": 1}]),
    "immunity": priced(0, raises=[{"of": "poison", "by": 2}]),
    "praying0": priced(1, words={"requires": "Un serment"}),
    "granted0": {},
}


class Table:
    def __init__(self, ask, creator="referee"):
        self._ask, self.story, self.game = ask, Story(creator), Story()
        self.game.changes.clear()
        counter = {"name": "XP", "refill": "never", "referee_only": True}
        self.define(f"counter.{XP}", counter)
        self.define("starting_xp", 5, "set")
        for entry, terms in ENTRIES.items():
            self.define(f"entry.{entry}", {"name": entry, **terms})

    def define(self, field, value, kind="put", minute=0):
        replaces = [c["id"] for c in self.game.changes if c["data"]["field"] == field]
        self.game.referee(kind, minute, field=field, value=value, replaces=replaces)
        self.game.changes[-1] |= {"character": None, "action": self.game.changes[-1]["id"]}

    def request(self, entry, minute=10, **more):
        terms = {k: v for k, v in ENTRIES[entry].items() if k in ("price", "raises")}
        return self.story.player(
            "request", minute, entry=entry, name=entry, event=1, **terms | more
        )

    def __getitem__(self, key):
        return self._ask("learning", [[self.story.changes, self.game.changes]])[0][key]

    def obstacles(self):
        return {
            id_: each["obstacles"] for id_, each in self["entries"].items() if each["obstacles"]
        }

    def instant(self):
        asked = self["entries"].items()
        return {id_ for id_, each in asked if (each["request"] or {}).get("instant")}


@pytest.fixture
def table(ask):
    return Table(ask)


def test_the_list_says_what_is_missing_and_counts_what_is_pending(table):
    assert table.obstacles() == {
        "mending0": ["requires", "requires"],
        "fencing0": ["requires"],
        "praying0": ["words"],
        "granted0": ["unpriced"],
    }
    for entry in ("healing0", "studying", "immunity"):
        table.request(entry)
    assert table.obstacles() == {
        "healing0": ["known"],
        "studying": ["short"],
        "immunity": ["top"],
        "praying0": ["words"],
        "granted0": ["unpriced"],
    }
    asked = {id_ for id_, each in table["entries"].items() if each["request"]}
    assert asked == {"mending0", "fencing0", "praying0"}


def test_of_two_phones_requests_the_later_is_marked(table):
    for entry in ("healing0", "studying", "healing0", "studying", "immunity", "immunity"):
        table.request(entry)
    assert table["marks"] == [[], [], ["known"], ["short"], [], ["top"]]


def test_a_request_is_marked_once_its_prerequisite_is_sent_back(table):
    healing = table.request("healing0")
    table.request("fencing0")
    table.story.referee("answer", 11, request=healing, approved=False)
    assert table["marks"][1] == ["requires"]
    table.request("healing0", 12)
    assert table["marks"][1:] == [[], []]


def test_a_request_that_waits_is_held_to_todays_grimoire(table):
    for entry in ("healing0", "studying", "praying0"):
        table.request(entry)
    table.define("entry.healing0", {"name": "Soin", **priced(1)}, minute=20)
    table.define("entry.studying", {"name": "Étude", **priced(2)}, minute=20)
    table.define("entry.praying0", {"name": "Prière", **priced(1)}, "secret", 20)
    assert table["marks"] == [["repriced"], ["other_raise"], ["unpriced"]]


def test_only_what_needs_no_referee_passes_at_once(table, ask):
    assert table.instant() == set()
    table.define("instant_requests", True, "set")
    table.request("healing0")
    table.story.referee("answer", 11, request=table.request("studying"), approved=False)
    assert table.instant() == {"immunity"}
    newcomer = Table(ask, "player")
    newcomer.define("instant_requests", True, "set")
    assert newcomer.instant() == set()


def test_what_passed_at_once_is_held_to_the_grimoire_of_its_time(table):
    table.define("instant_requests", True, "set")
    table.request("healing0", 10, instant=True)
    table.request("studying", 10, instant=True)
    table.request("mending0", 11, instant=True)
    stale = table.request("immunity", 30, instant=True)
    for minute, amount in ((20, 4), (40, 0)):
        for entry in ("healing0", "immunity"):
            value = {"name": entry, **ENTRIES[entry], **priced(amount)}
            table.define(f"entry.{entry}", value, minute=minute)
    table.define("instant_requests", False, "set", 50)
    late = table.request("fencing0", 60, instant=True)
    assert table["odd"] == [stale, late]
    table.story.referee("answer", 61, request=stale, approved=True)
    assert table["odd"] == [late]


def test_what_passed_at_once_without_its_prerequisite_reaches_a_referee(table):
    table.define("instant_requests", True, "set")
    assert [table.request("fencing0", instant=True)] == table["odd"]


def test_a_refund_lowers_a_value_that_a_referee_has_set_since(table):
    table.story.referee("answer", 11, request=table.request("studying"), approved=True)
    assert [each["kind"] for each in table["refunds"][0]] == ["answer"]
    table.story.referee("set", 12, field="mental", value=7)
    assert table["refunds"][0][1]["data"] == {"field": "mental", "value": 6}
