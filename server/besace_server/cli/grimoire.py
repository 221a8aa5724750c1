"""`besace grimoire import` and `besace grimoire export`."""

from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import click

from ..sheets import transfer
from ..sheets.grid import MAX_BYTES
from ..sheets.grimoire.export import grimoire_table
from ..sheets.problems import RosterError
from ..sheets.terms import LANGUAGES, Language
from .games import printable
from .options import data_option, json_option, print_json
from .roster import game_id, game_option, tally, write_table
from .site import open_site


def _summary(result: dict[str, Any], dry_run: bool) -> list[str]:
    added = (f"+ {each['name']}" for each in result["added"])
    changed = (f"~ {each['name']}: {each['summary']}" for each in result["changed"])
    return [*added, *changed, *tally(result, dry_run)]


@click.group()
def grimoire() -> None:
    """Import and export a game's entries, counters and rules."""


@grimoire.command("import")
@click.argument("file", type=click.File("rb"))
@game_option
@click.option("--dry-run", is_flag=True, help="Show what would happen, and store nothing.")
@click.option("--sheet", help="The workbook's sheet. Default: the one most like a grimoire.")
@click.option("--language", type=click.Choice(LANGUAGES), default="en", help="Of the problems.")
@json_option
@data_option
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
    content = file.read(MAX_BYTES + 1)
    with open_site(data):
        try:
            result = transfer.import_grimoire(
                game_id(game), content, sheet, language, dry_run=dry_run
            )
        except RosterError as error:
            raise click.ClickException(printable(error.problem.message(language))) from None
    if as_json:
        print_json(result)
    else:
        click.echo("\n".join(map(printable, _summary(result, dry_run))))


@grimoire.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@game_option
@click.option("--language", type=click.Choice(LANGUAGES), default="fr", show_default=True)
@json_option
@data_option
def export_file(
    file: Path, game: str | None, language: Language, as_json: bool, data: Path
) -> None:
    """Write the grimoire, secrets included, as .xlsx or as .csv for French Excel."""
    write_table(file, game, data, partial(grimoire_table, language=language), as_json=as_json)
