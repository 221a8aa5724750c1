"""Every screen and action in Chromium, on a usual game and on one ten times as large. Linux only.

`ROWS=cards,export` runs only those groups of rows, and `SIZES=usual` only that game.
"""

import os
import re
import time
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import features
from tests.benchmarks.browser import LOSE_HP, THROTTLE
from tests.benchmarks.features import Cost
from tests.benchmarks.played_game import TENFOLD, USUAL, PlayedGame
from tests.benchmarks.server_load import send_all
from tests.browser.cameras import unlock
from tests.browser.phones import Phone
from tests.sites import Site

MOST_MEGABYTES, PATIENCE_MS = 400, 600_000
SIZES = {"usual": USUAL, "tenfold": TENFOLD}
FIRST_SYNC = "A referee's first sync"
ROSTER = 'ul[aria-label="Fiches"] a'
SHOWS = """([selector, text]) =>
    [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text))"""
TAP = """([selector, text]) => [...document.querySelectorAll(selector)]
    .find((each) => each.textContent.includes(text)).click()"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
HELD = """async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await result(indexedDB.open("besace"));
    const cursor = database.transaction("ledgers").objectStore("ledgers").openCursor();
    let count = 0;
    for (let at; (at = await result(cursor)); at.continue()) {
        const record = JSON.parse(at.value);
        count += (record.changes ?? record).length;
    }
    return count;
}"""


class Row(features.Row):
    """Its time is judged by the clock, since the tab also waits for the server and the disk."""

    @property
    def met(self):
        return type(self.tenfold) is str or (
            self.tenfold.megabytes <= MOST_MEGABYTES
            and self.tenfold.wall <= (self.most_seconds or self.tenfold.wall)
        )


class Weighed(Phone):
    """A phone that notes what each use of it costs. It finds controls by CSS, which costs least."""

    def __init__(self, driver, profile, url, costs):
        super().__init__(driver, profile, url)
        self.profile, self.costs = profile, costs

    def start(self, path="settings"):
        super().start(path)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        self.session = self.context.new_cdp_session(self.page)
        self.session.send("Performance.enable", {"timeDomain": "threadTicks"})
        return self

    def _tab(self):
        """The folder in /proc of this browser's largest renderer."""
        sizes = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                command = (process / "cmdline").read_text().replace("\0", " ")
                if "--type=renderer" in command and f"={self.profile} " in command:
                    sizes[process] = int((process / "statm").read_text().split()[1])
        return max(sizes, key=sizes.get)

    def _cpu(self):
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    @contextmanager
    def weighing(self, what, throttle=1):
        self.session.send("HeapProfiler.collectGarbage")
        tab = self._tab()
        (tab / "clear_refs").write_text("5")  # forgets the peak so far
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        cpu, wall = self._cpu(), time.perf_counter()
        yield
        self.page.evaluate(PAINTED)
        wall, cpu = time.perf_counter() - wall, self._cpu() - cpu
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        peak = int(re.search(r"VmHWM:\s*(\d+)", (tab / "status").read_text())[1]) * 1024 / 1e6
        self.costs[what if throttle == 1 else f"{what} ({throttle}×)"] = Cost(cpu, wall, peak)

    def shows(self, selector, text=""):
        self.page.wait_for_function(SHOWS, arg=[selector, text], polling=20)

    def press(self, text, selector="button"):
        self.shows(selector, text)
        self.page.evaluate(TAP, [selector, text])

    def screen(self, what, path, *shown):
        with self.weighing(what, THROTTLE):
            self.go(path)
            self.shows(*shown)

    def choose_file(self, label, file):
        self.page.locator(f'input[aria-label="{label}"]').set_input_files(file)

    def saved(self, button, file):
        with self.page.expect_download() as download:
            self.press(button)
        download.value.save_as(file)
        return file


class Camp:
    """A game on a server, and a referee's phone that has downloaded it."""

    def __init__(self, driver, site, game):
        self.driver, self.site, self.game, self.costs = driver, site, game, {}
        self.ledgers = list(islice(game.characters(), 10))
        self.ids = [changes[0]["character"] for changes in self.ledgers]

    def phone(self, name):
        profile = self.site.folder / name
        return closing(Weighed(self.driver, profile, self.site.url, self.costs).start())

    def holds_the_game(self, phone):
        assert phone.page.evaluate(HELD) == len(self.game.own) + self.game.size * self.game.each
        assert phone.errors == []


def fill(site, game):
    """In the order of play, so that each page of a download touches most of the characters."""
    site.run("restore", PlayedGame(0).export(site.folder / "empty.json"))
    with site:
        changes = sorted(chain(*game.characters()), key=itemgetter("at"))
        send_all(site.join(game.referee_code), changes)


def first_sync(camp, phone):
    with phone.weighing(FIRST_SYNC):
        phone.go(f"join/{camp.game.referee_code}")
        phone.shows(f"body:has(.download) {ROSTER}")
        phone.shows("header .status", "Synchro ")
    camp.holds_the_game(phone)


