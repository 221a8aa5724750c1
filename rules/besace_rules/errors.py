"""What the rules raise, and the checks that raise it."""

from enum import StrEnum
from typing import TypeVar

Choice = TypeVar("Choice", bound=StrEnum)


class RulesError(ValueError):
    """Input that the rules cannot answer."""


class MalformedError(RulesError):
    """Input of the wrong type or spelling, such as an unknown danger."""


class IllegalError(RulesError):
    """Well-formed input that the rules forbid, such as a score of 7."""


def whole(name: str, value: object, low: int | None = None, high: int | None = None) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise MalformedError(f"{name} must be a whole number, not {value!r}")
    if (low is not None and value < low) or (high is not None and value > high):
        bounds = f"at least {low}" if high is None else f"from {low} to {high}"
        raise IllegalError(f"{name} must be {bounds}, not {value}")
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{name} must be True or False, not {value!r}")
    return value


def one_of(name: str, choices: type[Choice], value: str) -> Choice:
    try:
        return choices(value)
    except ValueError:
        raise MalformedError(f"{name} must be one of {', '.join(choices)}, not {value!r}") from None
