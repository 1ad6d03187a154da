"""A player changes phones, in a real browser."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE


def test_a_player_on_a_new_phone_gets_the_seat_back_from_the_gm(room):
    gm = room.open_table("Spirit of the Century")
    old, new = room.join("Ann", "Odile Marchetti"), room.arrive("new")
    old.say("Before the move")

    new.page.goto(old.page.url)
    expect(new.page.locator("main")).to_contain_text("ask your GM for a link back to it")

    gm.tap("Menu", gm.page)
    gm.page.get_by_role("link", name="Seats and new phones").click()
    gm.tap("Link for a new phone", gm.page.get_by_role("form", name="Ann"))
    link = gm.page.locator("#way-back").get_attribute("href")
    gm.page.set_viewport_size(PHONE)
    gm.looks_right("way-back")

    new.page.goto(link)
    new.looks_right("return")
    new.tap("Carry on as Ann", new.page)
    new.reads("Before the move")
    expect(new.cast).to_contain_text("Ann")
    new.say("After the move")
    expect(old.page.locator("main")).to_contain_text("This browser has no seat here.")
