import pytest

from tests.postgres import Postgres
from tests.sites import Site


@pytest.fixture
def site(tmp_path):
    """A running server of the test's own, on SQLite."""
    with Site(tmp_path / "site") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    """Runs a test once on each database. Calling it gives a `database_url` for a new `Site`."""
    if request.param == "sqlite":
        return lambda: None
    return request.getfixturevalue("postgres").new_database
