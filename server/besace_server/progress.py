"""How far long work has got, and a line that says so in a terminal."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE_SECONDS, EVERY_SECONDS = 0.5, 0.2

_step = ""


def report(doing: str, done: int, total: int) -> None:
    global _step
    _step = f"{doing}: {100 * done // total} %" if done < total else ""


@contextmanager
def showing() -> Iterator[None]:
    """For a block that neither prints nor asks. The seconds go by even if nothing reports."""
    start, ended = time.monotonic(), threading.Event()

    def show() -> None:
        line = ""
        while not ended.wait(EVERY_SECONDS if line else PATIENCE_SECONDS):
            line = f"{_step or 'Working'} ({time.monotonic() - start:.0f} s)".ljust(len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

    thread = threading.Thread(target=show if sys.stderr.isatty() else None)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
