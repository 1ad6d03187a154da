"""A GM and two players play the opening scene in their browsers."""

from playwright.sync_api import expect


def test_the_first_scene(room):
    gm = room.open_table("Spirit of the Century")
    gm.looks_right("sotc-empty")
    ann, bo = room.join("Ann", "Odile Marchetti"), room.join("Bo", "Barnaby Okonkwo")

    # A roll against the ladder. Athletics +3 needs +1 on the dice, which 31 throws in 81 give.
    ann.show("Sheet")
    ann.looks_right("sotc-sheet")
    ann.tap("Athletics", ann.sheet)
    ann.fill({"Difficulty": "Great"})
    expect(ann.composer).to_contain_text("31/81")
    ann.looks_right("sotc-composer")
    room.dice.load("- 0 0 0")
    ann.send()
    ann.looks_right("sotc-window")
    ann.answer("Invoke", {"Aspect": "Raised in a Hangar"})
    ann.answer("Keep +4")
    room.everyone_reads(
        "Odile Marchetti rolls Athletics against Great (+4): Great (+4), a minimal success with 0 shifts."
    )

    # A compel.
    gm.open_sheet("Barnaby Okonkwo")
    gm.sheet.get_by_text("Never Hits First").click()
    gm.tap("Compel", gm.sheet)
    gm.send({"The trouble it causes": "You wait for his swing"})
    expect(bo.now).to_contain_text("You wait for his swing")
    bo.answer("Accept")
    room.everyone_reads("Barnaby Okonkwo accepts the compel and gains a fate point.")

    # The order is by Alertness: Odile +4, the Baroness +3, Barnaby +2, the stoker +1.
    gm.tap("Start a conflict")
    gm.send()
    expect(bo.order.locator("li b")).to_have_text(
        ["Odile Marchetti", "Baroness Quill", "Barnaby Okonkwo", "Stoker Grell"]
    )

    # Guns +4 and no dice against Athletics +2 and one plus. Both sides invoke, so the hit stays at 1.
    ann.tap("Attack")
    room.dice.load("0 0 0 0  + 0 0 0")
    ann.send({"Target": "Baroness Quill", "Skill": "Guns"})
    expect(gm.now).to_contain_text("needs 1 more to avoid the hit")
    gm.looks_right("sotc-attack")
    gm.answer("Invoke", {"Aspect": "Everything Has a Price"})

    # The server stops with the window open, and play goes on from there.
    room.server.restart()
    expect(ann.now).to_contain_text("needs 2 more to hit")
    ann.looks_right("sotc-attack")
    ann.answer("Invoke", {"Aspect": "My Father's Service Revolver"})
    gm.answer("Keep +5")
    ann.answer("Keep +6")
    room.everyone_reads("Baroness Quill marks Health box 1.")

    # The Baroness shoots back for 8, which is past Barnaby's last box.
    gm.tap("Attack")
    room.dice.load("+ + + +  - - - -")
    gm.send({"Target": "Barnaby Okonkwo", "Skill": "Guns"})
    bo.answer("Athletics")
    bo.answer("Keep −1")
    bo.looks_right("sotc-consequence")
    bo.answer("Take a mild consequence", {"Consequence": "Nicked Ear"})
    room.everyone_reads("Barnaby Okonkwo takes a mild consequence: “Nicked Ear”.")

    # A second 1-point hit on the Baroness rolls up.
    bo.tap("Attack")
    room.dice.load("- - 0 0  0 0 0 0")
    bo.send({"Target": "Baroness Quill", "Skill": "Fists"})
    gm.answer("Keep +2")
    bo.answer("Keep +3")
    room.everyone_reads("Baroness Quill marks Health box 2, rolling up from box 1.")
    gm.tap("End turn")

    # Three hits that the stoker has no box for fill his consequences, and the fourth takes him out.
    gm.tap("End the conflict")
    for severity in ("mild", "moderate", "severe", None):
        bo.tap("Attack")
        room.dice.load("+ + + +  - - 0 0")
        bo.send({"Target": "Stoker Grell", "Skill": "Fists"})
        bo.answer("Keep +9")
        if severity:
            gm.answer(f"Take a {severity} consequence")
        room.everyone_reads(f"Grell takes a {severity} consequence" if severity else "Stoker Grell is taken out")
        bo.answer("Let it go")
    expect(ann.cast).to_contain_text("taken out")
    gm.looks_right("sotc-end")
    ann.show("Cast")
    ann.looks_right("sotc-cast")
