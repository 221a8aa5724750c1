"""What a referee does with the grimoire: granting, rolling, reviewing and printing."""

import re

from playwright.sync_api import expect

from tests.browser.cameras import accept, paste, saved_file, shown_text
from tests.browser.camp import loaded_dice, rows
from tests.browser.printer import Printout, grouped
from tests.browser.refereeing import (
    LAPTOP,
    give_name,
    region,
    section,
    sync,
    unfold,
)
from tests.sites import change

ACID = {
    "name": "Acide",
    "danger": "hemorrhage",
    "lethal": False,
    "length": {"unit": "ms", "amount": 600_000},
    "modifiers": [{"of": "hp", "by": -2}, {"of": "hemorrhage", "by": -1}],
}


def show(phone, demo, name):
    phone.go(f"referee/character/{demo.id(name)}")
    expect(phone.page.get_by_role("heading", level=1).last).to_contain_text(name)


def counter(sheet, name):
    return next((c["current"], c["max"]) for c in sheet["counters"] if c["name"] == name)


def catch_up(sender, receiver):
    sender.go("referee/catch-up")
    paste(receiver, saved_file(sender).decode())
    accept(receiver)


def test_three_referees_grant_with_no_server_and_any_one_delivers_it_all(demo):
    first, second, third = (demo.referee() for _ in range(3))
    borrowed = demo.new_phone(demo.site.url)
    borrowed.wait_until_ready_offline()
    demo.site.stop()

    give_name(first, "Camille")
    with first.budget(5):
        section(first, "Jets")
        first.tap("Accorder", "Tout le monde sur place", "XP", "+2")
    first.sees(re.compile(r"\d+ fiches\s: XP \+2"))
    first.tap("+5")
    first.sees("XP +5")
    first.tap("Annuler l’action", "Crochetage")
    first.audit()

    show(second, demo, "Brunehaut")
    second.tap("Accorder", "Vin du duc", "Enseigner")
    expect(second.control("Enseigner")).to_be_disabled()
    second.tap("Écorce", "Appliquer l’effet", "Armure")
    unfold(second.page, "Maximum")
    second.page.get_by_label("Maximum").fill("4")
    second.tap("Enregistrer")
    second.sees(re.compile(r"Armure\s: 4"))
    second.tap("Retour", "PV : moins 1", "Armure : moins 1")
    second.shows_pool("PV", "3/3 +2")
    second.shows_pool("Armure", "3/4")
    second.audit()
    second.tap("Modifier")
    second.page.get_by_label("Description").fill("Forge la nuit.")
    second.tap("Enregistrer")
    second.sees("Forge la nuit.")

    third.page.set_viewport_size(LAPTOP)
    for name in ("Maëlle", "Brunehaut"):
        third.page.get_by_role("checkbox", name=name).check()
    third.tap("Accorder", "Soin", "Enseigner (2)", "Crochetage", "Retirer (1)")
    third.sees("Ne connaît plus Crochetage")

    catch_up(first, second)
    catch_up(second, third)
    third.go("referee/board")
    bark = rows(third, "Effets en cours").last
    expect(bark).to_contain_text(re.compile("Brunehaut.*Écorce.*Jusqu’à"))
    show(third, demo, "Brunehaut")
    third.tap("Donner la fiche")
    paste(borrowed, shown_text(third))
    accept(borrowed)
    borrowed.go("sheet")
    borrowed.sees("Vin du duc", "Soin", "Écorce", "Armure", "XP")

    for phone in (first, second, borrowed):
        phone.close()
    demo.site.start()
    sync(third)
    smith = demo.sheet("Brunehaut")
    assert {each["name"] for each in smith["abilities"]} == {"Soin", "Vin du duc"}
    assert [counter(smith, name) for name in ("XP", "Armure")] == [(8, None), (3, 4)]
    assert smith["about"] == "Forge la nuit."
    assert [each["name"] for each in demo.sheet("Maëlle")["abilities"]] == ["Soin"]
    assert counter(demo.sheet("Perrine"), "XP") == (6, None)

    third.go("referee/wrapup/2")
    third.sees(re.compile(r"Compteurs gardés\s: XP"))
    third.tap("Commencer l’événement 2")
    third.sees("a commencé")
    sync(third)
    smith = demo.sheet("Brunehaut")
    assert [counter(smith, name) for name in ("XP", "Armure")] == [(8, None), (4, 4)]
    assert smith["effects"] == []


