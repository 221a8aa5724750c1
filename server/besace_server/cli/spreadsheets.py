"""`besace roster` and `besace grimoire`: import, export, and a model to start from."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from typing import Any, BinaryIO

import click

from ..sheets import transfer
from ..sheets.grid import MAX_BYTES
from ..sheets.grimoire.book import grimoire_table
from ..sheets.journal import log_table
from ..sheets.layout import Corrections
from ..sheets.problems import SheetError
from ..sheets.roster.export import links_table, roster_table
from ..sheets.table import WRITERS, Table, model_table
from ..sheets.terms import LANGUAGES, Language
from ..storage.database import transaction
from .games import chosen_game, printable, url_option
from .options import data_option, json_option, print_json
from .site import open_site

_game_option = click.option("--game", help="The game's id. Optional if there is only one.")
_language_option = click.option(
    "--language", type=click.Choice(LANGUAGES), default="fr", show_default=True
)
_output = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def roster() -> None:
    """Import and export spreadsheets of characters."""


@click.group()
def grimoire() -> None:
    """Import and export a game's entries, counters and rules."""


def _subject() -> str:
    return str(click.get_current_context().parent.command.name)  # type: ignore[union-attr]


def _game_id(game: str | None) -> str:
    with transaction(write=False) as connection:
        return chosen_game(connection, game, lock=False).game


def _columns(_: object, __: object, said: tuple[str, ...]) -> dict[str, str | None]:
    pairs = [each.rpartition("=")[::2] for each in said]
    if not all(column and target for column, target in pairs):
        raise click.BadParameter("write COLUMN=FIELD, COLUMN=detail or COLUMN=ignore")
    return {column: None if target == "ignore" else target for column, target in pairs}


def _lines(_: object, __: object, said: tuple[str, ...]) -> dict[int, str]:
    pairs = [each.partition("=")[::2] for each in said]
    if not all(line.isdecimal() and choice for line, choice in pairs):
        raise click.BadParameter("write LINE= and skip, add, auto, file, app, a name or an id")
    return {int(line): choice for line, choice in pairs}


def _add_flags(report: dict[str, Any]) -> None:
    """Ends each doubt with the flag that settles it."""
    asked = {(q["column"], q["cause"]): q["field"] for q in report["questions"]}
    doubtful = {each["line"] for each in report["lines"] if each["doubtful"]}
    for remark in filter(None, (*report["notices"], *report["problems"], report["refusal"])):
        line, column, cause = remark["line"], remark["column"], remark["cause"]
        if cause in ("conflict", "differs"):
            remark["message"] += f" (--line {line}=file|app)"
        elif field := asked.get((column, cause)):
            remark["message"] += f" (--column {column}={field} or --column {column}=ignore)"
        elif line in doubtful and cause != "kept_as_text":
            remark["message"] += f" (--line {line}=skip|add|NAME)"
        elif flag := {
            "ignored_column": f"--column {column}=detail|shown",
            "encoding": "--encoding NAME",
            "missing_columns": "--column C=name",
            "not_a_grimoire": "--column C=name",
        }.get(cause):
            remark["message"] += f" ({flag})"


def _summary(report: dict[str, Any]) -> Iterator[str]:
    for column in report["columns"]:
        yield f"Column {column['letter']} ({column['title']}): {column['target'] or 'ignored'}"
    yield from (f"+ {each.get('fields', each)['name']}" for each in report["added"])
    for changed in report["changed"]:
        for edit in changed["edits"]:
            review = " (a referee's value stays, for review)" * edit["conflict"]
            what = edit.get("label", edit["field"])
            yield f"~ {changed['name']}: {what} {edit['old']} -> {edit['new']}{review}"
    yield from (notice["message"] for notice in report["notices"])
    yield from (f"! {problem['message']}" for problem in report["problems"])
    left_out = len({problem["line"] for problem in report["problems"]})
    added, changed, unchanged = len(report["added"]), len(report["changed"]), report["unchanged"]
    yield f"{added} added, {changed} changed, {unchanged} unchanged, {left_out} left out."


