"""What the server acknowledges stays, and every reader gets it."""

import http.client
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.server.table import Table
from tests.sites import Site


def ids(changes):
    return [c["id"] for c in changes if c["kind"] == "adjust"]


def test_a_server_killed_during_writes_loses_nothing_that_it_acknowledged(own_table):
    table, acknowledged, cut_short = own_table, [], []
    phones = [table.site.join(table.code) for _ in range(4)]

    def write(phone, progress):
        for _ in range(1000):
            batch = [table.wound() for _ in range(20)]
            try:
                page = phone.sync(*batch)
            except (OSError, http.client.HTTPException):
                cut_short.append(ids(batch))
                return
            assert (page["reset"], page["rejected"]) == (False, [])
            acknowledged.extend(ids(batch))
            progress.release()

    for batches in (3, 10, 25):
        progress = threading.Semaphore(0)
        with ThreadPoolExecutor(len(phones)) as pool:
            writers = [pool.submit(write, phone, progress) for phone in phones]
            for _ in range(batches):
                assert progress.acquire(timeout=120)
            table.site.kill()
        for writer in writers:
            writer.result()
        table.site.start()

    stored = set(ids(table.log()))
    assert stored >= set(acknowledged)
    assert len(cut_short) == 3 * len(phones)
    assert all(stored >= set(batch) or stored.isdisjoint(batch) for batch in cut_short)


def test_two_processes_under_concurrent_writers_make_no_reader_miss_a_change(
    new_database, tmp_path
):
    url = new_database()
    sites = [Site(tmp_path, database_url=url) for _ in range(2)]
    done = threading.Event()

    def write(phone):
        sent = [table.wound() for _ in range(100)]
        for start in range(0, len(sent), 4):
            phone.send(*sent[start : start + 4], shared)
        return ids(sent)

    def read(phone):
        for turn in range(100_000):
            if done.is_set():
                break
            phone.site = sites[turn % 2]
            assert not phone.sync()["reset"]
        return ids(phone.catch_up())

    with ThreadPoolExecutor(10) as pool:
        try:
            # Started together, they also race to create the tables and the first game.
            list(pool.map(Site.start, sites))
            assert len(sites[0].run("game", "list").stdout.splitlines()) == 1
            table = Table(sites[0])
            shared = table.wound()
            readers = [
                pool.submit(read, sites[1].join(c)) for c in (table.code, table.referee_code)
            ]
            writers = [pool.submit(write, sites[n % 2].join(table.code)) for n in range(8)]
            written = [id_ for writer in writers for id_ in writer.result()]
            done.set()
            for reader in readers:
                assert sorted(reader.result()) == sorted([*written, shared["id"]])
        finally:
            done.set()
            for site in sites:
                site.kill()
