"""Options and output that several commands share."""

import json
from pathlib import Path

import click
from platformdirs import user_data_path

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="BESACE_DATA",
    show_envvar=True,
    default=lambda: user_data_path("besace", appauthor=False),
    help="The folder of the SQLite database. Default: your user's data folder.",
)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))
