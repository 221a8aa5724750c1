import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.impostors import impostor
from tests.browser.joining import enter, is_level, shows_sheet
from tests.sites import SHEET, change, new_code, new_id

SYNC = "**/api/v1/sync"


@pytest.fixture
def camp(site, new_phone):
    """A player's browser, joined and ready offline, and a referee on plain HTTP."""
    referee = site.join(site.new_game()["referee_code"])
    hero, code = referee.add_character()
    phone = new_phone(site.url, f"join/{code}")
    shows_sheet(phone, "Aliénor")
    phone.wait_until_ready_offline()
    return SimpleNamespace(phone=phone, referee=referee, hero=hero)


def wound(phone, left):
    phone.tap("PV : moins 1")
    phone.shows_pool("PV", f"{left}/3")


def hp_on_server(camp):
    return camp.referee.sheets()[0]["pools"]["hp"]["current"]


def test_a_phone_with_no_game_never_calls_the_api(site, phone):
    calls = []
    phone.page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    phone.create("Gauvain")
    phone.wait_until_ready_offline()
    for path, text in {
        "roll": "Score libre",
        "grapple": "Défense",
        "rules": "Augure",
        "log": "Journal",
        "settings": "Copie de secours",
        "status": "Stockage",
        "characters": "Sur ce téléphone seulement",
        "scan": "Sans caméra",
    }.items():
        phone.go(path)
        phone.sees(text)
    assert calls == []
    phone.go(f"join/{site.new_game()['referee_code']}")
    phone.sees("Synchro ")
    assert calls


def test_an_edit_leaves_by_itself_and_a_referees_arrives_on_opening(camp):
    wound(camp.phone, 2)
    is_level(camp.phone)
    assert hp_on_server(camp) == 2
    camp.phone.close()
    camp.referee.send(edit := change("set", camp.hero, field="physique", value=5))
    camp.phone.start().sees(re.compile(r"Modifié par l’arbitre\s: Physique 3 → 5"))
    device = edit["device"]
    camp.referee.send(change("put", None, field=f"device.{device}", value={"name": "Maude"}))
    camp.phone.restart("log").sees("Arbitre · Maude", "3 → 5")


def test_news_arrives_at_intervals_and_on_returning_to_the_app(camp):
    phone = camp.phone
    phone.page.clock.install()
    with phone.page.expect_response(SYNC):
        phone.page.reload()
    phone.go("status")
    expect(phone.control("Synchroniser")).to_be_visible()
    camp.referee.send(change("set", camp.hero, field="name", value="Berthe"))
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Les Brumes · Berthe")
    expect(phone.control("Synchroniser")).to_be_visible()
    camp.referee.send(change("set", camp.hero, field="name", value="Cunégonde"))
    phone.page.clock.fast_forward(40_000)
    phone.sees("Les Brumes · Cunégonde")


@pytest.mark.parametrize(
    ("fault", "told"), [("hangs", "Serveur injoignable"), ("login page", "portail du Wi-Fi")]
)
def test_the_app_starts_and_keeps_its_changes_when_the_server(site, camp, fault, told):
    phone = camp.phone
    with impostor(site, fault) as asked:
        wound(phone, 2)
        phone.restart()
        wound(phone, 1)
        phone.go("status")
        expect(phone.page.get_by_text(told)).to_be_visible(timeout=60_000)
        assert "/api/v1/sync" in asked
        phone.restart()
        phone.shows_pool("PV", "1/3")
        phone.sees("À envoyer : 2")
        expect(phone.page.get_by_role("alert")).to_have_count(0)
    # With no tap: the next retry finds the server.
    is_level(phone, timeout=120_000)
    assert hp_on_server(camp) == 1


def test_a_phone_heals_a_restored_server(site, camp, tmp_path):
    site.run("backup", tmp_path / "friday")
    wound(camp.phone, 2)
    is_level(camp.phone)
    site.run("restore", tmp_path / "friday", "--replace")
    with camp.phone.page.expect_response(lambda r: r.url.endswith("/sync") and r.json()["reset"]):
        wound(camp.phone, 1)
    camp.phone.go("status")
    expect(camp.phone.control("Synchroniser")).to_be_visible()
    is_level(camp.phone)
    assert hp_on_server(camp) == 1


