"""The Flask application."""

import os
from pathlib import Path

from flask import Flask
from flask.json.provider import DefaultJSONProvider
from platformdirs import user_data_path
from sqlalchemy import URL

from .storage.database import attach, parse_url
from .web.api import serve_api
from .web.hosting import Hosting, from_environment
from .web.pages import BUILT_APP, serve_pages


class _InOrder(DefaultJSONProvider):
    # The outcome tables list things in the order in which they are shown.
    sort_keys = False


def create_app(
    database: URL | str, pages: Path = BUILT_APP, hosting: Hosting | None = None
) -> Flask:
    """The app holds no connection until its first request, so a WSGI server may fork it."""
    app = Flask("besace", static_folder=None, root_path=str(Path(__file__).parent))
    app.json = _InOrder(app)
    data = os.environ.get("BESACE_DATA") or user_data_path("besace", appauthor=False)
    app.extensions["hosting"] = hosting or from_environment(Path(data))
    attach(app, parse_url(database))
    serve_api(app)
    serve_pages(app, pages)
    return app
