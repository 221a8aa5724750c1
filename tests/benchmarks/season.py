"""A list of 2,000 entries to learn, against a roster of 2,000, and approving 150 requests."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.browser import PROBE, THROTTLE, against, reported, response, tap
from tests.benchmarks.played_game import Chance
from tests.benchmarks.server import Figure
from tests.benchmarks.server_load import send_all
from tests.browser.joining import is_level
from tests.browser.phones import Phone
from tests.sites import SHEET, Site, change, new_id

COUNT, REQUESTS, ROUNDS = 2000, 150, 7
XP = {"name": "XP", "refill": "never", "referee_only": True}
# Each list's address, its first row, and what a keystroke changes.
LISTS = {
    "entries": ("learn", ".learning .ability", ".learning"),
    "roster": ("referee", 'ul[aria-label="Fiches"] a', "p[role=status]"),
}


def entries(chance):
    for number in range(COUNT):
        entry = {"name": chance.words(2, 3), "description": chance.words(5, 40), "position": number}
        entry |= {"category": f"École {number // 100}", "costs": [{"of": "mp", "amount": 1}]}
        entry |= {"price": {"counter": "xp000000", "amount": chance.randint(1, 8)}}
        if number % 3:
            entry["requires"] = [[{"entry": f"entry-{number - 1:04}"}]]
        yield entry


def selling(site, chance):
    """A game of 2,000 entries, where 150 characters have each asked for one: its two codes."""
    referee_code = site.new_game()["referee_code"]
    referee, sold = site.join(referee_code), list(entries(chance))
    changes = [
        change("put", None, field="counter.xp000000", value=XP),
        change("set", None, field="starting_xp", value=10),
        *(change("put", None, field=f"entry.entry-{n:04}", value=e) for n, e in enumerate(sold)),
    ]
    for number in range(0, 3 * REQUESTS, 3):
        hero, wanted = new_id(), {key: sold[number][key] for key in ("name", "price")}
        changes += [
            change("create", hero, **SHEET | {"name": chance.words(2, 2)}),
            *(change("adjust", hero, role="player", pool="hp", by=n % 3 - 1) for n in range(50)),
            change("request", hero, role="player", entry=f"entry-{number:04}", event=1, **wanted),
        ]
    send_all(referee, changes)
    return {"entries": referee.add_character()[1], "approval": referee_code}


def crowded(site, chance):
    code = site.new_game()["referee_code"]
    sheets = (SHEET | {"name": chance.words(2, 3)} for _ in range(COUNT))
    send_all(site.join(code), [change("create", new_id(), **sheet) for sheet in sheets])
    return code


def browse(phone, path, _row, changing):
    """A start on the list, then the slowest of three keystrokes."""
    page = phone.page
    phone.go(path)
    yield "opens", reported(page, page.reload)
    page.get_by_role("searchbox").focus()
    yield (
        "filters",
        max(response(page, changing, lambda k=k: page.keyboard.press(k)) for k in "hua"),
    )


def approve(phone):
    """The requests are left as they were, with an undone answer more."""
    phone.go("referee/review")
    phone.page.reload()
    elapsed = tap(phone.page, phone.control("Valider toutes les demandes"), ".receipt")
    phone.sees("Rien à revoir")
    phone.tap("Annuler")
    expect(phone.control("Valider toutes les demandes")).to_contain_text(f"{REQUESTS} fiches")
    return elapsed


def season(folder):
    chance, times, phones = Chance(1), defaultdict(list), {}
    with sync_playwright() as playwright:
        with Site(folder / "site") as site:
            for name, code in (selling(site, chance) | {"roster": crowded(site, chance)}).items():
                phone = phones[name] = Phone(playwright, folder / name, site.url, scripts=[PROBE])
                phone.start(f"join/{code}")
                is_level(phone, 120_000)
                phone.wait_until_ready_offline()
                if name in LISTS:
                    phone.page.add_init_script(f"timeStart({LISTS[name][1]!r})")
                browser = phone.context.new_cdp_session(phone.page)
                browser.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        for _ in range(ROUNDS):
            for name, where in LISTS.items():
                for action, elapsed in browse(phones[name], *where):
                    times[name, action].append(elapsed)
            times["approval"].append(approve(phones["approval"]))
        for phone in phones.values():
            phone.close()
    medians = {name: round(median(each)) for name, each in times.items()}
    for action in ("opens", "filters"):
        what = f"A list of 2,000 entries {action}, against a roster of 2,000"
        yield against(what, medians["entries", action], medians["roster", action], 1)
    elapsed, floor = medians["approval"], medians["roster", "opens"]
    what = "Approving 150 requests, beside the opening of that roster"
    yield Figure(what, elapsed, floor, "ms", "2,000 ms", elapsed < 2000)


BENCHMARKS = {"season": season}
