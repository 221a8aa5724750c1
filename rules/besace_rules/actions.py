"""Undo and redo. Each takes a whole action, whichever of its changes it names."""

from .changes import Change, action_of, by_referee, references
from .effects import BEYOND_A_SAVE, Danger, effect_of
from .fields import REGISTERS
from .kinds import KINDS


def _undos_in_force(ordered: list[Change]) -> list[Change]:
    """A player's redo does not cancel a referee's undo."""
    redone = {
        (undo, role)
        for c in ordered
        if c["kind"] == "redo"
        for undo in c["data"]["undos"]
        for role in ("player", c["role"])
    }
    return [c for c in ordered if c["kind"] == "undo" and (c["id"], c["role"]) not in redone]


def undone(ordered: list[Change]) -> dict[str, Change]:
    """The id of each change that is undone, with the undo or the reset that did it."""
    undos = _undos_in_force(ordered)
    resets = [c for c in ordered if c["kind"] == "reset"]
    if not undos and not resets:
        return {}
    actions = {c["id"]: action_of(c) for c in ordered}

    def targets(role: str) -> dict[str, Change]:
        named = {c["data"]["change"]: c for c in reversed(undos) if c["role"] == role}
        return {actions.get(id_, id_): undo for id_, undo in named.items()} | named

    ruled, own = targets("referee"), targets("player")
    pinned = {
        actions.get(id_, id_)
        for c in ordered
        if by_referee(c) and not KINDS[c["kind"]]["permanent"] and action_of(c) not in ruled
        for id_ in references(c)
    }
    result: dict[str, Change] = {}
    reset = None
    for change in reversed(ordered):
        id_, kind, action = change["id"], change["kind"], action_of(change)
        undo = ruled.get(id_) or ruled.get(action)
        if not (undo or by_referee(change) or action in pinned):
            lasts = kind in REGISTERS or (kind == "item" and change["data"].get("initial"))
            undo = own.get(id_) or own.get(action) or (None if lasts else reset)
        if undo and not KINDS[kind]["permanent"]:
            result[id_] = undo
        elif kind == "reset":
            reset = reset or change
    return result


def unowed(live: list[Change]) -> set[str]:
    """The ids of the costs that do not count: a roll costs what its final outcome does, once.

    Each roll or override that holds writes them, since its author may not have seen the others.
    """
    costs = {c["id"]: c["data"]["cause"] for c in live if "cause" in c["data"]}
    causes = set(costs.values())
    dangers: dict[str, Danger] = {}
    savable: dict[str, bool] = {}
    owed: dict[str, str | None] = {}  # for each roll that holds, the cause whose costs count
    latest: dict[str, str] = {}
    for change in live if costs else ():
        id_, kind, data = change["id"], change["kind"], change["data"]
        roll = data.get("condition", id_)
        if kind == "roll":
            dangers[roll] = Danger(data["danger"])
        if roll not in dangers:
            continue
        if kind in ("roll", "override"):
            savable[roll] = data["outcome"] not in BEYOND_A_SAVE
            if id_ in causes:
                latest[roll] = id_
            if effect_of(dangers[roll], data["outcome"]).holds:
                owed[roll] = owed.get(roll) or (id_ if id_ in causes else None)
            else:
                owed.pop(roll, None)
        elif kind == "adjust" and data["pool"] == "saves" and data["by"] < 0 and savable[roll]:
            owed.pop(roll, None)
    counted = {cause or latest.get(roll) for roll, cause in owed.items()}
    return {id_ for id_, cause in costs.items() if cause not in counted}
