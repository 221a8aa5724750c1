"""The routes of the API."""

from typing import Any

from flask import Response
from sqlalchemy import select

from besace_rules import outcome_tables

from ..changes.making import now
from ..games import device_list, devices, erasure, folding, handover, room
from ..games.devices import Device
from ..games.sync import exchange
from ..storage import tables
from ..storage.database import transaction
from ..storage.log import open_log, to_json
from . import schemas
from .guessing import guessing
from .pages import app_version
from .routing import PREFIX, accepts, any_device, json_list, referee_only, refuses, replies, route

Json = dict[str, Any]


@route("POST", f"{PREFIX}/join")
@accepts(schemas.JoinRequest)
@replies(schemas.JoinReply)
@refuses(401, "`unknown_code` or `replaced_code`.")
@refuses(403, "`revoked`: the former device was, or the phone.")
@refuses(
    409,
    "`character_taken`, `character_needed`, `already_in_game`, `too_many_characters`, `not_dead`.",
)
@refuses(429, "`too_many_attempts`.")
def join(body: Json) -> Json:
    """Trade a code for a device token."""
    with guessing("codes", "unknown_code", "replaced_code"):
        return devices.join(**body)


@route("POST", f"{PREFIX}/leave")
@accepts(schemas.LeaveRequest)
@replies(schemas.Health, about="The token no longer works, if it ever did.")
def leave(body: Json) -> Json:
    """Hand a token back."""
    devices.leave(body["token"])
    return {"status": "ok"}


@route("POST", f"{PREFIX}/sync")
@any_device
@accepts(schemas.SyncRequest)
@replies(schemas.SyncReply, about="Every change that is not in `rejected` is on disk.")
def sync(device: Device, body: Json) -> Response:
    """Send changes, and receive those not yet read."""
    cursor, bodies, rejected, reset, replaced = exchange(device, **body)
    remaining = cursor.head - cursor.read
    reply = {"cursor": str(cursor), "rejected": rejected, "more": remaining > 0}
    reply |= {"remaining": remaining, "reset": reset, "now": now()}
    reply |= {"code_replaced": True} if replaced else {}
    if "phone" in body and not device.character:
        with transaction(write=False) as connection:
            reply["devices_tag"] = device_list.devices_tag(connection, device.game, app_version())
    # The changes are already JSON: parsing them only to write them again would double the cost.
    text = f'{{"changes":[{",".join(bodies)}],{to_json(reply)[1:]}'
    return Response(text, content_type="application/json")


@route("POST", f"{PREFIX}/handover")
@accepts(schemas.HandoverRequest)
@replies(schemas.HandoverReply)
@refuses(403, "`bad_seal`.")
@refuses(404, "`unknown_game`.")
@refuses(429, "`too_many_attempts`.")
def hand_over(body: Json) -> Json:
    """Deliver a bundle that a referee sealed. The seal is the authority, so there is no token."""
    with guessing("seals", "bad_seal"):
        return {"rejected": handover.receive(**body)}


@route("GET", f"{PREFIX}/characters")
@any_device
@replies(schemas.Characters)
def characters(device: Device) -> Response:
    """The sheets that the token may see."""
    with open_log(device.game) as log:
        return json_list("characters", folding.sheets_as_json(log, now(), device.character))


@route("GET", f"{PREFIX}/devices")
@referee_only
@replies(schemas.Devices)
def list_devices(device: Device) -> Json:
    """The devices that have joined the game."""
    with open_log(device.game) as log:
        return {"devices": device_list.devices_of(log, app_version())}


@route("POST", f"{PREFIX}/devices")
@referee_only
@accepts(schemas.KeptDevices)
@replies(schemas.Devices)
def give_devices_back(device: Device, body: Json) -> Json:
    """Put back the devices of an earlier list that a restored server has lost."""
    with open_log(device.game, write=True) as log:
        device_list.take_back(log, body["devices"])
        room.check_devices(log)
        return {"devices": device_list.devices_of(log, app_version())}


@route("POST", f"{PREFIX}/erasures")
@accepts(schemas.ErasuresRequest)
@replies(schemas.Erasures)
def list_erased(body: Json) -> Json:
    """Which of these characters are erased. It takes no token, for phones that are shut out."""
    with transaction(write=False) as connection:
        erased = {each["character"] for each in erasure.tombstones(connection, body["game"])}
    return {"characters": [each for each in body["characters"] if each in erased]}


@route("GET", f"{PREFIX}/tables")
@replies(schemas.Tables)
def list_tables() -> Json:
    """The outcome tables, which hold every rule."""
    return outcome_tables()


@route("GET", "/healthz")
@replies(schemas.Health)
@refuses(503, "`unavailable`.")
def health() -> Json:
    """Whether the server and its database answer."""
    with transaction(write=False) as connection:
        connection.execute(select(tables.games.c.id).limit(1)).all()
    return {"status": "ok"}
