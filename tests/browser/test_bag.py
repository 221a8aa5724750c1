"""Items in the sample game, with the server stopped."""

import re

from playwright.sync_api import expect

from tests.browser.cameras import _photograph, accept, paste, scan, shown_text
from tests.browser.camp import Camp
from tests.browser.printer import Printout
from tests.browser.refereeing import region, section, sync, unfold
from tests.sites import change


def holds(phone, name, quantity):
    phone.go("abilities")
    row = phone.control(name, region(phone, "Besace"))
    if quantity:
        expect(row).to_contain_text(re.compile(rf"×\s{quantity}$"))
    else:
        expect(phone.page.get_by_role("heading", name="Capacités")).to_be_visible()
        expect(row).to_have_count(0)


def take(phone, text):
    paste(phone, text)
    phone.tap("Prendre")
    phone.sees("Dans ta besace")


def bag(demo, name):
    return {each["name"]: each["quantity"] for each in demo.sheet(name)["items"]}


def test_a_gift_takes_four_taps_counts_once_and_goes_to_review_if_it_exists_twice(
    demo, camera_phone
):
    bard, scout = demo.player("Tancrède"), camera_phone(demo.code("Maëlle"))
    monk, referee = demo.player("Anselme"), demo.referee()
    demo.site.stop()

    with bard.budget(4):
        bard.tab("Capacités")
        bard.tap("Écus", "Donner", "3")
    bard.sees("déjà sorti de ta besace")
    three = shown_text(bard)
    scan(scout, _photograph(bard.page, 1)[0])
    scout.sees("Reçu de Tancrède")
    scout.audit()
    scout.tap("Prendre")
    scout.sees("Dans ta besace")
    holds(scout, "Écus", 3)
    paste(scout, three)
    scout.sees("Tu as déjà pris")
    expect(scout.control("Prendre")).to_be_disabled()
    paste(bard, three)
    bard.sees("ton propre don")

    holds(bard, "Écus", 11)
    bard.tap("Écus", "Donner")
    unfold(bard.page, "Autre quantité")
    bard.page.get_by_role("spinbutton").fill("12")
    bard.tap("Donner")
    bard.sees("Tu n’en as que 11")
    bard.audit()
    holds(bard, "Écus", 11)

    bard.tap("Corde", "Donner", "1")
    rope = shown_text(bard)
    holds(bard, "Corde", 0)
    unfold(bard.page, "Tes dons")
    bard.tap("Corde")
    assert shown_text(bard) == rope
    bard.audit()
    bard.tap("Reprendre")
    bard.sees("revenu dans ta besace")
    holds(bard, "Corde", 1)
    take(monk, rope)
    take(monk, three)

    demo.site.start()
    sync(bard, scout, monk, referee)
    section(referee, "À revoir")
    twice = referee.page.get_by_role("article", name="Objet donné en trop")
    expect(twice).to_have_count(3)
    referee.audit()
    referee.tap("Annuler l’action", within=twice.filter(has_text="Corde"))
    expect(twice).to_have_count(2)
    referee.tap("Accepter", within=twice.filter(has_text="chez Maëlle"))
    expect(twice).to_have_count(0)
    sync(referee)
    assert bag(demo, "Frère Anselme") == {"Écus": 7, "Sauge": 3, "Fiole de vie": 1}
    assert demo.sheet("Tancrède")["review"] == []


def test_an_alchemist_brews_drinks_and_finds_each_tag_once(demo):
    key = {"name": "Clé noire", "item": "kept", "description": "Elle ouvre la crypte."}
    gains = [("black-key", "Clé noire", 1), ("demo-coins", "Écus", 5)]
    chest = {"name": "Coffre"}
    chest["modifiers"] = [{"of": "item", "entry": e, "name": n, "by": by} for e, n, by in gains]
    demo.api.send(
        change("secret", None, field="entry.black-key", value=key),
        change("secret", None, field="entry.old-chest", value=chest),
    )
    monk, referee = demo.player("Anselme"), demo.referee()
    demo.site.stop()

    monk.tap("PV : moins 1", "Décoction", "Utiliser")
    monk.sees("Il te reste 1 Sauge")
    holds(monk, "Fiole de vie", 2)
    expect(monk.control("Décoction")).to_contain_text("Il manque 1 Sauge")
    monk.audit()
    monk.tap("Décoction")
    monk.sees("Il faut 2 Sauge, et il t’en reste 1.")
    expect(monk.control("Utiliser")).to_have_count(0)
    holds(monk, "Sauge", 1)
    monk.tap("Fiole de vie", "Utiliser", "Encore")
    expect(monk.page.get_by_role("link", name="Encore")).to_be_visible()
    monk.tap("Voir la fiche")
    monk.shows_pool("PV", "3/3")
    holds(monk, "Fiole de vie", 0)

    referee.go("referee/paper/tags")
    referee.tap("Sauge", within=referee.group("Butin"))
    referee.page.get_by_label("Objets par étiquette").fill("2")
    expect(referee.page.get_by_role("figure")).to_contain_text("2 Sauge")
    herb = shown_text(referee)
    referee.tap("Exemplaires : plus 1")
    codes = referee.page.locator("figure .qr-code path")
    expect(codes).to_have_count(2)
    assert len({each.get_attribute("d") for each in codes.all()}) == 2
    referee.audit()
    other = shown_text(referee)
    referee.tap("Sauge", within=referee.group("Butin"))
    referee.tap("Coffre")
    expect(referee.page.get_by_role("figure").first).to_contain_text("Coffre")
    treasure = shown_text(referee)

    take(monk, herb)
    take(monk, other)
    paste(monk, herb)
    monk.sees("Tu as déjà pris")
    for _ in range(2):
        paste(monk, treasure)
        accept(monk)
        monk.sees("Lutte 2")
    holds(monk, "Sauge", 5)
    monk.sees("Elle ouvre la crypte.")
    demo.site.start()
    sync(monk)
    assert bag(demo, "Frère Anselme") == {"Sauge": 5, "Écus": 9, "Clé noire": 1}


