"""Each kind of trap, worded in several ways: it is read right, or the preview asks."""

import json

import pytest

from tests.roster.games import HEADER, MISREAD, causes, delimited, lines, read, stats

EXPECTED = json.loads((MISREAD / "expected.json").read_text(encoding="utf-8"))
PEOPLE = [("Fougère", "Zélie Marchand"), ("Tisonnier", "Aubin Leclair"), ("Givre", "Oriane Faure")]
PAIRS = [
    ("Nom du personnage dans sa faction", "Nom du membre du groupe"),
    ("Nom, race et classe du personnage", "Prénom NOM"),
    ("What should we call your character?", "What should we call you?"),
    ("IC name", "Your name outside the game"),
    ("Comment s’appelle ton personnage ?", "Comment t’appelles-tu ?"),
    ("Quel personnage vas-tu incarner ?", "Qui es-tu ?"),
    ("Qui joues-tu ?", "Ton vrai nom"),
    ("Qui es-tu en jeu ?", "Qui es-tu hors jeu ?"),
    ("Who will you be playing?", "What's your name?"),
    ("What is the name of the character you will play?", "Your full legal name"),
    ("Nom de ton héros", "Nom dans la vraie vie"),
    ("Identité en jeu", "Identité réelle"),
    ("Nom RP", "Nom HRP"),
    ("Nom IG", "Nom IRL"),
    ("Rôle", "Interprète"),
    ("Rôle", "Joué par"),
    ("Nom du personnage (pas ton vrai nom)", "Ton nom (pas celui du personnage)"),
    ("Nom complet du personnage", "Nom complet"),
    ("Player character", "Player"),
    ("Character", "Played by"),
    ("Personnage", "Qui joue ce personnage ?"),
    ("Personnage souhaité", "Nom de la personne inscrite"),
    ("Nom de votre alter ego", "NOM Prénom"),
    ("Pseudo en jeu", "Nom"),
    ("Nom de l’aventurier·ère", "Nom du·de la participant·e"),
    ("Merci d’indiquer le nom du personnage", "Merci d’indiquer vos nom et prénom"),
    ("Personnage : nom", "Joueur : nom"),
    ("Nom de votre personnage pour cette édition", "Nom"),
    ("Nom du personnage joué par le participant", "Nom du joueur qui incarne le personnage"),
]


def table(titles, *rows):
    scores = ["Physique", "Endurance", "Mental"]
    return read(delimited([[*titles, *scores], *([*row, 2, 3, 4] for row in rows)]).encode())


def people(result):
    return [(c["name"], c["player"]) for c in result["characters"]]


def asked(result):
    return {question["column"]: question["field"] for question in result["questions"]}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_awkward_sample_gives_its_characters(name):
    found = sorted(read((MISREAD / name).read_bytes())["characters"], key=lambda c: c["name"])
    wanted = sorted(EXPECTED[name], key=lambda c: c["name"])
    assert [{key: c[key] for key in wanted[0]} for c in found] == wanted


@pytest.mark.parametrize("titles", PAIRS)
def test_character_and_player_are_told_apart_in_either_order(titles):
    assert people(table(titles, *PEOPLE)) == PEOPLE
    assert people(table(titles[::-1], *(row[::-1] for row in PEOPLE))) == PEOPLE


@pytest.mark.parametrize("title", ["Totem", "Pseudo", "Sous quel nom te connaît-on à Valbrume ?"])
def test_a_real_name_never_becomes_a_characters_unasked(title):
    result = table([title, "Nom"], *PEOPLE)
    assert (result["characters"], result["refusal"]["cause"]) == ([], "missing_columns")
    assert ["Zélie Marchand", "Aubin Leclair", "Oriane Faure"] in [
        question["samples"] for question in result["questions"]
    ]
    assert asked(table(["Nom"], ["Zélie Marchand"])) == {"A": "name"}


