"""Every route and command, on a usual game and on one ten times as large, on SQLite. Linux only.

One server answers all the routes in turn, so a peak includes what earlier ones left in memory.
"""

import subprocess
import sys
import time
from base64 import b64encode
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.played_game import TENFOLD, USUAL, Chance, PlayedGame
from tests.benchmarks.server_load import cpu_seconds, peak_megabytes
from tests.forks import BESACE
from tests.roster.games import delimited, workbook
from tests.server.table import pack, rows, sealed
from tests.sites import SHEET, Site, change, new_id

HOST_CODE = "the-host-code-of-a-benchmark"
MOST_MEGABYTES = 150
FIRST_SYNC, SHEETS_AGAIN = "A referee's first sync", "Every sheet again, after 5 wounds"
IMPORT_AGAIN = "Import it again, xlsx, 5 rows changed"

# A child starts with its parent's peak, so a small process stands between the two.
_WEIGH = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self):
        return f"{self.cpu:7.2f} s{self.wall:7.2f} s{self.megabytes:5.0f} MB"


class Row(NamedTuple):
    what: str
    usual: Cost | str
    tenfold: Cost | str
    most_seconds: float | None = None

    @property
    def met(self):
        return type(self.tenfold) is str or (
            self.tenfold.megabytes <= MOST_MEGABYTES
            and self.tenfold.cpu <= (self.most_seconds or self.tenfold.cpu)
        )

    def __str__(self):
        target = f"  target {self.most_seconds:.2f} s" if self.most_seconds else ""
        missed = "" if self.met else " MISSED"
        return f"{self.what:52}{self.usual!s:>26}  {self.tenfold!s:>26}{target}{missed}"


class Weighed(Site):
    """A site that notes what each use of it costs."""

    def __init__(self, folder):
        arguments = ("--no-first-game", "--no-backups")
        super().__init__(folder, env={"BESACE_HOST_CODE": HOST_CODE}, arguments=arguments)
        self.costs = {}

    def _cpu(self):
        """With that of the processes which read workbooks."""
        ticks = Path(f"/proc/{self.process.pid}/stat").read_text().split()[15:17]
        return cpu_seconds(self) + sum(map(int, ticks)) / 100

    @contextmanager
    def weighing(self, what):
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")  # forgets the peak so far
        cpu, wall = self._cpu(), time.perf_counter()
        yield
        self.costs[what] = Cost(self._cpu() - cpu, time.perf_counter() - wall, peak_megabytes(self))

    def call(self, token, route, body=None):
        method, path = route.split()
        headers = {"Accept-Encoding": "gzip"}
        reply = self.request(method, f"/api/v1/{path}", body, token=token, headers=headers)
        assert reply.status in (200, 201), reply.body
        return reply

    def route(self, what, *request):
        with self.weighing(what):
            return self.call(*request)

    def besace(self, what, *arguments):
        command, wall = [sys.executable, "-c", _WEIGH, *BESACE, *arguments], time.perf_counter()
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        cpu, megabytes = map(float, done.stdout.split())
        self.costs[f"besace {what}"] = Cost(cpu, time.perf_counter() - wall, megabytes)


def _registrations(game, changed=0):
    """The organisers' own sheet, with a column of spells and two of counters."""
    chance, names = Chance(game.seed), {entry["id"]: entry["name"] for entry in game.entries}
    table = [["Joueur", "Personnage", "Groupe", "Physique", "Endurance", "Mental", "Sorts"]]
    table[0] += ["Armure", "Écus"]
    for create, *changes in game.characters():
        fields = (change["data"].get("field", "") for change in changes)
        known = [names[field[6:]] for field in fields if field.startswith("knows.")]
        own = [create["data"][key] for key in ("player", "name", "group", *list(SHEET)[1:])]
        table.append([*own, ", ".join(known), chance.randint(0, 5), chance.randint(0, 90)])
    for row in chance.sample(table[1:], changed):
        row[5] += 1
        row[6] += f", {chance.choice(game.abilities)['name']}"
        row[8] += changed
    return table


def as_upload(content):
    return {"content": b64encode(content).decode()}


def _play(site, game):
    with site.weighing("Join as a referee"):
        referee = site.join(game.referee_code)
    token, ledgers = referee.token, list(islice(game.characters(), 5))
    with site.weighing(FIRST_SYNC):
        page = {"cursor": None, "more": True}
        while page["more"]:
            page = site.call(token, "POST sync", {"cursor": page["cursor"]}).json
    referee.cursor = page["cursor"]
    with site.weighing("Join as a player, first sync and sheet"):
        player = site.join(ledgers[0][1]["data"]["code"])
        player.catch_up()
        player.sheets()
    with site.weighing("A player's sync of 50 changes"):
        played = [c for c in ledgers[0] if c["role"] == "player"][:50]
        player.send(*({**c, "id": f"p{new_id()}"} for c in played))
    sheets = site.route("Every sheet", token, "GET characters").json["characters"]
    assert len(sheets) == game.size
    wounds = [change("adjust", each[0]["character"], pool="hp", by=-1) for each in ledgers]
    with site.weighing("A referee's sync of 5 wounds"):
        referee.send(*wounds)
    site.route(SHEETS_AGAIN, token, "GET characters")
    with site.weighing("A referee's edit of a hidden entry"):
        old = next(c for c in game.grimoire if c["kind"] == "secret")
        data = old["data"] | {"replaces": [old["id"]]}
        referee.send(change("secret", None, **data | {"value": data["value"] | {"call": "Chut"}}))
    bundle = pack({"g": game.id, "c": ledgers[1][0]["character"], "r": rows(ledgers[1])})
    site.route(
        "A hand-over of 200 changes", None, "POST handover", sealed(bundle, game.referee_code)
    )
    devices = site.route("The list of devices", token, "GET devices").json
    site.route("Give it back", token, "POST devices", devices)
    site.route("The outcome tables", None, "GET tables")
    site.route("The OpenAPI document", None, "GET openapi.json")
    return referee, [each[0]["character"] for each in ledgers]


