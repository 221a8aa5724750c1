"""Creating games, and the host's page."""

from typing import Any

from ..backups import uploads
from ..backups.folder import absent_games
from ..demo import create_demo
from ..errors import RefusalError
from ..games import host, lifecycle
from ..storage.database import alone, snapshot
from ..storage.disks import is_temporary
from ..storage.log import open_log
from . import host_schemas as schemas
from .addresses import client_address, is_from_this_machine
from .guessing import check_host_code, count_new_game
from .hosting import hosting
from .routing import PREFIX, accepts, host_only, refuses, replies, route
from .schemas import Health

Json = dict[str, Any]

_unknown_game = refuses(404, "`unknown_game`.")


def _is_open() -> bool:
    return hosting().open or (hosting().local and is_from_this_machine())


@route("GET", f"{PREFIX}/hosting")
@replies(schemas.Welcome)
def welcome() -> Json:
    """Whether creating a game takes the host code."""
    return {"open": _is_open()}


@route("POST", f"{PREFIX}/games")
@accepts(schemas.NewGame)
@replies(schemas.GameCodes, 201)
@refuses(401, "`no_host_code` or `wrong_host_code`.")
@refuses(409, "`too_many_games` or `too_many_today`.")
@refuses(429, "`too_many_attempts`.")
def new_game(body: Json) -> tuple[Json, int]:
    """Create a game. With no host code, the server's quotas apply."""
    settings, by_host = hosting(), bool(body.get("host_code")) or not _is_open()
    if by_host:
        check_host_code(body.get("host_code"))
    with alone() as connection:
        if not by_host:
            if len(lifecycle.game_ids(connection)) >= settings.max_games:
                message = f"The limit is {settings.max_games} games on this server."
                raise RefusalError(409, "too_many_games", message)
            count_new_game()
        log = (create_demo if body.get("demo") else lifecycle.create_game)(connection, body["name"])
        host.set_quota(log, None if by_host else settings.quota)
        return lifecycle.game_codes(log), 201


@route("GET", f"{PREFIX}/host")
@host_only
@replies(schemas.Overview)
def overview() -> Json:
    """Every game, and the state of the server."""
    settings = hosting()
    uploads.sweep(settings.uploads)
    with snapshot() as connection:
        return {
            "games": host.overview(connection),
            "absent": absent_games(settings.backups, lifecycle.game_ids(connection)),
            "open": settings.open,
            "max_games": settings.max_games,
            "database": connection.dialect.name,
            "temporary_disk": is_temporary(settings.data),
            "chosen_code": bool(settings.code),
            "address": client_address(),
        }


@route("POST", f"{PREFIX}/host/code")
@host_only
@replies(schemas.HostCode)
@refuses(409, "`chosen_code`: it comes from the environment.")
def replace_host_code() -> Json:
    """Draw another host code. The former one stops working."""
    if hosting().code:
        raise RefusalError(409, "chosen_code", "Change BESACE_HOST_CODE, and restart the server.")
    return {"host_code": host.drawn_code(replace=True)}


@route("POST", f"{PREFIX}/host/games/<game>/codes")
@host_only
@accepts(schemas.CodesRequest)
@replies(schemas.GameCodes)
@_unknown_game
def game_codes(body: Json, game: str) -> Json:
    """A game's referee code and its invitation."""
    with open_log(game, write=body.get("replace", False)) as log:
        if body.get("replace"):
            lifecycle.replace_code(log, "referee")
        return lifecycle.game_codes(log)


@route("DELETE", f"{PREFIX}/host/games/<game>/quota")
@host_only
@replies(Health)
@_unknown_game
def lift_quota(game: str) -> Json:
    """Let a game grow as if the host had created it."""
    with open_log(game, write=True) as log:
        host.set_quota(log, None)
    return {"status": "ok"}
