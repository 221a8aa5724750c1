"""What a referee must look at. It is derived from the changes, never stored."""

import json

from .conditions import Course
from .events import CurrentEvent
from .history import Change, ReviewItem, by_referee
from .replay import History, Part, Replay

# A `settle` dismisses any other item. These take a decision.
_DECIDED = ("approval", "conflict", "stray_play", "death", "late_cure", "secret")


def unsettled(items: list[ReviewItem], live: list[Change]) -> list[ReviewItem]:
    settled = {c["data"]["change"] for c in live if c["kind"] == "settle"}
    return [item for item in items if item.kind in _DECIDED or item.changes[0] not in settled]


def _undone_by_player(
    history: History, event: CurrentEvent, kind: str
) -> list[tuple[Change, Change]]:
    return [
        (change, undo)
        for change in history.ordered
        if change["kind"] == kind
        and (undo := history.skipped.get(change["id"]))
        and not by_referee(undo)
        # What carried over from an earlier event can still be undone in this one.
        and not (event.follows(change) and event.start and undo["at"] <= event.start["at"])
    ]


def _print(roll: Change) -> str:
    data = roll["data"]
    return json.dumps([roll["at"], data["danger"], data["dice"], data["outcome"], data["lethal"]])


def cancelled_rolls(history: History, event: CurrentEvent, live: list[Change]) -> list[ReviewItem]:
    """Less those that were restored: a redo is a copy with the same time."""
    cancelled = _undone_by_player(history, event, "roll")
    standing = {_print(c) for c in live if cancelled and c["kind"] == "roll"}
    return [
        ReviewItem("cancelled_roll", (undo["id"], roll["id"]))
        for roll, undo in cancelled
        if _print(roll) not in standing
    ]


def cancelled_wounds(history: History, event: CurrentEvent, played: Replay) -> list[ReviewItem]:
    """Wounds that a player took back only after the bleed-out behind them had run out."""
    late = {
        wound["id"]: (wound, undo)
        for wound, undo in _undone_by_player(history, event, "adjust")
        if "bleed_out_ms" in wound["data"]
        and undo["at"] >= wound["at"] + wound["data"]["bleed_out_ms"]
    }
    if not late:
        return []

    def part(change: Change) -> Part:
        gone = change["id"] in history.skipped and change["id"] not in late
        return "skip" if gone or change["kind"] == "event" or event.follows(change) else "play"

    # A redo puts the same death back on the sheet, under another id.
    standing = {c.start for c in played.course.conditions.values() if c.lethal and not c.danger}
    deadlines = [
        c.deadline
        for c in Replay(history, 0, part).course.lethal()
        if not c.danger and c.deadline is not None and c.start not in standing
    ]
    return [
        ReviewItem("cancelled_wound", (undo["id"], wound["id"]))
        for wound, undo in late.values()
        if deadlines and wound["at"] < min(deadlines) <= undo["at"]
    ]


def doubtful_death(played: Replay) -> list[ReviewItem]:
    """A confirmed death whose cause turns out to have been cured, or has been ruled otherwise."""
    verdict = played.verdict
    cause = verdict and played.course.conditions.get(verdict["data"].get("condition", ""))
    if verdict and played.course.dead and cause and cause.ended != "fatal":
        return [ReviewItem("doubtful_death", (verdict["id"], cause.id))]
    return []


def of_conditions(course: Course, now: int) -> list[ReviewItem]:
    items = []
    for c in course.conditions.values():
        if c.ended is None and c.lethal:
            if c.late_cure:
                items.append(ReviewItem("late_cure", (c.id, c.late_cure)))
            elif c.due(now):
                items.append(ReviewItem("death", (c.id,)))
        if c.steps and c.effect and c.effect["secret"] and c.nature is None:
            items.append(ReviewItem("secret", (c.id,)))
    return items
