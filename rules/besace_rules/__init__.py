"""The rules of the game. No clock, dice or I/O: callers pass those in.

The names below are the public API. The modules behind them are internal.
"""

from .changes import Change
from .characteristics import Derived, derive, is_starting_build
from .effects import Danger, Helper, Means, Outcome, Remedy
from .errors import IllegalError, MalformedError, RulesError
from .game import Game, fold_game
from .grappling import Action, Grapple, Target, grapple
from .resistances import Resistance, countdown_turns, odds, resist
from .settings import SavesFrom, Settings, Tie
from .sheet import Sheet, fold
from .tables import outcome_tables

__all__ = [
    "Action",
    "Change",
    "Danger",
    "Derived",
    "Game",
    "Grapple",
    "Helper",
    "IllegalError",
    "MalformedError",
    "Means",
    "Outcome",
    "Remedy",
    "Resistance",
    "RulesError",
    "SavesFrom",
    "Settings",
    "Sheet",
    "Target",
    "Tie",
    "countdown_turns",
    "derive",
    "fold",
    "fold_game",
    "grapple",
    "is_starting_build",
    "odds",
    "outcome_tables",
    "resist",
]
