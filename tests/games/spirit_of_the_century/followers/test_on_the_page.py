"""A player on a phone builds a companion, sets up a workshop and goes shopping."""

from playwright.sync_api import expect


def test_a_companion_a_workshop_and_a_purchase(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")

    gm.open_sheet("Odile Marchetti")
    gm.tap("Companions and property", gm.sheet)
    gm.tap("Give a companion", gm.sheet)
    gm.send({"Name": "Pip Harrow", "Advances": 2})

    ann.show("Sheet")
    ann.tap("Companions and property", ann.sheet)
    ann.tap("Spend an advance", ann.sheet)
    ann.fill({"Advance": "Skilled", "Skill": "Burglary"})
    ann.looks_right("sotc-advance")
    ann.send()
    ann.show("Sheet")
    ann.tap("Set up a workspace", ann.sheet)
    ann.send({"Kind of workspace": "Workshop", "Only good for, if specialised": "engines"})

    room.server.restart()
    ann.show("Sheet")
    for words in ("Skilled (Burglary)", "1 of 2 spent", "Workshop, for engines only: Poor"):
        expect(ann.sheet).to_contain_text(words)
    ann.looks_right("sotc-followers")
    gm.looks_right("sotc-followers")

    # Mediocre Resources need one plus on the dice for an Average bicycle.
    ann.tap("Buy something", ann.sheet)
    ann.fill({"Goods": "a bicycle"})
    expect(ann.composer).to_contain_text("31/81")
    room.dice.load("+ 0 0 0")
    ann.send()
    ann.answer("Keep +1")
    room.everyone_reads("It is bought.")
