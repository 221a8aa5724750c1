"""What release b120ff7 fixed for good: the shapes of format 1, and the public Python names."""

import inspect
import json
from pathlib import Path

import besace_rules
from besace_rules.fields import ID, REGISTERS
from besace_rules.kinds import KINDS
from besace_server.app import create_app
from besace_server.cli import main

V1 = Path(__file__).parent / "v1"
SHAPES = json.loads((V1 / "shapes.json").read_text(encoding="utf-8"))
NAMES = json.loads((V1 / "names.json").read_text(encoding="utf-8"))


def as_released(value):
    """Without the mark on references, which says nothing of what fits."""
    if not isinstance(value, dict):
        return value
    return {key: as_released(each) for key, each in value.items() if key != "reference"}


def test_the_kinds_of_format_1_are_frozen():
    kinds = {
        name: {key: as_released(kind[key]) for key in ("about", "player", "private", "data")}
        for name, kind in KINDS.items()
        if kind["format"] == 1
    }
    assert kinds == SHAPES["kinds"]
    assert SHAPES["id"] == ID


def test_the_fields_of_format_1_are_frozen():
    assert REGISTERS["set"] == {
        "character": SHAPES["character_fields"],
        "game": SHAPES["game_fields"] | {"effect.*": SHAPES["named_effect"]},
    }


def test_the_public_names_are_those_released_and_those_meant_to_stay():
    assert set(besace_rules.__all__) == set(NAMES)
    assert callable(main)
    assert list(inspect.signature(create_app).parameters)[:2] == ["database", "pages"]


def test_a_call_written_for_the_release_still_fits():
    for name, released in NAMES.items():
        public = getattr(besace_rules, name)
        assert set(released.get("members", ())) <= set(getattr(public, "__members__", ()))
        if "parameters" in released:
            today = list(inspect.signature(public).parameters.values())
            old = released["parameters"]
            kept = [p for p in today if p.name in old]
            assert [[p.name, p.kind.name, p.default is p.empty] for p in kept] == [
                [key, *value] for key, value in old.items()
            ], name
            assert all(p.default is not p.empty for p in today if p not in kept), name
