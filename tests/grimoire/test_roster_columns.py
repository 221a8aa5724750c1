"""A roster's columns of known entries, description and counters."""

import csv
from io import StringIO

import pytest

from tests.grimoire.books import Book, table
from tests.roster.games import causes

HEADER = ["Personnage", "Physique", "Endurance", "Mental", "Sorts", "Description", "Armure", "XP"]


def roster(spells="soin, ECORCE et Vin du duc", about="Grande.\n\nRousse.", armour=2, xp=5):
    return table(HEADER, ["Brume", 3, 3, 3, spells, about, armour, xp], ["Pic", 3, 3, 3] + [""] * 4)


@pytest.fixture
def game():
    (game := Book.sample()).load(roster())
    return game


def earn(game, by):
    xp = game.id_of("XP")
    game.write(game["Brume"].id, "count", of="counter", counter=xp, by=by, lasting=True)


def test_a_roster_gives_entries_a_description_and_counters(game):
    assert game.knows("Brume") == ["Soin", "Vin du duc", "Écorce"]
    assert game["Brume"].about == "Grande.\n\nRousse."
    assert game.counters("Brume") == {"Armure": (2, 2), "Foi": (2, 2), "XP": (5, None)}
    values = [c["data"]["value"] for c in game.written if c["kind"] == "put"]
    (copy,) = (value["entry"] for value in values if isinstance(value, dict) and "entry" in value)
    assert (len(values), copy["name"], "hidden" in copy) == (6, "Vin du duc", False)


def test_importing_again_keeps_what_referees_and_play_have_changed(game):
    game.grant("Brume", "Taillade")
    game.grant("Brume", "Soin", known=False)
    game.put("Brume", "about", "Borgne.")
    earn(game, 2)
    assert (game.load(roster())["unchanged"], game.written) == (2, [])
    report = game.load(roster("Soin, Écorce, Crochetage", "Petite.", 3, 6))
    assert game.knows("Brume") == ["Crochetage", "Taillade", "Écorce"]
    assert game.counters("Brume") == {"Armure": (3, 3), "Foi": (2, 2), "XP": (8, None)}
    assert (game["Brume"].about, [i.kind for i in game["Brume"].review]) == (
        "Borgne.",
        ["conflict"],
    )
    assert [(e["label"], e["old"], e["new"]) for e in report["changed"][0]["edits"]] == [
        ("Crochetage", "no", "yes"),
        ("Description", "Borgne.", "Petite."),
        ("Armure", 2, 3),
        ("XP", 7, 8),
        ("Vin du duc", "yes", "no"),
    ]


def test_neither_a_misspelt_name_nor_another_list_withdraws_an_entry(game):
    report = game.load(roster("Soin, Ecorse, Vin du duc"))
    assert (causes(report["notices"]), game.written) == ([(2, "E", "unknown_entry")], [])
    game.load(table(["Personnage", "Compétences", "Techniques"], ["Brume", "Crochetage", 2]))
    assert game.knows("Brume") == ["Crochetage", "Soin", "Vin du duc", "Écorce"]


def test_a_players_own_description_stays(game):
    game.put("Pic", "about", "Moi.", role="player")
    report = game.load(table(["Personnage", "Description"], ["Pic", "Lui."]))
    assert (game["Pic"].about, causes(report["notices"])) == ("Moi.", [(2, None, "not_followed")])


def test_a_counter_that_is_no_number_leaves_its_row_out():
    report = Book.sample().load(roster(armour="cuir"))
    assert (causes(report["problems"]), len(report["added"])) == ([(2, "G", "not_a_number")], 1)


