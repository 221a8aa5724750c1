"""Which event a character is in, and what follows it there from earlier ones."""

from .changes import Change, action_of, rank
from .conditions import Condition
from .effects import CARRIED_OVER
from .history import ReviewItem
from .kinds import KINDS


def _precedes(change: Change, start: Change) -> bool:
    data = change["data"]
    if not KINDS[change["kind"]]["per_event"] or data.get("lasting"):
        return False
    return (
        bool(data["event"] < start["data"]["number"])
        if "event" in data
        else rank(change) < rank(start)
    )


def _firsts(live: list[Change]) -> dict[int, Change]:
    """The first start of each event. Its action goes on with lists too long for one change."""
    firsts: dict[int, Change] = {}
    for change in (c for c in live if c["kind"] == "event"):
        first = firsts.setdefault(change["data"]["number"], change)
        if first is not change and action_of(first) == action_of(change):
            keep = first["data"]["keep"] + change["data"]["keep"]
            firsts[change["data"]["number"]] = {**first, "data": first["data"] | {"keep": keep}}
    return firsts


class CurrentEvent:
    def __init__(self, live: list[Change]) -> None:
        firsts = _firsts(live)
        self._starts = [firsts[number] for number in sorted(firsts)]
        recounts = [c["data"] for c in live if c["kind"] == "recount"]
        self._left = {
            *(id_ for c in live if c["kind"] == "event" for id_ in c["data"].get("leave", ())),
            *(id_ for data in recounts if not data["counts"] for id_ in data["changes"]),
        }
        self.start = self._starts[-1] if firsts else None
        self.number: int = max(firsts, default=1)
        self.kept: set[str] = set(self.start["data"]["keep"] if self.start else ())
        self.recounted: dict[str, bool] = {
            id_: data["counts"]
            for data in recounts
            if data["number"] == self.number
            for id_ in data["changes"]
        }

    def follows(self, change: Change) -> bool:
        """Whether the change was played in an event before this one."""
        start = self.start
        return bool(start and _precedes(change, start) and not self.recounted.get(change["id"]))

    def was_over(self, change: Change) -> bool:
        """Whether it was played in an earlier event, and dated before this one's start too."""
        start = self.start
        return bool(start and _precedes(change, start) and change["at"] <= start["at"])

    def review(self, live: list[Change]) -> list[ReviewItem]:
        """Play dated after this event's start, from a phone that had not heard of it.

        Either that phone has not synced since, or its clock is fast. Only a referee can tell.
        """
        listed = {
            *self.recounted,
            *self.kept,
            *(self.start["data"].get("leave", ()) if self.start else ()),
        }
        strays = tuple(
            c["id"]
            for c in live
            if self.follows(c) and not self.was_over(c) and c["id"] not in listed
        )
        return [ReviewItem("stray_play", strays)] if strays else []

    def unseen(
        self, still_open: list[Condition], changes: dict[str, Change]
    ) -> tuple[list[str], list[str]]:
        """Of what earlier play left open and no start listed: what carries over, and what not.

        If a start does not say what it leaves, a curse may be left on purpose: a referee is asked.
        """
        listed = self._left.union(*(start["data"]["keep"] for start in self._starts))
        carried, behind = [], []
        for c in still_open:
            if c.id in listed:
                continue
            start = next(each for each in self._starts if _precedes(changes[c.id], each))
            certain = "leave" in start["data"]
            if (c.lethal and c.due(start["at"])) or (
                certain and (c.lethal or c.danger in CARRIED_OVER)
            ):
                carried.append(c.id)
            elif (certain or start is self.start) and c.id not in self.recounted:
                behind.append(c.id)
        return carried, behind
