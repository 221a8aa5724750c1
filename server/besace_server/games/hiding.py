"""What referees hide: its earlier text is kept from players, and its copies are kept current."""

from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import or_, select

from besace_rules import Change, fold_game
from besace_rules.changes import by_referee, rank
from besace_rules.history import live_changes, standing
from besace_rules.requests import vouched_for
from besace_rules.veil import unveiled

from ..changes.compression import from_json
from ..changes.definitions import knowing
from ..changes.making import referee_change
from ..storage import tables
from ..storage.log import Log, owner_of, to_json

_changes = tables.changes.c
_FAMILIES = ("entry.", "rule.")
_UNDOING = ("undo", "redo")
_COPYING = ("put", "item", "request", "answer")  # what may give a character an entry
_GAME_KINDS = ("set", "put", *_UNDOING)


def _id_in(change: Change) -> str:
    return str(change["data"].get("field", "")).partition(".")[2]


def _once_hidden(log: Log) -> list[Change]:
    """The game's changes about all that is or was hidden, with its undos. Most games have none."""
    own = select(_changes.body).where(_changes.owner == owner_of(log.game, None))
    defining = or_(*(_changes.body.contains(f'"{family}') for family in _FAMILIES))
    bodies = log.connection.scalars(own.where(_changes.kind == "secret", defining))
    secrets = [c for c in map(from_json, bodies) if c["data"]["field"].startswith(_FAMILIES)]
    ids = set(map(_id_in, secrets))
    others = log.changes_of(None, _GAME_KINDS) if ids else ()
    return secrets + [c for c in others if c["kind"] in _UNDOING or _id_in(c) in ids]


def for_player(log: Log, page: list[str], shared: Collection[str]) -> list[str]:
    """A page of a player's sync, less the text that a referee has hidden since it was written.

    `shared` are the kinds of the game's own changes in the page. An undo among them may bring such
    a text back, to a phone whose cursor has passed it.
    """
    changes = _once_hidden(log) if any(kind in _GAME_KINDS for kind in shared) else []
    if not changes:
        return page
    live = [c for c in live_changes(changes) if c["kind"] in ("put", "secret")]
    heads = standing(live)
    hiding = [c for c in live if c["kind"] == "secret" and c["data"]["value"]]
    since = {_id_in(c): c["order"] for c in hiding}
    hidden = {_id_in(c) for c in hiding if c in heads.get(c["data"]["field"], ())}
    texts = [c for c in changes if c["kind"] in ("set", "put") and c["data"]["value"]]
    withheld = {
        c["id"] for c in texts if _id_in(c) in hidden or c["order"] < since.get(_id_in(c), 0)
    }
    parsed = [(body, from_json(body)) for body in page]
    kept = [body for body, c in parsed if c["character"] or c["id"] not in withheld]
    if any(kind in _UNDOING for kind in shared):
        sent = withheld.union(c["id"] for _, c in parsed if not c["character"])
        kept += [to_json(c) for c in texts if c["id"] not in sent]
    return kept


def _stale(own: list[Change], hidden: dict[str, Any]) -> Iterable[tuple[str, dict[str, Any]]]:
    live = live_changes(own)
    registers = standing(c for c in live if c["kind"] == "put" and by_referee(c))
    for bought in vouched_for(live):
        data = bought.change["data"]
        said = registers.get(field := f"knows.{data['entry']}", [])
        unsaid = all(rank(c) < rank(bought.since) and not c["data"]["value"]["known"] for c in said)
        if data["entry"] in hidden and unsaid and not data.get("raises"):
            value, replaces = knowing(hidden[data["entry"]]), [c["id"] for c in said]
            yield "put", {"field": field, "value": value, "replaces": replaces}
    for field, heads in registers.items():
        entry, values = (
            hidden.get(field.removeprefix("knows.")),
            [c["data"]["value"] for c in heads],
        )
        if entry and all(value["known"] for value in values):
            current = knowing(entry)
            if any(unveiled(v.get("entry", {})) != unveiled(current["entry"]) for v in values):
                yield (
                    "put",
                    {"field": field, "value": current, "replaces": [c["id"] for c in heads]},
                )
    items = [c["data"] for c in live if c["kind"] == "item" and c["data"]["entry"] in hidden]
    copies = {data["entry"]: data["copy"] for data in items if "copy" in data}
    for id_ in dict.fromkeys(data["entry"] for data in items):
        copy = knowing(hidden[id_])["entry"]
        if unveiled(copies.get(id_, {})) != unveiled(copy):
            yield "item", {"entry": id_, "name": copy["name"], "by": 0, "copy": copy}


def refresh_copies(log: Log, stored: Collection[Change]) -> bool:
    """Gives the current text of a hidden entry to those who have it. Returns whether any lacked it.

    A referee's phone does so too, but only for the characters that it has seen get the entry.
    """
    ruled = [c for c in stored if by_referee(c) and c["kind"] in ("secret", *_COPYING, *_UNDOING)]
    entries = fold_game(_once_hidden(log)).grimoire.entries if ruled else ()
    hidden = {entry["id"]: entry for entry in entries if entry.get("hidden")}
    if not hidden:
        return False
    touched = {c["character"] for c in ruled}
    edited = {
        id_
        for c in ruled
        if not c["character"]
        for id_ in hidden
        if c["kind"] in _UNDOING or id_ == _id_in(c)
    }
    if edited:
        holders = select(_changes.owner).where(
            _changes.game == log.game, _changes.kind.in_(_COPYING)
        )
        if len(edited) == 1:  # the usual edit, which few characters have anything to do with
            holders = holders.where(_changes.body.contains(*edited))
        touched |= {o.partition("/")[2] for o in log.connection.scalars(holders.distinct())}
    repairs: list[Change] = []
    for who in sorted(filter(None, touched)):
        own = log.changes_of(who, (*_COPYING, *_UNDOING))
        repairs += [referee_change(k, who, data, after=own) for k, data in _stale(own, hidden)]
    log.append(repairs)
    return bool(repairs)
