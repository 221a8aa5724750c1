"""The devices of one phone, and the list of devices that referees keep."""

import json

from tests.server.table import Table, inside, lose_disk, refusal
from tests.server.test_restoring_from_a_phone import export_of
from tests.server.test_revoking import live, revocation
from tests.sites import Site, change, new_code, new_id


def listed(table):
    return table.referee.request("GET", "devices").json["devices"]


def row(table, device):
    return next(each for each in listed(table) if each["id"] == device.joined["device"])


def status(device, **body):
    return device.request("POST", "sync", body).status


def replace_code(table):
    replaces = [table.player.joined["code_id"]]
    table.referee.send(change("code", table.hero, code=new_code(), replaces=replaces))


def test_revoking_one_device_ends_all_that_its_phone_holds_in_that_game(table):
    phone, other = {"key": new_id()}, Table(table.site)
    _, second_code = table.referee.add_character()
    codes = (table.code, second_code, table.referee_code)
    held = [table.site.join(code, phone=phone) for code in codes]
    # This one joined before its app gave a key.
    guest = table.site.join(table.invitation)
    assert status(guest, phone=phone) == status(guest, phone={"key": new_id()}) == 200
    elsewhere = table.site.join(other.code, phone=phone)
    assert len({row(table, each)["phone"] for each in (*held, guest)}) == 1

    table.referee.send(revocation(held[0]))
    assert [status(each) for each in (*held, guest)] == [403] * 4
    assert [table.try_code(code).status for code in (*codes, guest.joined["code"])] == [401] * 4
    assert status(table.player) == status(elsewhere) == 200
    named = {c["data"]["device"] for c in table.log() if c["kind"] == "revoke"}
    assert named == {each.joined["device"] for each in (*held, guest)}


def test_nobody_passes_for_a_phone_by_its_name_or_its_listed_id(table):
    own = table.site.join(table.referee_code, phone={"key": new_id(), "author": "camille0"})
    shown = row(table, own)["phone"]
    pretender = table.site.join(table.code, phone={"key": shown, "author": shown}, device=shown)
    table.referee.send(revocation(pretender))
    assert (status(pretender), status(own)) == (403, 200)


def test_a_revoked_phone_comes_back_with_a_newer_code_or_one_that_someone_enters(table):
    phone, kept = {"key": new_id()}, new_code()
    table.referee.send(change("code", new_id(), code=kept, at=0))
    table.referee.send(revocation(table.site.join(table.code, phone=phone)))
    assert refusal(table.try_code(kept, phone=phone)) == (403, "revoked")
    back = table.site.join(kept, phone=phone, entered=True)
    assert status(back) == table.try_code(kept, phone=phone).status == 200
    table.referee.send(revocation(back))
    assert table.try_code(live(table, back.character)[0], phone=phone).status == 200


def test_a_phone_can_ask_not_to_join_a_game_that_it_is_in(table):
    before = listed(table)
    assert refusal(table.try_code(table.code, unless_in=[table.game])) == (409, "already_in_game")
    assert listed(table) == before
    assert table.try_code(table.code, unless_in=[new_id()]).status == 200


def test_a_phone_that_joins_again_keeps_its_device_id(table):
    phone = {"key": new_id()}
    first = table.site.join(table.code, phone=phone)
    first.sync()
    device = first.joined["device"]
    again = table.site.join(table.code, phone=phone, device=device)
    assert (again.joined["device"], status(again)) == (device, 200)
    stranger = table.site.join(table.code, phone={"key": new_id()}, device=device)
    assert status(first) == 401
    assert stranger.joined["device"] != device


def test_referees_learn_when_a_phone_updates_or_becomes_ready(table):
    def tag():
        body = {"phone": {"key": "referee0"}}
        return table.referee.request("POST", "sync", body).json["devices_tag"]

    with inside(table.site) as app:
        current = json.loads((app.config["PAGES"] / "build.json").read_text())["version"]
    tags = [tag()]
    for version, ready in (("older", False), (current, False), (current, True), (current, True)):
        phone = {"key": "player00", "version": version, "ready": ready}
        assert "devices_tag" not in table.player.request("POST", "sync", {"phone": phone}).json
        shown = row(table, table.player)
        assert (shown["outdated"], shown["ready"]) == (version != current, ready)
        tags.append(tag())
    assert len(set(tags)) == 4


def test_a_game_rebuilt_from_a_phone_knows_a_player_whose_code_was_replaced(table, tmp_path):
    thief = table.site.join(table.code)
    replace_code(table)
    devices = listed(table)
    # Made with no signal: the list does not know it yet.
    export = export_of(table, [*table.log(), revocation(thief)])
    export["joins"][0]["devices"] = devices
    (tmp_path / "besace.json").write_text(json.dumps(export))
    empty = Site(tmp_path / "empty")
    empty.run("restore", tmp_path / "besace.json")
    with empty:
        table.player.site = thief.site = empty
        assert (status(table.player), status(thief)) == (200, 403)


def test_a_referee_gives_back_the_devices_that_a_backup_lacks_and_alters_no_other(
    own_table, tmp_path
):
    table, site = own_table, own_table.site
    site.run("backup", tmp_path / "backup")
    gone, gone_code = table.referee.add_character()
    late, thief, erased = site.join(table.code), site.join(table.code), site.join(gone_code)
    devices = listed(table)
    table.referee.send(revocation(thief), change("erase", gone))
    log = table.log()
    lose_disk(table, tmp_path / "backup")
    table.referee.sync(*log)
    assert status(late) == 401

    for device in devices:
        device["name"] = "Given back"
    reply = table.referee.request("POST", "devices", {"devices": devices})
    assert [each["name"] for each in reply.json["devices"]] == ["Test"] * 2 + ["Given back"] * 2
    assert [status(each) for each in (late, thief, erased, table.player)] == [200, 403, 401, 200]
    assert refusal(table.referee.request("POST", "devices", {"devices": [{}]})) == (400, "invalid")
