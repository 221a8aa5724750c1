"""Python and the phone sort every change alike, and what they set apart harms nothing."""

import random
from collections import Counter
from dataclasses import asdict

import pytest

from besace_rules import Settings, fold
from besace_rules.kinds import KINDS
from besace_rules.reading import READER
from besace_rules.shapes import MALFORMED, NEWER, VALID
from tests.rules.damage import JUNK, any_change, damage
from tests.rules.stories import Story

ROLL = {"score": 3, "dice": [5, 6], "criticals": False, "lethal": True, "turn_seconds": 60}
LATER = {
    "a kind": ("polymorph", {"into": "toad"}),
    "a key": ("adjust", {"pool": "hp", "by": -1, "weapon": "axe"}),
    "a key in a kind of format 3": ("end", {"condition": "roll0000", "why": 1}),
    "a pool": ("adjust", {"pool": "luck", "by": -1}),
    "a danger": ("roll", {**ROLL, "danger": "frost", "outcome": "failure"}),
    "a choice": ("roll", {**ROLL, "danger": "poison", "outcome": "doom"}),
    "a wider range": ("set", {"field": "physique", "value": 12}),
    "a field": ("set", {"field": "charm", "value": 2}),
}


def test_the_phone_and_python_give_one_answer_for_every_change(ask):
    dice = random.Random(1)
    changes = [any_change(kind, dice) for kind in [*KINDS] * 200]
    for change in changes:
        for _ in range(dice.choice([0, 1, 1, 2])):
            damage(change, dice)
    changes += JUNK
    ours = [READER.grade(change) for change in changes]
    theirs = ask("gradeChange", [[change] for change in changes])
    assert [c for c, a, b in zip(changes, ours, theirs, strict=True) if a != b] == []
    assert all(Counter(ours)[grade] > 200 for grade in (VALID, NEWER, MALFORMED))


@pytest.mark.parametrize("what", LATER)
def test_a_change_stays_out_of_the_fold_and_travels_whole_when_it_has_a_newer(ask, what):
    story = Story()
    before = story.sheet()
    story.referee(LATER[what][0], **LATER[what][1])
    assert READER.grade(story.changes[-1]) == NEWER
    assert fold(story.changes, Settings(), 0) == before
    (theirs,) = ask("foldSorted", [[story.changes, asdict(Settings()), 0]])
    assert before.to_json().items() <= theirs.items()
    assert ask("carry", [[story.changes]])[0] == [2, 2]


def test_a_file_or_a_bundle_with_a_malformed_change_is_refused(ask):
    story = Story()
    story.referee("adjust", pool="hp", by="two")
    assert ask("carry", [[story.changes]])[0] == [None, None]
