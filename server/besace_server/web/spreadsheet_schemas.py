"""The bodies of the spreadsheets' requests and replies."""

from typing import Any

from marshmallow import Schema, fields

from besace_rules.fields import CHARACTER_FIELDS
from besace_rules.shapes import (
    ANY,
    BOOLEAN,
    choice,
    integer,
    nullable,
    optional,
    record,
    several,
    text,
)

from ..changes.shapes import field_for
from ..sheets.grid import MAX_BYTES, MAX_COLUMNS, MAX_ROWS
from ..sheets.grimoire.book import KEYS
from ..sheets.table import WRITERS
from ..sheets.terms import LANGUAGES
from .schemas import Open

MAX_REQUEST = MAX_BYTES * 3 // 2  # room for base64

_LANGUAGE = optional(choice(LANGUAGES))
_TARGET = nullable(text(300, 1))
_CORRECTIONS = several(record(column=text(300), target=_TARGET), MAX_COLUMNS)
_CHOICES = several(record(line=integer(1, 10**7), choice=text(120, 1)), MAX_ROWS)


class ImportRequest(Open):
    content = field_for(text(MAX_REQUEST), "The file, or pasted cells as UTF-8, in base64.")
    language = field_for(_LANGUAGE, "Of the messages. English by default.")
    sheet = field_for(optional(text(300)), "The name of the workbook's sheet to read.")
    encoding = field_for(optional(text(40, 1)), "Of a text file: one of the report's `encodings`.")
    header_line = field_for(optional(integer(0, 10**7)), "0 if the table has no header.")
    columns = field_for(optional(_CORRECTIONS), "By letter or header. A null target ignores it.")
    lines = field_for(optional(_CHOICES), "`skip`, `add`, an id or `auto`; `file` or `app`.")


class ExportRequest(Open):
    format = field_for(choice(WRITERS))
    language = field_for(_LANGUAGE, "French by default.")


class LogExportRequest(ExportRequest):
    time_zone = field_for(optional(text(64)), "An IANA name. If unknown, the server's is used.")


class LinksExportRequest(ExportRequest):
    url = field_for(optional(text(300)), "The address that phones open. By default, this one.")


def _schema(name: str, /, **members: Any) -> type[Schema]:
    """From shapes, or from fields that hold other schemas."""
    own = {key: field_for(m) if isinstance(m, dict) else m for key, m in members.items()}
    return Open.from_dict(own, name=name)


def _list(name: str, /, **members: Any) -> fields.Nested:
    return fields.Nested(_schema(name, **members), many=True, required=True)


_TEXT, _LINE = text(MAX_BYTES), integer(0, 10**7)
_TEXTS = several(_TEXT, 10**7)
_REMARK = {"line": nullable(_LINE), "column": nullable(_TEXT), "cause": _TEXT, "message": _TEXT}
_Remark, _Fields = _schema("ImportRemark", **_REMARK), _schema("RosterFields", **CHARACTER_FIELDS)
# A character has `fields` or a `player`, and a grimoire's row has a `kind` and kept `words`.
_ROW = {"line": _LINE, "kind": optional(choice(KEYS)), "words": optional(_TEXTS)}
_ROW |= dict.fromkeys(("name", "player", "summary"), optional(_TEXT))
_EDIT = {"field": _TEXT, "label": optional(_TEXT), "old": ANY, "new": ANY, "conflict": BOOLEAN}
_LINES = {"line": _LINE, "name": _TEXT, "player": _TEXT, "character": nullable(_TEXT)}
_LINES |= {"action": choice(("add", "match", "skip")), "chosen": BOOLEAN, "doubtful": BOOLEAN}
_COLUMN = {"letter": _TEXT, "title": _TEXT, "target": _TARGET}
_COLUMN |= {"counter": optional(_TEXT), "personal": optional(BOOLEAN)}


class ImportAddition(_schema("ImportRow", **_ROW)):  # type: ignore[misc]
    class Meta(Open.Meta):
        include = {"fields": fields.Nested(_Fields)}  # noqa: RUF012


class ImportReport(Open):
    characters = fields.Nested(_Fields, many=True)
    added = fields.Nested(ImportAddition, many=True, required=True)
    changed = _list("ImportUpdate", **_ROW, edits=_list("ImportEdit", **_EDIT))
    unchanged = field_for(_LINE)
    absent = field_for(_TEXTS)
    problems = fields.Nested(_Remark, many=True, required=True)
    notices = fields.Nested(_Remark, many=True, required=True)
    refusal = fields.Nested(_Remark, required=True, allow_none=True)
    questions = _list("ImportQuestion", **_REMARK, field=_TEXT, samples=_TEXTS)
    lines = _list("ImportLine", **_LINES)
    columns = _list("ImportColumn", **_COLUMN)
    ignored_columns = field_for(_TEXTS)
    targets = _list("ImportTarget", target=_TEXT, label=_TEXT)
    sheets = field_for(_TEXTS)
    sheet = field_for(_TEXT)
    header_line = field_for(_LINE)
    encodings = field_for(_TEXTS)
    encoding = field_for(nullable(_TEXT))
