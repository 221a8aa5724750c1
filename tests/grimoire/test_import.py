"""A grimoire's spreadsheet, in and out."""

import json

import pytest

from besace_server.sheets.problems import SheetError
from besace_server.sheets.table import model_table
from tests.grimoire.books import SAMPLE, Book, table
from tests.roster.games import causes, sample, workbook, written

MINUTE = 60_000
COUNTERS = ("Foi", "Poison", "Gloire et honneur", "Vies")


def one_cell(header, cell):
    """The entry that a cell gives, and the report."""
    game = Book()
    game.learn(table(["Nom", "Type"], *([name, "Compteur"] for name in COUNTERS)))
    report = game.learn(table(["Nom", header], ["Essai", cell], ["Autre", ""]))
    assert "Autre" in game.named["entries"]
    return game.named["entries"].get("Essai"), report


def amounts(listed):
    return [(e.get("counter", e["of"]), e.get("amount") or e["by"]) for e in listed]


def dangers(game):
    return [
        each for each in game.folded.grimoire.entries if "danger" in each and "hidden" not in each
    ]


def test_the_sample_imports_whole_and_a_second_time_changes_nothing():
    game = Book()
    report = game.learn(SAMPLE.read_bytes())
    assert (len(report["added"]), report["problems"], report["notices"]) == (12, [], [])
    named = game.named
    assert named["entries"]["Mauvais œil"] == {
        **{"name": "Mauvais œil", "category": "Sort", "call": "Malédiction : Mauvais œil !"},
        **{"costs": [{"of": "mp", "amount": 2}], "target": "other", "danger": "curse"},
        **{"lethal": False, "save": True, "secret": True},
        "length": {"unit": "ms", "amount": 30 * MINUTE},
        "modifiers": [{"of": "grapple", "by": -1}, {"of": "poison", "by": -1}],
        "revelation": "Une vieille rancune te suit.",
        "description": "À cinq pas, en fixant ta cible.",
    }
    assert named["counters"]["XP"] == {"name": "XP", "refill": "never", "referee_only": True}
    assert named["counters"]["Armure"]["max"] == 0
    assert named["rules"]["Annonces"]["text"].count("\n") == 2
    assert sorted(effect["name"] for effect in dangers(game)) == ["Mauvais œil", "Taillade"]
    assert {c["kind"] for c in game.log if "duc" in json.dumps(c)} == {"secret"}
    assert (game.learn(SAMPLE.read_bytes())["unchanged"], game.written) == (12, [])


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Coût", "2 pm", [("mp", 2)]),
        ("cout", "2PM + 1 technique", [("mp", 2), ("techniques", 1)]),
        ("Cost", "1 HP and 2 foi", [("hp", 1), ("Foi", 2)]),
        ("Coût", "une technique martiale", [("techniques", 1)]),
        ("Coût", "PM : 3 ; 2 points de Foi", [("mp", 3), ("Foi", 2)]),
        ("Coût", "1 poison, 1 vie", [("Poison", 1), ("Vies", 1)]),
        ("Coût", "-1 Gloire et honneur", [("Gloire et honneur", 1)]),
        ("Coût", "gratuit", []),
        ("Coût", "0 PM", []),
        ("Effet", "Lutte +2", [("grapple", 2)]),
        ("Effets", "−1 Poison", [("poison", -1)]),
        ("Effet", "+1 « Poison »", [("Poison", 1)]),
        ("Effet", "+2 en lutte -1 hémorragie", [("grapple", 2), ("hemorrhage", -1)]),
        ("Effet", "Lutte +2 PV -1", [("grapple", 2), ("hp", -1)]),
        ("Effect", "+ 2 grapple\n+1 resistance to curse", [("grapple", 2), ("curse", 1)]),
        ("Effet", "=+3 points de vie.", [("hp", 3)]),
        ("Effet", "—", []),
    ],
)
def test_amounts_are_read_as_people_type_them(header, cell, expected):
    entry, _ = one_cell(header, cell)
    assert amounts(entry.get("costs") or entry.get("modifiers") or []) == expected


