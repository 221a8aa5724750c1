"""What a referee must look at. It is derived from the changes, never stored."""

from .changes import Change, action_of, by_referee
from .conditions import ConditionTracker
from .events import CurrentEvent
from .history import ReviewItem
from .replay import History, Part, Replay

# A `settle` dismisses any other item. These take a decision.
_DECIDED = ("approval", "request", "conflict", "stray_play", "death", "late_cure", "secret")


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


def overspent(short: list[Change]) -> list[ReviewItem]:
    """A forced use is listed only if none of its costs is, as when it is paid in HP."""
    listed = {action_of(c) for c in short if c["kind"] != "use"}
    return [
        ReviewItem("overspent", (c["id"],))
        for c in short
        if c["kind"] != "use" or action_of(c) not in listed
    ]


def cancelled_rolls(history: History, event: CurrentEvent) -> list[ReviewItem]:
    return [
        ReviewItem("cancelled_roll", (undo["id"], roll["id"]))
        for roll, undo in _undone_by_player(history, event, "roll")
    ]


def cancelled_purchases(history: History, event: CurrentEvent) -> list[ReviewItem]:
    """One that passed at once may have been played. No answer keeps its player from undoing it."""
    return [
        ReviewItem("cancelled_purchase", (undo["id"], request["id"]))
        for request, undo in _undone_by_player(history, event, "request")
        if request["data"].get("instant")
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

    # A bleed-out that is still on the sheet has not been escaped.
    standing = {c.start for c in played.conditions.all.values() if c.lethal and not c.danger}
    deadlines = [
        c.deadline
        for c in Replay(history, 0).run(part).conditions.lethal()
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
    cause = verdict and played.conditions.all.get(verdict["data"].get("condition", ""))
    if verdict and played.conditions.dead and cause and cause.ended != "fatal":
        return [ReviewItem("doubtful_death", (verdict["id"], cause.id))]
    return []


def of_conditions(conditions: ConditionTracker, now: int) -> list[ReviewItem]:
    items = []
    for c in conditions.all.values():
        if c.ended is None and c.lethal:
            if c.late_cure:
                items.append(ReviewItem("late_cure", (c.id, c.late_cure)))
            elif c.due(now):
                items.append(ReviewItem("death", (c.id,)))
        if c.steps and c.effect and c.effect["secret"] and c.nature is None:
            items.append(ReviewItem("secret", (c.id,)))
    return items