@pytest.mark.parametrize(("extension", "language"), [("csv", "fr"), ("xlsx", "en")])
def test_an_export_starts_another_game_and_undoes_nothing_in_its_own(game, extension, language):
    names = ["Poison", "Sur place", "Sorts", "=Or"]
    game.learn(table(["Nom", "Type"], ["Feu, follet", "Sort"], *([n, "Compteur"] for n in names)))
    game.grant("Brume", "Feu, follet")
    for size, name in enumerate(names, 7):
        game.put("Brume", f"counter.{game.id_of(name)}", {"name": name, "size": size})
    earn(game, 2)
    content, other = game.export(extension, language), Book("game-0002")
    other.learn(game.export_grimoire())
    report = other.load(content)
    assert (report["problems"], report["notices"]) == ([], [])
    for name in ("Brume", "Pic"):
        assert (other.knows(name), other.counters(name)) == (game.knows(name), game.counters(name))
        assert (other[name].about, other[name].fields) == (game[name].about, game[name].fields)
    game.grant("Brume", "Soin", known=False)
    game.grant("Pic", "Taillade")
    game.put("Brume", "about", "Borgne.")
    earn(game, 1)
    assert (game.load(content)["unchanged"], game.written) == (2, [])


def test_an_edited_export_changes_what_was_edited_once(game):
    earn(game, 2)
    content = game.export().replace(b'"";7;', b'"";10;').replace(b"Soin, ", b"Taillade, ")
    earn(game, 1)
    game.load(content)
    assert game.knows("Brume") == ["Taillade", "Vin du duc", "Écorce"]
    assert game.counters("Brume")["XP"] == (11, None)
    game.grant("Brume", "Soin")
    for again in (content, roster()):
        assert (game.load(again)["unchanged"], game.written) == (2, [])


def test_the_export_does_not_call_a_cursed_character_well(game):
    roll = {"danger": "curse", "score": 3, "dice": [5, 6], "criticals": False, "lethal": False}
    game.write(game["Pic"].id, "roll", "player", outcome="failure", turn_seconds=10, **roll)
    cursed = game.export().decode().splitlines()[-1]
    assert ('"Malédiction"' in cursed, "En forme" in cursed) == (True, False)


@pytest.mark.parametrize("typed", [14, 3])
@pytest.mark.parametrize("kept", ["whole", "with no id", "two columns"])
def test_the_experience_typed_in_an_export_is_what_the_character_has(game, kept, typed):
    earn(game, 7)
    whole = game.export().replace(b";12;", b";%d;" % typed)
    rows = csv.reader(StringIO(whole.decode("utf-8-sig")), delimiter=";")
    content = {
        "whole": whole,
        "with no id": table(*(row[:-1] for row in rows)),
        "two columns": table(["Personnage", "XP"], ["Brume", typed]),
    }[kept]
    for _ in range(2):
        game.load(content)
        assert game.counters("Brume")["XP"] == (typed, None)


def test_experience_given_in_the_app_and_typed_in_an_export_counts_once(game):
    content = game.export().replace(b";5;", b";7;")
    earn(game, 2)
    game.load(content)
    assert game.counters("Brume")["XP"] == (7, None)


@pytest.mark.parametrize("target", ["XP", "counter:xp", "counter.{}"])
def test_any_column_can_be_given_to_a_counter(game, target):
    said = {"Points": target.format(game.id_of("XP"))}
    game.load(table(["Personnage", "Points"], ["Pic", 9]), columns=said)
    assert game.counters("Pic")["XP"] == (9, None)


def test_a_bag_is_listed_counted_and_exported(game):
    def bag(game):
        return {each["name"]: each["quantity"] for each in game["Pic"].items}

    game.learn(
        table(["Nom", "Type"], ["Sauge", "Ingrédient"], ["Écu", "Monnaie"], ["Corde", "Objet"])
    )
    game.load(table(["Personnage", "Inventaire"], ["Pic", "2 Sauges, Écus x1400, corde"]))
    assert bag(game) == {"Sauge": 2, "Écu": 1400, "Corde": 1}
    content = game.export().replace(b"1 Corde, ", b"").replace(b"2 Sauge", b"5 Sauge")
    game.write(game["Pic"].id, "item", "player", entry=game.id_of("Sauge"), name="Sauge", by=-1)
    for _ in range(2):
        game.load(content)
        assert bag(game) == {"Sauge": 4, "Écu": 1400}
