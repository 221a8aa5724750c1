"""How much players may write, since the invitation is on a poster.

Only a player's own request is ever refused. What a referee relays, seals or restores is counted,
but always stored: it has already been played, and may be the only copy.
"""

from typing import NamedTuple

from ..changes.validation import Problem
from ..errors import RefusalError
from ..storage.log import Log, owner_of
from ..storage.usage import Unapproved, unapproved_in, usage_of

MB = 1_000_000


class Quota(NamedTuple):
    changes: int
    bytes: int


UNAPPROVED = Quota(5_000, MB)
APPROVED = Quota(50_000, 10 * MB)
ALL_UNAPPROVED = Unapproved(2_000, 100 * MB)


def _past(quota: Quota) -> str:
    return f"The limit is {quota.changes:,} changes or {quota.bytes // MB} MB from its player"


def _too_many_characters() -> Problem:
    return Problem(
        "too_many_characters",
        f"The limit is {ALL_UNAPPROVED.characters:,} characters that await approval in a game.",
    )


class Allowance:
    """What one character's player may still add to a locked log."""

    def __init__(self, log: Log, character: str) -> None:
        used = usage_of(log.connection, owner_of(log.game, character))
        self.approved, self.changes, self.bytes = used.approved, used.changes, used.bytes
        self.in_game = None if used.approved else unapproved_in(log.connection, log.game, log.head)
        self.taken = 0

    def take(self, kind: str, size: int) -> Problem | None:
        """Count one more change, or say which limit it would pass."""
        quota = APPROVED if self.approved else UNAPPROVED
        if self.changes >= quota.changes or self.bytes + self.taken + size > quota.bytes:
            if self.approved:
                return Problem("character_full", f"{_past(quota)} on one character.")
            return Problem("approval_needed", f"{_past(quota)} until a character is approved.")
        if self.in_game:
            if kind == "create" and self.in_game.characters >= ALL_UNAPPROVED.characters:
                return _too_many_characters()
            if self.in_game.bytes + self.taken + size > ALL_UNAPPROVED.bytes:
                limit = f"The limit is {ALL_UNAPPROVED.bytes // MB} MB"
                return Problem("game_full", f"{limit} on all the characters that await approval.")
        self.changes += 1
        self.taken += size
        return None


def check_invitation(log: Log, position: int) -> None:
    """Refuse one more character. `position` is the invitation's, in the log.

    No referee sees a join that never sent its character. Replacing the invitation frees its place.
    """
    if unapproved_in(log.connection, log.game, position).characters >= ALL_UNAPPROVED.characters:
        raise RefusalError(409, *_too_many_characters())
