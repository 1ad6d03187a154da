"""Who may export, import and use the backups, and what the page says when one of them cannot be done."""

import re

import pytest

from tablewright.table.backups import Backups
from tablewright.web import keeping
from tests.keeping.folders import said, scribble_on, sql
from tests.support.server import HOST_KEY
from tests.support.visitors import Visitor, site_in


@pytest.fixture
def gm(tmp_path):
    with site_in(tmp_path) as site:
        yield Visitor.as_gm(site)


@pytest.fixture
def as_host(gm):
    cookie = gm.site.get(f"/?key={HOST_KEY}").headers["set-cookie"].partition(";")[0]
    return lambda method, route, **options: gm.site.request(method, route, headers={"Cookie": cookie}, **options)


@pytest.fixture
def backups(tmp_path):
    return Backups(tmp_path / "campaigns.db")


def test_the_gm_alone_exports_and_the_host_alone_does_the_rest(gm, backups):
    assert gm.add_seat("Ann").page("/export").status_code == 403
    file, backup = gm.page("/export").raise_for_status().content, backups.make("manual")
    for route in ("POST /campaigns/import", "GET /backups", "POST /backups", f"POST /backups/{backup.file.name}"):
        assert gm.site.request(*route.split(), headers=gm.cookie, content=file).status_code == 401
    assert backups.listed() == [backup]


def test_an_upload_has_a_limit(gm, as_host, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_UPLOAD_BYTES", 500)
    answer = as_host("POST", "/campaigns/import", content=gm.page("/export").content)
    assert (answer.status_code, "campaign import” takes any size" in answer.text) == (413, True)


def test_a_damaged_campaign_is_brought_back_from_among_its_versions(gm, as_host, backups, tmp_path):
    made = []
    for text in ("One", "Two"):
        gm.send("say", text=text)
        made += [backups.make("automatic").file.name for _ in range(2)]
    scribble_on(backups.folder / made[3])
    sql(tmp_path, "DELETE FROM facts WHERE position > 1")
    sql(tmp_path, "UPDATE records SET body = '{' WHERE position = 2")
    assert "bring it back from a backup" in gm.page("/export").text

    # Each version is offered once, from the newest backup of it that can be read.
    assert re.findall(r'action="/backups/([^"]+)"', as_host("GET", "/backups").text) == [made[2], made[1]]
    for name, status in ((made[3], 503), ("campaigns.db", 404), (made[2], 303)):
        assert as_host("POST", f"/backups/{name}", data={"campaign": gm.campaign}).status_code == status
    assert said(tmp_path) == ["One", "Two"]
