"""`besace roster import` and `besace roster export`."""

from pathlib import Path
from typing import Any, BinaryIO

import click

from ..sheets import transfer
from ..sheets.columns import TARGETS
from ..sheets.grid import MAX_BYTES
from ..sheets.layout import Corrections
from ..sheets.problems import LANGUAGES, Language, RosterError
from ..sheets.table import WRITERS
from ..storage.database import transaction
from .games import chosen_game, printable
from .options import data_option, json_option, print_json
from .site import open_site

game_option = click.option("--game", help="The game's id. Optional if there is only one.")


def _game_id(game: str | None) -> str:
    with transaction(write=False) as connection:
        return chosen_game(connection, game, lock=False).game


def _columns(said: tuple[str, ...]) -> dict[str, str | None]:
    columns = {}
    for each in said:
        column, _, target = each.rpartition("=")
        if not column or target not in (*TARGETS, "ignore"):
            choices = ", ".join((*TARGETS, "ignore"))
            message = f"write COLUMN=FIELD, where FIELD is one of {choices}"
            raise click.BadParameter(message, param_hint="--column")
        columns[column] = None if target == "ignore" else target
    return columns


def _summary(result: dict[str, Any], dry_run: bool) -> list[str]:
    lines = [
        f"Column {column['letter']} ({column['title']}): {column['target'] or 'ignored'}"
        for column in result["columns"]
    ]
    lines += [f"+ {added['fields']['name']}" for added in result["added"]]
    for changed in result["changed"]:
        for edit in changed["edits"]:
            review = " (a referee's value stays, for review)" * edit["conflict"]
            lines.append(
                f"~ {changed['name']}: {edit['field']} {edit['old']} -> {edit['new']}{review}"
            )
    lines += [notice["message"] for notice in result["notices"]]
    lines += [f"! {problem['message']}" for problem in result["problems"]]
    left_out = len({problem["line"] for problem in result["problems"]})
    lines.append(
        f"{len(result['added'])} added, {len(result['changed'])} changed, "
        f"{result['unchanged']} unchanged, {left_out} left out."
    )
    return [*lines, "Dry run: nothing was stored."] if dry_run else lines


@click.group()
def roster() -> None:
    """Import and export spreadsheets of characters."""


@roster.command("import")
@click.argument("file", type=click.File("rb"))
@game_option
@click.option("--dry-run", is_flag=True, help="Show what would happen, and store nothing.")
@click.option("--sheet", help="The workbook's sheet. Default: the one most like a roster.")
@click.option("--header-line", type=click.IntRange(0), help="The line of the headers, 0 for none.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="COLUMN=FIELD",
    help="Correct a guess: C=name, Faction=ignore.",
)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", help="Of the problems.")
@json_option
@data_option
def import_file(
    file: BinaryIO,
    game: str | None,
    dry_run: bool,
    sheet: str | None,
    header_line: int | None,
    columns: tuple[str, ...],
    language: Language,
    as_json: bool,
    data: Path,
) -> None:
    """Import a CSV, TSV or xlsx file. Good rows are imported although others are bad."""
    corrections, content = (
        Corrections(sheet, header_line, _columns(columns)),
        file.read(MAX_BYTES + 1),
    )
    with open_site(data):
        try:
            result = transfer.import_roster(
                _game_id(game), content, corrections, language, dry_run=dry_run
            )
        except RosterError as error:
            raise click.ClickException(printable(error.problem.message(language))) from None
    if refusal := result["refusal"]:
        hint = " (--column C=name)" * (refusal["cause"] == "missing_columns")
        raise click.ClickException(refusal["message"] + hint)
    if as_json:
        print_json(result)
    else:
        click.echo("\n".join(map(printable, _summary(result, dry_run))))


@roster.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@game_option
@click.option("--log", "of_log", is_flag=True, help="Export the game's log instead of its roster.")
@click.option("--language", type=click.Choice(LANGUAGES), default="fr", show_default=True)
@json_option
@data_option
def export_file(
    file: Path, game: str | None, of_log: bool, language: Language, as_json: bool, data: Path
) -> None:
    """Write the roster as .xlsx, or as .csv for French Excel."""
    extension = file.suffix.lower().removeprefix(".")
    if extension not in WRITERS:
        raise click.BadParameter("must end in .xlsx or .csv", param_hint="FILE")
    with open_site(data):
        export = transfer.export_log if of_log else transfer.export_roster
        content = export(_game_id(game), extension, language)
    try:
        file.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    if as_json:
        print_json({"file": str(file)})
    else:
        click.echo(f"Wrote {file}.")
