import re

import pytest
from playwright.sync_api import expect

from tests.browser.camp import Camp
from tests.browser.printer import Printout
from tests.browser.refereeing import sync
from tests.sites import Site, change


def rule(phone, text):
    return phone.page.get_by_role("listitem").filter(has_text=text)


def test_the_rules_open_on_the_search_and_the_four_dangers(phone):
    phone.resize({"width": 320, "height": 568})
    phone.tab("Règles")
    expect(phone.page.get_by_role("searchbox")).to_be_in_viewport()
    buttons = phone.page.get_by_role("main").get_by_role("button")
    expect(buttons).to_have_text(
        ["Imprimer", "Enchantement", "Hémorragie", "Malédiction", "Poison"]
    )
    expect(buttons.last).to_be_in_viewport(ratio=1)
    phone.tap("Poison")
    expect(phone.page.get_by_role("heading", name="Poison")).to_be_in_viewport()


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


def test_a_long_rulebook_leaves_the_reference_on_one_page_and_goes_in_the_booklet(
    site, new_phone, tmp_path
):
    camp = Camp(site, new_phone)
    for n in range(60):
        spell = {"name": f"Sort {n}", "category": "Sort", "description": "Une formule. " * 20}
        camp.office.send(change("put", None, field=f"entry.spell{n:04}", value=spell))
    camp.set(name="N" * 120, criticals=True, save_after_roll=True, bleed_out_minutes=5)
    phone = camp.referee("paper")
    phone.tap("Aide-mémoire Une page")
    # The most that the page takes, as lines and as prose, and then more.
    for rules, printed in [
        ("- Feu\n" * 25, True),
        ("Feu interdit. " * 59, True),
        ("Feu\n" * 99, False),
    ]:
        camp.set(house_rules=rules)
        sync(phone)
        expect(phone.page.locator("#rule-house")).to_have_text(
            re.compile(f"^[^F]*(Feu[^F]*){{{rules.count('Feu')}}}$")
        )
        for paper in ("A4", "Letter"):
            [page] = Printout(phone, tmp_path / "reference.pdf", paper).pages
            assert ("Feu" in page, "Sort 59" in page, "livret" in page) == (printed, False, True)
    phone.go("referee/paper")
    phone.tap("Livret de la campagne")
    phone.sees("Sort 59")
    booklet = " ".join(Printout(phone, tmp_path / "booklet.pdf").pages)
    assert ("Feu" in booklet, "Sort 59" in booklet, "Lance 2d6" in booklet) == (True, True, False)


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


@pytest.mark.parametrize("locale", ["fr-CA", "en-CA"])
def test_search_finds_the_games_own_words_in_both_languages_and_back_keeps_it(
    site, new_phone, locale
):
    phone = new_phone(site.url, "rules", locale=locale)
    search = phone.page.get_by_role("searchbox")
    wanted = {
        "cumuler": "grapple",
        "points de vie": "unconscious",
        "sauvegardes universelles": "saves",
        "maudit": "curse",
        "PNJ": "grapple",
        "hit points": "unconscious",
        "bleeding": "hemorrhage",
        "poisoned": "poison",
        "empoisonnée": "poison",
        "universal saves": "saves",
        "dérober": "grapple",
        "game stop": "time",
    }
    for query, section in wanted.items():
        search.fill(query)
        expect(phone.page.locator(f"#rule-{section}"), query).to_be_visible()
        expect(phone.page.locator("#rule-enchantment"), query).to_have_count(0)
    phone.go("grapple")
    expect(search).to_have_count(0)
    phone.page.go_back()
    expect(search).to_have_value("game stop")


def test_the_games_entries_and_rules_are_in_the_reference_and_stay_text(site, new_phone):
    referee = site.join(site.new_game()["referee_code"])
    _, code = referee.add_character()
    text = "**Choc** : tu tombes.\n\n- <img src=x onerror=alert(1)>\n- deux\n\n3. trois"
    spell = {
        "name": "Soin",
        "category": "Sort",
        "call": "Referme-toi.",
        "costs": [{"of": "mp", "amount": 1}],
        "modifiers": [{"of": "hp", "by": 2}],
    }
    referee.send(
        change("put", None, field="rule.calls000", value={"name": "Annonces", "text": text}),
        change("put", None, field="entry.heal0000", value=spell),
        change("secret", None, field="entry.wine0000", value={"name": "Vin du duc"}),
    )
    phone = new_phone(site.url, f"join/{code}")
    phone.sees("Lutte 3")
    phone.tab("Règles")
    phone.page.get_by_text("Sommaire").click()
    phone.tap("Annonces", within=phone.page.get_by_role("list", name="Sommaire"))
    calls = phone.page.get_by_role("region", name="Annonces")
    expect(calls.locator("b")).to_have_text("Choc")
    expect(calls.locator(".own li")).to_have_text(["<img src=x onerror=alert(1)>", "deux", "trois"])
    expect(rule(phone, "Soin")).to_contain_text("1 PM · +2 PV")
    expect(phone.page.get_by_text("Vin du duc")).to_have_count(0)
    phone.page.get_by_role("searchbox").fill("spells hit points")
    phone.sees("Referme-toi.")
    phone.audit()
