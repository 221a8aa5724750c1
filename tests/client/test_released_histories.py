"""Random histories written by release 2's own code give the sheets that it gave. Never regenerate.

Each step of a history has how many changes there were, the time, and the sheet. They leave out what
that release got wrong: undoing the spell behind a reserve, and a cost that outlived its outcome.
"""

import gzip
import json
from dataclasses import asdict
from pathlib import Path

from besace_rules import fold, fold_game
from besace_rules.history import live_changes

SAMPLES = Path(__file__).parents[1] / "compatibility"
HISTORIES = json.loads(gzip.decompress((SAMPLES / "v2/histories.json.gz").read_bytes()))


def summary(sheet):
    told = ("id", "outcome", "deadline", "remaining", "steps", "nature")
    whole = ("status", "grapple", "scores", "pools", "counters", "abilities", "reserves")
    return {
        **{key: sheet[key] for key in whole},
        **{key: [[c[k] for k in told] for c in sheet[key]] for key in ("conditions", "effects")},
        "review": sorted(item["kind"] for item in sheet["review"]),
    }


def test_each_step_gives_the_sheet_that_release_2_gave():
    for number, history in enumerate(HISTORIES):
        game = fold_game(history["game"])
        for step in history["steps"]:
            changes = history["changes"][: step["changes"]]
            sheet = fold(changes, game.settings, step["now"], grimoire=game.grimoire)
            assert summary(sheet.to_json()) == step["sheet"], (number, step["changes"])


def test_each_grimoire_has_the_entries_and_the_natures_that_it_had():
    for history in HISTORIES:
        game = fold_game(history["game"])
        assert (list(game.grimoire.entries), game.review) == (history["entries"], ())
        written = {c["data"].get("field"): c["data"] for c in live_changes(history["game"])}
        for id_, nature in history["natures"].items():
            assert written.get(f"nature.{id_}", {"value": ""})["value"] == nature


def test_the_phone_reads_them_alike(ask):
    cases = [
        [
            h["changes"],
            asdict(fold_game(h["game"]).settings),
            h["steps"][-1]["now"],
            False,
            h["game"],
        ]
        for h in HISTORIES
    ]
    assert [*map(summary, ask("fold", cases))] == [h["steps"][-1]["sheet"] for h in HISTORIES]


def test_each_older_action_is_undone_and_restored_whole_from_any_of_its_lines(ask):
    logs = [
        json.loads((SAMPLES / "v2/game.json").read_text(encoding="utf-8"))["changes"],
        *(
            call["reply"].get("changes", [])
            for call in json.loads((SAMPLES / "v1/exchange.json").read_text(encoding="utf-8"))
        ),
    ]
    ledgers = [h["changes"] for h in HISTORIES[:25]] + [
        [c for c in log if c["character"] == who]
        for log in logs
        for who in {c["character"] for c in log}
        if who
    ]
    tried = [
        each for ledger in ask("undoEach", [[ledger] for ledger in ledgers]) for each in ledger
    ]
    assert len(tried) > 300
    assert [each for each in tried if not (each["whole"] and each["restored"])] == []
    assert {"use", "apply", "roll", "override", "adjust", "count", "set"} <= {
        e["kind"] for e in tried
    }
