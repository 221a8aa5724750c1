"""Another version of the app, built from a copy of the tree whose Python rules differ."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def build_with(folder, **edits):
    """`edits` gives, for a module of the rules, the text to replace and its replacement."""
    for part in ("rules", "pwa", "docs"):
        shutil.copytree(
            ROOT / part, folder / part, ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    (folder / "pwa/node_modules").symlink_to(ROOT / "pwa/node_modules")
    for module, (old, new) in edits.items():
        path = folder / f"rules/besace_rules/{module}.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
    subprocess.run([sys.executable, folder / "pwa/build/app.py"], check=True)
    return folder / "server/besace_server/static"
