"""Games created, kept and restored with no terminal, and the quotas of an open server."""

import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from flask import Flask

from besace_server.games import room
from besace_server.games.admission import Batch
from besace_server.games.host import set_quota
from besace_server.storage.log import open_log
from besace_server.web.server import bind, server_for
from tests.server.table import Table, inside, pack, refusal, rejections, rows, sealed
from tests.sites import SHEET, Site, change, new_id

CODE = "Le cœur de la forêt, 100 %"


class Host(Site):
    def __init__(self, folder, database_url=None, arguments=("--no-first-game",), **settings):
        env = {f"BESACE_{name}": value for name, value in ({"HOST_CODE": CODE} | settings).items()}
        super().__init__(folder, database_url=database_url, env=env, arguments=arguments)

    def create(self, code=None, name="Les Brumes", headers=None, **more):
        body = {"name": name, "host_code": code, **more}
        return self.request("POST", "/api/v1/games", body, headers=headers)

    def call(self, method, path="", body=None, code=CODE):
        return self.request(method, f"/api/v1/host{path}", body, token=quote(code))

    def games(self):
        return {game["game"]: game for game in self.call("GET").json["games"]}

    def restore(self, content, **more):
        name = new_id()
        for start in range(0, len(content), 2**20):
            self.call("PUT", f"/uploads/{name}/{start}", content[start : start + 2**20])
        return self.call("POST", "/restore", {"upload": name, **more})


@pytest.fixture
def host(new_database, tmp_path):
    with Host(tmp_path, new_database(), OPEN="no") as site:
        yield site


def coming_from(address):
    return {"X-Forwarded-For": address}


def notes(character, count):
    return [change("note", character, text="é" * 5000) for _ in range(count)]


def test_the_host_code_creates_a_game_as_the_command_does(host):
    assert host.request("GET", "/api/v1/hosting").json == {"open": False}
    assert refusal(host.create()) == (401, "no_host_code")
    assert refusal(host.create(CODE.upper())) == (401, "wrong_host_code")
    assert refusal(host.create(CODE, " ")) == (400, "invalid")
    reply = host.create(CODE.replace("ê", "e\u0302") + "\n")
    assert (reply.status, reply.json.keys()) == (201, host.new_game().keys())
    assert host.join(reply.json["referee_code"]).joined["game_name"] == "Les Brumes"
    demo = host.create(CODE, "Essai", demo=True).json
    assert len(host.join(demo["referee_code"]).sheets()) == host.games()[demo["game"]]["characters"]
    assert host.games()[demo["game"]]["name"] == "Essai"
    assert host.log.read_text() == f"Besace is at {host.url}\n"


def test_ten_wrong_host_codes_lock_one_address_out_even_with_the_right_one(tmp_path):
    with Host(tmp_path, TRUSTED_PROXY="127.0.0.1") as site, ThreadPoolExecutor(8) as pool:
        guesses = pool.map(lambda _: site.create("not this one at all").status, range(16))
        assert sorted(guesses) == [401] * 10 + [429] * 6
        assert refusal(site.create(CODE)) == refusal(site.call("GET")) == (429, "too_many_attempts")
        assert site.create(CODE, headers=coming_from("192.0.2.1")).status == 201


def test_a_drawn_code_lasts_until_it_is_replaced_and_a_chosen_one_is_never_drawn_over(host):
    assert refusal(host.call("POST", "/code")) == (409, "chosen_code")
    assert "BESACE_HOST_CODE" in host.run("host", "code", "--replace", check=False).stderr
    del host.env["BESACE_HOST_CODE"]
    first = json.loads(host.run("host", "code", "--json").stdout)["host_code"]
    host.restart()
    assert refusal(host.call("GET")) == (401, "wrong_host_code")
    second = host.call("POST", "/code", code=f"{first[:4]}-{first[4:].lower()}").json["host_code"]
    assert (host.create(first).status, host.create(second).status) == (401, 201)
    assert second not in host.run("host", "code", "--replace").stdout
    assert host.create(second).status == 401


def test_an_open_server_limits_each_address_and_its_games_but_never_its_host(tmp_path):
    with Host(tmp_path, OPEN="yes", MAX_GAMES="6", TRUSTED_PROXY="127.0.0.1") as site:
        assert [site.create().status for _ in range(5)] == [201] * 5
        assert refusal(site.create()) == (409, "too_many_today")
        assert site.create(headers=coming_from("192.0.2.1")).status == 201
        assert refusal(site.create(headers=coming_from("192.0.2.2"))) == (409, "too_many_games")
        assert refusal(site.create("not the host code")) == (401, "wrong_host_code")
        own = site.create(CODE).json["game"]
        quotas = {game: listed["quota"] for game, listed in site.games().items()}
        assert (quotas.pop(own), set(quotas.values())) == (None, {200_000_000})
        assert refusal(site.request("POST", "/api/v1/host/restore", {})) == (401, "no_host_code")


