"""The server's figures, each beside a floor measured in the same run. Linux only.

    python -m tests.benchmarks.server [bytes] [cpu] [crowd] [growth]

Costs are the CPU time of the server and its database, which other work on the machine disturbs
less than it does the clock. Joins come before the measure.
"""

import gzip
import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.server_load import (
    Floor,
    camp,
    evening,
    exchange,
    peak_megabytes,
    send_all,
    serve_all,
    sync_request,
)
from tests.postgres import Postgres
from tests.sites import Site, new_id

ROUNDS = 7


class Figure(NamedTuple):
    what: str
    value: float
    floor: float
    unit: str
    target: str
    met: bool

    def __str__(self):
        ratio = f"{self.value / self.floor:.2f}×" if self.floor else ""
        return (
            f"{self.what:62}{self.value:9,.7g} {self.unit:3} floor {self.floor:7,.7g}{ratio:>8}"
            f"  target {self.target}{'' if self.met else ' MISSED'}"
        )


def sync_bytes(folder):
    """Both directions, with headers. The floor is the gzipped changes alone."""
    with Site(folder) as site:
        _, (phone,) = camp(site, 1)
        phone.sync()
        changes = evening(phone.character)
        packed = len(gzip.compress(json.dumps(changes, separators=(",", ":")).encode()))
        for what, sent, report, floor, most in [
            ("A sync of 50 changes, in one request", changes, True, packed, 4500),
            (
                "A player's sync with nothing new, after the first since the app started",
                [],
                False,
                0,
                1000,
            ),
        ]:
            request = sync_request(phone, sent, report)
            received, reply = exchange(site, request)
            phone.cursor, size = reply["cursor"], len(request) + received
            yield Figure(what, size, floor, "B", f"{most} B", size <= most)


def _median_costs(trials, at_a_time=1):
    """`trials` maps each site to what makes its requests. The sites take turns in each round."""
    costs = {site: [] for site in trials}
    for _ in range(ROUNDS):
        for site, requests in trials.items():
            seconds, failed = serve_all([site], requests(), at_a_time)
            assert not failed
            costs[site].append(seconds * 1000)
    return [round(median(each), 1) for each in costs.values()]


def _evenings(phones):
    return [sync_request(phone, evening(phone.character)) for phone in phones]


def _caught_up(site, phones, make):
    def requests():
        for phone in phones:
            phone.sync()
        return make(phones)

    return {site: requests}


def cpu(folder):
    with Site(folder / "besace") as site, Floor(folder / "floor") as floor:
        _, phones = camp(site, 200)
        trials = _caught_up(site, phones, _evenings) | {floor: lambda: _evenings(phones)}
        for at_a_time in (1, 200):
            cost, least = _median_costs(trials, at_a_time)
            what = f"CPU for 200 phones × 50 changes, {at_a_time} at a time"
            yield Figure(what, cost, least, "ms", "4×", cost <= 4 * least)


def crowd(folder):
    """A referee then downloads the whole game, which is how lost changes would show."""
    with Postgres() as postgres:
        for name, url, count in (("SQLite", None, 1), ("PostgreSQL", postgres.new_database(), 2)):
            with ExitStack() as stack:
                sites = [stack.enter_context(Site(folder, database_url=url)) for _ in range(count)]
                floor = stack.enter_context(Floor(folder / name))
                referee, phones = camp(sites[0], 2000)
                batches = [evening(phone.character) for phone in phones]
                requests = [sync_request(*each) for each in zip(phones, batches, strict=True)]
                _, failed = serve_all(sites, requests, 200)
                _, floor_failed = serve_all([floor], requests, 200)
                stored = {change["id"] for change in referee.catch_up()}
                lost = sum(change["id"] not in stored for batch in batches for change in batch)
                memory, least = round(max(map(peak_megabytes, sites))), round(peak_megabytes(floor))
            what = f"2,000 phones × 50, 200 at a time, {name}:"
            yield Figure(f"{what} failed syncs", failed, floor_failed, "", "0", not failed)
            yield Figure(f"{what} lost changes", lost, 0, "", "0", not lost)
            yield Figure(f"{what} peak memory", memory, least, "MB", "150 MB", memory <= 150)


def growth(folder):
    """A log of 170,000 changes. The floor's starts at 10,000, and the rounds add 7,000 to each."""

    def first_syncs(phones):
        for phone in phones:
            phone.cursor = None
        return [sync_request(phone, []) for phone in phones]

    with Postgres() as postgres:
        for name, new_url in (("SQLite", lambda: None), ("PostgreSQL", postgres.new_database)):
            with ExitStack() as stack:
                firsts, evenings = {}, {}
                for others in (3400, 200):
                    site = stack.enter_context(
                        Site(folder / f"{name}{others}", database_url=new_url())
                    )
                    referee, phones = camp(site, 20)
                    send_all(referee, [c for _ in range(others) for c in evening(new_id())])
                    firsts[site] = lambda phones=phones: first_syncs(phones)
                    evenings |= _caught_up(site, phones, _evenings)
                for what, trials in (("first syncs", firsts), ("syncs of 50", evenings)):
                    cost, least = _median_costs(trials)
                    what = f"CPU for 20 {what} with ten times the log, {name}"
                    yield Figure(what, cost, least, "ms", "1.2×", cost <= 1.2 * least)


BENCHMARKS = {"bytes": sync_bytes, "cpu": cpu, "crowd": crowd, "growth": growth}


def main(names=()):
    """Prints the figures, and returns whether they all meet their targets."""
    met = True
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory(prefix="besace-bench-") as folder:
            for figure in BENCHMARKS[name](Path(folder)):
                print(figure, flush=True)
                met &= figure.met
    return met


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
