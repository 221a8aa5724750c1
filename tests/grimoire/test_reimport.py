"""Importing a grimoire again loses nothing."""

import json

import pytest

from besace_rules.history import in_order
from besace_server.changes.definitions import defining
from tests.grimoire.books import Book, table
from tests.roster.games import causes

HEADER = ["Nom", "Coût", "Texte", "Caché", "Nature secrète"]
LONG = "Pose une main sur la plaie, ferme les yeux, et compte lentement jusqu’à {}."


def book(name="Soin", cost="1 PM", text="Soigne.", hidden="", nature=""):
    return table(HEADER, [name, cost, text, hidden, nature], ["Gel", "2 PM", "Gèle.", "", ""])


def edit(game, called, /, **values):
    """As the editor does. With no value, it removes the entry."""
    entry = next((e for e in game.folded.grimoire.entries if e["name"] == called), None)
    field = f"entry.{entry['id'] if entry else game.new_id()}"
    earlier = [c for c in in_order(game.changes_of(None)) if c["data"].get("field") == field]
    value = {k: v for k, v in (entry or {"name": called}).items() if k != "id"} | values
    for kind, data in defining(field, value if values else None, earlier):
        game.write(None, kind, **data)


def heal(game, name="Soin"):
    entry = game.named["entries"][name]
    return entry["costs"][0]["amount"], entry["description"], len(game.folded.review)


@pytest.fixture
def game():
    (game := Book()).learn(book())
    return game


def test_only_the_cells_that_changed_count(game):
    edit(game, "Soin", description="De l’appli.")
    assert (game.learn(book())["unchanged"], game.written) == (2, [])
    game.learn(book(cost="3 PM"))
    assert heal(game) == (3, "De l’appli.", 0)


@pytest.mark.parametrize("hidden", ["", "oui"])
def test_a_cell_changed_on_both_sides_keeps_the_apps_value_and_goes_to_review(game, hidden):
    game.learn(book(hidden=hidden))
    edit(game, "Soin", description="De l’appli.")
    report = game.learn(book(text="Du fichier.", cost="3 PM", hidden=hidden))
    assert causes(report["notices"]) == [(2, None, "conflict")]
    assert [each["conflict"] for each in report["changed"][0]["edits"]] == [False, True]
    assert heal(game) == (3, "De l’appli.", 1)
    assert hidden == "" or {c["kind"] for c in game.log if "fichier" in json.dumps(c)} == {"secret"}
    game.learn(book(text="Du fichier.", cost="4 PM", hidden=hidden))
    assert heal(game) == (4, "De l’appli.", 1)
    game.learn(book(text="De l’appli.", cost="4 PM", hidden=hidden))
    assert heal(game) == (4, "De l’appli.", 0)


@pytest.mark.parametrize(("prefer", "text"), [("file", "Du fichier."), ("app", "De l’appli.")])
def test_a_referee_can_settle_that_in_the_preview(game, prefer, text):
    edit(game, "Soin", description="De l’appli.")
    for said in ({2: prefer}, {}):
        game.learn(book(text="Du fichier."), lines=said)
        assert heal(game) == (1, text, 0)


def test_with_no_earlier_import_a_cell_that_differs_is_a_question():
    edit(game := Book(), "Soin", description="De l’appli.", call="Guéris !", hidden=True)
    report = game.learn(table([*HEADER, "Annonce"], ["Soin", "1 PM", "Du fichier.", "", "", ""]))
    assert [(q["line"], q["field"], q["samples"]) for q in report["questions"]] == [
        (2, "description", ["De l’appli.", "Du fichier."])
    ]
    entry = game.named["entries"]["Soin"]
    assert (heal(game), entry["call"], entry["hidden"]) == ((1, "De l’appli.", 1), "Guéris !", True)


def test_a_blank_neither_unhides_nor_wipes_a_secret(game):
    game.learn(book(hidden="oui", nature="Maudit."))
    report = game.learn(book())
    assert ([n["cause"] for n in report["notices"]], game.written) == (["blank_kept"] * 2, [])
    game.learn(book(hidden="non", nature="-"))
    assert ("hidden" in game.named["entries"]["Soin"], b"Maudit" in game.export_grimoire()) == (
        False,
        False,
    )


def test_a_row_finds_its_entry_after_a_rename_on_either_side(game):
    edit(game, "Soin", name="Guérison")
    game.learn(book(cost="3 PM"))
    assert heal(game, "Guérison") == (3, "Soigne.", 0)
    game.learn(book(name="Baume", cost="3 PM"), lines={2: "file"})
    assert [*game.named["entries"]] == ["Baume", "Gel"]


def test_a_like_name_in_another_list_is_added_until_a_referee_says_otherwise(game):
    content = table(["Nom", "Coût"], ["Soin majeur", "3 PM"])
    for said, names in (({2: "Soin"}, {"Soin majeur"}), ({}, {"Soin", "Soin majeur"})):
        (game := Book()).learn(book())
        report = game.learn(content, lines=said)
        assert {*game.named["entries"]} - {"Gel"} == names
    assert causes(report["notices"]) == [(2, None, "replacement")]


def test_what_was_removed_or_skipped_stays_out(game):
    edit(game, "Soin")
    assert causes(game.learn(book())["problems"]) == [(2, None, "removed")]
    game.learn(book(), lines={2: "add"})
    game.learn(book(name="Brouillon", text="?"), lines={2: "skip"})
    game.learn(book(name="Brouillon", text="?"))
    assert [*game.named["entries"]] == ["Gel", "Soin"]


def test_an_export_that_comes_back_does_not_make_the_first_file_look_changed(game):
    edit(game, "Soin", description="De l’appli.")
    for content in (game.export_grimoire(), book()):
        assert (game.learn(content)["unchanged"], game.written) == (2, [])


def test_the_preview_shows_a_change_whole(game):
    game.learn(book(text=LONG.format("dix")))
    (changed,) = game.learn(book(text=LONG.format("trente")))["changed"]
    assert changed["summary"] == f"Text: {LONG.format('dix')} → {LONG.format('trente')}"


def test_uses_that_a_cost_gave_go_with_it(game):
    game.learn(book(cost="1/jour"))
    game.learn(book(cost="2 PM"))
    assert "uses" not in game.named["entries"]["Soin"]


def test_what_was_stored_keeps_its_meaning_until_a_file_converts_it():
    loss = {"modifiers": [{"of": "hp", "by": -2}], "length": {"unit": "ms", "amount": 300_000}}
    edit(game := Book(), "Fiole", category="Objet", **loss)
    (other := Book("game-0002")).learn(game.export_grimoire())
    assert other.named == game.named
    content = table(["Nom", "Type", "Durée", "Effet"], ["Fiole", "Objet", "5 min", "PV -2"])
    game.learn(content, lines={2: "file"})
    entry = game.named["entries"]["Fiole"]
    assert (entry["item"], entry["modifiers"][0]["mode"]) == ("kept", "returns")


def test_details_are_kept_when_asked_and_shown_only_when_asked():
    content = table(["Nom", "Portée", "Auteur", "Page"], ["Gel", "5 pas", "Maud", "12"])
    (game := Book()).learn(content, columns={"Portée": "shown", "Auteur": "detail"})
    report = game.learn(content.replace(b"5 pas", b"6 pas"))
    assert report["ignored_columns"] == ["Page"]
    (other := Book("game-0002")).learn(game.export_grimoire())
    for each in (game, other):
        assert each.named["entries"]["Gel"]["details"] == [{"name": "Portée", "value": "6 pas"}]
        assert {c["kind"] for c in each.log if "Maud" in json.dumps(c)} == {"secret"}
