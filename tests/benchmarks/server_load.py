"""A camp's worth of phones, their evening's changes, and what serving them costs a process."""

import gzip
import json
import random
import re
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg

from besace_rules import Danger, resist
from tests.sites import SHEET, Site, change, new_code, new_id

# What Chrome on Android sends with each call, beside the token and the length.
BROWSER_HEADERS = {
    "Connection": "keep-alive",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36",
    "sec-ch-ua": '"Chromium";v="140", "Not=A?Brand";v="24", "Google Chrome";v="140"',
    "sec-ch-ua-mobile": "?1",
    "sec-ch-ua-platform": '"Android"',
    "Content-Type": "application/json",
    "Accept": "*/*",
    "Origin": "https://besace.example.org",
    "Sec-Fetch-Site": "same-origin",
    "Sec-Fetch-Mode": "cors",
    "Sec-Fetch-Dest": "empty",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "fr-CA,fr;q=0.9,en;q=0.8",
}

dice = random.Random(1)


class Floor(Site):
    def command(self):
        script = Path(__file__).with_name("server_floor.py")
        return [sys.executable, script, self.folder, str(self.port)]


def evening(character, count=50):
    """Three changes to pools for each roll and each remedy, a few minutes apart."""
    changes, at = [], time.time_ns() // 1_000_000
    for number in range(count):
        at += dice.randrange(300_000)
        if number % 5 == 0:
            roll = resist(dice.choice(list(Danger)), 3, (dice.randint(1, 6), dice.randint(1, 6)))
            kind, data = "roll", {"criticals": False, "turn_seconds": 60, "event": 1}
            data |= {k: getattr(roll, k) for k in ("danger", "score", "dice", "outcome", "lethal")}
            data["length"] = {"unit": "turns", "amount": dice.randint(1, 6)}
        elif number % 5 == 1:
            kind, data = "remedy", {"condition": changes[-1]["id"], "means": "magic", "by": "self"}
        else:
            kind, data = "adjust", {"pool": dice.choice(["hp", "mp"]), "event": 1}
            data["by"] = dice.choice([-2, -1, 1])
        changes.append(change(kind, character, role="player", at=at, **data))
    return changes


def send_all(referee, changes):
    for start in range(0, len(changes), 500):
        referee.send(*changes[start : start + 500])


def camp(site, size):
    """A new game: its referee, and `size` players' phones that have joined but not synced."""
    referee = site.join(site.new_game()["referee_code"])
    codes = {new_id(): new_code() for _ in range(size)}
    send_all(referee, [change("create", character, **SHEET) for character in codes])
    send_all(referee, [change("code", character, code=code) for character, code in codes.items()])
    return referee, [site.join(code) for code in codes.values()]


def sync_request(phone, changes, report=True):
    """The bytes of a sync as a browser sends them, with what the phone says of itself."""
    said = {"key": phone.token, "author": "testing0", "version": "02e4b2629a", "ready": True}
    body = {"cursor": phone.cursor, "changes": changes} | ({"phone": said} if report else {})
    body = json.dumps(body, separators=(",", ":")).encode()
    headers = {"Host": "besace.example.org", **BROWSER_HEADERS}
    if changes:
        body = gzip.compress(body, 6)
        headers["Content-Encoding"] = "gzip"
    headers |= {"Authorization": f"Bearer {phone.token}", "Content-Length": len(body)}
    lines = ["POST /api/v1/sync HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


def exchange(site, request):
    """The reply's size on the wire, and its JSON. Anything but full acceptance raises."""
    with socket.create_connection(("127.0.0.1", site.port), timeout=300) as connection:
        connection.sendall(request)
        stream = connection.makefile("rb")
        head = b"".join(iter(lambda: stream.readline().removeprefix(b"\r\n"), b""))
        body = stream.read(int(re.search(rb"Content-Length: (\d+)", head)[1]))
    assert head.startswith(b"HTTP/1.1 200"), body
    reply = json.loads(gzip.decompress(body) if b"Content-Encoding: gzip" in head else body)
    assert reply["rejected"] == []
    return len(head) + 2 + len(body), reply


def cpu_seconds(site):
    """Of the server's process and, on PostgreSQL, of those that run its queries."""
    processes = [site.process.pid]
    if url := site.env.get("BESACE_DATABASE_URL"):
        with psycopg.connect(url, application_name="benchmark") as connection:
            backends = connection.execute(
                "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
                " AND backend_type = 'client backend' AND application_name <> 'benchmark'"
            )
            processes += [pid for (pid,) in backends]
    # A process's CPU clock, by the id that Linux's `clock_getcpuclockid` would give it.
    return sum(time.clock_gettime((~pid << 3) | 2) for pid in processes)


def peak_megabytes(site):
    status = Path(f"/proc/{site.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def serve_all(sites, requests, at_a_time):
    """Spread the requests over the sites. Returns their CPU seconds, and how many failed."""
    before = sum(map(cpu_seconds, sites))
    with ThreadPoolExecutor(at_a_time) as pool:
        calls = [pool.submit(exchange, sites[n % len(sites)], r) for n, r in enumerate(requests)]
    return sum(map(cpu_seconds, sites)) - before, sum(bool(call.exception()) for call in calls)
