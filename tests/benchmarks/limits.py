"""What input past a limit costs the server, and what a small host needs. Linux only."""

import gzip
import json
import time

from tests.benchmarks.server import Figure
from tests.benchmarks.server_load import (
    camp,
    cpu_seconds,
    evening,
    peak_megabytes,
    send_all,
    serve_all,
    sync_request,
)
from tests.sites import SHEET, Site, change, new_id
from tests.unfinished import unfinished

GZIPPED = {"Content-Encoding": "gzip"}


def _sync(phone, changes):
    """The codes of the rejections, and the server's CPU time in milliseconds."""
    body = gzip.compress(json.dumps({"changes": changes}, separators=(",", ":")).encode())
    before = cpu_seconds(phone.site)
    reply = phone.request("POST", "sync", body, headers=GZIPPED)
    cost = round((cpu_seconds(phone.site) - before) * 1000, 1)
    return [each["code"] for each in reply.json["rejected"]], cost


def flood(folder):
    """The floor is what the player offered."""
    with Site(folder) as site:
        game = site.new_game()
        guest = site.join(game["invitation_code"])
        guest.send(change("create", guest.character, role="player", **SHEET))
        long = {"role": "player", "field": "name", "value": "x", "replaces": [new_id()] * 100}
        offered = 0
        for _ in range(100):
            changes = [change("set", guest.character, **long) for _ in range(450)]
            offered += len(json.dumps(changes, separators=(",", ":")))
            _sync(guest, changes)
        pulled = [c for c in site.join(game["referee_code"]).catch_up() if c["role"] == "player"]
        size = sum(len(json.dumps(each, separators=(",", ":"))) for each in pulled)
    what = "Stored of 100 full syncs from one invited player"
    yield Figure(what, size // 1000, offered // 1000, "kB", "1,000 kB", size <= 10**6)


def refusals(folder):
    """The floor is a valid sync of about the same size: a mebibyte."""
    with Site(folder) as site:
        referee, _ = camp(site, 0)

        def named(replaces, **more):
            return change("set", new_id(), field="name", value="x", replaces=replaces, **more)

        def least(make, codes):
            trials = [_sync(referee, make()) for _ in range(5)]
            assert all(refused == codes for refused, _ in trials)
            return min(cost for _, cost in trials)

        floor = least(lambda: [named([new_id()] * 100) for _ in range(450)], [])
        memory = round(peak_megabytes(site))
        for what, changes in [
            ("one list of 520,000 items", [named([1] * 520_000)]),
            ("100 lists of 5,000 wrong items", [named([1] * 5000)] * 100),
            ("100,000 unknown keys", [named([], **dict.fromkeys(map(str, range(100_000)), 1))]),
        ]:
            cost = least(lambda changes=changes: changes, ["invalid"] * len(changes))
            yield Figure(f"CPU to refuse {what}", cost, floor, "ms", "4×", cost <= 4 * floor)
        peak = round(peak_megabytes(site))
        yield Figure("Peak memory after those refusals", peak, memory, "MB", "150 MB", peak <= 150)


def stalls(folder):
    with Site(folder) as site:

        def wait():
            start = time.monotonic()
            assert site.request("GET", "/healthz").status == 200
            return round((time.monotonic() - start) * 1000)

        floor = wait()
        with unfinished(site.port, 500):
            waited = wait()
    what = "A reply behind 500 unfinished requests, with no proxy"
    yield Figure(what, waited, floor, "ms", "5 s", waited <= 5000)


def small_host(folder):
    """A camp of 200 syncs at once, on a server that starts by backing up 100,000 changes."""
    with Site(folder) as site:
        referee, phones = camp(site, 200)
        send_all(referee, [c for phone in phones for c in evening(phone.character, 500)])
        site.restart()
        floor = round(peak_megabytes(site))
        for phone in phones:
            phone.cursor = referee.cursor
        _, failed = serve_all([site], [sync_request(p, evening(p.character)) for p in phones], 200)
        assert not failed
        site.join(referee.joined["code"]).catch_up()
        peak = round(peak_megabytes(site))
    what = "Peak memory of a camp's syncs, a backup and a download"
    yield Figure(what, peak, floor, "MB", "256 MB", peak <= 256)


BENCHMARKS = {"flood": flood, "refusals": refusals, "stalls": stalls, "small-host": small_host}
