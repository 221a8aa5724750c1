"""`besace roster import` and `besace roster export`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import click

from ..sheets import transfer
from ..sheets.cells import TARGETS
from ..sheets.export import links_table, roster_table
from ..sheets.journal import log_table
from ..sheets.layout import Corrections
from ..sheets.table import Table
from ..sheets.terms import Language
from .games import printable, url_option
from .spreadsheets import export_parameters, import_parameters, importing, print_report, write_table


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


def _summary(result: dict[str, Any]) -> list[str]:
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
    return lines


@click.group()
def roster() -> None:
    """Import and export spreadsheets of characters."""


@roster.command("import")
@import_parameters(
    "roster",
    click.option(
        "--header-line", type=click.IntRange(0), help="The line of the headers, 0 for none."
    ),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="COLUMN=FIELD",
        help="Correct a guess: C=name, Faction=ignore.",
    ),
    click.option(
        "--line",
        "lines",
        multiple=True,
        metavar="LINE=CHOICE",
        help="Decide a line, for later imports too: 5=skip, 6=add, 7=Brume, 8=auto.",
    ),
)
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
    with importing(file, game, data, language) as (game_id, content):
        result = transfer.import_roster(game_id, content, corrections, language, dry_run=dry_run)
    _add_flags(result)
    if refusal := result["refusal"]:
        hint = " (--column C=name)" * (refusal["cause"] == "missing_columns")
        said = [refusal["message"] + hint, *(notice["message"] for notice in result["notices"])]
        raise click.ClickException("\n".join(map(printable, said)))
    print_report(result, _summary(result), dry_run=dry_run, as_json=as_json)


@roster.command("export")
@export_parameters(
    click.option(
        "--log", "of_log", is_flag=True, help="Export the game's log instead of its roster."
    ),
    click.option(
        "--links", is_flag=True, help="Export player, character and link, for a mail merge."
    ),
    url_option,
)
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
