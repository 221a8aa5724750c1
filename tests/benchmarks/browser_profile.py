"""One browser profile that holds the floor page and four phones' worth of Besace.

Each has its own port, hence its own worker and store. The games arrive through a real sync, which
is slow, so the profile is kept until this file or the store's layout changes. Delete
`.bench_cache` to fill it again.
"""

import hashlib
import json
import random
import re
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path

from playwright.sync_api import expect

from besace_rules import Danger, resist
from besace_server.changes.definitions import defining
from besace_server.demo.grimoire import ENTRIES
from tests.benchmarks.server_load import send_all
from tests.browser.phones import Phone
from tests.sites import SHEET, Site, change, new_code, new_id

ROOT = Path(__file__).parents[2]
KEPT = ROOT / ".bench_cache"
CHARACTERS, CHANGES_EACH, VETERAN_CHANGES = 2000, 50, 2000
GRIMOIRE, KNOWN = 40, 15
SYLLABLES = ["a", "bé", "dor", "el", "gui", "li", "mar", "no", "ré", "sa", "tin", "vè"]

FLOOR_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width">
<button onclick="this.textContent++">0</button>
<script>navigator.serviceWorker.controller || navigator.serviceWorker.register("/sw.js")</script>"""
FLOOR_WORKER = b"""oninstall = (event) => event.waitUntil(caches.open("").then((c) => c.add("/")));
onfetch = (event) => event.respondWith(caches.match("/"));"""


class FloorPages(BaseHTTPRequestHandler):
    def do_GET(self):
        worker = self.path == "/sw.js"
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript" if worker else "text/html")
        self.end_headers()
        self.wfile.write(FLOOR_WORKER if worker else FLOOR_PAGE)

    def log_message(self, *_):
        pass


def install_floor(page):
    with ThreadingHTTPServer(("127.0.0.1", 0), FloorPages) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        page.goto(url)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        server.shutdown()
    return url


def career(dice, character, count):
    """A character's past: wounds and heals, and a roll in five changes, cured if need be."""
    name = partial(dice.choices, SYLLABLES, k=3)
    fields = {field: "".join(name()).title() for field in ("name", "player", "group")}
    at = time.time_ns() // 1_000_000 - count * 20_000
    changes = [change("create", character, at=at, **SHEET | fields)]

    def play(kind, **data):
        moment = at + 10_000 * len(changes)
        changes.append(change(kind, character, role="player", at=moment, **data))

    while len(changes) < count - 5:
        danger = dice.choice([Danger.POISON, Danger.HEMORRHAGE])
        roll = resist(danger, 3, (dice.randint(1, 6), dice.randint(1, 6)))
        data = {key: getattr(roll, key) for key in ("danger", "score", "dice", "outcome", "lethal")}
        if roll.lethal:
            data["length"] = {"unit": "turns", "amount": 2}
        play("roll", criticals=False, turn_seconds=60, event=1, **data)
        for remedy in roll.remedies[:1]:
            play("remedy", condition=changes[-1]["id"], means=remedy.means, by=remedy.by[-1])
        for pool, by in [("hp", -1), ("mp", -1), ("hp", 1)]:
            play("adjust", pool=pool, by=by, event=1)
    while len(changes) < count:
        play("adjust", pool="mp", by=1, event=1)
    return changes


def mage(site, phone, count=1):
    """A character who knows 15 of its game's 40 entries. Turns are long, so that none dies."""
    referee, character, code = site.join(site.new_game()["referee_code"]), new_id(), new_code()
    changes = [
        *career(random.Random(1), character, count),
        change("set", None, field="turn_seconds", value=600),
    ]
    for number, sample in zip(
        range(GRIMOIRE), cycle(e for e in ENTRIES.values() if "item" not in e)
    ):
        entry, name = f"entry-{number:03}", f"{sample['name']} {number}"
        for kind, data in defining(f"entry.{entry}", sample | {"name": name, "hidden": False}, []):
            changes.append(change(kind, None, **data))
        if number < KNOWN:
            knows = {"name": name, "known": True}
            changes.append(change("put", character, field=f"knows.{entry}", value=knows))
    send_all(referee, [*changes, change("code", character, code=code)])
    _download(phone, code, len(changes))


def roster(site, phone):
    code, dice = site.new_game()["referee_code"], random.Random(1)
    careers = [career(dice, new_id(), CHANGES_EACH) for _ in range(CHARACTERS)]
    # In the order of an event: everyone plays at once.
    send_all(site.join(code), [each for turn in zip(*careers, strict=True) for each in turn])
    _download(phone, code, CHARACTERS * CHANGES_EACH)


HELD = """async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await result(indexedDB.open("besace"));
    const texts = await result(database.transaction("ledgers").objectStore("ledgers").getAll());
    return texts.map((text) => JSON.parse(text)).flatMap((each) => each.changes ?? each).length;
}"""


def _download(phone, code, count):
    phone.go(f"join/{code}")
    status = phone.page.get_by_role("banner")
    expect(status).to_contain_text(re.compile("Synchro "), timeout=1_800_000)
    assert phone.page.evaluate(HELD) >= count


PHONES = {
    "fresh": mage,
    "dying": mage,
    "veteran": partial(mage, count=VETERAN_CHANGES),
    "roster": roster,
}


@contextmanager
def _serving(folder, url):
    site = Site(folder)
    if url:
        site.url, site.port = url, int(url.rpartition(":")[2])
    with site:
        yield site


def _stamp():
    sources = [Path(__file__), ROOT / "pwa/src/store/database.ts"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def _fill(playwright):
    """The kept folder's addresses, after making it if it is missing or out of date."""
    index = KEPT / f"{_stamp()}.json"
    if not index.exists():
        print("Filling the browser's profile through a real sync…", flush=True)
        shutil.rmtree(KEPT, ignore_errors=True)
        urls = {}
        for name, prepare in PHONES.items():
            with Site(KEPT / name) as site:
                phone = Phone(playwright, KEPT / "profile", site.url).start()
                prepare(site, phone)
                phone.close()
                urls[name] = site.url
        index.write_text(json.dumps(urls))
    return json.loads(index.read_text())


@contextmanager
def offline_browser(playwright, folder):
    """A browser on a copy of the profile, with today's build, and its addresses. No server runs."""
    urls = _fill(playwright)
    shutil.copytree(KEPT, folder, dirs_exist_ok=True, symlinks=True)
    shutil.rmtree(folder / "profile/Default/Service Worker")
    for name, url in urls.items():
        with _serving(folder / name, url):
            phone = Phone(playwright, folder / "profile", url).start()
            phone.wait_until_ready_offline()
            if name == "dying":
                phone.roll("Poison", 6, 6, 6)
                expect(phone.page.get_by_role("timer")).to_be_visible()
            phone.close()
    phone.start()
    try:
        urls["floor"] = install_floor(phone.page)
        phone.page.goto("about:blank")
        yield phone.context, urls
        assert phone.errors == []
    finally:
        phone.close()
