"""What the entries that hold on a character do to its grapple, its scores and its pools."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .conditions import Condition
from .fields import STATS
from .resistances import SCORES


@dataclass(frozen=True)
class Bonus:
    effect: str  # the condition or the effect that gives it
    name: str
    of: str
    by: int


@dataclass(frozen=True)
class Reserve:
    """A gain that lasts a while. It is spent first, and its lapse takes nothing else."""

    effect: str
    name: str
    of: str  # a pool, or "counter.<id>"
    current: int
    max: int


def key_of(target: Mapping[str, Any]) -> str:
    """What a cost, a modifier or a count is of: a pool, a stat or "counter.<id>"."""
    return (
        f"counter.{target.get('counter', '')}" if target["of"] == "counter" else str(target["of"])
    )


def holding(conditions: Iterable[Condition], time: int) -> list[tuple[str, dict[str, Any]]]:
    """The ids and entries that hold. One entry never stacks with itself: the latest counts."""
    latest = {
        c.entry["id"]: (c.id, c.entry)
        for c in conditions
        if c.entry and c.ended is None and (c.lethal or not c.due(time))
    }
    return list(latest.values())


def bonuses(conditions: Iterable[Condition], time: int) -> list[Bonus]:
    return [
        Bonus(id_, entry["name"], modifier["of"], modifier["by"])
        for id_, entry in holding(conditions, time)
        for modifier in entry.get("modifiers", ())
        if modifier["of"] in STATS
    ]


def modified(stat: str, base: int, active: list[Bonus]) -> int:
    value = max(0, base + sum(bonus.by for bonus in active if bonus.of == stat))
    return value if stat == "grapple" else min(value, SCORES[-1])


def gains(entry: Mapping[str, Any] | None) -> dict[str, int]:
    """The reserves that an entry gives. With no duration, its gains are immediate instead."""
    found: dict[str, int] = {}
    for modifier in entry.get("modifiers", ()) if entry and "length" in entry else ():
        if modifier["of"] not in STATS and modifier["by"] > 0:
            found[key_of(modifier)] = found.get(key_of(modifier), 0) + modifier["by"]
    return found
