"""What a wrong clock, a stale phone or a cheat leaves in a player's changes.

Each such change still counts, as it does on a format 1 phone, and goes to review.
"""

from .conditions import Condition, Course
from .history import Change, Oddity, ReviewItem, by_referee
from .modifiers import bonuses, modified
from .resistances import read_dice
from .settings import DEFAULTS, Settings

LARGE_SHIFT_MS = 10 * 60_000
LONG_STOP_MS = 60 * 60_000
MOST_EFFECTS = 50  # the latest, of which a roll's score takes account here


class Watch:
    """Sees each change just before it acts on the course."""

    def __init__(self, course: Course, settings: Settings) -> None:
        self.items: list[ReviewItem] = []
        self._course, self._settings = course, settings
        self._ruled: set[str] = set()  # the conditions whose times are a referee's
        self._shifted: dict[str, int] = {}
        self._modifying: list[str] = []  # the conditions that have modifiers
        self._stopped_at = 0

    def _flag(self, kind: str, change: Change, amount: int | None = None) -> None:
        ids = (change["id"],)
        self.items.append(ReviewItem(kind, ids) if amount is None else Oddity(kind, ids, amount))

    def note(self, change: Change) -> None:
        """Also for a change that is only carried over from an earlier event."""
        kind, data = change["kind"], change["data"]
        if by_referee(change):
            self._ruled.add(data["condition"] if kind in ("override", "duration") else change["id"])
        if kind == "apply" and data["entry"].get("modifiers"):
            self._modifying.append(data.get("condition", change["id"]))
        elif kind == "pause" and data["paused"] and not self._course.paused:
            self._stopped_at = change["at"]

    def inspect(self, change: Change, fields: dict[str, int]) -> None:
        kind, data = change["kind"], change["data"]
        if by_referee(change):
            return
        if kind == "roll":
            self._roll(change, fields.get(data["danger"]))
        elif kind == "pause" and not data["paused"] and self._course.paused:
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
        condition = self._course.conditions.get(change["data"].get("condition", ""))
        return condition if condition and condition.ended is None else None

    def _save(self, change: Change) -> None:
        data, against = change["data"], self._open(change)
        if "until" in data and data["until"] <= change["at"] and (against or "danger" in data):
            self._flag("unspent_save", change)
        elif against and against.danger:
            barred = against.effect and not against.effect["save"]
            if barred or not self._settings.save_after_roll:
                self._flag("forbidden_save", change)

    def _roll(self, change: Change, base: int | None) -> None:
        data, known = change["data"], self._course.conditions
        danger, score = data["danger"], data["score"]
        if read_dice(score, *data["dice"], criticals=data["criticals"])[1] != data["outcome"]:
            self._flag("wrong_outcome", change)
        self._modifying = [
            k for k in self._modifying[-MOST_EFFECTS:] if k in known and not known[k].ended
        ]
        active = [
            b for b in bonuses([known[k] for k in self._modifying], change["at"]) if b.of == danger
        ]
        if base is not None:
            expected = modified(danger, base, active)
        elif active or score == DEFAULTS.starting_score:
            return  # the score follows a setting, which may have been another then
        else:
            expected = self._settings.starting_score
        if score != expected:
            self._flag("wrong_score", change, expected)
