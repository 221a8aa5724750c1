import pytest
from openpyxl.styles import Font

from tests.roster.games import HEADER, Game, causes, delimited, lines, read, stats, workbook

TITLES = HEADER.split(",")


def with_cell(title, cell, others=("Endurance", "Mental")):
    rows = [["Perso", title, *others], ["Brume", cell, *(3 for _ in others)]]
    return read(delimited(rows).encode())


@pytest.mark.parametrize(
    "cell",
    [
        "4",
        " 4\xa0",
        "4,0",
        "4.00",
        "4,00E+00",
        "04",
        "+4",
        "4 (fort)",
        "4 - Fort",
        "4/10",
        "4 pts",
        "Quatre",
        "'4",
        '="4"',
    ],
)
def test_a_number_is_read_in_its_usual_spellings(cell):
    assert with_cell("Physique", cell)["characters"][0]["physique"] == 4


@pytest.mark.parametrize(
    ("cause", "cells"),
    [
        ("not_a_number", ["3,5", "3 ou 4", "3-4", "3+1", "4?", "4 (5 en armure)", "3/4", "1.000"]),
        ("out_of_range", ["0", "11", "-3", "38048"]),
        ("date", ["2004-03-02", "04-mars"]),
        ("formula", ["#REF!", "#N/A", "#VALEUR!"]),
        ("blank", ["", "-", "n/a"]),
    ],
)
def test_a_doubtful_number_is_a_problem_with_its_line_and_column(cause, cells):
    for cell in cells:
        result = with_cell("Physique", cell)
        assert (result["characters"], causes(result["problems"])) == ([], [(2, "B", cause)]), cell


@pytest.mark.parametrize(
    "cell",
    [
        "2-3-4",
        "2 – 3 – 4",
        "2/3/4",
        "2, 3, 4",
        "2 3 4",
        "234",
        "2-3-4 (érudit)",
        "P2 E3 M4",
        "M4 P2 E3",
        "2P 3E 4M",
        "Phys. : 2, End. : 3, Mental : 4",
    ],
)
def test_three_characteristics_may_share_a_cell(cell):
    assert stats(with_cell("Stats", cell, ())["characters"][0]) == (2, 3, 4)


@pytest.mark.parametrize("title", ["Mental-Endurance-Physique", "Stats (M/E/P)"])
def test_shared_cells_follow_the_order_of_their_header(title):
    assert stats(with_cell(title, "2-3-4", ())["characters"][0]) == (4, 3, 2)


@pytest.mark.parametrize(
    "cell",
    [
        "02/03/2004",
        "02-03-04",
        "2004-03-02",
        "2/3/04",
        "2-3",
        "2-3-4-1",
        "P2 P3 M4",
        "P2 E3",
        "2-3-4 ?",
        "38048",
        "2-3-11",
        "2,5-3",
    ],
)
def test_a_doubtful_shared_cell_is_never_guessed(cell):
    result = with_cell("Stats", cell, ())
    assert result["characters"] == []
    assert [(p["line"], p["column"]) for p in result["problems"]] == [(2, "B")]


def test_a_blank_resistance_is_the_games_starting_score_and_zero_is_zero():
    game = Game()
    game.write(None, "set", field="starting_score", value=2)
    game.load(lines(f"{HEADER},Poison,Malédiction", "Brume,Léa,3,3,3,,0"))
    game.write(None, "set", field="starting_score", value=5)
    assert [game["Brume"].fields[danger] for danger in ("poison", "curse", "hemorrhage")] == [
        2,
        0,
        2,
    ]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        (",Léa,3,3,3", (2, "A", "blank")),
        ("Brume,idem,3,3,3", (2, "B", "ditto")),
        ('"Brume,Léa,3,3,3', (2, "A", "open_quote")),
        ("B" * 121 + ",Léa,3,3,3", (2, "A", "too_long")),
        ("Brume,Léa,3,5,3,3", (2, None, "shifted")),
    ],
)
def test_a_bad_row_does_not_stop_the_next(row, problem):
    result = read(lines(HEADER, row, '"Pic",Jules,4,3,2'))
    assert causes(result["problems"]) == [problem]
    assert [c["name"] for c in result["characters"]] == ["Pic"]


