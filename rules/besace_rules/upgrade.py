"""The spellings of formats 1 and 2, read as today's. Nothing else knows them.

This is a view: what is stored and what travels is the change as it was written. An older change is
one with no `action`. `docs/changes.md` lists the spellings.
"""

import json
from typing import Any

from .actions import undone
from .changes import Change, by_referee, rank
from .effects import Danger, effect_of
from .fields import MAX_TIME
from .kinds import KINDS

_DAY_MS = 24 * 3_600_000
_UNIVERSAL_SAVE = "universal-save"
_PARTS = ("set", "put", "secret")


def _with(change: Change, *without: str, kind: str = "", **values: Any) -> Change:
    data = {key: value for key, value in change["data"].items() if key not in without}
    return {**change, "kind": kind or change["kind"], "data": data | values}


class _View:
    def __init__(self, old: list[Change]) -> None:
        self.changes = {change["id"]: change for change in old}
        self.undone = undone(old)

    def of_kind(self, *kinds: str) -> list[Change]:
        return [change for change in self.changes.values() if change["kind"] in kinds]

    def put(self, change: Change) -> None:
        self.changes[change["id"]] = change


def _origin(change: Change) -> str:
    named = KINDS[change["kind"]]["references"]
    data = {key: value for key, value in change["data"].items() if key not in named}
    return json.dumps([change["kind"], change["at"], change["order"], data], sort_keys=True)


def _redo_copies(view: _View) -> None:
    """A redo was a copy with the same time. The last copy stays, and the others become redos."""
    orders = {view.changes[id_]["order"] for id_ in view.undone}
    copies: dict[str, list[Change]] = {}
    for change in view.changes.values():
        if change["order"] in orders and not KINDS[change["kind"]]["permanent"]:
            copies.setdefault(_origin(change), []).append(change)
    successor: dict[str, str] = {}
    undone_at = {id_: rank(undo) for id_, undo in view.undone.items()}.__getitem__
    for each in copies.values():
        dead = sorted((c["id"] for c in each if c["id"] in view.undone), key=undone_at)
        last = next((c["id"] for c in each if c["id"] not in view.undone), None) or dead[-1]
        successor |= {id_: last for id_ in dead if id_ != last}
    undos: dict[str, list[Change]] = {}
    for change in list(view.changes.values()) if successor else ():
        data = change["data"]
        if change["kind"] == "undo":
            undos.setdefault(data["change"], []).append(change)
        if change["kind"] == "undo" or change["id"] in view.undone:
            named = {key: data[key] for key in KINDS[change["kind"]]["references"] if key in data}
            view.put(
                {**change, "data": data | {k: _renamed(v, successor) for k, v in named.items()}}
            )
    for id_, last in successor.items():
        undo = view.undone[id_]
        data = {"change": last, "undos": [each["id"] for each in undos.get(id_, ())]}
        view.put({**undo, "id": id_, "kind": "redo", "order": undo["order"] + 1, "data": data})


def _renamed(ids: str | list[str], names: dict[str, str]) -> str | list[str]:
    return names.get(ids, ids) if isinstance(ids, str) else [names.get(id_, id_) for id_ in ids]


def _actions(view: _View) -> None:
    """An action was a list of `parts`, or a ruling's changes of one instant.

    A save or an override gave a roll's costs back by further changes, which are left out.
    """
    heads: dict[str, str] = {}

    def head(id_: str) -> str:
        while id_ in heads:
            heads[id_] = heads.get(heads[id_], heads[id_])
            id_ = heads[id_]
        return id_

    def join(part: Change, whole: Change) -> None:
        ids = head(part["id"]), head(whole["id"])
        if part["role"] == whole["role"] and ids[0] != ids[1]:
            heads[ids[0]] = ids[1]

    rulings = {(c["at"], c["data"]["condition"]): c for c in view.of_kind("override")}
    costs: dict[str, str] = {}
    given_back: set[str] = set()
    for change in view.of_kind("use", "apply", "death", "settle"):
        id_, kind, data = change["id"], change["kind"], change["data"]
        roll = data.get("condition", data.get("change"))
        cause = rulings.get((change["at"], roll)) if by_referee(change) else None
        if kind in ("death", "settle"):
            if cause and (id_ in view.undone) == (cause["id"] in view.undone):
                join(change, cause)
            continue
        listed = [view.changes[part] for part in data.get("parts", ()) if part in view.changes]
        moves = [
            c for c in listed if c["kind"] in ("adjust", "count") and c["role"] == change["role"]
        ]
        moved = [c["id"] for c in moves if "condition" not in c["data"]]
        if cause and cause["order"] > change["order"]:
            cause = None
        if data["entry"] == _UNIVERSAL_SAVE or (cause and not _holds(cause)):
            given_back |= {id_, *moved}
            continue
        for part in listed:
            join(part, change)
        cause = cause or view.changes.get(roll or "")
        if cause and cause["kind"] in ("roll", "override"):
            join(change, cause)
            costs |= dict.fromkeys(moved, cause["id"])
        view.put(_with(change, "parts"))
    for id_, cause_id in costs.items():
        view.put(_with(view.changes[id_], cause=cause_id))
    for id_ in list(heads):
        view.put({**view.changes[id_], "action": head(id_)})
    for id_ in given_back:
        del view.changes[id_]


