"""Opening SQLite or PostgreSQL, transactions on them, and their faults in plain words."""

import errno
import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from ..errors import HostingError
from .disks import is_on_network
from .tables import REVISION, metadata

THREADS = 4
MIGRATIONS = Path(__file__).parent / "migrations"
SQLITE_FILE = "besace.sqlite3"
# Rewriting a larger file would keep every game's writes waiting for more than a moment.
SCRUB_AT_ONCE_BYTES = 32 * 2**20
_SCRUB = "scrub"
_NOT_SCRUBBED = (
    "Traces of an erased character may remain in %s (%s). "
    "The next erasure, start or `besace` command will remove them."
)

_ON_NETWORK = (
    "The data folder {} is on a network disk, where two machines can corrupt SQLite's file. Use "
    "PostgreSQL (BESACE_DATABASE_URL) or, if no other machine opens it, BESACE_NETWORK_DISK=yes."
)
_URL_VARIABLES = "BESACE_DATABASE_URL or DATABASE_URL"

db = SQLAlchemy(metadata=metadata)
# Each is called once this process has committed an erasure.
erasure_listeners: set[Callable[[], None]] = set()

# SQLite's own waiting is a sleep and a retry. Threads of one process queue here instead.
_sqlite_writer = threading.Lock()


def locate(data: Path, url: str | None) -> URL:
    """The PostgreSQL database at `url` if there is one, or else SQLite in the data folder."""
    if url:
        return _postgres(url)
    if is_on_network(data) and os.environ.get("BESACE_NETWORK_DISK") != "yes":
        raise HostingError(_ON_NETWORK.format(data))
    file = data.absolute() / SQLITE_FILE
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        # SQLite would open a read-only file, and fail only at the first sync.
        if not (os.access(data, os.W_OK) and os.access(file, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    except OSError as error:
        raise HostingError(
            f"Cannot write to the data folder {data} ({error.strerror}): see --data."
        ) from None
    return URL.create("sqlite", database=str(file))


def parse_url(database: URL | str) -> URL:
    """Either database's URL, as a program gives it."""
    sqlite = str(database).startswith(("sqlite:", "sqlite+pysqlite:"))
    return make_url(database).set(drivername="sqlite") if sqlite else _postgres(database)


def _postgres(text: URL | str) -> URL:
    try:
        url = make_url(text.strip().removeprefix("jdbc:") if isinstance(text, str) else text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise HostingError(f"{_URL_VARIABLES} must look like postgresql://user@host/database.")
    if not find_spec("psycopg"):
        raise HostingError("PostgreSQL needs its driver: install Besace with the extra `postgres`.")
    # Some platforms write it for Java or Node, whose drivers have options of their own.
    if url.query.get("ssl") == "true" or url.query.get("sslmode") == "no-verify":
        url = url.update_query_dict({"sslmode": "require"})
    return url.difference_update_query(["ssl", "schema"]).set(drivername="postgresql+psycopg")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def attach(app: Flask, url: URL) -> None:
    """Give the app its database, brought up to this version's tables."""
    sqlite = url.drivername == "sqlite"
    driver: dict[str, Any] = (
        {"isolation_level": None, "timeout": 30}
        if sqlite
        else {"connect_timeout": 10, "client_encoding": "utf8"}
    )
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "connect_args": driver,
        "hide_parameters": True,  # they hold codes, and errors are logged
        "pool_size": THREADS,
        "pool_use_lifo": True,
    }
    db.init_app(app)
    with app.app_context():
        if sqlite:
            event.listen(db.engine, "connect", _prepare_sqlite)
        try:
            migrate()
            scrub()
        finally:
            # A connection must not cross a fork.
            db.engine.dispose()


@contextmanager
def transaction(*, write: bool) -> Iterator[Connection]:
    """Commits on leaving. On SQLite, a writer has the whole database to itself."""
    engine = db.engine
    sqlite = engine.name == "sqlite"
    with _sqlite_writer if sqlite and write else nullcontext(), engine.begin() as connection:
        if sqlite and write:
            # A plain BEGIN fails at once, whatever the timeout, if it later has to write.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        erased = write and connection.info.pop(_SCRUB, False)
    if erased:
        scrub(in_a_hurry=True)
        for listener in list(erasure_listeners):
            listener()


def scrub_after(connection: Connection) -> None:
    """What this transaction deletes must leave SQLite's files. The mark outlives a crash."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete = ON")
        connection.exec_driver_sql("PRAGMA user_version = 1")
    connection.info[_SCRUB] = True


def scrub(*, in_a_hurry: bool = False) -> None:
    """Rewrite SQLite's file and empty its WAL, if an erasure has asked for it.

    Deleting is not enough: a page keeps old copies of the rows that have moved out of it.
    In a hurry, a large file's rewriting is left for later.
    """
    file = db.engine.url.database
    if db.engine.name != "sqlite" or not file:
        return
    # Its own connection, which soon gives up on a long reader rather than hold up every sync.
    with _sqlite_writer, closing(sqlite3.connect(file, 5, isolation_level=None)) as connection:
        try:
            if connection.execute("PRAGMA user_version").fetchone()[0]:
                whole = not in_a_hurry or Path(file).stat().st_size <= SCRUB_AT_ONCE_BYTES
                if whole:
                    connection.execute("VACUUM")
                if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    raise sqlite3.OperationalError("a long read is in the way")
                if whole:
                    connection.execute("PRAGMA user_version = 0")
        except sqlite3.OperationalError as error:
            logging.getLogger(__name__).warning(_NOT_SCRUBBED, SQLITE_FILE, error)


@contextmanager
def snapshot() -> Iterator[Connection]:
    """Reads the database as it was at one instant, while others go on writing."""
    with db.engine.connect() as connection:
        sqlite = connection.dialect.name == "sqlite"
        connection.exec_driver_sql(
            "BEGIN" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        yield connection


@contextmanager
def alone() -> Iterator[Connection]:
    """A transaction for what only one of several starting processes should do."""
    with transaction(write=True) as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({int.from_bytes(b'besace')})")
        yield connection


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def migrate() -> None:
    with transaction(write=False) as connection:
        if _revision(connection) == REVISION:
            return
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    with alone() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = {step.revision for step in ScriptDirectory.from_config(config).walk_revisions()}
        if _revision(connection) not in (None, *known):
            raise HostingError(
                "This database was written by a newer version of Besace: upgrade Besace to open it."
            )
        command.upgrade(config, "head")


def is_full(error: DBAPIError) -> bool:
    """Whether the disk refused a write. SQLite reports a quota as a plain write error."""
    name = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
    return name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")


def explain(error: DBAPIError) -> str:
    # PostgreSQL's further lines can quote a row, and so a code.
    cause = str(error.orig).strip().partition("\n")[0]
    if is_full(error):
        return f"The database's disk is full or failing ({cause}): free some space."
    if isinstance(error.orig, sqlite3.Error):
        return f"Cannot use {SQLITE_FILE} in the data folder ({cause})."
    return f"Cannot use the database at {_URL_VARIABLES} ({cause})."
