import json

from tests.roster.games import Game, causes, read, sample, stats


def test_a_clean_file_gives_its_characters_as_written():
    result = read(sample("clean.csv"))
    assert [c["name"] for c in result["characters"]] == ["Sœur Ysolde", "Thrân d’Orme", "Brume"]
    assert {name: value for name, value in result["characters"][1].items() if value} == {
        **{"name": "Thrân d’Orme", "player": "Éloi Gagnon", "type": "player"},
        **{"group": "Les Corbeaux", "physique": 4, "endurance": 3, "mental": 6},
        **{"enchantment": 3, "hemorrhage": 3, "curse": 2, "poison": 4},
    }
    assert result["problems"] == result["notices"] == result["ignored_columns"] == []


def test_a_form_keeps_the_later_submission_and_says_so():
    result = read(sample("forms-export.csv"))
    assert [(c["name"], c["player"], c["type"], stats(c)) for c in result["characters"]] == [
        ("Pic", "Jules Côté", "player", (4, 3, 2)),
        ("Chef gobelin", "Jean-François Tremblay", "npc", (7, 8, 2)),
        ("Soeur Ysolde", "Marie-Eve Cote", "player", (2, 4, 3)),
    ]
    assert causes(result["problems"]) == [(2, None, "superseded")]
    assert "line 5" in result["problems"][0]["message"]


def test_health_emails_and_contacts_are_neither_stored_nor_shown():
    game = Game()
    result = game.load(sample("forms-export.csv"))
    assert result["ignored_columns"] == [
        "Horodateur",
        "Adresse e-mail",
        "Condition physique ou allergies",
        "Nom du contact d'urgence",
        "Historique",
    ]
    everything = json.dumps([game.log, result])
    assert "Jules" in everything
    for private in ("Arachides", "example.org", "Paul", "Valbrume", "2026"):
        assert private not in everything


def test_french_excel_imports_its_good_rows_and_names_the_bad_cell():
    result = Game().load(sample("excel-fr.csv"), "fr")
    assert [(c["name"], c["player"], stats(c), c["poison"]) for c in result["characters"]] == [
        ("Thrân d’Orme", "Éloi Gagnon", (4, 3, 6), 4),
        ("Cœur-de-Brume", "Léa Roy", (3, 3, 3), 3),
    ]
    assert [problem["message"] for problem in result["problems"]] == [
        "Ligne 5, colonne E (Phys.)\xa0: «\xa0idem\xa0» n’est pas un nombre entier."
    ]


def test_a_workbook_is_read_from_the_sheet_that_holds_the_roster():
    result = read(sample("workbook.xlsx"))
    assert [(c["name"], stats(c)) for c in result["characters"]] == [
        ("Mère Ortie", (2, 3, 4)),
        ("Rouille", (4, 3, 2)),
    ]
    assert causes(result["problems"]) == [(6, "C", "date")]
    assert (result["sheet"], result["header_line"]) == ("Inscriptions", 3)
