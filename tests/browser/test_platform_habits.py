"""How iPhones, Android and laptops are documented to behave, imitated in Chromium."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.browser.joining import shows_sheet

MAY_SLEEP = "ne garde pas l’écran allumé"
INSTALLED_IPHONE = """
navigator.standalone = true;
navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({ files: [file] }) => {
    // The first tap's gesture has lapsed by the time that the file is ready.
    if (!window.asked) throw (window.asked = new DOMException("", "NotAllowedError"));
    shared.push(await file.text());
};"""


def test_an_installed_iphone_app_shares_its_export_instead_of_downloading_it(site, new_phone):
    phone = new_phone(site.url, scripts=[INSTALLED_IPHONE])
    downloads = []
    phone.page.on("download", lambda download: downloads.append(download))
    phone.create("Brume")
    phone.go("settings")
    phone.tap("Exporter un fichier", "Partager")
    expect(phone.control("Partager")).to_have_count(0)
    text = phone.page.evaluate("new Promise((done) => setTimeout(() => done(shared[0]), 200))")
    assert (json.loads(text)["format"], downloads) == ("besace-phone", [])


def test_a_laptops_sleep_is_time_passing(site, new_phone):
    laptop = new_phone(site.url, has_touch=False)
    laptop.create("Brume")
    laptop.roll("Poison", 2, 5, 6)
    laptop.page.evaluate("() => { const real = Date.now; Date.now = () => real() + 3_600_000 }")
    laptop.page.wait_for_timeout(1500)
    laptop.sees("Mort (à confirmer)")


def test_an_installed_iphone_app_is_not_told_to_install_itself(site, new_phone):
    _, code = site.join(site.new_game()["referee_code"]).add_character()
    phone = new_phone(site.url, f"join/{code}", scripts=[INSTALLED_IPHONE], user_agent="iPhone")
    phone.sees("Lutte 3")


def test_a_wake_lock_refused_on_reopening_is_asked_for_again_at_the_next_tap(site, new_phone):
    needs_a_tap = """
    window.locks = 0;
    addEventListener("pointerdown", () => { window.tapped = true });
    navigator.wakeLock.request = async () => {
        if (!window.tapped) throw new DOMException("", "NotAllowedError");
        locks++;
        return { released: false, release() {} };
    };"""
    phone = new_phone(site.url, scripts=[needs_a_tap])
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    phone.page.reload()
    phone.sees("Mort à", MAY_SLEEP)
    assert phone.page.evaluate("locks") == 0
    phone.page.get_by_role("timer").click()
    expect(phone.page.get_by_role("timer")).to_be_visible()
    assert phone.page.evaluate("new Promise((done) => setTimeout(() => done(locks), 100))") > 0
    expect(phone.page.get_by_text(MAY_SLEEP)).to_be_hidden()


def test_a_store_that_cannot_be_read_offers_the_reload_that_mends_it(phone):
    phone.create("Brume")
    phone.page.evaluate("""() => {
        IDBDatabase.prototype.transaction = () => {
            throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
        };
    }""")
    phone.go("characters")
    message = phone.page.get_by_role("alert").filter(has_text="Rien n’a été effacé")
    with phone.page.expect_event("load"):
        phone.tap("Recharger", within=message)
    phone.sees("Brume")
    expect(message).to_have_count(0)


def main_colours(phone):
    picture = Image.open(io.BytesIO(phone.page.screenshot()))
    counts = sorted(picture.getcolors(picture.width * picture.height))
    return {colour for _, colour in counts[-2:]}


def test_forced_dark_mode_leaves_the_sunlight_theme_alone(site, new_phone):
    # Android forces it only while the system itself is dark.
    phone = new_phone(site.url, "settings", color_scheme="dark")
    phone.tap("Plein soleil")
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "sunlight")
    sunlit = main_colours(phone)
    phone.context.new_cdp_session(phone.page).send(
        "Emulation.setAutoDarkModeOverride", {"enabled": True}
    )
    assert main_colours(phone) == sunlit
    # The same colours do change on a page that does not opt out.
    phone.page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert main_colours(phone).isdisjoint(sunlit)


def test_the_manifest_is_linked_from_the_page_as_it_is_served(site):
    assert site.request("GET", "/").body.count(b'<link rel="manifest"') == 1


def test_an_iphone_that_installs_from_a_join_link_finds_its_code_waiting(site, new_phone):
    _, code = site.join(site.new_game()["referee_code"]).add_character()
    safari = new_phone(site.url, f"join/{code}", user_agent="iPhone")
    safari.sees("Installe d’abord")
    safari.page.wait_for_function("() => document.cookie")
    app = new_phone(site.url, scripts=[INSTALLED_IPHONE], user_agent="iPhone")
    app.context.add_cookies(safari.context.cookies())
    app.page.reload()
    shows_sheet(app, "Aliénor")
    assert (app.context.cookies(), code in app.page.url) == ([], False)


def test_a_countdown_says_when_the_screen_cannot_be_kept_on(site, new_phone):
    phone = new_phone(site.url, scripts=["delete Navigator.prototype.wakeLock"])
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    expect(phone.page.get_by_role("article", name="Poison")).to_contain_text(MAY_SLEEP)
