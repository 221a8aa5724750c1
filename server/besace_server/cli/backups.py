"""`besace backup` and `besace restore`."""

from pathlib import Path

import click

from ..backups import restore_backup, restore_export, write_backup
from ..backups.file import header_of
from ..backups.folder import dated, keep_newest
from ..backups.restoring import latest_backups
from .options import data_option, json_option, print_json
from .site import open_site

PHONES_FOLLOW = "At the same address, phones come back by themselves. Have a referee sync first."
NOT_AN_UNDO = (
    "This undoes nothing for good: phones will bring back the later changes that they hold. "
    "Codes, revocations and erasures have stayed as they were."
)
LEFT_OUT = (
    "Warning: changes left out, since this version of Besace cannot read them: {:,}. "
    "Upgrade, then restore again with --replace."
)


def _report(done: str, file: Path, games: list[str], as_json: bool) -> None:
    if as_json:
        print_json({"file": str(file), "games": games})
    else:
        click.echo(f"{len(games)} game{'s' * (len(games) != 1)} {done} {file}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--keep",
    type=click.IntRange(1),
    metavar="N",
    help="With a folder: then delete all but its N newest dated backups.",
)
@json_option
@data_option
def backup(file: Path, keep: int | None, as_json: bool, data: Path) -> None:
    """Save every game, with its codes and tokens. It is safe while serving.

    If FILE is a folder, the backup goes there under a dated name.
    """
    if file.is_dir():
        file = dated(file)
    elif keep:
        raise click.UsageError("--keep needs FILE to be a folder that exists.")
    with open_site(data):
        try:
            games = write_backup(file)
            if keep:
                keep_newest(file, keep)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file} ({error.strerror}).") from None
    _report("saved to", file, games, as_json)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--replace",
    is_flag=True,
    help="Take games that are already here back to the file. Phones bring later changes back.",
)
@json_option
@data_option
def restore(file: Path, replace: bool, as_json: bool, data: Path) -> None:
    """Add games to this site from a backup, or from the export of a referee's phone.

    If FILE is a server's `backups` folder, each game comes from its latest automatic backup.
    """
    try:
        files = [file]
        if file.is_dir():
            files = list(latest_backups(file).values())
            if not files:
                raise click.BadParameter(f"{file} has no game's backup: name a file.")
        is_backup = file.is_dir() or header_of(file) is not None
    except OSError as error:
        raise click.BadParameter(
            f"cannot read {file} ({error.strerror}).", param_hint="FILE"
        ) from None
    with open_site(data):
        if is_backup:
            games, left_out = restore_backup(*files, replace=replace, folder=data / "backups"), 0
        else:
            games, left_out = restore_export(file, replace=replace, folder=data / "backups")
    _report("restored from", file, games, as_json)
    if left_out:
        click.echo(LEFT_OUT.format(left_out), err=True)
    if not as_json:
        click.echo(NOT_AN_UNDO if replace else PHONES_FOLLOW)
