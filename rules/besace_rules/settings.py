"""The rulings that a game can change. A changed one is a house rule."""

from dataclasses import dataclass
from enum import StrEnum

from .errors import flag, one_of, whole
from .resistances import SCORES


class SavesFrom(StrEnum):
    MENTAL = "mental"
    ENDURANCE = "endurance"
    PHYSIQUE = "physique"
    HIGHEST = "highest"
    EVERYONE = "everyone"


class Tie(StrEnum):
    NOTHING = "nothing"
    INITIATOR = "initiator"


FLAGS = ("show_techniques", "save_after_roll", "criticals", "instant_requests")
CHOICES: dict[str, type[StrEnum]] = {"saves_from": SavesFrom, "tie": Tie}
RANGES = {
    "refill_hour": (0, 23),
    "bleed_out_minutes": (0, 120),
    "pool_cap": (1, 20),
    "starting_score": (SCORES[0], SCORES[-1]),
    "turn_seconds": (1, 3600),
    "starting_xp": (0, 1000),
    "xp_carried": (0, 100),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    show_techniques: bool = True
    saves_from: SavesFrom = SavesFrom.MENTAL
    refill_hour: int = 6
    save_after_roll: bool = False
    bleed_out_minutes: int = 0  # 0 is off
    tie: Tie = Tie.NOTHING
    pool_cap: int = 2
    starting_score: int = 3
    criticals: bool = False
    turn_seconds: int = 60
    starting_xp: int = 0
    xp_carried: int = 0  # to the next character, in percent of what a dead one had earned
    instant_requests: bool = False  # a legal request passes with no referee

    def __post_init__(self) -> None:
        for name in FLAGS:
            flag(name, getattr(self, name))
        for name, (low, high) in RANGES.items():
            whole(name, getattr(self, name), low, high)
        for name, choices in CHOICES.items():
            object.__setattr__(self, name, one_of(name, choices, getattr(self, name)))


DEFAULTS = Settings()
