"""What a referee decides for a line, and the memory of it.

The game's private field `import.<digest of the row>` holds "skip", the id of the character that
the row was matched to, or "add" and the id of the character that it became.
"""

from collections import Counter
from collections.abc import Mapping

from besace_rules import Change
from besace_rules.actions import undone
from besace_rules.history import in_order, standing

from .entries import Entry
from .grid import spelling
from .problems import RosterError
from .repeats import grouped, identity
from .stamp import digest


def apply_choices(
    entries: list[Entry], said: Mapping[int, str], game: list[Change], names: Mapping[str, str]
) -> dict[int, tuple[str, list[str]]]:
    """Sets each entry's choice. Gives, for each new one, its field and the ids that it replaces."""
    cancelled = undone(ordered := in_order(game))
    memory = standing(c for c in ordered if c["kind"] == "secret" and c["id"] not in cancelled)
    ids = grouped((spelling(name), each) for each, name in names.items())
    rows = [(identity(entry), entry.held and entry.held.cause) for entry in entries]
    repeats, seen, changed = Counter(rows), Counter[str](), {}
    for entry, row in zip(entries, rows, strict=True):
        key = repr((row, sorted(entry.cells.items()), entry.submitted) if repeats[row] > 1 else row)
        seen[key] += 1
        heads = memory.get(field := f"import.{digest((key, seen[key]), 16)}", [])
        before = (heads[-1]["data"]["value"] if heads else None) or "auto"
        choice = said.get(entry.line, before)
        if choice == "add" and before.removeprefix("add ") in names and before.startswith("add "):
            choice = before  # it has been added already
        if choice not in ("skip", "add", "auto", before) and choice not in names:
            if len(found := ids.get(spelling(choice), [])) != 1:
                raise RosterError("no_such_character", value=choice)
            choice = found[0]
        if choice != before:
            changed[entry.line] = field, [change["id"] for change in heads]
        entry.apart, choice = choice.split()[:1] == ["add"], choice.removeprefix("add ")
        entry.choice = choice if choice in ("skip", "add") or choice in names else None
        if entry.choice:
            entry.held = entry.remark("skipped") if choice == "skip" else None
            entry.stamp = None if entry.apart else entry.stamp
    return changed
