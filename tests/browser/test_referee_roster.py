"""The roster, the gate, and a referee's own characters."""

import re

from playwright.sync_api import expect

from tests.browser.refereeing import (
    LAPTOP,
    lists,
    open_sheet,
    region,
    search,
    section,
    shown_code,
    sync,
)
from tests.sites import SHEET, change, new_id


def test_the_gate_works_with_no_signal(site, demo):
    demo.api.send(change("set", demo.id("Perrine"), field="player", value="Zoé Lefèvre"))
    demo.api.send(change("set", demo.id("Odon"), field="player", value="Bjørn Weiß-Łuk"))
    referee = demo.referee()
    site.stop()
    referee.restart("sheet")
    referee.tab("Arbitre")
    for query, found in (
        ("COEUR de chene", ["Gauvain"]),
        ("pont maelle", ["Maëlle"]),
        ("saules", ["Frère Anselme", "Ysolde"]),
        ("bjorn weiss luk", ["Odon"]),
        ("personne", []),
        ("lefevre zoe", ["Perrine"]),
    ):
        search(referee, query)
        lists(referee, *found)
    referee.control("Accueillir").dblclick()
    expect(referee.control("Sur place : Perrine")).to_be_visible()

    referee.tap("Donner la fiche")
    expect(referee.page.get_by_role("img", name="QR")).to_be_visible()
    referee.tab("Arbitre")

    referee.tap("Inscrire à l’entrée", "Créer et noter l’arrivée")
    referee.sees("Donne un nom")
    referee.page.get_by_label("Nom", exact=True).fill("maelle pied leger")
    referee.tap("Créer et noter l’arrivée")
    expect(referee.page.get_by_role("alert")).to_contain_text("Maëlle Pied-Léger")
    referee.tap("Créer quand même", "Retour aux fiches")
    search(referee, "leger")
    expect(referee.control(re.compile("^Sur place"))).to_have_count(2)

    referee.taps = 0
    referee.tap("Inscrire à l’entrée")
    referee.page.get_by_label("Nom", exact=True).fill("<b>Éloi</b>")
    referee.tap("4-3-2", "Créer et noter l’arrivée")
    code = shown_code(referee.page)
    expect(referee.page.get_by_role("img", name=f"Code QR de {code}")).to_be_visible()
    referee.sees("<b>Éloi</b>", "Ce code marchera une fois ce téléphone synchronisé")
    assert referee.taps == 3
    referee.audit()

    site.start()
    sync(referee)
    [sheet] = site.join(code).sheets()
    assert (sheet["name"], sheet["physique"]) == ("<b>Éloi</b>", 4)
    assert sheet["present"]
    assert sheet["approved"]
    assert demo.sheet("Perrine")["present"]


def test_a_referee_filters_copies_archives_and_plays_characters(site, demo):
    demo.api.send(
        change("create", "late-lamented", **SHEET | {"name": "Feu Basile"}),
        change("death", "late-lamented", dead=True),
    )
    referee = demo.referee()
    site.stop()
    referee.sees("Mort (à confirmer)", "il y a 2")
    referee.audit()
    referee.tap("Pas encore là")
    lists(referee, "Perrine")
    referee.tap("PNJ")
    lists(referee, "La Dame des Brumes", "Le Troll du gué")

    referee.tap("Le Troll du gué", "PV : moins 1")
    referee.shows_pool("PV", "9/10")
    referee.tap("Dupliquer")
    expect(referee.page.get_by_label("Nom", exact=True)).to_have_value("Le Troll du gué (copie)")
    referee.audit()
    referee.page.get_by_label("Nom", exact=True).fill("Second troll")
    referee.tap("Créer la fiche")
    referee.shows_pool("PV", "10/10")
    referee.tap("Jouer cette fiche")
    referee.page.wait_for_url("**/#/sheet")
    # The copy has its model's armour, which goes first.
    referee.tap("PV : moins 1")
    referee.shows_pool("Armure", "1/2")

    referee.tab("Arbitre")
    open_sheet(referee, "La Dame des Brumes")
    referee.tap("Archiver")
    expect(region(referee, "Enregistré")).to_contain_text("Fiche archivée")
    section(referee, "Fiches")
    lists(referee, "Le Troll du gué", "Second troll")
    referee.tap("Archives")
    lists(referee, "La Dame des Brumes")
    referee.go("referee/character/nobody-here")
    referee.sees("Cette fiche n’est pas sur ce téléphone", "Toute la fiche")
    referee.tap("Scanner sa fiche")
    referee.page.wait_for_url("**/#/scan")

    site.start()
    sync(referee)
    copy = demo.sheet("Second troll")
    assert (copy["type"], copy["grapple"], copy["poison"]) == ("npc", 11, 6)
    demo.ids[copy["name"]] = copy["id"]
    assert copy["id"] != demo.id("Le Troll")
    assert demo.code("Second troll") != demo.code("Le Troll")


