"""What the person who runs the server holds: the host code, and a view of every game."""

import unicodedata
from hmac import compare_digest
from typing import Any

from sqlalchemy import Connection, func, select

from besace_rules import fold_game

from ..changes.making import new_code
from ..storage import tables
from ..storage.database import alone, transaction
from ..storage.log import Log
from .codes import normalised

_games, _usage, _devices = tables.games.c, tables.usage.c, tables.devices.c


def drawn_code(*, replace: bool = False) -> str:
    """The code of a server whose host has chosen none. It is drawn when first needed."""
    stored = select(tables.host.c.code)
    with transaction(write=False) as connection:
        code: str | None = connection.scalar(stored)
    if code and not replace:
        return code
    with alone() as connection:
        if replace:
            connection.execute(tables.host.delete())
        if not (code := connection.scalar(stored)):
            code = new_code("referee")
            connection.execute(tables.host.insert(), {"code": code})
    return code


def _bytes(code: str) -> bytes:
    """Keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFC", code.strip()).encode(errors="replace")


def is_host_code(typed: str, chosen: str | None) -> bool:
    if chosen:
        return compare_digest(_bytes(typed), _bytes(chosen))
    return compare_digest(_bytes(normalised(typed)), _bytes(drawn_code()))


def set_quota(log: Log, quota: int | None) -> None:
    log.connection.execute(tables.games.update().where(_games.id == log.game).values(quota=quota))


def _name(log: Log) -> str:
    """Without reading the grimoire, which is most of a game's own changes."""
    return fold_game(log.changes_of(None, ("set", "undo", "redo"))).name


def overview(connection: Connection) -> list[dict[str, Any]]:
    """Every game, the last active first. It reads no character's changes."""
    weights = select(_usage.game, func.count().filter(_usage.created), func.sum(_usage.size))
    weighed = {row[0]: row[1:] for row in connection.execute(weights.group_by(_usage.game))}
    syncs = select(_devices.game, func.max(_devices.last_sync_at)).group_by(_devices.game)
    synced = {row[0]: row[1] for row in connection.execute(syncs)}
    games = [
        {
            "game": game.id,
            "name": _name(Log(connection, game.id, lock=False)),
            "characters": weighed[game.id][0],
            "bytes": int(weighed[game.id][1]),
            "quota": game.quota,
            "active_at": synced.get(game.id) or game.created_at,
        }
        for game in connection.execute(select(tables.games)).all()
    ]
    return sorted(games, key=lambda game: -game["active_at"])
