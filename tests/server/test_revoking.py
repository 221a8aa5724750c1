from besace_server.games.codes import live_codes
from tests.server.table import Table, refusal
from tests.sites import change, new_code


def revocation(phone):
    return change("revoke", None, device=phone.joined["device"])


def live(table, character, grants=None):
    own = [c for c in table.log() if c["character"] == character]
    return [c["data"]["code"] for c in live_codes(own, grants)]


def test_revoking_locks_out_the_device_and_its_code_but_no_other_device(table):
    spare, code = table.site.join(table.code), new_code()
    replacement = change("code", table.hero, code=code, replaces=[spare.joined["code_id"]])
    table.referee.send(revocation(table.player), replacement)
    assert refusal(table.player.request("POST", "sync", {})) == (403, "revoked")
    assert refusal(table.try_code(table.code)) == (401, "replaced_code")
    assert live(table, table.hero) == [code]
    spare.send(table.wound())
    listed = table.referee.request("GET", "devices").json["devices"]
    assert [d["id"] for d in listed if d["revoked"]] == [table.player.joined["device"]]


def test_the_server_replaces_the_code_once_if_the_referee_does_not(table):
    revoke = revocation(table.player)
    (fresh,) = table.referee.sync(revoke)["changes"]
    table.referee.send(revoke, revocation(table.player))
    assert live(table, table.hero) == [fresh["data"]["code"]] != [table.code]
    assert table.site.join(fresh["data"]["code"]).character == table.hero


def test_revoking_an_invited_device_replaces_its_own_code_and_spares_the_poster(table):
    guest = table.site.join(table.invitation)
    table.referee.send(revocation(guest))
    assert refusal(table.try_code(guest.joined["code"])) == (401, "replaced_code")
    assert table.try_code(table.invitation, character=guest.character).status == 409
    assert table.try_code(table.invitation).status == 200


def test_a_revoked_referee_cannot_come_back_with_a_code_that_it_downloaded(table):
    lost, later = table.site.join(table.referee_code), new_code(16)
    replaces = [lost.joined["code_id"]]
    table.referee.send(change("code", None, code=later, grants="referee", replaces=replaces))
    lost.sync()
    table.referee.send(revocation(lost))
    assert refusal(table.try_code(later)) == (401, "replaced_code")
    (current,) = live(table, None, "referee")
    assert table.site.join(current).joined["role"] == "referee"
    assert live(table, None, "invitation") == [table.invitation]


def test_a_referee_code_sent_with_the_revocation_is_the_one_that_stays(table):
    lost, code = table.site.join(table.referee_code), new_code(16)
    lost.sync()
    replacement = change(
        "code", None, code=code, grants="referee", replaces=[lost.joined["code_id"]]
    )
    table.referee.send(revocation(lost), replacement)
    assert live(table, None, "referee") == [code]


def test_a_revocation_cannot_be_undone_and_stays_within_its_game(table):
    other, revoke = Table(table.site), revocation(table.player)
    table.referee.send(revoke, change("undo", None, change=revoke["id"]), revocation(other.player))
    assert table.player.request("GET", "characters").status == 403
    assert other.player.request("GET", "characters").status == 200


def test_a_device_that_leaves_is_listed_as_gone_and_can_still_be_revoked(table):
    def leave(token):
        return table.site.request("POST", "/api/v1/leave", {"token": token}).status

    def listed():
        devices = table.referee.request("GET", "devices").json["devices"]
        return [(each["left"], each["revoked"]) for each in devices]

    assert (leave("made-up"), listed()) == (200, [(False, False), (False, False)])
    assert [leave(table.player.token), leave(table.player.token)] == [200, 200]
    assert listed() == [(False, False), (True, False)]
    assert refusal(table.player.request("POST", "sync", {})) == (401, "unknown_token")
    table.referee.send(revocation(table.player))
    assert listed() == [(False, False), (True, True)]
    assert refusal(table.try_code(table.code)) == (401, "replaced_code")
