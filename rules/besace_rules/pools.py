"""HP, MP, techniques, saves and a game's own counters, clamped at each step."""

from dataclasses import dataclass

from .history import Change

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

    def move(self, by: int, size: int, *, capped: bool = True) -> bool:
        """Returns whether there was enough."""
        wanted = self.level(size, capped=capped) + by
        level = max(0, min(wanted, size) if capped else wanted)
        self._offset, self._floor = level - size, int(self._vital and level > 0)
        return wanted >= 0


class Pools:
    """A gauge for each key: a pool's name, or a counter's."""

    def __init__(self, now: int) -> None:
        self._now = now
        self._gauges = {"hp": Gauge(vital=True)}
        # Each day's spends are also followed apart, so that overspending outlives the refill.
        self._days: dict[tuple[str, int | None], Gauge] = {}
        self.refills: dict[str, int] = {}

    def level(self, key: str, size: int, *, capped: bool = True) -> int:
        return self._gauges.get(key, Gauge()).level(size, capped=capped)

    def move(self, key: str, change: Change, size: int, *, capped: bool = True) -> bool:
        """Returns whether there was enough."""
        by, until = change["data"]["by"], change["data"].get("until")
        # A spend from a clock that was far ahead would never come back.
        if until is None or (until > self._now and change["at"] < self._now + LONGEST_DAY_MS):
            self._gauges.setdefault(key, Gauge()).move(by, size, capped=capped)
            if until is not None and by < 0:
                self.refills[key] = min(until, self.refills.get(key, until))
        return self._days.setdefault((key, until), Gauge()).move(by, size, capped=capped)
