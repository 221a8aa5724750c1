"""What imports and exports cost, through a real server on SQLite. Linux only."""

import json
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from statistics import median

from tests.benchmarks.server import Figure
from tests.benchmarks.server_load import cpu_seconds, evening, peak_megabytes, send_all
from tests.roster.games import delimited, workbook
from tests.sites import Site, change, new_id

TITLES = "Horodateur,Courriel,Ton nom,Nom du personnage,Groupe,Physique,Endurance,Mental,Notes"


def _form(count):
    def name(number):
        return "".join("bacedifogu"[int(digit)] for digit in f"{number:04}").title()

    def row(n):
        when = f"{n % 28 + 1}/05/2026 21:{n % 60:02}:00"
        return [when, f"{n}@example.org", f"Léa {name(n)}", name(n), "Corbeaux", 2, 3, 4, "noix"]

    return [TITLES.split(","), *map(row, range(count))]


def _timed(phone, path, body):
    start = time.perf_counter()
    reply = phone.request("POST", path, body)
    assert reply.status == 200, reply.body
    return time.perf_counter() - start, reply


def preview(folder):
    """The median of five previews, by the clock. The floor is a file a tenth as long."""
    formats = {"CSV": lambda r: delimited(r).encode(), "xlsx": lambda r: workbook(Liste=r)}
    with Site(folder) as site:
        referee = site.join(site.new_game()["referee_code"])
        for name, save in formats.items():
            seconds = {}
            for count in (200, 2000):
                body = {"content": b64encode(save(_form(count))).decode()}
                runs = [_timed(referee, "roster/preview", body) for _ in range(5)]
                assert len(runs[0][1].json["added"]) == count
                seconds[count] = round(median(took for took, _ in runs), 3)
            met = seconds[2000] <= min(1, 11 * seconds[200])
            what = f"A preview of 2,000 rows, as {name}"
            yield Figure(what, seconds[2000], seconds[200], "s", "1 s, 11×", met)


def exports(folder):
    """A game of 1,500 characters with 200 changes each. A peak's floor is the idle server's."""
    with Site(folder) as site:
        referee, other = (site.join(site.new_game()["referee_code"]) for _ in range(2))
        for number in range(1500):
            who, scores = new_id(), {"physique": 3, "endurance": 3, "mental": 3}
            created = change("create", who, name=f"Garde {number}", **scores)
            send_all(referee, [created, *evening(who, 199)])
            referee.received.clear()
        for table, extension in (("roster", "xlsx"), ("log", "csv"), ("log", "xlsx")):
            idle = round(peak_megabytes(site.restart()))
            # Not through `site.request`, whose patience a busy machine can outlast.
            headers = {
                "Authorization": f"Bearer {referee.token}",
                "Content-Type": "application/json",
            }
            connection = HTTPConnection("127.0.0.1", site.port, timeout=900)
            connection.request(
                "POST", f"/api/v1/{table}/export", json.dumps({"format": extension}), headers
            )
            with closing(connection):
                assert connection.getresponse().status == 200
            peak = round(peak_megabytes(site))
            what = f"Peak of the {table}'s export, as {extension} ({cpu_seconds(site):.0f} s CPU)"
            yield Figure(what, peak, idle, "MB", "150 MB", peak < 150)

        def write():
            return _timed(other, "sync", {"changes": [change("note", None, text="Pluie")]})[0]

        alone, waits = median(write() for _ in range(9)), []
        body = {"content": b64encode(delimited(_form(200)).encode()).decode()}
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(_timed, referee, "roster/import", body)
            while not running.done():
                waits.append(write())
                time.sleep(0.05)
        assert len(running.result()[1].json["added"]) == 200
        what = "Another game's slowest write, during an import of 200 rows"
        yield Figure(what, round(max(waits), 3), round(alone, 3), "s", "1 s", max(waits) < 1)


BENCHMARKS = {"preview": preview, "exports": exports}
