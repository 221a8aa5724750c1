import gzip
import json
import sqlite3
from contextlib import closing

from sqlalchemy import select

from besace_rules.fields import TOMBSTONE
from besace_server.games.admission import store
from besace_server.storage import database, tables
from besace_server.storage.database import SQLITE_FILE, transaction
from besace_server.storage.log import open_log
from tests.server.table import Table, inside, pack, refusal, rejections, rows, sealed
from tests.server.test_restoring_from_a_phone import export_of
from tests.sites import SHEET, change

NAME = "Ysolde-à-oublier"


def forgettable(table):
    """The hero gets a name in each place that can hold one."""
    table.site.join(table.code, device_name=NAME)
    chosen = change("secret", None, field=f"import.{'d' * 16}", value="skip")
    table.referee.send(
        change("set", table.hero, field="player", value=NAME),
        change("note", table.hero, text=f"{NAME} " * 500),
        chosen,
        change("secret", None, **chosen["data"] | {"value": f"add {table.hero}"}),
    )
    table.player.send(table.wound(reason=NAME))
    return table.log()


def erase(table):
    table.referee.send(change("erase", table.hero, reason=NAME))


def all_rows(site):
    with inside(site), transaction(write=False) as connection:
        return [
            str(tuple(row))
            for table in tables.metadata.tables.values()
            for row in connection.execute(select(table))
        ]


def assert_forgotten(table):
    stored = "\n".join(all_rows(table.site)).encode()
    files = b"".join(file.read_bytes() for file in table.site.data.glob(f"{SQLITE_FILE}*"))
    for trace in (NAME, table.code, f"add {table.hero}", "d" * 16):
        assert trace.encode() not in stored + files, trace
    assert refusal(table.try_code(table.code)) == (401, "unknown_code")


def test_an_erasure_leaves_blanks_and_a_tombstone_and_nothing_in_the_files(own_table):
    table = own_table
    other, _ = table.referee.add_character()
    for number in range(40):  # so that rows move from page to page
        table.referee.send(
            *(change("note", who, text=text * number) for who, text in [(table.hero, NAME)] * 5),
            change("note", other, text="Reste. " * number),
        )
    before = forgettable(table)
    erase(table)
    assert_forgotten(table)

    after = table.log()
    gone = [c for c in before if c["character"] == table.hero or c["kind"] == "secret"]
    kept = [c for c in before if c not in gone]
    *blanks, tombstone = after[len(kept) :]
    assert after[: len(kept)] == kept
    assert {c["id"]: c["data"] for c in blanks} == {c["id"]: {"change": c["id"]} for c in gone}
    assert (tombstone["id"], tombstone["kind"], tombstone["data"]) == (TOMBSTONE, "erase", {})
    assert [sheet["id"] for sheet in table.referee.sheets()] == [other]
    with inside(table.site), transaction(write=False) as connection:
        counted = select(tables.usage.c.owner).where(tables.usage.c.created)
        assert list(connection.scalars(counted)) == [f"{table.game}/{other}"]


def test_every_cursor_goes_on_and_the_players_own_phone_is_told(table):
    second = table.site.join(table.referee_code)
    table.player.send(table.wound())
    second.catch_up()
    erase(table)
    for phone in (table.player, second):
        page = phone.sync()
        assert not page["reset"]
        assert [c["kind"] for c in page["changes"]] == ["undo"] * 3 + ["erase"]


def test_a_cursor_from_before_a_restore_is_not_mistaken_for_one_that_an_erasure_moved(own_table):
    table, file = own_table, own_table.site.folder / "backup"
    table.site.run("backup", file)
    table.player.send(table.wound())
    table.site.run("restore", file, "--replace")
    table.referee.send(change("note", table.hero, text="À la même place."))
    erase(table)
    assert table.player.sync()["reset"]


def test_nothing_of_an_erased_character_is_stored_again_whoever_offers_it(own_table):
    table = own_table
    before = forgettable(table)
    erase(table)
    after, late = table.log(), table.wound(reason=NAME)

    page = table.player.sync(late)
    assert rejections(page) == [(0, "erased")]
    assert NAME not in json.dumps(page, ensure_ascii=False)
    assert {late["id"], TOMBSTONE} <= {c["id"] for c in page["changes"]}

    choice = change("secret", None, field=f"import.{'d' * 16}", value=table.hero)
    own = [c for c in before if c["character"] == table.hero]
    page = table.referee.sync(*own, late, choice, change("erase", table.hero))
    assert rejections(page) == [(index, "erased") for index in range(len(own) + 2)]

    bundle = pack({"g": table.game, "c": table.hero, "r": rows([late])})
    reply = table.site.request("POST", "/api/v1/handover", sealed(bundle, table.referee_code))
    assert rejections(reply.json) == [(0, "erased")]
    reply = table.try_code(table.invitation, character=table.hero)
    assert refusal(reply) == (409, "character_taken")
    assert table.log() == after
    assert_forgotten(table)


