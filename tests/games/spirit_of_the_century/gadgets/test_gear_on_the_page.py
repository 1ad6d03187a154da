"""An inventor plans, improves and mends a gadget from her phone."""

from playwright.sync_api import expect


def test_a_gadget_is_improved_used_and_mended(room):
    gm, ann = room.open_table("Spirit of the Century"), room.join("Ann", "Dr. Ilse Varga")
    ann.show("Sheet")
    ann.tap("Gear and gadgets", ann.sheet)
    ann.tap("New gear", ann.sheet)
    ann.send({"Start from": "Sword", "Name": "Storm cane"})
    cane = ann.sheet.locator(".gadget", has_text="Storm cane")
    ann.tap("Add an improvement", cane)
    ann.fill({"Improvement": "Craftsmanship", "Paid for by": "work"})
    ann.looks_right("gear-improvement")
    ann.send()
    expect(cane).to_contain_text("To improve: Average (+1), 8 hours.")

    # The work needs an Average workshop, which is more than she has, so the GM is asked.
    ann.tap("Do the work", cane)
    ann.fill({"Workshop": "one that the story provides"})
    ann.looks_right("gear-work")
    room.dice.load("- - - 0")
    ann.send()
    gm.answer("Allow it")
    ann.show("Table")
    ann.answer("Keep")
    ann.answer("Leave them")
    room.everyone_reads("Storm cane has Craftsmanship (Weapons +1) for the rest of the adventure.")

    room.server.restart()
    ann.show("Sheet")
    cane.get_by_text("More").click()
    ann.tap("Take a hit", cane)
    ann.send({"Stress": 4})
    expect(cane).to_contain_text("mild consequence")
    ann.looks_right("gear-desk")
    ann.tap("Repair", cane)
    room.dice.load("- - - -")
    ann.send()
    ann.show("Table")
    ann.answer("Keep")
    room.everyone_reads("Storm cane is mended.")
    expect(cane).not_to_contain_text("mild consequence")
