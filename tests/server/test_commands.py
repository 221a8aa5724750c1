import json

import pytest
from click.testing import CliRunner

from besace_rules import outcome_tables
from besace_server.cli import main
from tests.server.table import Table, refusal


def besace(*arguments, site=None, code=0, input=None):
    env = site and {name: site.env.get(name) for name in ("BESACE_DATA", "BESACE_DATABASE_URL")}
    done = CliRunner().invoke(main, arguments, input=input, env=env, catch_exceptions=False)
    assert done.exit_code == code, done.output
    return json.loads(done.stdout) if "--json" in arguments else done.output


def test_a_roll_gives_the_outcome_and_its_remedies():
    roll = ("roll", "poison", "--score", "3", "--dice", "2", "5")
    assert besace(*roll).splitlines() == [
        "2 and 5 against 3: partial.",
        "Death in 1d6 turns.",
        "Remedy: antidote, by self or companion.",
    ]
    result = besace("roll", "curse", *roll[2:], "--json")
    assert (result["outcome"], result["duration_factor"]) == ("partial", 0.5)
    assert besace("roll", "curse", "--score", "6", "--json")["outcome"] == "success"


def test_a_grapple_gives_the_verdict_and_the_push():
    assert "push 9 steps" in besace("grapple", "4", "2", "--against", "3")
    assert besace("grapple", "3", "--against", "3", "--json")["success"] is False
    assert besace("grapple", "1", "1", "1", "--against", "2", "--target", "npc", "--json")[
        "success"
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roll poison --score 7", "from 0 to 6"),
        ("roll poison --score 3 --dice 0 1", "from 1 to 6"),
        ("grapple 1 1 1 --against 2", "at most 2"),
        ("serve --trusted-proxy caddy", "IP address"),
    ],
)
def test_an_illegal_request_says_why(arguments, cause):
    assert cause in besace(*arguments.split(), code=2)


def test_the_tables_are_those_of_the_rules():
    assert besace("tables", "--json") == outcome_tables()
    assert ["3", "9", "18", "9"] in [line.split() for line in besace("tables").splitlines()]


def test_a_game_is_created_listed_and_shown_with_its_codes(shared_site):
    site = shared_site
    created = besace("game", "new", "Été \x1b[2J", "--json", site=site)
    referee = site.join(created["referee_code"])
    hero, code = referee.add_character()
    listed = besace("game", "list", "--json", site=site)["games"][-1]
    assert listed == {"game": created["game"], "name": "Été \x1b[2J", "characters": 1, "changes": 5}
    codes = besace("game", "codes", created["game"], "--json", site=site)
    assert codes == {**created, "characters": [{"id": hero, "name": "Aliénor", "code": code}]}
    printed = besace("game", "codes", created["game"], "--url", "https://gn.test/", site=site)
    assert f"{code[:4]}-{code[4:8]}-{code[8:]}" in printed
    assert f"https://gn.test/#/join/{created['invitation_code']}" in printed
    assert "Été  [2J" in printed
    assert "1 to 120" in besace("game", "new", " ", site=site, code=2)
    assert "game list" in besace("game", "codes", site=site, code=1)


def test_a_leaked_referee_code_is_replaced_from_the_terminal(table):
    codes = besace("game", "codes", table.game, "--replace", "referee", "--json", site=table.site)
    assert refusal(table.try_code(table.referee_code)) == (401, "replaced_code")
    assert table.site.join(codes["referee_code"]).joined["role"] == "referee"
    assert codes["invitation_code"] == table.invitation


def test_deleting_a_game_asks_first_and_spares_the_others(table):
    other = Table(table.site)
    besace("game", "delete", table.game, site=table.site, input="n\n", code=1)
    table.player.send(table.wound())
    besace("game", "delete", table.game, "--yes", site=table.site)
    assert table.player.request("GET", "characters").status == 401
    assert refusal(table.try_code(table.code)) == (401, "unknown_code")
    assert len(other.log()) == 5


def test_the_demo_has_something_for_every_screen(shared_site):
    demo = besace("demo", "--json", site=shared_site)
    sheets = shared_site.join(demo["referee_code"]).sheets()
    assert {sheet["pools"]["saves"]["max"] for sheet in sheets} == {0, 1, 2}
    assert {sheet["type"] for sheet in sheets} == {"player", "npc"}
    dangers = {condition["danger"] for sheet in sheets for condition in sheet["conditions"]}
    assert dangers == {"enchantment", "hemorrhage", "curse", "poison"}
    assert {i["kind"] for sheet in sheets for i in sheet["review"]} == {
        "approval",
        "request",
        "conflict",
        "death",
    }
    first = demo["characters"][0]
    assert [sheet["name"] for sheet in shared_site.join(first["code"]).sheets()] == [first["name"]]
