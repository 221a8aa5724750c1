"""`make bench`: each figure beside its floor and its target. `ARGS` selects some of them."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import (
    bag,
    browser,
    features,
    federation,
    folds,
    largest,
    limits,
    scanning,
    screens,
    season,
    server,
    spreadsheets,
)

MODULES = {"browser": browser, "server": server, "limits": limits, "federation": federation}
MODULES |= {"folds": folds, "spreadsheets": spreadsheets, "scanning": scanning, "bag": bag}
MODULES |= {"features": features, "screens": screens, "largest": largest}
MODULES |= {"season": season}
BENCHMARKS = {name: run for each in MODULES.values() for name, run in each.BENCHMARKS.items()}
GROUPS = {group: list(module.BENCHMARKS) for group, module in MODULES.items()}


def main():
    parts = ", ".join([*GROUPS, *BENCHMARKS])
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", default=list(GROUPS), help=f"any of: {parts}")
    names = [name for part in parser.parse_args().parts for name in GROUPS.get(part, [part])]
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is named {unknown[0]}: choose from {parts}")
    missed = 0
    for name in dict.fromkeys(names):
        with tempfile.TemporaryDirectory(prefix="besace-bench-") as folder:
            for figure in BENCHMARKS[name](Path(folder)):
                print(figure, flush=True)
                missed += not figure.met
    print(f"Targets missed: {missed}" if missed else "Every target is met.")
    return bool(missed)


sys.exit(main())