def test_a_local_server_is_open_to_its_own_browser_alone(tmp_path):
    with Host(tmp_path, arguments=["--local"]) as site:
        assert site.create(headers={"Origin": site.url}).status == 201
        for headers in (coming_from("192.0.2.1"), {"Origin": "null"}, {"Host": "camp.test"}):
            assert site.create(headers=headers).status == 401
        assert site.request("GET", "/api/v1/host").status == 401


def test_a_game_at_its_quota_is_read_exported_and_erased_from_beside_one_that_syncs(host):
    full, other = Table(host), Table(host)
    with inside(host), open_log(full.game, write=True) as log:
        set_quota(log, 1_000_000)
    written = notes(full.hero, 30)
    for batch in (written, notes(full.hero, 30), notes(full.hero, 30)):
        full.referee.send(*batch)
    assert rejections(full.referee.sync(*notes(full.hero, 9))) == [(8, "over_quota")]
    waiting = [full.wound() for _ in range(100)]
    assert rejections(full.player.sync(*waiting))[-1] == (99, "over_quota")
    assert 999_000 < host.games()[full.game]["bytes"] <= 1_000_000

    ruling = change("adjust", full.hero, pool="hp", by=1, reason="x" * 500)
    bundle = sealed(pack({"g": full.game, "c": full.hero, "r": rows([ruling])}), full.referee_code)
    assert rejections(host.request("POST", "/api/v1/handover", bundle).json) == [(0, "over_quota")]
    assert refusal(full.try_code(full.invitation)) == (409, "over_quota")
    roster = {"content": "UGVyc29ubmFnZSxQaHlzaXF1ZSxFbmR1cmFuY2UsTWVudGFsCk9kb24sMywzLDMK"}
    assert refusal(full.referee.request("POST", "roster/import", roster)) == (409, "over_quota")
    full.referee.send(*written)
    assert full.try_code(full.code).status == 200
    assert full.referee.request("POST", "log/export", {"format": "csv"}).status == 200
    other.player.send(other.wound())
    assert other.referee.request("POST", "roster/import", roster).status == 200

    backup = full.referee.request("GET", "game/backup").body
    assert host.restore(backup, replace=True).status == 200
    assert host.games()[full.game]["quota"] == 1_000_000
    full.referee.send(change("revoke", None, device=full.player.joined["device"]))
    full.referee.send(change("erase", full.hero))
    assert 10_000 < host.games()[full.game]["bytes"] < 50_000
    hero, _ = full.referee.add_character()
    assert host.call("DELETE", f"/games/{full.game}/quota").status == 200
    for _ in range(4):
        full.referee.send(*notes(hero, 30))


def test_a_quota_also_bounds_what_the_server_reads_at_once(table, monkeypatch):
    for name, value in {"MOST_EACH": 15_000, "MAX_CHARACTERS": 2, "MAX_DEVICES": 2}.items():
        monkeypatch.setattr(room, name, value)
    monkeypatch.setattr(room, "RESERVE", 0)
    with inside(table.site) as app:
        with open_log(table.game, write=True) as log:
            set_quota(log, 1_000_000)
        with open_log(table.game, write=True) as log:
            creations = [change("create", new_id(), **SHEET) for _ in range(2)]
            batch = Batch([*notes(table.hero, 2), *creations, change("erase", new_id())])
            batch.store_within_quota(log)
        assert [each["index"] for each in batch.rejected] == [1, 3, 4]
        reply = app.test_client().post("/api/v1/join", json={"code": table.referee_code})
        assert reply.json["error"]["code"] == "over_quota"


def test_any_number_of_long_requests_leaves_syncs_their_threads():
    app, ended = Flask(__name__), threading.Event()
    app.add_url_rule("/log/export", "export", lambda: str(ended.wait(120)))
    app.add_url_rule("/sync", "sync", lambda: "synced")
    with bind("127.0.0.1", 0) as listener:
        server = server_for(app, listener)
        connections = [socket.create_connection(listener.getsockname(), 60) for _ in range(9)]
        for connection, path in zip(connections, ["/log/export"] * 8 + ["/sync"], strict=True):
            connection.sendall(f"GET {path} HTTP/1.1\r\n\r\n".encode())
            server.asyncore.loop(timeout=0.01, map=server._map, use_poll=True, count=5)
        assert connections[-1].recv(12) == b"HTTP/1.1 200"
        ended.set()
        server.task_dispatcher.shutdown()
        for each in (*connections, server):
            each.close()


