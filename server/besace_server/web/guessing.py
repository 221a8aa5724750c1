"""Slows down whoever guesses codes or seals, or creates game after game.

A whole camp shares one address, so a right code to join has to work whatever the neighbours typed:
only wrong ones are refused. A person may have chosen the host code, so a few wrong ones lock
an address out.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app
from limits import RateLimitItemPerDay, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from ..errors import RefusalError
from ..games.host import is_host_code
from .addresses import client_address
from .hosting import hosting

WRONG_GUESSES = RateLimitItemPerMinute(50, 10)
WRONG_HOST_CODES = RateLimitItemPerMinute(10, 10)
NEW_GAMES = RateLimitItemPerDay(5)

# Or several guesses at once would all pass as the tenth.
_one_guess = threading.Lock()


def count_guesses(app: Flask) -> None:
    # Not Flask-Limiter, which decides before the code is read.
    app.extensions["guesses"] = MovingWindowRateLimiter(MemoryStorage())


@contextmanager
def guessing(what: str, *wrong: str) -> Iterator[None]:
    """Counts the refusals whose code is in `wrong`, and turns them into 429 past the limit."""
    try:
        yield
    except RefusalError as refusal:
        counter = current_app.extensions["guesses"]
        if refusal.code in wrong and not counter.hit(WRONG_GUESSES, what, client_address()):
            message = f"Too many wrong {what} from this address. A right one still works."
            raise RefusalError(429, "too_many_attempts", message) from None
        raise


def check_host_code(typed: str | None) -> None:
    if not typed:
        raise RefusalError(401, "no_host_code", "This takes the server's host code.")
    counter, counted = current_app.extensions["guesses"], (WRONG_HOST_CODES, client_address())
    with _one_guess:
        if not counter.test(*counted):
            message = "Too many wrong host codes from this address: wait 10 minutes."
            raise RefusalError(429, "too_many_attempts", message)
        if not is_host_code(typed, hosting().code):
            counter.hit(*counted)
            raise RefusalError(401, "wrong_host_code", "This is not the server's host code.")


def count_new_game() -> None:
    if not current_app.extensions["guesses"].hit(NEW_GAMES, client_address()):
        message = f"The limit is {NEW_GAMES.amount} new games a day from one address."
        raise RefusalError(409, "too_many_today", message)
