"""What each outcome of each danger does, and who can end it."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction


class Danger(StrEnum):
    ENCHANTMENT = "enchantment"
    HEMORRHAGE = "hemorrhage"
    CURSE = "curse"
    POISON = "poison"


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"


class Means(StrEnum):
    MAGIC = "magic"
    REASON = "reason"
    MANUAL = "manual"
    REVEAL = "reveal"
    DISPEL = "dispel"
    EXORCISE = "exorcise"
    RESOLVE = "resolve"
    ANTIDOTE = "antidote"


class Helper(StrEnum):
    SELF = "self"
    COMPANION = "companion"


@dataclass(frozen=True)
class Remedy:
    means: Means
    by: tuple[Helper, ...]
    after: Means | None = None  # what must have worked first
    ends: bool = True  # revealing a curse only opens the way to lifting it


@dataclass(frozen=True)
class Effect:
    holds: bool
    lethal: bool = False
    countdown_die: int | None = None
    duration_factor: Fraction | None = None
    remedies: tuple[Remedy, ...] = ()


SELF = (Helper.SELF,)
COMPANION = (Helper.COMPANION,)
ANYONE = (Helper.SELF, Helper.COMPANION)

INSIGHT = (Outcome.CRITICAL_SUCCESS,)  # the player learns one fact about the danger
CARRIED_OVER = (Danger.CURSE,)  # into the next event, unless a referee says otherwise
OPENING = (Means.REVEAL,)  # it ends nothing, and opens the way to what does
BEYOND_A_SAVE = (Outcome.CRITICAL_FAILURE,)  # even where a save may follow the roll


def _kills(die: int, by: tuple[Helper, ...] = (), *means: Means) -> Effect:
    remedies = tuple(Remedy(each, by) for each in means)
    return Effect(holds=True, lethal=True, countdown_die=die, remedies=remedies)


def _enchants(factor: Fraction, by: tuple[Helper, ...] = (), *means: Means) -> Effect:
    remedies = tuple(Remedy(each, by) for each in means)
    return Effect(holds=True, duration_factor=factor, remedies=remedies)


def _curses(factor: Fraction, by: tuple[Helper, ...], *means: Means) -> Effect:
    lifts = (Remedy(each, by, after=Means.REVEAL) for each in means)
    remedies = (Remedy(Means.REVEAL, by, ends=False), *lifts)
    return Effect(holds=True, duration_factor=factor, remedies=remedies)


HALF, FULL, DOUBLE = Fraction(1, 2), Fraction(1), Fraction(2)

EFFECTS = {
    Danger.ENCHANTMENT: {
        Outcome.PARTIAL: _enchants(HALF, COMPANION, Means.MAGIC, Means.REASON),
        Outcome.FAILURE: _enchants(FULL, COMPANION, Means.MAGIC),
        Outcome.CRITICAL_FAILURE: _enchants(DOUBLE),
    },
    Danger.HEMORRHAGE: {
        Outcome.PARTIAL: _kills(6, ANYONE, Means.MANUAL, Means.MAGIC),
        Outcome.FAILURE: _kills(3, COMPANION, Means.MANUAL, Means.MAGIC),
        Outcome.CRITICAL_FAILURE: _kills(1),
    },
    Danger.CURSE: {
        Outcome.PARTIAL: _curses(HALF, ANYONE, Means.DISPEL, Means.EXORCISE, Means.RESOLVE),
        Outcome.FAILURE: _curses(FULL, ANYONE, Means.EXORCISE, Means.RESOLVE),
        Outcome.CRITICAL_FAILURE: _curses(DOUBLE, SELF, Means.RESOLVE),
    },
    Danger.POISON: {
        Outcome.PARTIAL: _kills(6, ANYONE, Means.ANTIDOTE),
        Outcome.FAILURE: _kills(3, COMPANION, Means.ANTIDOTE),
        Outcome.CRITICAL_FAILURE: _kills(1),
    },
}


def effect_of(danger: Danger, outcome: Outcome) -> Effect:
    return EFFECTS[danger].get(outcome, Effect(holds=False))