def test_a_phone_says_what_a_restored_server_has_lost(site, camp, tmp_path):
    phone = camp.phone
    site.run("backup", tmp_path / "friday")
    ruling = change("adjust", camp.hero, pool="hp", by=-1)
    camp.referee.send(ruling)
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.shows_pool("PV", "2/3")
    site.run("restore", tmp_path / "friday", "--replace")
    phone.go("status")
    phone.tap("Synchroniser")
    phone.sees("Serveur incomplet", "Actions des arbitres que le serveur a perdues : 1")
    phone.page.get_by_text("Quitter cette campagne").click()
    expect(phone.control("Retirer et perdre")).to_be_visible()
    camp.referee.send(ruling)
    phone.tap("Synchroniser")
    phone.sees("Rien à envoyer")
    expect(phone.page.get_by_role("banner")).not_to_contain_text("incomplet")


def test_a_phone_shut_out_by_a_restore_does_not_say_that_leaving_is_safe(site, phone, tmp_path):
    referee = site.join(site.new_game()["referee_code"])
    site.run("backup", tmp_path / "friday")
    enter(phone, referee.add_character()[1])
    wound(phone, 2)
    is_level(phone)
    site.run("game", "delete", "--yes", "--", referee.joined["game"])
    site.run("restore", tmp_path / "friday", "--replace")
    phone.go("status")
    phone.tap("Synchroniser")
    phone.sees("Accès refusé", "À envoyer : 1")
    phone.page.get_by_text("Quitter cette campagne").click()
    phone.sees("peut-être la seule copie")
    expect(phone.page.get_by_text("Mon code")).to_have_count(0)


def test_a_rejected_change_leaves_the_sheet_and_shows_with_its_reason(camp):
    phone = camp.phone

    def spoiled(route):
        body = route.request.post_data_json
        body["changes"] = [{**sent, "data": {}} for sent in body["changes"]]
        route.continue_(post_data=body)

    phone.context.route(SYNC, spoiled)
    phone.tap("PV : moins 1")
    phone.sees("1 refus", "Le serveur a refusé une action")
    phone.shows_pool("PV", "3/3")
    phone.context.unroute(SYNC)
    phone.go("status")
    phone.sees("Aliénor · PV −1", "juge cette action invalide")
    phone.audit()
    phone.tap("Oublier")
    expect(phone.page.get_by_role("banner")).not_to_contain_text("refus")
    is_level(phone)
    assert hp_on_server(camp) == 3


def test_a_revoked_phone_keeps_playing_and_sends_it_all_with_a_new_code(camp):
    phone, referee = camp.phone, camp.referee
    device = referee.request("GET", "devices").json["devices"][-1]["id"]
    referee.send(change("revoke", None, device=device))
    wound(phone, 2)
    phone.go("status")
    phone.sees("Un arbitre a retiré l’accès", "À envoyer : 1")
    phone.audit()
    referee.send(change("code", camp.hero, code=(code := new_code())))
    enter(phone, code)
    phone.shows_pool("PV", "2/3")
    is_level(phone)
    assert hp_on_server(camp) == 2


def test_leaving_a_game_says_what_would_be_lost(site, camp):
    phone = camp.phone
    site.stop()
    wound(phone, 2)
    phone.go("status")
    phone.page.get_by_text("Quitter cette campagne").click()
    phone.sees("Actions que le serveur n’a pas : 1")
    expect(phone.control("Retirer de ce téléphone")).to_have_count(0)
    site.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.tap("Retirer de ce téléphone")
    phone.tab("Fiche")
    expect(phone.control("Créer un personnage")).to_be_visible()
    assert hp_on_server(camp) == 2


def test_a_first_download_shows_progress_and_resumes_after_a_restart(site, phone):
    code = site.new_game()["referee_code"]
    referee = site.join(code)
    for _ in range(10):
        hero = new_id()
        wounds = [change("adjust", hero, pool="hp", by=-1) for _ in range(499)]
        referee.send(change("create", hero, **SHEET), *wounds)

    def first_page_only(route):
        return route.abort() if route.request.post_data_json["cursor"] else route.continue_()

    phone.wait_until_ready_offline()
    phone.context.route(SYNC, first_page_only)
    enter(phone, code)
    progress = phone.page.get_by_role("progressbar", name="Téléchargement de la campagne")
    expect(progress).to_have_attribute("value", "39")
    phone.close()
    site.stop()
    phone.start("status").sees("39 %", "Serveur injoignable")
    phone.audit()
    pages = []
    phone.page.on("response", lambda r: r.url.endswith("/sync") and pages.append(r))
    site.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    is_level(phone)
    expect(phone.page.get_by_role("progressbar")).to_have_count(0)
    assert sum(len(page.json()["changes"]) for page in pages) == 5003 - 2000
