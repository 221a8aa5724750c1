"""Merges one row into the game's definition, and stores the result."""

from dataclasses import replace

from besace_rules import Change, clauses
from besace_rules.spelling import tidy
from besace_rules.veil import veiled

from ...changes.definitions import defining
from ..merge import Edit, Ledger, merge, remembered, trace
from .book import FLAGS, HOUSE_RULES, KEYS, Item, stored
from .rows import Reading

GUARDED = ("hidden", "secret", "nature")  # a blank never clears these
_OWNS = clauses.KEYS | {"category": ("category", "item", "rest")}  # where it is not the key itself

History = dict[str, list[Change]]  # by field


def typed(row: Reading) -> dict[str, str]:
    """The cells that have a say. What another column gave, as Coût may give uses, is read again."""
    cells = dict.fromkeys(row.memory.get("derived", "").split(), "") | row.cells
    return {
        key: cell
        for key, cell in cells.items()
        if key in KEYS[row.family] or (":" in key and row.family == "entry")
        if cell or not row.old or (key in row.memory and key not in GUARDED)
    }


def _edited(old: Item, new: Item, edits: list[Edit]) -> Item:
    keys = {key for e in edits if e.old != e.new for key in _OWNS.get(e.field, (e.field,))}
    values = {key: value for key, value in old.values.items() if key not in keys}
    return replace(old, values=values | {k: v for k, v in new.values.items() if k in keys})


def update(
    row: Reading, proposed: dict[str, str], ledger: Ledger, history: History, *, exported: bool
) -> Item:
    """Gives a row its edits, writes them, and returns what the game then shows."""
    current, said = row.current, typed(row)
    blank = {key: "non" for key in FLAGS if key in proposed}
    derived = [k for k in current | proposed if (blank | current).get(k) != proposed.get(k)]
    cells = {key: proposed.get(key, "") for key in (*said, *derived)}
    if row.id == HOUSE_RULES and row.old:
        del cells["name"]  # it follows the language
    fields = [row.id, *(f"{family}.{row.id}" for family in (row.family, "nature", "details"))]
    touched = any(c["device"] != ledger.device for field in fields for c in history.get(field, ()))

    def by_hand(key: str) -> bool:
        return touched and not (key in FLAGS and current.get(key) == "non")

    edits = [*merge(cells, current, remembered(row.memory), row.prefer, by_hand)]
    # An export that comes back as it was must not make the organisers' own file look changed.
    row.edits = edits = [
        edit for edit in edits if edit.old != edit.new or row.prefer or not exported
    ]
    theirs = kept = row.new
    if row.old:
        theirs = _edited(row.old, row.new, edits)
        kept = _edited(row.old, row.new, [edit for edit in edits if not edit.conflict])
    if edits:
        _store(row, theirs, kept, ledger, history)
        traces = row.memory | {edit.field: trace(cells[edit.field]) for edit in edits}
        traces |= {"family": row.family, "listed": tidy(row.text("name"))}
        traces["derived"] = " ".join(
            key for key in cells if key not in row.cells and ":" not in key
        )
        memory = [{"name": key[:120], "value": each} for key, each in traces.items() if each][:100]
        ledger.assign("secret", f"imported.{row.id}", memory, memory)
    return kept


def _store(row: Reading, theirs: Item, kept: Item, ledger: Ledger, history: History) -> None:
    if row.id == HOUSE_RULES:
        texts = (item.values.get("description", "") for item in (theirs, kept))
        ledger.assign("set", HOUSE_RULES, next(texts), next(texts), unset="")
        return
    (field, value), *others = (own_values := stored(kept)).items()
    rivals = own_values if theirs == kept else stored(theirs)
    for other, own in others:
        ledger.assign("secret", other, rivals[other], own, unset=type(own)())
    before, hidden = stored(row.old)[field] if row.old else {}, value.get("hidden")
    # What an earlier import left for review stays there, until this row settles it or asks again.
    settles = any(edit.conflict or edit.old == edit.new for edit in row.edits)
    waiting = [c for c in ledger.heads.get(field, []) if not c["data"].get("hidden")][:-1]
    pending = [c for c in waiting if not (settles and c["device"] == ledger.device)]
    rival = {key: each for key, each in rivals[field].items() if key != "hidden"}
    if rival | {"hidden": hidden} != value | {"hidden": hidden}:
        ledger.write("secret" if hidden else "put", {"field": field, "value": veiled(rival)})
    elif value == before and pending == waiting:
        return
    moved = before.get("hidden") != hidden
    earlier = [change for change in history.get(field, []) if moved or change not in pending]
    for kind, data in defining(field, value, earlier):
        ledger.write(kind, data)
