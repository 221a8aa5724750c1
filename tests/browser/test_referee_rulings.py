"""What a referee decides, and what of it reaches the player."""

import re

from playwright.sync_api import expect

from tests.browser.refereeing import (
    MINUTE,
    edit,
    give_name,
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


def test_lifting_an_effect_and_showing_it_takes_three_taps_from_the_roster(site, demo):
    referee = demo.referee()
    site.stop()
    with referee.budget(3):
        referee.tap("Maëlle")
        expect(region(referee, "Notes privées")).to_be_in_viewport()
        expect(referee.control("Lever l’effet")).to_be_in_viewport()
        referee.tap("Lever l’effet")
        referee.tap("Transmettre", within=region(referee, "Enregistré"))
    expect(referee.page.get_by_role("img", name="QR")).to_be_visible()


def test_what_a_referee_types_stays_with_its_own_character_and_ruling(site, demo):
    referee = demo.referee()
    site.stop()
    give_name(referee, "Camille")
    rulings, note = region(referee, "Arbitrer"), referee.page.get_by_label("Nouvelle note")
    reason = rulings.get_by_label("Motif")
    open_sheet(referee, "Odon")
    note.fill("Doit dix écus")
    reason.fill("Vu de mes yeux")
    open_sheet(referee, "Gauvain")
    expect(note).to_have_value("")
    expect(reason).to_have_value("")
    reason.fill("Soigné")
    referee.control("PV : plus 1").click(click_count=3)
    referee.shows_pool("PV", "6/6")
    expect(reason).to_have_value("")
    referee.go("referee/game")
    house_rules = referee.page.get_by_role("textbox", name="Règles maison")
    house_rules.fill("Pas de feu")
    referee.page.reload()
    expect(house_rules).to_have_value("Pas de feu")

    open_sheet(referee, "Odon")
    referee.tap("Ajouter la note", "Confirmer la mort")
    expect(region(referee, "Notes privées")).to_contain_text("Doit dix écus Camille")
    expect(rulings).to_contain_text(re.compile("Camille · .* · Vu de mes yeux"))
    expect(reason).to_have_value("")
    expect(referee.control("Poison")).to_be_disabled()

    # Changing the fatal roll takes the death back, and undoing that restores both.
    unfold(rulings, "Jets terminés")
    unfold(rulings, "Hémorragie")
    referee.tap("Succès complet", within=referee.group("cela annule aussi la mort"))
    dead = referee.page.get_by_role("heading", name="Mort", exact=True)
    expect(dead).to_have_count(0)
    referee.tap("Annuler l’action", within=region(referee, "Enregistré"))
    referee.tap("Succès partiel", within=referee.group("cela annule aussi la mort"))
    expect(dead).to_have_count(0)

    open_sheet(referee, "Ysolde")
    referee.tap("Poison")
    referee.sees("Lancer les dés")
    referee.go("sheet")
    referee.sees("Créer un personnage")

    site.start()
    sync(referee)
    assert demo.sheet("Odon")["status"] == "dying"
    assert [c["data"].get("reason") for c in demo.changes("Gauvain", "adjust")].count("Soigné") == 2
    [name] = [c for c in demo.api.catch_up() if c["data"].get("field", "").startswith("device.")]
    assert name["data"]["field"] == f"device.{name['device']}"
    assert name["data"]["value"]["access"]
