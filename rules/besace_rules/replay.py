"""One pass over a character's changes, in order, which runs its pools and its conditions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from .changes import Change, by_referee
from .conditions import ConditionTracker
from .grimoire import Belongings
from .kinds import KINDS
from .modifiers import Bonus, bonuses, gains, holding, key_of, modified, total
from .pools import Pools, Terms
from .settings import Settings
from .values import Timeline, Values, sizes_of

MOST_EFFECTS = 50  # the latest, whose modifiers a past roll or wound takes account of

# A change is played or left out. From an earlier event, only the condition that it opened is kept,
# or only what it took from armour that is never refilled.
Part = Literal["play", "skip", "keep", "armour"]


@dataclass(frozen=True)
class History:
    ordered: list[Change]
    skipped: dict[str, Change]
    unowed: set[str]
    values: Values
    belongings: Belongings
    passives: list[Bonus]
    settings: Settings
    solo: bool


class Replay:
    def __init__(self, history: History, now: int) -> None:
        self._history, self._now = history, now
        self.pools, self.conditions = Pools(now), ConditionTracker()
        self.timeline = Timeline(history.values, history.skipped)
        self.overspent: list[Change] = []
        self.present = self.archived = False
        self.verdict: Change | None = None  # the latest word on a death
        self._sizes = sizes_of(self.timeline.fields, history.settings)
        self._passives = {pool: max(0, total(pool, history.passives)) for pool in self._sizes}
        self._modifying: list[str] = []  # the conditions that have modifiers
        self._loans: list[tuple[Change, Terms, int]] = []  # losses that are to come back

    def run(
        self, part: Callable[[Change], Part], observe: Callable[[Change, Part], None] | None = None
    ) -> "Replay":
        """`observe` sees each change just before it acts."""
        for change in self._history.ordered:
            self._repay(change["at"])
            if self.timeline.step(change):
                before = self._hp(change)
                self._sizes = sizes_of(self.timeline.fields, self._history.settings)
                if self._hp(change) and not before:
                    self.conditions.wake(change)
            elif change["id"] not in self._history.unowed and (role := part(change)) != "skip":
                if observe:
                    observe(change, role)
                if role == "play":
                    self._play(change)
                else:
                    self._keep(change, role)
                self._repay(change["at"])
            self.conditions.release()
        self._repay(self._now)
        self.conditions.close(self._now)
        return self

    def bonuses(self, time: int) -> list[Bonus]:
        """Those of the effects that hold at this point, passives aside."""
        known = self.conditions.all
        return bonuses(holding((known[k] for k in self._modifying if k in known), time))

    def _size(self, pool: str, change: Change) -> int:
        """With what the change says that passives added, or else with what they add today."""
        data = change["data"]
        passive = self._passives[pool]
        if data.get("pool") == pool:
            passive = data.get("bonus", passive)
        active = self.bonuses(change["at"]) if self._modifying else []
        return modified(pool, self._sizes[pool], active, passive)

    def _hp(self, change: Change) -> int:
        return self.pools.level("hp", self._size("hp", change))

    def _keep(self, change: Change, role: Part) -> None:
        kind, data = change["kind"], change["data"]
        if kind == "roll":
            self.conditions.roll(change)
        elif kind == "apply":
            self._apply(change)
        elif kind == "adjust":
            self._absorb(change, data["pool"], lasting_only=True)
            if "bleed_out_ms" in data and role == "keep":
                self.conditions.bleed_out(change)

    def _play(self, change: Change) -> None:
        kind, data = change["kind"], change["data"]
        if kind in ("adjust", "count"):
            self._move(change)
        elif kind == "refill":
            for gauge in data["gauges"]:
                self.pools.fill(key_of(gauge))
            if any(gauge["of"] == "hp" for gauge in data["gauges"]):
                self.conditions.wake(change)
        elif kind == "roll":
            self.conditions.roll(change)
        elif kind == "apply":
            self._apply(change)
        elif kind == "use" and data.get("forced"):
            self.overspent.append(change)
        elif kind == "pause":
            self.conditions.pause(change)
        elif kind == "death":
            if self._history.solo or by_referee(change):
                self.conditions.death(change)
                self.verdict = change
        elif kind == "checkin":
            self.present = data["present"]
        elif kind == "archive":
            self.archived = data["archived"]
        elif kind == "event":
            self.pools = Pools(self._now)
        elif "condition" in KINDS[kind]["references"] and "condition" in data:
            self.conditions.treat(change)

    def _apply(self, change: Change) -> None:
        data, before = change["data"], self._hp(change)
        self.conditions.apply(change)
        if bonuses([(None, data["entry"])]):
            self._modifying = [*self._modifying, data.get("condition", change["id"])][
                -MOST_EFFECTS:
            ]
        if not before and self._hp(change):
            # Whoever a higher maximum has put on their feet stays there when it ends.
            self.pools.move(Terms("hp", self._size("hp", change)), 0, change["at"])
            self.conditions.wake(change)

    def _counter(self, key: str, data: Mapping[str, Any]) -> Terms:
        start = self._history.belongings.size(data.get("counter", "")) or 0
        return Terms(key, data.get("max", start), "max" in data, data.get("until"))

    def _absorb(self, change: Change, key: str, *, lasting_only: bool = False) -> int:
        """Takes a loss from the armour and the reserves that it names. Returns the rest."""
        rest: int = change["data"]["by"]
        for absorber in change["data"].get("absorb", ()):
            of = f"counter.{absorber['counter']}" if "counter" in absorber else key
            terms = self._counter(of, absorber)
            if "effect" in absorber:
                effect = self.conditions.all.get(absorber["effect"])
                entry = effect.entry if effect and effect.holds(change["at"]) else None
                terms = Terms(f"{absorber['effect']} {of}", gains(entry).get(of, 0))
            taken = min(-rest, self.pools.left(terms))
            if taken > 0 and (absorber.get("lasting") or not lasting_only):
                rest -= self.pools.move(terms, -taken, change["at"])
        return rest

    def _move(self, change: Change) -> None:
        data, most = change["data"], self._size("hp", change)
        before = self.pools.level("hp", most)
        if change["kind"] == "adjust":
            size = most if data["pool"] == "hp" else self._size(data["pool"], change)
            terms = Terms(data["pool"], size, until=data.get("until"))
        elif data["of"] in self._sizes:
            return
        else:
            terms = self._counter(key_of(data), data)
        by = self._absorb(change, terms.key)
        moved = self.pools.move(terms, by, change["at"]) if by or "absorb" not in data else 0
        if by < min(moved, 0) and terms.key != "hp" and "cause" not in data:
            self.overspent.append(change)
        if moved < 0 and "during" in data:
            self._loans.append((change, terms, -moved))
        if change["kind"] == "count":
            return
        after = self.pools.level("hp", most)
        if before and not after:
            if "bleed_out_ms" in data:
                self.conditions.bleed_out(change)
        elif after and (not before or (by > 0 and "bonus" in data)):
            self.conditions.wake(change)
        elif terms.key == "saves" and data["by"] < 0 and "condition" in data:
            self.conditions.treat(change)

    def _repay(self, time: int) -> None:
        """Gives back what was lost for as long as an effect held, if that has ended."""
        if not self._loans:
            return
        loans, self._loans = self._loans, []
        for change, terms, taken in loans:
            effect = self.conditions.all.get(change["data"]["during"])
            if effect and effect.holds(time):
                self._loans.append((change, terms, taken))
                continue
            self.pools.move(terms, taken, change["at"])
            if terms.key == "hp":
                end = effect.deadline if effect and effect.deadline is not None else time
                self.conditions.wake({**change, "at": min(time, end)})