@pytest.mark.parametrize(
    ("cell", "minutes"),
    [
        *(
            (cell, 90)
            for cell in ("1 h 30", "1h30", "1H30min", "1,5 h", "90 mn", "01:30:00", "90'")
        ),
        *((cell, 60) for cell in ("une heure", "1 hour", "1 heure(s)")),
        ("une demi-heure", 30),
        ("2 min 30", 2.5),
        ("1 jour et 12 h", 36 * 60),
    ],
)
def test_durations_are_read_as_people_type_them(cell, minutes):
    assert one_cell("Durée", cell)[0]["length"] == {"unit": "ms", "amount": minutes * MINUTE}


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [
        ("Coût", "5000 PM", "out_of_range"),
        ("Coût", ", ".join(["1 PM"] * 9), "too_many_amounts"),
        ("Effet", "2 PV", "no_sign"),
        ("Effet", "#NAME?", "formula"),
        *(("Durée", cell, "not_a_length") for cell in ("10", "1:30")),
        ("Mortel", "oui", "lethal_without_danger"),
        pytest.param("Texte", "a" * 10_001, "too_long", id="long"),
    ],
)
def test_a_cell_that_cannot_be_read_leaves_its_row_out_with_its_place_and_cause(
    header, cell, cause
):
    entry, report = one_cell(header, cell)
    assert (entry, causes(report["problems"])) == (None, [(2, "B", cause)])
    assert report["problems"][0]["message"].startswith(f"Line 2, column B ({header}): ")


def test_twins_nameless_rows_and_endless_deaths_are_refused():
    rows = [["Soin", "", ""], ["SOIN", "", ""], ["Soin +", "", ""], ["", "Poison", ""]]
    rows += [["Ciguë", "Poison", "permanente"], ["Haine", "Malédiction", "permanente"]]
    report = Book().learn(table(["Nom", "Danger", "Durée"], *rows))
    assert [each["name"] for each in report["added"]] == ["Soin", "Soin +", "Haine"]
    expected = [(3, "A", "same_name"), (5, "A", "blank"), (6, "C", "endless_death")]
    assert causes(report["problems"]) == expected


def test_what_a_spreadsheet_or_a_paste_adds_makes_no_entry():
    rows = [["Foi", "Compteur", "2,00E+00"], ["Total", "", 2], ["```"]]
    report = (game := Book()).learn(table(["Nom", "Type", "Maximum"], *rows))
    assert (game.named["entries"], game.named["counters"]["Foi"]["max"]) == ({}, 2)
    assert causes(report["notices"]) == [(3, None, "total")]


def test_a_later_import_updates_by_name_only_the_columns_that_it_has():
    game = Book.sample()
    before, heal = game.named, game.id_of("Soin")
    rows = [["Soin", "2 PM", "", "a"], ["Foi", "1 PM", "", ""]]
    report = game.learn(table(["Nom", "Coût", "Annonce", "Auteur"], *rows))
    assert [each["summary"] for each in report["changed"]] == [
        "Cost: 1 MP → 2 MP · Call: Referme-toi. → —"
    ]
    assert causes(report["notices"]) == [(None, "D", "ignored_column"), (3, "B", "unused_cell")]
    del before["entries"]["Soin"]["call"]
    before["entries"]["Soin"]["costs"][0]["amount"] = 2
    assert (game.named, game.id_of("Soin"), game.folded.review) == (before, heal, ())


def test_those_who_know_an_entry_get_a_copy_while_it_is_hidden():
    game = Book.sample()
    character = game.create("Brume")
    game.grant("Brume", "Taillade")

    def copy():
        return game.changes_of(character)[-1]["data"]["value"].get("entry")

    game.learn(table(["Nom", "Caché"], ["Taillade", "oui"]))
    assert [effect["name"] for effect in dangers(game)] == ["Mauvais œil"]
    game.learn(table(["Nom", "Texte"], ["Taillade", "De face."]))
    assert (copy()["description"], "hidden" in copy()) == ("De face.", False)
    game.learn(table(["Nom", "Caché"], ["Taillade", "non"]))
    assert (copy(), len(dangers(game)), game["Brume"].review) == (None, 2, ())


