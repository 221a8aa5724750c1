"""Which changes enter a game's log. One bad change never blocks the others."""

from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from sqlalchemy import select

from besace_rules import Change
from besace_rules.fields import ID

from ..changes.shapes import fits
from ..changes.validation import Problem, problem_with
from ..storage import tables
from ..storage.log import Log, key_of, to_json
from ..storage.usage import size_of
from .erasure import ERASED, blank, erase, subject_of, tombstone_key
from .quotas import Allowance
from .revocation import revoke
from .room import Room

MAX_CHANGES = 500

_is_id = fits(ID)


class Rejection(TypedDict):
    index: int
    id: str | None
    code: str
    message: str


class Batch:
    """Changes as they were sent. What needs no database is checked here, outside any lock.

    `player` is the character of the player who sends them, or None for a referee.
    """

    def __init__(
        self,
        sent: Sequence[Any],
        *,
        player: str | None = None,
        check: Callable[[Any], Problem | None] = problem_with,
    ) -> None:
        self.player = player
        self.accepted: dict[int, Change] = {}
        self.rejected: list[Rejection] = []
        self.instead: dict[str, Change] = {}  # by key, what the sender must hold in their place
        for index, change in enumerate(sent):
            if problem := check(change) or self._trespass(change):
                self._reject(index, change, problem)
            else:
                self.accepted[index] = change

    def _trespass(self, change: Change) -> Problem | None:
        if self.player and (change["role"] != "player" or change["character"] != self.player):
            return Problem("forbidden", "A player sends only their own character's own changes.")
        return None

    def _reject(self, index: int, change: Any, problem: Problem) -> None:
        named = change["id"] if type(change) is dict and _is_id(change.get("id")) else None
        self.accepted.pop(index, None)
        self.rejected.append(
            {"index": index, "id": named, "code": problem.code, "message": problem.message}
        )

    def store(self, log: Log) -> None:
        """Append what is new to a locked log, in a fixed number of queries."""
        erase(log, [change for change in self.accepted.values() if change["kind"] == "erase"])
        keys = {index: key_of(log.game, change) for index, change in self.accepted.items()}
        subjects = {index: subject_of(change) for index, change in self.accepted.items()}
        graves = {who: tombstone_key(log.game, who) for who in set(subjects.values()) if who}
        known = log.stored([*keys.values(), *graves.values()])
        for who, key in graves.items():
            if key in known and known[key]["kind"] == "erase":
                self.instead[key] = known[key]
                for index in [index for index, subject in subjects.items() if subject == who]:
                    self._bury(index, keys.pop(index))
        unknown = [self.accepted[index] for index, key in keys.items() if key not in known]
        taken, creators = _taken_codes(log, unknown), self._creators(log, unknown)
        allowance = Allowance(log, self.player) if self.player and unknown else None
        fresh, bodies = [], []
        for index, key in keys.items():
            change = self.accepted[index]
            if key in known:
                if known[key] != change:
                    self._reject(index, change, Problem("id_taken", "Another change has this id."))
                continue
            body, problem = to_json(change), self._conflict(change, taken, creators)
            if allowance and not problem:
                problem = allowance.take(change["kind"], size_of(body))
            if problem:
                self._reject(index, change, problem)
            else:
                known[key] = change
                fresh.append(change)
                bodies.append(body)
                if change["kind"] == "code":
                    taken.add(change["data"]["code"])
                elif change["kind"] == "create":
                    creators.add(change["role"])
        self.rejected.sort(key=lambda rejection: rejection["index"])
        log.append(fresh, bodies)
        revoke(log, [change["data"]["device"] for change in fresh if change["kind"] == "revoke"])

    def store_within_quota(self, log: Log) -> None:
        """As `store`, for what a phone sends. What the log holds already is never refused."""
        if log.quota is not None and self.accepted:
            room = Room(log, log.quota, self.accepted.values())
            keys = {index: key_of(log.game, change) for index, change in self.accepted.items()}
            problems = [(i, room.take(c, size_of(to_json(c)))) for i, c in self.accepted.items()]
            if refused := {index: problem for index, problem in problems if problem}:
                known = log.stored([keys[index] for index in refused])
                for index, problem in refused.items():
                    change = self.accepted[index]
                    erases = change["kind"] == "erase" and log.of_kind(
                        "create", change["character"]
                    )
                    if keys[index] not in known and not erases:
                        self._reject(index, change, problem)
        self.store(log)

    def _bury(self, index: int, key: str) -> None:
        """Turn away a change of an erased character. A second erasure has nothing left to do."""
        change = self.accepted[index]
        if change["kind"] != "erase":
            self.instead.setdefault(key, blank(change["id"], change["character"]))
            self._reject(index, change, ERASED)

    def _creators(self, log: Log, changes: list[Change]) -> set[str]:
        """The roles that created the sending player's character, if that matters here."""
        if self.player and any(change["kind"] in ("create", "set") for change in changes):
            return {create["role"] for create in log.of_kind("create", self.player).values()}
        return set()

    def _conflict(self, change: Change, taken: set[str], creators: set[str]) -> Problem | None:
        kind = change["kind"]
        if kind == "code" and change["data"]["code"] in taken:
            return Problem("code_taken", "This code has already been given.")
        if self.player and kind == "create" and creators:
            return Problem("already_created", "This character already exists.")
        if self.player and kind == "set" and "referee" in creators:
            return Problem("forbidden", "Only a referee edits a character that a referee created.")
        return None


def _taken_codes(log: Log, changes: list[Change]) -> set[str]:
    wanted = [change["data"]["code"] for change in changes if change["kind"] == "code"]
    if not wanted:
        return set()
    code = tables.codes.c.code
    return set(log.connection.scalars(select(code).where(code.in_(wanted))))


def store(log: Log, changes: Sequence[Change]) -> None:
    """Append any number of the server's own changes to a locked log: all of them, or none."""
    for start in range(0, len(changes), MAX_CHANGES):
        batch = Batch(changes[start : start + MAX_CHANGES])
        batch.store(log)
        if batch.rejected:
            raise ValueError(f"The server made a change that it rejects: {batch.rejected[0]}")
