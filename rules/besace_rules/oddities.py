"""What a wrong clock, a stale phone or a cheat leaves in a player's changes.

Play rests on honour: each such change still counts, and goes to review.
"""

from itertools import chain

from .changes import Change, action_of, by_referee
from .conditions import Condition
from .grimoire import Definition, Grimoire, powers
from .history import Oddity, ReviewItem
from .modifiers import modified
from .replay import History, Part, Replay
from .resistances import read_dice
from .settings import DEFAULTS

LARGE_SHIFT_MS = 10 * 60_000
LONG_STOP_MS = 60 * 60_000


class Oddities:
    """Observes a replay."""

    def __init__(self, history: History, replay: Replay, grimoire: Grimoire) -> None:
        self.items: list[ReviewItem] = []
        self._history, self._replay, self._grimoire = history, replay, grimoire
        self._ruled: set[str] = set()  # the conditions whose times are a referee's
        self._shifted: dict[str, int] = {}
        self._applied: dict[str, Definition] = {}  # by action
        self._stopped_at = 0

    def _flag(self, kind: str, change: Change, amount: int | None = None) -> None:
        ids = (change["id"],)
        self.items.append(ReviewItem(kind, ids) if amount is None else Oddity(kind, ids, amount))

    def observe(self, change: Change, part: Part) -> None:
        kind, data = change["kind"], change["data"]
        if kind == "pause" and data["paused"] and not self._replay.conditions.paused:
            self._stopped_at = change["at"]
        if by_referee(change):
            self._ruled.add(data["condition"] if kind in ("override", "duration") else change["id"])
        elif part == "play":
            self._inspect(change)
            if self._oversteps(change):
                self._flag("not_allowed", change)

    def _oversteps(self, change: Change) -> bool:
        """Whether it does what no screen of a player's would."""
        kind, data = change["kind"], change["data"]
        entry = self._applied.get(action_of(change), {})
        if kind == "apply":
            self._applied[action_of(change)] = data["entry"]
            return self._is_invented(data["entry"])
        if kind == "remedy":
            return bool(data.get("always") and not (entry.get("cures") or entry.get("revives")))
        if kind == "item":
            return (
                data["by"] > 0 and not data.keys() & {"gift", "once"} and not entry.get("modifiers")
            )
        if kind == "end" and (ended := self._open(change)):
            its_own_end = (ended.entry or {}).keys() & {"lasts", "charges"}
            imposed = ended.danger or ended.lethal or ended.id in self._ruled
            return bool(imposed and not its_own_end and not entry.get("dispels"))
        if not data.keys() & {"counter", "absorb", "gauges"}:
            return False
        gauges = [data, *data.get("absorb", ()), *data.get("gauges", ())]
        since = (self._grimoire.restricted.get(gauge.get("counter", "")) for gauge in gauges)
        return any(time is not None and time <= change["at"] for time in since)

    def _is_invented(self, entry: Definition) -> bool:
        """Whether it does more than any version of it, or cuts a referee's effect short."""
        id_, claimed = entry["id"], powers(entry)
        own = (powers(each) for each in self._history.belongings.entries if each["id"] == id_)
        for version in chain(self._grimoire.versions.get(id_, ()), own):
            if len(claimed) <= len(version) and set(claimed) <= set(version):
                return False
        replaced = self._replay.conditions.running(id_)
        return len(claimed) > 1 or bool(replaced and replaced.id in self._ruled)

    def _inspect(self, change: Change) -> None:
        kind, data = change["kind"], change["data"]
        if kind == "roll":
            self._roll(change)
        elif kind == "pause" and not data["paused"] and self._replay.conditions.paused:
            if (stop := change["at"] - self._stopped_at) > LONG_STOP_MS:
                self._flag("long_stop", change, stop)
        elif kind == "shift" and (condition := self._open(change)):
            by = data["start"] - condition.start
            total = self._shifted[condition.id] = self._shifted.get(condition.id, 0) + by
            if by and (condition.id in self._ruled or abs(total) > LARGE_SHIFT_MS):
                self._flag("odd_shift", change, by)
        elif kind == "adjust" and data["pool"] == "saves" and data["by"] < 0:
            self._save(change)

    def _open(self, change: Change) -> Condition | None:
        condition = self._replay.conditions.all.get(change["data"].get("condition", ""))
        return condition if condition and condition.ended is None else None

    def _save(self, change: Change) -> None:
        data, against = change["data"], self._open(change)
        if "until" in data and data["until"] <= change["at"] and (against or "danger" in data):
            self._flag("unspent_save", change)
        elif against and against.danger:
            barred = against.effect and not against.effect["save"]
            if barred or not self._history.settings.save_after_roll:
                self._flag("forbidden_save", change)

    def _roll(self, change: Change) -> None:
        data = change["data"]
        danger, score = data["danger"], data["score"]
        if read_dice(score, *data["dice"], criticals=data["criticals"])[1] != data["outcome"]:
            self._flag("wrong_outcome", change)
        base = self._replay.timeline.fields.get(danger)
        active = [bonus for bonus in self._replay.bonuses(change["at"]) if bonus.of == danger]
        if base is None and (active or score == DEFAULTS.starting_score):
            return  # the score follows a setting, which may have been another then
        base = self._history.settings.starting_score if base is None else base
        expected = modified(danger, base, active, data.get("bonus", 0))
        if score != expected:
            self._flag("wrong_score", change, expected)
