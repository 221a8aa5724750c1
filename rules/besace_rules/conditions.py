"""Conditions and their countdowns, as changes open, pause and end them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from .changes import Change, by_referee
from .deadlines import Deadlines
from .effects import BEYOND_A_SAVE, INSIGHT, OPENING, Danger, Outcome, effect_of
from .fields import MAX_TIME, STATS
from .veil import unveiled


@dataclass(frozen=True, kw_only=True)
class Condition:
    """One exposure to a danger.

    Two have no danger and no outcome: bleeding out at 0 HP, and an entry's effect with no roll.
    """

    id: str
    danger: Danger | None = None
    outcome: Outcome | None = None
    lethal: bool
    start: int
    turn_seconds: int = 0
    length: dict[str, Any] | None = None  # None until someone gives the spell's duration
    deadline: int | None = None
    remaining: int | None = None  # instead of the deadline, during a game stop
    steps: tuple[str, ...] = ()  # remedies that worked without ending it
    effect: dict[str, Any] | None = None
    nature: str | None = None
    late_cure: str | None = None
    ended: str | None = None
    entry: dict[str, Any] | None = None  # the grimoire's entry, as it was when it struck
    source: str | None = None

    def due(self, time: int) -> bool:
        return self.deadline is not None and self.deadline <= time

    def holds(self, time: int) -> bool:
        return self.ended is None and (self.lethal or not self.due(time))


def is_timed(entry: Mapping[str, Any]) -> bool:
    """Whether it has a duration of any sort."""
    return bool(
        entry.keys() & {"length", "lasts", "charges"} or "duration" in entry.get("words", ())
    )


def _clamp(time: int) -> int:
    return max(0, min(time, MAX_TIME))


class ConditionTracker:
    """The running state of one character's conditions, fed one change at a time."""

    def __init__(self) -> None:
        self.all: dict[str, Condition] = {}
        self.dead = False
        self._stops = Deadlines()
        self._lethal: dict[str, int] = {}  # those that are open, with the stops that each has seen
        self._stoppable: list[str] = []  # all whose time may not be up
        self._bleeding: list[str] = []
        self._applied: dict[str, str] = {}  # by entry, its latest effect
        self._revelations: dict[str, str | None] = {}  # kept off the sheet until they are told

    @property
    def paused(self) -> bool:
        return self._stops.since is not None

    def open(self) -> list[Condition]:
        return [self._current(c.id) for c in self.all.values() if c.ended is None]

    def lethal(self) -> list[Condition]:
        return [self._current(id_) for id_ in self._lethal]

    def running(self, entry: str) -> Condition | None:
        """The open effect of that entry, rolls aside."""
        effect = self.all.get(self._applied.get(entry, ""))
        return effect if effect and effect.ended is None else None

    def _current(self, id_: str) -> Condition:
        """The condition, with the game stops since it was last touched."""
        c = self.all[id_]
        if id_ not in self._lethal:
            return c
        times = self._stops.times(c.start, (c.deadline, c.remaining), self._lethal[id_])
        return (
            c
            if times == (c.deadline, c.remaining)
            else replace(c, deadline=times[0], remaining=times[1])
        )

    def _update(self, condition: Condition, **values: Any) -> None:
        updated = self.all[condition.id] = replace(condition, **values)
        if updated.lethal and updated.ended is None:
            self._lethal[updated.id] = len(self._stops)
            self._stoppable.append(updated.id)
            self._stops.add(updated.id, updated.start, (updated.deadline, updated.remaining))
        else:
            self._lethal.pop(updated.id, None)

    def release(self) -> None:
        """A game stop ends with the last countdown that it stopped."""
        if not self._lethal and self._stops:
            self._stops = Deadlines()  # nor does a wrong clock in one outlive its countdowns
        while self.paused and self._stoppable:
            c = self._current(self._stoppable[-1])
            endless = c.length is not None and c.length["unit"] == "permanent"
            if c.id in self._lethal and c.deadline is None and not endless:
                return
            self._stoppable.pop()
        self._stops.end(0)

    def _time(self, condition: Condition, length: dict[str, Any] | None) -> None:
        total = None
        if length and length["unit"] in ("ms", "turns"):
            unit = condition.turn_seconds * 1000 if length["unit"] == "turns" else 1
            total = _clamp(length["amount"] * unit)
        if total is None or (self.paused and condition.lethal):
            self._update(condition, length=length, deadline=None, remaining=total)
        else:
            deadline = _clamp(condition.start + total)
            self._update(condition, length=length, deadline=deadline, remaining=None)

    def _strike(self, base: Condition, change: Change) -> None:
        """Start `base` afresh with the outcome that a roll or an override gives."""
        data = change["data"]
        outcome = Outcome(data["outcome"])
        holds = base.danger is not None and effect_of(base.danger, outcome).holds
        condition = replace(
            base,
            outcome=outcome,
            lethal=holds and data["lethal"],
            start=change["at"],
            late_cure=None,
            ended=None if holds else "resisted",
        )
        self._time(condition, data.get("length") if holds else None)

    def _cure(self, condition: Condition, change: Change, how: str) -> None:
        if condition.lethal and condition.due(change["at"]):
            self._update(condition, late_cure=change["id"])
        else:
            self._update(condition, ended=how)

    def roll(self, change: Change) -> None:
        data = change["data"]
        base = Condition(
            id=change["id"],
            danger=Danger(data["danger"]),
            lethal=False,
            start=change["at"],
            turn_seconds=data["turn_seconds"],
            effect=data.get("effect"),
        )
        self._strike(base, change)

    def bleed_out(self, change: Change) -> None:
        length = {"unit": "ms", "amount": change["data"]["bleed_out_ms"]}
        self._bleeding.append(change["id"])
        self._time(Condition(id=change["id"], lethal=True, start=change["at"]), length)

    def apply(self, change: Change) -> None:
        """An entry's effect: beside the roll that it names, or else by itself."""
        data = change["data"]
        entry, source = dict(unveiled(data["entry"])), data.get("source")
        revelation = entry.pop("revelation", None) or None
        if "condition" in data:
            struck = self.all.get(data["condition"])
            if struck and struck.danger and not struck.entry:
                self._update(self._current(struck.id), entry=entry, source=source)
                self._revelations[struck.id] = revelation
        elif is_timed(entry) or any(
            m["of"] in STATS or m.get("mode") == "max" for m in entry.get("modifiers", ())
        ):
            if earlier := self.running(entry["id"]):
                self._update(earlier, ended="expired")
            self._applied[entry["id"]] = change["id"]
            effect = Condition(
                id=change["id"],
                lethal=False,
                start=change["at"],
                turn_seconds=data["turn_seconds"],
                effect={"id": entry["id"], "name": entry["name"], "save": False, "secret": False},
                entry=entry,
                source=source,
            )
            length = entry.get("length", {"unit": "permanent", "amount": 0})
            if "until" in data:
                length = {"unit": "ms", "amount": max(0, data["until"] - change["at"])}
            self._time(effect, length)

    def wake(self, change: Change) -> None:
        for id_ in self._bleeding:
            if id_ in self._lethal:
                self._cure(self._current(id_), change, "cured")
        self._bleeding.clear()

    def pause(self, change: Change) -> None:
        if not change["data"]["paused"]:
            self._stops.end(change["at"])
        elif not self.paused:
            self._stops.begin(change["at"])

    def death(self, change: Change) -> None:
        self.dead, named = change["data"]["dead"], change["data"].get("condition")
        ids = self._lethal if self.dead else [named] if named else self._stops.take(change["at"])
        for c in [self._current(id_) for id_ in ids if id_ in self._lethal]:
            if self.dead or named or c.due(change["at"]):
                self._update(c, ended="fatal" if self.dead else "spared")
            else:
                self._update(c)

    def treat(self, change: Change) -> None:
        """Apply a change that names one condition."""
        kind, data = change["kind"], change["data"]
        if data["condition"] not in self.all:
            return
        c = self._current(data["condition"])
        if kind == "disclose":
            self._update(c, nature=data["text"])
        elif kind == "override" and c.danger:
            self._strike(c, change)
        elif c.ended:
            return
        elif kind == "lift":
            self._update(c, ended="lifted")
        elif kind == "end":
            self._cure(c, change, "ended")
        elif kind == "duration":
            if c.length is None or c.length["unit"] == "unknown" or by_referee(change):
                self._time(c, data["length"])
        elif kind == "shift":
            moved = None if c.deadline is None else _clamp(c.deadline - c.start + data["start"])
            self._update(c, start=data["start"], deadline=moved)
        elif kind == "remedy":
            self._remedy(c, change)
        elif kind == "adjust" and c.danger and c.outcome not in BEYOND_A_SAVE:
            self._cure(c, change, "saved")

    def _remedy(self, c: Condition, change: Change) -> None:
        if c.danger is None or c.outcome is None:
            return
        means, by = change["data"]["means"], change["data"]["by"]
        # An entry's own description comes before the table.
        works = change["data"].get("always") or any(
            remedy.means == means and by in remedy.by and remedy.after in (None, *c.steps)
            for remedy in effect_of(c.danger, c.outcome).remedies
        )
        if works and means not in OPENING:
            self._cure(c, change, "cured")
        elif works and means not in c.steps:
            self._update(c, steps=(*c.steps, means))

    def close(self, now: int) -> None:
        """After the last change: what has worn off, whom death has overtaken, what is revealed."""
        for c in self.open():
            if c.lethal and self.dead:
                self._update(c, ended="fatal")
            elif not c.lethal and c.due(now):
                self._update(c, ended="expired")
            elif c.lethal:
                self._update(c)
        for c in list(self.all.values()):
            spared = c.ended == "fatal" and not self.dead
            told = c.entry and c.nature is None and (c.steps or c.outcome in INSIGHT)
            if spared or told:
                nature = self._revelations.get(c.id) if told else c.nature
                self._update(c, ended="spared" if spared else c.ended, nature=nature)
