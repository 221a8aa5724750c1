"""The grapple: no dice, the higher value wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .errors import IllegalError, MalformedError, one_of, whole
from .settings import DEFAULTS, RANGES, Tie

STEPS_PER_POINT = 3


class Target(StrEnum):
    PLAYER = "player"
    NPC = "npc"
    OBJECT = "object"


class Action(StrEnum):
    PUSH = "push"
    SNATCH = "snatch"
    RESTRAIN = "restrain"


FREE_HANDS = {Action.PUSH: 0, Action.SNATCH: 1, Action.RESTRAIN: 2}
CAPPED_TARGETS = (Target.PLAYER,)


@dataclass(frozen=True)
class Grapple:
    attack: int
    defence: int
    success: bool
    margin: int
    push_steps: int
    actions: tuple[Action, ...]


def wins(margin: int, tie: Tie) -> bool:
    return margin > 0 or (margin == 0 and tie is Tie.INITIATOR)


def grapple(
    attackers: Sequence[int],
    defender: int,
    target: str = Target.PLAYER,
    *,
    tie: str = DEFAULTS.tie,
    pool_cap: int = DEFAULTS.pool_cap,
) -> Grapple:
    """The result of `attackers` pooling their grapple values against one defender."""
    target = one_of("target", Target, target)
    whole("pool_cap", pool_cap, *RANGES["pool_cap"])
    if not isinstance(attackers, Sequence) or not attackers:
        raise MalformedError(f"attackers must list at least one value, not {attackers!r}")
    attack = sum(whole("a grapple value", value, 0) for value in attackers)
    if target in CAPPED_TARGETS and len(attackers) > pool_cap:
        raise IllegalError(
            f"at most {pool_cap} may pool their grapple against a {target}, not {len(attackers)}"
        )
    margin = attack - whole("a grapple value", defender, 0)
    success = wins(margin, one_of("tie", Tie, tie))
    return Grapple(
        attack=attack,
        defence=defender,
        success=success,
        margin=margin,
        push_steps=margin * STEPS_PER_POINT if success else 0,
        actions=tuple(Action) if success else (),
    )
