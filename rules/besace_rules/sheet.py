"""The fold: a character's sheet as a pure function of the set of its changes.

`pwa/src/rules/sheet.ts` is the same function for phones. Change the two together.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from .characteristics import CHARACTERISTICS, POOLS, derive
from .conditions import Condition, Course
from .effects import Danger
from .events import CurrentEvent
from .fields import CHARACTER_FIELDS
from .history import Change, ReviewItem, by_referee, conflicts, in_order, standing, undone
from .kinds import KINDS
from .settings import Settings

BONUSES = tuple(name for name in CHARACTER_FIELDS if name.endswith("_bonus"))


@dataclass(frozen=True)
class Pool:
    current: int
    max: int


@dataclass(frozen=True, kw_only=True)
class Sheet:
    id: str
    fields: dict[str, Any]
    grapple: int
    pools: dict[str, Pool]
    conditions: tuple[Condition, ...]
    past: tuple[Condition, ...]  # this event's rolls that were resisted or have ended
    review: tuple[ReviewItem, ...]
    status: str  # well, unconscious, dying, dead_unconfirmed or dead
    paused: bool
    approved: bool
    archived: bool
    present: bool
    event: int
    refereed: tuple[str, ...]  # fields whose value is a referee's edit

    def to_json(self) -> dict[str, Any]:
        """Plain JSON values, with the fields at the top level."""
        values = json.loads(json.dumps(asdict(self)))
        return {"id": self.id, **values.pop("fields"), **values}


def _fields(
    create: Change, live: list[Change], settings: Settings
) -> tuple[dict[str, Any], dict[str, list[Change]], list[ReviewItem]]:
    """The values, the sets that give them, and what a referee should see of them."""
    approval = next((c for c in reversed(live) if c["kind"] == "approve"), None)
    seen = set(approval["data"]["replaces"] if approval else ())
    sets = [
        c
        for c in live
        if c["kind"] == "set" and c["id"] not in seen and c["data"]["field"] in CHARACTER_FIELDS
    ]
    if approval or by_referee(create):
        review = [ReviewItem("late_set", (c["id"],)) for c in sets if not by_referee(c)]
        sets = [c for c in sets if by_referee(c)]
    else:
        review = [ReviewItem("approval", (create["id"],))]
    heads = standing(sets)
    values = {
        **{"player": "", "type": "player", "group": ""},
        **dict.fromkeys(Danger, settings.starting_score),
        **dict.fromkeys(BONUSES, 0),
        **(approval["data"]["fields"] if approval else create["data"]),
        **{field: each[-1]["data"]["value"] for field, each in heads.items()},
    }
    return {name: values[name] for name in CHARACTER_FIELDS}, heads, review + conflicts(heads)


class _Pools:
    """HP, MP, techniques and saves, clamped at each step."""

    def __init__(self, sizes: dict[str, int], now: int) -> None:
        self.sizes, self.now = sizes, now
        self.current = {pool: sizes[pool] for pool in POOLS}
        self.overspent: list[ReviewItem] = []
        # Each day's spends are also followed apart, so that overspending outlives the refill.
        self._days: dict[tuple[str, int | None], int] = {}

    def adjust(self, change: Change) -> None:
        pool, by, until = change["data"]["pool"], change["data"]["by"], change["data"].get("until")
        size = self.sizes[pool]
        left = self._days.get((pool, until), size) + by
        self._days[pool, until] = max(0, min(left, size))
        if left < 0 and pool != "hp":
            self.overspent.append(ReviewItem("overspent", (change["id"],)))
        if until is None or until > self.now:
            self.current[pool] = max(0, min(self.current[pool] + by, size))


def _adjust(change: Change, pools: _Pools, course: Course) -> None:
    data, before = change["data"], pools.current["hp"]
    pools.adjust(change)
    if before and not pools.current["hp"] and "bleed_out_ms" in data:
        course.bleed_out(change)
    elif pools.current["hp"] and not before:
        course.wake(change)
    elif data["pool"] == "saves" and data["by"] < 0 and "condition" in data:
        course.treat(change)


def _condition_review(course: Course, now: int) -> list[ReviewItem]:
    items = []
    for c in course.conditions.values():
        if c.ended is None and c.lethal and not course.dead:
            if c.late_cure:
                items.append(ReviewItem("late_cure", (c.id, c.late_cure)))
            elif c.due(now):
                items.append(ReviewItem("death", (c.id,)))
        if c.steps and c.effect and c.effect["secret"] and c.nature is None:
            items.append(ReviewItem("secret", (c.id,)))
    return items


def _status(course: Course, hp: int, now: int) -> str:
    lethal = [c for c in course.open() if c.lethal]
    if course.dead:
        return "dead"
    if any(c.late_cure or c.due(now) for c in lethal):
        return "dead_unconfirmed"
    return "dying" if lethal else "well" if hp else "unconscious"


def fold(
    changes: Iterable[Change], settings: Settings, now: int, *, solo: bool = False
) -> Sheet | None:
    """One character's sheet at `now` (in milliseconds), or None until its `create` arrives.

    A `solo` sheet belongs to no game: its player confirms deaths, and nothing goes to review.
    """
    ordered = in_order(changes)
    creates = [c for c in ordered if c["kind"] == "create"]
    if not creates:
        return None
    create = next((c for c in creates if by_referee(c)), creates[0])
    skipped = undone(ordered)
    live = [c for c in ordered if c["id"] not in skipped]
    fields, heads, review = _fields(create, live, settings)
    numbers = {name: fields[name] for name in (*CHARACTERISTICS, *BONUSES)}
    sizes = asdict(derive(**numbers, saves_from=settings.saves_from))

    event = CurrentEvent(live)
    pools, course, present, archived = _Pools(sizes, now), Course(), False, False
    for change in live:
        kind, data = change["kind"], change["data"]
        if event.follows(change):
            if change["id"] in event.kept and kind == "roll":
                course.roll(change)
            elif change["id"] in event.kept and "bleed_out_ms" in data:
                course.bleed_out(change)
        elif kind == "adjust":
            _adjust(change, pools, course)
        elif kind == "roll":
            course.roll(change)
        elif kind == "pause":
            course.pause(change)
        elif kind == "death":
            if solo or by_referee(change):
                course.death(change)
        elif kind == "checkin":
            present = data["present"]
        elif kind == "archive":
            archived = data["archived"]
        elif "condition" in KINDS[kind]["references"] and "condition" in data:
            course.treat(change)
    course.expire(now)

    review += pools.overspent
    review += [
        ReviewItem("cancelled_roll", (undo["id"], c["id"]))
        for c in ordered
        if c["kind"] == "roll"
        and (undo := skipped.get(c["id"]))
        and not by_referee(undo)
        and not event.follows(c)
    ]
    settled = {c["data"]["change"] for c in live if c["kind"] == "settle"}
    dismissible = ("late_set", "overspent", "cancelled_roll")
    review = [i for i in review if i.kind not in dismissible or i.changes[0] not in settled]
    return Sheet(
        id=create["character"] or "",
        fields=fields,
        grapple=sizes["grapple"],
        pools={pool: Pool(pools.current[pool], sizes[pool]) for pool in POOLS},
        conditions=tuple(course.open()),
        past=tuple(c for c in course.conditions.values() if c.ended),
        review=() if solo else (*review, *event.review(live), *_condition_review(course, now)),
        status=_status(course, pools.current["hp"], now),
        paused=course.paused,
        approved=all(item.kind != "approval" for item in review),
        archived=archived,
        present=present,
        event=event.number,
        refereed=tuple(field for field, sets in heads.items() if by_referee(sets[-1])),
    )