def test_a_referee_downloads_and_deletes_their_own_game_alone(host):
    table, other = Table(host), Table(host)
    host.restart()
    backup = table.referee.request("GET", "game/backup")
    assert backup.headers["Cache-Control"] == "no-store"
    lines = gzip.decompress(backup.body).decode()
    assert (table.code in lines, other.game in lines, other.code in lines) == (True, False, False)
    deletion = {"name": "les  brumes", "game": other.game}
    assert refusal(table.referee.request("POST", "game/delete", {"name": ""})) == (
        400,
        "wrong_name",
    )
    assert table.referee.request("POST", "game/delete", deletion).json == {"deleted": table.game}
    assert refusal(table.try_code(table.code)) == (401, "unknown_code")
    other.player.send(other.wound())

    assert host.call("GET").json["absent"] == [{"game": table.game, "name": "Les Brumes"}]
    (last,) = host.call("GET", f"/games/{table.game}/backups").json["backups"]
    assert table.code in gzip.decompress(host.call("GET", f"/backups/{last['name']}").body).decode()
    assert host.call("POST", "/restore", {"backup": last["name"]}).status == 200
    table.player.send(table.wound())
    assert host.call("GET").json["absent"] == []
    for name in ("../besace.sqlite3", str(host.log)):
        assert refusal(host.call("POST", "/restore", {"backup": name})) == (404, "not_found")


def test_the_host_lists_games_replaces_a_link_and_deletes(host):
    idle, table = host.create(CODE, "Hiver").json, Table(host)
    table.referee.send(change("set", None, field="name", value="Été"))
    listed = host.games()
    assert [(game["name"], game["characters"]) for game in listed.values()] == [
        ("Été", 1),
        ("Hiver", 0),
    ]
    compact = (json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in table.log())
    assert listed[table.game]["bytes"] == len("".join(compact).encode())
    assert host.call("POST", f"/games/{idle['game']}/codes", {}).json == idle
    codes = host.call("POST", f"/games/{table.game}/codes", {"replace": True}).json
    assert refusal(table.try_code(table.referee_code)) == (401, "replaced_code")
    assert host.join(codes["referee_code"]).joined["game"] == table.game
    assert host.call("POST", f"/games/{table.game}/delete", {"name": "Été"}).status == 200
    assert list(host.games()) == [idle["game"]]
    for game in (table.game, "%00"):
        assert host.call("GET", f"/games/{game}/backup").status == 404


def test_an_upload_goes_on_after_a_restart_and_replaces_nothing_unasked(host):
    assert refusal(host.call("GET", "/backup")) == (404, "unknown_game")
    table = Table(host)
    backup, path = host.call("GET", "/backup").body, "/uploads/of-my-file"
    assert host.call("PUT", f"{path}/0", backup[:100]).json == {"received": 100}
    host.restart()
    for offset, piece in ((0, b""), (0, backup[:100]), (200, backup[200:])):
        assert host.call("PUT", f"{path}/{offset}", piece).json == {"received": 100}
    assert host.call("PUT", f"{path}/100", backup[100:]).json == {"received": len(backup)}
    table.player.send(wound := table.wound())
    request = {"upload": "of-my-file"}
    assert refusal(host.call("POST", "/restore", request)) == (409, "replace_needed")
    assert wound in table.log()
    (restored,) = host.call("POST", "/restore", request | {"replace": True}).json["games"]
    assert (restored["referee_code"], wound in table.log()) == (table.referee_code, False)
    refused = host.restore(backup[:-30], replace=True)
    assert refusal(refused) == (422, "bad_file")
    assert str(host.data) not in refused.json["error"]["message"]
    assert list((host.data / "uploads").iterdir()) == []


def test_a_phones_file_puts_a_game_back_but_never_touches_one_that_is_here(host):
    table = Table(host)
    log, join = table.log(), f"{table.game}/"

    def export(changes):
        joins = [{"game": table.game, "role": "referee"}]
        ledgers = [{"join": join, "changes": changes, "sealed": []}]
        file = {"format": "besace-phone", "version": 1, "joins": joins, "ledgers": ledgers}
        return json.dumps(file).encode()

    altered = export([*log, table.wound()])
    assert refusal(host.restore(altered, replace=True)) == (409, "game_exists")
    assert table.log() == log
    host.call("POST", f"/games/{table.game}/delete", {"name": "Les Brumes"})
    assert host.restore(export(log)).status == 200
    assert host.join(table.code).character == table.hero
