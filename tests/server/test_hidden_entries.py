"""What a referee hides stays off players' phones, and reaches those who know it."""

import json

import pytest

from besace_rules.veil import unveiled
from besace_server.changes.definitions import defining, knowing
from besace_server.changes.making import referee_change
from tests.sites import change

WINE = {"name": "Vin du duc", "description": "Le duc est l’empoisonneur."}
FIELD = "entry.wine0000"


def define(table, value):
    earlier = [c for c in table.log() if c["data"].get("field") == FIELD]
    made = []
    for kind, data in defining(FIELD, value, earlier):
        made.append(referee_change(kind, None, data, after=earlier + made))
        made[-1]["action"] = made[0]["id"]
    assert table.referee.sync(*made)["rejected"] == []
    return made[0]


def downloaded(phone):
    return json.dumps(phone.catch_up(), ensure_ascii=False)


def copy_on(phone):
    *_, last = (c for c in phone.catch_up() if c["data"].get("field") == "knows.wine0000")
    return unveiled(last["data"]["value"].get("entry", {}))


@pytest.mark.parametrize("then", [WINE | {"hidden": True}, {"name": "Vin"}, None])
def test_a_phone_that_joins_after_an_entry_was_hidden_never_gets_its_earlier_text(table, then):
    define(table, WINE)
    assert "empoisonneur" in downloaded(table.site.join(table.code))
    define(table, WINE | {"hidden": True})
    define(table, then)
    assert "empoisonneur" not in downloaded(table.site.join(table.code))


def test_an_entry_hidden_in_format_2_keeps_its_earlier_text_from_players_too(table):
    effect = WINE | {"danger": "poison", "lethal": True, "save": True, "secret": False}
    shown = change("set", None, at=1, field="effect.wine0000", value=effect)
    table.referee.sync(
        shown,
        change("set", None, at=2, field="effect.wine0000", value=None, replaces=[shown["id"]]),
        change("secret", None, at=3, field=FIELD, value=effect),
    )
    assert "empoisonneur" not in downloaded(table.site.join(table.code))


def test_undoing_the_hiding_brings_the_text_to_a_phone_that_had_passed_it(table):
    define(table, WINE)
    hiding = define(table, WINE | {"hidden": True})
    late = table.site.join(table.code)
    assert "empoisonneur" not in downloaded(late)
    table.referee.sync(change("undo", None, change=hiding["id"]))
    assert "empoisonneur" in downloaded(late)


@pytest.mark.parametrize("first", ["edit", "grant"])
def test_a_grant_and_an_edit_made_apart_leave_the_player_with_the_current_text(table, first):
    define(table, WINE | {"hidden": True})
    old = knowing(WINE | {"id": "wine0000", "hidden": True})
    steps = {
        "edit": lambda: define(table, WINE | {"hidden": True, "call": "Santé !"}),
        "grant": lambda: table.referee.sync(
            change("put", table.hero, field="knows.wine0000", value=old)
        ),
    }
    for step in sorted(steps, key=lambda name: name != first):
        steps[step]()
    assert copy_on(table.player)["call"] == "Santé !"
    assert table.referee.sheets()[0]["review"] == []
    before = len(table.log())
    table.referee.sync(change("put", table.hero, field="about", value="Borgne."))
    assert len(table.log()) == before + 1


def test_an_entry_hidden_while_another_referee_grants_it_stays_on_the_sheet(table):
    define(table, WINE)
    define(table, WINE | {"hidden": True})
    grant = knowing(WINE | {"id": "wine0000"})
    table.referee.sync(change("put", table.hero, field="knows.wine0000", value=grant))
    assert copy_on(table.player)["name"] == "Vin du duc"


def test_a_revelation_is_unreadable_in_a_players_sync_and_sheet_until_it_is_revealed(table):
    curse = {"id": "wine0000", "name": "Vin", "danger": "curse", "revelation": "Une rancune."}
    define(table, {key: value for key, value in curse.items() if key != "id"})
    dice = {"score": 3, "dice": [5, 6], "criticals": False, "outcome": "failure", "lethal": False}
    roll = change("roll", table.hero, role="player", at=1, danger="curse", turn_seconds=60, **dice)
    entry = knowing(curse | {"hidden": True})["entry"]
    on = {"role": "player", "condition": roll["id"]}
    table.player.sync(roll, change("apply", table.hero, at=2, entry=entry, turn_seconds=60, **on))
    seen = downloaded(table.site.join(table.code)) + json.dumps(table.player.sheets())
    assert "rancune" not in seen
    table.player.sync(change("remedy", table.hero, means="reveal", by="self", **on))
    assert table.player.sheets()[0]["conditions"][0]["nature"] == "Une rancune."


def test_a_bought_entry_that_is_hidden_reaches_its_buyer_only_on_a_referees_word(table):
    define(table, WINE | {"hidden": True})
    asked = {"entry": "wine0000", "name": "?", "price": {"counter": "xp000000", "amount": 0}}
    request = change("request", table.hero, role="player", event=1, instant=True, **asked)
    table.player.sync(request)
    define(table, WINE | {"hidden": True, "call": "Santé !"})
    seen = downloaded(table.site.join(table.code)) + json.dumps(table.player.sheets())
    assert "Vin du duc" not in seen
    table.referee.sync(change("answer", table.hero, request=request["id"], approved=True))
    assert copy_on(table.player)["call"] == "Santé !"
