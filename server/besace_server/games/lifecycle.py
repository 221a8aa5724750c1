"""Creating, listing and deleting games, and reading their sheets."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, func, select

from besace_rules import fold_game

from ..changes.making import code_change, new_id, now, referee_change
from ..storage import tables
from ..storage.log import Log
from .admission import store
from .codes import live_codes
from .folding import outlines

GRANTS = ("referee", "invitation")


def game_ids(connection: Connection) -> list[str]:
    columns = tables.games.c
    return list(connection.scalars(select(columns.id).order_by(columns.created_at, columns.id)))


def create_game(connection: Connection, name: str) -> Log:
    """The name and the codes are changes like any other, so referees' phones hold them."""
    game = new_id(12)
    row = {"id": game, "created_at": now(), "head": 0, "tag": ""}
    connection.execute(tables.games.insert(), row)
    log = Log(connection, game, lock=True)
    naming = referee_change("set", None, {"field": "name", "value": name, "replaces": []})
    store(log, [naming, *(code_change(None, grants) for grants in GRANTS)])
    return log


def empty_game(log: Log) -> None:
    """Its devices stay."""
    for table in (tables.changes, tables.codes, tables.usage):
        log.connection.execute(table.delete().where(table.c.game == log.game))


def delete_game(log: Log) -> None:
    empty_game(log)
    log.connection.execute(tables.devices.delete().where(tables.devices.c.game == log.game))
    log.connection.execute(tables.games.delete().where(tables.games.c.id == log.game))


def replace_code(log: Log, grants: str) -> None:
    old = live_codes(log.changes_of(None), grants)
    store(log, [code_change(None, grants, replaces=old)])


def game_codes(log: Log) -> dict[str, Any]:
    own = log.changes_of(None)
    newest = {
        f"{grants}_code": live[-1]["data"]["code"] if (live := live_codes(own, grants)) else None
        for grants in GRANTS
    }
    return {"game": log.game, "name": fold_game(own).name, **newest}


def character_codes(log: Log) -> Iterator[dict[str, Any]]:
    for character, sheet, changes in outlines(log, fold_game(log.changes_of(None))):
        if sheet and (live := live_codes(changes)):
            yield {"id": character, "name": sheet.fields["name"], "code": live[-1]["data"]["code"]}


def summary(log: Log) -> dict[str, Any]:
    created = select(func.count()).where(tables.usage.c.game == log.game, tables.usage.c.created)
    return {
        "game": log.game,
        "name": fold_game(log.changes_of(None)).name,
        "characters": log.connection.scalar(created),
        "changes": log.head,
    }
