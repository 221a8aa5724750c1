"""Version-1 payloads open whole, on a phone and on the server.

`handover.json` was written by version 1, for the game in `database.sqlite3`: never regenerate it.
Its gift uses every phrase of the format.
"""

import base64
import json
import shutil
from pathlib import Path

import pytest

from besace_server.storage.database import SQLITE_FILE
from tests.browser.cameras import accept, paste, printed, scan
from tests.browser.joining import is_level, shows_sheet
from tests.sites import Site

V1 = Path(__file__).parents[1] / "compatibility/v1"
RECORDED = json.loads((V1 / "handover.json").read_text(encoding="utf-8"))
GIFT, RULING, EVENING = (RECORDED["parcels"][name] for name in ("gift", "ruling", "evening"))


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path / "site")
    site.data.mkdir()
    shutil.copyfile(V1 / "database.sqlite3", site.data / SQLITE_FILE)
    with site:
        yield site


def missing(site, *payloads):
    log = site.join(RECORDED["referee_code"]).catch_up()
    return [each for payload in payloads for each in payload["changes"] if each not in log]


def test_handover_of_version_1_reaches_a_player_and_the_server(site, camera_phone):
    player = camera_phone()
    site.stop()
    scan(player, [printed(base64.b64decode(frame)) for frame in GIFT["frames"]])
    accept(player)
    shows_sheet(player, "Œnone l’Égarée 🗡")
    player.sees("Lutte 4", "Mal de lune")
    paste(player, RULING["text"])
    player.sees("Amulette")
    accept(player)
    player.close()
    site.start()
    is_level(player.start(), timeout=60_000)
    assert missing(site, GIFT, RULING) == []


def test_handover_of_version_1_reaches_a_referee_whole(site, camera_phone):
    referee = camera_phone(RECORDED["referee_code"])
    site.stop()
    for payload in (GIFT, RULING, EVENING):
        paste(referee, payload["text"])
        accept(referee)
    referee.shows_pool("PV", "3/5")
    referee.close()
    site.start()
    is_level(referee.start(), timeout=60_000)
    assert missing(site, GIFT, RULING, EVENING) == []
