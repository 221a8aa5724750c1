"""A start shows the screen's still before the app has loaded. It is never out of date."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.joining import enter, is_level, shows_sheet
from tests.browser.refereeing import Demo
from tests.sites import change

NAME = '<img src=x> & "Brume"'
# The app's own first frame, whether or not a still came before it.
NOTE_FIRST_FRAME = """new MutationObserver((_, watcher) => {
    if (!self.requirePack || !document.querySelector("nav")) return;
    watcher.disconnect();
    const parts = [...document.querySelectorAll("body > :is(header, main, nav)")];
    self.firstFrame = parts.map((part) => part.outerHTML).join("");
}).observe(document, { childList: true, characterData: true, subtree: true })"""
BOXES = """[...document.querySelectorAll("main button")]
    .map((button) => JSON.stringify(button.getBoundingClientRect()))"""


@pytest.fixture
def phone(site, new_phone):
    """With no worker, so that a test can hold the app's script back."""
    return new_phone(site.url, service_workers="block")


def kept(phone):
    return phone.page.evaluate("localStorage.stills")


def put_away(phone):
    phone.hide()
    phone.page.wait_for_function("() => localStorage.stills", polling=50)


@contextmanager
def before_the_app(phone, path=""):
    """Opens the app again, and lets its script arrive only at the end."""
    phone.page.goto("about:blank")
    held = []
    phone.page.route("**/assets/first-*", lambda route: held.append(route))
    with phone.page.expect_request("**/assets/first-*"):
        phone.page.goto(f"{phone.url}/#/{path}", wait_until="commit")
    yield phone.page.locator("body")
    phone.page.wait_for_timeout(20)
    held[0].continue_()
    phone.page.unroute("**/assets/first-*")
    phone.page.wait_for_function("() => document.getElementById('play')", polling=50)


def has_still(phone):
    with before_the_app(phone) as body:
        return body.get_by_role("navigation").count() == 1


@pytest.mark.parametrize("path", ["", "roll"])
@pytest.mark.parametrize("dying", ["nobody", "the character", "another"])
def test_a_still_is_the_first_frame_that_the_app_would_draw(phone, path, dying):
    phone.page.clock.set_fixed_time("2027-05-01T14:00:00Z")
    phone.page.add_init_script(NOTE_FIRST_FRAME)
    if dying == "another":
        phone.create("Zora")
        phone.roll("Poison", 6, 6, 6)
    phone.create(NAME)
    phone.tap("PV : moins 1")
    if dying == "the character":
        phone.roll("Poison", 6, 6, 6)
    phone.go("rules")
    put_away(phone)
    phone.page.clock.set_fixed_time("2027-05-01T14:01:10Z")
    with before_the_app(phone, path) as body:
        still = body.inner_html()
        expect(body.get_by_role("banner")).to_contain_text(NAME)
        if dying == "the character" and not path:
            expect(body.get_by_role("timer")).to_contain_text("1:50")
            expect(body.get_by_role("article")).to_have_css("border-top-width", "2px")
        elif dying != "nobody":
            expect(body.locator(".dying")).to_contain_text("Poison · 1:50")
        boxes = phone.page.evaluate(BOXES)
    expect(phone.control("Scanner" if not path else "Poison").first).to_be_visible()
    assert phone.page.evaluate(BOXES)[: len(boxes)] == boxes

    phone.page.add_init_script("location.host && localStorage.removeItem('stills')")
    with before_the_app(phone, path) as body:
        expect(body.get_by_role("navigation")).to_have_count(0)
    assert phone.page.evaluate("firstFrame") == still


def test_taps_on_a_still_count_once_each_and_in_their_order(phone):
    phone.create("Brume")
    put_away(phone)
    with before_the_app(phone):
        phone.tap("PV : moins 1", "PV : moins 1", "PM : moins 1")
        phone.tab("Jet")
        phone.shows_pool("PV", "3/3")
    phone.sees("Score libre")
    phone.tab("Fiche")
    phone.shows_pool("PV", "1/3")
    phone.shows_pool("PM", "2/3")


def test_a_finger_that_is_down_while_the_app_starts_still_taps(phone):
    phone.create("Brume")
    put_away(phone)
    with before_the_app(phone):
        phone.control("PV : moins 1").hover()
        phone.page.mouse.down()
    phone.page.mouse.up()
    phone.shows_pool("PV", "2/3")


def test_of_the_taps_that_may_change_the_screen_only_the_first_is_played(phone):
    phone.create("Brume")
    put_away(phone)
    with before_the_app(phone, "roll"):
        phone.tap("Score libre", "Poison")
    expect(phone.control("Score libre")).to_have_attribute("aria-pressed", "true")
    assert phone.page.url.endswith("#/roll/bare")


