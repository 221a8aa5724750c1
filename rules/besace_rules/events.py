"""Which event a character is in, and which of its changes were played in earlier ones."""

from .history import Change, ReviewItem
from .kinds import KINDS


class CurrentEvent:
    def __init__(self, live: list[Change]) -> None:
        starts = [c for c in live if c["kind"] == "event"]
        self.start = max(starts, key=lambda c: c["data"]["number"], default=None)
        self.number: int = self.start["data"]["number"] if self.start else 1
        self.kept: list[str] = self.start["data"]["keep"] if self.start else []
        self.recounted: dict[str, bool] = {
            id_: c["data"]["counts"]
            for c in live
            if c["kind"] == "recount" and c["data"]["number"] == self.number
            for id_ in c["data"]["changes"]
        }

    def follows(self, change: Change) -> bool:
        """Whether the change was played in an event before this one."""
        start = self.start
        if not start or not KINDS[change["kind"]]["per_event"] or self.recounted.get(change["id"]):
            return False
        if "event" in change["data"]:
            return bool(change["data"]["event"] < self.number)
        return (change["order"], change["id"]) < (start["order"], start["id"])

    def review(self, live: list[Change]) -> list[ReviewItem]:
        """Play dated after this event's start, from a phone that had not heard of it.

        Either that phone has not synced since, or its clock is fast. Only a referee can tell.
        """
        strays = tuple(
            c["id"]
            for c in live
            if self.start
            and c["at"] > self.start["at"]
            and self.follows(c)
            and c["id"] not in self.recounted
            and c["id"] not in self.kept
        )
        return [ReviewItem("stray_play", strays)] if strays else []
