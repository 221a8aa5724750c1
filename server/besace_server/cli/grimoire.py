"""`besace grimoire import` and `besace grimoire export`."""

from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from ..sheets import transfer
from ..sheets.grimoire.export import grimoire_table
from ..sheets.terms import Language
from .spreadsheets import export_parameters, import_parameters, importing, print_report, write_table


@click.group()
def grimoire() -> None:
    """Import and export a game's entries, counters and rules."""


@grimoire.command("import")
@import_parameters("grimoire")
def import_file(
    file: BinaryIO,
    game: str | None,
    dry_run: bool,
    sheet: str | None,
    language: Language,
    as_json: bool,
    data: Path,
) -> None:
    """Import a CSV, TSV, xlsx, ods or xls file. Rows match by name, and nothing is removed."""
    with importing(file, game, data, language) as (game_id, content):
        result = transfer.import_grimoire(game_id, content, sheet, language, dry_run=dry_run)
    done = [f"+ {each['name']}" for each in result["added"]]
    done += [f"~ {each['name']}: {each['summary']}" for each in result["changed"]]
    print_report(result, done, dry_run=dry_run, as_json=as_json)


@grimoire.command("export")
@export_parameters()
def export_file(
    file: Path, game: str | None, language: Language, as_json: bool, data: Path
) -> None:
    """Write the grimoire, secrets included, as .xlsx or as .csv for French Excel."""
    write_table(file, game, data, partial(grimoire_table, language=language), as_json=as_json)
