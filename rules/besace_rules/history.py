"""From a set of changes to the ones that count, in order, and the fields that they set."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypedDict

from .kinds import KINDS
from .reading import READER
from .shapes import NEWER


class Change(TypedDict):
    id: str
    character: str | None
    kind: str
    role: str
    device: str
    at: int
    order: int
    data: dict[str, Any]


@dataclass(frozen=True)
class ReviewItem:
    """Something for a referee to settle. `changes` are the ids that it is about."""

    kind: str
    changes: tuple[str, ...]


@dataclass(frozen=True)
class Oddity(ReviewItem):
    """With the figure at issue: milliseconds gained, or the score that the sheet had."""

    amount: int


@dataclass(frozen=True)
class Disagreement(ReviewItem):
    """Approvals that differ on one field."""

    field: str


def by_referee(change: Change) -> bool:
    return change["role"] == "referee"


def rank(change: Change) -> tuple[int, str]:
    return change["order"], change["id"]


def in_order(changes: Iterable[Change]) -> list[Change]:
    """The changes that this version understands and their authors may write, in order."""
    known = {
        c["id"]: c
        for c in changes
        if READER.grade_data(c) != NEWER and (by_referee(c) or KINDS[c["kind"]]["player"])
    }
    return sorted(known.values(), key=rank)


def _references(change: Change) -> Iterator[str]:
    for key in KINDS[change["kind"]]["references"]:
        named = change["data"].get(key, ())
        yield from [named] if isinstance(named, str) else named


def undone(ordered: list[Change]) -> dict[str, Change]:
    """The id of each change that is undone, with the undo that did it."""
    targets = {c["id"]: c for c in ordered if not KINDS[c["kind"]]["permanent"]}
    undos = [c for c in ordered if c["kind"] == "undo" and c["data"]["change"] in targets]
    result = {undo["data"]["change"]: undo for undo in undos if by_referee(undo)}
    pinned = {
        reference
        for change in ordered
        if by_referee(change) and change["id"] not in result
        for reference in _references(change)
    }
    for undo in undos:
        target = undo["data"]["change"]
        if not by_referee(targets[target]) and target not in pinned:
            result.setdefault(target, undo)
    for change in ordered:
        if "parts" in KINDS[change["kind"]]["references"]:
            for part in change["data"].get("parts", ()):
                if part in result:
                    result.setdefault(change["id"], result[part])
    return result


def standing(sets: Iterable[Change]) -> dict[str, list[Change]]:
    """For each field, the sets that no other replaces. The last one shows.

    A player's never replaces a referee's: the two are then in conflict.
    """
    sets = list(sets)
    ruled = {c["id"] for c in sets if by_referee(c)}
    replaced = {
        (c["data"]["field"], old)
        for c in sets
        for old in c["data"].get("replaces", ())
        if by_referee(c) or old not in ruled
    }
    heads: dict[str, list[Change]] = {}
    for change in sets:
        if (change["data"]["field"], change["id"]) not in replaced:
            heads.setdefault(change["data"]["field"], []).append(change)
    return heads


def shown(heads: dict[str, list[Change]]) -> dict[str, Any]:
    return {field: sets[-1]["data"]["value"] for field, sets in heads.items()}


def conflicts(heads: dict[str, list[Change]]) -> list[ReviewItem]:
    return [
        ReviewItem("conflict", tuple(c["id"] for c in sets))
        for sets in heads.values()
        if any(c["data"]["value"] != sets[0]["data"]["value"] for c in sets)
    ]
