"""The phone behind each device, and a quick way to a game's erasures."""

import re

from alembic import op
from sqlalchemy import Boolean, Column, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("phone", "author", "version"):
        op.add_column("devices", Column(name, Text))
    op.add_column("devices", Column("ready", Boolean))
    erasure = text("kind = 'erase'")
    op.create_index(
        "changes_erasing", "changes", ["game"], sqlite_where=erasure, postgresql_where=erasure
    )
    # Until now, the app asked for device ids that start with its name in the log.
    connection = op.get_bind()
    named = text("UPDATE devices SET author = :author WHERE game = :game AND id = :id")
    for game, device in connection.execute(text("SELECT game, id FROM devices")).all():
        if match := re.fullmatch("(.{8})-on-.{8}", device):
            connection.execute(named, {"author": match[1], "game": game, "id": device})
