import re

import pytest
from playwright.sync_api import expect

from tests.browser.joining import enter, is_level, shows_sheet
from tests.sites import change, new_code

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
MESSENGER = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile [FB_IAB/Orca-Android;]"
# Neither browser offers one, but the Chromium that plays them does.
NO_INSTALL_PROMPT = "addEventListener('beforeinstallprompt', (e) => e.stopImmediatePropagation())"


@pytest.fixture
def game(site):
    return site.new_game()


@pytest.fixture
def referee(site, game):
    return site.join(game["referee_code"])


def character_ids(referee):
    return {change["character"] for change in referee.catch_up()} - {None}


def test_a_sloppily_typed_code_opens_the_sheet_beside_the_phones_own(phone, referee):
    _, code = referee.add_character()
    phone.create("Gauvain")
    phone.tap("Personnages", "Entrer un code")
    expect(phone.page.get_by_label("Code ou lien")).to_be_visible()
    phone.audit()
    enter(phone, " ".join(re.findall("....", code)).lower().replace("0", "o").replace("1", "l"))
    shows_sheet(phone, "Aliénor")
    phone.tap("Personnages")
    phone.sees("Gauvain", "Les Brumes")


def test_a_link_joins_and_its_code_leaves_the_address(site, game, new_phone):
    phone = new_phone(site.url, f"join/{game['referee_code']}")
    phone.page.wait_for_url(f"{site.url}/#/referee")
    is_level(phone)
    phone.page.go_back()
    assert game["referee_code"] not in phone.page.url


def test_joining_again_from_a_pasted_link_keeps_what_the_phone_holds(site, phone, referee):
    _, code = referee.add_character()
    enter(phone, code)
    phone.tap("PV : moins 1")
    phone.shows_pool("PV", "2/3")
    enter(phone, f"Ton lien : {site.url}/#/join/{code}")
    phone.shows_pool("PV", "2/3")
    is_level(phone)
    devices = referee.request("GET", "devices").json["devices"]
    assert [device["role"] for device in devices] == ["referee", "player"]


def test_a_code_that_fails_says_why_and_stays_in_the_field(site, phone):
    alert = phone.page.get_by_role("alert")
    enter(phone, "ABCD")
    expect(alert).to_contain_text("Un code a 12 lettres et chiffres")
    enter(phone, code := new_code())
    expect(alert).to_contain_text("ne connaît pas ce code")
    site.stop()
    phone.tap("Rejoindre")
    expect(alert).to_contain_text("Serveur injoignable")
    expect(phone.page.get_by_label("Code ou lien")).to_have_value(code)
    site.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.tap(re.compile("Code à vérifier"))
    phone.sees("ne connaît pas ce code")
    phone.tap("Oublier")
    expect(phone.page.get_by_role("banner")).not_to_contain_text("Code")


@pytest.mark.parametrize(
    ("agent", "advice"),
    [(IPHONE, "écran d’accueil"), (MESSENGER, "Ouvrir dans le navigateur")],
    ids=["iPhone", "Messenger"],
)
def test_a_browser_that_forgets_advises_installing_first(site, referee, new_phone, agent, advice):
    _, code = referee.add_character()
    phone = new_phone(site.url, f"join/{code}", user_agent=agent, scripts=[NO_INSTALL_PROMPT])
    phone.sees("Installe d’abord", advice, "-".join(re.findall("....", code)))
    phone.audit()
    assert code in phone.page.url
    assert len(referee.request("GET", "devices").json["devices"]) == 1
    phone.tap("Rejoindre ici quand même")
    shows_sheet(phone, "Aliénor")


def test_an_invitation_makes_no_character_until_one_is_built(site, game, referee, new_phone):
    phone = new_phone(site.url, f"join/{game['invitation_code']}")
    phone.page.get_by_label("Nom", exact=True).fill("Ysolde")
    phone.audit()
    assert character_ids(referee) == set()
    phone.tap("2-4-3", "Rejoindre")
    phone.sees("En attente de validation")
    is_level(phone)
    [sheet] = referee.sheets()
    assert (sheet["name"], sheet["endurance"], sheet["approved"]) == ("Ysolde", 4, False)


