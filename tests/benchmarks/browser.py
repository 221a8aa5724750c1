"""The phone's figures, each beside a cached one-button page measured in the same run.

Every start is cold: a new tab, a stopped service worker, no server, and a main thread slowed four
times. The pages take turns in each round, and a figure is the median of its rounds.
"""

import gzip
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests import sizes
from tests.benchmarks.browser_profile import CHARACTERS, FLOOR_PAGE, FLOOR_WORKER, offline_browser
from tests.benchmarks.server import Figure

THROTTLE = 4
START_ROUNDS, TAP_ROUNDS = 15, 15
# Lets the last tab's process end.
REST_S = 0.7
# Outlasts the moment in which a new control ignores a finger.
SHIELD_S = 1.3
PROBE = Path(__file__).with_name("browser_probe.js").read_text(encoding="utf-8")
LOSE_HP = '[aria-label="PV : moins 1"]'
HP = 'output[aria-label="PV"]'
# Each start: its phone, its address, the control that the player came for, and the result awaited
# if that is tapped at once.
FIRST_SCREENS = {
    "floor": ("floor", "/", "button"),
    "sheet": ("fresh", "/", LOSE_HP),
    "hasty": ("fresh", "/", LOSE_HP, HP),
    # No still is kept under this spelling of the address.
    "redrawn": ("fresh", "/#/sheet/", LOSE_HP),
    "dying": ("dying", "/", "article:has([role=timer]) h3 + * button"),
    "roll": ("fresh", "/#/roll", ".pick-danger button"),
    "veteran": ("veteran", "/", LOSE_HP),
    "roster": ("roster", "/#/referee", 'ul[aria-label="Fiches"] a'),
}
# Each start's name, and the most that it may take in floors.
STARTS = {
    "sheet": ("Offline start: the sheet", 1.7),
    "dying": ("Offline start: a dying character's remedies", 1.7),
    "roll": ("Offline start: Jet", 1.7),
    "redrawn": ("Offline start: the sheet, with no still", None),
    "hasty": ("Offline start, then the result of a tap made at once", None),
    "roster": ("Offline start: a roster of 2,000 and 100,000 changes", 4),
}
# The most that a tap may take, in floors. Whatever stores nothing is held to 100 ms.
TAPS = {"lose 1 HP": 2, "roll": 2.5, "cast": 2.5}
# With 2,000 changes, the floor is the same thing with a short history.
LONG_HISTORY = 1.2


def against(what, elapsed, floor, most):
    if most is None:
        return Figure(what, elapsed, floor, "ms", "none", True)
    return Figure(what, elapsed, floor, "ms", f"{most}×", elapsed <= most * floor)


def reported(page, action):
    """The milliseconds that the probe reports after this action."""
    with page.expect_console_message(lambda line: line.text.startswith("figure ")) as line:
        action()
    return float(line.value.text.split()[1])


@contextmanager
def started(context, urls, name):
    """A page after a cold start, and how long that took."""
    phone, path, *awaited = FIRST_SCREENS[name]
    page = context.new_page()
    page.add_init_script(f"{PROBE}\ntimeStart(...{awaited!r})")
    browser = context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")
    browser.send("ServiceWorker.disable")
    time.sleep(REST_S)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    yield page, reported(page, lambda: page.goto(urls[phone] + path, wait_until="commit"))
    if name == "hasty":
        page.get_by_role("button", name="PV : plus 1").tap()
    # The app starts whole before it is closed.
    time.sleep(REST_S)
    page.close()


def start_figures(context, urls):
    times = defaultdict(list)
    # The first round is left out: it fills the caches that a phone fills on its first visit.
    for _ in range(1 + START_ROUNDS):
        for name in FIRST_SCREENS:
            with started(context, urls, name) as (_, elapsed):
                times[name].append(elapsed)
    medians = {name: round(median(each[1:])) for name, each in times.items()}
    for name, (what, most) in STARTS.items():
        yield against(what, medians[name], medians["floor"], most)
    what = "Offline start with 2,000 changes, against a short history"
    yield against(what, medians["veteran"], medians["sheet"], LONG_HISTORY)


