"""What the entries that hold on a character do to its grapple, its scores and its pools."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .conditions import Condition, is_timed
from .fields import STATS
from .resistances import SCORES


@dataclass(frozen=True)
class Bonus:
    effect: str | None  # the condition or the effect that gives it, or None for a passive
    name: str
    of: str  # a stat, or the key of the gauge whose maximum it moves
    by: int


@dataclass(frozen=True)
class Reserve:
    """A gain that lasts a while. It is spent first, and its lapse takes nothing else."""

    effect: str
    name: str
    of: str  # a pool, "counter.<id>" or "charges"
    current: int
    max: int


def key_of(target: Mapping[str, Any]) -> str:
    """What a cost, a modifier or a count is of: "hp", "grapple", "counter.<id>", "uses.<id>"."""
    of: str = target["of"]
    which = "counter" if of == "counter" else "entry" if of in ("uses", "item") else None
    return f"{of}.{target.get(which, '')}" if which else of


def holding(conditions: Iterable[Condition], time: int) -> list[tuple[str, dict[str, Any]]]:
    """The ids and entries that hold. One entry never stacks with itself: the latest counts."""
    latest = {c.entry["id"]: (c.id, c.entry) for c in conditions if c.entry and c.holds(time)}
    return list(latest.values())


def bonuses(entries: Iterable[tuple[str | None, dict[str, Any]]]) -> list[Bonus]:
    return [
        Bonus(id_, entry["name"], key_of(modifier), modifier["by"])
        for id_, entry in entries
        for modifier in entry.get("modifiers", ())
        if modifier["of"] in STATS or modifier.get("mode") == "max"
    ]


def total(of: str, active: Iterable[Bonus]) -> int:
    return sum([bonus.by for bonus in active if bonus.of == of])


def modified(of: str, base: int, active: list[Bonus], more: int = 0) -> int:
    """A lower maximum of HP knocks nobody out."""
    value = max(min(base, int(of == "hp")), base + total(of, active) + more)
    return min(value, SCORES[-1]) if of in STATS and of != "grapple" else value


def gains(entry: Mapping[str, Any] | None) -> dict[str, int]:
    """The reserves that an entry gives. With no duration, its gains are immediate instead."""
    if not entry or not is_timed(entry):
        return {}
    found: dict[str, int] = {"charges": entry["charges"]} if "charges" in entry else {}
    for modifier in entry.get("modifiers", ()):
        if modifier["of"] not in (*STATS, "item") and modifier["by"] > 0 and "mode" not in modifier:
            found[key_of(modifier)] = found.get(key_of(modifier), 0) + modifier["by"]
    return found