@pytest.mark.parametrize(("extension", "language"), [("csv", "fr"), ("csv", "en"), ("xlsx", "fr")])
def test_an_export_changes_nothing_here_and_gives_another_game_the_same_grimoire(
    extension, language
):
    game = Book.sample()
    effect = {"name": "=Venin", "danger": "poison", "lethal": False, "save": False, "secret": True}
    game.write(None, "set", field="effect.format-1", value=effect)
    game.write(None, "note", effect="format-1", text="Racine de saule.")
    game.write(None, "set", field="house_rules", value="- Pas de lutte\n- Pas de feu")
    rows = [["Lutte", "Compteur", "", ""], ["Or, 2 carats", "Compteur", "", ""]]
    rows += [["Don", "«Règle»", "+1 «Lutte», -2 «Or, 2 carats», +2 Lutte", "2 j 1 h 1 min 5 s"]]
    assert game.learn(table(["Nom", "Type", "Effet", "Durée"], *rows))["problems"] == []
    content, other = game.export_grimoire(extension, language), Book("game-0002")
    assert (game.learn(content)["unchanged"], game.written) == (17, [])
    assert other.learn(content)["problems"] == []
    assert (other.named, other.folded.house_rules) == (game.named, game.folded.house_rules)
    written = {change["data"].get("field"): change["data"].get("value") for change in other.log}
    assert written[f"nature.{other.id_of('=Venin')}"] == "Racine de saule."


def test_a_workbook_gives_its_grimoire_under_a_title_beside_a_roster():
    spells = [["Sorts 2027"], [], ["Name", "Cost"], ["Heal", "1 MP"], ["Name", "Cost"]]
    content = workbook(Joueurs=[["Nom", "Physique"], ["Brume", 3]], Sorts=spells)
    assert [each["name"] for each in Book().learn(content)["added"]] == ["Heal"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            table(["Nom"], *([f"Sort {n}"] for n in range(2001))),
            "2001 entries, and the limit is 2000",
        ),
        (table(["Nom", "Type"], *([f"C{n}", "Counter"] for n in range(21))), "the limit is 20"),
        (table(["Nom", "Physique", "Endurance", "Mental"], ["Brume", 3, 3, 3]), "a roster"),
        (sample("clean.csv"), "a roster"),
    ],
    ids=range(4),
)
def test_a_file_past_a_limit_or_of_something_else_is_refused_whole(content, message):
    with pytest.raises(SheetError, match=message):
        Book().learn(content)


def test_a_table_with_no_header_waits_for_a_referee_to_name_its_columns():
    content = table(["Soin", "1 PM"], ["Feu", "2 PM"])
    assert Book().learn(content)["refusal"]["cause"] == "not_a_grimoire"
    (game := Book()).learn(content, header_line=0, columns={"A": "name", "B": "costs"})
    assert amounts(game.named["entries"]["Soin"]["costs"]) == [("mp", 1)]
    with pytest.raises(SheetError, match="cannot give “colour”"):
        game.learn(content, columns={"A": "colour"})


@pytest.mark.parametrize("language", ["fr", "en"])
def test_each_model_workbook_imports_as_it_is_and_explains_its_columns(language):
    game = Book()
    for subject, count, notices in (("grimoire", 8, {"kept_as_text"}), ("roster", 3, set())):
        report = game.load(written(model_table(subject, language), "xlsx"), subject=subject)
        assert (len(report["added"]), report["problems"], len(report["sheets"])) == (count, [], 2)
        assert {notice["cause"] for notice in report["notices"]} == notices