def response(page, result, action):
    page.evaluate("(selector) => timeResponse(selector)", result)
    time.sleep(SHIELD_S)
    return reported(page, action)


def tap(page, control, result):
    """The control is found beforehand, since finding it runs code on the slowed thread."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return response(page, result, lambda: page.touchscreen.tap(x, y))


def play(page):
    """Each action is the first of its kind since the start. The sheet is left as it was."""
    button = lambda name, within=page: within.get_by_role("button", name=name)  # noqa: E731
    yield "lose 1 HP", tap(page, page.locator(LOSE_HP), HP)
    button("PV : plus 1").tap()
    button("Poison", page.get_by_role("region", name="Résistances")).tap()
    yield "roll", tap(page, button("Lancer les dés"), ".thrown")
    button("Annuler").tap()
    expect(page.get_by_text("a été annulée")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="Capacités").tap()
    page.get_by_role("link", name="Force du taureau 0").tap()
    yield "cast", tap(page, button("Utiliser"), ".spoken")
    button("Annuler").tap()
    expect(button("Rétablir")).to_be_visible()
    page.get_by_role("link", name="Lutte", exact=True).tap()
    yield "grapple", tap(page, button("2", page.get_by_role("group", name="Défense")), ".outcome")


def search(page):
    """The slowest keystroke of three, each of which narrows the list."""
    expect(page.get_by_text(f"{CHARACTERS} fiches")).to_be_visible()
    page.get_by_role("searchbox").focus()
    press = page.keyboard.press
    return max(response(page, "p[role=status]", lambda k=key: press(k)) for key in "rel")


def tap_figures(context, urls):
    times = defaultdict(list)
    for _ in range(TAP_ROUNDS):
        with started(context, urls, "floor") as (page, _):
            times["floor"].append(tap(page, page.get_by_role("button"), "button"))
        for name in ("sheet", "veteran"):
            with started(context, urls, name) as (page, _):
                for action, elapsed in play(page):
                    times[name, action].append(elapsed)
        with started(context, urls, "roster") as (page, _):
            times["search"].append(search(page))
    medians = {name: round(median(each)) for name, each in times.items()}
    floor = medians["floor"]
    for action, most in TAPS.items():
        short, long = medians["sheet", action], medians["veteran", action]
        yield against(f"Tap to result: {action}", short, floor, most)
        yield against("The same with 2,000 changes, against that", long, short, LONG_HISTORY)
    for what, elapsed in [
        ("Tap to result: grapple", medians["sheet", "grapple"]),
        ("A keystroke in the search of a roster of 2,000", medians["search"]),
    ]:
        yield Figure(what, elapsed, floor, "ms", "100 ms", elapsed <= 100)


def _in_a_browser(figures):
    def benchmark(folder):
        with sync_playwright() as playwright, offline_browser(playwright, folder) as browser:
            yield from figures(*browser)

    return benchmark


def size(_folder):
    page, worker = (len(gzip.compress(content)) for content in (FLOOR_PAGE, FLOOR_WORKER))
    for what, weight, floor, most in [
        ("Before the sheet or Jet is drawn, gzip", sizes.first_screen(), page, 32_000),
        ("The same, Brotli", sizes.first_screen(sizes.with_brotli), page, 32_000),
        ("The whole precache, gzip", sizes.precache(), page + worker, 220_000),
        ("The same, Brotli", sizes.precache(sizes.with_brotli), page + worker, 220_000),
    ]:
        yield Figure(what, weight, floor, "B", f"{most} B", weight <= most)


BENCHMARKS = {
    "size": size,
    "start": _in_a_browser(start_figures),
    "taps": _in_a_browser(tap_figures),
}
