"""Games, their logs, their codes and their devices."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("head", BigInteger, nullable=False),
        Column("tag", Text, nullable=False),
    )
    op.create_table(
        "changes",
        Column("game", Text, primary_key=True),
        Column("position", BigInteger, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("tag", "owner", "key", "kind", "body")),
    )
    op.create_index("changes_by_key", "changes", ["key"], unique=True)
    op.create_index("changes_by_owner", "changes", ["owner", "position"])
    op.create_table(
        "codes",
        Column("code", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("character", Text),
    )
    op.create_table(
        "devices",
        Column("game", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("token_hash", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("character", Text),
        Column("code_id", Text, nullable=False),
        Column("joined_at", BigInteger, nullable=False),
        Column("last_sync_at", BigInteger),
        Column("seen", BigInteger, nullable=False),
        Column("revoked", Boolean, nullable=False),
    )
    op.create_index("devices_by_token", "devices", ["token_hash"], unique=True)
