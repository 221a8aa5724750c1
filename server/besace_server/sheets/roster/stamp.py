"""The last cell of an exported row: which character it is, and what was exported of it.

A stamp is `b1.<id>.<digests>`, with four characters of digest for each of `FIELDS`. When the file
comes back, the digests tell a cell that was edited from one that is only out of date.
`b2.<id>.<digests>.<mark>` does as much for the grimoire's columns: see `belongings`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from besace_rules.fields import ID_PATTERN
from besace_rules.spelling import tidy

from ..merge import digest
from ..problems import SheetError

# Version 1 for good: a new field needs a new version.
FIELDS = (
    *("name", "player", "type", "group", "physique", "endurance", "mental"),
    *("enchantment", "hemorrhage", "curse", "poison"),
    *("grapple_bonus", "hp_bonus", "mp_bonus", "techniques_bonus", "saves_bonus"),
)
_SIZE = 4
_STAMP = re.compile(
    rf"b(?:1|(2))\.({ID_PATTERN})\.([\w-]{{{_SIZE * len(FIELDS)}}})(?(1)\.([\w-]{{6}}))", re.ASCII
)


@dataclass(frozen=True)
class Stamp:
    character: str
    digests: str
    mark: str = ""

    def __str__(self) -> str:
        if self.mark:
            return f"b2.{self.character}.{self.digests}.{self.mark}"
        return f"b1.{self.character}.{self.digests}"

    def exported(self, field: str, value: object) -> bool:
        """Whether that is the value that the field had in the export."""
        return self.digests.startswith(digest(value, _SIZE), FIELDS.index(field) * _SIZE)


def stamp_of(character: str, fields: Mapping[str, object], mark: str = "") -> Stamp:
    return Stamp(character, "".join(digest(fields[field], _SIZE) for field in FIELDS), mark)


def read_stamp(cell: str) -> Stamp:
    if found := _STAMP.fullmatch(tidy(cell)):
        return Stamp(found[2], found[3], found[4] or "")
    raise SheetError("bad_id")
