"""A format 2 database, backup and phone's export open whole. They are never regenerated.

They hold one game with every kind of format 2. `game.json` is its log and its sheets.
"""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from besace_server.storage.database import SQLITE_FILE
from tests.compatibility.test_server_formats import as_recorded
from tests.sites import Site

V2 = Path(__file__).parent / "v2"
GAME = json.loads((V2 / "game.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sample", ["database.sqlite3", "backup.jsonl.gz", "phone-export.json"])
def test_a_format_2_sample_opens_whole(tmp_path, sample):
    site = Site(tmp_path)
    if sample == "database.sqlite3":
        site.data.mkdir()
        shutil.copyfile(V2 / sample, site.data / SQLITE_FILE)
    else:
        site.run("restore", V2 / sample)
    with site:
        referee = site.join(GAME["referee_code"])
        held = referee.catch_up()
        # A phone keeps nothing of an erased character but its tombstone.
        erased = {change["character"] for change in GAME["changes"] if change["kind"] == "erase"}
        kept = [c for c in GAME["changes"] if c["character"] not in erased or c["kind"] == "erase"]
        assert [change for change in kept if change not in held] == []
        assert as_recorded(referee.sheets(), GAME["sheets"])


def test_the_devices_of_a_format_2_phone_are_one_phone_before_and_after_it_updates(tmp_path):
    site = Site(tmp_path)
    site.data.mkdir()
    shutil.copyfile(V2 / "database.sqlite3", site.data / SQLITE_FILE)
    with closing(sqlite3.connect(site.data / SQLITE_FILE)) as database, database:
        for number, revoked in enumerate((True, False)):
            database.execute(
                "INSERT INTO devices SELECT game, ?, ?, name, character, code_id, joined_at,"
                " last_sync_at, seen, ? FROM devices LIMIT 1",
                (
                    f"camille0-on-access0{number}",
                    hashlib.sha256(b"%d" % number).hexdigest(),
                    revoked,
                ),
            )

    def phones():
        devices = site.request("GET", "/api/v1/devices", token="1").json["devices"]
        return {each["phone"] for each in devices if each["id"].startswith("camille0")}

    with site:
        assert phones() == {"camille0"}
        site.request("POST", "/api/v1/sync", {"phone": {"key": "its-own-key"}}, token="1")
        assert len(phones()) == 1
        assert phones() != {"camille0"}
