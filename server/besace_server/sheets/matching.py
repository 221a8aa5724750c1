"""Tells which rows are characters that the game already has."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any

from besace_rules import Change, Sheet
from besace_rules.history import in_order, undone

from .entries import Entry
from .grid import spelling, words
from .repeats import person
from .stamp import digest

Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Character:
    sheet: Sheet
    changes: list[Change]

    @cached_property
    def live(self) -> list[Change]:
        ordered = in_order(self.changes)
        skipped = undone(ordered)
        return [change for change in ordered if change["id"] not in skipped]

    def imports(self, export: str | None = None) -> list[Fields]:
        """What each import read, from that export or else from the organisers' own files."""
        imports = (change["data"] for change in self.live if change["kind"] == "import")
        return [data["fields"] for data in imports if data.get("export") == export]

    def last_read(self, export: str | None = None) -> dict[str, Any]:
        return {name: cell for fields in self.imports(export) for name, cell in fields.items()}


def copy_id(game: str, original: str) -> str:
    """The id in this game of a character exported from another. A phone may hold both."""
    return digest(f"{game} {original}", 16)


def _name(fields: Fields) -> str:
    return spelling(fields.get("name") or "")


def _player(fields: Fields) -> tuple[str, ...]:
    return person(fields.get("player") or "")


def _name_and_player(fields: Fields) -> Hashable:
    return _name(fields), _player(fields)


def _name_player_and_group(fields: Fields) -> Hashable:
    return _name(fields), _player(fields), spelling(fields.get("group") or "")


def _grouped(pairs: Iterable[tuple[Hashable, Any]]) -> dict[Hashable, list[Any]]:
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


def _respelled(old: str, new: str) -> bool:
    """Whether two names look like one, corrected or completed. "Garde 1" is not "Garde 2"."""
    before, after = set(words(old)), set(words(new))
    if any(word.isdigit() or set(word) <= set("ivx") or len(word) == 1 for word in before ^ after):
        return False
    return SequenceMatcher(None, spelling(old), spelling(new)).ratio() >= 0.85


class _Matcher:
    """Pairs rows with characters, one to one, from the surest sign to the weakest."""

    def __init__(self, entries: list[Entry], characters: list[Character]) -> None:
        self.waiting = {entry.line: entry for entry in entries}
        self.free = {character.sheet.id: character for character in characters}
        self.pairs: dict[int, Character] = {}

    def pair(self, entry: Entry, character: Character) -> None:
        self.pairs[self.waiting.pop(entry.line).line] = self.free.pop(character.sheet.id)

    def candidates(
        self, key: Callable[[Fields], Hashable], known_as: Callable[[Character], list[Fields]]
    ) -> list[tuple[list[Entry], list[Character]]]:
        characters = _grouped(
            (each, character)
            for character in self.free.values()
            for each in dict.fromkeys(map(key, known_as(character)))
        )
        rows = _grouped((key(entry.cells), entry) for entry in self.waiting.values())
        return [(entries, characters[each]) for each, entries in rows.items() if each in characters]

    def match(
        self, key: Callable[[Fields], Hashable], known_as: Callable[[Character], list[Fields]]
    ) -> None:
        for entries, found in self.candidates(key, known_as):
            # A bad row holds its character's place, unless a good row wants it.
            entries = [entry for entry in entries if not entry.problems] or entries[:1]
            found = [character for character in found if character.sheet.id in self.free]
            found = [character for character in found if not character.sheet.archived] or found
            if len(entries) == len(found) == 1:
                self.pair(entries[0], found[0])


def _last_read(character: Character) -> list[Fields]:
    return [character.last_read()] if character.imports() else []


def _ever(character: Character) -> list[Fields]:
    created = [change["data"] for change in character.live if change["kind"] == "create"]
    return [character.sheet.fields, *character.imports(), *created]


def match(entries: list[Entry], characters: list[Character], game: str) -> dict[int, Character]:
    """The character on each line that has one. Doubts are added to the entries."""
    named = [entry for entry in entries if entry.text("name")]
    matcher = _Matcher(named, characters)
    for entry in sorted(named, key=lambda entry: bool(entry.problems)):
        if entry.stamp:
            original = entry.stamp.character
            if found := matcher.free.get(original) or matcher.free.get(copy_id(game, original)):
                matcher.pair(entry, found)
    for known_as in (_last_read, lambda character: [character.sheet.fields], _ever):
        matcher.match(_name_player_and_group, known_as)
        matcher.match(_name_and_player, known_as)
    sure = set(matcher.pairs)
    matcher.match(_name, _last_read)
    matcher.match(_name, _ever)
    for entry in named:
        if entry.line in matcher.pairs and entry.line not in sure:
            fields = matcher.pairs[entry.line].sheet.fields
            if _player(fields) and _player(entry.cells) not in ((), _player(fields)):
                entry.notices.append(entry.remark("new_player", other=fields["player"]))

    for rows, namesakes in matcher.candidates(_name, _ever):
        players = {_player(character.sheet.fields) for character in namesakes}
        for entry in rows:
            player = _player(entry.cells)
            if not entry.problems and not entry.stamp and (not player or player in players):
                entry.problems.append(entry.remark("ambiguous"))
    for rows, gone in matcher.candidates(_player, _last_read):
        rows = [entry for entry in rows if not entry.problems and not entry.stamp]
        if len(rows) == len(gone) == 1 and _player(rows[0].cells):
            entry, old = rows[0], gone[0].last_read().get("name") or ""
            if _respelled(old, entry.text("name")):
                matcher.pair(entry, gone[0])
                entry.notices.append(entry.remark("renamed", other=old))
            elif not gone[0].sheet.archived:
                entry.notices.append(entry.remark("replacement", other=old))
    return matcher.pairs
