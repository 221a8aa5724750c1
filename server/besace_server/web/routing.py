"""Decorators that say who may call a route, what goes in and what comes out.

Each one also writes its part of the OpenAPI document. From the top: `route`, then `any_device`,
`referee_only` or `host_only`, then `accepts`, then `replies`. The view receives the device, if
there is one, then the body.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import wraps
from gzip import GzipFile
from tempfile import SpooledTemporaryFile
from typing import Any
from urllib.parse import unquote

from flask import Response, abort, request
from flask_smorest import Blueprint
from marshmallow import EXCLUDE, Schema, ValidationError
from werkzeug.wsgi import wrap_file

from ..changes.compression import GZIP, MAX_BYTES, inflate, parse_json, too_large
from ..changes.shapes import first_problem
from ..errors import RefusalError
from ..games.devices import Device, authenticate
from .guessing import check_host_code
from .schemas import Error

PREFIX = "/api/v1"

_is_name = re.compile(r"[\w.-]+", re.ASCII).fullmatch

View = Callable[..., Any]
Decorator = Callable[[View], View]

blueprint = Blueprint("besace", __name__, description="Games, their devices and their changes.")


def documented(**operation: Any) -> Decorator:
    decorator: Decorator = blueprint.doc(**operation)
    return decorator


def route(method: str, path: str) -> Decorator:
    decorator: Decorator = blueprint.route(path, methods=[method])
    return decorator


def _json(schema: type[Schema]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


def replies(schema: type[Schema], status: int = 200, about: str = "Done.") -> Decorator:
    return documented(responses={str(status): {"description": about, **_json(schema)}})


def refuses(status: int, about: str) -> Decorator:
    return replies(Error, status, about)


def _bearer() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _caller() -> Device:
    if not (token := _bearer()):
        raise RefusalError(401, "no_token", "Send a token in Authorization: Bearer.")
    return authenticate(token)


def any_device(view: View) -> View:
    @documented(security=[{"token": []}])
    @refuses(401, "`no_token` or `unknown_token`.")
    @refuses(403, "`revoked`, or `forbidden` to a player.")
    @wraps(view)
    def guarded(*arguments: Any, **path: Any) -> Any:
        return view(_caller(), *arguments, **path)

    return guarded


def referee_only(view: View) -> View:
    @any_device
    @wraps(view)
    def guarded(device: Device, *arguments: Any, **path: Any) -> Any:
        if device.character:
            raise RefusalError(403, "forbidden", "This is for referees.")
        return view(device, *arguments, **path)

    return guarded


def host_only(view: View) -> View:
    @documented(security=[{"host_code": []}])
    @refuses(401, "`no_host_code` or `wrong_host_code`.")
    @refuses(429, "`too_many_attempts`.")
    @wraps(view)
    def guarded(**path: Any) -> Any:
        # A header holds only ASCII.
        check_host_code(unquote(_bearer()))
        if not all(map(_is_name, map(str, path.values()))):
            abort(404)
        return view(**path)

    return guarded


def read_body(limit: int = MAX_BYTES) -> bytes:
    """The request's bytes, inflated if they are gzipped. The limit holds before and after."""
    if (request.content_length or 0) > limit:
        raise too_large(limit)
    encoding = (request.headers.get("Content-Encoding") or "identity").strip().lower()
    if encoding not in ("identity", "gzip"):
        raise RefusalError(415, "unsupported_encoding", "Send the body as it is, or gzipped.")
    body = request.get_data(cache=False)
    return inflate(body, GZIP, limit) if encoding == "gzip" else body


def accepts(schema: type[Schema], limit: int = MAX_BYTES) -> Decorator:
    loader = schema(unknown=EXCLUDE)

    def decorator(view: View) -> View:
        @documented(requestBody={"required": True, **_json(schema)})
        @refuses(400, "The body is not what this route takes.")
        @refuses(413, "The body is over a limit.")
        @refuses(415, "`unsupported_encoding`.")
        @wraps(view)
        def parsed(*arguments: Any, **path: Any) -> Any:
            try:
                body = loader.load(parse_json(read_body(limit)))
            except ValidationError as error:
                raise RefusalError(400, "invalid", first_problem(error.messages)) from None
            return view(*arguments, body, **path)

        return parsed

    return decorator


def json_list(key: str, items: Iterable[bytes]) -> Response:
    """`{key: [items]}`, through a temporary file: it may not fit in memory."""
    file, packed = SpooledTemporaryFile(4 * 2**20), request.accept_encodings["gzip"]  # noqa: SIM115
    try:
        with GzipFile("", "wb", 4, file, 0) if packed else nullcontext(file) as output:
            output.write(f'{{"{key}":['.encode())
            for number, item in enumerate(items):
                output.write(b"," + item if number else item)
            output.write(b"]}")
        headers = {"Content-Length": str(file.tell()), "Cache-Control": "no-store"}
        file.seek(0)
    except OSError:
        raise RefusalError(503, "disk_full", "The server's disk is full.") from None
    headers |= {"Content-Encoding": "gzip"} if packed else {}
    body = wrap_file(request.environ, file)
    return Response(body, 200, headers, "application/json", direct_passthrough=True)