def lists(camp, phone):
    phone.go("settings")
    phone.shows("h2", "Copie de secours")
    phone.screen("The roster", "referee", ROSTER)
    name = camp.ledgers[0][0]["data"]["name"]
    with phone.weighing("Search it for a name", THROTTLE):
        phone.page.fill("[type=search]", name)
        phone.shows(f"{ROSTER}", name)
    phone.page.fill("[type=search]", "")
    phone.screen("The board", "referee/board", ".news-age")
    phone.screen("Review", "referee/review", ".columns section .card")
    phone.screen("A character, with its log", f"referee/character/{camp.ids[0]}", ".log li")
    phone.screen("The grimoire", "referee/grimoire", ".definitions a")
    phone.screen("Codes and phones", "referee/access", "output")
    phone.screen("The event's wrap-up", "referee/wrapup", ".wrap-up")


def player(camp, _):
    with camp.phone("player") as phone:
        with phone.weighing("A player's first sync", THROTTLE):
            phone.go(f"join/{camp.ledgers[0][1]['data']['code']}")
            phone.shows(LOSE_HP)
        phone.screen("A player's abilities", "abilities", "a.ability")
        phone.screen("A player's log", "log", ".log li")
        phone.screen("A player's rules", "rules", "main h2")
        phone.screen("A player's sheet", "sheet", LOSE_HP)


def scanned_card(camp, phone):
    phone.go("scan")
    phone.shows("textarea")
    phone.press("Sans caméra", "summary")
    last = max(camp.game.characters(), key=lambda changes: changes[0]["character"])
    phone.page.fill("textarea", last[1]["data"]["code"])
    with phone.weighing("Open a sheet from its card's code"):
        phone.press("Lire")
        phone.shows(".log li")


def cards(camp, phone):
    with phone.weighing("Cards: lay them out"):
        phone.go("referee/paper/cards")
        phone.shows(".cards article")
    with phone.weighing("Cards: print them"):
        phone.page.pdf(path=camp.site.folder / "cards.pdf")


def catch_up(camp, giver):
    with giver.weighing("Catch-up: make the file"):
        giver.go("referee/catch-up")
        file = giver.saved("Enregistrer un fichier", camp.site.folder / "catch-up.txt")
    with camp.phone("colleague") as phone, camp.site.stopped():
        phone.go("scan")
        with phone.weighing("Catch-up: read it on a new phone"):
            phone.choose_file("Ouvrir un fichier", file)
            unlock(phone, camp.game.referee_code)
            phone.shows("button", "Accepter")
        with phone.weighing("Catch-up: merge it"):
            phone.press("Accepter")
            phone.shows(ROSTER)
        camp.holds_the_game(phone)


def export(camp, giver):
    giver.go("settings")
    with giver.weighing("Export the phone's file"):
        file = giver.saved("Exporter un fichier", camp.site.folder / "export.json")
    with camp.phone("spare") as phone, camp.site.stopped():
        with phone.weighing("Import it on a new phone"):
            phone.choose_file("Importer un fichier", file)
            phone.shows("[role=status]", "Import terminé")
        camp.holds_the_game(phone)


def group_roll(camp, phone):
    phone.go(f"referee/group/roll/poison/{'/'.join(camp.ids)}")
    phone.shows(".throw")
    with phone.weighing("A group roll for ten", THROTTLE):
        phone.press("", ".throw")
        phone.shows('ul[aria-label="Jet de groupe"] a')


def next_event(_, phone):
    phone.screen("The next event's screen", "referee/wrapup/2", "button", "Commencer")
    with phone.weighing("Start that event"):
        phone.press("Commencer")
        phone.shows("[role=status]", "a commencé")


# Those that write come last.
ROWS = [lists, player, scanned_card, cards, catch_up, export, group_roll, next_event]


def _chosen(variable, options):
    names = os.environ.get(variable, ",".join(options)).split(",")
    if unknown := set(names) - set(options):
        raise SystemExit(f"{variable} has no {unknown.pop()}: choose from {', '.join(options)}")
    return {name: option for name, option in options.items() if name in names}


def costs_of(site, game, rows):
    with site, sync_playwright() as driver:
        camp = Camp(driver, site, game)
        with camp.phone("referee") as phone:
            first_sync(camp, phone)
            for run in rows:
                # A new tab, so that a peak holds nothing of the groups before.
                phone.restart("referee/more")
                phone.shows("main .menu")
                run(camp, phone)
            assert phone.errors == []
    return camp.costs


def screens(folder):
    rows = _chosen("ROWS", {"first_sync": None} | {run.__name__: run for run in ROWS})
    costs = {name: {} for name in SIZES}
    for name, size in _chosen("SIZES", SIZES).items():
        site, game = Site(folder / name, arguments=["--no-backups"]), PlayedGame(size)
        fill(site, game)
        costs[name] = costs_of(site, game, list(filter(None, rows.values())))
    yield Row(f"Target: {MOST_MEGABYTES} MB", f"{USUAL} characters", f"{TENFOLD:,} characters")
    yield Row("", *["CPU    clock    peak"] * 2)
    for what in costs["usual"] | costs["tenfold"]:
        figures = (each.get(what, "") for each in costs.values())
        yield Row(what, *figures, 8 if what == FIRST_SYNC else None)


BENCHMARKS = {"screens": screens}
