"""Presence and XP by event in the export, and what an import makes of purchases."""

import csv
from io import StringIO

import pytest

from tests.roster.games import Game

XP = "experience"


@pytest.fixture
def game():
    """Brume came to event 1 and bought Soin. Sauge was made in event 2, and came to it."""
    game = Game()
    counter = {"name": "XP", "refill": "never", "referee_only": True}
    game.write(None, "put", field=f"counter.{XP}", value=counter)
    game.write(None, "put", field="entry.healing0", value={"name": "Soin"})
    game.write(None, "set", field="starting_xp", value=2)
    first = {"event": 1, "name": "Le Poison du groupe", "date": "2027-05-08"}
    game.write(None, "put", field="calendar.event-0001", value=first)
    brume = game.create("Brume")
    game.write(brume, "checkin", present=True, event=1)
    award = {"event": 1, "counter": XP, "name": "XP", "amount": 3}
    game.write(brume, "put", field="award.event-0001", value=award)
    game.write(brume, "count", of="counter", counter=XP, by=1, lasting=True, event=1)
    bought = {"entry": "healing0", "name": "Soin", "price": {"counter": XP, "amount": 6}}
    request = game.write(brume, "request", "player", **bought, event=1)
    game.write(brume, "answer", request=request, approved=True)
    game.write(None, "set", field="event", value=2)
    game.write(brume, "event", number=2, keep=[])
    game.write(game.create("Sauge", "player"), "checkin", present=True, event=1)
    return game


def test_the_export_has_presence_and_experience_by_event(game):
    rows = csv.DictReader(StringIO(game.export().decode("utf-8-sig")), delimiter=";")
    first = "1 · Le Poison du groupe · 2027-05-08"
    headers = ("XP", f"Présence {first}", f"XP gagnés {first}", "Présence 2", "XP gagnés 2")
    assert [[row[each] for each in headers] for row in rows] == [
        ["0", "oui", "4", "", ""],
        ["2", "", "", "oui", ""],
    ]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_that_export_imports_back_and_changes_nothing(game, language):
    report = game.load(game.export(language=language))
    assert (game.written, report["questions"], report["problems"]) == ([], [], [])


def test_a_cell_of_experience_is_what_is_left_after_purchases(game):
    game.load(b"Nom;XP\nBrume;5\n")
    assert game["Brume"].counters[0]["current"] == 5


def test_an_old_export_does_not_give_the_starting_experience_again(game):
    content = game.export()
    game.write(game["Sauge"].id, "count", of="counter", counter=XP, by=3, lasting=True, event=1)
    game.load(content)
    assert game["Sauge"].counters[0]["current"] == 5
