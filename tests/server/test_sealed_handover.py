import zlib

from tests.server.table import Table, pack, refusal, rejections, rows, sealed
from tests.sites import SHEET, change, new_code, new_id


def offer(table, body):
    return table.site.request("POST", "/api/v1/handover", body)


def bundle_of(table, own, shared=(), character=None):
    content = {"g": table.game, "c": character or table.hero, "r": rows(own)}
    return pack(content | ({"s": rows(shared)} if shared else {}))


def test_a_sealed_ruling_counts_once_however_often_and_by_whomever_it_comes(table):
    ruling = change("adjust", table.hero, pool="hp", by=-1, at=5000, order=9000, reason="Chute")
    body = sealed(bundle_of(table, [ruling]), table.referee_code)
    assert offer(table, body).json == offer(table, body).json == {"rejected": []}
    assert table.player.sync()["changes"] == [ruling]
    table.referee.send(ruling)
    assert table.player.sheets()[0]["pools"]["hp"]["current"] == 2


def test_a_walk_in_joins_although_the_referees_phone_never_syncs(table):
    walk_in, code = new_id(), new_code()
    own = [change("create", walk_in, **SHEET), change("code", walk_in, code=code)]
    own += [change("adjust", walk_in, role="player", pool="mp", by=0) for _ in range(600)]
    setting = change("set", None, field="saves_from", value="everyone")
    bundle = bundle_of(table, own, [setting], walk_in)
    assert offer(table, sealed(bundle, table.referee_code)).json == {"rejected": []}
    assert table.log()[5:] == [*own, setting]
    assert table.site.join(code).sheets()[0]["pools"]["saves"]["max"] == 1


def test_a_forged_or_altered_bundle_never_counts(table):
    before = table.log()
    honest, greedy = (
        bundle_of(table, [change("set", table.hero, field="mental", value=value)])
        for value in (4, 10)
    )
    true = sealed(honest, table.referee_code)
    keys = (table.code, table.invitation, Table(table.site).referee_code, "")
    forgeries = [sealed(greedy, key) for key in keys]
    forgeries += [{**forgeries[0], "seal": true["seal"]}]
    forgeries += [{**true, "seal": seal} for seal in ("", true["seal"][:8])]
    assert [refusal(offer(table, body)) for body in forgeries] == [(403, "bad_seal")] * 7
    assert table.log() == before


def test_a_replaced_referee_code_seals_nothing(table):
    code, replaces = new_code(16), [table.referee.joined["code_id"]]
    table.referee.send(change("code", None, code=code, grants="referee", replaces=replaces))
    bundle = bundle_of(table, [table.wound()])
    assert refusal(offer(table, sealed(bundle, table.referee_code))) == (403, "bad_seal")
    assert offer(table, sealed(bundle, code)).status == 200


def test_a_bundle_carries_nothing_private_and_a_bad_row_blocks_no_other(table):
    good = table.wound()
    own = [change("note", table.hero, text="Secret"), change("import", table.hero, fields={})]
    shared = [
        change("revoke", None, device=table.player.joined["device"]),
        change("code", None, code=new_code(16), grants="referee"),
    ]
    broken = [None, [], ["x" + good["id"], *rows([good])[0][1:]], [*rows([good])[0][:4], True, {}]]
    content = {"g": table.game, "c": table.hero, "r": [*broken, *rows([good, *own])]}
    reply = offer(table, sealed(pack({**content, "s": rows(shared)}), table.referee_code))
    assert rejections(reply.json) == [
        *((index, "invalid") for index in range(4)),
        *((index, "forbidden") for index in range(5, 9)),
    ]
    assert table.log()[5:] == [good]


def test_a_bundle_that_cannot_be_read_gets_a_clear_error(table):
    content = {"g": table.game, "c": table.hero, "r": []}
    for bundle, expected in [
        (b"", (400, "malformed")),
        (b"\x01junk", (400, "malformed")),
        (pack(content)[:-2], (400, "malformed")),
        (pack(content, version=0), (400, "malformed")),
        (pack([]), (400, "malformed")),
        (pack({**content, "g": "\0" * 12}), (400, "malformed")),
        (pack({**content, "s": 1}), (400, "malformed")),
        (b"\x01" + zlib.compress(b"[" * 100_000, wbits=-15), (400, "malformed")),
        (pack(content, version=3), (400, "newer_format")),
        (pack({**content, "g": new_id()}), (404, "unknown_game")),
        (b"\x01" + zlib.compress(b"\x15" * 99_000, wbits=-15), (413, "too_large")),
        (pack({**content, "padding": " " * 2**21}), (413, "too_large")),
    ]:
        assert refusal(offer(table, sealed(bundle, table.referee_code))) == expected
    assert refusal(offer(table, {"bundle": "é!", "seal": ""})) == (400, "malformed")


def test_wrong_seals_are_slowed_down_but_a_right_one_always_counts(site):
    table = Table(site)
    bundle = bundle_of(table, [table.wound()])
    statuses = [offer(table, sealed(bundle, new_code(16))).status for _ in range(52)]
    assert statuses == [403] * 50 + [429] * 2
    assert offer(table, sealed(bundle, table.referee_code)).status == 200
