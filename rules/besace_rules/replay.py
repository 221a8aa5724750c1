"""One pass over a character's changes, in order, which runs its pools and its conditions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from .conditions import Course
from .grimoire import Belongings
from .history import Change, ReviewItem, by_referee
from .kinds import KINDS
from .modifiers import gains, key_of
from .oddities import Watch
from .pools import Pools
from .settings import Settings
from .values import Timeline, Values, sizes_of

# A change is played, or left out, or only the condition that it opened is kept.
Part = Literal["play", "skip", "keep"]


@dataclass(frozen=True)
class History:
    ordered: list[Change]
    skipped: dict[str, Change]
    values: Values
    belongings: Belongings
    settings: Settings
    solo: bool


class Replay:
    def __init__(self, history: History, now: int, part: Callable[[Change], Part]) -> None:
        self._history, self._now = history, now
        self.pools, self.course = Pools(now), Course()
        self.watch = Watch(self.course, history.settings)
        self.overspent: list[ReviewItem] = []
        self.present = self.archived = False
        self.verdict: Change | None = None  # the latest word on a death
        self._short: set[str] = set()

        timeline = Timeline(history.values, history.skipped)
        self._sizes = sizes_of(timeline.fields, history.settings)
        for change in history.ordered:
            if timeline.step(change):
                before = self._hp()
                self._sizes = sizes_of(timeline.fields, history.settings)
                if self._hp() and not before:
                    self.course.wake(change)
            elif (role := part(change)) != "skip":
                self.watch.note(change)
                if role == "play":
                    self.watch.inspect(change, timeline.fields)
                    self._play(change)
                else:
                    self._open(change)
            self.course.release()
        self.course.close(now)

    def _hp(self) -> int:
        return self.pools.level("hp", self._sizes["hp"])

    def _open(self, change: Change) -> None:
        if change["kind"] == "roll":
            self.course.roll(change)
        elif change["kind"] == "apply":
            self.course.apply(change)
        elif change["kind"] == "adjust" and "bleed_out_ms" in change["data"]:
            self.course.bleed_out(change)

    def _play(self, change: Change) -> None:
        kind, data = change["kind"], change["data"]
        if kind == "adjust":
            self._adjust(change)
        elif kind == "count":
            self._count(change)
        elif kind in ("roll", "apply"):
            self._open(change)
        elif kind == "use":
            # Only a cost in HP, which nothing else questions, is not already in review.
            if data.get("forced") and self._short.isdisjoint(data.get("parts", ())):
                self._overspend(change)
        elif kind == "pause":
            self.course.pause(change)
        elif kind == "death":
            if self._history.solo or by_referee(change):
                self.course.death(change)
                self.verdict = change
        elif kind == "checkin":
            self.present = data["present"]
        elif kind == "archive":
            self.archived = data["archived"]
        elif kind == "event":
            self.pools = Pools(self._now)
        elif "condition" in KINDS[kind]["references"] and "condition" in data:
            self.course.treat(change)

    def _overspend(self, change: Change) -> None:
        self._short.add(change["id"])
        self.overspent.append(ReviewItem("overspent", (change["id"],)))

    def _adjust(self, change: Change) -> None:
        data, before = change["data"], self._hp()
        pool = data["pool"]
        if not self.pools.move(pool, change, self._sizes[pool]) and pool != "hp":
            self._overspend(change)
        if before and not self._hp():
            self._open(change)
        elif self._hp() and not before:
            self.course.wake(change)
        elif pool == "saves" and data["by"] < 0 and "condition" in data:
            self.course.treat(change)

    def _count(self, change: Change) -> None:
        data, key = change["data"], key_of(change["data"])
        if "reserve" in data:
            effect = self.course.conditions.get(data["reserve"])
            size = gains(effect.entry if effect else None).get(key, 0)
            enough = self.pools.move(f"{data['reserve']} {key}", change, size)
        elif data["of"] == "counter":
            start = self._history.belongings.size(data.get("counter", "")) or 0
            enough = self.pools.move(key, change, data.get("max", start), capped="max" in data)
        else:
            return
        if not enough:
            self._overspend(change)
