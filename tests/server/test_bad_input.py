import gzip
import json
import socket

import pytest

from tests.server.table import refusal
from tests.sites import SHEET, change, new_code

MEGABYTE = 2**20
GZIPPED = {"Content-Encoding": "gzip"}
BAD_BODIES = [
    (b"", {}, (400, "malformed")),
    (b"<html>", {}, (400, "malformed")),
    (b'{"code": "\xe9"}', {}, (400, "malformed")),
    (b"[" * 200_000, {}, (400, "malformed")),
    (b'{"a":' * 100_000 + b"1" + b"}" * 100_000, {}, (400, "malformed")),
    (b"9" * 50_000, {}, (400, "malformed")),
    (b"[]", {}, (400, "invalid")),
    (b"null", {}, (400, "invalid")),
    (b" " * MEGABYTE + b"{}", {}, (413, "too_large")),
    (gzip.compress(b" " * 20 * MEGABYTE), GZIPPED, (413, "too_large")),
    (gzip.compress(b"{}")[:-3], GZIPPED, (400, "malformed")),
    (b"{}", GZIPPED, (400, "malformed")),
    (b"{}", {"Content-Encoding": "br"}, (415, "unsupported_encoding")),
]


@pytest.mark.parametrize("path", ["join", "sync", "handover"])
def test_a_body_that_cannot_be_read_gets_a_clear_error(table, path):
    replies = [table.player.request("POST", path, body, headers=h) for body, h, _ in BAD_BODIES]
    assert [refusal(reply) for reply in replies] == [expected for *_, expected in BAD_BODIES]


def test_a_join_of_the_wrong_shape_is_refused(table):
    for wrong in (
        {"code": 12},
        {"code": None},
        {"code": "\0"},
        {"code": "\ud83d"},
        {"device_name": "\ud83d"},
        {"device_name": "a\0"},
        {"device_name": "x" * 121},
        {"character": "short"},
        {"character": "eight888\n"},
    ):
        assert refusal(table.try_code(**{"code": table.invitation} | wrong)) == (400, "invalid")


def test_a_nonsense_cursor_is_refused_and_stores_nothing(table):
    before, tag = table.log(), "0" * 11
    for cursor in ("", "x", 7, [], "\0", "\ud83d", f"1.9.3.{tag}", f"1.0.{10**30}.{tag}"):
        reply = table.player.request("POST", "sync", {"cursor": cursor, "changes": [table.wound()]})
        assert refusal(reply) == (400, "bad_cursor")
    assert table.log() == before


def test_a_request_holds_a_list_of_at_most_500_changes(table):
    reply = table.player.request("POST", "sync", {"changes": {}})
    assert refusal(reply) == (400, "invalid")
    reply = table.player.request("POST", "sync", {"changes": [table.wound()] * 501})
    assert refusal(reply) == (413, "too_many_changes")


def test_each_bad_change_is_rejected_with_the_place_of_its_fault(table):
    hero, good = table.hero, table.wound()
    deep = json.loads("[" * 200 + "]" * 200)
    faults = [
        *(("data.by", table.wound(by)) for by in (True, 1.0, "1", 1001, None, float("nan"), deep)),
        *(("data.reason", table.wound(reason=text)) for text in ("\0", "\ud83d", "x" * 1001, 1)),
        *(("at", {**good, "at": at}) for at in (-1, 2**52 + 1, 1.5)),
        *(("id", {**good, "id": id_}) for id_ in ("p", "rabcdefgh", "pabcdefgh\n", "p\ud83d", 5)),
        ("order", {**good, "order": 2**50 + 1}),
        ("role", {**good, "role": ["player"]}),
        ("device", {**good, "device": "x" * 41}),
        ("device", {key: value for key, value in good.items() if key != "device"}),
        ("character", {**good, "character": None}),
        ("extra", {**good, "extra": 1}),
        ("data", {**good, "data": []}),
        ("data.\\ud83d", {**good, "data": {**good["data"], "\ud83d": 1}}),
        ("data._schema", {**good, "data": {**good["data"], "_schema": 1}}),
        ("data.name", change("create", hero, **SHEET | {"name": " \u00a0"})),
        ("data.name", change("create", hero, **SHEET | {"name": "x" * 121})),
        ("data.physique", change("create", hero, **SHEET | {"physique": 11})),
        ("data.text", change("note", hero, text="x" * 10_001)),
        ("data.field", change("set", hero, field="criticals", value=True)),
        ("data.field", change("set", None, field="physique", value=3)),
        ("data.value", change("set", hero, field="physique", value="3")),
        ("data.value", change("set", hero, field="name", value=None)),
        ("data.value", change("set", None, field="tie", value=deep)),
        ("data.value.danger", change("set", None, field="effect.abcdefgh", value={"name": "x"})),
        ("data.replaces.0", change("set", hero, field="name", value="x", replaces=[1])),
        ("data.code", change("code", hero, code=new_code(16))),
        ("data.code", change("code", None, code=new_code(12), grants="referee")),
        ("data.code", change("code", hero, code="abcd-efgh-jk")),
        ("data.grants", change("code", hero, code=new_code(16), grants="referee")),
        ("data.grants", change("code", None, code=new_code())),
        ("character", change("revoke", hero, device="abcdefgh")),
    ]
    page = table.referee.sync(*(bad for _, bad in faults), change("prophecy", hero), good)
    *invalid, unknown = page["rejected"]
    places = [each["message"].partition(":")[0] for each in invalid]
    assert places == [place.removesuffix("._schema") for place, _ in faults]
    assert {each["code"] for each in invalid} == {"invalid"}
    assert unknown["code"] == "unknown_kind"
    assert table.log()[5:] == [good]


def test_unknown_routes_and_methods_get_the_same_error_shape(shared_site):
    assert refusal(shared_site.request("GET", "/api/v1/nothing")) == (404, "not_found")
    reply = shared_site.request("GET", "/api/v1/sync")
    assert refusal(reply) == (405, "method_not_allowed")
    assert "POST" in reply.headers["Allow"]


def test_an_enormous_body_is_refused_before_it_is_sent(shared_site):
    with socket.create_connection(("127.0.0.1", shared_site.port), timeout=120) as connection:
        connection.sendall(b"POST /api/v1/sync HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n")
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 413")
    assert json.loads(body)["error"]["code"] == "too_large"


def test_an_unknown_key_is_refused_whatever_it_holds(table):
    def counting(**extra):
        return change("count", table.hero, role="player", of="hp", by=1, **extra)

    good, extras = counting(), [1, float("nan"), "\ud83d", json.loads("[" * 40 + "]" * 40)]
    page = table.player.sync(*(counting(extra=each) for each in extras), good)
    assert [each["code"] for each in page["rejected"]] == ["unknown_kind"] * len(extras)
    assert table.log()[5:] == [good]
