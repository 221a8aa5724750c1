"""Opening the database for a command, with every fault told in one line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from .. import progress
from ..errors import HostingError, RefusalError
from ..storage.database import SQLITE_FILE, attach, db, explain, locate


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (HostingError, RefusalError) as error:
        raise click.ClickException(str(error)) from None
    except DBAPIError as error:
        raise click.ClickException(explain(error)) from None


def database_url(data: Path) -> URL:
    """`DATABASE_URL` may be meant for another program, so it never hides games that are here."""
    shared = None if os.path.exists(data / SQLITE_FILE) else os.environ.get("DATABASE_URL")  # noqa: PTH110 (never raises)
    return locate(data, os.environ.get("BESACE_DATABASE_URL") or shared)


@contextmanager
def open_site(data: Path) -> Iterator[None]:
    """Within the block, `open_log` and `transaction` reach the site's database.

    A terminal shows its progress, so it must neither print nor ask.
    """
    with plain_errors(), progress.showing():
        app = Flask(__name__)
        attach(app, database_url(data))
        with app.app_context():
            try:
                yield
            finally:
                db.engine.dispose()
