"""The Flask application."""

from pathlib import Path

from flask import Flask

from .pages import BUILT_APP, serve_pages


def create_app(pages: Path = BUILT_APP) -> Flask:
    app = Flask(__name__, static_folder=None)
    serve_pages(app, pages)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    return app
