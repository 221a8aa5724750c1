"""A folder of dated backups, and the ones that a running server adds by itself, game by game."""

import logging
import re
import shutil
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import groupby, islice
from pathlib import Path

from flask import Flask
from sqlalchemy.exc import DBAPIError

from besace_rules import fold_game
from besace_rules.fields import ID_PATTERN

from ..errors import HostingError, RefusalError
from ..games.erasure import tombstones
from ..games.lifecycle import delete_game, game_ids
from ..storage.database import erasure_listeners, explain, scrub, transaction
from ..storage.log import open_log, to_json
from .erasing import erase_from
from .file import DRAFT_PREFIX, header_of, read_backup, state_of, write_backup, write_lines

EVERY_SECONDS = 3600
KEPT_LATEST, KEPT_DAYS = 24, 30

# The server's own backups are named apart, so that it never touches one that a person made.
_ASKED, _AUTOMATIC, _DELETED = ".jsonl.gz", ".auto.jsonl.gz", ".deleted.jsonl.gz"
_ANY_DATE = f"besace-{'[0-9]' * 8}-{'[0-9]' * 6}"

_logger = logging.getLogger(__name__)


def dated(folder: Path, suffix: str = _ASKED) -> Path:
    return folder / f"besace-{datetime.now(UTC):%Y%m%d-%H%M%S}{suffix}"


def keep_newest(newest: Path, count: int) -> None:
    # A clock that was once ahead must not get the newest deleted.
    others = set(newest.parent.glob(_ANY_DATE + _ASKED)) - {newest}
    for old in sorted(others, reverse=True)[count - 1 :]:
        old.unlink()


def automatic_backups(folder: Path, suffix: str = _AUTOMATIC) -> dict[str, list[Path]]:
    """By game, oldest first."""
    found = defaultdict(list)
    for file in sorted(folder.glob(f"{_ANY_DATE}.*{suffix}")):
        if re.fullmatch(ID_PATTERN, game := file.name.split(".")[1]):
            found[game].append(file)
    return dict(found)


def kept_backups(folder: Path) -> dict[str, list[Path]]:
    """The same, with the last backups of the games that were deleted."""
    found = automatic_backups(folder)
    for game, files in automatic_backups(folder, _DELETED).items():
        found[game] = sorted([*found.get(game, []), *files])
    return found


def time_of(file: Path) -> int:
    """From its name, since an erasure rewrites the file."""
    named = datetime.strptime(file.name.partition(".")[0], "besace-%Y%m%d-%H%M%S")
    return int(named.replace(tzinfo=UTC).timestamp() * 1000)


def absent_games(folder: Path, here: list[str]) -> list[dict[str, str]]:
    """Those that have only backups left, each by the name that it was created with."""
    found = []
    for game, files in kept_backups(folder).items():
        if game not in here:
            with _logging_failure(f"read {files[-1]}"):
                entries = (
                    line["change"] for name, line in read_backup(files[-1]) if name == "entry"
                )
                first = [change for change in islice(entries, 10) if not change["character"]]
                found.append({"game": game, "name": fold_game(first).name or game})
    return found


@contextmanager
def _logging_failure(what: str) -> Iterator[None]:
    """One game's or one file's fault must not cost the others their turn."""
    try:
        yield
    except RefusalError:
        pass  # The game has just been deleted.
    except (OSError, HostingError, DBAPIError) as error:
        _logger.error(
            "Cannot %s: %s", what, explain(error) if isinstance(error, DBAPIError) else error
        )


def _split(file: Path) -> None:
    """Earlier versions put all the games in one file, where an erasure would rewrite them all."""
    game = ""

    def game_of(line: tuple[str, dict[str, str]]) -> str:
        nonlocal game
        game = line[1]["id"] if line[0] == "game" else game
        return game

    for each, lines in groupby(read_backup(file), game_of):
        own = file.with_name(file.name.replace(".", f".{each}.", 1))
        write_lines(own, {}, (to_json({name: content}) for name, content in lines))
    file.unlink()


