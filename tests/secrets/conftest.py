import pytest

from tests.support.visitors import Visitor, site_in


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def site(folder):
    with site_in(folder) as site:
        yield site


@pytest.fixture
def gm(site):
    return Visitor.as_gm(site)


@pytest.fixture
def ann(gm):
    return gm.add_seat("Ann")
