import json
from dataclasses import asdict

from besace_rules import Settings, fold, fold_game
from besace_rules.characteristics import SAVE_SOURCES
from besace_rules.describing import Describer
from tests.rules.histories import history, valid

HISTORIES = [history(seed) for seed in range(1500)]


def test_the_phones_fold_reproduces_every_random_history(ask):
    cases = [[h["changes"], h["settings"], h["now"], h["solo"]] for h in HISTORIES]
    sheets = [fold(changes, Settings(**s), now, solo=solo) for changes, s, now, solo in cases]
    for seed, (theirs, ours) in enumerate(zip(ask("fold", cases), sheets, strict=True)):
        assert theirs == (ours and ours.to_json()), f"seed {seed}"

    # The histories reach everything that a fold can produce.
    sheets = list(filter(None, sheets))
    assert len({sheet.status for sheet in sheets}) == 5
    assert len({item.kind for sheet in sheets for item in sheet.review}) == 9
    assert len({condition.ended for sheet in sheets for condition in sheet.past}) == 7


def test_the_roster_counts_review_items_under_each_source_of_saves(ask):
    def count(changes, saves_from):
        sheet = fold(changes, Settings(saves_from=saves_from), 0)
        return sheet and sum(item.kind not in ("death", "late_cure") for item in sheet.review)

    cases = [[h["changes"], source] for h in HISTORIES[:200] for source in SAVE_SOURCES]
    counts = [count(*case) for case in cases]
    assert ask("toReview", cases) == counts
    # The setting matters in these histories.
    assert counts != [count(changes, Settings().saves_from) for changes, _ in cases]


def test_the_phone_folds_a_game_as_python_does(ask):
    games = [json.loads(json.dumps(asdict(fold_game(h["game"])))) for h in HISTORIES]
    assert ask("foldGame", [[h["game"]] for h in HISTORIES]) == games
    assert any(game["effects"] and game["review"] for game in games)


def test_the_phone_words_the_log_as_the_export_does(ask):
    logs = [valid(h[part]) for h in HISTORIES[:150] for part in ("changes", "game")]
    describers = [Describer({c["id"]: c for c in log}, "fr") for log in logs]
    ours = [[*map(each.line, log)] for each, log in zip(describers, logs, strict=True)]
    assert ask("describe", [[log] for log in logs]) == ours
    assert all(line for log in ours for line in log)
