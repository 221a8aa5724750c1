"""Slows down whoever guesses codes or seals.

Only wrong guesses are counted, and only wrong guesses are refused: a whole camp shares one
address, so a right code has to work whatever the neighbours typed.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app, request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from ..errors import RefusalError

WRONG_GUESSES = RateLimitItemPerMinute(50, 10)


def count_guesses(app: Flask) -> None:
    app.extensions["guesses"] = FixedWindowRateLimiter(MemoryStorage())


@contextmanager
def guessing(what: str, *wrong: str) -> Iterator[None]:
    """Counts the refusals whose code is in `wrong`, and turns them into 429 past the limit."""
    try:
        yield
    except RefusalError as refusal:
        counter = current_app.extensions["guesses"]
        if refusal.code in wrong and not counter.hit(WRONG_GUESSES, what, request.remote_addr):
            message = f"Too many wrong {what} from this address. A right one still works."
            raise RefusalError(429, "too_many_attempts", message) from None
        raise
