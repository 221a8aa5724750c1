"""The bodies of requests and replies. Those of changes come from `validation`."""

from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from besace_rules.characteristics import POOLS
from besace_rules.fields import CHARACTER_FIELDS, ID, IDS, MAX_ORDER, TIME
from besace_rules.shapes import BOOLEAN, choice, nullable, optional, text

from ..changes.compression import MAX_BYTES
from ..changes.shapes import field_for
from ..errors import RefusalError
from ..games.admission import MAX_CHANGES
from ..games.device_list import DEVICE, VERSION
from ..games.sync import CURSOR_PATTERN, Cursor

_CHANGE = {"$ref": "#/components/schemas/Change"}
_ROLE = choice(MAX_ORDER)


class Open(Schema):
    """A body that a later version may add keys to."""

    class Meta:
        unknown = EXCLUDE


class ErrorDetail(Open):
    code = fields.String(required=True)
    message = fields.String(required=True)


class Error(Open):
    error = fields.Nested(ErrorDetail, required=True)


class Health(Open):
    status = field_for(choice(["ok"]))


class Tables(Open):
    version = fields.String(required=True)


class Phone(Open):
    """What a phone says of itself."""

    key = field_for(ID, "A secret of its own. Devices that give the same are revoked together.")
    author = field_for(optional(ID), "The `device` of the changes that it writes.")
    version = field_for(optional(VERSION), "Its app's.")
    ready = field_for(optional(BOOLEAN), "Whether that app works offline.")


class JoinRequest(Open):
    code = field_for(text(200), "Case, spaces, dashes, O for 0 and I or L for 1 are forgiven.")
    device_name = field_for(optional(text(120)), "Shown in the referees' list of devices.")
    character = field_for(optional(nullable(ID)), "With an invitation: the new character's id.")
    create = field_for(optional(BOOLEAN), "If false, an invitation gets `character_needed`.")
    device = field_for(optional(nullable(ID)), "The id wanted. After a 401, the former one.")
    phone = fields.Nested(Phone)
    entered = field_for(optional(BOOLEAN), "A person gave the code, so a revoked phone may join.")
    unless_in = field_for(optional(IDS), "A code of one of these games gets `already_in_game`.")
    successor = field_for(optional(BOOLEAN), "A dead character's code then acts as an invitation.")


class JoinReply(Open):
    token = fields.String(required=True)
    role = field_for(_ROLE)
    game = field_for(ID)
    game_name = fields.String(required=True)
    character = field_for(nullable(ID), "Null for a referee.")
    device = field_for(ID)
    code = field_for(text(16), "The code to keep: after an invitation, the character's own.")
    code_id = field_for(ID, "The id of that code's change.")


class LeaveRequest(Open):
    token = field_for(text(200))


class _CursorField(fields.Field[Cursor]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Cursor:
        return Cursor.parse(value)


class _SentChanges(fields.Field[list[Any]]):
    """A list of anything: each item is judged on its own, later."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if type(value) is not list:
            raise ValidationError("Must be a list.")
        if len(value) > MAX_CHANGES:
            raise RefusalError(413, "too_many_changes", f"The limit is {MAX_CHANGES} a request.")
        return value


class SyncRequest(Open):
    phone = fields.Nested(Phone)
    cursor = _CursorField(
        load_default=None,
        metadata={
            "type": "string",
            "pattern": f"^{CURSOR_PATTERN}$",
            "description": "Null, or the last reply's. Its content is the server's business.",
        },
    )
    changes = _SentChanges(
        load_default=list,
        metadata={
            "type": "array",
            "maxItems": MAX_CHANGES,
            "items": {"anyOf": [_CHANGE, {"description": "Anything else comes back rejected."}]},
        },
    )


class Rejection(Open):
    index = fields.Integer(required=True)
    id = field_for(nullable(ID), "Null if the change has no valid id.")
    code = fields.String(required=True)
    message = fields.String(required=True)


class SyncReply(Open):
    cursor = fields.String(required=True)
    changes = fields.Raw(required=True, metadata={"type": "array", "items": _CHANGE})
    rejected = fields.List(fields.Nested(Rejection), required=True)
    more = field_for(BOOLEAN, "Sync again at once for the next page.")
    remaining = field_for(TIME, "How many positions of the log are left after this page.")
    reset = field_for(BOOLEAN, "The server was restored: send it everything again.")
    code_replaced = field_for(optional(BOOLEAN), "This player's code has just been replaced.")
    devices_tag = fields.String(metadata={"description": "Changes with the list of devices."})
    now = field_for(TIME, "The server's clock, in milliseconds.")


class HandoverRequest(Open):
    bundle = field_for(text(MAX_BYTES), "The bundle's bytes, in base64url.")
    seal = field_for(text(100), "Their seal, in base64url.")


class HandoverReply(Open):
    rejected = fields.List(fields.Nested(Rejection), required=True)


class Pool(Open):
    current = fields.Integer(required=True)
    max = fields.Integer(required=True)


Pools = Open.from_dict({pool: fields.Nested(Pool, required=True) for pool in POOLS}, name="Pools")


class Ability(Open):
    id = field_for(ID)
    name = fields.String(required=True)


class Uses(Pool):
    refill = fields.String(required=True)


class Known(Ability):
    uses = fields.Nested(Uses)


class Item(Known):
    quantity = fields.Integer(required=True)


class Counter(Ability):
    current = fields.Integer(required=True)
    max = fields.Integer(required=True, allow_none=True)


class Request(Ability):
    entry = field_for(ID)
    price = fields.Integer(required=True)
    state = field_for(choice(("pending", "approved", "returned")))


Sheet = Open.from_dict(
    {
        "id": field_for(ID),
        **{name: field_for(shape) for name, shape in CHARACTER_FIELDS.items()},
        "grapple": fields.Integer(required=True),
        "pools": fields.Nested(Pools, required=True),
        **{name: fields.List(fields.Dict(), required=True) for name in ("conditions", "review")},
        "status": fields.String(required=True),
        **{name: field_for(BOOLEAN) for name in ("approved", "archived", "present", "paused")},
        "event": fields.Integer(required=True),
        "about": fields.String(required=True),
        "abilities": fields.List(fields.Nested(Known), required=True),
        "items": fields.List(fields.Nested(Item), required=True),
        "counters": fields.List(fields.Nested(Counter), required=True),
        "effects": fields.List(fields.Dict(), required=True),
        "requests": fields.List(fields.Nested(Request), required=True),
    },
    name="Sheet",
)


class Characters(Open):
    characters = fields.List(fields.Nested(Sheet), required=True)


KeptDevice = Open.from_dict(
    {name: field_for(shape) for name, shape in DEVICE["fields"].items()}, name="KeptDevice"
)


class Device(KeptDevice):  # type: ignore[valid-type,misc]
    role = field_for(_ROLE)
    left = field_for(BOOLEAN, "Its phone has handed the token back.")
    outdated = field_for(BOOLEAN, "It has not said that it runs this server's app.")


class KeptDevices(Open):
    devices = fields.List(
        fields.Nested(KeptDevice), required=True, validate=validate.Length(max=MAX_CHANGES)
    )


class Erasures(Open):
    characters = field_for(IDS)


class ErasuresRequest(Erasures):
    game = field_for(ID)


class Devices(Open):
    devices = fields.List(fields.Nested(Device), required=True)
