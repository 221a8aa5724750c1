import csv
from datetime import datetime
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from besace_rules.fields import CHARACTER_FIELDS, GAME_FIELDS
from besace_rules.kinds import KINDS
from besace_rules.wording import WORDING
from besace_server.sheets.roster.stamp import FIELDS
from besace_server.sheets.terms import TERMS
from tests.roster.games import Game, causes, sample, stats, written

FORMULAS = ["+33 6", "-Ombre-", "=1+1", "@Pic"]


@pytest.fixture
def game():
    game = Game()
    game.load(sample("clean.csv"))
    return game


def cells(content):
    return list(csv.reader(StringIO(content.decode("utf-8-sig")), delimiter=";"))


def test_csv_has_the_mark_and_the_semicolons_that_french_excel_expects(game):
    assert game.export().startswith(b"\xef\xbb\xbfPersonnage;Joueur;Type;Groupe;Physique;")
    assert [row[0] for row in cells(game.export())[1:]] == ["Brume", "Sœur Ysolde", "Thrân d’Orme"]


def test_names_that_look_like_formulas_stay_text():
    game = Game()
    for name in FORMULAS:
        game.create(name, hp_bonus=-1)
    assert sorted(row[0] for row in cells(game.export())[1:]) == [f"'{name}" for name in FORMULAS]
    rows = list(load_workbook(BytesIO(game.export("xlsx"))).active.iter_rows(min_row=2))
    assert sorted((row[0].value, row[0].data_type) for row in rows) == [(n, "s") for n in FORMULAS]
    assert {row[FIELDS.index("hp_bonus")].value for row in rows} == {-1}


def test_an_old_export_does_not_take_back_later_edits(game):
    game.edit("Brume", "physique", 5)
    content = game.export()
    game.edit("Brume", "physique", 6)
    game.edit("Brume", "name", "Dame Brume")
    game.load(content)
    assert game.written == []


def test_an_edited_export_applies_its_edits_and_the_registration_sheet_keeps_them(game):
    content = game.export()
    for value in (b"5", b"6"):
        game.load(content.replace(b'"Brume"', b'"Bruine"').replace(b'"";3;', b'"";' + value + b";"))
        assert (stats(game["Bruine"].fields), game["Bruine"].review) == ((int(value), 3, 3), ())
    game.load(sample("clean.csv"))
    assert game.written == []


def test_a_row_copied_in_an_export_is_a_new_character(game):
    header, brume, *_ = game.export().splitlines()
    original = game["Brume"].id
    for _ in range(2):
        game.load(b"\n".join([header, brume.replace(b"Brume", b"Pic"), brume]))
        assert (len(game.sheets), game["Brume"].id) == (4, original)


def test_an_id_from_a_newer_version_is_a_problem(game):
    result = game.load(game.export().replace(b'"b1.', b'"b2.', 1))
    assert (causes(result["problems"]), game.written) == ([(2, "U", "bad_id")], [])


def test_archived_characters_are_off_the_roster(game):
    game.write(game["Brume"].id, "archive", archived=True)
    assert b"Brume" not in game.export()


def test_the_log_reads_as_what_happened_in_either_language(game):
    brume = game["Brume"].id
    wound = game.write(brume, "adjust", "player", pool="hp", by=-2)
    roll = {"danger": "poison", "score": 3, "dice": [2, 5], "outcome": "partial", "lethal": True}
    length = {"unit": "turns", "amount": 3}
    poison = game.write(
        brume, "roll", "player", **roll, criticals=False, turn_seconds=60, length=length
    )
    game.write(brume, "remedy", "player", condition=poison, means="antidote", by="companion")
    game.write(brume, "undo", change=wound, reason="Coup paré")
    game.write(None, "set", field="criticals", value=True)
    assert [row[1:2] + row[3:8] for row in game.journal("fr").rows[-5:]] == [
        ["Brume", "Joueur", "Compteur", "PV −2", "", "oui"],
        [
            "Brume",
            "Joueur",
            "Jet de résistance",
            "Poison\xa0: Succès partiel · dés 2 et 5, score 3 · 3 tours · mortel",
            "",
            "",
        ],
        ["Brume", "Joueur", "Remède", "Poison · Antidote · Par un compagnon", "", ""],
        ["Brume", "Arbitre", "Annulation", "Annulation\xa0: PV −2", "Coup paré", ""],
        ["(Campagne)", "Arbitre", "Modification", "Critiques\xa0: oui", "", ""],
    ]
    assert game.journal("en").rows[-3][4:6] == ["Remedy", "Poison · Antidote · By a companion"]


def test_the_log_shows_no_code_and_survives_any_clock_or_text(game):
    game.write(game["Brume"].id, "code", code="ABCDEFGH2345")
    game.write(game["Brume"].id, "note", text="=cmd\x07|x")
    game.log[-1]["at"] = 2**52
    table = game.journal("en")
    assert b"ABCDEFGH2345" not in written(table, "csv")
    rows = list(load_workbook(BytesIO(written(table, "xlsx"))).active.values)
    assert (rows[1][0], rows[-1][0], rows[-1][5]) == (
        datetime(2027, 1, 15, 8, 1),
        "?",
        "Private note: =cmd|x",
    )


def test_exports_have_words_for_every_field_and_kind():
    assert set(FIELDS) == set(CHARACTER_FIELDS)
    assert {*CHARACTER_FIELDS, *GAME_FIELDS} <= set(TERMS)
    assert set(WORDING) == set(KINDS)
