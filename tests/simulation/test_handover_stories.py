import re

import pytest

from tests.simulation.driver import HERE, bundle, explain, simulate

STORIES = [
    story
    for file in (*sorted(HERE.glob("handovers/*.ts")), HERE / "catchups.ts", HERE / "phones.ts")
    for story in re.findall(r"^  async (\w+)\(", file.read_text("utf-8"), re.MULTILINE)
]
STORIES += [f"{story}#{seed}" for story in STORIES if "in_pairs" in story for seed in range(12)]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    played = simulate(bundle(), tmp_path_factory.mktemp("handover"), STORIES)
    return {report["story"]: report for report in played}


@pytest.mark.parametrize("story", STORIES)
def test_handover(reports, story):
    assert not reports[story]["failure"], explain(reports[story])
