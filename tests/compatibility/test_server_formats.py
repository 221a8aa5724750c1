"""A version-1 database and backup open whole, and version-1 requests get the same replies.

The files hold one game with every kind of change. They were written by version 1: never regenerate
them. `exchange.json` was recorded against that database, and starts by downloading its whole log.
"""

import json
import shutil
from pathlib import Path

from besace_server.storage.database import SQLITE_FILE
from tests.sites import Site

V1 = Path(__file__).parent / "v1"
# New at each run, or meant for people.
VARYING = {"now", "cursor", "token", "device", "message"}


def as_recorded(reply, recorded):
    """Later versions may add keys. A change, though, has to come back exactly."""
    if isinstance(recorded, list):
        return len(reply) == len(recorded) and all(map(as_recorded, reply, recorded))
    if not isinstance(recorded, dict) or "order" in recorded:
        return reply == recorded
    return recorded.keys() <= reply.keys() and all(
        as_recorded(reply[key], recorded[key]) for key in recorded.keys() - VARYING
    )


def replay(site):
    for call in json.loads((V1 / "exchange.json").read_text(encoding="utf-8")):
        reply = site.request(call["method"], call["path"], call["body"], token=call["token"])
        body = reply.json
        # Sheets come in the database's order.
        for each in (body, call["reply"]):
            each.get("characters", []).sort(key=lambda sheet: sheet["id"])
        assert reply.status == call["status"], call["about"]
        assert as_recorded(body, call["reply"]), (call["about"], body)


def test_a_version_1_database_opens_whole_and_answers_as_it_did(tmp_path):
    site = Site(tmp_path)
    site.data.mkdir()
    shutil.copyfile(V1 / "database.sqlite3", site.data / SQLITE_FILE)
    with site:
        replay(site)


def test_a_version_1_backup_restores_whole_and_answers_as_it_did(new_database, tmp_path):
    site = Site(tmp_path, database_url=new_database())
    site.run("restore", V1 / "backup.jsonl.gz")
    with site:
        replay(site)
