"""What `forks.py` imports once, so that no server or command has to."""

import gc
from importlib import import_module

from besace_server import cli

for module in cli.COMMANDS.values():
    import_module(module, cli.__name__)
for module in (
    "alembic.command",
    "alembic.config",
    "openpyxl",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "tests.forks",
    "pytest",  # multiprocessing imports its parent's script in each child
):
    import_module(module)

# A collection in a child would otherwise copy every page of the parent.
gc.freeze()
