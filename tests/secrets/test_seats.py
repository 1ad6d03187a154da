"""Tokens, links and invitations: how each is kept, and how the GM ends it."""

import re
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from starlette.websockets import WebSocketDisconnect

from tablewright.table import handovers
from tests.support.server import HOST_KEY
from tests.support.visitors import HTML, Visitor, site_in


def press(gm, button, seat=""):
    return gm.page("/seats", "POST", data={"do": button, "seat": seat})


def link_called(id, page):
    return re.search(f'id="{id}" href="([^"]+)"', page.text)[1]


def is_shut_out(visitor):
    answers = visitor.api("GET", "view"), visitor.page(), visitor.tries("say", text="Hello")
    return {answer.status_code for answer in answers} == {401}


def is_closed(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    return closed.value.code == 4000


@pytest.mark.parametrize(
    "end",
    [
        lambda gm, seat: press(gm, "sign-out", seat),
        lambda gm, seat: press(gm, "remove-seat", seat),
        lambda gm, seat: gm.api("DELETE", f"seats/{seat}/tokens"),
        lambda gm, seat: gm.api("POST", f"seats/{seat}/tokens"),
        lambda gm, seat: gm.tries("remove-seat", seat=seat),
    ],
)
def test_the_gm_ends_a_seats_token_socket_and_link_and_nobody_elses(site, gm, ann, end):
    bo, link = gm.add_seat("Bo"), gm.api("POST", f"seats/{ann.seat}/link").json()["link"]
    with ann.socket() as socket:
        socket.receive_json()
        assert end(gm, ann.seat).status_code < 400
        assert is_closed(socket)
    assert is_shut_out(ann)
    assert site.post(link).status_code == 404
    assert bo.view()["you"] == bo.seat


def test_a_new_token_opens_the_same_seat(gm, ann):
    for visitor in (ann, gm):
        token = gm.api("POST", f"seats/{visitor.seat}/tokens").json()["token"]
        assert replace(visitor, token=token).view()["you"] == visitor.seat
        assert is_shut_out(visitor)


def test_the_gm_signs_their_other_devices_out_and_stays(site, gm):
    here = Visitor.seated_by(site, press(gm, "sign-out-others"))
    assert is_shut_out(gm)
    assert here.view()["you"] == gm.seat


def test_a_new_phone_gets_the_same_seat_once_and_the_old_one_loses_it(site, gm, ann):
    character = ann.take_a_character()
    ann.send("say", text="For the GM", audience="gm")
    link = link_called("way-back", press(gm, "link", ann.seat))

    assert "Carry on as Ann" in site.get(link).text
    assert ann.view()["you"] == ann.seat
    assert is_shut_out(replace(ann, token=link.rpartition("/")[2]))

    phone = Visitor.seated_by(site, site.post(link))
    assert [each["id"] for each in phone.view()["characters"] if each["seat"] == ann.seat == phone.seat] == [character]
    assert "For the GM" in phone.page().text
    assert is_shut_out(ann)
    assert "has been used" in site.post(link, headers=HTML).text


def test_a_link_lapses_and_its_time_cannot_be_put_forward(site, gm, ann, monkeypatch):
    link = gm.api("POST", f"seats/{ann.seat}/link").json()["link"]
    start, _, ticket = link.rpartition("/")
    for minutes, status in ((29, 200), (31, 404)):
        monkeypatch.setattr(handovers, "time", SimpleNamespace(time=lambda late=60 * minutes: time.time() + late))
        assert site.get(link).status_code == status
    assert {site.post(url).status_code for url in (link, f"{start}/ff{ticket[2:]}", f"{start}/nonsense")} == {404}


def test_a_removed_seat_leaves_its_character_and_undo_does_not_let_it_back(gm, ann):
    character = ann.take_a_character()
    gm.send("remove-seat", seat=ann.seat)
    assert gm.add_seat("Bo").take_a_character() == character
    assert "Ann" not in gm.page("/seats").text
    for _ in range(2):
        gm.send("undo")
    assert is_shut_out(ann)
    assert gm.tries("remove-seat", seat=gm.seat).status_code == 404


def test_a_replaced_invitation_and_a_removed_seat_stay_dead_after_a_restart_and_a_link_alive(tmp_path):
    with site_in(tmp_path) as site:
        gm = Visitor.as_gm(site)
        ann, bo = gm.add_seat("Ann"), gm.add_seat("Bo")
        links = [link_called("invitation-link", gm.page("/seats"))]
        press(gm, "replace-invitation")
        links.append(link_called("invitation-link", gm.page()))
        gm.send("replace-invitation")
        links.append(gm.api("GET", "invitation").json()["link"])
        gm.send("remove-seat", seat=bo.seat)
        way_back = gm.api("POST", f"seats/{ann.seat}/link").json()["link"]
    with site_in(tmp_path) as site:
        assert [site.post(link, data={"name": "Cy"}).status_code for link in links] == [404, 404, 303]
        assert is_shut_out(replace(bo, site=site))
        assert Visitor.seated_by(site, site.post(way_back)).seat == ann.seat


def test_no_token_is_in_the_database_a_page_an_error_or_the_log(site, folder, gm, ann, caplog):
    caplog.set_level("DEBUG")
    caplog.set_level("WARNING", "httpx")
    ticket = gm.api("POST", f"seats/{ann.seat}/link").json()["link"].rpartition("/")[2]
    elsewhere = replace(ann, campaign=Visitor.as_gm(site).campaign)
    answers = [gm.page(), gm.page("/seats"), gm.api("GET", "log"), ann.tries("nonsense"), elsewhere.page()]
    answers += [elsewhere.api("GET", "view"), site.get("/", params={"key": HOST_KEY + "?"})]
    kept = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file()).decode("latin-1")
    assert gm.campaign in kept
    told = kept + caplog.text + "".join(answer.text + str(answer.headers) for answer in answers)
    assert [secret for secret in (gm.token, ann.token, ticket, HOST_KEY) if secret in told] == []
