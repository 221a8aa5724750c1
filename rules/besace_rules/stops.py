"""Game stops. A countdown catches up with them when it is needed, so that many cost little."""

from bisect import bisect_left, bisect_right

from .fields import MAX_TIME

Times = tuple[int | None, int | None]  # a deadline or, during a stop, the time remaining


class Stops:
    def __init__(self) -> None:
        self.since: int | None = None  # the start of the stop under way
        self._starts: list[int] = []  # of each finished stop, less all the stopped time before it
        self._ends: list[int] = []
        self._totals = [0]  # the stopped time before each, and after the last

    def __len__(self) -> int:
        return len(self._ends)

    def begin(self, at: int) -> None:
        # A slow clock neither adds time nor takes any away.
        self.since = max([at, *self._ends[-1:]])

    def end(self, at: int) -> None:
        if self.since is not None:
            self._starts.append(self.since - self._totals[-1])
            self._ends.append(max(at, self.since))
            self._totals.append(self._ends[-1] - self._starts[-1])
            self.since = None

    def times(self, start: int, times: Times, seen: int) -> Times:
        """A countdown's times now, from what they were once `seen` stops had finished."""
        deadline, remaining = times
        ends, totals = self._ends, self._totals
        if remaining is not None and seen < len(ends):
            deadline, remaining, seen = max(ends[seen], start) + remaining, None, seen + 1
        if deadline is None:
            return None, remaining
        first = bisect_right(ends, start, seen)
        if first < len(ends) and self._starts[first] + totals[first] < start:
            deadline, first = deadline + ends[first] - start, first + 1
        last = bisect_left(self._starts, deadline - totals[first], first)
        deadline = min(deadline + totals[last] - totals[first], MAX_TIME)
        if self.since is not None and deadline > self.since:
            return None, max(0, deadline - max(self.since, start))
        return deadline, None
