"""Skill tasks, in the browser."""

from playwright.sync_api import expect


def find(player, task):
    player.show("Table")
    player.tap("More")
    player.sheet.get_by_label("Find something to do").fill(task)
    player.tap(task, player.sheet)


def test_a_burglary(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Teo Lindqvist")

    # Burglary +3 against a Fair lock needs −1 on the dice: 66 throws in 81. His stunt cancels the poor tools.
    find(ann, "Pick a lock")
    ann.fill({"Lock": "Security door", "Tools": "Makeshift"})
    expect(ann.composer).to_contain_text("22/27")
    ann.looks_right("sotc-task")
    room.dice.load("- - 0 0")
    ann.send()
    ann.answer("Keep +1")
    ann.answer("Take 15 minutes")
    gm.reads("Teo Lindqvist gets there in the end, after 15 minutes.")

    # One "no" makes a declaration Fair. The server stops while the GM thinks about it.
    find(ann, "Case a place and name its flaw")
    ann.send({"Fact": "The Skylight Is Never Latched"})
    room.server.restart()
    expect(gm.now).to_contain_text("The Skylight Is Never Latched")
    gm.looks_right("sotc-declaration")
    room.dice.load("0 0 0 0")
    gm.answer("Allow it", {"It is interesting, or funny": False})
    ann.answer("Keep +3")
    room.everyone_reads("with Burglary against Fair (+2)")

    # The GM's alarms show on the burglar's sheet.
    gm.tap("GM tools", gm.cast)
    gm.tap("Security or obstacle", gm.sheet)
    gm.send({"What it is": "The museum's alarms", "Stress boxes, if one roll is not enough": 3})
    ann.open_sheet("Teo Lindqvist")
    room.dice.load("+ 0 0 0")
    ann.tap("Beat it", ann.sheet)
    ann.send({"Skill": "Burglary"})
    ann.answer("Keep +4")
    room.everyone_reads("The museum's alarms: 2 stress marks box 2.")
    gm.looks_right("sotc-obstacle")

    find(ann, "Skulk")
    ann.looks_right("sotc-skulk")