def test_quotation_marks_in_a_pasted_name_are_kept():
    result = read(lines("Perso\tStats", '"Le Borgne" Jack\t2-3-4'))
    assert result["characters"][0]["name"] == '"Le Borgne" Jack'


def test_rows_drawn_into_a_cell_by_a_stray_quotation_mark_are_pointed_out():
    result = read(lines(f"{HEADER},Notes", 'A,a,3,3,3,"', 'B,b,3,3,3,"', "C,c,3,3,3,"))
    assert causes(result["notices"]) == [(2, None, "swallowed")]


def test_totals_rules_and_repeated_headers_make_no_character():
    rows = [
        "---,---,---,---,---",
        "Total,Léa,3,3,3",
        HEADER,
        "Pic,Jo,4,3,2",
        "Total,,7,6,5",
        "Moyenne :,,3.5,3,2.5",
    ]
    result = read(lines(HEADER, *rows))
    assert ([c["name"] for c in result["characters"]], result["problems"]) == (["Total", "Pic"], [])


def test_only_a_row_that_names_nobody_is_a_total():
    rows = ["Moyenne,Pic,,4,3,2", "Moyenne,,Léa,3,3,3", "2,,TOTAL,,,", ",Total,,7,6,5"]
    result = read(lines(f"Expérience,{HEADER}", *rows))
    assert [c["name"] for c in result["characters"]] == ["Pic"]
    assert causes(result["problems"]) == [(3, "B", "blank")]
    assert causes(result["notices"]) == [(5, None, "total")]


def test_rows_prepared_in_advance_are_no_problem_but_an_unsplit_row_is():
    rows = ["1,Pic,Jules,4,3,2,VRAI", "2,,,,,,FAUX", "3;Brume;Léa;3;3;3;FAUX"]
    result = read(lines(f"N°,{HEADER},Payé", *rows))
    assert (len(result["characters"]), causes(result["problems"])) == (1, [(4, "B", "blank")])


def test_a_second_header_rules_the_rows_under_it():
    other = "Personnage,Joueur,Mental,Endurance,Physique"
    result = read(lines(HEADER, "Pic,Jules,4,3,2", "", "PNJ", other, "Chef,Jo,2,8,7"))
    assert [(stats(c), c["type"]) for c in result["characters"]] == [
        ((4, 3, 2), "player"),
        ((7, 8, 2), "npc"),
    ]
    assert (5, None, "second_table") in causes(result["notices"])


def test_namesakes_and_players_with_two_characters_all_count():
    rows = ["Garde,Léa Roy,3,3,3", "Garde,Sam Fortin,3,3,3", "Brume,Léa Roy,2,3,4"]
    result = read(lines(HEADER, *rows))
    assert (len(result["characters"]), result["problems"]) == (3, [])
    assert causes(result["notices"]) == [(3, None, "namesake")]


def test_the_later_submission_wins_in_a_sheet_sorted_newest_first():
    rows = ["14/05/2026 09:00,Pic,Jules,2,3,4", "12/05/2026 21:00,pic,Jules,4,3,2"]
    assert [stats(c) for c in read(lines(f"Horodateur,{HEADER}", *rows))["characters"]] == [
        (2, 3, 4)
    ]


def test_a_merged_cell_counts_on_each_of_its_rows():
    rows = [[*TITLES, "Groupe"], ["Pic", "Jules", 4, 3, 2, "Corbeaux"], ["Brume", "Léa", 3, 3, 3]]
    result = read(workbook(lambda sheet: sheet.merge_cells("F2:F3"), Liste=rows))
    assert [c["group"] for c in result["characters"]] == ["Corbeaux", "Corbeaux"]


def test_a_formula_with_no_saved_result_is_not_a_blank():
    result = read(workbook(Liste=[[*TITLES, "Poison"], ["Pic", "Jules", 4, 3, 2, "=C2+1"]]))
    assert causes(result["problems"]) == [(2, "F", "formula")]


def test_hidden_and_struck_rows_are_imported_with_a_notice():
    def withdraw(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet["A3"].font = Font(strike=True)

    result = read(workbook(withdraw, Liste=[TITLES, *([name, name, 3, 3, 3] for name in "ABC")]))
    assert len(result["characters"]) == 3
    assert causes(result["notices"]) == [(2, None, "hidden"), (3, None, "hidden")]
