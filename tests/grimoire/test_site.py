"""The grimoire through the command line and a real server."""

import json
from base64 import b64encode

from click.testing import CliRunner

from besace_rules import fold_game
from besace_server.cli import main
from besace_server.demo import _story
from tests.grimoire.books import SAMPLE, Book, by_name
from tests.server.conftest import shared_site, table

__all__ = ["shared_site", "table"]


def send(device, route, content):
    return device.request("POST", route, {"content": b64encode(content).decode()})


def test_the_commands_carry_a_grimoire_from_one_game_to_another(tmp_path):
    def run(*arguments):
        env = {"BESACE_DATA": str(tmp_path), "BESACE_DATABASE_URL": None}
        return CliRunner().invoke(main, [*map(str, arguments)], env=env)

    one, other = (json.loads(run("game", "new", name, "--json").stdout)["game"] for name in "AB")
    for flags in (["--dry-run"], []):
        said = run("grimoire", "import", SAMPLE, "--game", one, *flags).stdout
        assert "12 added, 0 changed, 0 unchanged, 0 left out." in said
    run("grimoire", "export", tmp_path / "one.xlsx", "--game", one)
    run("grimoire", "import", tmp_path / "one.xlsx", "--game", other)
    report = json.loads(run("grimoire", "import", SAMPLE, "--game", other, "--json").stdout)
    assert report["unchanged"] == 12


def test_referees_import_a_grimoire_and_the_sheets_name_what_they_have_of_it(table):
    referee, before = table.referee, table.log()
    preview = send(referee, "grimoire/preview", SAMPLE.read_bytes()).json
    assert table.log() == before
    assert send(referee, "grimoire/import", SAMPLE.read_bytes()).json == preview
    assert send(referee, "grimoire/import", b"Physique;Mental\n3;3").status == 422
    roster = "Personnage;Physique;Endurance;Mental;Sorts;Description;XP\nZoé;3;3;3;Soin;Rousse;4"
    report = send(referee, "roster/import", roster.encode()).json
    assert report["added"][0]["summary"] == "Soin, Description, XP 4"
    sheet = next(each for each in referee.sheets() if each["name"] == "Zoé")
    assert ([each["name"] for each in sheet["abilities"]], sheet["about"]) == (["Soin"], "Rousse")
    counters = {each["name"]: (each["current"], each["max"]) for each in sheet["counters"]}
    assert (counters, sheet["effects"]) == ({"Armure": (0, 0), "Foi": (2, 2), "XP": (4, None)}, [])

    player = table.site.join([c for c in table.log() if c["kind"] == "code"][-1]["data"]["code"])
    assert player.request("POST", "grimoire/export", {"format": "csv"}).status == 403
    assert "amande" not in json.dumps(player.catch_up())
    assert b"amande" in referee.request("POST", "grimoire/export", {"format": "csv"}).body


def test_the_demo_has_the_sample_grimoire():
    named = by_name(fold_game(c for c in _story() if not c["character"]).grimoire)
    sample = Book.sample().named
    # The sample sells nothing.
    named["entries"] = {
        name: {
            k: v
            for k, v in named["entries"][name].items()
            if k not in ("price", "requires", "words")
        }
        for name in sample["entries"]
    }
    # The demo's armour is lost first, and mended by a rest.
    del sample["counters"]["Armure"]["description"]
    sample["counters"]["Armure"] |= {"refill": "rest", "lost_first": True}
    assert named == sample
