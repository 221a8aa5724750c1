import json
import random
from dataclasses import asdict

from besace_rules import Settings, fold, fold_game
from besace_rules.describing import Describer
from tests.rules.histories import MAX_TIME, Writer, history, valid
from tests.rules.reprieves import crowded

HISTORIES = [history(seed) for seed in range(1500)]


def without_copies(sheet):
    """A phone's sheet also holds the definitions that only this character has, and its details."""
    return sheet and {
        key: value for key, value in sheet.items() if key not in ("copies", "details")
    }


def test_the_phones_fold_reproduces_every_random_history(ask):
    cases = [[h["changes"], h["settings"], h["now"], h["solo"], h["game"]] for h in HISTORIES]
    sheets = [
        fold(changes, Settings(**s), now, solo=solo, grimoire=fold_game(game).grimoire)
        for changes, s, now, solo, game in cases
    ]
    for seed, (theirs, ours) in enumerate(zip(ask("fold", cases), sheets, strict=True)):
        assert without_copies(theirs) == (ours and ours.to_json()), f"seed {seed}"

    # The histories reach everything that a fold can produce.
    sheets = list(filter(None, sheets))
    assert len({sheet.status for sheet in sheets}) == 5
    assert len({item.kind for sheet in sheets for item in sheet.review}) == 26
    for part in (
        "about",
        "abilities",
        "counters",
        "effects",
        "bonuses",
        "reserves",
        "refills",
        "items",
        "gifts",
        "requests",
        "funds",
        "awards",
        "returned",
    ):
        assert sum(bool(getattr(sheet, part)) for sheet in sheets) > 10, part
    assert len({condition.ended for sheet in sheets for condition in sheet.past}) == 8


def test_the_phone_spares_the_same_countdowns(ask):
    histories = [crowded(seed) for seed in range(300)]
    theirs = ask("fold", [[changes, asdict(Settings()), 0, False] for changes in histories])
    assert [*map(without_copies, theirs)] == [
        fold(changes, Settings(), 0).to_json() for changes in histories
    ]


def test_a_stored_sheet_equals_a_fresh_fold_until_the_moment_that_it_gives(ask):
    def fresh(story, now):
        game = fold_game(story["game"])
        sheet = fold(story["changes"], game.settings, now, grimoire=game.grimoire)
        if not sheet:
            return None, 0
        counted = [item for item in sheet.review if item.kind not in ("death", "late_cure")]
        return {k: v for k, v in sheet.to_json().items() if k != "review"}, len(counted)

    def not_instant(change):
        return change | {"data": {k: v for k, v in change["data"].items() if k != "instant"}}

    # Each history is followed from before its first change, through every such moment.
    moments, changed = [(story, 0) for story in HISTORIES[:150]], 0
    while moments:
        # Python does not judge a request that passed at once.
        moments = [(h | {"changes": [*map(not_instant, h["changes"])]}, now) for h, now in moments]
        answers = ask("stored", [[h["changes"], h["game"], now] for h, now in moments])
        following = []
        for (story, now), stored in zip(moments, answers, strict=True):
            kept, until = (without_copies(stored["sheet"]), stored["review"]), stored["until"]
            assert stored["fault"] is None
            for time in (now, (now + until) // 2, until - 1):
                assert kept == fresh(story, time)
            if until < 2**53 - 1:
                changed += kept != fresh(story, until)
                following.append((story, until))
        moments = following
    assert changed > 50


def played_on(seed, story):
    """Twelve more actions, mostly of play. Their changes may name each other, or older ones."""
    chance = random.Random(seed)
    writer = Writer(chance, "character")
    writer.changes, writer.time = list(story["changes"]), story["now"]
    play = ["adjust", "adjust", "count", "refill", "roll", "use", "apply", "apply"]
    actions = []
    for _ in range(12):
        start = len(writer.changes)
        for _ in range(chance.randint(1, 3)):
            kinds = play if chance.random() < 0.9 else ["remedy", "undo", "put"]
            writer.write(chance.choice(kinds))
            first, last = writer.changes[start], writer.changes[-1]
            last["id"] = f"new-{last['id']}"
            if first["kind"] == "roll" and last["kind"] == "adjust":
                last["data"]["cause"] = first["id"]
        made = writer.changes[start:]
        drafts = [{"kind": c["kind"], "data": c["data"], "fixed": {"id": c["id"]}} for c in made]
        actions.append([writer.time, chance.choice(["player", "referee"]), drafts])
    # A player's order cannot pass the highest that a referee's can.
    changes = [change for change in story["changes"] if change["at"] < MAX_TIME]
    return [changes, story["game"], actions]


def test_a_fold_from_a_checkpoint_equals_a_fresh_one(ask):
    cases = [played_on(seed, story) for seed, story in enumerate(HISTORIES[:500])]
    served = 0
    for seed, steps in enumerate(ask("actions", cases)):
        for from_checkpoint, stored, fresh in steps:
            assert stored == fresh, f"seed {seed}"
            served += from_checkpoint
    assert served > 600


def test_the_phone_folds_a_game_as_python_does(ask):
    games = [json.loads(json.dumps(asdict(fold_game(h["game"])))) for h in HISTORIES]
    theirs = ask("foldGame", [[h["game"]] for h in HISTORIES])
    assert [{k: v for k, v in game.items() if k != "pastTerms"} for game in theirs] == games
    assert any(
        game["grimoire"]["entries"] and game["review"] and game["grimoire"]["counters"]
        for game in games
    )


def test_the_phone_words_the_log_as_the_export_does(ask):
    logs = [valid(h[part]) for h in HISTORIES[:150] for part in ("changes", "game")]
    describers = [Describer({c["id"]: c for c in log}, "fr") for log in logs]
    ours = [[*map(each.line, log)] for each, log in zip(describers, logs, strict=True)]
    assert ask("describe", [[log] for log in logs]) == ours
    assert all(line for log in ours for line in log)