@roster.command("import")
@click.argument("file", type=click.File("rb"))
@_game_option
@click.option("--dry-run", is_flag=True, help="Show what would happen, and store nothing.")
@click.option("--sheet", help="The workbook's sheet. Default: the one whose headers say the most.")
@click.option("--header-line", type=click.IntRange(0), help="The line of the headers, 0 for none.")
@click.option("--encoding", help="Of a text file whose accents are wrong: cp1252, mac-roman…")
@click.option(
    "--column",
    "columns",
    multiple=True,
    callback=_columns,
    metavar="COLUMN=FIELD",
    help="Correct a guess: C=name, Faction=ignore, Payé=detail.",
)
@click.option(
    "--line",
    "lines",
    multiple=True,
    callback=_lines,
    metavar="LINE=CHOICE",
    help="Decide a line: 5=skip, 6=add, 7=Brume, 8=auto. Where both changed: 9=file, 9=app.",
)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", help="Of the problems.")
@json_option
@data_option
def import_file(
    file: BinaryIO,
    game: str | None,
    dry_run: bool,
    language: Language,
    as_json: bool,
    data: Path,
    **said: Any,
) -> None:
    """Import a CSV, TSV, xlsx, ods or xls file. Good rows are imported although others are bad."""
    content = file.read(MAX_BYTES + 1)
    with open_site(data):
        try:
            report = transfer.import_file(
                _subject(), _game_id(game), content, Corrections(**said), language, dry_run=dry_run
            )
        except SheetError as error:
            raise click.ClickException(printable(error.problem.message(language))) from None
    _add_flags(report)
    if report["refusal"]:
        remarks = (report["refusal"], *report["notices"])
        raise click.ClickException("\n".join(printable(each["message"]) for each in remarks))
    if as_json:
        print_json(report)
    else:
        click.echo(
            "\n".join(map(printable, _summary(report))) + "\nDry run: nothing was stored." * dry_run
        )


def _extension(file: Path) -> str:
    if (extension := file.suffix.lower().removeprefix(".")) not in WRITERS:
        raise click.BadParameter("must end in .xlsx or .csv", param_hint="FILE")
    return extension


def _write(
    file: Path, write: Callable[[BinaryIO], None], *, as_json: bool, mode: int = 0o666
) -> None:
    try:
        with open(file, "wb", opener=partial(os.open, mode=mode)) as output:
            write(output)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    if as_json:
        print_json({"file": str(file)})
    else:
        click.echo(f"Wrote {file}.")


def _export(
    table_of: Callable[..., Table],
    file: Path,
    game: str | None,
    language: Language,
    data: Path,
    **how: Any,
) -> None:
    with open_site(data):
        made = transfer.export(
            _game_id(game), _extension(file), partial(table_of, language=language)
        )
    with made:
        _write(file, partial(copyfileobj, made), **how)


@roster.command("export")
@_output
@_game_option
@click.option("--log", "of_log", is_flag=True, help="Export the game's log instead of its roster.")
@click.option("--links", is_flag=True, help="Export player, character and link, for a mail merge.")
@url_option
@_language_option
@json_option
@data_option
def export_roster(of_log: bool, links: bool, url: str, **options: Any) -> None:
    """Write the roster as .xlsx, or as .csv for French Excel."""
    if links and of_log:
        raise click.UsageError("Choose --links or --log.")
    if links:
        _export(partial(links_table, origin=url), **options, mode=0o600)
        warning = f"This file holds codes: send each player their own link only. Links go to {url}."
        click.echo(warning, err=True)
    else:
        _export(partial(log_table, zone=None) if of_log else roster_table, **options)


@grimoire.command("export")
@_output
@_game_option
@_language_option
@json_option
@data_option
def export_grimoire(**options: Any) -> None:
    """Write the grimoire, secrets included, as .xlsx or as .csv for French Excel."""
    _export(grimoire_table, **options)


@roster.command()
@_output
@_language_option
@json_option
def model(file: Path, language: Language, as_json: bool) -> None:
    """Write a few rows to start from. In .xlsx, a second sheet explains the columns."""
    _write(
        file, partial(WRITERS[_extension(file)], model_table(_subject(), language)), as_json=as_json
    )


grimoire.add_command(import_file)
grimoire.add_command(model)
