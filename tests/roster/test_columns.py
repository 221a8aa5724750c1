import pytest

from besace_server.sheets.problems import SheetError
from tests.roster.games import HEADER, causes, delimited, lines, read, stats, workbook

HEADERS = {
    "name": [
        "Personnage",
        "PERSO",
        "Nom du personnage *",
        "Nom en jeu",
        "Nom du PJ",
        "Character name",
        "character_name",
        "CharacterName",
        "In-game name",
        "Quel est le nom de ton personnage ?",
        "Nom (en jeu)",
        "Nom (personnage)",
        "Nom du personnage (sans titre)",
        "Nom du personnage / Character name",
        "2. Personnage\nTel qu’il sera imprimé",
        "What is your character's name?",
    ],
    "player": [
        "Joueur",
        "Joueur·euse",
        "Joueur/Joueuse",
        "Nom du joueur",
        "Nom complet",
        "Participant(e)",
        "Prénom et nom (hors-jeu) ",
        "Nom, prénom",
        "Nom (hors jeu)",
        "Player name",
        "Full name",
        "Real name",
        "Joué par",
        "Nom",
        "Your name",
        "First and last name",
    ],
    "group": ["Groupe", "Faction", "Guilde", "[Clan]", "Team", "Nom du groupe (si tu en as un)"],
    "physique": [
        "Physique",
        "Phys.",
        "PHY",
        "Phisique",
        "Physical",
        "Caractéristiques [Physique]",
        "Physique (1 à 10)",
        "Score de physique",
        "P",
        "Répartis tes points [Physique]",
        "Physqiue",
    ],
    "endurance": ["End.", "Endurence", "Endurance (PV)", "E", "Endurance / 10"],
    "mental": ["Mental", "Ment.", "Mentale", "Mental (PM)"],
    "enchantment": ["Ench.", "Résistance aux enchantements", "Enchantment resistance"],
    "hemorrhage": ["Hémorragie", "Hémoragie", "Hémorrhagie", "Hémo", "Haemorrhage"],
    "curse": ["Malédiction", "Male\u0301diction", "Malé.", "Curse", "Rés. malédiction"],
    "poison": ["Rés. poison", "Résistances [Poison]", "Poisson", "Poison (0-6)", "R. poison"],
    "hp_bonus": ["Bonus PV", "HP bonus"],
}
ROW = {"name": "Brume", "player": "Léa Roy", "physique": 3, "endurance": 3, "mental": 3}


@pytest.mark.parametrize(("field", "title"), [(f, t) for f, each in HEADERS.items() for t in each])
def test_a_header_is_recognised_however_it_is_written(field, title):
    row = {"group": "Les Corbeaux", **ROW}
    row[field] = row[field] if isinstance(row.get(field), str) else 5
    titles = [title if name == field else HEADERS[name][0] for name in row]
    result = read(delimited([titles, row.values()]).encode())
    assert [{name: c[name] for name in row} for c in result["characters"]] == [row]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("Condition physique", "4"),
        ("Forme physique (1 à 5)", "4"),
        ("Santé mentale", "2"),
        ("Description physique", "Grand"),
        ("Physique (description)", "Grand"),
        ("Nom du contact d'urgence", "Paul"),
        ("Nom (contact d’urgence)", "Paul"),
        ("Groupe sanguin", "O+"),
        ("Âge du joueur", "31"),
        ("Historique du personnage", "Née à Valbrume"),
        ("Type de personnage", "Guerrière"),
        ("Poisson ou viande ?", "Poisson"),
        ("Joueur - Taille", "M"),
        ("Personnage (classe)", "Mage"),
        ("PV", "5"),
        ("ID", "12"),
    ],
)
def test_a_column_that_only_resembles_a_field_is_ignored(title, cell):
    result = read(lines(f"{title},{HEADER}", f"{cell},Brume,Léa,2,3,4"))
    assert result["ignored_columns"] == [title]
    assert result["characters"] == read(lines(HEADER, "Brume,Léa,2,3,4"))["characters"]


