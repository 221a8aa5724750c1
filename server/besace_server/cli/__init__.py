"""The `besace` command."""

import io
import sys
from importlib import import_module

import click

# Each command's module, imported on demand so that `besace roll` does not wait for a database.
COMMANDS = {
    "serve": ".serve",
    "host": ".host",
    "game": ".games",
    "demo": ".games",
    "character": ".characters",
    "roster": ".spreadsheets",
    "grimoire": ".spreadsheets",
    "backup": ".backups",
    "restore": ".backups",
    "roll": ".rules",
    "grapple": ".rules",
    "tables": ".rules",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(COMMANDS[cmd_name], __name__), cmd_name)
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="besace")
def main() -> None:
    """Besace, the offline field companion for a live-action role-playing game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not hide the codes that follow it.
        sys.stdout.reconfigure(errors="replace")
