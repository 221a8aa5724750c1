"""The outcome tables: every answer of the rules, precomputed for phones to look up."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from . import characteristics as stats
from .effects import BEYOND_A_SAVE, CARRIED_OVER, INSIGHT, OPENING, Danger, Outcome, effect_of
from .grappling import CAPPED_TARGETS, FREE_HANDS, STEPS_PER_POINT, Target, wins
from .resistances import FACES, SCORES, countdown_turns, odds, read_dice
from .settings import CHOICES, DEFAULTS, RANGES, Tie

FORMAT = 1


def _rolls(*, criticals: bool) -> list[dict[str, Any]]:
    return [
        {
            "odds": odds(score, criticals=criticals),
            "dice": [[read_dice(score, a, b, criticals=criticals) for b in FACES] for a in FACES],
        }
        for score in SCORES
    ]


def _effect(danger: Danger, outcome: Outcome) -> dict[str, Any]:
    effect = effect_of(danger, outcome)
    die, factor = effect.countdown_die, effect.duration_factor
    return {
        **asdict(effect),
        "duration_factor": factor and float(factor),
        "turns_by_face": die and [countdown_turns(die, face) for face in FACES],
        "insight": outcome in INSIGHT,
        "carried_over": effect.holds and danger in CARRIED_OVER,
        "savable": effect.holds and outcome not in BEYOND_A_SAVE,
    }


def _grapple() -> dict[str, Any]:
    margins = {"below": -1, "equal": 0, "above": 1}
    return {
        "success": {tie: {name: wins(m, tie) for name, m in margins.items()} for tie in Tie},
        "hands": FREE_HANDS,
        "steps_per_point": STEPS_PER_POINT,
        "capped": {target: target in CAPPED_TARGETS for target in Target},
    }


def _characteristics() -> dict[str, Any]:
    return {
        "values": {value: stats.row(value) for value in stats.VALUES},
        "sources": stats.SOURCES,
        "save_sources": stats.SAVE_SOURCES,
        "saves_for_everyone": stats.SAVES_FOR_EVERYONE,
        "daily_pools": stats.DAILY_POOLS,
        "starting_builds": stats.STARTING_BUILDS,
        "default_settings": asdict(DEFAULTS),
        "setting_ranges": RANGES,
        "setting_choices": {name: list(choices) for name, choices in CHOICES.items()},
    }


def outcome_tables() -> dict[str, Any]:
    """The tables as plain JSON values, with a hash of their content as `version`."""
    text = json.dumps(
        {
            "format": FORMAT,
            "rolls": {"off": _rolls(criticals=False), "on": _rolls(criticals=True)},
            "effects": {d: {o: _effect(d, o) for o in Outcome} for d in Danger},
            "opening": OPENING,
            "grapple": _grapple(),
            "characteristics": _characteristics(),
        }
    )
    return {"version": hashlib.sha256(text.encode()).hexdigest()[:16], **json.loads(text)}
