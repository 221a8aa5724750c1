"""The core offline story in the two other engines. Screenshots land in each test's folder."""

import re
import time

import pytest

from tests.platforms.browsers import Firefox, WebKit

SIX_TURNS_S = 360
TITLES = {"Jet": "Jet de résistance", "Lutte": "Lutte", "Règles": "Aide-mémoire", "Fiche": "Besace"}
SIDEWAYS = "const page = document.documentElement; return page.scrollWidth - page.clientWidth"


@pytest.fixture(params=[Firefox, WebKit])
def browser(request, tmp_path):
    with request.param(tmp_path / "browser") as running:
        yield running


def looks_right(browser, name):
    browser.draws()
    browser.screenshot(browser.folder / f"{name}.png")
    assert browser.text("[role=alert]") == ""
    assert browser.run(SIDEWAYS) <= 0


def seconds_left(browser):
    shown = browser.until(lambda: browser.text("[role=timer]"), "countdown")
    minutes, seconds = re.search(r"(\d+):(\d\d)", shown).groups()
    return 60 * int(minutes) + int(seconds)


def test_a_player_plays_with_the_server_stopped(site, browser):
    browser.visit(site.url)
    browser.sees("Ready offline")
    site.stop()
    browser.reopen(site.url)
    browser.tap("Settings", "Français")
    browser.tab("Fiche")
    browser.sees("Disponible hors ligne")
    looks_right(browser, "welcome")

    for tab, title in TITLES.items():
        browser.tab(tab)
        browser.until(lambda title=title: browser.text("h1") == title, title)
        looks_right(browser, tab)

    browser.tap("Créer un personnage")
    browser.type("Nom", "Aliénor")
    browser.tap("3-3-3")
    looks_right(browser, "builder")
    browser.tap("Créer la fiche", "PV : moins 1")
    browser.sees("Aliénor", "2/3")
    looks_right(browser, "sheet")

    browser.tap("Poison", "Entrer mon résultat")
    browser.tap("2", within="Premier dé")
    browser.tap("6", within="Deuxième dé")
    looks_right(browser, "dice")
    before_the_roll = time.time()
    browser.tap("6", within="Dé du compte à rebours")
    browser.sees("En danger de mort")
    looks_right(browser, "poisoned")

    # Once it has visibly run, a countdown that started again or stood still would show more.
    browser.until(lambda: seconds_left(browser) <= SIX_TURNS_S - 3, "running countdown")
    shown = seconds_left(browser)
    time.sleep(2)
    browser.reopen(site.url)
    left = seconds_left(browser)
    assert SIX_TURNS_S - (time.time() - before_the_roll) <= left <= shown - 2
    browser.sees("Aliénor", "2/3")
    looks_right(browser, "countdown")

    browser.tap("Antidote", "Par un compagnon")
    browser.until(lambda: not browser.text("[role=timer]"), "cure")
    browser.reload()
    browser.tap("Journal")
    browser.sees("Antidote")
    assert browser.text("[role=timer]") == ""
    looks_right(browser, "log")

    browser.tab("Lutte")
    browser.tap("4", "Cumuler", "2", within="Attaque")
    browser.tap("3", within="Défense")
    browser.sees("L’attaque l’emporte", "6 contre 3", "9 pas")
    looks_right(browser, "grapple")

    browser.tap("Réglages", "Nuit")
    browser.until(lambda: browser.text("[data-theme=night] h1"), "night theme")
    looks_right(browser, "settings")
