import re

import pytest
from playwright.sync_api import expect

from tests.sites import Site


def rule(phone, text):
    return phone.page.get_by_role("listitem").filter(has_text=text)


def test_search_ignores_accents_and_case(phone):
    phone.tab("Règles")
    search = phone.page.get_by_role("searchbox")
    search.fill("HEMORRAGIE artere")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text(["Hémorragie"])
    search.fill("dragon")
    phone.sees("Aucune règle")


def test_a_changed_setting_rewrites_its_rule_and_makes_it_a_house_rule(phone):
    phone.tab("Règles")
    expect(rule(phone, "Un tour dure 1 min")).to_contain_text("Interprétation")
    expect(rule(phone, "2 au plus")).to_contain_text("Règle écrite")
    expect(rule(phone, "Règle maison")).to_have_count(0)
    changes = {
        "Succès et échecs critiques": ("Oui", "Les critiques sont en jeu"),
        "Durée d’un tour": ("30 s", "Un tour dure 30 s"),
        "Score de résistance de départ": ("2", "commence à 2"),
        "Les Sauvegardes dépendent de": ("Endurance", "suit Endurance"),
        "Sauvegarde permise après le jet": ("Oui", "peut suivre le jet"),
        "Heure de recharge quotidienne": ("8 h", "se rechargent à 8 h"),
        "Compteur de techniques martiales": ("Non", "ne compte pas les techniques"),
        "Agonie à 0 PV": ("5 min", "Après 5 min à 0 PV"),
        "Égalité en Lutte": ("L’attaque l’emporte", "Propulsion de 0 pas"),
        "Cumul maximal contre un joueur": ("3", "3 au plus"),
    }
    for setting, (choice, _) in changes.items():
        phone.choose(setting, choice)
    phone.tab("Règles")
    for _, text in changes.values():
        expect(rule(phone, text)).to_contain_text("Règle maison")
    expect(phone.page.get_by_role("row", name="Succès complet")).to_have_text(
        "Succès complet0038152434"
    )

    phone.create("Brume", "3-2-4")
    expect(phone.control("Poison")).to_have_text("Poison 2")
    expect(phone.control("Techniques")).to_have_count(0)
    phone.tap("PV : moins 1", "PV : moins 1")
    phone.sees("Agonie")


@pytest.mark.parametrize("locale", ["fr-CA", "en-CA"])
def test_the_reference_prints_on_one_sheet(site, new_phone, locale):
    phone = new_phone(site.url, "rules", locale=locale, color_scheme="dark")
    phone.sees("Augure")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(format=paper))) == 1


def test_changing_a_rule_in_python_alone_changes_what_the_browser_shows(
    tmp_path, other_version, new_phone
):
    with Site(tmp_path / "site", pages=other_version) as site:
        phone = new_phone(site.url, "grapple/5/3")
        phone.sees("Propulsion · 10 pas")
        phone.tab("Règles")
        phone.sees("5 pas par point", "Magie (un compagnon seulement)")
        phone.sees("le double 1 est un succès critique", "le double 4 un échec critique")
        expect(rule(phone, "Tout empoisonnement")).not_to_contain_text("Antidote (toi")
        phone.create("Brume")
        phone.roll("Poison", 2, 5, 3)
        phone.tap("Magie", "Par un compagnon")
        phone.sees("Le remède a agi")
