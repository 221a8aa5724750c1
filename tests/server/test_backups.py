import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from besace_server.backups import restore_backup, write_backup
from besace_server.errors import HostingError
from besace_server.games.lifecycle import game_ids
from besace_server.storage.database import transaction
from tests.server.table import Table, inside, lose_disk, refusal
from tests.server.test_restoring_from_a_phone import export_of
from tests.sites import Site, change, new_code


def test_a_site_moves_to_postgresql_and_back_without_phones_noticing(site, postgres, tmp_path):
    table = Table(site)
    table.player.send(table.wound(reason="Œil 🗡\u2028\n"))
    log, first = table.log(), tmp_path / "first"
    site.run("backup", first)
    with Site(tmp_path / "moved", database_url=postgres.new_database()) as moved:
        moved.run("restore", first)
        table.player.site = table.referee.site = moved
        page = table.player.sync()
        assert (page["reset"], page["changes"]) == (False, [])
        assert table.log() == log
        assert moved.join(table.code).character == table.hero
        moved.run("backup", tmp_path / "second")
    back = Site(tmp_path / "back")
    back.run("restore", tmp_path / "second")
    with back:
        table.referee.site = back
        assert table.referee.sync()["reset"] is False
        assert table.log() == log


def test_a_backup_taken_while_phones_write_is_whole(own_table, tmp_path):
    table, file = own_table, tmp_path / "backup"
    table.player.send(*(table.wound() for _ in range(500)))
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(table.site.run, "backup", file)
        for _ in range(2000):
            if not backup.done():
                table.player.send(table.wound())
        backup.result()
    log = table.log()
    table.site.run("restore", file, "--replace")
    restored = table.log()
    assert len(restored) >= 505
    assert restored == log[: len(restored)]


def test_a_restore_never_overwrites_a_game_unasked(own_table, tmp_path):
    table, file = own_table, tmp_path / "backup"
    table.site.run("backup", file)
    table.player.send(table.wound())
    newer, log = Table(table.site), table.log()
    refused = table.site.run("restore", file, check=False)
    assert (refused.returncode, "--replace" in refused.stderr) == (1, True)
    assert table.log() == log
    table.site.run("restore", file, "--replace")
    assert table.log() == log[:-1]
    assert newer.player.sync()["reset"] is False


def test_phones_heal_a_restored_server_codes_and_revocations_included(own_table, tmp_path):
    table, site, file = own_table, own_table.site, tmp_path / "backup"
    thief = site.join(table.code)
    site.run("backup", file)
    wound = table.wound()
    table.player.send(wound)
    newcomer, code = table.referee.add_character()
    forgotten, stray = site.join(code), site.join(table.code)
    table.referee.send(*(change("revoke", None, device=p.joined["device"]) for p in (thief, stray)))
    held = table.log()
    lose_disk(table, file)

    # The log grows past its old head before the referee is back: only the tag can tell.
    assert table.player.sync(*(table.wound(0) for _ in range(20)))["reset"] is True
    assert refusal(forgotten.request("POST", "sync", {})) == (401, "unknown_token")
    assert refusal(table.try_code(code)) == (401, "unknown_code")
    # The first reply is lost.
    *_, stray = (site.join(table.code, device=stray.joined["device"]) for _ in range(2))
    assert table.referee.sync()["reset"] is True
    table.referee.send(*reversed(held))

    assert [c for c in held if c not in table.referee.received] == []
    assert len(table.log()) == len(held) + 20
    assert site.join(code).character == newcomer
    assert refusal(table.try_code(table.code)) == (401, "replaced_code")
    for revoked in (thief, stray):
        assert refusal(revoked.request("POST", "sync", {})) == (403, "revoked")


def test_replacing_a_game_revives_no_phone_or_code_and_locks_nobody_out(own_table, tmp_path):
    table, site, file = own_table, own_table.site, tmp_path / "backup"
    thief, lost = site.join(table.code), site.join(table.referee_code)
    site.run("backup", file)
    (tmp_path / "export").write_text(json.dumps(export_of(table, table.log())))
    newcomer, code = table.referee.add_character()
    late = site.join(code)
    table.referee.send(*(change("revoke", None, device=p.joined["device"]) for p in (thief, lost)))
    codes = json.loads(site.run("game", "codes", "--json", "--", table.game).stdout)
    for older in (file, tmp_path / "export"):
        site.run("restore", older, "--replace")
        for revoked in (thief, lost):
            assert refusal(revoked.request("POST", "sync", {})) == (403, "revoked")
        for dead in (table.code, table.referee_code):
            assert refusal(table.try_code(dead)) == (401, "replaced_code")
        for live in (codes["referee_code"], *(each["code"] for each in codes["characters"])):
            assert table.try_code(live).status == 200
        assert late.request("POST", "sync", {}).status == 200
        assert newcomer not in [sheet["id"] for sheet in table.referee.sheets()]


