"""What `forks.py` imports once, so that no server or command has to."""

import gc
import tempfile
from importlib import import_module
from pathlib import Path

from besace_server import cli
from besace_server.app import create_app
from besace_server.storage.database import db, locate

for module in cli.COMMANDS.values():
    import_module(module, cli.__name__)
for module in (
    "openpyxl",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "tests.forks",
    "pytest",  # multiprocessing imports its parent's script in each child
):
    import_module(module)

# The libraries import and compile much of what they need only when they are first used.
with tempfile.TemporaryDirectory() as folder, create_app(locate(Path(folder), None)).app_context():
    db.engine.dispose()

# A collection in a child would otherwise copy every page of the parent.
gc.freeze()
