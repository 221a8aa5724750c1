"""A clause is understood whole or kept as words, and is written so that it reads the same."""

import pytest

from besace_rules.clauses import KEYS, Grammar
from besace_rules.fields import ENTRY
from besace_rules.shapes import VALID, checker
from besace_rules.slots import Names

COUNTERS = [("armour-id", "Armure"), ("points-id", "XP")]
ENTRIES = [
    ("sage-id-1", "Sauge", True),
    ("heal-id-1", "Soin", False),
    ("axe-id-01", "Hache", False),
]
GRAMMAR = Grammar(Names(COUNTERS, ENTRIES))
SAGE = {"of": "item", "entry": "sage-id-1", "name": "Sauge"}


def hp(by, **more):
    return {"modifiers": [{"of": "hp", "by": by, **more}]}


def minutes(count):
    return {"length": {"unit": "ms", "amount": count * 60_000}}


def uses(count, refill, **more):
    return {"uses": {"max": count, "refill": refill, **more}}


def cures(danger, means, **more):
    return {"cures": [{"danger": danger, "means": means, **more}]}


# By column, cells between bars and what each gives.
UNDERSTOOD = {
    "costs": {
        "3 PdM|3 manas|trois points de magie|PM : 3|3 MP": {"costs": [{"of": "mp", "amount": 3}]},
        "néant|gratuit|0 PM|free": {},
        "1/jour|once per day|1 fois par jour": uses(1, "daily"),
        "2 sauges|2x Sauge": {"costs": [SAGE | {"amount": 2}]},
    },
    "target": {
        "un allié|une cible|an enemy|autrui": {"target": "other"},
        "soi-même|le lanceur|Self": {"target": "self"},
        "soi ou autre": {},
    },
    "uses": {
        "2 par combat|2/scène|twice per fight": uses(2, "fight"),
        "3/repos": uses(3, "rest"),
        "1 fois par GN": uses(1, "event"),
        "une seule fois": uses(1, "never"),
        "2 par lune": uses(2, "period", period="lune"),
        "à volonté|at will": {},
        "usage unique|1 dose|consommé à l’usage": {"item": "used_up"},
        "1/nuit": uses(1, "daily"),
        "passif|permanent": {"lasts": "passive"},
    },
    "length": {
        "Un quart d'heure|1/4 h|15'": minutes(15),
        "1/2 h|½ heure|une demi-heure": minutes(30),
        "Instantané puis 10 min|pendant dix minutes": minutes(10),
        "un combat|1 scène|jusqu’à la fin du combat|one fight": {"lasts": "fight"},
        "jusqu'au prochain repos": {"lasts": "rest"},
        "jusqu'à l'aube|until dawn|toute la journée": {"lasts": "daily"},
        "tout le GN": {"lasts": "event"},
        "tant que porté|passif": {"lasts": "passive"},
        "3 coups|3 charges|les 3 prochains coups|the next 3 hits": {"charges": 3},
    },
    "modifiers": {
        "Soigne 2 PV|rend deux points de vie|heals 2 HP|PV +2": hp(2),
        "perd 2 PV|−2 PV": hp(-2),
        "La cible gagne 2 PV|rend 2 PV à la cible": hp(2) | {"target": "other"},
        "inflige 3 dégâts|3 damage": hp(-3) | {"target": "other"},
        "3 dégâts de feu": hp(-3) | {"target": "other", "words.effect": "feu"},
        "PV max +2|+2 PV max|max HP +2": hp(2, mode="max"),
        "tous les PV|PV au maximum|restores all HP": hp(0, mode="fill"),
        "PV -2 direct": hp(-2, mode="direct"),
        "2 dégâts, ignore l'armure": hp(-2, mode="direct") | {"target": "other"},
        "+2 PV temporaires|2 temporary HP": hp(2) | {"length": {"unit": "permanent", "amount": 0}},
        "PV -2 pendant 5 min": hp(-2, mode="returns") | minutes(5),
        "PV -2 définitivement pendant 5 min": hp(-2) | minutes(5),
        "guérit Poison|annule un poison|soigne l'empoisonnement|cures poison": cures(
            "poison", "antidote"
        ),
        "guérit toujours Poison|always cures Poison": cures("poison", "antidote", always=True),
        "arrête l'hémorragie|stops the bleeding": cures("hemorrhage", "magic"),
        "brise l’enchantement": cures("enchantment", "magic"),
        "révèle une malédiction": cures("curse", "reveal"),
        "exorcise une malédiction": cures("curse", "exorcise"),
        "dissipe Sommeil|met fin au Sommeil": {"dispels": ["Sommeil"]},
        "ranime, soigne 2 PV|relève avec 2 PV|revives with 2 HP": hp(2) | {"revives": True},
        "résiste au poison|immunité Poison": {"wards": ["poison"]},
        "+1 Sauge|crée une sauge": {"modifiers": [SAGE | {"by": 1}]},
    },
    "price": {"3|3 XP|3xp": {"price": {"counter": "points-id", "amount": 3}}},
    "requires": {
        "Soin ou Hache, Mental 4": {
            "requires": [
                [{"entry": "heal-id-1"}, {"entry": "axe-id-01"}],
                [{"of": "mental", "least": 4}],
            ]
        }
    },
}
ONLY_WORDS = {
    "costs": "2|1,5 PM|1 PM ou 1 PV|1 PM/tour|1 PM par cible|2 PM (1 si elfe)|1 PM / 2 PM|2 écus"
    "|2 PM, 3 si la cible résiste|1-3 PM|1 Lutte",
    "target": "zone|3 cibles|tous les alliés",
    "uses": "3|1/tour|1 fois par jour et par cible",
    "length": "1d4 tours|2-3 min|1 min/niveau|-5 min|1 h 2 tours|9999 jours|10 min après le choc",
    "modifiers": "+50 % PV|+50% PV|+2 PV si tu pries|+2 PV, si tu pries|Si tu pries, +2 PV"
    "|+2 PV, la nuit|+1d6 PV|+1 PV par tour|+1 PV/tour|+2 Lutte contre les orques|+1 Mental"
    "|Soigne 2 PV. Seulement hors combat.|ne soigne pas 2 PV|3 dégâts de zone|+2 PV ou +2 PM"
    "|dissipe les ténèbres|Tu t'endors.|vole 2 PV|+2 PV, tu dois prier",
    "requires": "Être noble|Soin, Épée ou Hache",
}


