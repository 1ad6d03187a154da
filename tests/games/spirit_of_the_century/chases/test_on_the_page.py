"""A chase scene, played in browsers."""

from playwright.sync_api import expect


def test_a_chase_scene(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")
    gm.tap("GM tools", gm.cast)
    gm.tap("Start a chase", gm.sheet)
    gm.fill({"Vehicle": "Limousine", "Chased by": "a short pursuit", "Barnaby Okonkwo": True})
    gm.looks_right("chase-start")
    gm.send()
    gm.tap("Send pursuers", gm.page.locator("#scene-strip"))
    gm.send({"On the road": 2, "Quality": "Fair"})
    gm.tap("Trick", gm.page.locator("#scene-strip"))
    gm.send({"Trick": "Shotgun"})
    gm.tap("The chase", gm.sheet)
    expect(ann.page.locator("#scene-strip")).to_contain_text("a gunman")
    ann.looks_right("chase-road")

    # Drive +2 misses Good by 1, and the gunman makes it 2. The two Fair cars roll at +3, and miss by all four boxes.
    ann.tap("Lead the chase")
    ann.fill({"Difficulty": "Good"})
    expect(ann.composer).to_contain_text("31/81")
    ann.looks_right("chase-lead")
    room.dice.load("0 0 0 0  - - - -")
    ann.send()
    room.server.restart()
    expect(ann.now).to_contain_text("needs 1 more")
    gm.looks_right("chase-desk")
    ann.answer("Keep +2")
    gm.answer("Keep +2")
    room.everyone_reads("takes a hit of 2, 1 of it from gunfire: box 2 is marked.")
    room.everyone_reads("Odile Marchetti gets away.")
