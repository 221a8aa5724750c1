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
from ..sheets.grimoire.book import grimoire_table
from ..sheets.journal import log_table
from ..sheets.layout import Corrections
from ..sheets.problems import SheetError
from ..sheets.roster.export import links_table, roster_table
from ..sheets.table import Table, model_table
from . import spreadsheet_schemas as schemas
from .routing import PREFIX, accepts, documented, referee_only, refuses, replies, route

Json = dict[str, Any]

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_OVER_A_LIMIT = ("too_large", "too_many_rows", "too_many", "inflates")

_unreadable = refuses(
    422, "The file cannot be imported. The message says why, in the language asked."
)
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


def _import(subject: str, device: Device, body: Json, *, dry_run: bool) -> Json:
    """Words a file's refusal in the language asked."""
    language = body.get("language", "en")
    said = Corrections(
        body.get("sheet"),
        body.get("header_line"),
        body.get("encoding"),
        columns={each["column"]: each["target"] for each in body.get("columns", ())},
        lines={each["line"]: each["choice"] for each in body.get("lines", ())},
    )
    try:
        report = transfer.import_file(
            subject, device.game, _content(body), said, language, dry_run=dry_run
        )
        if dry_run or not (refusal := report["refusal"]):
            return report
    except SheetError as error:
        refusal = error.problem.to_json(language)
    raise RefusalError(
        413 if refusal["cause"] in _OVER_A_LIMIT else 422, refusal["cause"], refusal["message"]
    )


def _download(device: Device, body: Json, name: str, table_of: Callable[..., Table]) -> Response:
    extension, language = body["format"], body.get("language", "fr")
    file = transfer.export(device.game, extension, partial(table_of, language=language))
    return send_file(file, _TYPES[extension], True, f"{name}.{extension}", conditional=False)


def _zone(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError, TypeError):
        return None


def _add_routes(subject: str, table_of: Callable[..., Table]) -> None:
    def preview(device: Device, body: Json) -> Json:
        """What importing a file would do. Nothing is stored. A `refusal` asks for corrections."""
        return _import(subject, device, body, dry_run=True)

    def import_(device: Device, body: Json) -> Json:
        """Import a file's good rows. Doing it twice changes nothing more."""
        return _import(subject, device, body, dry_run=False)

    def export(device: Device, body: Json) -> Response:
        """A spreadsheet that imports back, here or elsewhere. A grimoire's has its secrets."""
        return _download(device, body, subject, table_of)

    def model(device: Device, body: Json) -> Response:
        """A few rows to start from. As xlsx, a second sheet explains the columns."""
        return _download(device, body, subject, lambda *_, language: model_table(subject, language))

    for view in (preview, import_, export, model):
        action = view.__name__.strip("_")
        view.__name__ = f"{action}_{subject}"
        if view in (export, model):
            guarded = accepts(schemas.ExportRequest)(_a_file(view))
        else:
            answered = replies(schemas.ImportReport)(_unreadable(view))
            guarded = accepts(schemas.ImportRequest, schemas.MAX_REQUEST)(answered)
        route("POST", f"{PREFIX}/{subject}/{action}")(referee_only(guarded))


_add_routes("roster", roster_table)
_add_routes("grimoire", grimoire_table)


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
