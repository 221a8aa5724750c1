import gzip
import json
import time

from sqlalchemy import event

from besace_rules.kinds import KINDS
from besace_server.storage.database import db
from tests.server.table import Table, inside, rejections
from tests.sites import SHEET, change, new_code, new_id


def test_a_change_comes_back_exactly_as_sent_but_never_to_its_sender(table):
    wound = table.wound(reason='"Œil" \\ 🗡 \u2028 <b>', at=0, order=2**50)
    page = table.player.sync(wound)
    assert (page["changes"], page["rejected"], page["more"], page["reset"]) == (
        [],
        [],
        False,
        False,
    )
    assert abs(page["now"] / 1000 - time.time()) < 3600
    assert table.player.sync()["changes"] == []
    assert json.dumps(table.referee.sync()["changes"]) == json.dumps([wound])


def test_a_players_wound_and_a_referees_healing_both_count(table):
    table.referee.send(change("adjust", table.hero, pool="hp", by=1, at=2000))
    table.player.send(table.wound(-2, at=1000))
    assert table.player.sheets() == table.referee.sheets()
    assert table.player.sheets()[0]["pools"]["hp"] == {"current": 2, "max": 3}


def test_a_repeat_is_harmless_whatever_the_order_of_its_keys(table):
    wound, cursor = table.wound(), table.player.cursor
    table.player.send(wound, wound)
    table.player.cursor = cursor  # the reply was lost
    page = table.player.sync(dict(reversed(wound.items())))
    assert page["rejected"] == page["changes"] == []
    assert table.log().count(wound) == 1


def test_an_id_with_other_content_is_rejected_and_blocks_nothing(table):
    first, second, last = table.wound(), table.wound(), table.wound()
    table.player.send(first)
    page = table.player.sync({**first, "at": 1}, second, {**second, "at": 1}, None, last)
    assert rejections(page) == [(0, "id_taken"), (2, "id_taken"), (3, "invalid")]
    assert [each["id"] for each in page["rejected"]] == [first["id"], second["id"], None]
    assert table.log()[-3:] == [first, second, last]


def test_the_same_id_is_free_in_another_character_and_another_game(table):
    wound = table.wound()
    table.referee.send(wound, {**wound, "character": new_id()})
    Table(table.site).referee.send({**wound, "at": 1})
    assert sum(c["id"] == wound["id"] for c in table.log()) == 2


def test_a_change_that_arrives_before_its_character_waits(table):
    late = new_id()
    table.referee.send(change("adjust", late, pool="hp", by=-1, at=2))
    assert [sheet["id"] for sheet in table.referee.sheets()] == [table.hero]
    table.referee.send(change("create", late, **SHEET, at=1))
    assert {s["id"]: s["pools"]["hp"]["current"] for s in table.referee.sheets()}[late] == 2


def test_a_player_writes_only_as_a_player_and_only_to_their_own_character(table):
    other, _ = table.referee.add_character()
    before = table.log()
    page = table.player.sync(
        change("adjust", table.hero, pool="hp", by=1),
        change("adjust", other, role="player", pool="hp", by=-1),
        change("set", None, role="player", field="criticals", value=True),
        change("code", table.hero, role="player", code=new_code()),
        change("archive", table.hero, role="player", archived=True),
        change("set", table.hero, role="player", field="physique", value=10),
        change("create", table.hero, role="player", **SHEET),
    )
    assert [code for _, code in rejections(page)] == ["forbidden"] * 6 + ["already_created"]
    assert table.log() == before


def test_a_player_creates_their_character_once(table):
    guest = table.site.join(table.invitation)
    first, second = (change("create", guest.character, role="player", **SHEET) for _ in range(2))
    assert rejections(guest.sync(first, second)) == [(1, "already_created")]
    assert rejections(guest.sync(second, first)) == [(0, "already_created")]


def test_a_players_set_raises_nothing_by_relay_or_after_approval(table):
    guest = table.site.join(table.invitation)
    guest.send(change("create", guest.character, role="player", **SHEET))
    table.referee.send(
        change("approve", guest.character, fields=SHEET, replaces=[]),
        change("set", table.hero, role="player", field="physique", value=10),
    )
    guest.send(change("set", guest.character, role="player", field="physique", value=10))
    assert [sheet["physique"] for sheet in table.referee.sheets()] == [3, 3]


