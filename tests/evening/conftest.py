import pytest

from tests.support.visitors import Visitor, site_in


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def gm(site):
    return Visitor.as_gm(site)


@pytest.fixture
def ann(gm):
    return gm.add_seat("Ann")
