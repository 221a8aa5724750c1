"""A cast and a gift by a character with 60 entries and 50 items, against one with 5 of each."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import expect, sync_playwright

from besace_server.demo.grimoire import ENTRIES
from tests.benchmarks.browser import PROBE, TAP_ROUNDS, THROTTLE, against, tap
from tests.benchmarks.server_load import send_all
from tests.browser.joining import is_level
from tests.browser.phones import Phone
from tests.sites import Site, change

SIZES = {"light": (5, 5), "laden": (60, 50)}
MOST = 1.2


def character(site, entries, items):
    """The code of a character who has all of its game's grimoire."""
    referee = site.join(site.new_game()["referee_code"])
    hero, code = referee.add_character()
    changes = []
    for sample, count in (("bull", entries), ("potion", items)):
        for number in range(count):
            id_, model = f"{sample}-{number:04}", ENTRIES[f"demo-{sample}"]
            name = f"{model['name']} {number}"
            changes += [
                change("put", None, field=f"entry.{id_}", value=model | {"name": name}),
                change("item", hero, entry=id_, name=name, by=9)
                if "item" in model
                else change("put", hero, field=f"knows.{id_}", value={"name": name, "known": True}),
            ]
    send_all(referee, changes)
    return code


def play(phone):
    """Each is the first of its kind since the page was loaded. The sheet is left as it was."""
    page = phone.page
    page.reload()
    phone.go("sheet/ability/bull-0000")
    yield "cast", tap(page, phone.control("Utiliser"), ".spoken")
    phone.tap("Annuler")
    expect(phone.control("Rétablir")).to_be_visible()
    phone.go("abilities/give/potion-0000")
    yield "gift", tap(page, phone.control("3"), ".offer > p")
    phone.tap("Reprendre")
    phone.sees("revenu dans ta besace")


def bag(folder):
    times, phones = defaultdict(list), {}
    with sync_playwright() as playwright:
        with Site(folder / "site") as site:
            for name, sizes in SIZES.items():
                phone = phones[name] = Phone(playwright, folder / name, site.url, scripts=[PROBE])
                phone.start(f"join/{character(site, *sizes)}")
                is_level(phone)
                phone.wait_until_ready_offline()
                browser = phone.context.new_cdp_session(phone.page)
                browser.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        for _ in range(TAP_ROUNDS):
            for name, phone in phones.items():
                for action, elapsed in play(phone):
                    times[name, action].append(elapsed)
        for phone in phones.values():
            phone.close()
    for action in ("cast", "gift"):
        laden, light = (round(median(times[name, action])) for name in ("laden", "light"))
        yield against(f"A {action} with 60 entries and 50 items, against 5", laden, light, MOST)


BENCHMARKS = {"bag": bag}
