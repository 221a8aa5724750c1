"""Random histories crowded with countdowns, game stops and reprieves, on clocks that disagree."""

import random

from besace_rules.fields import MAX_TIME
from tests.rules.stories import Story


def crowded(seed):
    chance, story, rolls = random.Random(seed), Story(), []
    origin = MAX_TIME - 70 if seed % 10 == 0 else 0

    def time(step):
        return min(origin + max(0, step + chance.choice((0, 0, 0, -9, -2, 2, 9))), MAX_TIME)

    for step in range(80):
        length = {"unit": "ms", "amount": chance.randint(0, 25)}
        kind = chance.choice(("roll", "roll", "pause", "pause", "death", "shift", "duration"))
        if kind == "roll" or not rolls:
            rolls.append(story.roll("poison", (5, 6), length=length))
        else:
            named = {"condition": chance.choice(rolls[-4:])}
            data = {
                "pause": {"paused": chance.random() < 0.5},
                "death": {"dead": False},
                "shift": named | {"start": time(step)},
                "duration": named | {"length": length},
            }
            story.referee(kind, **data[kind])
        story.changes[-1]["at"] = time(step)
    return story.changes