def _holds(override: Change) -> bool:
    return any(effect_of(danger, override["data"]["outcome"]).holds for danger in Danger)


def _keys(view: _View) -> None:
    """What a change of its own, an id's prefix or an equal time said, and a typed key now does."""
    starts = {(c["data"]["number"], c["at"], c["device"]): c for c in view.of_kind("event")}
    natures: dict[str, str] = {}
    for change in view.of_kind("count", "recount", "note", "create", "code"):
        id_, kind, data = change["id"], change["kind"], change["data"]
        if kind == "count" and "reserve" in data:
            view.put(_from_reserve(change))
        elif kind == "recount" and not data["counts"] and id_ not in view.undone:
            if start := starts.pop((data["number"], change["at"], change["device"]), None):
                view.put(_with(start, leave=data["changes"]))
                del view.changes[id_]
        elif kind == "note" and "effect" in data and change["character"] is None:
            field = f"nature.{data['effect']}"
            replaces = [natures[field]] if field in natures else []
            values = {"field": field, "value": data["text"], "replaces": replaces}
            view.put(_with(change, "text", "effect", kind="secret", **values))
            natures |= {} if id_ in view.undone else {field: id_}
        elif kind == "create" and (change["character"] or "").startswith("monster-"):
            view.put(_with(change, monster=data.get("monster", 0)))
        elif kind == "code" and id_.startswith("rinvited-"):  # Only the server asks.
            view.put(_with(change, invited=True))


def _from_reserve(count: Change) -> Change:
    of, absorb = count["data"]["of"], [{"effect": count["data"]["reserve"]}]
    if of in ("counter", "uses", "charges"):
        return _with(count, "reserve", absorb=absorb)
    # It has no refill hour, for what a reserve that is gone lets through.
    daily = of not in ("hp", "mp") and count["data"]["by"] < 0
    until = {"until": min(count["at"] + _DAY_MS, MAX_TIME)} if daily else {}
    return _with(count, "reserve", "of", kind="adjust", pool=of, absorb=absorb, **until)


def _entries(view: _View) -> None:
    """An entry was three registers: `set effect.<id>`, `put entry.<id>` and `secret entry.<id>`."""
    parts: dict[str, list[Change]] = {}
    for change in view.of_kind(*_PARTS):
        family, _, id_ = change["data"]["field"].partition(".")
        if family in ("effect", "entry"):
            parts.setdefault(id_, []).append(change)
    for id_, changes in parts.items():
        live = [c for c in changes if c["id"] not in view.undone]
        replaced = {(c["kind"], old) for c in live for old in c["data"].get("replaces", ())}
        heads = [c for c in live if (c["kind"], c["id"]) not in replaced]
        shown = {c["kind"]: c for c in heads}
        edits = {(c["at"], c["device"], c["kind"]): c for c in heads}
        effects = [c["data"]["value"] for c in live if c["kind"] == "set" and c["data"]["value"]]
        several = sum(c["kind"] == "put" for c in heads) > 1
        for change in changes:
            # Each gets the whole entry, as its own edit left it or else as the other parts stand.
            own = {k: edits.get((change["at"], change["device"], k), c) for k, c in shown.items()}
            own[change["kind"]] = change
            effect, rest, secret = (own[k]["data"]["value"] if k in own else None for k in _PARTS)
            # An edit that did not see its entry's danger go has no name of its own.
            unseen = "set" in own and (several or rank(change) > rank(own["set"]))
            if not effect and rest and "name" not in rest and unseen and effects:
                effect = effects[-1]
            whole = (rest or {}) | (effect or {})
            values = {"field": f"entry.{id_}", "value": whole if "name" in whole else None}
            if change["kind"] != "secret":
                hidden = {"value": None, "hidden": True} if secret else {}
                view.put(_with(change, kind="put", **values | hidden))


def upgraded(ordered: list[Change]) -> list[Change]:
    """Changes in order, as this version would have written them."""
    view = _View([change for change in ordered if "action" not in change])
    for step in (_redo_copies, _actions, _keys, _entries):
        step(view)
    return sorted([*view.changes.values(), *(c for c in ordered if "action" in c)], key=rank)
