"""What imports and exports cost, through a real server on SQLite. Linux only."""

import json
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from besace_server.sheets.workbook import MAX_MEMORY
from tests.benchmarks.server import Figure
from tests.benchmarks.server_load import cpu_seconds, evening, peak_megabytes, send_all
from tests.browser.phones import chromium
from tests.roster.games import delimited, workbook
from tests.sites import Site, change, new_id

TITLES = "Horodateur,Courriel,Ton nom,Nom du personnage,Groupe,Physique,Endurance,Mental,Notes"


EFFECTS = ["Lutte +{}", "soigne {} PV", "La cible compte jusqu’à {}.", "PV max +{}, Aveuglé"]


def name(number):
    return "".join("bacedifogu"[int(digit)] for digit in f"{number:04}").title()


def _book(count):
    def row(n):
        clauses = [
            f"{n % 9 + 1} PM",
            "un allié",
            f"{n % 50 + 1} min",
            EFFECTS[n % 4].format(n // 4 + 1),
        ]
        return [
            name(n),
            "Sort",
            *clauses,
            f"{name(n)} !",
            f"Pose la main sur {name(n)} et attends.",
        ]

    return [
        ["Nom", "Type", "Coût", "Cible", "Durée", "Effet", "Annonce", "Texte"],
        *map(row, range(count)),
    ]


def _form(count):
    def row(n):
        when = f"{n % 28 + 1}/05/2026 21:{n % 60:02}:00"
        return [when, f"{n}@example.org", f"Léa {name(n)}", name(n), "Corbeaux", 2, 3, 4, "noix"]

    return [TITLES.split(","), *map(row, range(count))]


def _timed(phone, path, body):
    start = time.perf_counter()
    reply = phone.request("POST", path, body)
    assert reply.status == 200, reply.body
    return time.perf_counter() - start, reply


def _linear(what, run, most):
    """The median of five runs, by the clock. The floor is a file a tenth as long."""
    small, large = (round(median(run(count) for _ in range(5)), 3) for count in (200, 2000))
    return Figure(what, large, small, "s", f"{most} s, 11×", large <= min(most, 11 * small))


def preview(folder):
    formats = {"CSV": lambda r: delimited(r).encode(), "xlsx": lambda r: workbook(Liste=r)}
    with Site(folder) as site:
        game = site.new_game()
        referee = site.join(game["referee_code"])

        def route(subject, content, action="preview"):
            body = {"content": b64encode(content).decode()}
            took, reply = _timed(referee, f"{subject}/{action}", body)
            assert not reply.json["problems"]
            assert len(reply.json["added"]) + reply.json["unchanged"] in (200, 2000)
            return took

        for (subject, rows), (kind, save) in product(
            {"roster": _form, "grimoire": _book}.items(), formats.items()
        ):
            files = {count: save(rows(count)) for count in (200, 2000)}
            what = f"A {subject}'s preview of 2,000 rows, as {kind}"
            yield _linear(what, lambda count, s=subject, f=files: route(s, f[count]), 1)

        files = {count: folder / f"{count}.csv" for count in (200, 2000)}
        for count, file in files.items():
            file.write_text(delimited(_book(count)), encoding="utf-8")

        def command(count):
            start = time.perf_counter()
            done = site.run("grimoire", "import", files[count], "--game", game["game"], "--dry-run")
            assert f"{count} added" in done.stdout
            return time.perf_counter() - start

        yield _linear("The same by the command, start included", command, 2)

        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium()).new_page(locale="fr")
            page.goto(f"{site.url}/#/join/{referee.joined['code']}")
            page.wait_for_url("**/referee")

            def screen(count):
                page.goto(f"{site.url}/#/referee/import/grimoire")
                start = time.perf_counter()
                page.locator("input[type=file]").set_input_files(files[count])
                page.get_by_text(f"{count} ajouts").wait_for()
                took = time.perf_counter() - start
                page.get_by_role("button", name="Autre fichier").click()
                return took

            yield _linear("The same on the screen, from the file to its tally", screen, 1.5)

        route("grimoire", files[2000].read_bytes(), "import")
        what = "The same by the route, in a game that has those entries"
        yield _linear(what, lambda count: route("grimoire", files[count].read_bytes()), 1)


def reading_memory(folder):
    """The server's peak, plus all that its reader may take. The floor is the idle server."""
    widest = [[*TITLES.split(","), *(f"Question {n}" for n in range(20))]]
    widest += [[*row, *(f"{n}{row[3]}" for n in range(20))] for row in _form(10_000)[1:]]
    with Site(folder) as site:
        referee, idle = site.join(site.new_game()["referee_code"]), round(peak_megabytes(site))
        for kind, content in (
            ("xlsx", workbook(Liste=widest)),
            ("CSV", delimited(widest).encode()),
        ):
            _timed(referee, "roster/preview", {"content": b64encode(content).decode()})
            peak = round(peak_megabytes(site))
            yield Figure(
                f"Peak of a preview of 290,000 cells, as {kind}",
                peak,
                idle,
                "MB",
                "256 MB",
                peak < 256,
            )
        _timed(referee, "roster/preview", {"content": b64encode(workbook(Liste=_form(2))).decode()})
        status = Path(f"/proc/{site.process.pid}/status").read_text()
        total = round(int(status.split("VmRSS:")[1].split()[0]) / 1024 + MAX_MEMORY / 2**20)
        yield Figure(
            "The server after those, and its reader's cap", total, idle, "MB", "256 MB", total < 256
        )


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


BENCHMARKS = {"preview": preview, "reading_memory": reading_memory, "exports": exports}
