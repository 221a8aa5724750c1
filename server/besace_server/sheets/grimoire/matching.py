"""Tells which rows are definitions that the game already has, under this name or another."""

from difflib import get_close_matches

from besace_rules.spelling import name_key, spelling

from ..cells import respelled
from ..plan import grouped
from ..terms import LANGUAGES, term
from .book import FAMILIES, HOUSE_RULES, KEYS, Item
from .rows import Reading

Cells = dict[str, str]

_HOUSE_NAMES = [name_key(term(HOUSE_RULES, language)) for language in LANGUAGES]
_MOST_PAIRS = 10_000  # of names that are compared letter by letter
_TELLING = ("description", "call", "modifiers")


def key_of(family: str, name: str) -> tuple[str, str]:
    key = name_key(name)
    return family, HOUSE_RULES if family == "rule" and key in _HOUSE_NAMES else key


def match(rows: list[Reading], items: list[Item], memories: dict[str, Cells]) -> None:
    """Gives each row its family and what it updates: by a choice, its name or its last name."""
    by_id, listed = {item.id: item for item in items}, {name_key(row.text("name")) for row in rows}
    last = {id_: key_of(memory["family"], memory["listed"]) for id_, memory in memories.items()}
    # None stands for one that was removed in the app.
    known: dict[tuple[str, str], Item | None] = {last[i]: None for i in last if i not in by_id}
    known |= {key_of(item.family, item.values["name"]): item for item in reversed(items)}
    known |= {
        last[i.id]: i for i in items if i.id in last and name_key(i.values["name"]) not in listed
    }
    lines: dict[object, int] = {}
    for row in sorted(rows, key=lambda row: row.choice not in by_id):
        name, category, chosen = row.text("name"), row.text("category"), by_id.get(row.choice or "")
        if category:
            row.family = "entry" if "«" in category else FAMILIES.get(spelling(category), "entry")
        else:
            named = (family for family in KEYS if key_of(family, name) in known)
            row.family = chosen.family if chosen else next(named, "entry")
        namesake = known.get(key := key_of(row.family, name))
        row.old = chosen or namesake
        if chosen and (chosen.family != row.family or namesake not in (None, chosen)):
            row.problems.append(row.remark("taken-name"))
        elif other := lines.get(key) or (row.old and lines.get(row.old.id)):
            row.problems.append(row.place("same_name", "name", other=other))
        elif key in known and not row.old and not row.choice:
            row.held = row.remark("removed")
        elif not row.problems:
            lines |= {key: row.line, row.old and row.old.id: row.line}


def _is_renamed(keys: list[str], old: Cells, new: Cells, *, related: bool) -> bool:
    """A `related` file names other things that the game has. Another may be a list of its own."""
    same = [key for key in keys if new.get(key) == old.get(key) not in (None, "non")]
    differ = sum(new.get(key) != old.get(key) for key in keys)
    if respelled(old["name"], new["name"]) and abs(len(old["name"]) - len(new["name"])) <= 3:
        return differ <= len(same) if related else bool(same) and not differ
    told = bool({"description", "call"} & {*same})
    return related and (differ <= 1 if told else not differ and len(same) > 2)


def match_renamed(
    rows: list[Reading], gone: list[Item], cells: dict[str, Cells], *, related: bool
) -> None:
    """Pairs new rows with what the file no longer lists, or asks. `cells` are of both, by id."""
    names, free = {name_key(item.values["name"]): item for item in gone}, {i.id for i in gone}
    texts = grouped((cells[item.id].get(key), item) for item in gone for key in _TELLING)
    for row in rows:
        own, keys = cells[row.id], [key for key in row.cells if key != "name"]
        near = names if len(rows) * len(gone) <= _MOST_PAIRS else {}
        found = [names[key] for key in get_close_matches(name_key(own["name"]), near, 3, 0.5)]
        found += [
            alike[0] for key in _TELLING if len(alike := texts.get(own.get(key, ""), [])) == 1
        ]
        found = [item for item in found if item.id in free and item.family == row.family]
        sure = (item for item in found if _is_renamed(keys, cells[item.id], own, related=related))
        if item := next(sure, None):
            row.old, row.id = item, item.id
            row.notices.append(row.remark("renamed-grimoire", other=item.values["name"]))
            free.remove(item.id)
        elif maybe := [
            old["name"]
            for old in (cells[item.id] for item in found)
            if respelled(old["name"], own["name"])
            or old.get("description", 0) == own.get("description")
        ]:
            row.notices.append(row.remark("replacement-grimoire", other=maybe[0]))
