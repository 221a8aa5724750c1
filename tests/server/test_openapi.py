import os
import subprocess
import sys

import pytest

from besace_rules import outcome_tables
from besace_rules.kinds import KINDS
from tests.sites import change

# A body can fit its schema and still be refused: a code may be unknown, or a bundle unreadable.
CONFIGURATION = """
[checks.positive_data_acceptance]
expected-statuses = ["2xx", "400", "401", "403", "404", "409", "422", "429"]
[checks.negative_data_rejection]
expected-statuses = ["400", "401", "403", "404", "405", "413", "415", "422", "429"]
"""


def test_the_document_describes_every_kind_of_change(shared_site):
    schemas = shared_site.request("GET", "/api/v1/openapi.json").json["components"]["schemas"]
    assert len(schemas["Change"]["oneOf"]) == len(KINDS)
    adjust = schemas["AdjustChangeData"]
    assert adjust["properties"]["by"] == {"type": "integer", "minimum": -1000, "maximum": 1000}
    assert (sorted(adjust["required"]), adjust["additionalProperties"]) == (["by", "pool"], False)


def test_the_tables_are_served_as_the_rules_give_them(shared_site):
    assert shared_site.request("GET", "/api/v1/tables").json == outcome_tables()


@pytest.mark.slow
def test_schemathesis_finds_no_fault(own_table, tmp_path):
    own_table.referee.send(change("set", own_table.hero, field="group", value="Garde"))
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION)
    done = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run"),
            f"{own_table.site.url}/api/v1/openapi.json",
            *("--header", f"Authorization: Bearer {own_table.referee.token}"),
            *("--checks", "all", "--max-examples", "25", "--seed", "1", "--no-color"),
            *("--phases", "coverage,fuzzing", "--suppress-health-check", "all"),
            *("--request-timeout", "120"),
        ],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "127.0.0.1"},
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in own_table.site.log.read_text()