def test_a_second_tap_does_not_take_back_a_game_stop_made_on_a_still(phone):
    phone.create("Brume")
    phone.roll("Poison", 6, 6, 6)
    put_away(phone)
    # However slow the machine, the shield is still up when it is looked for.
    phone.page.add_init_script(
        """const { animate } = Element.prototype;
        Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e6) }"""
    )
    with before_the_app(phone):
        box = phone.control("Arrêt de jeu").bounding_box()
        spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        for _ in range(2):
            phone.page.touchscreen.tap(*spot)
    expect(phone.control("Reprendre le jeu")).to_be_visible()
    touched = "([x, y]) => document.elementFromPoint(x, y).className"
    assert phone.page.evaluate(touched, spot) == "shield"


def test_a_save_made_on_a_still_says_what_to_call(phone):
    phone.create("Brume", mental=8)
    phone.choose("Sauvegarde permise après le jet", "Oui")
    phone.roll("Poison", 6, 6, 6)
    put_away(phone)
    with before_the_app(phone):
        phone.tap(re.compile(r"^Sauvegarde \("))
    expect(phone.page.locator(".result.saved")).to_contain_text("à voix haute")


def test_a_wound_made_on_a_still_can_be_moved_from_the_armour(site, phone):
    enter(phone, Demo(site, None).code("Gauvain"))
    is_level(phone)
    # A sync that ended as the page was left would drop the still.
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.page.reload()
    shows_sheet(phone, "Gauvain")
    put_away(phone)
    with before_the_app(phone):
        phone.tap("PV : moins 1")
    expect(phone.control("Reporter sur les PV")).to_be_visible()


def test_a_still_is_put_away_if_the_address_changes(phone):
    phone.create("Brume")
    put_away(phone)
    with before_the_app(phone):
        phone.page.evaluate("location.hash = '/roll'")
        expect(phone.page.get_by_role("navigation")).to_be_hidden()
    expect(phone.control("Score libre")).to_be_visible()


def bewitch_for_a_day(phone):
    phone.roll("Enchantement", 6, 6)
    phone.tap("1 jour")
    phone.sees(re.compile("Jusqu’à"))


@pytest.mark.parametrize(
    ("action", "holds", "over"),
    [
        (lambda phone: phone.roll("Poison", 6, 6, 6), "01T14:02:49", "01T14:02:50"),
        (bewitch_for_a_day, "02T12:59:00", "02T13:00:00"),
        (lambda phone: phone.tap("Techniques : moins 1"), "01T23:00:00", "02T14:00:00"),
        (lambda phone: phone.tap("PV : moins 1"), "30T14:00:00", "01T13:59:00"),
    ],
    ids=["just before a deadline", "a last hour", "a refill hour", "a clock set back"],
)
def test_a_still_is_not_shown_once_time_has_changed_the_sheet(phone, action, holds, over):
    phone.page.clock.set_fixed_time("2027-05-01T14:00:00Z")
    phone.create("Brume")
    action(phone)
    phone.tab("Fiche")
    expect(phone.control("Annuler")).to_be_enabled()
    put_away(phone)
    for time, shown in [(holds, True), (over, False)]:
        phone.page.goto("about:blank")
        phone.page.clock.set_fixed_time(f"2027-05-{time}Z")
        assert has_still(phone) == shown
        shows_sheet(phone, "Brume")
        put_away(phone)


def test_an_update_shows_no_still_of_the_version_before(phone):
    phone.create("Brume")
    put_away(phone)
    assert has_still(phone)
    put_away(phone)
    phone.page.add_init_script(
        """if (location.host)
            localStorage.stills = localStorage.stills.replace('"madeBy":"', "$&old")"""
    )
    assert not has_still(phone)
    shows_sheet(phone, "Brume")


def test_there_is_none_during_play_and_a_late_sync_or_an_erasure_replaces_it(site, phone):
    referee = site.join(site.new_game()["referee_code"])
    hero, code = referee.add_character()
    enter(phone, code)
    shows_sheet(phone, "Aliénor")
    is_level(phone)
    put_away(phone)
    phone.hide(False)
    assert kept(phone) is None

    put_away(phone)
    sync = "dispatchEvent(new Event('online'))"
    referee.send(change("set", hero, field="name", value="Berthe"))
    phone.page.evaluate(sync)
    shows_sheet(phone, "Berthe")
    renamed = "() => /Berthe/.test(localStorage.stills) && localStorage.stills"
    assert "Aliénor" not in phone.page.wait_for_function(renamed, polling=50).json_value()

    referee.send(change("erase", hero))
    phone.page.evaluate(sync)
    phone.sees(re.compile("effac"))
    assert kept(phone) is None


def test_another_tabs_write_replaces_it(phone):
    phone.create("Brume")
    put_away(phone)
    other = phone.context.new_page()
    other.goto(phone.url)
    other.get_by_role("button", name=re.compile(r"PV\s: moins 1")).click()
    phone.shows_pool("PV", "2/3")
    other.close()
    with before_the_app(phone):
        phone.shows_pool("PV", "2/3")


def test_a_still_goes_if_the_app_cannot_load(phone):
    phone.create("Brume")
    put_away(phone)
    phone.page.route("**/assets/first-*", lambda route: route.abort())
    phone.page.reload()
    expect(phone.control("PV : moins 1")).to_have_count(0)