def test_only_a_referees_own_request_erases(table):
    page = table.player.sync(change("erase", table.hero, role="player"))
    assert rejections(page) == [(0, "forbidden")]
    bundle = pack({"g": table.game, "c": table.hero, "r": rows([change("erase", table.hero)])})
    reply = table.site.request("POST", "/api/v1/handover", sealed(bundle, table.referee_code))
    assert rejections(reply.json) == [(0, "forbidden")]
    assert len(table.referee.sheets()) == 1


def test_an_erasure_wins_in_its_own_batch_and_over_a_change_with_the_tombstones_id(table):
    table.referee.send(change("note", table.hero, id=TOMBSTONE, text=NAME))
    page = table.referee.sync(
        change("create", "unheard0", **SHEET | {"name": NAME}),
        *(change("erase", who) for who in ("unheard0", table.hero)),
    )
    assert rejections(page) == [(0, "erased")]
    assert NAME not in json.dumps(table.log(), ensure_ascii=False)


def test_restoring_an_earlier_backup_or_export_keeps_the_character_erased(own_table):
    table, folder = own_table, own_table.site.folder
    (folder / "export").write_text(json.dumps(export_of(table, forgettable(table))))
    table.site.run("backup", folder / "earlier")
    erase(table)
    table.site.run("backup", folder / "later")
    assert NAME.encode() not in gzip.decompress((folder / "later").read_bytes())
    for name in ("earlier", "export", "later"):
        table.site.run("restore", folder / name, "--replace")
        assert_forgotten(table)
        assert table.site.join(table.referee_code).catch_up()[-1]["kind"] == "erase"


def test_traces_that_a_long_read_kept_in_place_go_at_the_next_command(site):
    table = Table(site)
    forgettable(table)
    with closing(sqlite3.connect(site.data / SQLITE_FILE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM changes").fetchall()
        erase(table)
    assert "Traces of an erased character may remain" in site.log.read_text()
    site.run("game", "list")
    assert_forgotten(table)


def test_a_large_database_is_rewritten_later_so_that_no_game_waits(site, monkeypatch):
    def free_pages():
        with closing(sqlite3.connect(site.data / SQLITE_FILE)) as connection:
            return connection.execute("PRAGMA freelist_count").fetchone()[0]

    table = Table(site)
    forgettable(table)
    site.stop()
    monkeypatch.setattr(database, "SCRUB_AT_ONCE_BYTES", 0)
    with inside(site), open_log(table.game, write=True) as log:
        store(log, [change("erase", table.hero)])
    assert free_pages()
    site.start()
    assert not free_pages()
    assert_forgotten(table)


def test_a_phone_with_no_token_can_ask_which_of_its_characters_are_erased(table):
    other, _ = table.referee.add_character()
    erase(table)
    for game, erased in ((table.game, [table.hero]), (Table(table.site).game, []), (other, [])):
        asked = {"game": game, "characters": [other, table.hero]}
        assert table.site.request("POST", "/api/v1/erasures", asked).json == {"characters": erased}


def test_the_command_names_what_goes_and_erases_only_on_a_yes(own_table):
    table = own_table
    forgettable(table)
    command = ["character", "erase", "--game", table.game]
    asked = table.site.run(*command, "--", table.hero, input="n\n", check=False)
    assert (asked.returncode, len(table.referee.sheets())) == (1, 1)
    assert f"{SHEET['name']} ({NAME})" in asked.stderr
    unknown = table.site.run(*command, "nobody00", "--yes", check=False)
    assert "There is no character 'nobody00'" in unknown.stderr

    assert "Earlier backups" in table.site.run(*command, "--yes", "--", table.hero).stdout
    assert_forgotten(table)
    again = table.site.run(*command, "--json", "--", table.hero)
    assert json.loads(again.stdout) == {"game": table.game, "erased": table.hero}
    assert [each["role"] for each in table.referee.request("GET", "devices").json["devices"]] == [
        "referee"
    ]


def test_an_earlier_export_imports_an_erased_character_neither_here_nor_as_a_copy(site):
    table, other, file = Table(site), Table(site), site.folder / "roster.csv"
    table.referee.send(change("set", table.hero, field="name", value=NAME))
    site.run("roster", "export", file, "--game", table.game)
    site.run("roster", "import", file, "--game", other.game)
    [copy] = [sheet["id"] for sheet in other.referee.sheets() if sheet["name"] == NAME]
    erase(table)
    other.referee.send(change("erase", copy))
    for each in (table, other):
        before = each.log()
        done = site.run("roster", "import", file, "--game", each.game, check=False)
        assert "was erased from this game" in done.stdout + done.stderr
        assert each.log() == before
    journal = table.referee.request("POST", "log/export", {"format": "csv", "language": "en"})
    [line] = [line for line in journal.body.decode().splitlines() if table.hero in line]
    assert "Character erased" in line
