"""The roster, the gate, and a referee's own characters."""

from playwright.sync_api import expect

from tests.browser.refereeing import (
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
    referee = demo.referee()
    site.stop()
    referee.restart("sheet")
    referee.tab("Arbitre")
    for query, found in (
        ("COEUR de chene", ["Gauvain"]),
        ("pont maelle", ["Maëlle"]),
        ("saules", ["Frère Anselme", "Ysolde"]),
        ("personne", []),
        ("lefevre zoe", ["Perrine"]),
    ):
        search(referee, query)
        lists(referee, *found)
    referee.control("Accueillir").dblclick()
    expect(referee.control("Sur place : Perrine")).to_be_visible()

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
    referee.tap("PV : moins 1")
    referee.shows_pool("PV", "9/10")

    referee.tab("Arbitre")
    open_sheet(referee, "La Dame des Brumes")
    referee.tap("Archiver")
    expect(region(referee, "Enregistré")).to_contain_text("Fiche archivée")
    section(referee, "Fiches")
    lists(referee, "Le Troll du gué", "Second troll")
    referee.tap("Archives")
    lists(referee, "La Dame des Brumes")
    referee.go("referee/character/nobody-here")
    referee.sees("Cette fiche n’est pas sur ce téléphone")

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
