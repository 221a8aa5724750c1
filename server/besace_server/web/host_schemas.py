"""The bodies of the host's routes, and of a new game's."""

from marshmallow import fields

from besace_rules.fields import ID, NAME, TIME
from besace_rules.shapes import BOOLEAN, choice, nullable, optional, text

from ..changes.shapes import field_for, fits
from .schemas import Open

is_upload = fits(ID)


class Welcome(Open):
    open = field_for(BOOLEAN, "Whether this caller may create a game with no host code.")


class NewGame(Open):
    name = field_for(NAME)
    host_code = field_for(optional(nullable(text(1000))), "Not needed on an open server.")
    demo = field_for(optional(BOOLEAN), "Fill it with the sample game.")


class GameCodes(Open):
    game = field_for(ID)
    name = fields.String(required=True)
    referee_code = field_for(nullable(text(16)))
    invitation_code = field_for(nullable(text(16)))


class HostedGame(Open):
    game = field_for(ID)
    name = fields.String(required=True)
    characters = fields.Integer(required=True)
    bytes = field_for(TIME, "Its changes, as compact JSON.")
    quota = field_for(nullable(TIME))
    active_at = field_for(TIME, "Its last sync, or else its creation.")


class AbsentGame(Open):
    """One that was deleted or lost, and of which the server has backups."""

    game = field_for(ID)
    name = fields.String(required=True)


class Overview(Open):
    games = fields.List(fields.Nested(HostedGame), required=True)
    absent = fields.List(fields.Nested(AbsentGame), required=True)
    open = field_for(BOOLEAN)
    max_games = fields.Integer(required=True)
    database = field_for(choice(["sqlite", "postgresql"]))
    temporary_disk = field_for(BOOLEAN, "The data folder will not survive a restart.")
    chosen_code = field_for(BOOLEAN, "The host code comes from `BESACE_HOST_CODE`.")
    address = field_for(text(50), "The caller's, as the server counts it.")


class HostCode(Open):
    host_code = fields.String(required=True)


class CodesRequest(Open):
    replace = field_for(optional(BOOLEAN), "First replace the referee code.")


class Deletion(Open):
    name = field_for(text(1000), "The game's name, to confirm.")


class Deleted(Open):
    deleted = field_for(ID)


class KeptBackup(Open):
    name = fields.String(required=True)
    at = field_for(TIME)


class KeptBackups(Open):
    backups = fields.List(fields.Nested(KeptBackup), required=True)


class Received(Open):
    received = field_for(TIME, "How many bytes of the file the server has.")


class RestoreRequest(Open):
    upload = field_for(optional(ID), "The name under which the file was uploaded.")
    backup = field_for(optional(text(200)), "Or the name of one of the server's own backups.")
    replace = field_for(optional(BOOLEAN), "Take games that are here back to the backup.")


class Restored(Open):
    games = fields.List(fields.Nested(GameCodes), required=True)
    left_out = field_for(TIME, "How many changes only a later version can read.")
