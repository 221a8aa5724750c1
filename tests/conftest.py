import pytest

from tests.sites import Site


@pytest.fixture
def site(tmp_path):
    """A running server of the test's own, on SQLite."""
    with Site(tmp_path / "site") as running:
        yield running
