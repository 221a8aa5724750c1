"""Logs may hold `secret` changes. No table changes.

A server from before this revision would send them to players, so it must not open the database.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
