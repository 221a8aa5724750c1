"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import BigInteger, Boolean, Column, Index, MetaData, Table, Text, text

REVISION = "0005"
# Spelled out, since a partial index does not serve a query that has a parameter here.
IS_TOMBSTONE = text("kind = 'erase'")

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    # The log's last position. A sequence would let a reader skip a slower writer's rows.
    Column("head", BigInteger, nullable=False),
    Column("tag", Text, nullable=False),
    Column("quota", BigInteger),  # in bytes, for a game that was created with no host code
)

# The host code that the server drew, if it has drawn one.
host = Table("host", metadata, Column("code", Text, primary_key=True))

changes = Table(
    "changes",
    metadata,
    Column("game", Text, primary_key=True),
    Column("position", BigInteger, primary_key=True),
    # Random, so that a position given out again after a restore can be told from the first.
    Column("tag", Text, nullable=False),
    # These two repeat the game, so that each query can use one index alone. Given the choice,
    # SQLite reads a game's whole log by position rather than look a character up.
    Column("owner", Text, nullable=False),  # game/character, or game/ for a change to the game
    Column("key", Text, nullable=False),  # game/character/id
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),  # the change, as JSON
    Index("changes_by_key", "key", unique=True),
    Index("changes_by_owner", "owner", "position"),
    Index("changes_erasing", "game", sqlite_where=IS_TOMBSTONE, postgresql_where=IS_TOMBSTONE),
)

# Every code ever given, across games. The `code` changes say which are still live.
codes = Table(
    "codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("character", Text),
)

devices = Table(
    "devices",
    metadata,
    Column("game", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("character", Text),  # null for a referee
    Column("code_id", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("last_sync_at", BigInteger),
    Column("seen", BigInteger, nullable=False),  # a referee may hold the log up to here
    Column("revoked", Boolean, nullable=False),
    # What its phone last said of itself. Null for a program, or for an app that does not say.
    Column("phone", Text),  # a digest of the phone's secret key, the same on all its devices
    Column("author", Text),  # the `device` of the changes that it writes
    Column("version", Text),  # of its app
    Column("ready", Boolean),  # whether that app works offline
    Index("devices_by_token", "token_hash", unique=True),
    Index("devices_by_character", "game", "character"),
)

# A row for each owner in `changes`, derived from it, so that a limit is checked with no scan.
usage = Table(
    "usage",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("since", BigInteger, nullable=False),  # the position of its first change
    Column("changes", BigInteger, nullable=False),  # those that a player made
    Column("bytes", BigInteger, nullable=False),  # their bodies, in UTF-8
    Column("created", Boolean, nullable=False),
    Column("approved", Boolean, nullable=False),  # or created by a referee
    Column("size", BigInteger, nullable=False, server_default="0"),  # the bytes of all its changes
    Index("usage_by_game", "game", "approved"),
)
