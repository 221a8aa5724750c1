"""A game held in memory, to import into and export from."""

import csv
from dataclasses import replace
from datetime import UTC
from io import BytesIO, StringIO
from itertools import count
from pathlib import Path

from openpyxl import Workbook

from besace_rules import fold_game
from besace_rules.history import standing
from besace_server.games.folding import whole
from besace_server.sheets.journal import log_table
from besace_server.sheets.layout import Corrections, find_layout
from besace_server.sheets.plan import grouped
from besace_server.sheets.roster.export import roster_table
from besace_server.sheets.table import WRITERS
from besace_server.sheets.transfer import PLANS
from besace_server.storage.log import key_of

SAMPLES = Path(__file__).parent / "samples"
MISREAD = Path(__file__).parent / "misread"
HEADER = "Personnage,Joueur,Physique,Endurance,Mental"


def sample(name):
    return (SAMPLES / name).read_bytes()


def lines(*rows):
    return "\n".join(rows).encode()


def delimited(rows, separator=",", ending="\n", quoting=csv.QUOTE_MINIMAL):
    output = StringIO()
    csv.writer(output, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(rows)
    return output.getvalue()


def workbook(edit=None, /, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.worksheets[0])
    output = BytesIO()
    book.save(output)
    return output.getvalue()


def written(table, extension):
    WRITERS[extension](table, output := BytesIO())
    return output.getvalue()


def stats(character):
    return character["physique"], character["endurance"], character["mental"]


def causes(problems):
    return [(problem["line"], problem["column"], problem["cause"]) for problem in problems]


def read(content, **corrections):
    """What a file gives in an empty game."""
    return Game().load(content, **corrections)


def _read(change):
    return change | {"data": dict(change["data"])}


class Game:
    def __init__(self, game_id="game-0001"):
        self.game, self.log, self.now, self.ids = game_id, [], 1_800_000_000_000, count()

    def new_id(self):
        return f"{self.game}-{next(self.ids):06}"

    def changes_of(self, character, kinds=()):
        own = (change for change in self.log if change["character"] == character)
        return [_read(change) for change in own if not kinds or change["kind"] in kinds]

    def stored(self, keys):
        return {key: c for c in self.log if (key := key_of(self.game, c)) in keys}

    def characters(self):
        return self.by_character()

    def by_character(self):
        return grouped((c["character"], c) for c in self.log if c["character"]).items()

    def load(self, content, language="en", subject="roster", **corrections):
        self.now += 60_000
        said = Corrections(**corrections)
        layout = find_layout(content, PLANS[subject].guess, said)
        plan = PLANS[subject](layout, said, self, self.now, language)
        self.written = [] if plan.refusal else [*plan.written()]
        self.log += self.written
        return plan.report()

    def export(self, extension="csv", language="fr"):
        return written(roster_table(self, self.now, language), extension)

    def journal(self, language):
        table = log_table(self, self.now, language, UTC)
        return replace(table, rows=list(table.rows))

    @property
    def sheets(self):
        game = fold_game(self.changes_of(None))
        return [s for who, _ in self.characters() if (s := whole(self, game, who, self.now)[0])]

    def __getitem__(self, name):
        (sheet,) = (sheet for sheet in self.sheets if sheet.fields["name"] == name)
        return sheet

    def write(self, character, kind, role="referee", /, **data):
        self.now += 60_000
        self.log.append(
            {
                "id": role[0] + self.new_id(),
                "character": character,
                "kind": kind,
                "role": role,
                "device": "phone-01",
                "at": self.now,
                "order": self.now,
                "data": data,
            }
        )
        return self.log[-1]["id"]

    def create(self, name, role="referee", /, **fields):
        character = self.new_id()
        fields = {"name": name, "physique": 3, "endurance": 3, "mental": 3, **fields}
        self.write(character, "create", role, **fields)
        return character

    def edit(self, name, field, value):
        character = self[name].id
        sets = [c for c in self.log if c["character"] == character and c["kind"] == "set"]
        replaces = [c["id"] for c in standing(sets).get(field, [])]
        return self.write(character, "set", field=field, value=value, replaces=replaces)
