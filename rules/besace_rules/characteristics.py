"""Physique, Endurance and Mental, and what a character draws from them."""

from dataclasses import dataclass
from itertools import permutations

from .errors import one_of, whole
from .settings import DEFAULTS, SavesFrom

CHARACTERISTICS = ("physique", "endurance", "mental")
VALUES = range(1, 11)
STARTING_SPREADS = ((3, 3, 3), (2, 3, 4))
STARTING_BUILDS = tuple(
    build for spread in STARTING_SPREADS for build in sorted(set(permutations(spread)))
)

SOURCES = {"grapple": "physique", "hp": "endurance", "mp": "mental", "techniques": "physique"}
SAVE_THRESHOLDS = (6, 10)  # one more save at each
SAVE_SOURCES = {
    SavesFrom.MENTAL: ("mental",),
    SavesFrom.ENDURANCE: ("endurance",),
    SavesFrom.PHYSIQUE: ("physique",),
    SavesFrom.HIGHEST: CHARACTERISTICS,
    SavesFrom.EVERYONE: (),
}
SAVES_FOR_EVERYONE = 1

POOLS = ("hp", "mp", "techniques", "saves")
DAILY_POOLS = ("techniques", "saves")


@dataclass(frozen=True)
class Derived:
    grapple: int
    hp: int
    mp: int
    techniques: int
    saves: int


def row(value: int) -> dict[str, int]:
    """One line of the characteristic table."""
    return {
        **dict.fromkeys(SOURCES, value),
        "saves": sum(value >= threshold for threshold in SAVE_THRESHOLDS),
    }


def derive(
    physique: int,
    endurance: int,
    mental: int,
    *,
    saves_from: str = DEFAULTS.saves_from,
    grapple_bonus: int = 0,
    hp_bonus: int = 0,
    mp_bonus: int = 0,
    techniques_bonus: int = 0,
    saves_bonus: int = 0,
) -> Derived:
    """A character's grapple value and pool sizes. No bonus takes one below 0."""
    values = {
        name: whole(name, value, VALUES[0], VALUES[-1])
        for name, value in zip(CHARACTERISTICS, (physique, endurance, mental), strict=True)
    }
    base = {name: row(values[source])[name] for name, source in SOURCES.items()}
    base["saves"] = max(
        (
            row(values[s])["saves"]
            for s in SAVE_SOURCES[one_of("saves_from", SavesFrom, saves_from)]
        ),
        default=SAVES_FOR_EVERYONE,
    )
    bonuses = {
        "grapple": grapple_bonus,
        "hp": hp_bonus,
        "mp": mp_bonus,
        "techniques": techniques_bonus,
        "saves": saves_bonus,
    }
    return Derived(
        **{name: max(0, base[name] + whole(f"{name}_bonus", bonuses[name])) for name in bonuses}
    )


def is_starting_build(physique: int, endurance: int, mental: int) -> bool:
    """Whether a new character may start with these values. A sum of 9 is not the test."""
    return tuple(map(whole, CHARACTERISTICS, (physique, endurance, mental))) in STARTING_BUILDS
