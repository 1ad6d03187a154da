"""Who gets in through the pages, without a browser."""

import re

import httpx
import pytest

from tests.support.server import HOST_KEY


@pytest.fixture
def visitor(server):
    clients = []

    def arrive():
        clients.append(httpx.Client(base_url=server.url, follow_redirects=True, headers={"Accept": "text/html"}))
        return clients[-1]

    yield arrive
    for client in clients:
        client.close()


@pytest.fixture
def gm_page(visitor):
    host = visitor()
    host.get("/", params={"key": HOST_KEY})
    return host, host.post("/table", data={"game": "sotc", "name": "Secret Plans"})


def invitation_on(page):
    return re.search(r'id="invitation-link" href="(.*?)"', page.text)[1]


def test_without_the_host_key_there_is_no_list_and_no_new_campaign(visitor, gm_page):
    stranger = visitor()
    assert "Secret Plans" not in stranger.get("/", params={"key": "guess"}).text
    assert stranger.post("/table", data={"game": "sotc"}).status_code == 401
    assert stranger.post(gm_page[1].url.path.rpartition("/")[0]).status_code == 401


def test_the_host_gets_the_gms_seat_back_in_a_new_browser(visitor, gm_page):
    host = visitor()
    assert "Secret Plans" in host.get("/", params={"key": HOST_KEY}).text
    assert host.post(gm_page[1].url.path.rpartition("/")[0]).url == gm_page[1].url


def test_a_player_cannot_open_the_gms_page_by_its_address(visitor, gm_page):
    _, page = gm_page
    ann = visitor()
    own = ann.post(invitation_on(page), data={"name": "Ann"})
    assert "invitation-link" not in own.text
    assert ann.get(page.url).status_code == 401

    token = next(iter(ann.cookies.values()))
    renamed = {"Cookie": f"tablewright-seat-{page.url.path.rpartition('/')[2]}={token}"}
    assert "invitation-link" not in visitor().get(page.url, headers=renamed).text


def test_the_invitation_offers_a_returning_player_their_seat(visitor, gm_page):
    ann, invitation = visitor(), invitation_on(gm_page[1])
    ann.post(invitation, data={"name": "Ann"})
    assert "Carry on as Ann" in ann.get(invitation).text


def test_a_wrong_invitation_or_an_empty_name_is_explained(visitor, gm_page):
    invitation = invitation_on(gm_page[1])
    assert "does not lead to a table" in visitor().get(f"{invitation}x").text
    assert "cannot be left empty" in visitor().post(invitation, data={"name": " "}).text


def test_another_site_cannot_send_commands_with_a_seats_cookie(gm_page):
    host, page = gm_page
    command = {"id": "a", "kind": "say", "text": "Hi"}
    assert host.post(f"{page.url}/commands", json=command, headers={"Origin": "http://example.test"}).status_code == 403


def test_the_credits_carry_each_notice_and_the_licence(visitor):
    page = visitor().get("/credits").text
    assert all(words in page for words in ("unofficial", "Spirit of the Century", "15. COPYRIGHT NOTICE"))
