"""A format 2 database, backup and phone's export open whole. They are never regenerated.

They hold one game with every kind of format 2. `game.json` is its log and its sheets.
"""

import json
import shutil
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
