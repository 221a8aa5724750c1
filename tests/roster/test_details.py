"""A registration column that a referee keeps, for the gate."""

import json

import pytest

from tests.roster.games import HEADER, Game, causes, lines, read, sample

KEEP = {"columns": {"Payé ?": "detail"}}


def roster(brume, pic=""):
    return lines(f"{HEADER},Payé ?", f"Brume,Léa,2,3,4,{brume}", f"Pic,Jo,4,3,2,{pic}")


def stored(game, name):
    changes = [c for c in game.changes_of(game[name].id) if c["kind"] == "secret"]
    return max(changes, key=lambda change: change["order"])


def paid(game):
    return [stored(game, name)["data"]["value"]["value"] for name in ("Brume", "Pic")]


def at_the_gate(game, name, value):
    last = stored(game, name)
    data = {"field": last["data"]["field"], "value": {"name": "Payé", "value": value}}
    game.write(last["character"], "secret", **data, replaces=[last["id"]])


@pytest.fixture
def game():
    (game := Game()).load(roster("oui"), **KEEP)
    return game


def test_a_column_is_kept_only_when_asked_and_from_then_on(game):
    assert read(roster("oui"))["ignored_columns"] == ["Payé ?"]
    assert paid(game) == ["oui", ""]
    (changed,) = game.load(roster("oui", "chèque"))["changed"]
    assert (changed["edits"][0]["label"], paid(game)) == ("Payé", ["oui", "chèque"])


def test_what_the_gate_noted_outlives_the_next_import(game):
    at_the_gate(game, "Pic", "oui")
    assert (game.load(roster("oui"))["unchanged"], game.written) == (2, [])
    assert game.load(roster("oui", "x"))["notices"] == []
    at_the_gate(game, "Pic", "remboursé")
    assert causes(game.load(roster("oui", "20 €"))["notices"]) == [(3, None, "conflict")]
    assert (paid(game), [i.kind for i in game["Pic"].review]) == (
        ["oui", "remboursé"],
        ["conflict"],
    )


def test_details_go_through_an_export(game):
    content, other = game.export(), Game("game-0002")
    at_the_gate(game, "Pic", "oui")
    assert (game.load(content)["unchanged"], game.written) == (2, [])
    other.load(content)
    assert paid(other) == ["oui", ""]


@pytest.mark.parametrize(
    ("title", "cell", "personal"),
    [
        ("Charte signée", "oui", False),
        ("Arrivée", "12/05/2026 18:00", False),
        ("Allergies", "noix", True),
        ("Traitement en cours", "non", True),
        ("Condition physique", "bonne", True),
        ("Personne à prévenir", "Paul", True),
        ("Pour te joindre", "06 12 34 56 78", True),
        ("Divers", "jo@example.org", True),
    ],
)
def test_health_and_contact_columns_are_never_proposed(title, cell, personal):
    result = read(lines(f"{HEADER},{title}", f"Pic,Jo,4,3,2,{cell}"))
    assert result["columns"][-1]["personal"] == personal


@pytest.mark.parametrize("title", ["Description (orga)", "Description MJ", "Faction secrète"])
def test_a_column_for_the_staff_reaches_no_player(title):
    game = Game()
    result = game.load(lines(f"{HEADER},{title}", "Pic,Jo,4,3,2,Traître"))
    assert causes(result["questions"]) == [(None, "F", "staff_column")]
    assert "Tra" not in json.dumps(game.log)


def test_a_line_can_take_the_files_value_or_keep_the_apps():
    for prefer, physique in (("file", 5), ("app", 6)):
        (game := Game()).load(sample("clean.csv"))
        game.edit("Brume", "physique", 6)
        game.load(lines("Perso,Physique", "Brume,5"), lines={2: prefer})
        assert (game["Brume"].fields["physique"], game["Brume"].review) == (physique, ())
