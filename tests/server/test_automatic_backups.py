import os
import threading
import time
from datetime import datetime, timedelta

from besace_server.backups import folder as backups
from besace_server.backups.file import header_of
from tests.server.table import Table, inside
from tests.sites import Site


def aged(folder):
    """The backups, each renamed as if made long ago: two in one second would share a name."""
    for number, file in enumerate(sorted(folder.iterdir())):
        file.rename(folder / f"besace-20200101-{number:06}.auto.jsonl.gz")
    return sorted(folder.iterdir())


def test_a_server_backs_up_at_start_unless_told_not_to(tmp_path):
    for setting, count in (("no", 0), ("", 1)):
        with Site(tmp_path, env={"BESACE_BACKUPS": setting}) as site:
            site.stop()
        assert len(list(site.data.glob("backups/*"))) == count
    assert [path.stat().st_mode & 0o077 for path in site.data.rglob("backups*")] == [0]


def test_a_backup_is_made_only_when_a_log_or_the_devices_have_changed(table, tmp_path):
    def count():
        with inside(table.site):
            backups.back_up_if_changed(tmp_path)
        return len(aged(tmp_path))

    assert count() == 1
    table.log()
    assert count() == 1
    table.player.send(table.wound())
    assert count() == 2
    table.site.join(table.code)
    assert [count(), count()] == [3, 3]


def test_the_history_is_the_latest_24_then_30_days_and_spares_other_files(table, tmp_path):
    times = [datetime(2020, 3, 1, 23) - timedelta(hours=hours) for hours in range(24 * 40)]
    old = [tmp_path / f"besace-{each:%Y%m%d-%H%M%S}.auto.jsonl.gz" for each in times]
    spared = [tmp_path / "besace-20190101-000000.jsonl.gz", tmp_path / "notes.txt"]
    for file in old + spared:
        file.touch()
    (tmp_path / ".besace-killed").mkdir()
    os.utime(tmp_path / ".besace-killed", (0, 0))
    with inside(table.site):
        backups.back_up_if_changed(tmp_path)
    (new,) = set(tmp_path.iterdir()) - set(old + spared)
    assert header_of(new)
    assert set(tmp_path.iterdir()) == {new, *spared, *old[:24], *old[24::24][:29]}


def test_a_backup_that_fails_is_logged_and_tried_again(site, tmp_path, caplog):
    def wait_for(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    Table(site)
    folder, threads = tmp_path / "backups", threading.active_count()
    folder.write_text("In the way.")
    with inside(site) as app, backups.backing_up(app, folder, every=0.02):
        wait_for(lambda: "Cannot back up" in caplog.text)
        folder.unlink()
        wait_for(lambda: list(folder.glob("besace-*")))
    assert threading.active_count() == threads
