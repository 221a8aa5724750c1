import base64
import hashlib
import json
import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.impostors import impostor, proxy
from tests.browser.joining import enter, is_level, shows_sheet
from tests.sites import change
from tests.sizes import PAGES


def deploy(site, pages):
    site.stop()
    site.env["BESACE_PAGES"] = str(pages)


def pushes(phone, steps):
    """Which version is running: the other one's push is 5 steps a point."""
    phone.go("grapple/4/3")
    phone.sees(f"Propulsion · {steps} pas")


def test_the_app_is_installable_with_all_its_icons(site, new_phone):
    phone = new_phone(site.url, whole=True)
    phone.wait_until_ready_offline()
    browser = phone.context.new_cdp_session(phone.page)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    icons = site.request("GET", "/manifest.webmanifest").json["icons"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    apple = phone.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*icons, {"src": apple, "sizes": "180x180"}]:
        width, height = struct.unpack(">II", site.request("GET", icon["src"]).body[16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_the_precache_lists_every_script_with_the_hash_of_what_is_served(site):
    precache = dict(json.loads((PAGES / "build.json").read_text())["precache"])
    scripts = {f"/assets/{path.name}" for path in (PAGES / "assets").iterdir()}
    assert [url.split("-")[0] for url in scripts - set(precache)] == ["/assets/online"]
    for url, integrity in precache.items():
        digest = hashlib.sha256(site.request("GET", url).body).digest()
        assert integrity == f"sha256-{base64.b64encode(digest).decode()}"


def test_readiness_is_withdrawn_when_a_file_is_missing_and_comes_back_with_signal(site, phone):
    phone.wait_until_ready_offline()
    site.stop()
    phone.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.delete((await cache.keys()).find(({ url }) => url.includes("/scanner-")));
    }""")
    phone.page.reload()
    phone.tap("Pas encore hors ligne")
    phone.sees("n’a pas pu se copier")
    site.start()
    phone.page.reload()
    phone.wait_until_ready_offline()


def test_on_plain_http_the_app_works_and_says_why_it_cannot_go_offline(site, new_phone):
    phone = new_phone(f"http://camp.test:{site.port}")
    phone.create("Brume")
    phone.tap("Poison", "Lancer les dés")
    expect(phone.page.get_by_role("img")).to_have_count(2)
    phone.tap(re.compile("En ligne seulement"))
    phone.sees("réservent le mode hors ligne à HTTPS")


def test_install_help_fits_the_phone_and_storage_is_asked_to_persist(site, new_phone):
    asking = "navigator.storage.persist = async () => (window.asked = true)"
    no_offer = "addEventListener('beforeinstallprompt', (e) => e.stopImmediatePropagation())"
    phone = new_phone(site.url, scripts=[asking, no_offer])
    phone.create("Brume")
    assert phone.page.evaluate("window.asked")
    browser = phone.context.new_cdp_session(phone.page)
    for agent, advice in {
        "iPhone; Safari": "Sur l’écran d’accueil",
        "Android; Chrome": "Installer l’application",
        "iPhone; FBAN/Messenger": "Ouvrir dans le navigateur",
    }.items():
        browser.send("Emulation.setUserAgentOverride", {"userAgent": agent})
        phone.go("status")
        phone.page.reload()
        phone.sees(advice)


def test_the_next_start_takes_an_update_and_keeps_unsent_changes_and_a_countdown(
    site, phone, other_version
):
    referee = site.join(site.new_game()["referee_code"])
    enter(phone, referee.add_character()[1])
    shows_sheet(phone, "Aliénor")
    phone.wait_until_ready_offline()
    deploy(site, other_version)
    phone.tap("PV : moins 1")
    phone.roll("Hémorragie", 2, 5, 6)
    death = phone.page.get_by_text("Mort à").inner_text()

    # The new version is served, but sync does not get through yet.
    phone.scripts.append("window.fetch = () => Promise.reject(new TypeError())")
    phone.close()
    site.start()
    phone.start()
    phone.sees("Mise à jour prête", "À envoyer : 2")
    site.stop()
    # The open page goes on, and still finds the packs that it had not loaded.
    pushes(phone, 3)
    phone.tab("Règles")
    phone.go("rules/grapple")
    phone.sees("3 pas par point")

    phone.restart()
    pushes(phone, 5)
    phone.tab("Fiche")
    phone.sees(death, "À envoyer : 2")
    phone.wait_until_ready_offline()
    expect(phone.page.get_by_role("banner")).not_to_contain_text("Mise à jour")
    assert len(phone.page.evaluate("caches.keys()")) == 1

    phone.scripts.clear()
    site.start()
    is_level(phone.restart())
    [sheet] = referee.sheets()
    assert (sheet["pools"]["hp"]["current"], len(sheet["conditions"])) == (2, 1)


@pytest.mark.parametrize("fault", ["hangs", "login page"])
def test_an_update_that_meets_an_impostor_leaves_the_app_as_it_was(
    site, phone, other_version, fault
):
    phone.create("Brume")
    phone.wait_until_ready_offline()
    deploy(site, other_version)
    # The new worker arrives, and then the network turns: its files do not.
    worker = (other_version / "sw.js").read_bytes()
    with impostor(site, fault, worker=worker) as asked:
        phone.restart()
        for _ in range(300):
            if set(asked) - {"/sw.js"}:
                break
            phone.page.wait_for_timeout(100)
        assert set(asked) - {"/sw.js"}
        phone.restart()
        shows_sheet(phone, "Brume")
        phone.wait_until_ready_offline()
        pushes(phone, 3)
        expect(phone.page.get_by_role("banner")).not_to_contain_text("Mise à jour")
    phone.restart()
    phone.tap("Disponible hors ligne")
    with phone.page.expect_event("load"):
        phone.tap("Mettre à jour")
    pushes(phone, 5)


def stays_open(phone, seconds):
    phone.page.evaluate("window.same = true")
    phone.page.clock.run_for(seconds * 1000)
    phone.page.wait_for_load_state()
    return phone.page.evaluate("window.same")


def test_an_open_app_updates_in_a_pocket_unless_something_is_typed(site, phone, other_version):
    phone.page.clock.install()
    phone.page.reload()
    phone.wait_until_ready_offline()
    deploy(site, other_version)
    site.start()
    phone.hide(False)
    phone.sees("Mise à jour prête")
    assert stays_open(phone, 20)

    phone.tab("Règles")
    phone.page.get_by_role("searchbox").fill("poison")
    phone.hide()
    assert stays_open(phone, 20)
    phone.page.get_by_role("searchbox").fill("")
    with phone.page.expect_event("load"):
        phone.page.clock.run_for(5000)
    pushes(phone, 5)


@pytest.mark.parametrize("role", ["player", "referee"])
def test_a_change_from_a_newer_version_brings_the_update_but_never_under_a_finger(
    site, phone, other_version, role
):
    referee_code = site.new_game()["referee_code"]
    referee = site.join(referee_code)
    hero, code = referee.add_character()
    phone.page.clock.install()
    phone.page.reload()
    enter(phone, code if role == "player" else referee_code)
    is_level(phone)
    phone.wait_until_ready_offline()
    deploy(site, other_version)
    site.start()

    def from_the_future(route):
        reply = route.fetch().json()
        reply["changes"].append(change("prophecy", hero))
        route.fulfill(json=reply)

    touch = phone.context.new_cdp_session(phone.page)
    finger = {"x": 2, "y": 400}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    phone.context.route("**/sync", from_the_future, times=1)
    # In steps, so that the next sync has time to be answered.
    for _ in range(12):
        phone.page.clock.run_for(4000)
        phone.page.wait_for_timeout(100)
    phone.sees("Mise à jour prête")
    assert stays_open(phone, 20)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert stays_open(phone, 3)
    with phone.page.expect_event("load"):
        phone.page.clock.run_for(10_000)
    pushes(phone, 5)


def test_a_start_takes_the_update_while_another_tab_goes_on(site, phone, other_version):
    phone.wait_until_ready_offline()
    deploy(site, other_version)
    site.start()
    phone.page.reload()
    phone.sees("Mise à jour prête")
    site.stop()
    older, phone.page = phone.page, phone.context.new_page()
    phone.page.goto(phone.url)
    phone.wait_until_ready_offline()
    pushes(phone, 5)
    phone.page = older
    phone.go("rules/grapple")
    phone.sees("3 pas par point")


def test_the_app_opens_offline_behind_a_proxy_that_varies_its_replies(site, new_phone):
    with proxy(site, Vary="Accept, User-Agent") as url:
        phone = new_phone(url)
        phone.create("Brume")
        phone.wait_until_ready_offline()
    shows_sheet(phone.restart(), "Brume")
