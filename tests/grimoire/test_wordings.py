"""Each kind of trap in `misread/`, and the same traps in other words."""

import json
from pathlib import Path

import pytest

from tests.grimoire.books import Book, table
from tests.roster.games import causes, lines, workbook

MISREAD = Path(__file__).with_name("misread")


def learnt(content, **corrections):
    content = (MISREAD / content).read_bytes() if isinstance(content, str) else content
    report = (game := Book()).learn(content, **corrections)
    assert report["problems"] == []
    assert (game.learn(content)["changed"], game.written) == ([], [])
    return game, game.named["entries"], [notice["cause"] for notice in report["notices"]]


def for_players(game):
    return json.dumps([c for c in game.log if c["kind"] != "secret"], ensure_ascii=False)


def mp(amount):
    return [{"of": "mp", "amount": amount}]


def test_the_staffs_text_is_the_secret_nature():
    game, entries, _ = learnt("staff-text-shown.csv")
    assert entries["Anneau terne"]["description"] == "Un anneau de cuivre."
    assert ("goule" in for_players(game), "goule" in game.export_grimoire().decode()) == (
        False,
        True,
    )


@pytest.mark.parametrize(
    "rows",
    [
        *(
            [f"Nom;{title};Texte", "Anneau;Il est maudit.;En cuivre."]
            for title in (
                *("Description MJ", "Texte (réservé aux orgas)", "Notes orga", "Effet caché"),
                *("GM notes", "Description [ne pas divulguer]", "Secret", "MJ", "Effet réel"),
                *(
                    "Vérité",
                    "Description (staff only)",
                    "Annonce (MJ)",
                    "Description (réelle)",
                    "Description (équipe)",
                ),
            )
        ),
        [
            "Nom;Annonce;Texte",
            "Dague;;Usée.",
            "",
            "Objet magique;Ce que voit le joueur;Ce que sait le MJ",
            "Anneau;En cuivre.;Il est maudit.",
        ],
        [
            "Nom;Annonce;Texte",
            "Dague;;Usée.",
            "Nom du bijou;Effet apparent;Effet réel (orga)",
            "Anneau;En cuivre.;Il est maudit.",
        ],
        ["Nom;Texte", "Anneau;En cuivre. (MJ : il est maudit.)"],
        ["Nom;Texte", 'Anneau;"En cuivre.\nNote orga : il est maudit."'],
        [";Joueurs;Orga", "Nom;Description;Description", "Anneau;En cuivre.;Il est maudit."],
        [
            "Nom;Texte",
            "Dague;Usée.",
            "Objet;Nature secrète;Texte",
            "Anneau;Il est maudit.;En cuivre.",
        ],
        ["Nom;Texte", "Dague;Usée.", "", "Nom;Coulisses;Texte", "Anneau;Il est maudit.;En cuivre."],
    ],
)
def test_no_text_for_the_staff_reaches_players(rows):
    game, entries, _ = learnt(lines(*rows))
    assert (entries["Anneau"]["description"], "maudit" in for_players(game)) == (
        "En cuivre.",
        False,
    )


def test_a_second_header_rules_its_rows():
    game, entries, _ = learnt("second-table.csv")
    assert entries["Hydromel ambré"] == {
        "name": "Hydromel ambré",
        "description": "Une boisson sucrée.",
    }
    assert ("bailli" in for_players(game), b"bailli" in game.export_grimoire()) == (False, True)


