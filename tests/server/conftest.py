import pytest

from tests.quick import ClientSite
from tests.server.table import Table
from tests.sites import Site


@pytest.fixture(scope="session")
def shared_site(new_database, tmp_path_factory, pytestconfig):
    kind = ClientSite if pytestconfig.getoption("quick") else Site
    with kind(tmp_path_factory.mktemp("shared"), database_url=new_database()) as site:
        yield site


@pytest.fixture
def table(shared_site):
    """A game of the test's own, on a server that other tests share."""
    return Table(shared_site)


@pytest.fixture
def own_table(new_database, tmp_path):
    """A game on a server that the test may stop, restore or wear out."""
    with Site(tmp_path / "own", database_url=new_database()) as site:
        yield Table(site)
