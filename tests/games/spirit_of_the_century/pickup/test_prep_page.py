"""A GM prepares an evening, and a player changes her sheet after it."""

from playwright.sync_api import expect


def test_preparing_a_game_and_shuffling_a_sheet(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")

    gm.tap("Plot ideas", gm.cast)
    gm.tap("1. Endanger", gm.sheet)
    gm.send({"What happens": "Divers board the ferry"})
    gm.sheet.locator("summary", has_text="Odile").click()
    gm.tap("Raised in a Hangar", gm.sheet)
    gm.send({"The choice": "Save the plane or the pilot?"})
    gm.looks_right("sotc-prep")
    gm.tap("Add a hook", gm.sheet)
    gm.send({"Hook": "The ledger"})
    gm.tap("Who wants it?", gm.sheet)
    gm.send({"Who": "Captain Voss", "Their goal": "Own the harbour"})
    gm.tap("Make a sheet", gm.sheet)
    gm.send({"Best skill": "Pilot"})
    expect(gm.cast).to_contain_text("Captain Voss")
    gm.looks_right("sotc-hooks")

    gm.menu("Set-up")
    gm.tap("The long game", gm.sheet)
    ann.show("Sheet")
    ann.tap("Swap an aspect", ann.sheet)
    ann.fill({"New aspect": "Never Again by Ferry"})
    ann.looks_right("sotc-shuffle")
    ann.send()
    gm.answer("Approve it")
    expect(ann.sheet).to_contain_text("Never Again by Ferry")
    expect(ann.page.locator("body")).not_to_contain_text("Voss")
