"""`make simulate`: many more histories than the tests play, or one of them move by move."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.simulation.driver import bundle, explain, simulate

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--histories", type=int, default=10_000)
parser.add_argument("--first", type=int, default=0, help="the first seed")
parser.add_argument("--replay", help="a seed, or the name of a scripted story")
parser.add_argument("--erasing", action="store_true", help="histories with erasures")
options = parser.parse_args()

seeds = range(options.first, options.first + options.histories)
named = [f"erasing-{seed}" for seed in seeds] if options.erasing else seeds
stories = [options.replay] if options.replay else named
seen = Counter()
with tempfile.TemporaryDirectory() as folder:
    for count, report in enumerate(simulate(bundle(), Path(folder), stories), 1):
        if report["failure"] or options.replay:
            print(explain(report))
        if report["failure"]:
            sys.exit(1)
        seen.update(report["seen"])
        if count % 100 == 0:
            print(f"{count} histories", flush=True)
print(*(f"{times:>9} {what}" for what, times in seen.most_common()), sep="\n")
