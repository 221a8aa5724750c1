"""A format 3 database, backup and phone's export open whole. They are never regenerated.

They hold the sample game, and a character with changes of every kind. `game.json` is its log, and
its sheets at the time `now`.
"""

import json
import shutil
from pathlib import Path

import pytest

from besace_rules import fold, fold_game
from besace_server.storage.database import SQLITE_FILE
from tests.compatibility.test_server_formats import as_recorded
from tests.sites import Site

V3 = Path(__file__).parent / "v3"
GAME = json.loads((V3 / "game.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sample", ["database.sqlite3", "backup.jsonl.gz", "phone-export.json"])
def test_a_format_3_sample_opens_whole(tmp_path, sample):
    site = Site(tmp_path)
    if sample == "database.sqlite3":
        site.data.mkdir()
        shutil.copyfile(V3 / sample, site.data / SQLITE_FILE)
    else:
        site.run("restore", V3 / sample)
    with site:
        held = site.join(GAME["referee_code"]).catch_up()
    # A phone keeps nothing of an erased character but its tombstone.
    erased = {change["character"] for change in GAME["changes"] if change["kind"] == "erase"}
    kept = [c for c in GAME["changes"] if c["character"] not in erased or c["kind"] == "erase"]
    assert [change for change in kept if change not in held] == []


def test_format_3_changes_give_the_sheets_that_they_gave():
    game = fold_game(change for change in GAME["changes"] if change["character"] is None)
    for recorded in GAME["sheets"]:
        own = [change for change in GAME["changes"] if change["character"] == recorded["id"]]
        sheet = fold(own, game.settings, GAME["now"], grimoire=game.grimoire)
        assert as_recorded(sheet.to_json(), recorded), recorded["name"]
