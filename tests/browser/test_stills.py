"""A start shows the screen's still before the app has loaded. It is never out of date."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.joining import enter, is_level, shows_sheet
from tests.sites import change

NAME = '<img src=x> & "Brume"'
# The app's own first frame, whether or not a still came before it.
NOTE_FIRST_FRAME = """new MutationObserver((_, watcher) => {
    if (!self.requirePack || !document.querySelector("nav")) return;
    watcher.disconnect();
    const parts = [...document.querySelectorAll("body > :is(header, main, nav)")];
    self.firstFrame = parts.map((part) => part.outerHTML).join("");
}).observe(document, { childList: true, characterData: true, subtree: true })"""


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
@pytest.mark.parametrize("dying", [False, True], ids=["calm", "dying"])
def test_a_still_is_the_first_frame_that_the_app_would_draw(phone, path, dying):
    phone.page.clock.set_fixed_time("2027-05-01T14:00:00Z")
    phone.page.add_init_script(NOTE_FIRST_FRAME)
    phone.create(NAME)
    phone.tap("PV : moins 1")
    if dying:
        phone.roll("Poison", 6, 6, 6)
    phone.go("rules")
    put_away(phone)
    phone.page.clock.set_fixed_time("2027-05-01T14:01:10Z")
    with before_the_app(phone, path) as body:
        still = body.inner_html()
        expect(body.get_by_role("banner")).to_contain_text(NAME)
        if dying and not path:
            expect(body.get_by_role("timer")).to_contain_text("1:50")
            expect(body.get_by_role("article")).to_have_css("border-top-width", "2px")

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


@pytest.mark.parametrize(
    ("action", "holds", "over"),
    [
        (lambda phone: phone.roll("Poison", 6, 6, 6), "01T14:02:59", "01T14:03:00"),
        (lambda phone: phone.tap("Techniques : moins 1"), "01T23:00:00", "02T14:00:00"),
        (lambda phone: phone.tap("PV : moins 1"), "30T14:00:00", "01T13:59:00"),
    ],
    ids=["a deadline", "a refill hour", "a clock set back"],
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
    phone.page.wait_for_function("() => /Berthe/.test(localStorage.stills)", polling=50)
    assert "Aliénor" not in kept(phone)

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