def test_a_character_from_home_joins_with_its_history_despite_a_lost_reply(phone, game, referee):
    phone.create("Gauvain")
    phone.tap("PV : moins 1")
    enter(phone, game["invitation_code"])
    expect(phone.control("Gauvain")).to_be_visible()
    phone.audit()
    phone.context.route("**/api/v1/join", lambda route: (route.fetch(), route.abort()), times=1)
    phone.tap("Gauvain")
    phone.sees("Serveur injoignable")
    phone.tap("Gauvain")
    phone.shows_pool("PV", "2/3")
    is_level(phone)
    [sheet] = referee.sheets()
    assert sheet["pools"]["hp"]["current"] == 2
    assert character_ids(referee) == {sheet["id"]}
    phone.tap("Personnages")
    expect(phone.control("Gauvain")).to_have_count(1)


def test_a_sheet_with_free_values_takes_a_starting_build_to_join(phone, game, referee):
    phone.go("characters/new")
    phone.page.get_by_label("Nom", exact=True).fill("Gauvain")
    phone.page.get_by_text("Valeurs libres").click()
    phone.tap("Physique : plus 1", "Poison : plus 1", "Créer la fiche")
    shows_sheet(phone, "Gauvain")
    enter(phone, game["invitation_code"])
    phone.tap("Gauvain")
    phone.sees("Cette fiche a des valeurs libres")
    expect(phone.control("Rejoindre")).to_be_disabled()
    phone.context.route("**/api/v1/join", lambda route: route.abort(), times=1)
    phone.tap("2-4-3", "Rejoindre")
    phone.sees("Rien n’est perdu")
    phone.tab("Fiche")
    phone.sees("Lutte 4", "Poison 4")
    enter(phone, game["invitation_code"])
    phone.tap("Gauvain", "2-4-3", "Rejoindre")
    is_level(phone)
    [sheet] = referee.sheets()
    assert [sheet[name] for name in ("physique", "endurance", "mental", "poison")] == [2, 4, 3, 3]


def test_a_card_entered_with_no_signal_joins_later_by_itself(site, phone, referee):
    _, code = referee.add_character()
    phone.create("Gauvain")
    phone.wait_until_ready_offline()
    site.stop()
    enter(phone, code)
    phone.sees("Ce code est gardé", "un arbitre peut te donner ta fiche")
    phone.restart().sees("Code en attente de réseau")
    site.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    shows_sheet(phone, "Aliénor")
    phone.sees("Événement 1")
    expect(phone.page.get_by_role("banner")).not_to_contain_text("Code")
    phone.tap("Personnages")
    phone.page.get_by_text("Retirer Aliénor de ce téléphone").click()
    phone.tap("Retirer de ce téléphone")
    expect(phone.control("Aliénor")).to_have_count(0)
    expect(phone.control("Gauvain")).to_be_visible()


def test_a_cards_link_asks_first_on_a_phone_that_is_already_in_that_game(site, demo):
    def devices():
        return len(demo.api.request("GET", "devices").json["devices"])

    referee, player = demo.referee(), demo.player("Gauvain")
    referee.go(f"join/{demo.code('Ysolde')}")
    referee.sees("Ce téléphone est déjà en jeu", "Arbitre")
    referee.audit()
    referee.tap("Ouvrir la fiche : Ysolde")
    referee.page.wait_for_url(re.compile("#/referee/character/"))
    player.go(f"join/{demo.code('Ysolde')}")
    player.sees("déjà en jeu")
    assert devices() == 3
    player.tap("Ajouter à ce téléphone")
    shows_sheet(player, "Ysolde la Grise")

    elsewhere = site.join(site.new_game()["referee_code"])
    player.go(f"join/{elsewhere.add_character()[1]}")
    shows_sheet(player, "Aliénor")


def test_the_status_is_about_the_character_on_screen(site, demo):
    phone = demo.player("Gauvain")
    enter(phone, demo.code("Ysolde"))
    shows_sheet(phone, "Ysolde la Grise")
    demo.api.send(change("erase", demo.id("Gauvain")))
    phone.go("status")
    phone.tap("Synchroniser")
    phone.sees("Un arbitre a effacé", "Retirer Ysolde la Grise de ce téléphone")
    expect(phone.page.get_by_role("banner")).not_to_contain_text("refusé")