def test_what_a_roll_takes_at_once_follows_its_outcome_and_a_cost_is_undone_whole(demo):
    demo.api.send(change("secret", None, field="entry.acid-flask", value=ACID))
    smith = demo.id("Brunehaut")
    cost = change("adjust", smith, role="player", pool="mp", by=-9)
    bonus = {"id": "demo-bull", "name": "Force", "modifiers": [{"of": "grapple", "by": 2}]}
    effect = change("apply", smith, role="player", entry=bonus, turn_seconds=60)
    parts = [cost["id"], effect["id"]]
    use = change("use", smith, role="player", entry="demo-bull", name="Force", parts=parts)
    demo.site.join(demo.code("Brunehaut")).send(cost, effect, use)
    phone = demo.referee()

    show(phone, demo, "Brunehaut")
    phone.sees("Lutte 6")
    item = phone.page.get_by_role("article", name="Dépense")
    expect(item).to_contain_text("Utilise Force")
    phone.tap("Annuler la dépense")
    phone.sees("Lutte 4")

    show(phone, demo, "Gauvain")
    phone.tap(*["Armure : moins 1"] * 3, "PV : plus 1", "Accorder", "Acide", "Lancer un jet")
    loaded_dice(phone, 6, 6, 1)
    phone.tap("Lancer les dés", "Gauvain")
    phone.shows_pool("PV", "3/6")
    expect(phone.control("Hémorragie", region(phone, "Résistances"))).to_contain_text("3")
    unfold(phone.page, "Acide")
    phone.tap("Succès complet")
    phone.shows_pool("PV", "5/6")
    unfold(phone.page, "Jets terminés")
    unfold(phone.page, "Acide")
    phone.tap(re.compile("^Échec$"))
    phone.shows_pool("PV", "3/6")
    expect(phone.page.get_by_role("article", name="Acide")).to_contain_text("Jusqu’à")
    phone.tap("Annuler l’action", within=region(phone, "Enregistré"))
    phone.shows_pool("PV", "5/6")

    show(phone, demo, "Tancrède")
    phone.tap("Accorder", "Acide", "Lancer un jet")
    loaded_dice(phone, 6, 6, 1)
    phone.tap("Lancer les dés", "Retour")
    phone.go(f"referee/group/roll/hemorrhage/{demo.id('Tancrède')}")
    phone.sees("Score 2")
    phone.tap("Acide")
    loaded_dice(phone, 6, 6, 1)
    phone.tap("Lancer les dés", "Annuler l’action")
    expect(phone.control("Annuler l’action")).to_be_disabled()
    show(phone, demo, "Tancrède")
    phone.shows_pool("PV", "1/3")


def test_cards_tags_and_monsters_print_with_codes_that_a_camera_reads(demo, tmp_path):
    wordy = ACID | {"description": "Il ronge tout. " * 40}
    demo.api.send(change("secret", None, field="entry.acid-flask", value=wordy))
    phone, opener = demo.referee(), demo.code("Le Troll")
    demo.site.stop()
    show(phone, demo, "Ysolde")
    phone.tap("Accorder", "Force du taureau", "Appliquer l’effet")
    phone.go("referee/paper/cards")
    expect(phone.page.get_by_role("article", name="Ysolde")).to_contain_text("Lutte 2")
    text = " ".join(Printout(phone, tmp_path / "cards.pdf").pages)
    for said in ("Soin (1 PM · +2 PV)", "XP 12", "Armure 3", "Malédiction Jusqu’à"):
        assert said in text

    phone.tap("Retour", "Étiquettes", "Acide", "Vin du duc", "Exemplaires : plus 1")
    expect(phone.page.get_by_role("figure")).to_have_count(4)
    expect(phone.page.get_by_text("raccourci")).to_have_text([re.compile("^Acide")])
    phone.audit()
    codes = Printout(phone, tmp_path / "tags.pdf").links(0)
    assert ["Vin du duc" in code or "Acide" in code for code in codes] == [False, False]

    phone.go("referee/effects/acid-flask")
    phone.sees("le texte sera raccourci")
    phone.page.get_by_label("Description").fill("Il ronge tout.")
    expect(phone.page.get_by_text("raccourci")).to_have_count(0)

    show(phone, demo, "Le Troll")
    phone.tap("Code de monstre")
    expect(phone.page.get_by_role("img", name="Code QR", exact=True)).to_be_visible()
    # The card is read from the store after the code on screen is drawn.
    expect(phone.page.locator("article .qr-code")).to_have_count(1)
    card = Printout(phone, tmp_path / "troll.pdf")
    [page], [code] = card.pages, card.links(0)
    assert ("Taillade" in page, "Taillade" in code) == (True, False)
    assert grouped(opener) not in page


def test_a_game_stop_on_one_sheetless_npc_leaves_the_other_dying_on_the_board(demo):
    phone = demo.referee()
    phone.go("referee/group/roll/poison/1/1")
    loaded_dice(phone, *[6] * 6)
    phone.tap("Lancer les dés")
    phone.control("PNJ sans fiche").first.click()
    phone.tap("Arrêt de jeu")
    phone.sees("Reprendre le jeu")
    phone.go("referee/board")
    npcs = rows(phone, "En danger de mort").filter(has_text="PNJ sans fiche")
    expect(npcs).to_have_text([re.compile("Mort à"), re.compile("Arrêt de jeu")])


def test_a_form_keeps_what_was_typed_until_it_is_stored_or_discarded(demo):
    phone = demo.referee()
    name = phone.page.get_by_label("Nom", exact=True)
    phone.tap("Inscrire à l’entrée")
    name.fill("Sans nom")
    phone.tap("Retour", "Inscrire à l’entrée")
    expect(name).to_have_value("Sans nom")
    phone.tap("Créer et noter l’arrivée")
    phone.sees("Code du personnage")
    phone.tap("Retour aux fiches", "Inscrire à l’entrée")
    expect(name).to_have_value("")

    show(phone, demo, "Gauvain")
    phone.tap("Modifier")
    name.fill(" ")
    phone.tap("Enregistrer")
    phone.sees("Donne un nom")
    phone.page.reload()
    expect(name).to_have_value(" ")
    phone.tap("Abandonner")
    expect(name).to_have_value("Gauvain Cœur-de-Chêne")
