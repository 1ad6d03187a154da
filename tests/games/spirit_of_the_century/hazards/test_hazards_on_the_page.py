"""A GM and a player deal with a fire, a poison and a stick of dynamite in their browsers."""

from playwright.sync_api import expect


def test_a_fire_a_poison_and_a_stick_of_dynamite(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")
    gm.tap("GM tools", gm.cast)
    for zone in ("Gantry", "Gondola"):
        gm.tap("Add a zone", gm.sheet)
        gm.send({"Zone": zone})
        expect(gm.order.locator(".map")).to_contain_text(zone)
    gm.tap("Fire", gm.sheet)
    gm.send({"What it is": "Burning fuel", "Where": "Gondola"})
    expect(ann.order.locator(".zone", has_text="Gondola")).to_contain_text("Burning fuel")

    # Endurance +2 holds off a Fair poison, and she learns only that there is one.
    gm.tap("Poison", gm.sheet)
    gm.fill({"Kind": "slow-acting"})
    gm.looks_right("sotc-poison")
    room.dice.load("0 0 0 0  0 0 0 0")
    gm.send()
    ann.answer("Keep +2")
    expect(ann.order).to_contain_text("Odile Marchetti is poisoned")

    # She fumbles the throw, and stays to pull the fuse: Engineering +3, less 1 for picking it up.
    ann.tap("More")
    ann.tap("Throw a bomb", ann.sheet)
    ann.fill({"Fuse": "long", "Where": "Gondola"})
    ann.looks_right("sotc-throw")
    room.dice.load("- - - -  " + "0 " * 8)
    ann.send()
    ann.answer("Keep −4")
    expect(ann.now).to_contain_text("Getting clear takes Athletics of +7")
    ann.looks_right("sotc-dive")
    room.server.restart()
    ann.answer("Stay put")
    expect(ann.order).to_contain_text("Dynamite: long fuse, force +8, in Gantry")
    ann.looks_right("sotc-bomb")
    gm.looks_right("sotc-bomb")
    ann.tap("Disarm it")
    room.dice.load("0 0 0 0")
    ann.send()
    ann.answer("Keep +2")
    room.everyone_reads("Odile Marchetti works on Dynamite, +2 against +0: it is safe.")
