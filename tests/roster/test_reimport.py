import pytest

from besace_server.sheets.problems import SheetError
from tests.roster.games import HEADER, Game, causes, lines, sample, stats


def roster(*rows):
    return lines(HEADER, *rows)


def review(sheet):
    return [item.kind for item in sheet.review]


@pytest.fixture
def game():
    game = Game()
    game.load(roster("Brume,Léa Roy,2,3,4"))
    return game


def test_a_new_character_is_approved_and_has_a_code_and_explicit_resistances(game):
    assert [change["kind"] for change in game.log] == ["create", "code", "import"]
    assert {"enchantment", "hemorrhage", "curse", "poison"} <= game.log[0]["data"].keys()
    assert game["Brume"].approved


@pytest.mark.parametrize("name", ["clean.csv", "forms-export.csv", "excel-fr.csv", "workbook.xlsx"])
def test_importing_the_same_file_again_writes_nothing(name):
    game = Game()
    first, second = game.load(sample(name)), game.load(sample(name))
    assert game.written == []
    assert second["characters"] == first["characters"]


def test_only_the_cells_that_changed_are_applied(game):
    game.edit("Brume", "physique", 6)
    result = game.load(roster("Brume,Léa Roy,2,5,4"))
    assert (stats(game["Brume"].fields), review(game["Brume"])) == ((6, 5, 4), [])
    assert result["changed"][0]["edits"] == [
        {"field": "endurance", "old": 3, "new": 5, "conflict": False}
    ]


def test_a_cell_can_change_again_and_again_without_a_conflict(game):
    for value in (5, 6, 2):
        game.load(roster(f"Brume,Léa Roy,{value},3,4"))
        assert (game["Brume"].fields["physique"], review(game["Brume"])) == (value, [])


def test_a_renamed_character_is_still_found(game):
    game.edit("Brume", "name", "Dame Brume")
    game.edit("Dame Brume", "player", "Sam")
    game.load(roster("Brume,Léa Roy,2,5,4"))
    assert [(s.fields["name"], s.fields["endurance"]) for s in game.sheets] == [("Dame Brume", 5)]


def test_a_field_changed_on_both_sides_keeps_the_referees_value_and_goes_to_review(game):
    game.edit("Brume", "physique", 6)
    for value in (4, 5):
        assert game.load(roster(f"Brume,Léa Roy,{value},3,4"))["changed"][0]["edits"][0]["conflict"]
        (item,) = game["Brume"].review
        assert {c["data"]["value"] for c in game.log if c["id"] in item.changes} == {value, 6}
        assert game["Brume"].fields["physique"] == 6
    game.load(roster("Brume,Léa Roy,6,3,4"))
    assert (game["Brume"].fields["physique"], review(game["Brume"])) == (6, [])


def test_an_approved_value_is_not_overwritten_unseen():
    game = Game()
    character = game.create("Brume", "player")
    game.write(character, "approve", fields=game["Brume"].fields, replaces=[])
    game.load(roster("Brume,Léa Roy,2,3,3"))
    sheet = game["Brume"]
    assert (sheet.fields["player"], sheet.fields["physique"], review(sheet)) == (
        "Léa Roy",
        3,
        ["conflict"],
    )


def test_absent_columns_and_absent_rows_are_left_alone():
    game = Game()
    game.load(sample("clean.csv"))
    before = game["Thrân d’Orme"].fields
    result = game.load(lines("Perso,Poison", "Thran d'Orme,6", "Inconnu,2"))
    assert game["Thran d'Orme"].fields == before | {"poison": 6, "name": "Thran d'Orme"}
    assert (len(game.sheets), result["absent"]) == (3, ["Sœur Ysolde", "Brume"])
    assert causes(result["problems"]) == [(3, None, "blank")]


def test_a_blank_cell_stays_unchanged_when_the_starting_score_changes():
    game, content = Game(), lines(f"{HEADER},Poison", "Brume,Léa,2,3,4,")
    game.load(content)
    game.write(None, "set", field="starting_score", value=1)
    game.load(content)
    assert game.written == []


def test_a_cell_that_was_emptied_clears_its_field(game):
    game.load(roster("Brume,,2,3,4"))
    assert game["Brume"].fields["player"] == ""


def test_a_walk_in_is_completed_and_not_duplicated():
    game = Game()
    game.create("Mère Ortie", group="Prieuré")
    game.load(lines(f"{HEADER},Groupe", "mere ortie,Inès,3,3,3,"))
    assert [[s.fields[n] for n in ("name", "player", "group")] for s in game.sheets] == [
        ["Mère Ortie", "Inès", "Prieuré"]
    ]


def test_a_corrected_spelling_renames_and_another_name_adds(game):
    assert causes(game.load(roster("Brumme,Léa Roy,2,3,4"))["notices"]) == [(2, None, "renamed")]
    assert causes(game.load(roster("Pic,Léa Roy,2,3,4"))["notices"]) == [(2, None, "replacement")]
    assert [sheet.fields["name"] for sheet in game.sheets] == ["Brumme", "Pic"]


