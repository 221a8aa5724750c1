"""Four players and a rulebook of 40 rows, with the server stopped."""

import pytest
from playwright.sync_api import expect

from tests.browser.cameras import paste, shown_text
from tests.browser.refereeing import region
from tests.browser.test_abilities import Evening, card
from tests.grimoire.books import SAMPLE

WARRIOR = ["Coup de boutoir", "Second souffle", "Rage du berserk", "Dur à cuire", "Parade"]
WARRIOR += ["Port d'armure lourde", "Volonté de fer", "Dernier rempart", "Estoc"]
HEALER = ["Imposition des mains", "Premiers soins", "Purge", "Rappel à la vie", "Œil de vérité"]
HEALER += ["Exorcisme", "Sommeil", "Réveil", "Sanctuaire"]


@pytest.fixture
def evening(site, new_phone):
    return Evening(site, new_phone, SAMPLE.with_name("evening.csv"))


def use(phone, name, button="Utiliser"):
    phone.tab("Capacités")
    phone.tap(name, button)
    expect(phone.control("Voir la fiche")).to_be_visible()


def offer(phone, name, button="Utiliser"):
    use(phone, name, button)
    phone.tap("Montrer le code")
    return shown_text(phone)


def take(phone, text):
    paste(phone, text)
    phone.tap("Accepter")
    expect(region(phone, "Résistances")).to_be_visible()


def has_uses(phone, name, left):
    expect(phone.control(name).get_by_role("img")).to_have_accessible_name(f"Utilisations : {left}")


def test_a_warrior_fights_a_thief_and_rests(site, evening):
    warrior = evening.join(evening.player("Bjørn", WARRIOR))
    knows = ["Assommer", "Coupe-jarret", "Égorgement", "Ombre"]
    thief = evening.join(
        evening.player("Maëlle", knows, items={"Amulette du rat": 1, "Feu grégeois": 1})
    )
    site.stop()

    warrior.shows_pool("PV", "4/4")
    expect(region(warrior, "Moments")).to_have_count(0)
    for name in ("Rage du berserk", "Coup de boutoir", "Parade"):
        use(warrior, name)
    warrior.tap("Voir la fiche", "PV : moins 1")
    warrior.shows_pool("Armure", "2/3")
    warrior.sees("Lutte 5", "Armure −1", "un combat")
    warrior.audit()
    warrior.tap("Reporter sur les PV")
    warrior.shows_pool("Armure", "3/3")
    warrior.shows_pool("PV", "4/4 +1")
    warrior.tap("3 charges", "2 charges", "1 charge")
    warrior.sees("L’effet est terminé.")

    take(warrior, offer(thief, "Feu grégeois"))
    warrior.sees("Armure −3")
    take(warrior, offer(thief, "Coupe-jarret"))
    warrior.sees("Lutte 4", "ne peut plus courir")
    warrior.tap("Fin du combat")
    warrior.sees("Rechargé : Coup de boutoir, Parade, Armure", "Lutte 3")
    warrior.sees("Terminé : Rage du berserk, Coupe-jarret")
    warrior.audit()

    take(warrior, offer(thief, "Assommer"))
    expect(card(warrior, "Assommer").get_by_role("timer")).to_be_visible()
    warrior.tap("Terminer", "Enchantement")
    warrior.audit()
    warrior.tap("Volonté de fer")
    warrior.sees("Tu résistes")
    for name in ("Second souffle", "Dernier rempart"):
        use(warrior, name)
    with warrior.budget(2):
        warrior.tab("Capacités")
        warrior.tap("Repos")
    has_uses(warrior, "Second souffle", "1 sur 1")
    has_uses(warrior, "Volonté de fer", "0 sur 1")
    expect(warrior.control("Changer de scénario")).to_be_enabled()
    expect(region(warrior, "Toujours").get_by_role("link")).to_have_count(2)
    warrior.audit()
    paste(warrior, offer(thief, "Égorgement"))
    expect(warrior.control("Lancer les dés")).to_be_visible()
    warrior.tab("Capacités")
    warrior.tap("Dur à cuire")
    warrior.sees("passif")
    expect(warrior.control("Utiliser")).to_have_count(0)


