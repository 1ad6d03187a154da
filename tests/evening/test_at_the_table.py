"""Whispers, the pause card, the shared screen, and the GM's look through a player's eyes."""

import json
from dataclasses import replace

import pytest
from starlette.websockets import WebSocketDisconnect

from tablewright.engine.game import load_game
from tests.support.visitors import HTML, Visitor


def read_by(visitor):
    return [(entry["by"], entry["text"]) for entry in visitor.api("GET", "log").json()["entries"]]


def paused(visitor):
    return "pause" in [thing["kind"] for thing in visitor.view()["things"]]


def screen_at(gm):
    return Visitor.seated_by(gm.site, gm.site.post(gm.api("GET", "invitation").json()["link"], data={"screen": "1"}))


def as_seat(visitor, other, route="", method="GET", **options):
    return visitor.page(f"~as~{other.seat}{route}", method, **options)


def test_a_whisper_reaches_one_player_and_the_gm(gm, ann):
    bo, cy = gm.add_seat("Bo"), gm.add_seat("Cy")
    before = read_by(cy)
    ann.send("say", text="Distract him.", audience="whisper", to=bo.seat)
    assert [read_by(each)[-1] for each in (ann, bo, gm)] == [("Ann to Bo", "Distract him.")] * 3
    assert read_by(cy) == before


def test_nothing_says_who_raised_the_pause_card(gm, ann):
    command = {"id": "mine", "kind": "raise-pause"}
    answer = ann.api("POST", "commands", json=command).json()
    assert (answer["id"], paused(gm), read_by(gm)[-1][0]) == ("mine", True, "")
    stored = [line for line in gm.page("/export").text.splitlines() if "raise-pause" in line]
    assert len(stored) == 1
    assert not any(clue in stored[0] for clue in (ann.seat, "Ann", "mine"))
    assert ann.tries("lower-pause").status_code == 403
    gm.send("lower-pause")
    assert ann.api("POST", "commands", json=command).json() == answer
    assert not paused(ann)


def test_undo_passes_over_the_pause_card(gm, ann):
    ann.take_a_character()
    ann.send("raise-pause")
    gm.send("undo")
    assert paused(ann)
    assert not any(each["seat"] for each in ann.view()["characters"])


def test_a_shared_screen_sees_no_secret_and_can_do_nothing(gm, ann):
    screen = screen_at(gm)
    gm.send("say", text="The butler did it.", audience="gm")
    ann.send("say", text="I am the butler.", audience="gm")
    ann.send("say", text="Good evening.")
    page = screen.page().text
    assert "Good evening." in page
    assert "butler" not in page
    assert screen.api("GET", "offers").json() == {"offers": []}
    assert {screen.tries(kind).status_code for kind in load_game("sotc").command_kinds} == {403}
    gm.send("remove-seat", seat=screen.seat)
    assert screen.page().status_code == 401


def test_the_gm_sees_what_a_player_sees_and_acts_as_them(gm, ann):
    gm.send("add-character", ready_made="automaton", shown="nothing")
    gm.send("say", text="For Ann.", audience="whisper", to=ann.seat)
    page = as_seat(gm, ann).text
    assert "For Ann." in page
    assert "Brass Porter" not in page
    as_seat(gm, ann, "/commands", "POST", headers={}, json={"id": "1", "kind": "say", "text": "Hm."}).raise_for_status()
    assert read_by(ann)[-1] == ("Ann", "Hm.")
    assert as_seat(gm, ann, "/commands", "POST", headers={}, json={"id": "2", "kind": "undo"}).status_code == 403


def test_nobody_else_can_borrow_a_seat(gm, ann):
    bo = gm.add_seat("Bo")
    assert [as_seat(ann, other).status_code for other in (bo, gm)] == [403, 403]
    assert as_seat(screen_at(gm), ann).status_code == 403
    assert as_seat(replace(gm, token="guess"), ann).status_code == 401
    assert gm.site.get(f"/table/{gm.campaign}/{gm.seat}~as~{ann.seat}", headers=ann.cookie | HTML).status_code == 401


def test_signing_the_gm_out_ends_a_look(gm, ann):
    with gm.site.websocket_connect(f"/table/{gm.campaign}/{gm.seat}~as~{ann.seat}/socket", headers=gm.cookie) as socket:
        assert "regions" in json.loads(socket.receive_text())
        gm.api("POST", f"seats/{gm.seat}/tokens").raise_for_status()
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