def test_a_player_reads_their_character_and_the_game_but_nothing_private(table):
    other, _ = table.referee.add_character()
    public = [
        change("set", None, field="criticals", value=True),
        change("checkin", table.hero, present=True),
    ]
    private = [
        change("note", table.hero, text="Traître"),
        change("note", None, text="Le puits est empoisonné"),
        change("import", table.hero, fields={"name": "Aliénor"}),
        change("code", table.hero, code=new_code()),
        change("revoke", None, device=new_id()),
        change("secret", None, field="entry.poison00", value={"name": "Vin du duc"}),
    ]
    assert {c["kind"] for c in private} == {name for name in KINDS if KINDS[name]["private"]}
    table.referee.send(*private, change("checkin", other, present=True), *public)
    assert table.player.sync()["changes"] == public
    assert [c["kind"] for c in table.site.join(table.code).catch_up()] == [
        "set",
        "create",
        *(c["kind"] for c in public),
    ]
    assert [sheet["id"] for sheet in table.player.sheets()] == [table.hero]


def test_a_long_log_comes_in_pages_that_count_down_and_miss_nothing(table):
    wounds = [table.wound() for _ in range(4500)]
    for start in range(0, len(wounds), 500):
        table.referee.send(*wounds[start : start + 500])
    for code, before in ((table.referee_code, 5), (table.code, 2)):
        phone = table.site.join(code)
        pages = [phone.sync(*wounds[1990:2010]), phone.sync(), phone.sync()]
        assert [len(page["changes"]) for page in pages] == [2000, 2000, 480 + before]
        assert [page["more"] for page in pages] == [True, True, False]
        assert [page["remaining"] for page in pages] == [2480 + before, 480 + before, 0]
        assert phone.received[before:] == wounds[:1990] + wounds[2010:]


def test_long_notes_make_shorter_pages(table):
    for _ in range(3):
        table.referee.send(*(change("note", None, text="x" * 10_000) for _ in range(90)))
    reader = table.site.join(table.referee_code)
    assert reader.sync()["more"]
    assert len(reader.catch_up()) == 5 + 270


def test_both_directions_can_be_gzipped(table):
    wounds = [table.wound() for _ in range(50)]
    body = gzip.compress(json.dumps({"cursor": None, "changes": wounds}).encode())
    sent = table.player.request("POST", "sync", body, headers={"Content-Encoding": "gzip"})
    assert sent.json["rejected"] == []
    asked = {"cursor": table.referee.cursor, "changes": []}
    reply = table.referee.request("POST", "sync", asked, headers={"Accept-Encoding": "gzip, br"})
    assert json.loads(gzip.decompress(reply.body))["changes"] == wounds
    assert reply.headers["Cache-Control"] == "no-store"


def test_another_games_cursor_starts_from_the_beginning(table):
    table.referee.cursor = Table(table.site).referee.cursor
    page = table.referee.sync()
    assert (page["reset"], len(page["changes"])) == (True, 5)


def test_a_sync_takes_as_many_queries_for_one_character_as_for_a_hundred(table):
    def queries(characters):
        batch = []
        for _ in range(characters):
            phone = table.site.join(table.invitation)
            batch += [
                change("create", phone.character, **SHEET),
                change("code", phone.character, code=new_code()),
                change("revoke", None, device=phone.joined["device"]),
            ]
        statements = []
        with inside(table.site) as app:
            event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call))
            headers = {"Authorization": f"Bearer {table.referee.token}"}
            reply = app.test_client().post("/api/v1/sync", json={"changes": batch}, headers=headers)
        assert reply.json["rejected"] == []
        return len(statements)

    assert 0 < queries(1) == queries(100)


def test_a_players_join_and_sync_do_no_more_work_in_a_long_log(site):
    table = Table(site)

    def steps():
        """How many instructions SQLite runs, which no load on the machine can change."""
        counted, guest = [], new_id()
        with inside(site) as app:
            with db.engine.connect() as connection:
                connection.connection.set_progress_handler(lambda: counted.append(1), 1)
            client, asked = app.test_client(), {"code": table.invitation, "character": guest}
            token = client.post("/api/v1/join", json=asked).json["token"]
            batch = [change("create", guest, role="player", **SHEET)]
            batch += [{**table.wound(), "character": guest} for _ in range(49)]
            headers = {"Authorization": f"Bearer {token}"}
            reply = client.post("/api/v1/sync", json={"changes": batch}, headers=headers)
        assert reply.json["rejected"] == []
        return len(counted)

    short = steps()
    for _ in range(4):
        table.player.send(*(table.wound() for _ in range(500)))
    assert 0 < steps() < 1.2 * short
