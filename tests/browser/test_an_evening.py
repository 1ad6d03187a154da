"""An evening from set-up to recap, with what every game has."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP
from tests.support.server import HOST_KEY

GAME = "Spirit of the Century"


def test_a_gm_prepares_in_secret_reveals_in_a_tap_and_ends_the_night(room, tmp_path):
    Image.radial_gradient("L").resize((600, 400)).save(picture := tmp_path / "map.png")
    gm = room.open_table(GAME)
    ann = room.join("Ann", "Odile Marchetti")

    gm.menu("Set-up")
    switch = gm.sheet.get_by_role("switch", checked=False).first
    name = switch.locator("b").inner_text()
    switch.click()
    expect(gm.sheet.get_by_role("switch", name=name, checked=True).first).to_be_visible()
    gm.looks_right("set-up")

    gm.tap("Scenes", gm.cast)
    gm.tap("Prepare a scene", gm.sheet)
    gm.send({"Name": "The vault", "What the players are told": "Steel doors.", "Your own notes": "It is empty."})
    vault = gm.sheet.get_by_role("region", name="The vault")
    gm.tap("Add opponents", vault)
    gm.send({"Who": "Hired Rigger", "How many": 10})
    gm.tap("Handouts", gm.cast)
    gm.tap("Write a note", gm.sheet)
    gm.send({"Name": "Floor plan", "Text": "X marks the safe."})
    plan = gm.sheet.get_by_role("region", name="Floor plan")
    plan.get_by_label("Add a picture").set_input_files(picture)
    expect(plan.get_by_role("img")).to_have_js_property("naturalWidth", 600)
    gm.looks_right("handouts")
    assert not re.search("vault|Floor plan", ann.page.content())

    gm.tap("Scenes", gm.cast)
    gm.tap("Open", vault)
    ann.reads("Steel doors.")
    gm.looks_right("scenes")
    gm.tap("Handouts", gm.cast)
    gm.tap("Show the players", plan)
    ann.tap("▤ Floor plan", ann.order)
    expect(ann.sheet.get_by_role("img")).to_have_js_property("naturalWidth", 600)
    ann.looks_right("handout")
    ann.open_sheet("Odile Marchetti")
    ann.sheet.get_by_label("Add a portrait").set_input_files(picture)
    expect(gm.cast.locator("img.portrait")).to_have_js_property("naturalWidth", 320)
    ann.looks_right("portrait")

    gm.tap("Opponents", gm.cast)
    gm.tap("Add unseen Brass Porter", gm.sheet)
    gm.tap("Reveal Brass Porter", gm.cast)
    ann.reads("Brass Porter enters the scene.")
    gm.looks_right("library")

    gm.menu("End of the night")
    gm.tap("End night 1", gm.sheet)
    ann.reads("End of night 1")
    gm.looks_right("night")
    with gm.page.expect_download() as download:
        gm.sheet.get_by_role("link", name="Players' recap of night 1").click()
    assert "## Scene 2: The vault\n" in download.value.path().read_text()


def test_whispers_the_pause_card_a_shared_screen_and_another_s_eyes(room):
    gm = room.open_table(GAME)
    ann, bo = room.join("Ann", "Odile Marchetti"), room.join("Bo Peep")
    screen = room.arrive("screen", LAPTOP)
    screen.page.goto(room.invitation)
    screen.tap("Use this device as a shared screen", screen.page)

    expect(ann.cast).to_contain_text("Bo Peep")
    ann.say("/w bo peep Follow me.")
    bo.reads("Ann to Bo Peep Follow me.")
    bo.show("Cast")
    ann.say("/r 3d6")
    expect(bo.page.locator("#announcer")).to_contain_text(re.compile(r"Ann rolls 3d6.* Total \d+"))
    screen.reads("Ann rolls 3d6")
    expect(screen.log).not_to_contain_text("Follow me.")
    expect(screen.message).to_be_hidden()

    bo.tap("Pause", bo.page)
    for person in (ann, screen):
        expect(person.page.locator("#pause")).to_contain_text("Paused.")
        person.looks_right("paused")
    gm.tap("Carry on", gm.page)
    expect(ann.page.locator("#pause")).to_be_empty()

    gm.say("/gmroll 1d20")
    gm.cast.get_by_role("link", name="Look as Ann").click()
    gm.reads("Follow me.")
    expect(gm.log).not_to_contain_text("1d20")
    gm.looks_right("looking")
    gm.page.get_by_role("link", name="Be the GM").click()
    gm.reads("1d20")


def test_one_person_tries_the_game_by_keyboard_alone(room):
    solo = room.arrive("solo", LAPTOP)
    solo.page.goto(f"{room.server.url}/?key={HOST_KEY}")
    solo.looks_right("home")
    keys = solo.page.keyboard
    for _ in range(40):
        keys.press("Tab")
        if solo.page.evaluate("document.activeElement.ariaLabel") == f"Try it: {GAME}":
            break
    keys.press("Enter")
    solo.reads("Guest plays Odile")
    solo.page.wait_for_load_state()
    keys.press("Control+k")
    keys.type("roll odile")
    expect(solo.page.locator("#palette li").first).to_contain_text("Roll · Odile")
    solo.looks_right("palette")
    keys.press("Enter")
    expect(solo.composer.locator(".send")).to_be_focused()
    keys.press("Enter")
    expect(solo.page.locator("#now .dice, #log .dice").first).to_be_visible()