@pytest.mark.parametrize(
    "content",
    [
        "secret-row-shown.csv",
        lines("Nom;Type;Caché;Texte", "Puits;Règle;x;La crypte."),
        lines("Nom;Type;Secret;Texte", "Puits;Règle;oui;La crypte."),
        lines("Nom;Caché;Texte", "Puits;jusqu’à samedi;La crypte."),
        lines("Nom;Type;Texte", "Puits;Sort secret;La crypte."),
        lines("Nom;Texte", "Puits (MJ);La crypte."),
        lines("Nom;Visible;Texte", "Puits;non;La crypte."),
        lines("Nom;Visibilité;Texte", "Puits;Orga;La crypte."),
        lines("Nom;Réservé MJ;Texte", "Puits;x;La crypte."),
        lines("Nom;Pour qui;Texte", "Puits;MJ seulement;La crypte."),
        lines("Nom;Texte", "Soin;Soigne.", "Réservé aux orgas;", "Puits;La crypte."),
        lines("Ne pas divulguer", "Nom;Texte", "Puits;La crypte."),
        lines("Nom;Public;Texte", "Soin;x;Soigne.", "Puits;;La crypte."),
        lines("Nom;Statut;Texte", "Puits;à ne pas montrer aux joueurs;La crypte."),
        lines("Nom;Danger;Secret;Caché;Texte", "Puits;aucun;oui;-;La crypte."),
        workbook(MJ=[["Nom", "Texte"], ["Puits", "La crypte."]]),
    ],
    ids=range(16),
)
def test_a_row_marked_for_the_staff_is_hidden(content):
    game, _, _ = learnt(content)
    assert ("crypte" in for_players(game), b"crypte" in game.export_grimoire()) == (False, True)


def test_a_name_that_only_speaks_of_secrets_hides_nothing():
    rows = [
        "Nom;Type;Caché",
        "VOIE DES SECRETS;;",
        "Passage secret;Sort;",
        "Feinte;Botte secrète;non",
    ]
    game, entries, _ = learnt(lines(*rows))
    assert [entry.get("hidden") for entry in entries.values()] == [None, None]
    assert learnt(game.export_grimoire())[1] == entries


def test_cells_that_were_misread():
    _, entries, notices = learnt("cell-misread.csv")
    assert entries["Fiel de crapaud"]["save"] is False
    assert entries["Sursaut"]["length"]["amount"] == 600_000
    assert (entries["Regain"].get("modifiers"), notices) == (None, ["kept_as_text"])
    _, entries, notices = learnt("instant-bonus-lasts.csv")
    assert (entries["Coup d'épaule"]["words"], notices) == (
        {"duration": "instantané"},
        ["kept_as_text"],
    )
    assert learnt("timed-loss-stays.csv")[1]["Fièvre grise"]["modifiers"][0]["mode"] == "returns"


def test_a_cell_that_became_a_time_is_named():
    report = Book().learn((MISREAD / "excel-time.xlsx").read_bytes())
    assert {cause for _, _, cause in causes(report["problems"])} == {"date"}


def test_prose_drops_no_row():
    _, entries, notices = learnt("prose-effect.csv")
    assert entries["Berceuse"]["words"] == {"effect": "La cible s'endort."}
    assert (entries["Onguent vif"]["modifiers"], len(notices)) == ([{"of": "hp", "by": 2}], 2)
    lasts = [entry["lasts"] for entry in learnt("duration-words.csv")[1].values()]
    assert lasts == ["fight", "fight", "daily", "event"]
    paid = [e.get("costs") or e.get("uses") for e in learnt("cost-target-words.csv")[1].values()]
    assert paid == [mp(3), mp(2), None, {"max": 1, "refill": "daily"}]
    _, entries, _ = learnt(lines("Nom;Sauvegarde;Prix", "Gel;Vigueur, annule;50 po"))
    assert [each["value"] for each in entries["Gel"]["details"]] == ["Vigueur, annule", "50 po"]


@pytest.mark.parametrize(
    "title",
    [
        *("Sort", "Sorts", "Compétence", "Capacité", "Pouvoir", "Objet", "Désignation", "Libellé"),
        *("Nom du sort", "Nom de la compétence", "Sort / Capacité", "Spell", "Skill", "Ability"),
        *("Item name", "spell_name", "SpellName", "Nom (français)", "Technique", "Tour de magie"),
    ],
)
def test_the_names_are_found_under_any_usual_header(title):
    rows = [f"{title};Niveau;Description", "Tison;1;Une flamme.", "Frimas;2;Le sol gèle."]
    assert [*learnt(lines(*rows))[1]] == [*learnt("name-header.csv")[1]] == ["Tison", "Frimas"]