def forget_erased(folder: Path) -> None:
    """Take the erased characters out of the automatic backups that still hold them."""
    for file in folder.glob(_ANY_DATE + _AUTOMATIC):
        with _logging_failure(f"split {file} by game"):
            _split(file)
    for suffix in (_AUTOMATIC, _DELETED):
        for game, files in automatic_backups(folder, suffix).items():
            with transaction(write=False) as connection:
                erased = tombstones(connection, game)
            for file in reversed(files) if erased else ():
                with _logging_failure(f"erase a character from {file}"):
                    done = (header_of(file) or {}).get("erased", ())
                    if any(each["character"] not in done for each in erased):
                        erase_from(file, erased)


def _thin_out(earlier: list[Path]) -> None:
    """Beside a new one, keep the latest and, before those, the last of each day."""
    older = earlier[: 1 - KEPT_LATEST]
    last_of_day = {file.name.split("-")[1]: file for file in older}
    for old in set(older) - set(list(last_of_day.values())[-KEPT_DAYS:]):
        old.unlink(missing_ok=True)


def _back_up(folder: Path, game: str, earlier: list[Path]) -> bool:
    """Returns whether the game had changed."""
    saved = (earlier and header_of(earlier[-1])) or {}
    with open_log(game) as log:
        if state_of(log) == saved.get("state"):
            return False
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    file = dated(folder, f".{game}{_AUTOMATIC}")
    write_backup(file, game)
    _thin_out([each for each in earlier if each != file])
    return True


def _sweep(folder: Path) -> None:
    # Left by a server that was killed as it wrote.
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):
        if draft.stat().st_mtime < time.time() - EVERY_SECONDS:
            shutil.rmtree(draft)
    for last in folder.glob(f"{_ANY_DATE}.*{_DELETED}"):
        if last.stat().st_mtime < time.time() - KEPT_DAYS * 86_400:
            last.unlink()


def back_up_if_changed(folder: Path) -> bool:
    """Returns whether any game had. A game that is not here keeps its files: it may be lost."""
    with transaction(write=False) as connection:
        games = game_ids(connection)
    earlier, changed = automatic_backups(folder), False
    for game in games:
        with _logging_failure(f"back up to {folder}"):
            changed |= _back_up(folder, game, earlier.get(game, []))
    forget_erased(folder)
    _sweep(folder)
    return changed


def delete_with_backups(folder: Path, game: str) -> None:
    """Delete a game. A last backup takes the place of its automatic ones, for `KEPT_DAYS`."""
    forget_erased(folder)
    if earlier := automatic_backups(folder).get(game, []):
        # A full disk is a good reason to delete a game.
        with _logging_failure(f"back up to {folder}"):
            write_backup(dated(folder, f".{game}{_DELETED}"), game)
    with open_log(game, write=True) as log:
        delete_game(log)
    for file in earlier:
        file.unlink(missing_ok=True)


@contextmanager
def backing_up(app: Flask, folder: Path, every: float = EVERY_SECONDS) -> Iterator[None]:
    """Back up now, at intervals and when the block ends. A failure is logged, and stops nothing."""
    woken, ended = threading.Event(), threading.Event()

    def repeat() -> None:
        due, last = time.monotonic(), False
        while not last:
            woken.wait(due - time.monotonic())
            woken.clear()
            last = ended.is_set()
            with _logging_failure(f"back up to {folder}"), app.app_context():
                if last or time.monotonic() >= due:
                    due = time.monotonic() + every
                    if not back_up_if_changed(folder):
                        scrub()  # Nobody is playing, so nobody waits.
                else:
                    forget_erased(folder)

    thread = threading.Thread(target=repeat, name="backups", daemon=True)
    erasure_listeners.add(woken.set)
    thread.start()
    try:
        yield
    finally:
        erasure_listeners.discard(woken.set)
        ended.set()
        woken.set()
        thread.join()