def test_a_player_under_an_unknown_header_is_asked_about_and_health_is_not():
    rows = [(*row, allergy) for row, allergy in zip(PEOPLE, ["Noix", "Foin", "Lait"], strict=True)]
    assert asked(table(["Perso", "Humain", "Allergies"], *rows)) == {"B": "player"}


def test_an_email_address_is_no_players_name():
    rows = [(name, f"{name}@example.org", player) for name, player in PEOPLE]
    assert people(table(["Perso", "Participant", "Nom"], *rows)) == PEOPLE
    rows = [("Pic", "Jo Roy <jo@example.org>"), ("Roc", "al@example.org"), ("Sel", "Bo")]
    assert people(table(["Perso", "Joueur"], *rows)) == [
        ("Pic", "Jo Roy"),
        ("Roc", ""),
        ("Sel", "Bo"),
    ]


@pytest.mark.parametrize(
    "titles",
    [
        ("Character first name", "Character last name", "First name", "Last name"),
        ("Nom du perso", "Nom de famille du perso", "Ton prénom", "Ton nom"),
        ("Prénom en jeu", "Nom en jeu", "Prénom", "Nom"),
    ],
)
def test_both_names_may_take_two_columns(titles):
    result = table(titles, ["Fougère", "de Roncevive", "Zélie", "Marchand"])
    assert people(result) == [("Fougère de Roncevive", "Zélie Marchand")]


def test_an_upper_header_says_whose_names_stand_under_it():
    content = lines(
        "Personnage;;;Joueuse;", "Stats;Prénom;Nom;Nom;Prénom", "2-3-4;Pic;Vert;Roy;Léa"
    )
    assert people(read(content)) == [("Pic Vert", "Léa Roy")]


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("Poisons", ["Ciguë", "Belladone"]),
        ("Poison", ["2 doses", "Aconit"]),
        ("Malédiction", ["Loup-garou", "Aucune"]),
        ("End", ["14", "15"]),
        ("End", ["2026-07-05", "2026-07-05"]),
        ("Physique", ["Grand et brun", "Menue"]),
    ],
)
def test_a_column_that_holds_no_scores_is_none_whatever_its_title(title, cells):
    result = table([title, "Perso"], *zip(cells, ["Pic", "Roc"], strict=True))
    assert (result["ignored_columns"], result["problems"]) == ([title], [])
    assert [stats(c) for c in result["characters"]] == [(2, 3, 4)] * 2


@pytest.mark.parametrize(
    "cell",
    [
        "3 (3 PV)",
        "Robuste (3)",
        "3 - Moyen (3 points de vie)",
        "Niveau 3",
        "3 → 3 PV",
        "Moyen : 3",
        "3 (PV : 3)",
    ],
)
def test_a_labelled_choice_gives_its_number(cell):
    content = delimited([["Perso", "Physique", "Endurance", "Mental"], ["Pic", 2, cell, 4]])
    assert stats(read(content.encode())["characters"][0]) == (2, 3, 4)


@pytest.mark.parametrize(
    "cell",
    [
        "Érudit (3-2-4)",
        "Érudit : 3/2/4",
        "Érudit 3-2-4",
        "3-2-4 - Érudit",
        "Érudit (P3 E2 M4)",
        "3-2-4 (2 PV, 4 PM)",
    ],
)
def test_a_labelled_build_gives_its_scores(cell):
    content = delimited([["Perso", "Répartition"], ["Pic", cell]])
    assert stats(read(content.encode())["characters"][0]) == (3, 2, 4)


