"""200 games of 150 characters on one server, beside a server that has one of them. Linux only."""

import time
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import sync_playwright
from sqlalchemy import text

from besace_server.backups.folder import automatic_backups
from besace_server.storage import tables
from besace_server.storage.database import transaction
from tests.benchmarks.server import Figure, _caught_up, _evenings, _median_costs
from tests.benchmarks.server_load import camp, evening, peak_megabytes, send_all
from tests.browser.phones import Phone
from tests.postgres import Postgres
from tests.server.table import inside
from tests.sites import Site, change, new_id

GAMES, CHARACTERS, ENTRIES, SYNCING = 200, 150, 300, 50
HOST_CODE = "a-federations-code"
# What makes a copy of a game's rows another game's. Its codes are never used.
RENAMED = dict.fromkeys(("game", "owner", "key"), "replace({0}, :game, :copy)")
RENAMED |= {"code": "code || :copy", "token_hash": "substr(token_hash, 1, 56) || :copy"}


def _played_game(site):
    """A grimoire, and an evening of 50 changes on each character's phone."""
    referee, phones = camp(site, CHARACTERS)
    rule = {"name": "Règle", "text": "Une phrase de règle. " * 10}
    rules = [change("put", None, field=f"rule.{new_id()}", value=rule) for _ in range(ENTRIES)]
    send_all(referee, rules + [each for phone in phones for each in evening(phone.character)])
    return referee.joined["game"], phones


def _copy(site, game, count):
    """In SQL: sending 1.6 million changes through the API would take most of the run."""
    with inside(site), transaction(write=True) as connection:
        for table in (tables.games, tables.changes, tables.codes, tables.devices, tables.usage):
            own, names = "id" if table is tables.games else "game", table.c.keys()
            forms = RENAMED | {own: ":copy"}
            values = ", ".join(forms.get(name, name).format(name) for name in names)
            insert = f"INSERT INTO {table.name} ({', '.join(names)}) SELECT {values}"
            insert += f" FROM {table.name} WHERE {own} = :game"
            for number in range(count):
                connection.execute(text(insert), {"game": game, "copy": f"{number:08x}"})
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")


def _start_with(site, count):
    """Returns the phones of one game, once the server has backed up every game."""
    with site:
        game, phones = _played_game(site)
    _copy(site, game, count - 1)
    site.start()
    while len(automatic_backups(site.data / "backups")) < count:
        assert site.process.poll() is None, site.log.read_text()
        time.sleep(1)
    return phones


def _host_page(site, count):
    """In Chromium, from sending the code to the last game's row. The median of five."""
    with sync_playwright() as playwright:
        phone, times = Phone(playwright, site.folder / "phone", site.url).start("host"), []
        for _ in range(5):
            phone.page.get_by_label("Code d’hébergeur").fill(HOST_CODE)
            began = time.monotonic()
            phone.page.keyboard.press("Enter")
            phone.page.wait_for_function(f"() => document.querySelectorAll('.hosted')[{count - 1}]")
            times.append(time.monotonic() - began)
            phone.tap("Fermer la session")
        phone.close()
    return round(median(times) * 1000)


def _figures(name, folder, new_url):
    with ExitStack() as stack:
        trials = {}
        for count in (GAMES, 1):
            site = Site(
                folder / f"{name}{count}",
                database_url=new_url(),
                env={"BESACE_HOST_CODE": HOST_CODE},
                arguments=["--no-first-game"],
            )
            stack.callback(site.kill)
            trials |= _caught_up(site, _start_with(site, count)[:SYNCING], _evenings)
        many, one = trials
        what = f"{GAMES} games of {CHARACTERS}, {name}:"
        cost, least = _median_costs(trials)
        yield Figure(
            f"{what} CPU for {SYNCING} syncs", cost, least, "ms", "1.2×", cost <= 1.2 * least
        )
        waited, least = _host_page(many, GAMES), _host_page(one, 1)
        yield Figure(f"{what} the host's page", waited, least, "ms", "1 s", waited < 1000)
        for site in trials:
            assert site.request("GET", "/api/v1/host/backup", token=HOST_CODE).status == 200
        memory, least = (round(peak_megabytes(site)) for site in trials)
        yield Figure(f"{what} peak memory", memory, least, "MB", "150 MB", memory < 150)


def federation(folder):
    """The peak includes the server's own backup of each game, and a download of them all."""
    yield from _figures("SQLite", folder, lambda: None)
    with Postgres() as postgres:
        yield from _figures("PostgreSQL", folder, postgres.new_database)


BENCHMARKS = {"federation": federation}
