"""Game stops, with the countdowns queued so that finding those that are due reads no others."""

from heapq import heappop, heappush

from .fields import MAX_TIME
from .stops import Stops, Times

Queue = list[tuple[int, str]]


def _take(queue: Queue, time: int, stopped: int = 0) -> set[str]:
    taken = set()
    while queue and min(queue[0][0] + stopped, MAX_TIME) <= time:
        taken.add(heappop(queue)[1])
    return taken


class Deadlines(Stops):
    def __init__(self) -> None:
        super().__init__()
        # A stop delays all that are running alike, so theirs leave out the stopped time.
        self._running: Queue = []
        self._others: Queue = []  # not begun, or over, at the latest stop
        self._frozen: Queue = []  # with no time left, yet not due while this stop lasts

    def end(self, at: int) -> None:
        super().end(at)
        while self._frozen:
            heappush(self._others, self._frozen.pop())

    def add(self, id_: str, start: int, times: Times) -> None:
        latest = max([self.since or 0, *self._ends[-1:]])
        deadline, remaining = times
        if remaining is not None:
            deadline = max(latest, start) + remaining
        if deadline is None:
            return
        if remaining == 0 and self.since is not None:
            self._frozen.append((deadline, id_))
        elif start <= latest < deadline:
            heappush(self._running, (deadline - self._totals[-1], id_))
        else:
            heappush(self._others, (deadline, id_))

    def take(self, at: int) -> set[str]:
        """Removes all that are due, and some to add again: those that changed queue."""
        time = at if self.since is None else min(at, self.since)
        running = _take(self._running, max([time, *self._ends[-1:]]), self._totals[-1])
        return running | _take(self._others, time)
