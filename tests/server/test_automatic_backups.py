import gzip
import json
import os
import shutil
import threading
import time
from datetime import datetime, timedelta
from pathlib import Path

from besace_server.backups import folder as backups
from besace_server.backups import write_backup
from besace_server.backups.file import header_of
from tests.server.table import Table, inside, refusal
from tests.server.test_erasing import NAME, assert_forgotten, erase, forgettable
from tests.sites import Site, change

RELEASE_2 = Path(__file__).parents[1] / "compatibility/v2/backup.jsonl.gz"


def back_up(table, folder):
    """The game's backups, renamed as if made long ago: two in one second would share a name."""
    with inside(table.site):
        backups.back_up_if_changed(folder)
    for game, files in backups.automatic_backups(folder).items():
        if files[-1].name > "besace-2021":
            files[-1].rename(folder / f"besace-20200101-{len(files):06}.{game}.auto.jsonl.gz")
    return backups.automatic_backups(folder)[table.game]


def holding(folder, text):
    return [f for f in folder.glob("*.gz") if text.encode() in gzip.decompress(f.read_bytes())]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_server_backs_up_at_start_unless_told_not_to(tmp_path):
    for setting, count in (("no", 0), ("", 1)):
        with Site(tmp_path, env={"BESACE_BACKUPS": setting}) as site:
            site.stop()
        assert len(list(site.data.glob("backups/*"))) == count
    assert [path.stat().st_mode & 0o077 for path in site.data.rglob("backups*")] == [0]


def test_a_server_backs_up_on_its_way_out_and_the_folder_restores_every_game(site, tmp_path):
    tables = [Table(site), Table(site)]
    tables[0].player.send(tables[0].wound())
    logs = [table.log() for table in tables]
    site.stop()
    empty = Site(tmp_path / "empty")
    empty.run("restore", site.data / "backups")
    with empty:
        for table, log in zip(tables, logs, strict=True):
            table.referee.site = empty
            assert table.log() == log
    assert "name a file" in empty.run("restore", empty.folder, check=False).stderr


def test_a_game_is_backed_up_only_when_its_own_log_or_devices_have_changed(own_table, tmp_path):
    table, other = own_table, Table(own_table.site)
    assert len(back_up(table, tmp_path)) == 1
    table.log()
    assert len(back_up(table, tmp_path)) == 1
    table.player.send(table.wound())
    assert len(back_up(table, tmp_path)) == 2
    table.site.join(table.code)
    assert [len(back_up(each, tmp_path)) for each in (table, table, other)] == [3, 3, 1]


def test_the_history_is_the_latest_24_then_30_days_and_spares_other_files(site, tmp_path):
    table, folder = Table(site), tmp_path / "backups"
    (folder / ".besace-killed").mkdir(parents=True)
    os.utime(folder / ".besace-killed", (0, 0))
    times = [datetime(2020, 3, 1, 23) - timedelta(hours=hours) for hours in range(24 * 40)]
    old = [folder / f"besace-{each:%Y%m%d-%H%M%S}.{table.game}.auto.jsonl.gz" for each in times]
    spared = ["besace-20190101-000000.jsonl.gz", "besace-20190101-000000.lostgame.auto.jsonl.gz"]
    spared = [folder / name for name in (*spared, "notes.txt")]
    for file in old + spared:
        file.touch()
    with inside(site):
        backups.back_up_if_changed(folder)
    new = set(folder.iterdir()) - set(old + spared)
    assert [bool(header_of(file)) for file in new if table.game in file.name] == [True]
    assert set(folder.iterdir()) == {*new, *spared, *old[:24], *old[24::24][:29]}


def test_an_erasure_reaches_the_games_backups_and_leaves_other_games_alone(site, tmp_path):
    table, other, folder = Table(site), Table(site), site.data / "backups"
    wait_for(lambda: backups.automatic_backups(folder))
    back_up(table, folder)
    forgettable(table)
    with inside(site):  # as earlier versions wrote them
        write_backup(folder / "besace-20190101-000000.auto.jsonl.gz")
    files = back_up(table, folder)
    untouched = {file: file.stat().st_ino for file in back_up(other, folder)}
    assert len(holding(folder, NAME)) == 2

    erase(table)
    wait_for(lambda: not holding(folder, table.code))
    assert holding(folder, NAME) == holding(folder, "d" * 16) == []
    assert {file: file.stat().st_ino for file in untouched} == untouched
    assert len(files) == 3
    for number, file in enumerate(files):
        empty = Site(tmp_path / f"empty-{number}")
        empty.run("restore", file)
    with empty:
        table.site = table.player.site = empty
        assert_forgotten(table)
        page = table.player.sync()
        assert (page["reset"], page["changes"][-1]["kind"]) == (False, "erase")


def test_the_command_erases_from_the_backups_with_no_server_running(site):
    table = Table(site)
    forgettable(table)
    site.stop()
    assert holding(site.data / "backups", NAME)
    site.run("character", "erase", "--game", table.game, "--yes", "--", table.hero)
    assert not holding(site.data / "backups", NAME)


def test_an_old_file_on_a_lost_database_revives_nobody_that_the_backups_know_of(site, tmp_path):
    table = Table(site)
    gone, _ = table.referee.add_character()
    site.run("backup", tmp_path / "old")
    revoke = change("revoke", None, device=table.player.joined["device"])
    table.referee.send(revoke, change("erase", gone))
    site.stop()
    for file in site.data.glob("besace.sqlite3*"):
        file.unlink()
    site.run("restore", tmp_path / "old")
    site.start()
    assert refusal(table.player.request("POST", "sync", {})) == (403, "revoked")
    assert refusal(table.try_code(table.code)) == (401, "replaced_code")
    assert [sheet["id"] for sheet in table.referee.sheets()] == [table.hero]


def test_a_released_servers_own_backup_is_kept_whole_by_game(tmp_path):
    site, folder = Site(tmp_path), tmp_path / "backups"
    folder.mkdir()
    shutil.copyfile(RELEASE_2, folder / "besace-20270101-000000.auto.jsonl.gz")
    with inside(site):
        backups.back_up_if_changed(folder)
    old, *new = (
        list(map(json.loads, gzip.decompress(each.read_bytes()).splitlines()[1:-1]))
        for each in (RELEASE_2, *sorted(folder.iterdir()))
    )
    assert [line for lines in new for line in lines] == old
    assert len(new) == sum("game" in line for line in old)
    site.run("restore", folder)


def test_a_deleted_game_keeps_one_backup_for_a_month_and_stays_out_of_a_restore(site, tmp_path):
    table, folder = Table(site), site.data / "backups"
    site.stop()
    site.run("game", "delete", "--yes", "--", table.game)
    (last,) = holding(folder, table.game)
    assert table.game not in Site(tmp_path / "empty").run("restore", folder, "--json").stdout
    with Site(tmp_path / "empty") as empty:
        table.site = empty
        assert refusal(table.try_code(table.code)) == (401, "unknown_code")
        empty.run("restore", last)
        assert table.try_code(table.code).status == 200
    os.utime(last, (0, 0))
    site.start().stop()
    assert not holding(folder, table.game)


def test_a_backup_that_fails_is_logged_and_tried_again(site, tmp_path, caplog):
    Table(site)
    folder, threads = tmp_path / "backups", threading.active_count()
    folder.write_text("In the way.")
    with inside(site) as app, backups.backing_up(app, folder, every=0.02):
        wait_for(lambda: "Cannot back up" in caplog.text)
        folder.unlink()
        wait_for(lambda: list(folder.glob("besace-*")))
    assert threading.active_count() == threads
