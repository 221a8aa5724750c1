"""The host code, each game's quota, and the size of each character's changes and each game's."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("host", Column("code", Text, primary_key=True))
    op.add_column("games", Column("quota", BigInteger))
    op.add_column("usage", Column("size", BigInteger, nullable=False, server_default="0"))
    sqlite = op.get_bind().dialect.name == "sqlite"
    size = "length(CAST(body AS BLOB))" if sqlite else "octet_length(body)"
    # The rows that are missing are those of the games themselves, and of erased characters.
    op.execute(
        "INSERT INTO usage (owner, game, since, changes, bytes, created, approved, size)"
        f" SELECT owner, game, min(position), 0, 0, false, true, sum({size})"
        " FROM changes WHERE true GROUP BY owner, game"
        " ON CONFLICT (owner) DO UPDATE SET size = excluded.size"
    )