def test_a_phone_switches_between_its_games_and_scrolls_a_long_roster(site, demo):
    code = site.new_game("La Grande Foire")["referee_code"]
    names = [f"Marchand {number:03}" for number in range(120)]
    site.join(code).send(*(change("create", new_id(), **SHEET | {"name": n}) for n in names))
    referee = demo.referee()
    referee.go(f"join/{code}")
    referee.sees("Marchand 000")
    site.stop()
    rows = referee.page.get_by_role("list", name="Fiches").get_by_role("listitem")
    while (count := rows.count()) < len(names):
        referee.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(rows.nth(count)).to_be_attached()
    lists(referee, *names)
    search(referee, "119")
    lists(referee, "Marchand 119")

    section(referee, "Plus")
    referee.audit()
    referee.tap("Les Brumes de Valombre")
    expect(referee.page.get_by_role("heading", name="Les Brumes de Valombre")).to_be_visible()
    section(referee, "Fiches")
    search(referee, "ysolde")
    lists(referee, "Ysolde")


def test_a_referee_has_one_tab_bar_at_a_time(demo):
    referee = demo.referee()
    tabs = referee.page.get_by_role("navigation").get_by_role("link")
    expect(tabs).to_have_text(["Fiches ", "Tableau ", "À revoir 4", "Jets ", "Plus "])
    referee.tap("Plus", "Règles")
    expect(tabs).to_have_text(["Fiche", "Jet", "Lutte", "Règles", "Arbitre"])


def test_a_laptop_sorts_a_table_and_acts_on_a_selection_with_the_sheet_beside_it(site, demo):
    for number in (3, 2, 1):
        _, code = demo.api.add_character(name=f"Marchand {number}", group="La Foire", mental=number)
    referee = demo.new_phone(site.url, f"join/{demo.codes['referee_code']}", viewport=LAPTOP)
    referee.wait_until_ready_offline()
    table = referee.page.get_by_role("table", name="Fiches")
    names, selection = table.get_by_role("link"), region(referee, "Sélection")
    expect(names).to_have_count(13)
    site.stop()
    referee.tap("Trier : Physique", "Trier : Physique")
    expect(names.first).to_have_text("Le Troll du gué")
    expect(table.get_by_role("row", name="Troll")).to_contain_text("10/10")

    referee.page.get_by_label("Cocher : Ysolde").check()
    search(referee, "foire")
    referee.tap("Trier : Mental", "Trier : Mental")
    expect(names).to_have_text(["Marchand 3", "Marchand 2", "Marchand 1"])
    referee.page.get_by_label("Tout cocher").check()
    referee.tap("Accueillir", within=selection)
    expect(referee.control("Sur place", table)).to_have_count(3)
    referee.tap("Archiver", within=selection)
    expect(names).to_have_count(0)
    referee.tap("Annuler l’action")
    referee.page.get_by_label("Cocher : Marchand 2").uncheck()
    referee.tap("Imprimer", within=selection)
    expect(referee.page.get_by_role("article")).to_contain_text(["Marchand 3", "Marchand 1"])
    expect(referee.page.get_by_role("article")).to_have_count(2)
    referee.page.go_back()

    referee.tap("Marchand 1", "Faire progresser", *["Mental : plus 1"] * 3)
    referee.sees("Mental : 1 → 4", "PM : 1 → 4")
    referee.tap("Enregistrer")
    referee.shows_pool("PM", "4/4")
    expect(names).to_have_text(["Marchand 1", "Marchand 3", "Marchand 2"])
    referee.audit()

    site.start()
    sync(referee)
    merchants = [sheet for sheet in demo.api.sheets() if sheet["group"] == "La Foire"]
    assert [(each["present"], each["archived"]) for each in merchants] == [(True, False)] * 3
    player = demo.phone(code, "Marchand 1")
    player.sees("Mental 1 → 4")
