"""The referees' routes for spreadsheets."""

from base64 import b64decode
from collections.abc import Callable
from datetime import tzinfo
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from flask import Response, request, send_file

from ..errors import RefusalError
from ..games.devices import Device
from ..sheets import transfer
from ..sheets.export import links_table, roster_table
from ..sheets.grimoire.export import grimoire_table
from ..sheets.journal import log_table
from ..sheets.layout import Corrections
from ..sheets.problems import RosterError
from ..sheets.table import Table
from . import spreadsheet_schemas as schemas
from .routing import PREFIX, accepts, documented, referee_only, refuses, replies, route

Json = dict[str, Any]

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_OVER_A_LIMIT = ("too_large", "too_many_rows", "too_many", "inflates")

_no_roster = refuses(422, "The file is no roster. The message says why, in the language asked.")
_no_grimoire = refuses(422, "The file is no grimoire. The message says why, in the language asked.")
_a_file = documented(
    responses={
        "200": {"description": "The file.", "content": {each: {} for each in _TYPES.values()}}
    }
)


def _content(body: Json) -> bytes:
    try:
        return b64decode("".join(body["content"].split()), validate=True)
    except ValueError:
        raise RefusalError(400, "invalid", "content: Must be base64.") from None


def _import(
    importer: Callable[..., Json], device: Device, body: Json, how: object, *, dry_run: bool
) -> Json:
    """Words a file's refusal in the language asked."""
    language = body.get("language", "en")
    try:
        return importer(device.game, _content(body), how, language, dry_run=dry_run)
    except RosterError as error:
        said = error.problem.to_json(language)
        status = 413 if said["cause"] in _OVER_A_LIMIT else 422
        raise RefusalError(status, said["cause"], said["message"]) from None


def _corrections(body: Json) -> Corrections:
    columns = {each["column"]: each["target"] for each in body.get("columns", ())}
    lines = {each["line"]: each["choice"] for each in body.get("lines", ())}
    return Corrections(body.get("sheet"), body.get("header_line"), columns, lines)


def _download(device: Device, body: Json, name: str, table_of: Callable[..., Table]) -> Response:
    extension, language = body["format"], body.get("language", "fr")
    file = transfer.export(device.game, extension, partial(table_of, language=language))
    return send_file(file, _TYPES[extension], True, f"{name}.{extension}", conditional=False)


def _zone(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError, TypeError):
        return None


@route("POST", f"{PREFIX}/roster/preview")
@referee_only
@accepts(schemas.ImportRequest, schemas.MAX_REQUEST)
@replies(schemas.ImportReport, about="With a `refusal`, the columns need correcting first.")
@_no_roster
def preview_roster(device: Device, body: Json) -> Json:
    """What importing a file would do. Nothing is stored."""
    return _import(transfer.import_roster, device, body, _corrections(body), dry_run=True)


@route("POST", f"{PREFIX}/roster/import")
@referee_only
@accepts(schemas.ImportRequest, schemas.MAX_REQUEST)
@replies(schemas.ImportReport)
@_no_roster
def import_roster(device: Device, body: Json) -> Json:
    """Import a file's good rows. Doing it twice changes nothing more."""
    result = _import(transfer.import_roster, device, body, _corrections(body), dry_run=False)
    if refusal := result["refusal"]:
        raise RefusalError(422, refusal["cause"], refusal["message"])
    return result


@route("POST", f"{PREFIX}/roster/export")
@referee_only
@accepts(schemas.ExportRequest)
@_a_file
def export_roster(device: Device, body: Json) -> Response:
    """The roster as a spreadsheet that imports back."""
    return _download(device, body, "roster", roster_table)


@route("POST", f"{PREFIX}/links/export")
@referee_only
@accepts(schemas.LinksExportRequest)
@_a_file
def export_links(device: Device, body: Json) -> Response:
    """Player, character and link, for a mail merge. Each link holds a character's code."""
    origin = body.get("url") or request.host_url
    return _download(device, body, "links", partial(links_table, origin=origin))


@route("POST", f"{PREFIX}/log/export")
@referee_only
@accepts(schemas.LogExportRequest)
@_a_file
def export_log(device: Device, body: Json) -> Response:
    """The game's log as a spreadsheet, private notes included."""
    zone = _zone(body.get("time_zone", ""))
    return _download(device, body, "log", partial(log_table, zone=zone))


@route("POST", f"{PREFIX}/grimoire/preview")
@referee_only
@accepts(schemas.FileRequest, schemas.MAX_REQUEST)
@replies(schemas.GrimoireReport)
@_no_grimoire
def preview_grimoire(device: Device, body: Json) -> Json:
    """What importing a grimoire would do. Nothing is stored."""
    return _import(transfer.import_grimoire, device, body, body.get("sheet"), dry_run=True)


@route("POST", f"{PREFIX}/grimoire/import")
@referee_only
@accepts(schemas.FileRequest, schemas.MAX_REQUEST)
@replies(schemas.GrimoireReport)
@_no_grimoire
def import_grimoire(device: Device, body: Json) -> Json:
    """Import a grimoire's good rows. They match by name, so doing it twice changes nothing more."""
    return _import(transfer.import_grimoire, device, body, body.get("sheet"), dry_run=False)


@route("POST", f"{PREFIX}/grimoire/export")
@referee_only
@accepts(schemas.ExportRequest)
@_a_file
def export_grimoire(device: Device, body: Json) -> Response:
    """The grimoire, secrets included, as a spreadsheet that imports into any game."""
    return _download(device, body, "grimoire", grimoire_table)
