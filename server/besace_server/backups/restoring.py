"""Putting a backup's games into the database, without bringing back anyone who was shut out."""

from collections.abc import Collection
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from besace_rules import Change

from .. import progress
from ..errors import GameExistsError, HostingError
from ..games.admission import MAX_CHANGES, Batch
from ..games.device_list import apply_log, assume_all_seen, insert_missing
from ..games.erasure import tombstones
from ..games.lifecycle import empty_game, game_ids
from ..storage import tables
from ..storage.database import alone
from ..storage.log import Log, change_row, insert_changes
from .file import read_backup
from .folder import automatic_backups


def _access_changes(log: Log) -> list[Change]:
    """Revocations come last, so that they find the codes that have already been replaced."""
    codes = tables.codes.c
    holders = log.connection.scalars(select(codes.character).where(codes.game == log.game))
    given = log.of_kind("code", *set(holders))
    return [
        *tombstones(log.connection, log.game),
        *(given[position] for position in sorted(given)),
        *log.of_kind("revoke", None).values(),
    ]


def _saved_access_changes(file: Path) -> list[Change]:
    """The same from a backup, as far as it can be read."""
    found: dict[str, list[Change]] = {"erase": [], "code": [], "revoke": []}
    with suppress(OSError, HostingError):
        for name, content in read_backup(file):
            if name == "entry" and content["change"]["kind"] in found:
                found[content["change"]["kind"]].append(content["change"])
    return [change for changes in found.values() for change in changes]


def latest_backups(folder: Path | None, *, besides: Collection[Path] = ()) -> dict[str, Path]:
    """By game, the server's own latest backup in that folder."""
    own = automatic_backups(folder) if folder else {}
    return {game: files[-1] for game, files in own.items() if files[-1] not in besides}


def open_game(
    connection: Connection, row: dict[str, Any], latest: dict[str, Path], *, replace: bool
) -> list[Change]:
    """Make room for a game, and return the erasures, codes and revocations that it had.

    If the database has lost it, its `latest` backup tells them.
    """
    game, access = row["id"], []
    if game not in game_ids(connection):
        connection.execute(tables.games.insert(), row)
        access = _saved_access_changes(latest[game]) if game in latest else []
    elif replace:
        # The game's row stays, so that a request waiting for its lock still finds the game.
        log = Log(connection, game, lock=True)
        access = _access_changes(log)
        empty_game(log)
        connection.execute(tables.games.update().where(tables.games.c.id == game).values(row))
    else:
        raise GameExistsError(
            f"Game {game} is already here: add --replace to take it back to the backup."
        )
    return access


def close_game(log: Log, access: list[Change]) -> None:
    """Once the game is filled, add what `open_game` returned. The file may hold any of it."""
    if access:
        for start in range(0, len(access), MAX_CHANGES):
            Batch(access[start : start + MAX_CHANGES], check=lambda _: None).store(log)
        apply_log(log)
        assume_all_seen(log)


def _load(
    connection: Connection, file: Path, latest: dict[str, Path], *, replace: bool
) -> list[str]:
    heads: dict[str, tuple[int, str]] = {}
    reached: dict[str, tuple[int, str]] = {}
    access: dict[str, list[Change]] = {}
    game = ""
    for name, lines in groupby(read_backup(file), lambda line: line[0]):
        while contents := [content for _, content in islice(lines, 1 if name == "game" else 1000)]:
            if name == "game":
                game = contents[0]["id"]
                access.setdefault(game, []).extend(
                    open_game(connection, contents[0], latest, replace=replace)
                )
                heads[game] = (contents[0]["head"], contents[0]["tag"])
            elif name == "device":
                insert_missing(connection, game, contents)
            else:
                rows = [change_row(game, **content) for content in contents]
                insert_changes(connection, rows, [content["change"] for content in contents])
                reached[game] = (rows[-1]["position"], rows[-1]["tag"])
                progress.report("Restoring a game", reached[game][0], heads[game][0])
    if reached != heads:
        raise HostingError(f"{file} is damaged, since a log is incomplete: nothing was restored.")
    for game, kept in access.items():
        close_game(Log(connection, game, lock=True), kept)
    return list(heads)


def restore_backup(*files: Path, replace: bool, folder: Path | None = None) -> list[str]:
    """Add the files' games, all or none, and return their ids. Other games are left alone.

    `folder` has the server's own backups, which may know of later revocations.
    """
    games, latest = [], latest_backups(folder, besides=files)
    with alone() as connection:
        for file in files:
            try:
                games += _load(connection, file, latest, replace=replace)
            except IntegrityError:
                raise HostingError(
                    f"{file} repeats a change, or a code of another game: nothing was restored."
                ) from None
    return games
