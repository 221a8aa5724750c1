"""From a set of changes to the ones that count, in order, and the fields that they set."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .actions import undone
from .changes import Change, by_referee, rank
from .kinds import KINDS
from .reading import READER
from .shapes import NEWER
from .upgrade import upgraded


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


def in_order(changes: Iterable[Change]) -> list[Change]:
    """The changes that this version understands and their authors may write, in order."""
    known = {
        c["id"]: c
        for c in changes
        if READER.grade_data(c) != NEWER and (by_referee(c) or KINDS[c["kind"]]["player"])
    }
    return upgraded(sorted(known.values(), key=rank))


def live_changes(changes: Iterable[Change]) -> list[Change]:
    """The changes that count: in order, and not undone."""
    ordered = in_order(changes)
    skipped = undone(ordered)
    return [change for change in ordered if change["id"] not in skipped]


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