@pytest.mark.parametrize(
    ("title", "paid", "gone"),
    [
        ("Order status", "Completed", "Refunded"),
        ("État", "Confirmée", "Annulée par l’orga"),
        ("Paiement", "Reçu", "remboursé"),
        ("Annulé ?", "", "x"),
        ("Suivi", "", "Désistement"),
        ("Attendee Status", "Attending", "Not Attending"),
        ("Statut", "Inscrit", "Liste d’attente"),
    ],
)
def test_a_cancelled_row_is_left_out_and_never_displaces_the_paid_one(title, paid, gone):
    rows = [f"Pic,Jo,4,3,2,{paid}", f"Pic,Jo,2,3,4,{gone}", f"Roc,Al,3,3,3,{gone}"]
    result = read(lines(f"{HEADER},{title}", *rows))
    assert [stats(c) for c in result["characters"]] == [(4, 3, 2)]
    assert causes(result["problems"]) == [(3, "F", "cancelled"), (4, "F", "cancelled")]


def test_an_unclear_status_is_imported_with_a_doubt():
    result = read(lines(f"{HEADER},Statut", "Pic,Jo,4,3,2,Validé", "Roc,Al,3,3,3,Non remboursé"))
    assert [line["doubtful"] for line in result["lines"] if line["action"] == "add"] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    "rows",
    [
        [f"{HEADER},Ticket type", "Pic,Jo,4,3,2,Early bird", "Roc,Al,3,3,3,Crew (NPC) pass"],
        [f"{HEADER},Article", "Pic,Jo,4,3,2,Week-end", "Roc,Al,3,3,3,Week-end PNJ"],
        [f"{HEADER},Groupe", "Pic,Jo,4,3,2,Corbeaux", "Roc,Al,3,3,3,PNJ"],
        [HEADER, "Joueurs", "Pic,Jo,4,3,2", "--- Équipe d’animation ---,,,,", "Roc,Al,3,3,3"],
        [f"{HEADER},Statut", "Pic,Jo,4,3,2,Validé", "Roc,Al,3,3,3,PNJ"],
        ["Nom du PJ,Nom du PNJ,Stats", "Pic,,4-3-2", ",Roc,3-3-3"],
    ],
)
def test_crew_are_known_by_a_ticket_a_band_or_their_column(rows):
    result = read(lines(*rows))
    assert ([c["type"] for c in result["characters"]], result["problems"]) == (
        ["player", "npc"],
        [],
    )


@pytest.mark.parametrize("label", ["Sous-total Corbeaux", "Corbeaux (total)", "Corbeaux"])
def test_a_subtotal_is_no_character(label):
    result = read(lines(HEADER, "Pic,Jo,4,3,2", "Roc,Al,3,3,3", f"{label},,7,6,5", "Sel,,3,3,3"))
    assert [c["name"] for c in result["characters"]] == ["Pic", "Roc", "Sel"]
    assert causes(result["notices"]) == [(4, None, "total")]


@pytest.mark.parametrize(
    ("title", "newer", "older"),
    [
        ("Reçu le", "3 mai 2026", "8 avril 2026"),
        ("Created", "May 3, 2026 9:10 AM", "April 8, 2026 9:30 PM"),
        ("Quand", "2026-05-03T09:10:00Z", "2026-05-03T08:10:00Z"),
        ("Date", "5/3/2026 1:10 PM", "4/28/2026 9:30 AM"),
        ("Date", "03/05/26 9h10", "28/04/26 21h30"),
    ],
)
def test_the_newer_answer_wins_whatever_its_column_is_called(title, newer, older):
    rows = [
        [*HEADER.split(","), title],
        ["Pic", "Jo", 2, 3, 4, newer],
        ["Pic", "Jo", 3, 3, 3, older],
    ]
    result = read(delimited(rows).encode())
    assert [stats(c) for c in result["characters"]] == [(2, 3, 4)]
    assert "later" in result["problems"][0]["message"]


@pytest.mark.parametrize("dates", [("", ""), ("03/05/2026", "08/04/2026")])
def test_an_answer_is_not_called_later_unless_the_dates_say_so(dates):
    result = read(lines(f"{HEADER},Date", f"Pic,Jo,2,3,4,{dates[0]}", f"Pic,Jo,3,3,3,{dates[1]}"))
    assert "later" not in result["problems"][0]["message"]
    assert [line["doubtful"] for line in result["lines"]] == [True, True]
