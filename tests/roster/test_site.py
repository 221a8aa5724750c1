"""Imports and exports through a real server and the command line."""

import json
import resource
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

from click.testing import CliRunner

from besace_server.changes.validation import change_schema
from besace_server.cli import main
from besace_server.sheets.roster.plan import RosterPlan
from besace_server.storage import database
from besace_server.storage.log import open_log
from tests.roster.games import HEADER, SAMPLES, lines, sample
from tests.server.conftest import shared_site, table
from tests.server.table import refusal
from tests.sites import change

__all__ = ["shared_site", "table"]


def send(table, action, content, **more):
    body = {"content": b64encode(content).decode(), **more}
    return table.referee.request("POST", f"roster/{action}", body)


def test_a_preview_stores_nothing_and_an_import_gives_codes_that_join(table):
    before = table.log()
    preview = send(table, "preview", sample("forms-export.csv")).json
    assert table.log() == before
    assert send(table, "import", sample("forms-export.csv")).json == preview
    written = [change for change in table.log() if change not in before]
    assert [change_schema(change["kind"]).validate(change) for change in written] == [{}] * 9
    code = next(change["data"]["code"] for change in written if change["kind"] == "code")
    player = table.site.join(code)
    assert [sheet["name"] for sheet in player.sheets()] == ["Pic"]
    assert b'import",' not in player.request("POST", "sync", {}).body.replace(b"roster-import", b"")
    assert "Arachides" not in json.dumps(written) + table.site.log.read_text()


def test_imports_at_the_same_time_add_each_character_once(table):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: send(table, "import", sample("clean.csv")), range(4)))
    assert sorted(len(reply.json["added"]) for reply in replies) == [0, 0, 0, 3]


def test_others_write_while_an_import_plans_and_it_takes_their_characters_in(tmp_path, monkeypatch):
    env = {"BESACE_DATA": str(tmp_path), "BESACE_DATABASE_URL": None}
    made = CliRunner().invoke(main, ["game", "new", "Brumes", "--json"], env=env)
    game, plan, walk_ins = json.loads(made.stdout)["game"], RosterPlan.report, ["Brume"]

    def interrupted(*arguments):
        planned = plan(*arguments)
        if walk_ins:
            assert not database._sqlite_writer.locked()
            fields = {"name": walk_ins.pop(), "physique": 3, "endurance": 3, "mental": 3}
            with open_log(game, write=True) as log:
                log.append([change("create", "walk-in-1", **fields)])
        return planned

    monkeypatch.setattr(RosterPlan, "report", interrupted)
    load = ["roster", "import", str(SAMPLES / "clean.csv")]
    assert "2 added, 1 changed" in CliRunner().invoke(main, load, env=env).output


def test_a_refused_file_changes_nothing(table):
    before = table.log()
    assert refusal(send(table, "import", b"%PDF-1.7")) == (422, "other_format")
    assert refusal(send(table, "import", b"Article,Prix\nBois,12")) == (422, "missing_columns")
    assert refusal(send(table, "import", b"a" * (5 * 1024 * 1024 + 1))) == (413, "too_large")
    assert "rien à lire" in send(table, "import", b"", language="fr").json["error"]["message"]
    assert table.log() == before


def test_an_export_from_the_server_imports_back_with_no_change(table):
    before = table.log()
    exported = table.referee.request("POST", "roster/export", {"format": "xlsx"}).body
    assert send(table, "import", exported).json["unchanged"] == 1
    assert table.log() == before


def test_a_lines_choice_is_stored_as_a_valid_private_change(table):
    choices = [{"line": 2, "choice": "skip"}]
    assert len(send(table, "import", sample("clean.csv"), lines=choices).json["added"]) == 2
    (choice,) = (change for change in table.log() if change["kind"] == "secret")
    assert change_schema("secret").validate(choice) == {}
    assert send(table, "preview", sample("clean.csv")).json["added"] == []


def test_the_mail_merge_gives_each_player_a_link_that_joins(table):
    send(table, "import", lines(HEADER, "=Pic,Jo,4,3,2"))
    body = {"format": "csv", "url": "https://gn.example.org"}
    text = table.referee.request("POST", "links/export", body).body.decode("utf-8-sig")
    assert text.startswith("Joueur;Personnage;Lien")
    code = text.partition('"Jo";"\'=Pic";"https://gn.example.org/#/join/')[2][:12]
    assert [sheet["name"] for sheet in table.site.join(code).sheets()] == ["=Pic"]


def test_a_workbook_that_the_disk_cannot_hold_is_refused_as_disk_full(table):
    send(table, "import", sample("clean.csv"))
    server = table.site.process.pid
    before = resource.prlimit(server, resource.RLIMIT_FSIZE)
    resource.prlimit(server, resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        reply = table.referee.request("POST", "roster/export", {"format": "xlsx"})
    finally:
        resource.prlimit(server, resource.RLIMIT_FSIZE, before)
    assert refusal(reply) == (503, "disk_full")


def test_the_command_line_imports_corrects_and_exports(tmp_path):
    def besace(*arguments, code=0):
        env = {"BESACE_DATA": str(tmp_path), "BESACE_DATABASE_URL": None}
        done = CliRunner().invoke(main, [str(each) for each in arguments], env=env)
        assert done.exit_code == code, done.output
        return json.loads(done.stdout) if "--json" in arguments else done.output

    game = besace("game", "new", "Les Brumes", "--json")["game"]
    load = ("roster", "import", SAMPLES / "excel-fr.csv", "--game", game)
    assert "2 added, 0 changed, 0 unchanged, 1 left out." in besace(*load, "--dry-run")
    result = besace(*load, "--column", "Groupe=ignore", "--json")
    assert (len(result["added"]), result["ignored_columns"]) == (2, ["Groupe", "Payé ?", "Notes"])
    besace("roster", "export", tmp_path / "out.csv", "--game", game)
    assert besace("roster", "import", tmp_path / "out.csv", "--json")["unchanged"] == 2
    besace("roster", "export", tmp_path / "log.csv", "--log")
    assert "Création" in (tmp_path / "log.csv").read_text(encoding="utf-8")
    assert "No column gives" in besace(
        "roster", "import", tmp_path / "log.csv", "--column", "B=ignore", code=1
    )
    assert "holds codes" in besace("roster", "export", tmp_path / "links.xlsx", "--links")
    assert (tmp_path / "links.xlsx").stat().st_mode & 0o077 == 0
    (doubt := tmp_path / "doubt.csv").write_text("Totem,Nom,Stats\nPic,Jo Roy,2-3-4")
    assert "(Totem): ignored. Is it the “Character” column? (--column A=name" in besace(
        "roster", "import", doubt, code=1
    )
    said = ("--column", "A=name", "--line", "2=Cœur-de-Brume", "--json")
    assert besace("roster", "import", doubt, *said)["changed"][0]["name"] == "Pic"
    assert ".xlsx or .csv" in besace("roster", "export", tmp_path / "out.pdf", code=2)
