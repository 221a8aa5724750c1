"""The limits on what players write. Those that take long to reach are lowered."""

from pathlib import Path

import pytest
from marshmallow import ValidationError
from sqlalchemy import select

from besace_rules.fields import IDS
from besace_server.backups import restore_backup, write_backup
from besace_server.changes.shapes import field_for
from besace_server.changes.validation import change_schema
from besace_server.errors import RefusalError
from besace_server.games import devices, quotas
from besace_server.games.lifecycle import game_codes, replace_code
from besace_server.games.sync import exchange
from besace_server.storage import tables
from besace_server.storage.database import transaction
from besace_server.storage.log import open_log, to_json
from besace_server.storage.usage import Unapproved
from tests.server.table import inside, refusal, rejections
from tests.sites import SHEET, Site, change, new_id


def wounds(character, count, **more):
    return [
        change("adjust", character, role="player", pool="hp", by=-1, **more) for _ in range(count)
    ]


def creation(character):
    return change("create", character, role="player", **SHEET)


def approval(character):
    return change("approve", character, fields=SHEET, replaces=[])


def send(token, *changes):
    """A sync in the test's own process, which has the lowered limits. Returns the refusals."""
    rejected = exchange(devices.authenticate(token), None, changes).rejected
    return [each["code"] for each in rejected]


def test_a_guest_writes_5000_changes_and_the_rest_once_approved(table):
    guest = table.site.join(table.invitation)
    history = [creation(guest.character), *wounds(guest.character, 5001)]
    for start in range(0, 4500, 500):
        guest.send(*history[start : start + 500])
    guest.send(*history[4500:4998])
    page = guest.sync(*history[4997:])
    assert rejections(page) == [(3, "approval_needed"), (4, "approval_needed")]
    assert "5,000 changes or 1 MB" in page["rejected"][0]["message"]
    # What the server holds is never refused, and a referee relays past the limit.
    guest.send(*history[:500])
    table.referee.send(history[5000], approved := approval(guest.character))
    guest.send(history[5001])
    table.referee.send(change("undo", guest.character, change=approved["id"]))
    assert rejections(guest.sync(*wounds(guest.character, 1))) == [(0, "approval_needed")]


def test_a_guest_writes_a_megabyte_counted_in_bytes(table):
    guest = table.site.join(table.invitation)
    long = wounds(guest.character, 480, reason="é" * 1000)
    refused = [len(guest.sync(*long[n : n + 160])["rejected"]) for n in (0, 160, 320)]
    assert refused == [0, 0, 480 - 1_000_000 // len(to_json(long[0]).encode())]


def test_a_full_character_can_still_be_ruled_on(table, monkeypatch):
    monkeypatch.setattr(quotas, "APPROVED", quotas.Quota(3, quotas.MB))
    with inside(table.site):
        assert send(table.player.token, *wounds(table.hero, 4)) == ["character_full"]
        assert send(table.referee.token, change("death", table.hero, dead=True)) == []


def test_the_characters_that_await_approval_share_the_games_limits(table, monkeypatch):
    monkeypatch.setattr(quotas, "ALL_UNAPPROVED", Unapproved(2, 2000))
    with inside(table.site):
        first, absent = (devices.join(table.invitation) for _ in range(2))
        assert send(first["token"], creation(first["character"])) == []
        with pytest.raises(RefusalError, match="2 characters that await approval"):
            devices.join(table.invitation)
        # A lost reply is not one more character.
        devices.join(table.invitation, character=absent["character"])

        with open_log(table.game, write=True) as log:
            replace_code(log, "invitation")
            invitation = game_codes(log)["invitation_code"]
        second = devices.join(invitation)
        assert send(second["token"], creation(second["character"])) == []
        assert send(absent["token"], creation(absent["character"])) == ["too_many_characters"]

        assert send(first["token"], *wounds(first["character"], 1, reason="x" * 1000)) == []
        (long,) = wounds(second["character"], 1, reason="x" * 1000)
        assert send(second["token"], long) == ["game_full"]
        assert send(table.player.token, table.wound(reason="x" * 1000)) == []
        assert send(table.referee.token, approval(first["character"])) == []
        assert send(second["token"], long) == []
        assert send(absent["token"], creation(absent["character"])) == []


def test_the_101st_device_on_a_character_ends_the_longest_idle_token(table):
    thief = table.site.join(table.code)
    table.referee.send(change("revoke", None, device=thief.joined["device"]))
    code = [c for c in table.log() if c["kind"] == "code"][-1]["data"]["code"]
    idle, *others = (table.site.join(code) for _ in range(99))
    table.player.send(table.wound())
    table.site.join(code)
    assert refusal(idle.request("POST", "sync", {})) == (401, "unknown_token")
    assert refusal(thief.request("POST", "sync", {})) == (403, "revoked")
    for phone in (table.player, others[0]):
        phone.send(table.wound())
    former = idle.joined["device"]
    assert table.site.join(code, device=former).joined["device"] == former
    listed = table.referee.request("GET", "devices").json["devices"]
    assert sum(each["role"] == "player" and not each["revoked"] for each in listed) == 100


def counted():
    with transaction(write=False) as connection:
        return connection.execute(select(tables.usage).order_by("owner")).all()


def test_a_migration_and_a_restore_count_as_syncing_does(new_database, tmp_path):
    site, file = Site(tmp_path, database_url=new_database()), tmp_path / "backup"
    site.run("restore", Path(__file__).parents[1] / "compatibility/v1/backup.jsonl.gz")
    with inside(site):
        game, characters = counted()[0].game, [new_id() for _ in range(3)]
        approvals = [approval(each) for each in characters[:2]]
        with open_log(game, write=True) as log:
            log.append([change("undo", characters[0], change=approvals[0]["id"])])
            log.append([*map(creation, characters), *approvals])
        synced = counted()
        approved = {row.owner: row.approved for row in synced}
        assert [approved[f"{game}/{each}"] for each in characters] == [False, True, False]
        write_backup(file)
        restore_backup(file, replace=True)
        assert counted() == synced
        with transaction(write=True) as connection:
            for each in (
                "TABLE usage",
                "TABLE host",
                "INDEX devices_by_character",
                "INDEX changes_erasing",
            ):
                connection.exec_driver_sql(f"DROP {each}")
            for column in ("phone", "author", "version", "ready"):
                connection.exec_driver_sql(f"ALTER TABLE devices DROP COLUMN {column}")
            connection.exec_driver_sql("ALTER TABLE games DROP COLUMN quota")
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0002'")
    with inside(site):
        assert counted() == synced


def test_a_list_is_refused_by_its_length_and_only_one_fault_is_worded():
    for items, place in (([1] * 520_000, "Length must be between 0 and 5000."), ([1] * 5000, 0)):
        with pytest.raises(ValidationError) as refused:
            field_for(IDS).deserialize(items)
        assert list(refused.value.messages) == [place]
    crowded = wounds(new_id(), 1)[0] | dict.fromkeys(map(str, range(100_000)))
    assert list(change_schema("adjust").validate(crowded)) == ["0"]