@pytest.mark.parametrize(
    ("titles", "cells", "name", "player"),
    [
        ("Nom", "Brume", "Brume", ""),
        ("Nom du joueur,Prénom,Perso", "Léa Roy,Léa,Brume", "Brume", "Léa Roy"),
        ("Perso,Joueur", "Garde,PNJ", "Garde", "PNJ"),
        ("Nom,Joueur", "Brume,Léa Roy", "Brume", "Léa Roy"),
        ("Nom,Prénom,Perso", "Roy,Léa,Brume", "Brume", "Léa Roy"),
        ("Last name,First name,Character", "Roy,Léa,Brume", "Brume", "Léa Roy"),
        ("Nom du joueur,Prénom du joueur,PJ", "Roy,Léa,Brume", "Brume", "Léa Roy"),
        ("Prénom,Nom,Nom complet,Perso", "Léa,Roy,Léa Roy,Brume", "Brume", "Léa Roy"),
    ],
)
def test_a_name_is_the_players_or_the_characters_by_its_neighbours(titles, cells, name, player):
    (character,) = read(lines(f"{titles},Stats", f"{cells},2-3-4"))["characters"]
    assert (character["name"], character["player"]) == (name, player)


@pytest.mark.parametrize(
    ("title", "npc", "player"),
    [
        ("Type", "PNJ", "PJ"),
        ("Rôle", "Animation", "Joueuse"),
        ("Type", "Non-player character", ""),
        ("PNJ ?", "x", ""),
        ("NPC", "TRUE", "FALSE"),
        ("Billet", "Tarif PNJ", "Tarif joueur"),
    ],
)
def test_crew_are_told_from_players(title, npc, player):
    result = read(lines(f"{HEADER},{title}", f"Chef,Jo,7,8,2,{npc}", f"Pic,Jules,4,3,2,{player}"))
    assert [c["type"] for c in result["characters"]] == ["npc", "player"]


def test_a_referee_corrects_columns_by_letter_or_by_header():
    content = lines("Alias,Groupe,Force,Vie,Esprit", "Brume,Dortoir 2,2,3,4")
    assert read(content)["refusal"]["cause"] == "missing_columns"
    said = {"A": "name", "groupe": None, "Force": "physique", "D": "endurance", "E": "mental"}
    (character,) = read(content, columns=said)["characters"]
    assert (character["name"], character["group"], stats(character)) == ("Brume", "", (2, 3, 4))
    with pytest.raises(SheetError, match="no column “Z”"):
        read(content, columns={"Z": "name"})


def test_a_corrected_column_takes_over_from_the_guessed_one():
    content = lines(f"{HEADER},Vraie force", "Brume,Léa,2,3,4,6")
    assert stats(read(content, columns={"F": "physique"})["characters"][0]) == (6, 3, 4)


def test_cells_pasted_without_headers_lose_no_row():
    content = lines("Brume\t2\t3\t4", "Pic\t4\t3\t2")
    said = {"A": "name", "B": "physique", "C": "endurance", "D": "mental"}
    assert [c["name"] for c in read(content, columns=said)["characters"]] == ["Brume", "Pic"]


def test_headers_may_stand_on_two_rows():
    result = read(lines("Perso;Joueur;Caractéristiques;;", ";;Mental;End.;Phys.", "Pic;Jo;2;3;4"))
    assert [stats(c) for c in result["characters"]] == [(4, 3, 2)]
    assert result["problems"] == []


def test_a_form_with_sections_may_ask_a_question_twice():
    result = read(lines("Perso,Stats,Perso,Stats", "Pic,4-3-2,,", ",,Chef,7-8-2"))
    assert [stats(c) for c in result["characters"]] == [(4, 3, 2), (7, 8, 2)]


def test_two_columns_for_one_field_never_disagree_in_silence():
    result = read(lines(f"{HEADER},Phys.,Faction,Guilde", "A,a,2,3,4,2,Nord,Or", "B,b,2,3,4,5,,"))
    assert causes(result["problems"]) == [(3, "F", "disagree")]
    assert causes(result["notices"]) == [(None, "H", "rival_column")]


def test_a_second_roster_sheet_is_pointed_out_and_can_be_chosen():
    titles = HEADER.split(",")
    content = workbook(
        PJ=[titles, ["Pic", "Jules", 4, 3, 2], ["Brume", "Léa", 3, 3, 3]],
        PNJ=[titles, ["Chef", "Jo", 7, 8, 2]],
    )
    first = read(content)
    assert (first["sheet"], causes(first["notices"])) == ("PJ", [(None, None, "other_sheet")])
    assert [(c["name"], c["type"]) for c in read(content, sheet="PNJ")["characters"]] == [
        ("Chef", "npc")
    ]