def test_a_healer_and_an_alchemist_cure_what_the_tables_allow(site, evening):
    healer = evening.join(evening.player("Anselme", HEALER, items={"Bandage": 2}, mental=9))
    knows, bag = ["Distiller un contrepoison"], {"Sauge": 4, "Belladone": 2}
    alchemist = evening.join(evening.player("Ysolde", knows, items=bag))
    site.stop()

    use(alchemist, "Distiller un contrepoison")
    alchemist.tap("Encore")
    alchemist.sees("0 Sauge")
    alchemist.tab("Capacités")
    alchemist.tap("Contrepoison")
    alchemist.sees("Tu n’as rien que cela soigne.")
    expect(alchemist.control("Utiliser")).to_have_count(0)
    alchemist.audit()
    alchemist.roll("Poison", 2, 5, 6)
    alchemist.tap("Voir la fiche")
    with alchemist.budget(2):
        alchemist.tap("Contrepoison", within=card(alchemist, "Poison"))
        alchemist.audit()
        alchemist.tap("Utiliser")
    alchemist.sees("Le remède a agi")
    expect(alchemist.control("Contrepoison")).to_contain_text("× 1")

    healer.roll("Poison", 5, 5, 6)
    healer.tab("Capacités")
    healer.tap("Purge")
    healer.sees("Il faut : Antidote (un compagnon seulement)")
    expect(healer.control("Sur moi")).to_have_count(0)
    healer.audit()
    take(healer, offer(alchemist, "Contrepoison", "Sur autrui"))
    expect(card(healer, "Poison")).to_have_count(0)

    alchemist.roll("Hémorragie", 5, 5, 6)
    paste(alchemist, offer(healer, "Purge"))
    expect(alchemist.control("Accepter")).to_be_disabled()
    take(alchemist, offer(healer, "Premiers soins"))
    expect(card(alchemist, "Hémorragie")).to_have_count(0)
    take(alchemist, offer(healer, "Sommeil"))
    alchemist.sees("La cible s'endort")
    take(alchemist, offer(healer, "Réveil"))
    expect(card(alchemist, "Sommeil")).to_have_count(0)

    alchemist.tap(*["PV : moins 1"] * 3)
    alchemist.shows_pool("PV", "0/3")
    take(alchemist, offer(healer, "Rappel à la vie"))
    alchemist.shows_pool("PV", "1/3")
    healer.roll("Malédiction", 2, 5)
    healer.tap("Œil de vérité", "Utiliser")
    healer.sees("Sa nature est révélée")

    healer.tab("Fiche")
    healer.tap("Foi : plus 1")
    use(healer, "Sanctuaire")
    healer.tap("Voir la fiche", "Enchantement")
    healer.sees("Aucun jet n’est nécessaire")
    healer.audit()


def test_a_card_has_a_box_for_each_use_and_a_monsters_has_its_calls(evening):
    evening.player("Ogre", WARRIOR, items={"Amulette du rat": 1}, type="npc")
    referee = evening.referee("paper/cards")
    printed = card(referee, "Ogre")
    attack = printed.locator(".known > span", has_text="Coup de boutoir")
    expect(attack).to_contain_text("« Choc 2 ! » · 2 par combat · −2 PV")
    expect(attack.locator("i")).to_have_count(2)
    for said in ("PV 4", "Armure 3", "Poison 4"):
        expect(printed).to_contain_text(said)
    referee.audit()

    referee.go(f"referee/character/{evening.sheet('Ogre')['id']}")
    referee.tap("Parade : moins 1")
    referee.shows_pool("Parade", "0/1")
    referee.audit()
