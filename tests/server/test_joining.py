import time

from tests.server.table import Table, refusal, rejections
from tests.sites import SHEET, change, new_code, new_id


def test_a_code_gives_its_role_and_can_be_used_again(table):
    again = table.site.join(table.code)
    assert again.token != table.player.token
    assert again.joined["device"] != table.player.joined["device"]
    expected = {"role": "player", "character": table.hero, "game": table.game}
    assert expected.items() <= again.joined.items()
    assert {"role": "referee", "character": None}.items() <= table.referee.joined.items()
    assert again.joined["game_name"] == "Les Brumes"
    assert table.player.sync()["reset"] is False


def test_case_spaces_dashes_and_lookalike_letters_are_forgiven(table):
    tail = new_code(8)
    table.referee.send(change("code", table.hero, code=f"0011{tail}"))
    typed = f" oOiL-{tail[:4].lower()}\u00a0{tail[4:]}\n"
    assert table.site.join(typed).character == table.hero


def test_an_unknown_code_or_token_is_refused(table):
    assert refusal(table.try_code(new_code())) == (401, "unknown_code")
    assert refusal(table.try_code("")) == (401, "unknown_code")
    reply = table.site.request("POST", "/api/v1/sync", {}, token="é" + table.player.token)
    assert refusal(reply) == (401, "unknown_token")


def test_wrong_codes_are_slowed_down_but_a_right_one_always_joins(site):
    table = Table(site)
    statuses = [table.try_code(new_code()).status for _ in range(60)]
    assert statuses == [401] * 50 + [429] * 10
    assert refusal(table.try_code(new_code())) == (429, "too_many_attempts")
    assert table.try_code(table.code).status == 200


def test_an_invitation_brings_a_sheet_made_at_home_with_its_history(table):
    made = new_id()
    guest = table.site.join(table.invitation, character=made)
    guest.send(
        change("create", made, role="player", **SHEET | {"mental": 7}),
        change("set", made, role="player", field="name", value="Perrine"),
    )
    (sheet,) = table.site.join(guest.joined["code"]).sheets()
    assert (sheet["id"], sheet["name"], sheet["mental"]) == (made, "Perrine", 7)
    assert [item["kind"] for item in sheet["review"]] == ["approval"]
    codes = [
        c["data"]["code"] for c in table.log() if c["kind"] == "code" and c["character"] == made
    ]
    assert codes == [guest.joined["code"]]


def test_an_invitation_names_the_character_if_the_phone_does_not(table):
    first, second = (table.site.join(table.invitation) for _ in range(2))
    assert len({first.character, second.character, None}) == 3


def test_an_invitation_turned_down_leaves_no_trace(table):
    before = table.log()
    assert refusal(table.try_code(table.invitation, create=False)) == (409, "character_needed")
    assert table.log() == before
    assert table.try_code(table.code, create=False).status == 200


def test_an_invitation_can_be_retried_until_the_character_has_synced(table):
    made = new_id()
    lost, retry = (table.site.join(table.invitation, character=made) for _ in range(2))
    assert retry.joined["code"] == lost.joined["code"]
    retry.send(change("create", made, role="player", **SHEET))
    assert refusal(table.try_code(table.invitation, character=made)) == (409, "character_taken")


def test_an_invitation_that_an_earlier_version_answered_can_be_retried(table):
    made, code = new_id(), new_code()
    table.referee.send(change("code", made, id=f"rinvited-{new_id()}", code=code))
    assert table.site.join(table.invitation, character=made).joined["code"] == code


def test_an_invitation_cannot_claim_a_referees_character(table):
    only_coded = new_id()
    table.referee.send(change("code", only_coded, code=new_code()))
    for character in (table.hero, only_coded):
        reply = table.try_code(table.invitation, character=character)
        assert refusal(reply) == (409, "character_taken")


def test_a_replaced_code_is_dead_whichever_change_arrives_first(table):
    for arrival in (1, -1):
        old = change("code", table.hero, code=new_code())
        new = change("code", table.hero, code=new_code(), replaces=[old["id"]])
        for each in [old, new][::arrival]:
            table.referee.send(each)
        assert refusal(table.try_code(old["data"]["code"])) == (401, "replaced_code")
        assert table.site.join(new["data"]["code"]).character == table.hero


def test_replacing_a_code_leaves_its_devices_connected(table):
    replaces = [table.player.joined["code_id"]]
    table.referee.send(change("code", table.hero, code=new_code(), replaces=replaces))
    table.player.send(table.wound())


def test_a_replacement_acts_only_within_its_own_character(table):
    replaces = [table.player.joined["code_id"], table.referee.joined["code_id"]]
    table.referee.send(change("code", new_id(), code=new_code(), replaces=replaces))
    assert table.try_code(table.code).status == table.try_code(table.referee_code).status == 200


def test_a_code_is_never_given_twice_in_any_game(table):
    other, fresh = Table(table.site), new_code()
    codes = (table.code, other.code, other.invitation, fresh, fresh)
    page = table.referee.sync(*(change("code", new_id(), code=code) for code in codes))
    assert rejections(page) == [(index, "code_taken") for index in (0, 1, 2, 4)]
    assert table.site.join(other.code).joined["game"] == other.game


def test_referees_see_each_device_with_its_last_sync(table):
    silent = table.site.join(table.code, device_name="Téléphone 🗡")
    listed = {d["id"]: d for d in table.referee.request("GET", "devices").json["devices"]}
    assert [d["role"] for d in listed.values()] == ["referee", "player", "player"]
    entry = listed[silent.joined["device"]]
    assert abs(entry.pop("joined_at") / 1000 - time.time()) < 3600
    assert silent.token not in entry.pop("token_hash")
    assert entry == {
        "id": silent.joined["device"],
        "name": "Téléphone 🗡",
        "role": "player",
        "character": table.hero,
        "code_id": table.player.joined["code_id"],
        "last_sync_at": None,
        "revoked": False,
        "left": False,
        "outdated": True,
        **dict.fromkeys(("phone", "author", "version", "ready")),
    }
    player = listed[table.player.joined["device"]]
    assert player["last_sync_at"] >= player["joined_at"]


def test_a_dead_characters_code_brings_the_next_one_for_approval(table):
    made = new_id()
    asked = {"character": made, "successor": True}
    assert refusal(table.try_code(table.code, **asked)) == (409, "not_dead")
    table.referee.send(change("death", table.hero, dead=True))
    assert table.site.join(table.code, character=made).character == table.hero
    heir = table.site.join(table.code, **asked)
    heir.send(change("create", made, role="player", follows=table.hero, **SHEET))
    (sheet,) = heir.sheets()
    assert (sheet["id"], sheet["approved"], sheet["follows"]) == (made, False, table.hero)
    assert heir.joined["code"] != table.code


def test_a_dead_characters_code_opens_no_other_character(table):
    table.referee.send(change("death", table.hero, dead=True))
    other, _ = table.referee.add_character()
    taken = table.try_code(table.code, character=other, successor=True)
    assert refusal(taken) == (409, "character_taken")


def test_a_next_character_that_a_referee_scanned_joins_until_its_code_is_replaced(table):
    made = new_id()
    table.referee.send(
        change("death", table.hero, dead=True),
        change("create", made, role="player", follows=table.hero, **SHEET),
    )
    heir = table.site.join(table.code, character=made, successor=True)
    assert heir.character == made
    table.referee.send(change("code", made, code=new_code(), replaces=[heir.joined["code_id"]]))
    taken = table.try_code(table.code, character=made, successor=True)
    assert refusal(taken) == (409, "character_taken")
