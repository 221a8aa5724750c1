"""What a referee decides, and what of it reaches the player."""

import re

from playwright.sync_api import expect

from tests.browser.refereeing import (
    MINUTE,
    edit,
    open_sheet,
    region,
    section,
    sync,
    unfold,
)
from tests.sites import change

STORED = """async () => {
    const result = (request) => new Promise((done) => {
        request.onsuccess = () => done(request.result);
    });
    const database = await result(indexedDB.open("besace"));
    return JSON.stringify(await Promise.all([...database.objectStoreNames].map((name) =>
        result(database.transaction(name).objectStore(name).getAll()))));
}"""


def test_a_referee_overrides_anything_with_no_signal(site, demo):
    referee = demo.referee()
    site.stop()
    rulings, log = region(referee, "Arbitrer"), referee.page.get_by_role("list", name="Journal")

    open_sheet(referee, "Maëlle")
    unfold(rulings, "Poison")
    referee.audit()
    rulings.get_by_label("Motif").fill("Dé cassé")
    referee.tap("Succès complet", within=rulings)
    expect(referee.page.get_by_role("article", name="Poison")).to_have_count(0)
    expect(log.get_by_role("listitem").first).to_contain_text("Motif : Dé cassé")
    referee.tap("Transmettre", within=region(referee, "Enregistré"))
    expect(referee.page.get_by_role("img", name="QR")).to_be_visible()
    referee.page.go_back()

    open_sheet(referee, "Tancrède")
    unfold(rulings, "Enchantement")
    referee.tap("Lever l’effet")
    expect(referee.page.get_by_role("article", name="Enchantement")).to_have_count(0)
    unfold(rulings, "Jets terminés")
    unfold(rulings, "Poison")
    referee.tap("Succès partiel", within=rulings.get_by_role("group", name="Poison"))
    referee.sees("Mort à")

    open_sheet(referee, "Frère Anselme")
    unfold(rulings, "Malédiction")
    referee.tap("30 min", within=rulings)
    expect(log).to_contain_text("30 min")

    open_sheet(referee, "Odon")
    referee.tap("Confirmer la mort")
    expect(log).to_contain_text("Mort confirmée")
    unfold(rulings, "Vie et mort")
    rulings.get_by_label("Motif").fill("Résurrection")
    referee.tap("Le personnage survit", within=rulings)
    expect(log).to_contain_text("Motif : Résurrection")

    open_sheet(referee, "Gauvain")
    referee.tap("Annuler l’action : PV −3")
    referee.shows_pool("PV", "6/6")
    unfold(rulings, "Vie et mort")
    referee.tap("Déclarer la mort")
    referee.tap("Annuler l’action", within=region(referee, "Enregistré"))
    expect(log).to_contain_text("Annulation : Mort confirmée")

    site.start()
    sync(referee)
    assert [demo.sheet(name)["status"] for name in ("Maëlle", "Odon", "Gauvain")] == ["well"] * 3
    [poison] = demo.sheet("Tancrède")["conditions"]
    assert (poison["danger"], poison["outcome"], poison["lethal"]) == ("poison", "partial", True)
    [curse], [ruling] = demo.sheet("Frère")["conditions"], demo.changes("Anselme", "override")
    assert curse["deadline"] == ruling["at"] + 30 * MINUTE
    assert curse["steps"] == ["reveal"]


def test_edits_settings_and_revealed_secrets_reach_the_player_but_no_note(site, demo):
    secret = "Elle se change en louve à minuit."
    effect = {"name": "Marque lunaire", "save": True, "secret": True}
    named = effect | {"danger": "curse", "lethal": False}
    roll = {"danger": "curse", "score": 4, "dice": [5, 6], "criticals": False, "outcome": "failure"}
    roll |= {"lethal": False, "turn_seconds": 60, "length": {"unit": "permanent", "amount": 0}}
    demo.api.send(
        change("set", None, field="effect.moon-mark", value=named),
        change("note", None, effect="moon-mark", text=secret),
        change("roll", demo.id("Ysolde"), effect=effect | {"id": "moon-mark"}, **roll),
    )
    referee, player = demo.referee(), demo.player("Ysolde")
    player.sees("Marque lunaire")
    assert "louve" not in player.page.evaluate(STORED)
    site.stop()

    open_sheet(referee, "Ysolde")
    referee.page.get_by_label("Nouvelle note").fill("Une traîtresse.")
    referee.tap("Ajouter la note")
    expect(region(referee, "Notes privées").get_by_role("paragraph")).to_contain_text(
        ["reliquaire", "Une traîtresse."]
    )
    referee.page.get_by_label("Motif d’une annulation").fill("Le reliquaire était un faux.")
    referee.control(re.compile("Annuler l’action.*reliquaire")).click()
    expect(region(referee, "Notes privées").get_by_role("paragraph")).to_have_count(1)
    edit(referee, Groupe="Les Bannis", Motif="Chassée du cercle")
    referee.tap("Révéler", "Par un compagnon")
    referee.sees(secret)

    section(referee, "Plus")
    referee.tap("Campagne")
    referee.page.get_by_label("Succès et échecs critiques").select_option("Oui")
    referee.page.get_by_label("Nom de la campagne").fill("Valombre II")
    referee.tap("Enregistrer")
    expect(referee.control("Enregistré")).to_be_disabled()
    referee.audit()
    referee.page.get_by_role("textbox", name="Règles maison").fill("Pas de magie au lavoir.")
    section(referee, "Fiches")  # Leaving the screen stores the text.
    referee.sees("Valombre II")

    site.start()
    sync(referee, player)
    player.sees("Modifié par l’arbitre : Groupe", secret)
    player.tap("Journal")
    player.sees("Motif : Chassée du cercle")
    player.roll("Enchantement", 6, 6)
    player.sees("Échec critique")
    player.tab("Règles")
    player.sees("Pas de magie au lavoir.")
    held = player.page.evaluate(STORED)
    assert "louve" in held
    assert not [word for word in ("traîtresse", "reliquaire", "racine") if word in held]


def test_lifting_an_effect_and_showing_it_takes_four_taps_from_the_roster(site, demo):
    referee = demo.referee()
    site.stop()
    with referee.budget(4):
        referee.tap("Maëlle", "Arbitrer")
        expect(referee.control("Lever l’effet")).to_be_in_viewport()
        referee.tap("Lever l’effet")
        referee.tap("Transmettre", within=region(referee, "Enregistré"))
    expect(referee.page.get_by_role("img", name="QR")).to_be_visible()