def test_namesakes_keep_their_own_rows_in_any_order(game):
    game.load(roster("Brume,Sam Fortin,4,3,2", "Brume,Léa Roy,2,3,4"))
    game.load(roster("Brume,Roy Léa,2,3,5", "Brume,Sam Fortin,4,3,2"))
    assert [stats(sheet.fields) for sheet in game.sheets] == [(2, 3, 5), (4, 3, 2)]
    assert causes(game.load(lines("Perso,Stats", "Brume,1-1-1"))["problems"]) == [
        (2, None, "ambiguous")
    ]


def test_a_bad_row_does_not_give_its_character_away_to_a_namesake(game):
    game.load(roster("Brume,Léa Roy,?,3,4", "Brume,Sam Fortin,4,3,2"))
    assert [sheet.fields["player"] for sheet in game.sheets] == ["Léa Roy", "Sam Fortin"]


def test_an_archived_character_does_not_come_back(game):
    game.write(game["Brume"].id, "archive", archived=True)
    result = game.load(roster("Brume,Léa Roy,2,3,4"))
    assert (game.written, causes(result["notices"])) == ([], [(2, None, "archived")])


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ("Brune", "Brume", 1),
        ("Pik", "Pic", 1),
        ("Thrân", "Thrân d'Orme", 1),
        ("Ysolde", "Sœur Ysolde", 1),
        ("Garde 1", "Garde 2", 2),
        ("Garde A", "Garde B", 2),
        ("Chef gobelin", "Chef orque", 2),
    ],
)
def test_a_players_corrected_name_is_a_rename_short_or_not(old, new, count):
    game = Game()
    game.load(roster(f"{old},Léa,2,3,4", "Roc,Léa,3,3,3"))
    game.load(roster(f"{new},Léa,2,3,4"))
    assert (len(game.sheets) - 1, game[new].fields["player"]) == (count, "Léa")


def test_another_player_never_takes_a_character_over(game):
    result = game.load(roster("Brume,Sam Fortin,4,3,2"))
    assert [(s.fields["player"], stats(s.fields)) for s in game.sheets] == [
        ("Léa Roy", (2, 3, 4)),
        ("Sam Fortin", (4, 3, 2)),
    ]
    assert causes(result["notices"]) == [(2, None, "new_player")]


def test_what_a_referee_typed_at_creation_stays_and_goes_to_review():
    game = Game()
    game.create("Brume", physique=5)
    game.load(roster("Brume,Léa Roy,2,3,3"))
    sheet = game["Brume"]
    assert (sheet.fields["player"], sheet.fields["physique"]) == ("Léa Roy", 5)
    assert review(sheet) == ["conflict"]


def test_a_dead_character_gets_a_warning_and_is_never_renamed(game):
    game.write(game["Brume"].id, "death", dead=True)
    assert causes(game.load(roster("Brume,Léa Roy,2,3,4"))["notices"]) == [(2, None, "dead")]
    game.load(roster("Brume la Jeune,Léa Roy,2,3,4"))
    assert [sheet.status for sheet in game.sheets] == ["dead", "well"]


@pytest.mark.parametrize(
    ("rows", "choice", "names"),
    [
        (["Pic,Jo,4,3,2"], "skip", ["Brume"]),
        (["Brune,Léa Roy,2,3,4"], "add", ["Brume", "Brune"]),
        (["Brume,Léa Roy,2,3,4"], "add", ["Brume", "Brume"]),
        (["Total,,2,3,4"], "add", ["Brume", "Total"]),
        (["Pic,Sam,2,3,4"], "brume", ["Pic"]),
        (["Pic,Jo,4,3,2", "Pic,Jo,3,3,3"], "add", ["Brume", "Pic", "Pic"]),
    ],
)
def test_a_lines_choice_is_followed_and_remembered_wherever_the_row_moves(
    game, rows, choice, names
):
    game.load(roster(*rows), lines={2: choice})
    assert [sheet.fields["name"] for sheet in game.sheets] == names
    game.load(roster(*rows), lines={2: choice} if choice != "brume" else {})
    assert game.written == []
    result = game.load(roster("", *reversed(rows)))
    assert (game.written, result["lines"][-1]["chosen"]) == ([], True)


def test_skipping_the_kept_answer_keeps_the_other_until_the_choice_is_forgotten(game):
    content = roster("Brume,Léa Roy,4,3,2", "Brume,Léa Roy,3,3,3")
    for said, scores in (({3: "skip"}, (4, 3, 2)), ({3: "auto"}, (3, 3, 3)), ({}, (3, 3, 3))):
        game.load(content, lines=said)
        assert stats(game["Brume"].fields) == scores


def test_a_choice_must_name_a_row_and_a_character_that_no_other_line_has(game):
    content = roster("Pic,Jo,4,3,2", "Roc,Al,3,3,3")
    for said, message in (({9: "skip"}, "Line 9"), ({2: "Personne"}, "exactly one character")):
        with pytest.raises(SheetError, match=message):
            game.load(content, lines=said)
    result = game.load(content, lines={2: "Brume", 3: "Brume"})
    assert causes(result["problems"]) == [(3, None, "taken")]
    assert causes(result["notices"]) == [(2, None, "same_code")]
