"""A player sizes up the villain, is fooled by her, and tries some charm and some cards."""

from playwright.sync_api import expect


def test_a_read_meets_a_false_face(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")

    ann.open_sheet("Baroness Quill")
    ann.tap("Read them", ann.sheet)
    ann.looks_right("people-read")
    room.dice.load("0 0 0 0  0 0 0 0")
    ann.send()
    expect(gm.now).to_contain_text("Put on a false face")
    gm.looks_right("people-stance")
    gm.answer("Put on a false face")
    ann.answer("Keep +1")
    room.server.restart()
    gm.answer("Let them believe it", {"False aspect": "Secretly Kind"})
    ann.reads("finds out Baroness Quill's aspect “Secretly Kind”")
    expect(ann.log.locator("article > p", has_text="false")).to_have_count(0)

    ann.open_sheet("Baroness Quill")
    ann.tap("Impress them", ann.sheet)
    room.dice.load("-  + + 0 0  0 0 0 0")
    ann.send()
    ann.answer("Keep +4")
    gm.answer("Keep +3")
    ann.open_sheet("Baroness Quill")
    expect(ann.sheet).to_contain_text("attitude to Odile Marchetti neutral")
    ann.looks_right("people-outline")

    ann.open_sheet("Odile Marchetti")
    ann.tap("More", ann.sheet)
    ann.tap("Play for the pot", ann.sheet)
    ann.fill({"Quality of the game": "Average"})
    ann.looks_right("people-gamble")
    room.dice.load("0 0 0 0")
    ann.send()
    ann.answer("Keep +1")
    room.everyone_reads("takes the pot, which is good for one roll of Resources at Average (+1).")
    ann.looks_right("people-log")
    gm.open_sheet("Odile Marchetti")
    gm.looks_right("people-sheet")
