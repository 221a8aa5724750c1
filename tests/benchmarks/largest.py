"""The most that a referee can ask: the largest file and the longest history. Linux only."""

import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.benchmarks.features import Weighed, as_upload
from tests.benchmarks.played_game import Chance, PlayedGame
from tests.benchmarks.server import Figure
from tests.roster.games import delimited, workbook

TITLES = ["Joueur", "Personnage", "Physique", "Endurance", "Mental", "Sorts", "Armure", "Écus"]
QUESTIONS = 30


def _megabytes(pid):
    """Of the server and the workbook's reader together, now."""
    pids = [pid]
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        started = children.read_text().split()
        pids += [p for p in started if b"workbook" in Path(f"/proc/{p}/cmdline").read_bytes()]
    return sum(int(Path(f"/proc/{p}/statm").read_text().split()[1]) * 4096 / 1e6 for p in pids)


@contextmanager
def _sampling(pid):
    samples, ended = [0], threading.Event()

    def sample():
        while not ended.wait(0.02):
            with suppress(OSError):
                samples.append(_megabytes(pid))

    (thread := threading.Thread(target=sample)).start()
    try:
        yield samples
    finally:
        ended.set()
        thread.join()


def largest(folder):
    """One server answers in turn. The floor is that server, idle."""
    site, game, chance = Weighed(folder), PlayedGame(1, each=45_000), Chance(1)
    site.run("restore", game.export(folder / "phone.json"))
    table = [[*TITLES, *(f"Question {number}" for number in range(QUESTIONS))]]
    for _ in range(10_000):
        spells = ", ".join(entry["name"] for entry in chance.sample(game.abilities, 8))
        own = [chance.words(2, 2), chance.words(2, 3), 3, 3, 3, spells, 2, chance.randint(1, 90)]
        table.append(own + [chance.words(1, 1) for _ in range(QUESTIONS)])
    csv, xlsx = as_upload(delimited(table).encode()), as_upload(workbook(Liste=table))
    with site:
        token, idle = site.join(game.referee_code).token, round(_megabytes(site.process.pid))
        for what, route, body in [
            ("the sheet of a character with 45,000 changes", "GET characters", None),
            ("importing 10,000 rows of 38 columns, CSV", "POST roster/import", csv),
            ("importing them again, xlsx", "POST roster/import", xlsx),
            ("exporting them", "POST roster/export", {"format": "xlsx"}),
        ]:
            with _sampling(site.process.pid) as samples:
                site.route(what, token, route, body)
            peak = round(max(site.costs[what].megabytes, *samples))
            yield Figure(f"Peak memory for {what}", peak, idle, "MB", "256 MB", peak <= 256)


BENCHMARKS = {"largest": largest}
