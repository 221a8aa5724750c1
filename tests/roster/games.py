"""A game held in memory, to import into and export from."""

import csv
from datetime import UTC
from io import BytesIO, StringIO
from itertools import count
from pathlib import Path

from openpyxl import Workbook

from besace_rules.history import standing
from besace_server.sheets.export import roster_table
from besace_server.sheets.journal import log_table
from besace_server.sheets.layout import Corrections, find_layout
from besace_server.sheets.plan import changes_of, characters_of, plan_import
from besace_server.sheets.report import report
from besace_server.sheets.table import WRITERS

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


def stats(character):
    return character["physique"], character["endurance"], character["mental"]


def causes(problems):
    return [(problem["line"], problem["column"], problem["cause"]) for problem in problems]


def read(content, **corrections):
    """What a file gives in an empty game."""
    return Game().load(content, **corrections)


class Game:
    def __init__(self, game_id="game-0001"):
        self.id, self.log, self.now, self.ids = game_id, [], 1_800_000_000_000, count()

    def new_id(self):
        return f"{self.id}-{next(self.ids):06}"

    def load(self, content, language="en", **corrections):
        self.now += 60_000
        layout = find_layout(content, Corrections(**corrections))
        plan = plan_import(layout, self.id, self.log, self.now)
        self.written = changes_of(plan, self.now, self.new_id, lambda: f"{next(self.ids):012}")
        self.log += self.written
        return report(plan, language)

    def export(self, extension="csv", language="fr"):
        return WRITERS[extension](roster_table(self.log, self.now, language))

    def journal(self, language):
        return log_table(self.log, self.now, language, UTC)

    @property
    def sheets(self):
        return [character.sheet for character in characters_of(self.log, self.now)[1]]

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