def test_a_referee_gives_to_many_takes_back_counts_prints_and_hands_over(demo, tmp_path):
    demo.api.send(change("item", demo.id("Ysolde"), entry="demo-coins", name="Écus", by=9998))
    referee, borrowed = demo.referee(), demo.new_phone(demo.site.url)
    borrowed.wait_until_ready_offline()
    demo.site.stop()

    referee.go("referee/group/grant/" + "/".join(map(demo.id, ("Ysolde", "Tancrède", "Gauvain"))))
    referee.tap("Écus", "+2")
    referee.sees(
        re.compile("Rien n’a été donné.*Ysolde la Grise\\.$"), "10012 en tout, sur 2 fiches"
    )
    referee.tap("+1")
    referee.sees("10015 en tout, sur 3 fiches")
    referee.audit()
    referee.tap("−2")
    referee.sees("10010 en tout, sur 2 fiches")
    section(referee, "Plus")
    referee.tap("Objets", "Écus")
    expect(region(referee, "Écus")).to_contain_text("10020 en tout, sur 4 fiches")
    referee.audit()
    referee.tap(re.compile(r"Tancrède.*13"))
    referee.sees(re.compile(r"Besace\s: 13\sÉcus, Corde"))
    referee.tap("Donner la fiche")
    paste(borrowed, shown_text(referee))
    expect(borrowed.page.locator(".differences")).to_contain_text(re.compile(r"Écus\s*13"))
    accept(borrowed)
    holds(borrowed, "Écus", 13)

    referee.go(f"referee/paper/cards/{demo.id('Anselme')}")
    referee.sees("Fiole de vie")
    [page] = Printout(referee, tmp_path / "card.pdf").pages
    assert "Besace : 4 Écus, Fiole de vie, 3 Sauge" in page


def test_a_second_scan_keeps_the_crews_edits_and_a_new_life_gives_the_items_back(demo):
    crew, referee = demo.player("Ysolde"), demo.referee()
    card = f"referee/paper/monster/{demo.id('Troll')}"
    referee.go(card)
    paste(crew, shown_text(referee))
    crew.sees("Réclame un péage")
    crew.context.set_offline(True)
    crew.tap("Modifier")
    crew.page.get_by_label("Nom", exact=True).fill("Gros Louis")
    crew.tap("Enregistrer", "PM : moins 1", "Écus", "Donner", "4")
    loot = shown_text(crew)
    holds(crew, "Écus", 2)

    coins = {"name": "Deniers", "item": "kept"}
    faith = {"name": "Ferveur", "max": 5, "refill": "daily", "referee_only": False}
    demo.api.send(
        change("put", None, field="entry.demo-coins", value=coins),
        change("put", None, field="counter.demo-faith", value=faith),
        change("set", demo.id("Troll"), field="mental", value=3),
    )
    referee.go("referee")
    sync(referee)
    referee.go(card)
    referee.sees("6 Deniers")
    paste(crew, shown_text(referee))
    crew.sees("Gros Louis")
    crew.shows_pool("Ferveur", "5/5")
    crew.shows_pool("PM", "2/3")
    holds(crew, "Deniers", 2)

    for button, mana, quantity in (("Nouvelle vie", "3/3", 6), ("Annuler l’action", "2/3", 2)):
        crew.tab("Fiche")
        crew.tap(button)
        crew.shows_pool("PM", mana)
        holds(crew, "Deniers", quantity)
    bard = demo.player("Tancrède")
    take(bard, loot)
    holds(bard, "Deniers", 18)


def test_a_sheet_in_no_game_takes_a_gift_with_its_effect_and_sets_its_own_quantities(demo):
    monk, phone = demo.player("Anselme"), demo.new_phone(demo.site.url)
    monk.tap("Fiole de vie", "Donner", "1")
    paste(phone, shown_text(monk))
    phone.sees("Il faut un personnage en vie")
    phone.create("Brume")
    take(phone, shown_text(monk))
    phone.tab("Fiche")
    phone.tap("PV : moins 1", "Modifier", "Capacités, compteurs")
    phone.page.get_by_label("Fiole de vie").fill("3")
    phone.tap("Enregistrer", "Fiole de vie", "Utiliser", "Voir la fiche")
    phone.shows_pool("PV", "3/3")
    holds(phone, "Fiole de vie", 2)


def test_a_game_with_no_grimoire_shows_no_item(site, new_phone):
    referee = Camp(site, new_phone).referee("more")
    referee.sees("Imprimer")
    expect(referee.control("Objets")).to_have_count(0)
