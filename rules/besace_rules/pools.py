"""HP, MP, techniques, saves and a game's own counters, clamped at each step."""

from dataclasses import dataclass
from typing import NamedTuple

# The next refill is never further than this, even when the clocks change.
LONGEST_DAY_MS = 26 * 3_600_000


@dataclass(frozen=True)
class Pool:
    current: int
    max: int


class Gauge:
    """How far a pool is from its size, so that a new size replays nothing."""

    def __init__(self, *, vital: bool = False) -> None:
        self._offset, self._vital = 0, vital
        self._floor = int(vital)  # a lower maximum knocks nobody out

    def level(self, size: int, *, capped: bool = True) -> int:
        level = max(self._floor, size + self._offset)
        return min(level, size) if capped else level

    def move(self, by: int, size: int, *, capped: bool = True) -> int:
        """Returns how far it did move."""
        before = self.level(size, capped=capped)
        level = max(0, min(before + by, size) if capped else before + by)
        self._offset, self._floor = level - size, int(self._vital and level > 0)
        return level - before


class Terms(NamedTuple):
    """A gauge as a change found it."""

    key: str  # a pool, "counter.<id>", "uses.<id>", or a reserve's effect and one of those
    size: int
    capped: bool = True
    until: int | None = None  # when this move lapses


class Pools:
    """A gauge for each key."""

    def __init__(self, now: int) -> None:
        self._now = now
        self._gauges: dict[str, Gauge] = {}
        # Each day's spends are also followed apart, so that overspending outlives the refill.
        self._days: dict[str, dict[int | None, Gauge]] = {}
        self.refills: dict[str, int] = {}

    def _gauge(self, key: str) -> Gauge:
        return self._gauges.get(key) or Gauge(vital=key == "hp")

    def _day(self, terms: Terms) -> Gauge:
        days = self._days.setdefault(terms.key, {})
        return days.get(terms.until) or days.setdefault(terms.until, Gauge(vital=terms.key == "hp"))

    def level(self, key: str, size: int, *, capped: bool = True) -> int:
        return self._gauge(key).level(size, capped=capped)

    def left(self, terms: Terms) -> int:
        """What there was to spend at the time."""
        return self._day(terms).level(terms.size, capped=terms.capped)

    def move(self, terms: Terms, by: int, at: int) -> int:
        """Returns how far it did move, at the time."""
        key, until = terms.key, terms.until
        # A spend from a clock that was far ahead would never come back.
        if until is None or (until > self._now and at < self._now + LONGEST_DAY_MS):
            self._gauges[key] = self._gauge(key)
            self._gauges[key].move(by, terms.size, capped=terms.capped)
            if until is not None and by < 0:
                self.refills[key] = min(until, self.refills.get(key, until))
        return self._day(terms).move(by, terms.size, capped=terms.capped)

    def fill(self, key: str) -> None:
        for each in (self._gauges, self._days, self.refills):
            each.pop(key, None)
