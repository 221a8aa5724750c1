"""Whatever the server accepts, the fold can read."""

import json
import random

import pytest
from flask import Flask
from jsonschema_rs import Draft202012Validator

from besace_rules import fold, fold_game
from besace_rules.kinds import KINDS
from besace_rules.reading import ENVELOPE, READER
from besace_rules.shapes import checker
from besace_server.app import create_app
from besace_server.changes.validation import change_schema, problem_with
from besace_server.games.lifecycle import create_game
from besace_server.storage.database import locate, transaction
from besace_server.web.api import serve_api
from tests.rules.damage import HERO, any_change, damage
from tests.sites import SHEET, change, new_code

# JSON Schema says nothing of blank or unstorable text.
JSON_SCHEMA_JUNK = [
    None,
    True,
    -1,
    0,
    1.5,
    77_777,
    2**53,
    "",
    "frost",
    "x" * 10_001,
    [],
    [[]],
    {},
    {"a": 1},
]


def test_no_accepted_change_makes_a_fold_fail():
    dice, folded, kinds = random.Random(1), 0, set()
    for _ in range(600):
        sent = [
            any_change(kind, dice) for kind in ["create", *dice.choices([*KINDS, "roll"], k=30)]
        ]
        for each in dice.sample(sent, 10):
            damage(each, dice)
        accepted = [each for each in sent if problem_with(each) is None]
        kinds |= {each["kind"] for each in accepted}
        settings = fold_game(c for c in accepted if c["character"] is None).settings
        own = [c for c in accepted if c["character"] == HERO]
        if sheet := fold(own, settings, dice.choice([0, 2**41, 2**52])):
            json.dumps(sheet.to_json(), ensure_ascii=False).encode()
            folded += 1
    assert kinds == set(KINDS)
    assert folded > 250


@pytest.fixture(scope="module")
def components():
    app = Flask("document")
    serve_api(app)
    return app.test_client().get("/api/v1/openapi.json").json["components"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_quick_check_and_the_schema_agree(kind, components):
    """The published JSON Schema, read by a validator that shares no code with the check."""
    published = Draft202012Validator(
        components["schemas"][f"{kind.title()}Change"] | {"components": components}
    )
    dice, verdicts = random.Random(kind), set()
    for _ in range(150):
        sent = any_change(kind, dice)
        sent["character"] = HERO
        if dice.random() < 0.8:
            damage(sent, dice, JSON_SCHEMA_JUNK)
        fits = sent.get("kind") == kind and not (
            checker(ENVELOPE)(sent) or checker(KINDS[kind]["data"])(sent["data"])
        )
        if sent.get("character") is None and KINDS[kind]["about"] == "character":
            fits = False
        verdicts.add(fits)
        assert fits == published.is_valid(sent), sent
        assert fits == (not change_schema(kind).validate(sent)), sent
    assert verdicts == {True, False}


def test_every_refusal_has_a_reason_and_the_server_takes_only_valid_changes():
    dice = random.Random(2)
    for kind in [*KINDS] * 60:
        sent = any_change(kind, dice)
        damage(sent, dice)
        problem = problem_with(sent)
        assert problem.message if problem else not READER.grade(sent), sent


@pytest.mark.parametrize("name", ["\ufeff", "\x1c", "\x85 "])
def test_a_name_that_either_language_finds_blank_cannot_enter_but_opens_if_stored(name):
    create = change("create", HERO, **SHEET | {"name": name})
    assert problem_with(create).code == "invalid"
    assert not READER.grade(create)


def test_only_what_a_later_server_could_take_is_refused_as_unknown():
    changes = [
        change("polymorph", HERO),
        change("put", HERO, field="wings", value=2),
        change("use", HERO, entry="spell000", name="Soin", volume=11),
        change("adjust", HERO, pool="luck", by=1),
    ]
    codes = [problem and problem.code for problem in map(problem_with, changes)]
    assert codes == ["unknown_kind", "unknown_kind", "unknown_kind", "invalid"]


def test_a_kind_that_is_not_on_the_allow_list_never_reaches_a_player(tmp_path):
    app = create_app(locate(tmp_path, None))
    code, later = new_code(), change("prophecy", HERO, text="Mourra dimanche.")
    with app.app_context(), transaction(write=True) as connection:
        log = create_game(connection, "Les Brumes")
        log.append([change("create", HERO, **SHEET), change("code", HERO, code=code), later])
    client = app.test_client()
    token = client.post("/api/v1/join", json={"code": code, "device_name": ""}).json["token"]
    headers = {"Authorization": f"Bearer {token}"}
    reply = client.post("/api/v1/sync", json={"cursor": None, "changes": []}, headers=headers)
    assert [each["kind"] for each in reply.json["changes"]] == ["set", "create"]
