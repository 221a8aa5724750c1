"""Downloading, restoring and deleting games, for the host and for each game's referees."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from flask import Response, abort, current_app, send_file

from ..backups import restore_backup, restore_export, uploads
from ..backups.file import header_of
from ..backups.folder import dated, delete_with_backups, kept_backups, time_of
from ..errors import GameExistsError, HostingError, RefusalError
from ..games import lifecycle
from ..games.devices import Device
from ..storage.log import open_log
from . import host_schemas as schemas
from .hosting import hosting
from .routing import (
    PREFIX,
    accepts,
    documented,
    host_only,
    read_body,
    referee_only,
    refuses,
    replies,
    route,
)

Json = dict[str, Any]

_GZIP = "application/gzip"
_a_backup = documented(responses={"200": {"description": "The file.", "content": {_GZIP: {}}}})
_not_found = refuses(404, "`unknown_game` or `not_found`.")


@contextmanager
def _on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        current_app.logger.error("Cannot write to the data folder: %s", error)
        raise RefusalError(503, "disk_full", "The server cannot write to its disk.") from None


def _sent(file: IO[bytes] | Path, name: str) -> Response:
    response = send_file(file, _GZIP, True, name, conditional=False, etag=False)
    response.headers["Cache-Control"] = "no-store"
    return response


def _fresh(game: str | None) -> Response:
    try:
        with _on_disk():
            return _sent(uploads.fresh_backup(hosting().uploads, game), dated(Path()).name)
    except HostingError:
        raise RefusalError(404, "unknown_game", "There is no game on this server.") from None


def _delete(game: str, name: str) -> Json:
    with open_log(game) as log:
        if name.casefold().split() != lifecycle.game_codes(log)["name"].casefold().split():
            raise RefusalError(400, "wrong_name", "To delete a game, give its name.")
    delete_with_backups(hosting().backups, game)
    return {"deleted": game}


def _kept(name: str) -> Path:
    files = (file for files in kept_backups(hosting().backups).values() for file in files)
    return next((file for file in files if file.name == name), None) or abort(404)


def _upload(name: str) -> Path:
    return hosting().uploads / f"{name}.part" if schemas.is_upload(name) else abort(404)


@route("GET", f"{PREFIX}/game/backup")
@referee_only
@_a_backup
def download_own_game(device: Device) -> Response:
    """The token's game, with its codes and notes, as a backup."""
    return _fresh(device.game)


@route("POST", f"{PREFIX}/game/delete")
@referee_only
@accepts(schemas.Deletion)
@replies(schemas.Deleted)
def delete_own_game(device: Device, body: Json) -> Json:
    """Delete the token's game."""
    return _delete(device.game, body["name"])


@route("GET", f"{PREFIX}/host/backup")
@host_only
@_a_backup
@_not_found
def download_every_game() -> Response:
    """Every game, as one backup."""
    return _fresh(None)


@route("GET", f"{PREFIX}/host/games/<game>/backup")
@host_only
@_a_backup
@_not_found
def download_game(game: str) -> Response:
    """One game, as a backup."""
    return _fresh(game)


@route("POST", f"{PREFIX}/host/games/<game>/delete")
@host_only
@accepts(schemas.Deletion)
@replies(schemas.Deleted)
@_not_found
def delete_game(body: Json, game: str) -> Json:
    """Delete a game."""
    return _delete(game, body["name"])


@route("GET", f"{PREFIX}/host/games/<game>/backups")
@host_only
@replies(schemas.KeptBackups)
def list_backups(game: str) -> Json:
    """The backups that the server has made of a game by itself, the latest first."""
    files = reversed(kept_backups(hosting().backups).get(game, []))
    return {"backups": [{"name": file.name, "at": time_of(file)} for file in files]}


@route("GET", f"{PREFIX}/host/backups/<name>")
@host_only
@_a_backup
@_not_found
def download_backup(name: str) -> Response:
    """One of those."""
    return _sent(_kept(name), name)


@route("PUT", f"{PREFIX}/host/uploads/<name>/<int:offset>")
@host_only
@documented(requestBody={"content": {"application/octet-stream": {}}})
@replies(schemas.Received)
@_not_found
def upload(name: str, offset: int) -> Json:
    """Add up to 1 MiB to a file, if `offset` is its size. An empty body only asks for that."""
    with _on_disk():
        return {"received": uploads.append(_upload(name), offset, read_body())}


@route("POST", f"{PREFIX}/host/restore")
@host_only
@accepts(schemas.RestoreRequest)
@replies(schemas.Restored)
@_not_found
@refuses(409, "`game_exists`, or `replace_needed` for a backup.")
@refuses(422, "`bad_file`. The message says why.")
def restore(body: Json) -> Json:
    """Add the games of a backup, or of a referee's phone, all or none."""
    file = _kept(body["backup"]) if "backup" in body else _upload(body.get("upload", ""))
    if not file.is_file():
        abort(404)
    is_backup, keep = header_of(file) is not None, "backup" in body
    replace, own = body.get("replace", False), hosting().backups
    try:
        if is_backup:
            games, left_out = restore_backup(file, replace=replace, folder=own), 0
        else:
            games, left_out = restore_export(file, replace=False, folder=own)
    except GameExistsError:
        keep = is_backup
        code = "replace_needed" if is_backup else "game_exists"
        raise RefusalError(409, code, "This server already has that game.") from None
    except HostingError as error:
        raise RefusalError(422, "bad_file", str(error).replace(str(file), "This file")) from None
    finally:
        if not keep:
            file.unlink(missing_ok=True)
    return {"games": list(map(_codes, games)), "left_out": left_out}


def _codes(game: str) -> Json:
    with open_log(game) as log:
        return lifecycle.game_codes(log)
