"""When a form was answered, however its dates are spelled."""

import re
from contextlib import suppress
from datetime import datetime

from besace_rules.spelling import words

_MONTHS = "jan fe[vb] mar a[vp]r ma[iy]$ jui?n jui?l aou|aug sep oct nov dec"
_TIME = re.compile(r"(?i)(\d\d?) ?[:h] ?(\d\d)(?::(\d\d))?[.\d]*\s*(?:([ap])\.?m\b)?.*")


def moments(text: str) -> dict[str, datetime]:
    """The times that a cell can mean, by whether its day or its month comes first."""
    time = _TIME.search(text := text[:60])
    tokens = words(text[: time.start()] if time else text)
    numbers = [int(token) for token in tokens if token.isdecimal()]
    named = [n for t in tokens for n, m in enumerate(_MONTHS.split(), 1) if re.match(m, t)][-1:]
    if len(numbers) + len(named) != 3 or not (time or max(numbers) > 1900 or numbers[-1] > 20):
        return {}
    a, b, c = (numbers[0], *named, *numbers[1:])
    hour, minute, second = (int(part or 0) for part in time.groups()[:3]) if time else (0, 0, 0)
    if time and time[4]:
        hour = hour % 12 + 12 * (time[4] in "pP")
    day_first = (a, b, c) if a > 31 else (c % 2000 + 2000, b, a)
    month_first = day_first if a > 31 or named else (c % 2000 + 2000, a, b)
    found = {}
    for order, day in (("day", day_first), ("month", month_first)):
        with suppress(ValueError, OverflowError):
            found[order] = datetime(*day, hour, minute, second)
    return found
