"""How this server is hosted: who may create a game, and how many."""

import os
from dataclasses import dataclass
from pathlib import Path

from flask import current_app

from ..errors import HostingError
from ..games.quotas import MB

SHORTEST_CODE, LONGEST_CODE = 12, 200
_ANSWERS = dict.fromkeys(("yes", "true", "on", "1"), True)
_ANSWERS |= dict.fromkeys(("no", "false", "off", "0", ""), False)


@dataclass(frozen=True)
class Hosting:
    data: Path
    code: str | None  # if the host chose one
    open: bool
    max_games: int
    quota: int  # in bytes
    local: bool = False  # open to a browser on this very machine

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def uploads(self) -> Path:
        return self.data / "uploads"


def _number(name: str, default: int) -> int:
    given = os.environ.get(name, "").strip() or str(default)
    if not given.isdecimal() or len(given) > 9:
        raise HostingError(f"{name} must be a whole number, such as {default}.")
    return int(given)


def chosen_code() -> str | None:
    code = os.environ.get("BESACE_HOST_CODE", "").strip()
    if code and not SHORTEST_CODE <= len(code) <= LONGEST_CODE:
        raise HostingError(
            f"BESACE_HOST_CODE must have {SHORTEST_CODE} to {LONGEST_CODE} characters: "
            "whoever guesses it can read and delete every game."
        )
    return code or None


def from_environment(data: Path) -> Hosting:
    is_open = _ANSWERS.get(os.environ.get("BESACE_OPEN", "").strip().lower())
    if is_open is None:
        raise HostingError("BESACE_OPEN must be yes or no.")
    games, megabytes = _number("BESACE_MAX_GAMES", 200), _number("BESACE_QUOTA_MB", 200)
    return Hosting(data.absolute(), chosen_code(), is_open, games, megabytes * MB)


def hosting() -> Hosting:
    settings: Hosting = current_app.extensions["hosting"]
    return settings
