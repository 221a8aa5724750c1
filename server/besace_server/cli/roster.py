"""`besace roster import` and `besace roster export`."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from typing import Any, BinaryIO

import click

from ..sheets import transfer
from ..sheets.cells import TARGETS
from ..sheets.export import links_table, roster_table
from ..sheets.grid import MAX_BYTES
from ..sheets.journal import log_table
from ..sheets.layout import Corrections
from ..sheets.problems import RosterError
from ..sheets.table import WRITERS, Table
from ..sheets.terms import LANGUAGES, Language
from ..storage.database import transaction
from .games import chosen_game, printable, url_option
from .options import data_option, json_option, print_json
from .site import open_site

game_option = click.option("--game", help="The game's id. Optional if there is only one.")


def game_id(game: str | None) -> str:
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


def _lines(said: tuple[str, ...]) -> dict[int, str]:
    pairs = [each.partition("=")[::2] for each in said]
    if not all(line.isdecimal() and choice for line, choice in pairs):
        message = "write LINE=skip, LINE=add, LINE=auto, or LINE= and a character's name or id"
        raise click.BadParameter(message, param_hint="--line")
    return {int(line): choice for line, choice in pairs}


def _add_flags(result: dict[str, Any]) -> None:
    """Ends each doubt with the flag that settles it."""
    asked = {(q["column"], q["cause"]): q["field"] for q in result["questions"]}
    doubtful = {each["line"] for each in result["lines"] if each["doubtful"]}
    for remark in (*result["notices"], *result["problems"]):
        if field := asked.get((column := remark["column"], remark["cause"])):
            remark["message"] += f" (--column {column}={field} or --column {column}=ignore)"
        elif remark["line"] in doubtful:
            remark["message"] += f" (--line {remark['line']}=skip|add|CHARACTER)"


def _summary(result: dict[str, Any], dry_run: bool) -> list[str]:
    lines = [
        f"Column {column['letter']} ({column['title']}): {column['target'] or 'ignored'}"
        for column in result["columns"]
    ]
    lines += [f"+ {added['fields']['name']}" for added in result["added"]]
    for changed in result["changed"]:
        for edit in changed["edits"]:
            review = " (a referee's value stays, for review)" * edit["conflict"]
            what = edit.get("label", edit["field"])
            lines.append(f"~ {changed['name']}: {what} {edit['old']} -> {edit['new']}{review}")
    return [*lines, *tally(result, dry_run)]


def tally(result: dict[str, Any], dry_run: bool) -> list[str]:
    """The end of any import's summary."""
    lines = [notice["message"] for notice in result["notices"]]
    lines += [f"! {problem['message']}" for problem in result["problems"]]
    left_out = len({problem["line"] for problem in result["problems"]})
    lines.append(
        f"{len(result['added'])} added, {len(result['changed'])} changed, "
        f"{result['unchanged']} unchanged, {left_out} left out."
    )
    return [*lines, "Dry run: nothing was stored."] if dry_run else lines


def write_table(
    file: Path,
    game: str | None,
    data: Path,
    table_of: Callable[..., Table],
    *,
    as_json: bool,
    mode: int = 0o666,
) -> None:
    extension = file.suffix.lower().removeprefix(".")
    if extension not in WRITERS:
        raise click.BadParameter("must end in .xlsx or .csv", param_hint="FILE")
    with open_site(data):
        made = transfer.export(game_id(game), extension, table_of)
    try:
        with made, open(file, "wb", opener=partial(os.open, mode=mode)) as output:
            copyfileobj(made, output)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    if as_json:
        print_json({"file": str(file)})
    else:
        click.echo(f"Wrote {file}.")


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
@click.option(
    "--line",
    "lines",
    multiple=True,
    metavar="LINE=CHOICE",
    help="Decide a line, for later imports too: 5=skip, 6=add, 7=Brume, 8=auto.",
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
    lines: tuple[str, ...],
    language: Language,
    as_json: bool,
    data: Path,
) -> None:
    """Import a CSV, TSV, xlsx, ods or xls file. Good rows are imported although others are bad."""
    corrections = Corrections(sheet, header_line, _columns(columns), _lines(lines))
    content = file.read(MAX_BYTES + 1)
    with open_site(data):
        try:
            result = transfer.import_roster(
                game_id(game), content, corrections, language, dry_run=dry_run
            )
        except RosterError as error:
            raise click.ClickException(printable(error.problem.message(language))) from None
    _add_flags(result)
    if refusal := result["refusal"]:
        hint = " (--column C=name)" * (refusal["cause"] == "missing_columns")
        said = [refusal["message"] + hint, *(notice["message"] for notice in result["notices"])]
        raise click.ClickException("\n".join(map(printable, said)))
    if as_json:
        print_json(result)
    else:
        click.echo("\n".join(map(printable, _summary(result, dry_run))))


@roster.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@game_option
@click.option("--log", "of_log", is_flag=True, help="Export the game's log instead of its roster.")
@click.option("--links", is_flag=True, help="Export player, character and link, for a mail merge.")
@url_option
@click.option("--language", type=click.Choice(LANGUAGES), default="fr", show_default=True)
@json_option
@data_option
def export_file(
    file: Path,
    game: str | None,
    of_log: bool,
    links: bool,
    url: str,
    language: Language,
    as_json: bool,
    data: Path,
) -> None:
    """Write the roster as .xlsx, or as .csv for French Excel."""
    if links and of_log:
        raise click.UsageError("Choose --links or --log.")
    table_of: Callable[..., Table] = partial(log_table, zone=None) if of_log else roster_table
    table_of = partial(partial(links_table, origin=url) if links else table_of, language=language)
    write_table(file, game, data, table_of, as_json=as_json, mode=0o600 if links else 0o666)
    if links:
        warning = f"This file holds codes: send each player their own link only. Links go to {url}."
        click.echo(warning, err=True)
