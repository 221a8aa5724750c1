"""What importing a grimoire would do to a game."""

import re
from collections import Counter
from collections.abc import ItemsView, Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from besace_rules.clauses import ClauseError, of_type
from besace_rules.fields import REGISTERS
from besace_rules.grimoire import of_family
from besace_rules.history import shown
from besace_rules.phrasebook import EXPERIENCE
from besace_rules.requests import vouched_for
from besace_rules.slots import folded
from besace_rules.spelling import name_key

from ...changes.definitions import knowing
from ...changes.making import new_id
from ..cells import bare
from ..merge import Ledger
from ..plan import Plan, grouped
from ..problems import Problem, SheetError
from ..terms import say
from . import book
from .book import HOUSE_RULES, KEYS, USUAL, Item, cell_of, cells_of, header_of
from .columns import guess, name_columns
from .matching import key_of, match, match_renamed
from .rows import Reading, keep_secrets, read_rows, says_no
from .update import GUARDED, typed, update
from .values import read_values

MOST = {"entry": 2000, "counter": 20, "rule": 200}
_ID_LENGTH = 8  # the shortest, since an offer has few bytes


class GrimoirePlan(Plan):
    subject = "grimoire"
    guess = staticmethod(guess)

    def make(self) -> Sequence[Reading]:
        self.items = book.items_of(self.game, self.ledger, self.language)
        traces: ItemsView[str, Any] = of_family(shown(self.ledger.heads), "imported").items()
        self.memories = {id_: {each["name"]: each["value"] for each in own} for id_, own in traces}
        lines = self._read()
        match(rows := [row for row in lines if not row.held], self.items, self.memories)
        for row in rows:
            keep_secrets(row, hidden=self.layout.grid.hidden)
            house = key_of(row.family, row.text("name"))[1] == HOUSE_RULES
            row.id = row.old.id if row.old else HOUSE_RULES if house else new_id(_ID_LENGTH)
        rows = self._understand([row for row in rows if not row.held and not row.problems])
        gone, new = self._gone(lines), [row for row in rows if not row.old and not row.choice]
        if gone and new:
            cells = {i.id: cells_of(i, self.grammar) for i in (*gone, *(row.new for row in new))}
            match_renamed(new, gone, cells, related=len(gone) < len(self.items))
            rows = self._understand(rows) if any(row.old for row in new) else rows
        self.absent = [item.values["name"] for item in self._gone(lines)]
        self._apply(rows)
        self._find_circles(rows)
        for row in lines:
            row.id = "" if row.action == "skip" else row.id
        return lines

    def _gone(self, rows: list[Reading]) -> list[Item]:
        listed = {row.old.id for row in rows if row.old}
        return [item for item in self.items if item.id not in listed]

    def _read(self) -> list[Reading]:
        blocks, rows = self.layout.blocks, list[Reading]()
        keys = (key.partition(":") for item in self.items for key in item.values if ":" in key)
        details = {bare(name): (kind, name) for kind, _, name in keys}
        self.check_targets()
        for at, block in enumerate(blocks):
            for remark in name_columns(block, details):
                (self.questions if remark.fields else self.notices).append(remark)
            if any(column.target == "name" for column in block.columns):
                rows += read_rows(block, [each.header for each in blocks[at + 1 : at + 2]])
            elif at:
                rows.append(Reading(line := block.header.line, held=Problem("unread", line=line)))
            else:
                self.refusal = Problem("not_a_grimoire")
                return []
        self.refusal = None if rows else Problem("no_rows-grimoire")
        names = {item.id: item.values["name"] for item in self.items}
        self.choose(rows, [("grimoire", name_key(row.text("name"))) for row in rows], names)
        band = over = ""
        for row, before in zip(rows, [None, *rows], strict=False):
            if row.held and row.held.cause == "heading":
                # Of two titles in a row, the first holds over the second.
                over = band if before and before.held else over
                band = row.text("name").strip("-–—=*#>: ")
            elif band and not row.text("category"):
                row.cells["category"] = band.capitalize() if band.isupper() else band
            row.titles = [*self.layout.titles, over, band]
        return self._experience(rows, [*names.values()]) + rows

    def _experience(self, rows: list[Reading], names: list[str]) -> list[Reading]:
        """The counter that prices are in, if the game and the file both lack it."""
        priced = [
            r for r in rows if re.fullmatch(rf"\d+ ?({EXPERIENCE})?", folded(r.text("price")))
        ]
        first = next((row for row in priced if "item" not in of_type(row.text("category"))), None)
        names += [row.text("name") for row in rows]
        if not first or any(re.fullmatch(EXPERIENCE, folded(name)) for name in names):
            return []
        cells = {"name": "XP", "category": "Compteur", "referee_only": "oui"}
        header = self.layout.blocks[0].header
        return [Reading(header.line, cells, columns={"name": first.columns["price"]})]

    def _understand(self, rows: list[Reading], tries: int = 3) -> list[Reading]:
        """Gives each row its new values, and returns the good ones. Any may name any other."""
        plain, named = book.grammar_of([]), list[Item]()
        for row in rows:
            said = {key: row.text(key) for key in ("category", "uses")}
            values = row.old.values if row.old else {}
            with suppress(ClauseError):
                values = values | (
                    plain.read(said)[0] if said["uses"] else of_type(said["category"])
                )
            named.append(Item(row.family, row.id, values | {"name": row.text("name")}))
        self.grammar = book.grammar_of([*self.items, *named])
        for row in rows:
            row.current = cells_of(row.old, self.grammar) if row.old else {}
            row.memory = self.memories.get(row.id, {})
            cells = row.current | (said := typed(row))
            if bare(cells.get("danger", ""))[:3] != bare(row.current.get("danger", ""))[:3]:
                cells["lethal"] = said.get("lethal", "")
            row.notices = [n for n in row.notices if not n.cause.startswith("kept_as_text")]
            row.new = Item(row.family, row.id, read_values(row, cells, self.grammar))
            if row.id == HOUSE_RULES:
                row.new.values["name"] = row.current.get("name", row.text("name"))
                row.problems += [row.remark("cannot_hide")] * ("hidden" in row.new.values)
        good = [row for row in rows if not row.problems]
        # No entry may name one that is left out.
        again = tries and any(row.problems and not row.old for row in rows)
        return self._understand(good, tries - 1) if again else good

    def _apply(self, rows: list[Reading]) -> None:
        totals = Counter(item.family for item in (*self.items, *(r.new for r in rows if not r.old)))
        for family in (row.family for row in rows if not row.old):
            if totals[family] > MOST[family]:
                raise SheetError(f"too_many-{family}", value=totals[family], high=MOST[family])
        history = grouped(
            (c["data"]["field"], c) for c in self.ledger.live if c["kind"] in REGISTERS
        )
        exported = {*USUAL} <= {column.target for column in self.columns}
        last, copied = max((item.values.get("position", 0) for item in self.items), default=0), []
        for position, row in enumerate(rows, last + 1):
            if not row.old and row.family != "rule":
                row.new.values["position"] = position
            kept = update(
                row, cells_of(row.new, self.grammar), self.ledger, history, exported=exported
            )
            self._describe(row)
            if row.old and row.old != kept and "hidden" in row.old.values | kept.values:
                copied.append(next(iter(book.stored(kept).values())) | {"id": row.id})
        # Those who know a hidden entry carry a copy of it.
        for character, changes in self.log.by_character() if copied else ():
            own = Ledger(character, changes, self.device, self.now)
            bought = {each.change["data"]["entry"] for each in vouched_for(own.live)}
            for entry in copied:
                learnt = entry["id"] in bought and not entry.get("raises")
                if own.value(field := f"knows.{entry['id']}", {}).get("known", learnt):
                    own.assign("put", field, knowing(entry), knowing(entry))
            self.write(own.written)

    def _describe(self, row: Reading) -> None:
        for key, cell in row.cells.items():
            if (
                cell
                and key not in (*KEYS[row.family], "category")
                and ":" not in key
                and not says_no(cell)
            ):
                row.notices.append(row.place(f"unused_cell-{row.family}", key))
            elif key in GUARDED and not cell and row.current.get(key, "non") != "non":
                row.notices.append(row.place("blank_kept" + "-nature" * (key == "nature"), key))
        grammar, language, edits, row.edits = self.grammar, self.language, row.edits, []
        if row.old:
            for edit in (edit for edit in edits if edit.old != edit.new):
                old, new = (cell_of(i, edit.field, grammar, language) for i in (row.old, row.new))
                row.edits.append(
                    replace(edit, old=old, new=new, label=header_of(edit.field, language))
                )
            told = [(edit.label, f"{edit.old or '—'} → {edit.new or '—'}") for edit in row.edits]
        else:
            cells = book.exported(row.new, grammar, language).items()
            told = [(header_of(key, language), str(cell)) for key, cell in cells if key != "name"]
        row.action = "match" if row.old else "add"
        row.about = {
            "kind": row.family,
            "name": row.new.values["name"],
            "summary": " · ".join(map(say(("\xa0: ", ": "), language).join, told)),
            "words": [text for key, text in row.new.values.items() if key.startswith("words.")],
        }

    def _find_circles(self, rows: list[Reading]) -> None:
        sorter, within_reach = TopologicalSorter[str](), set[str]()
        for item in {item.id: item for item in (*self.items, *(row.new for row in rows))}.values():
            needs = (each[0] for each in item.values.get("requires", ()) if len(each) == 1)
            sorter.add(item.id, *(each["entry"] for each in needs if "entry" in each))
        with suppress(CycleError):
            sorter.prepare()
        while ready := sorter.get_ready():
            within_reach.update(ready)
            sorter.done(*ready)
        for row in (row for row in rows if row.id not in within_reach):
            row.notices.append(row.remark("circle"))
