"""The bodies of the spreadsheets' requests and replies."""

from marshmallow import fields

from besace_rules.fields import CHARACTER_FIELDS
from besace_rules.shapes import BOOLEAN, choice, integer, nullable, optional, record, several, text

from ..changes.shapes import field_for
from ..sheets.cells import BELONGINGS, TARGETS
from ..sheets.grid import MAX_BYTES, MAX_COLUMNS, MAX_ROWS
from ..sheets.grimoire.columns import HEADERS, KEYS
from ..sheets.table import WRITERS
from ..sheets.terms import LANGUAGES
from .schemas import Open

MAX_REQUEST = MAX_BYTES * 3 // 2  # room for base64

_LANGUAGE = optional(choice(LANGUAGES))
_TARGET = nullable(choice(TARGETS))
_CORRECTIONS = several(record(column=text(300), target=_TARGET), MAX_COLUMNS)
_CHOICES = several(record(line=integer(1, 10**7), choice=text(120, 1)), MAX_ROWS)


class FileRequest(Open):
    content = field_for(text(MAX_REQUEST), "The file, or pasted cells as UTF-8, in base64.")
    language = field_for(_LANGUAGE, "Of the messages. English by default.")
    sheet = field_for(optional(text(300)), "The name of the workbook's sheet to read.")


class ImportRequest(FileRequest):
    header_line = field_for(optional(integer(0, 10**7)), "0 if the table has no header.")
    columns = field_for(optional(_CORRECTIONS), "By letter or header. A null target ignores it.")
    lines = field_for(optional(_CHOICES), "`skip`, `add`, a character's id, or `auto` to forget.")


class ExportRequest(Open):
    format = field_for(choice(WRITERS))
    language = field_for(_LANGUAGE, "French by default.")


class LogExportRequest(ExportRequest):
    time_zone = field_for(optional(text(64)), "An IANA name. If unknown, the server's is used.")


class LinksExportRequest(ExportRequest):
    url = field_for(optional(text(300)), "The address that phones open. By default, this one.")


class RosterProblem(Open):
    line = fields.Integer(required=True, allow_none=True)
    column = fields.String(required=True, allow_none=True)
    cause = fields.String(required=True)
    message = fields.String(required=True)


class RosterQuestion(RosterProblem):
    field = fields.String(required=True)
    samples = fields.List(fields.String(), required=True)


class RosterLine(Open):
    line = fields.Integer(required=True)
    name = fields.String(required=True)
    player = fields.String(required=True)
    action = field_for(choice(("add", "match", "skip")))
    character = fields.String(required=True, allow_none=True)
    chosen = field_for(BOOLEAN, "A referee chose the action, now or at an earlier import.")
    doubtful = field_for(BOOLEAN)


class RosterColumn(Open):
    letter = fields.String(required=True)
    title = fields.String(required=True)
    target = field_for(_TARGET)


RosterFields = Open.from_dict(
    {name: field_for(shape) for name, shape in CHARACTER_FIELDS.items()}, name="RosterFields"
)


class RosterAddition(Open):
    class Meta(Open.Meta):
        include = {"fields": fields.Nested(RosterFields, required=True)}  # noqa: RUF012

    line = fields.Integer(required=True)
    summary = fields.String(metadata={"description": "Its entries and counters, in words."})


class RosterEdit(Open):
    field = field_for(choice((*CHARACTER_FIELDS, *BELONGINGS)))
    label = field_for(optional(text(120)), "For the grimoire's columns, what is changed.")
    old = fields.Raw(required=True)
    new = fields.Raw(required=True)
    conflict = field_for(BOOLEAN, "A referee's value stays, and both go to review.")


class RosterUpdate(Open):
    line = fields.Integer(required=True)
    name = fields.String(required=True)
    player = fields.String(required=True)
    edits = fields.List(fields.Nested(RosterEdit), required=True)


class ImportReport(Open):
    characters = fields.List(fields.Nested(RosterFields), required=True)
    problems = fields.List(fields.Nested(RosterProblem), required=True)
    ignored_columns = fields.List(fields.String(), required=True)
    notices = fields.List(fields.Nested(RosterProblem), required=True)
    refusal = fields.Nested(RosterProblem, required=True, allow_none=True)
    sheets = fields.List(fields.String(), required=True)
    sheet = fields.String(required=True)
    header_line = fields.Integer(required=True)
    columns = fields.List(fields.Nested(RosterColumn), required=True)
    added = fields.List(fields.Nested(RosterAddition), required=True)
    changed = fields.List(fields.Nested(RosterUpdate), required=True)
    unchanged = fields.Integer(required=True)
    absent = fields.List(fields.String(), required=True)
    questions = fields.List(fields.Nested(RosterQuestion), required=True)
    lines = fields.List(fields.Nested(RosterLine), required=True)


class GrimoireAddition(Open):
    line = fields.Integer(required=True)
    kind = field_for(choice(KEYS))
    name = fields.String(required=True)
    summary = fields.String(required=True, metadata={"description": "What was read, in words."})


class GrimoireEdit(Open):
    field = field_for(choice(HEADERS))
    old = fields.String(required=True)
    new = fields.String(required=True)


class GrimoireUpdate(GrimoireAddition):
    edits = fields.List(fields.Nested(GrimoireEdit), required=True)


class GrimoireReport(Open):
    added = fields.List(fields.Nested(GrimoireAddition), required=True)
    changed = fields.List(fields.Nested(GrimoireUpdate), required=True)
    unchanged = fields.Integer(required=True)
    absent = fields.List(fields.String(), required=True)
    problems = fields.List(fields.Nested(RosterProblem), required=True)
    notices = fields.List(fields.Nested(RosterProblem), required=True)
    ignored_columns = fields.List(fields.String(), required=True)
    sheets = fields.List(fields.String(), required=True)
    sheet = fields.String(required=True)
