import pytest

from tablewright.table.database import file_url
from tests.support.postgresql import running_cluster
from tests.support.server import host_on


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return file_url(tmp_path / "campaigns.db")
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def new_host(database):
    """Each host shares nothing with the others but the database, like a second server or a restart."""
    hosts = []

    def new_host():
        hosts.append(host_on(database))
        return hosts[-1]

    yield new_host
    for host in hosts:
        host.store.close()
