"""The room left in a game that anyone could create. Any other game has no quota."""

from collections.abc import Iterable, Sequence

from sqlalchemy import func, select

from besace_rules import Change

from ..changes.validation import Problem
from ..errors import RefusalError
from ..storage import tables
from ..storage.log import Log, owner_of, to_json
from ..storage.usage import size_of, sizes_of, total_of
from .quotas import MB

# The server reads one character's changes at once, or the game's own: these bound its memory.
MOST_EACH = 12 * MB
MAX_CHARACTERS = MAX_DEVICES = 10_000
# A full game can still lock a phone out and erase someone: those have a reserve of their own.
URGENT, RESERVE = ("erase", "revoke", "code"), MB


def _over(limit: str) -> Problem:
    return Problem("over_quota", f"This game's quota is {limit}. Its host can lift it.")


class Room:
    """What may still be added to a locked log, among the changes given."""

    def __init__(self, log: Log, quota: int, changes: Iterable[Change]) -> None:
        self.game, self.quota = log.game, quota
        self.owners, self.size = total_of(log.connection, log.game)
        self.sizes = sizes_of(log.connection, {owner_of(log.game, c["character"]) for c in changes})

    def take(self, change: Change, size: int) -> Problem | None:
        """Count one more change, or say which limit it would pass."""
        owner = owner_of(self.game, change["character"])
        needed = size - (RESERVE if change["kind"] in URGENT else 0)
        if self.size + needed > self.quota:
            limit = f"{self.quota // MB} MB"
        elif self.sizes.get(owner, 0) + needed > MOST_EACH:
            limit = f"{MOST_EACH // MB} MB on one character, or on its settings and grimoire"
        elif owner not in self.sizes and self.owners > MAX_CHARACTERS:
            limit = f"{MAX_CHARACTERS:,} characters"
        else:
            self.owners += owner not in self.sizes
            self.sizes[owner] = self.sizes.get(owner, 0) + size
            self.size += size
            return None
        return _over(limit)


def check_room(log: Log, changes: Sequence[Change]) -> None:
    """Refuse changes that the server makes on request, unless they all fit."""
    if log.quota is not None:
        room = Room(log, log.quota, changes)
        for change in changes:
            # These can wait, so a code among them gets no reserve.
            if problem := room.take({**change, "kind": ""}, size_of(to_json(change))):
                raise RefusalError(409, *problem)


def check_devices(log: Log) -> None:
    """Call it once some have been added, in the same transaction."""
    count = select(func.count()).where(tables.devices.c.game == log.game)
    if log.quota is not None and log.connection.execute(count).scalar_one() > MAX_DEVICES:
        raise RefusalError(409, *_over(f"{MAX_DEVICES:,} devices"))
