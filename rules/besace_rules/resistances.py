"""The resistance roll: two dice against a score, and what follows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from .effects import Danger, Outcome, Remedy, effect_of
from .errors import MalformedError, flag, one_of, whole

SCORES = range(7)
FACES = range(1, 7)
BY_SUCCESSES = (Outcome.FAILURE, Outcome.PARTIAL, Outcome.SUCCESS)
CRITICAL_DOUBLES = {1: (2, Outcome.CRITICAL_SUCCESS), 6: (0, Outcome.CRITICAL_FAILURE)}


@dataclass(frozen=True)
class Resistance:
    danger: Danger
    score: int
    dice: tuple[int, int]
    successes: int
    outcome: Outcome
    lethal: bool
    countdown_die: int | None
    duration_factor: Fraction | None
    remedies: tuple[Remedy, ...]


def read_dice(score: int, first: int, second: int, *, criticals: bool) -> tuple[int, Outcome]:
    """Each die is compared with the score on its own. A critical double overrides any score."""
    if criticals and first == second and first in CRITICAL_DOUBLES:
        return CRITICAL_DOUBLES[first]
    successes = (first <= score) + (second <= score)
    return successes, BY_SUCCESSES[successes]


def resist(danger: str, score: int, dice: Sequence[int], *, criticals: bool = False) -> Resistance:
    """The result of rolling `dice` against `danger` with a resistance of `score`."""
    danger = one_of("danger", Danger, danger)
    whole("score", score, SCORES[0], SCORES[-1])
    if not isinstance(dice, Sequence) or len(dice) != 2:
        raise MalformedError(f"dice must be two numbers, not {dice!r}")
    first, second = (whole("a die", die, FACES[0], FACES[-1]) for die in dice)
    successes, outcome = read_dice(score, first, second, criticals=flag("criticals", criticals))
    effect = effect_of(danger, outcome)
    return Resistance(
        danger=danger,
        score=score,
        dice=(first, second),
        successes=successes,
        outcome=outcome,
        lethal=effect.lethal,
        countdown_die=effect.countdown_die,
        duration_factor=effect.duration_factor,
        remedies=effect.remedies,
    )


def odds(score: int, *, criticals: bool = False) -> dict[Outcome, int]:
    """The ways out of 36 to get each outcome, best first."""
    whole("score", score, SCORES[0], SCORES[-1])
    flag("criticals", criticals)
    ways = Counter(read_dice(score, a, b, criticals=criticals)[1] for a, b in product(FACES, FACES))
    return {outcome: ways[outcome] for outcome in Outcome if criticals or outcome in BY_SUCCESSES}


def countdown_turns(countdown_die: int, face: int) -> int:
    """Read a six-sided die as a smaller one: 1d3 is a d6 halved, rounded up."""
    whole("a countdown die", countdown_die, 1, len(FACES))
    whole("a die", face, FACES[0], FACES[-1])
    return -(-face * countdown_die // len(FACES))
