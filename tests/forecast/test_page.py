"""The Forecast page: who may see it, and what it leaves alone."""

import multiprocessing
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.server import HOST_KEY


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Each process takes seconds to start, and one shows as much here as many."""
    monkeypatch.setattr("tablewright.web.forecast.jobs.cores", lambda: 1)


@pytest.fixture
def gm(server):
    with httpx.Client(base_url=server.url, follow_redirects=True, timeout=60) as client:
        client.get("/", params={"key": HOST_KEY})
        page = client.post("/table", data={"game": "dark", "name": "Baths"})
        client.table, client.invitation = page.url.path, re.search(r'id="invitation-link" href="(.*?)"', page.text)[1]
        yield client


def test_a_player_can_reach_none_of_it(gm):
    with httpx.Client(follow_redirects=True) as player:
        page = player.post(gm.invitation, data={"name": "Ann"})
        assert "Choose your character" in page.text
        assert "forecast" not in page.text.lower()
        for method, route in (
            ("GET", ""),
            ("POST", ""),
            ("POST", "/stop"),
            ("GET", "/results"),
            ("GET", "/sample?run=1"),
        ):
            assert player.request(method, f"{page.url}/forecast{route}").status_code == 403
            assert player.request(method, f"{gm.base_url.join(gm.table)}/forecast{route}").status_code == 401


def test_bad_input_is_answered_on_the_form(gm):
    refused = gm.post(f"{gm.table}/forecast", data={"ask": "fight", "runs": "77"})
    assert refused.status_code == 400
    assert "The party has nobody in it." in refused.text
    assert 'name="runs" value="77"' in refused.text
    assert (
        "Fights: give a whole number" in gm.post(f"{gm.table}/forecast", data={**sides_on(refused), "runs": "x"}).text
    )


def sides_on(page):
    return dict(re.findall(r'name="(side-\w+)"(?:(?!</select>).)*?value="(\w*)" selected', page.text, re.DOTALL))


def test_the_gm_forecasts_a_prepared_scene_while_the_table_plays_on(room):
    others = set(multiprocessing.active_children())
    gm = room.open_table("Opening the Dark")
    gm.tap("Add", gm.cast)
    gm.send({"Who": "Devotee", "Players see": "nothing yet"})
    log = gm.log.inner_text()
    with gm.context.expect_page() as opened:
        gm.now.get_by_role("link", name="Forecast").click()
    table, page = gm.page, opened.value
    gm.page, results = page, page.locator("#results")
    page.on("console", lambda line: "Content Security" in line.text and gm.errors.append(line.text))

    expect(page.get_by_label("Devotee hidden")).to_have_value("opposition")
    page.get_by_text("Tactics and limits").click()
    page.get_by_label("Fights", exact=True).fill("100000")
    gm.tap("Forecast the fight", page)
    expect(results).to_contain_text("of 100,000 fights")
    expect(results.get_by_role("row", name="Devotee")).to_be_visible()
    assert gm.log.inner_text() == log
    gm.say("Still here")
    expect(results).to_contain_text("The table has moved on")
    gm.tap("Stop", results)
    expect(results.get_by_role("status")).to_have_text("Stopped.")
    gm.looks_right("forecast")

    page.set_viewport_size(PHONE)
    results.get_by_role("link", name="the party wins").click()
    expect(page.locator("main")).to_contain_text("The party wins after")
    expect(page.locator("#log")).to_contain_text("attacks Devotee")
    page.get_by_role("link", name="Back to the forecast").click()
    page.get_by_text("One attack, exactly").click()
    gm.tap("Work it out", page)
    expect(results.get_by_role("row", name="takes 1 Health damage")).to_be_visible()

    page.get_by_text("Tune an opponent").click()
    page.get_by_label("Most fights for a setting").fill("2")
    page.get_by_label("Party's chance, in percent").fill("99")
    gm.tap("Find the balance", page)
    expect(results).to_contain_text("× Devotee, where the party wins")

    table.close()
    assert set(multiprocessing.active_children()) > others
    room.server.restart()
    assert set(multiprocessing.active_children()) == others