@pytest.mark.parametrize(
    "title", ["Coût en mana", "Coût (PM)", "Mana", "PM", "Mana cost", "Cost in MP"]
)
def test_a_header_gives_its_unit_to_bare_numbers(title):
    for content in ("unit-in-header.csv", lines(f"Nom;{title}", "Tison;1", "Frimas;3")):
        assert [entry["costs"] for entry in learnt(content)[1].values()] == [mp(1), mp(3)]


def test_a_price_is_no_cost_and_a_casting_time_no_duration():
    content = lines("Nom;Coût en XP;Durée d’incantation;Durée (min)", "Tison;3;10 s;5")
    game, entries, _ = learnt(content)
    assert entries["Tison"] == {
        **{"name": "Tison", "price": {"amount": 3, "counter": "XP"}},
        "length": {"unit": "ms", "amount": 300_000},
    }
    assert game.named["counters"]["XP"]["referee_only"]


@pytest.mark.parametrize(
    "titles",
    [
        ("VOIE DU FEU", "VOIE DU GEL"),
        ("— Voie du feu —", "Voie du gel :"),
        ("Voie du feu", "Voie du gel"),
    ],
)
def test_a_sections_title_is_its_rows_category(titles):
    rows = [
        f"{titles[0]};",
        "Tison;1 PM",
        "Crochetage;",
        "Éclat;1 PM",
        f"{titles[1]};",
        "Frimas;2 PM",
    ]
    _, entries, _ = learnt(lines("Nom;Coût", *rows))
    assert [each["category"] for each in entries.values()] == [*["Voie du feu"] * 3, "Voie du gel"]
    assert [*learnt("heading-as-entry.csv")[1]] == ["Tison", "Frimas"]
    assert "VOIE DU GIVRE" in learnt("heading-as-entry.csv", lines={4: "add"})[1]


def test_a_rename_is_offered_and_the_counts_add_up():
    game, _, _ = learnt("setup.csv")
    report = game.load((MISREAD / "negative-count.csv").read_bytes())
    assert (len(report["added"]), report["changed"], report["unchanged"]) == (2, [], 0)
    report = game.learn((MISREAD / "renamed-entry.csv").read_bytes())
    assert (causes(report["notices"]), report["added"]) == ([(2, None, "renamed")], [])
    assert game.knows("Brévan") == ["Souffle de bélier"]


def test_recipes_and_prerequisites_name_other_rows_and_never_themselves():
    rows = [
        ["Distiller", "", "2 Sauge", "+1 Fiole", "Cueillir"],
        ["Cueillir", "", "", "", "Distiller"],
    ]
    rows += [["Sauge", "Ingrédient"], ["Fiole", "Potion"], ["Œuf", "Objet", "", "+2 Œuf"]]
    report = (game := Book()).learn(table(["Nom", "Type", "Coût", "Effet", "Prérequis"], *rows))
    assert causes(report["problems"]) == [(6, None, "own_recipe")]
    assert [cause for *_, cause in causes(report["notices"])] == ["circle", "circle"]
    assert game.named["entries"]["Distiller"]["costs"][0]["entry"] == "Sauge"
    assert learnt(game.export_grimoire("xlsx", "en"))[1] == game.named["entries"]


def test_bare_costs_are_words_until_a_referee_gives_their_unit():
    content = lines("Nom;Coût", "Tison;1")
    assert learnt(content)[1]["Tison"]["words"] == {"cost": "1"}
    assert Book().learn(content, columns={"B": "mp"})["added"][0]["summary"] == "Cost: 1 MP"


def test_a_text_that_only_speaks_of_hiding_or_is_long_stays_with_the_players():
    long = "Il était une fois, " * 80 + "un effet."
    _, entries, _ = learnt(lines("Nom;Effet;Texte", "Ombre;;Tu es caché : chut.", f"Conte;{long};"))
    assert [each["description"] for each in entries.values()] == ["Tu es caché : chut.", long]