def read(**cells):
    values, kept = GRAMMAR.read(cells)
    for language in ("fr", "en"):
        written = {column: GRAMMAR.write(column, values, language) for column in KEYS}
        assert GRAMMAR.read(cells | written)[0] == values, written
    typed = {key: value for key, value in values.items() if "." not in key}
    assert checker(ENTRY)(typed | {"id": "entry-id", "name": "Essai"}) == VALID
    return values, kept


@pytest.mark.parametrize(
    ("column", "cell", "values"),
    [
        (column, cell, values)
        for column, table in UNDERSTOOD.items()
        for cells, values in table.items()
        for cell in cells.split("|")
    ],
)
def test_a_known_clause_is_understood(column, cell, values):
    assert read(**{column: cell}) == (values, [])


@pytest.mark.parametrize(
    ("column", "cell"), [(c, cell) for c, cells in ONLY_WORDS.items() for cell in cells.split("|")]
)
def test_nothing_is_half_understood(column, cell):
    assert read(**{column: cell}) == ({KEYS[column][-1]: cell}, [column])


def test_words_that_stand_by_themselves_go_beside_what_is_understood():
    assert read(modifiers="PV -1, Aveuglé")[0] == hp(-1) | {"words.effect": "Aveuglé"}
    assert read(costs="1 PM + une bougie")[0].keys() == {"costs", "words.cost"}
    words = "10 min ou jusqu'à la première blessure"
    assert read(length=words)[0] == minutes(10) | {"words.duration": words}


def test_a_cell_that_contradicts_another_is_words():
    values, _ = read(length="1 h", modifiers="Lutte +1 pendant 10 min")
    assert values == minutes(60) | {"words.effect": "Lutte +1 pendant 10 min"}


def test_a_type_makes_an_item_a_rest_or_a_progression():
    assert read(category="Potion de soin")[0] == {"item": "used_up"}
    assert read(category="Potion", uses="à volonté")[0] == {"item": "kept"}
    assert read(category="«Objet»")[0] == {}
    assert read(category="Repos", modifiers="tous les PV")[0] == hp(0, mode="fill") | {"rest": True}
    assert read(category="Progression", modifiers="Poison +1")[0] == {
        "raises": [{"of": "poison", "by": 1}]
    }


def test_words_about_the_target_are_for_another_unless_the_row_says_otherwise():
    assert read(modifiers="La cible s'endort.")[0]["target"] == "other"
    assert read(modifiers="La cible s'endort.", target="soi")[0]["target"] == "self"
