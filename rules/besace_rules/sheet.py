"""The fold: a character's sheet as a pure function of the set of its changes.

`pwa/src/rules/` has the same function for phones, file for file. Change the two together.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from . import review
from .characteristics import POOLS
from .conditions import Condition, Course
from .effects import Danger
from .events import CurrentEvent
from .grimoire import NO_GRIMOIRE, Belongings, Grimoire
from .history import Change, ReviewItem, by_referee, in_order, undone
from .kinds import KINDS
from .modifiers import Bonus, Reserve, bonuses, gains, holding, modified
from .pools import Pool
from .replay import History, Part, Replay
from .settings import Settings
from .values import Values, sizes_of


@dataclass(frozen=True, kw_only=True)
class Sheet:
    id: str
    fields: dict[str, Any]
    grapple: int  # with its bonuses
    pools: dict[str, Pool]
    conditions: tuple[Condition, ...]
    past: tuple[Condition, ...]  # this event's rolls and effects that were resisted or have ended
    review: tuple[ReviewItem, ...]
    status: str  # well, unconscious, dying, dead_unconfirmed or dead
    paused: bool
    approved: bool
    archived: bool
    present: bool
    event: int
    refereed: tuple[str, ...]  # fields whose value is a referee's edit
    about: str = ""
    abilities: tuple[dict[str, Any], ...] = ()
    counters: tuple[dict[str, Any], ...] = ()
    effects: tuple[Condition, ...] = ()  # those with no danger
    bonuses: tuple[Bonus, ...] = ()
    reserves: tuple[Reserve, ...] = ()
    scores: dict[str, int] = field(default_factory=dict)  # the resistances, with their bonuses
    refills: dict[str, int] = field(default_factory=dict)  # when today's spends come back

    def to_json(self) -> dict[str, Any]:
        """Plain JSON values, with the fields at the top level."""
        values = json.loads(json.dumps(asdict(self)))
        return {"id": self.id, **values.pop("fields"), **values}


def _status(course: Course, hp: int, now: int) -> str:
    lethal = course.lethal()
    if course.dead:
        return "dead"
    if any(c.late_cure or c.due(now) for c in lethal):
        return "dead_unconfirmed"
    return "dying" if lethal else "well" if hp else "unconscious"


def _unseen(history: History, event: CurrentEvent) -> tuple[list[str], list[str]]:
    """What earlier events left open, and no referee saw: what carries over, and what does not."""
    if not event.start:
        return [], []

    def part(change: Change) -> Part:
        over = event.was_over(change) or not KINDS[change["kind"]]["per_event"]
        return "play" if over and change["id"] not in history.skipped else "skip"

    course = Replay(history, event.start["at"], part).course
    changes = {change["id"]: change for change in history.ordered}
    return event.unseen([] if course.dead else course.open(), changes)


def _play(history: History, event: CurrentEvent, kept: set[str], now: int) -> Replay:
    def part(change: Change) -> Part:
        if change["id"] in history.skipped or change["kind"] == "event":
            return "skip"
        if not event.follows(change):
            return "play"
        beside_a_roll = change["kind"] == "apply" and "condition" in change["data"]
        return "keep" if change["id"] in kept or beside_a_roll else "skip"

    return Replay(history, now, part)


def _counters(belongings: Belongings, grimoire: Grimoire, played: Replay) -> list[dict[str, Any]]:
    counters = []
    for counter in belongings.counters(grimoire):
        own, capped = belongings.size(counter["id"]), "max" in counter
        size = counter.get("max", 0) if own is None else own
        current = played.pools.level(f"counter.{counter['id']}", size, capped=capped)
        named = {"id": counter["id"], "name": counter["name"]}
        counters.append(named | {"current": current, "max": size if capped else None})
    return counters


def fold(
    changes: Iterable[Change],
    settings: Settings,
    now: int,
    *,
    solo: bool = False,
    grimoire: Grimoire = NO_GRIMOIRE,
) -> Sheet | None:
    """One character's sheet at `now` (in milliseconds), or None until its `create` arrives.

    A `solo` sheet belongs to no game: its player confirms deaths, and nothing goes to review.
    `grimoire`, from `fold_game`, only names the abilities and the counters.
    """
    ordered = in_order(changes)
    creates = [c for c in ordered if c["kind"] == "create"]
    if not creates:
        return None
    create = next((c for c in creates if by_referee(c)), creates[0])
    skipped = undone(ordered)
    live = [c for c in ordered if c["id"] not in skipped]
    values, belongings = Values(create, live, settings), Belongings(live, solo=solo)
    history = History(ordered, skipped, values, belongings, settings, solo)

    event = CurrentEvent(live)
    carried, behind = _unseen(history, event)
    played = _play(history, event, event.kept.union(carried), now)
    course, sizes = played.course, sizes_of(values.fields, settings)
    pools = {pool: Pool(played.pools.level(pool, sizes[pool]), sizes[pool]) for pool in POOLS}
    still_open = course.open()
    lasting = {c.id for c in still_open if not c.lethal}
    active = bonuses(still_open, now)

    items = [
        *values.review,
        *belongings.review,
        *played.overspent,
        *review.cancelled_rolls(history, event, live),
        *review.cancelled_wounds(history, event, played),
        *played.watch.items,
        *(ReviewItem("carried_over", (id_,)) for id_ in carried if id_ in lasting),
        *(ReviewItem("left_behind", (id_,)) for id_ in behind),
        *event.review(live),
        *review.doubtful_death(played),
        *review.of_conditions(course, now),
    ]
    return Sheet(
        id=create["character"] or "",
        fields=values.fields,
        grapple=modified("grapple", sizes["grapple"], active),
        pools=pools,
        conditions=tuple(c for c in still_open if c.danger or c.lethal),
        past=tuple(c for c in course.conditions.values() if c.ended),
        review=() if solo else tuple(review.unsettled(items, live)),
        status=_status(course, pools["hp"].current, now),
        paused=course.paused and not course.dead,
        approved=values.approved,
        archived=played.archived,
        present=played.present,
        event=event.number,
        refereed=tuple(name for name, sets in values.heads.items() if by_referee(sets[-1])),
        about=belongings.about,
        abilities=tuple({"id": e["id"], "name": e["name"]} for e in belongings.entries(grimoire)),
        counters=tuple(_counters(belongings, grimoire, played)),
        effects=tuple(c for c in still_open if not (c.danger or c.lethal)),
        bonuses=tuple(active),
        reserves=tuple(
            Reserve(id_, entry["name"], key, played.pools.level(f"{id_} {key}", size), size)
            for id_, entry in holding(still_open, now)
            for key, size in gains(entry).items()
        ),
        scores={danger: modified(danger, values.fields[danger], active) for danger in Danger},
        refills=played.pools.refills,
    )