def test_a_phone_cannot_take_the_id_of_a_device_in_use_or_revoked(table):
    device = table.player.joined["device"]
    assert table.site.join(table.code, device=device).joined["device"] != device
    table.player.send(table.wound())
    table.referee.send(change("revoke", None, device="formerid"))
    assert refusal(table.try_code(table.code, device="formerid")) == (403, "revoked")


def test_an_acknowledgement_lost_to_a_restore_is_noticed_in_mid_download(own_table, tmp_path):
    table, file = own_table, tmp_path / "backup"
    for _ in range(5):
        table.player.send(*(table.wound() for _ in range(500)))
    table.site.run("backup", file)
    assert table.referee.sync(table.wound())["more"]
    table.site.run("restore", file, "--replace")
    assert table.referee.sync()["reset"] is True


def test_a_damaged_backup_restores_nothing_and_says_why(table, new_database, tmp_path):
    file = tmp_path / "backup"
    table.referee.send(change("code", table.hero, code=new_code()))
    with inside(table.site):
        games = write_backup(file)
    packed = file.read_bytes()
    header, *lines, end = gzip.decompress(packed).splitlines(keepends=True)
    body = b"".join(lines)

    def recounted(kept):
        return header + b"".join(kept) + json.dumps({"lines": len(kept) + 1}).encode()

    with inside(Site(tmp_path / "empty", database_url=new_database())):
        for content, cause in [
            (b"", "not a Besace backup"),
            (b"\x89PNG\r\n", "not a Besace backup"),
            (header.replace(b'"version":', b'"version":9') + body + end, "newer version"),
            (packed[: len(packed) * 9 // 10], "cut short"),
            (packed[:-8] + bytes(8), "damaged"),
            (header + body, "cut short"),
            (header + b"".join(lines[:-1]) + end, "damaged"),
            (header + body.replace(b'"physique":3', b'"physique":0') + end, "damaged"),
            (recounted(lines[:-1]), "incomplete"),
            (recounted([*lines, lines[-1]]), "repeats"),
        ]:
            file.write_bytes(content)
            with pytest.raises(HostingError, match=cause):
                restore_backup(file, replace=False)
            with transaction(write=False) as connection:
                assert game_ids(connection) == []
        file.write_bytes(b"\xef\xbb\xbf" + (header + body + end).replace(b"\n", b"\r\n"))
        assert restore_backup(file, replace=False) == sorted(games)


def test_a_backup_replaces_only_a_backup_and_is_never_empty(tmp_path):
    site, file, letter = Site(tmp_path), tmp_path / "backup", tmp_path / "letter"
    assert "no game" in site.run("backup", file, check=False).stderr
    assert not file.exists()
    site.new_game()
    letter.write_text("Chère Ysolde")
    assert "not a backup" in site.run("backup", letter, check=False).stderr
    assert letter.read_text() == "Chère Ysolde"
    for _ in range(2):
        assert len(json.loads(site.run("backup", file, "--json").stdout)["games"]) == 1
    assert file.stat().st_mode & 0o077 == 0


def test_backups_to_a_folder_are_dated_and_only_the_newest_are_kept(tmp_path):
    site, folder = Site(tmp_path), tmp_path / "backups"
    site.new_game()
    folder.mkdir()
    old = [f"besace-2020010{day}-000000.jsonl.gz" for day in (1, 2, 3)]
    for name in (*old, "besace-before-upgrade.jsonl.gz"):
        (folder / name).touch()
    newest = json.loads(site.run("backup", folder, "--keep", 2, "--json").stdout)["file"]
    kept = [folder / old[-1], newest, folder / "besace-before-upgrade.jsonl.gz"]
    assert sorted(map(str, folder.iterdir())) == [str(each) for each in kept]
