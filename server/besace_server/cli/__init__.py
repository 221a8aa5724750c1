"""The `besace` command."""

import click

from .rules import grapple, roll, tables
from .serve import serve


@click.group(commands=[serve, roll, grapple, tables])
@click.version_option(package_name="besace")
def main() -> None:
    """Besace, the offline field companion for a live-action role-playing game."""
