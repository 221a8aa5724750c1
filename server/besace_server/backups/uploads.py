"""Files on their way in from a browser, piece by piece, and on their way out."""

import shutil
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from .file import write_backup

KEPT_SECONDS = 86_400

# A piece whose reply was slow can be sent again while the first is still being written.
_appending = threading.Lock()


def sweep(folder: Path) -> None:
    """Delete the uploads that nobody has gone on with."""
    for file in folder.glob("*.part"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - KEPT_SECONDS:
                file.unlink()


def _make(folder: Path) -> None:
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)


def append(file: Path, offset: int, piece: bytes) -> int:
    """Add the piece if it starts where the file ends. Returns the file's size."""
    _make(file.parent)
    sweep(file.parent)
    with _appending, file.open("ab") as received:
        if received.tell() == offset:
            received.write(piece)
        return received.tell()


def fresh_backup(folder: Path, game: str | None) -> IO[bytes]:
    """A temporary file, for the caller to read and close. The system's own folder may be memory."""
    _make(folder)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        write_backup(Path(scratch, "backup"), game)
        copy = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        with Path(scratch, "backup").open("rb") as written:
            shutil.copyfileobj(written, copy)
    copy.seek(0)
    return copy
