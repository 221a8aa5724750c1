"""The HTTP API: its routes, its OpenAPI document and its one error shape."""

import gzip
from importlib.metadata import version

from flask import Flask, Response, request
from flask_smorest import Api
from sqlalchemy.exc import DBAPIError
from werkzeug.exceptions import HTTPException

from besace_rules.kinds import KINDS

from ..changes.validation import change_schema
from ..errors import RefusalError
from ..storage.database import explain, is_full
from . import backup_routes, host_routes, routes, spreadsheet_routes
from .guessing import count_guesses
from .routing import PREFIX, blueprint
from .schemas import Error

__all__ = ["backup_routes", "host_routes", "routes", "serve_api", "spreadsheet_routes"]

SMALLEST_TO_PACK = 300


def _error(status: int, code: str, message: str) -> Response:
    response = Response(Error().dumps({"error": {"code": code, "message": message}}), status)
    response.content_type = "application/json"
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _handle_errors(app: Flask) -> None:
    @app.errorhandler(RefusalError)
    def refused(error: RefusalError) -> Response:
        return _error(error.status, error.code, error.message)

    @app.errorhandler(HTTPException)
    def not_served(error: HTTPException) -> Response:
        code = error.name.lower().replace(" ", "_")
        response = _error(error.code or 500, code, error.description or error.name)
        response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
        return response

    @app.errorhandler(DBAPIError)
    def not_stored(error: DBAPIError) -> Response:
        app.logger.error(explain(error))
        if is_full(error):
            return _error(503, "disk_full", "The server's disk is full. Try again later.")
        return _error(503, "unavailable", "The server cannot use its database. Try again later.")


def _finish(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if "Cache-Control" not in response.headers:
        response.headers["Cache-Control"] = "no-store"
        worth_it = response.is_json and (response.content_length or 0) >= SMALLEST_TO_PACK
        if worth_it and request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), 6, mtime=0))
            response.content_encoding = "gzip"
    return response


def serve_api(app: Flask) -> None:
    app.config.update(
        API_TITLE="Besace",
        API_VERSION=version("besace"),
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX=PREFIX,
    )
    api = Api()
    api.ERROR_SCHEMA = Error
    api.init_app(app)
    components = api.spec.components
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    components.security_scheme("host_code", {"type": "http", "scheme": "bearer"})
    for kind in KINDS:
        components.schema(f"{kind.title()}Change", schema=change_schema(kind))
    kinds = [{"$ref": f"#/components/schemas/{kind.title()}Change"} for kind in KINDS]
    components.schema("Change", {"oneOf": kinds})
    api.register_blueprint(blueprint)
    count_guesses(app)
    _handle_errors(app)
    app.after_request(_finish)