def _spreadsheets(site, game, token):
    first = as_upload(workbook(Inscriptions=_registrations(game)))
    site.route(
        "Preview a roster with spells and counters, xlsx", token, "POST roster/preview", first
    )
    first = as_upload(delimited(_registrations(game)).encode("cp1252"))
    report = site.route("Import it, as Excel's CSV", token, "POST roster/import", first).json
    assert not report["added"] + report["problems"], report["problems"][:1]
    again = as_upload(workbook(Inscriptions=_registrations(game, changed=5)))
    assert len(site.route(IMPORT_AGAIN, token, "POST roster/import", again).json["changed"]) == 5
    exports = [("roster", "xlsx"), ("links", "csv"), ("grimoire", "xlsx")]
    for table, extension in [*exports, ("log", "csv"), ("log", "xlsx")]:
        what, body = f"Export the {table}, {extension}", {"format": extension}
        file = site.route(what, token, f"POST {table}/export", body).body
        if table in ("roster", "grimoire"):
            site.route(
                f"Import the {table}'s export", token, f"POST {table}/import", as_upload(file)
            )


def _upload_and_restore(site, what, content):
    name = new_id()
    with site.weighing(what):
        for start in range(0, len(content), 2**20):
            site.call(HOST_CODE, f"PUT host/uploads/{name}/{start}", content[start : start + 2**20])
        site.call(HOST_CODE, "POST host/restore", {"upload": name, "replace": True})


def _hosting(site, game, referee, characters, export):
    site.route("The host's page", HOST_CODE, "GET host")
    site.route("A game's codes", HOST_CODE, f"POST host/games/{game.id}/codes", {})
    backup = site.route("Download a backup", referee.token, "GET game/backup").body
    _upload_and_restore(site, "Restore it, in place of the game", backup)
    with site.weighing("Erase a character"):
        referee.send(change("erase", characters[0]))
    asked = {"game": game.id, "characters": characters}
    site.route("Ask who is erased", None, "POST erasures", asked)
    site.route("Delete the game", referee.token, "POST game/delete", {"name": "Les Brumes"})
    _upload_and_restore(site, "Restore from a phone's file", export.read_bytes())
    demo = {"name": "Essai", "demo": True, "host_code": HOST_CODE}
    site.route("Create the sample game", None, "POST games", demo)


def _commands(site, game, character):
    folder, own = site.folder, ("--game", game.id)
    site.besace("game list", "game", "list")
    site.besace("game codes", "game", "codes", game.id)
    for what, changed in (("", 0), (", again, 5 rows changed", 5)):
        (file := folder / "roster.csv").write_bytes(
            delimited(_registrations(game, changed)).encode()
        )
        site.besace(f"roster import{what}", "roster", "import", file, *own)
    site.besace("roster export", "roster", "export", folder / "roster.xlsx", *own)
    site.besace("roster export --links", "roster", "export", "--links", folder / "links.csv", *own)
    site.besace("roster export --log", "roster", "export", "--log", folder / "log.csv", *own)
    for verb in ("export", "import"):
        site.besace(f"grimoire {verb}", "grimoire", verb, folder / "grimoire.csv", *own)
    site.besace("backup", "backup", backup := folder / "backup.jsonl.gz")
    site.besace("character erase", "character", "erase", character, "--yes", *own)
    site.besace("game delete", "game", "delete", game.id, "--yes")
    site.besace("restore, from a backup", "restore", backup, "--replace")
    site.besace("game new", "game", "new", "Un autre")
    site.besace("demo", "demo")
    site.besace("host code", "host", "code")
    site.besace("tables", "tables")


def costs_of(folder, size):
    game, site = PlayedGame(size), Weighed(folder / str(size))
    export = game.export(site.folder / "phone.json")
    site.besace("restore, from a phone's file", "restore", export)
    with site:
        referee, characters = _play(site, game)
        _spreadsheets(site, game, referee.token)
        _hosting(site, game, referee, characters, export)
    _commands(site, game, characters[0])
    return site.costs


def features(folder):
    usual, tenfold = costs_of(folder, USUAL), costs_of(folder, TENFOLD)
    targets = {SHEETS_AGAIN: tenfold[FIRST_SYNC].cpu, IMPORT_AGAIN: 3}
    targets["besace roster import, again, 5 rows changed"] = 3
    yield Row(f"Target: {MOST_MEGABYTES} MB", f"{USUAL} characters", f"{TENFOLD:,} characters")
    yield Row("", *["CPU    clock    peak"] * 2)
    for what in sorted(usual, key=lambda what: what.startswith("besace")):
        yield Row(what, usual[what], tenfold[what], targets.get(what))


BENCHMARKS = {"features": features}
