import json
from pathlib import Path

import pytest

from besace_server.backups.phone import restore_export
from besace_server.errors import HostingError
from besace_server.games.lifecycle import game_ids
from besace_server.storage.database import transaction
from tests.server.table import inside, refusal
from tests.sites import SHEET, Site, change

PLAYERS_EXPORT = Path(__file__).parents[1] / "compatibility/v1/phone-export.json"


def export_of(table, changes):
    """As a referee's phone writes it."""
    characters = dict.fromkeys(each["character"] for each in changes)
    ledgers = [
        {
            "join": f"{table.game}/",
            "character": character or "",
            "changes": [each for each in changes if each["character"] == character],
            "rejected": [],
            "sealed": [],
        }
        for character in characters
    ]
    join = {"game": table.game, "role": "referee", "character": None, "code": table.referee_code}
    return {"format": "besace-phone", "version": 1, "joins": [join], "ledgers": ledgers}


def by_id(changes):
    return {each["id"]: each for each in changes}


def test_a_referees_export_rebuilds_the_game_with_its_codes(table, new_database, tmp_path):
    guest, thief = table.site.join(table.invitation), table.site.join(table.code)
    guest.send(change("create", guest.character, role="player", **SHEET))
    table.referee.send(change("revoke", None, device=thief.joined["device"]))
    log, file = table.log(), tmp_path / "besace.json"
    forged, newer = change("death", table.hero, dead=True), change("prophecy", table.hero)
    export = export_of(table, [*log, forged, newer])
    export["ledgers"][1]["sealed"] = [{"bundle": "", "seal": "", "unconfirmed": [forged["id"]]}]
    # The same phone plays in another game, and has characters of its own.
    player = json.loads(PLAYERS_EXPORT.read_bytes())
    export |= {key: export[key] + player[key] for key in ("joins", "ledgers")}
    file.write_text(json.dumps(export | {"preferences": {}}, indent=1), encoding="utf-16")

    empty = Site(tmp_path / "empty", database_url=new_database())
    done = empty.run("restore", file, "--json")
    assert json.loads(done.stdout)["games"] == [table.game]
    assert "cannot read them: 1." in done.stderr
    assert "--replace" in empty.run("restore", file, check=False).stderr
    assert "phones will bring back" in empty.run("restore", file, "--replace").stdout
    with empty:
        table.site = guest.site = empty
        assert refusal(guest.request("POST", "sync", {})) == (401, "unknown_token")
        assert empty.join(guest.joined["code"]).character == guest.character
        assert by_id(empty.join(table.referee_code).catch_up()) == by_id(log)
        assert refusal(table.try_code(table.code)) == (401, "replaced_code")
        again = table.try_code(table.invitation, device=thief.joined["device"])
        assert refusal(again) == (403, "revoked")


def test_an_export_that_holds_no_whole_game_restores_nothing_and_says_why(table, tmp_path):
    log, file = table.log(), tmp_path / "besace.json"
    whole = export_of(table, log)
    with inside(Site(tmp_path / "empty")):
        for content, cause in [
            (PLAYERS_EXPORT.read_text(), "not from a referee's phone"),
            (json.dumps(whole)[:-20], "nor the whole of a phone's export"),
            (json.dumps(whole | {"version": 99}), "newer version"),
            (json.dumps(whole | {"ledgers": [1]}), "damaged"),
            (json.dumps(whole | {"joins": [{"game": "\0", "role": "referee"}]}), "damaged"),
            (json.dumps(export_of(table, [*log, table.wound() | {"data": None}])), "damaged"),
            (json.dumps(export_of(table, [])), "had not downloaded"),
        ]:
            file.write_text(content)
            with pytest.raises(HostingError, match=cause):
                restore_export(file, replace=False)
            with transaction(write=False) as connection:
                assert game_ids(connection) == []
