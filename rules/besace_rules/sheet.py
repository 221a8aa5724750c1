"""The fold: a character's sheet as a pure function of the set of its changes.

`pwa/src/rules/` has the same function for phones, file for file. Change the two together.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from . import review
from .actions import undone, unowed
from .bag import Bag
from .changes import Change, by_referee
from .characteristics import POOLS
from .conditions import Condition, ConditionTracker
from .effects import Danger
from .events import CurrentEvent
from .grimoire import NO_GRIMOIRE, Belongings, Definition, Grimoire
from .history import ReviewItem, in_order
from .kinds import KINDS
from .modifiers import Bonus, Reserve, bonuses, gains, holding, modified
from .oddities import Oddities
from .pools import Pool, Pools
from .replay import History, Part, Replay
from .requests import Request, Requests, charged, request_review, total_price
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
    items: tuple[dict[str, Any], ...] = ()
    gifts: dict[str, int] = field(default_factory=dict)  # what each took from the bag or added
    monster: bool = False  # a crew member's own copy of one
    effects: tuple[Condition, ...] = ()  # those with no danger
    bonuses: tuple[Bonus, ...] = ()
    reserves: tuple[Reserve, ...] = ()
    scores: dict[str, int] = field(default_factory=dict)  # the resistances, with their bonuses
    refills: dict[str, int] = field(default_factory=dict)  # when today's spends come back
    requests: tuple[dict[str, Any], ...] = ()
    funds: dict[str, int] = field(default_factory=dict)  # counters' levels before requests' prices
    awards: dict[int, int] = field(default_factory=dict)  # by event
    returned: bool = False  # a referee has sent this new character back
    follows: str | None = None  # the dead character that it comes after

    def to_json(self) -> dict[str, Any]:
        """Plain JSON values, with the fields at the top level."""
        values = json.loads(json.dumps(self, default=vars))
        return {"id": self.id, **values.pop("fields"), **values}


def _status(conditions: ConditionTracker, hp: int, now: int) -> str:
    lethal = conditions.lethal()
    if conditions.dead:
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

    conditions = Replay(history, event.start["at"]).run(part).conditions
    changes = {change["id"]: change for change in history.ordered}
    return event.unseen([] if conditions.dead else conditions.open(), changes)


def _part(change: Change, history: History, event: CurrentEvent, kept: set[str]) -> Part:
    if change["id"] in history.skipped or change["kind"] == "event":
        return "skip"
    if not event.follows(change):
        return "play"
    if change["id"] in kept or (change["kind"] == "apply" and "condition" in change["data"]):
        return "keep"
    return "armour" if change["kind"] == "adjust" and "absorb" in change["data"] else "skip"


def _named(definition: Definition) -> dict[str, Any]:
    return {"id": definition["id"], "name": definition["name"]}


def _with_uses(entry: Definition, pools: Pools) -> dict[str, Any]:
    if not (uses := entry.get("uses")):
        return _named(entry)
    current = pools.level(f"uses.{entry['id']}", uses["max"])
    refill = uses.get("period", uses["refill"])
    return _named(entry) | {"uses": {"current": current, "max": uses["max"], "refill": refill}}


def _counter(counter: Definition, own: int | None, pools: Pools, active: list[Bonus]) -> Definition:
    key, capped = f"counter.{counter['id']}", "max" in counter
    size = counter.get("max", 0) if own is None else own
    size = modified(key, size, active) if capped else size
    current = pools.level(key, size, capped=capped)
    return _named(counter) | {"current": current, "max": size if capped else None}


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
    `grimoire`, from `fold_game`, defines its abilities, items and counters.
    """
    ordered = in_order(changes)
    creates = [c for c in ordered if c["kind"] == "create"]
    if not creates:
        return None
    create = next((c for c in creates if by_referee(c)), creates[0])
    skipped = undone(ordered)
    live = [c for c in ordered if c["id"] not in skipped]
    requests, start = (
        Requests(create, live),
        settings.starting_xp + create["data"].get("carried", 0),
    )
    values = Values(create, live, settings, requests.approved)
    belongings = Belongings(live, grimoire, requests.approved, start, solo=solo)
    void = unowed(live)
    bag = Bag(ordered, void.union(skipped), belongings)
    abilities = [entry for entry in belongings.entries if "item" not in entry]
    held = {entry["id"]: entry for entry in (*abilities, *bag.entries)}.values()
    passives = bonuses((None, entry) for entry in held if entry.get("lasts") == "passive")
    history = History(ordered, skipped, void, values, belongings, passives, settings, solo)

    event = CurrentEvent(live)
    carried, behind = _unseen(history, event)
    kept, played = event.kept.union(carried), Replay(history, now)
    oddities = Oddities(history, played, grimoire)
    played.run(lambda change: _part(change, history, event, kept), oddities.observe)
    conditions, gauges = played.conditions, played.pools
    still_open = conditions.open()
    lasting = {c.id for c in still_open if not c.lethal}
    active = passives + bonuses(holding(still_open, now))
    sizes = {of: modified(of, n, active) for of, n in sizes_of(values.fields, settings).items()}
    pools = {pool: Pool(gauges.level(pool, sizes[pool]), sizes[pool]) for pool in POOLS}
    counters = []
    accounts: dict[str, tuple[int, list[Request]]] = {}
    for each in belongings.counters:
        counter = _counter(each, belongings.size(each["id"]), gauges, active)
        charges = charged(requests.all, each, event.number)
        accounts |= {each["id"]: (counter["current"], charges)} if charges else {}
        counters.append(counter | {"current": max(0, counter["current"] - total_price(charges))})
    returned = bool(requests.objections) and not values.approved

    items = [
        *(item for item in values.review if not (returned and item.kind == "approval")),
        *request_review(requests, list(accounts.values()), approved=values.approved),
        *(ReviewItem("lost_raise", (id_,)) for id_ in dict.fromkeys(played.timeline.lost)),
        *belongings.review,
        *review.overspent(played.overspent + bag.overspent),
        *review.cancelled_rolls(history, event),
        *review.cancelled_purchases(history, event),
        *review.cancelled_wounds(history, event, played),
        *oddities.items,
        *(ReviewItem("carried_over", (id_,)) for id_ in carried if id_ in lasting),
        *(ReviewItem("left_behind", (id_,)) for id_ in behind),
        *event.review(live),
        *review.doubtful_death(played),
        *review.of_conditions(conditions, now),
    ]
    return Sheet(
        id=create["character"] or "",
        fields=values.fields,
        grapple=sizes["grapple"],
        pools=pools,
        conditions=tuple(c for c in still_open if c.danger or c.lethal),
        past=tuple(c for c in conditions.all.values() if c.ended),
        review=() if solo else tuple(review.unsettled(items, live)),
        status=_status(conditions, pools["hp"].current, now),
        paused=conditions.paused and not conditions.dead,
        approved=values.approved,
        archived=played.archived,
        present=played.present,
        event=event.number,
        refereed=tuple(name for name, sets in values.heads.items() if by_referee(sets[-1])),
        about=belongings.about,
        abilities=tuple(_with_uses(entry, gauges) for entry in abilities),
        counters=tuple(counters),
        items=tuple(
            _with_uses(e, gauges) | {"quantity": bag.quantities[e["id"]]} for e in bag.entries
        ),
        gifts=bag.gifts,
        monster="monster" in create["data"],
        effects=tuple(c for c in still_open if not (c.danger or c.lethal)),
        bonuses=tuple(active),
        reserves=tuple(
            Reserve(id_, entry["name"], key, gauges.level(f"{id_} {key}", size), size)
            for id_, entry in holding(still_open, now)
            for key, size in gains(entry).items()
        ),
        scores={danger: modified(danger, values.fields[danger], active) for danger in Danger},
        refills=gauges.refills,
        requests=tuple(each.to_json() for each in requests.all),
        funds={id_: funds for id_, (funds, _) in accounts.items()},
        awards={award["event"]: award["amount"] for award in belongings.awards},
        returned=returned,
        follows=create["data"].get("follows"),
    )
