"""Three players make characters, then fight a villain and her minions across three zones until she concedes."""

from playwright.sync_api import expect

from tests.games.spirit_of_the_century.making import make_three_characters


def zone(person, name):
    return person.order.locator(".zone", has_text=name)


def frame_the_scene(gm):
    gm.tap("Board", gm.cast)
    for blanks in ({"Zone": "Stairs"}, {"Zone": "Gantry"}, {"Zone": "Gondola", "Border": 2}):
        gm.tap("Add a zone", gm.sheet)
        gm.send(blanks)
        expect(zone(gm, blanks["Zone"])).to_be_visible()
    gm.tap("Gondola", gm.order)
    gm.composer.get_by_label("Baroness Quill").check()
    gm.send()
    gm.tap("Bring in minions")
    gm.send({"How many": 3, "What they are": "Riggers", "Attached to": "Baroness Quill"})
    expect(zone(gm, "Gondola")).to_contain_text("Riggers ×3")


def test_from_blank_sheets_to_a_concession(room):
    gm = room.open_table("Spirit of the Century")
    ann, bo, cy = make_three_characters(room, gm, lambda person, moment: person.looks_right(f"making-{moment}"))
    frame_the_scene(gm)

    # By Alertness: Vera +4, the Baroness +3, and then the Doctor before Hob on Resolve.
    gm.tap("Start a conflict")
    gm.composer.get_by_label("Stoker Grell").uncheck()
    gm.send()
    expect(bo.order.locator("li b")).to_have_text(["Vera Flint", "Baroness Quill", "Doctor Lark", "Hob Anvil"])

    # Guns +5 and a plus, against Athletics +2 and another +2 for a group of four. The riggers take the 2 stress.
    ann.tap("Attack")
    room.dice.load("+ 0 0 0  0 0 0 0")
    ann.fill({"Target": "Baroness Quill", "Skill": "Guns"})
    ann.looks_right("evening-attack")
    ann.send()
    gm.answer("Keep +4")
    ann.answer("Keep +6")
    room.everyone_reads("Riggers: 2 stress, 2 down, 1 left.")

    # Guns +3 and two pluses against Athletics +3. Hob is an Army of One, so her last rigger adds nothing.
    gm.tap("Attack")
    room.dice.load("+ + 0 0  0 0 0 0")
    gm.send({"Target": "Hob Anvil", "Skill": "Guns"})
    bo.answer("Athletics")
    bo.answer("Keep +3")
    bo.answer("Mark")
    room.everyone_reads("Hob Anvil marks Health box 2.")

    # Two zones and a border of 2 cost four shifts, which Athletics +3 and a plus just give.
    cy.tap("More")
    cy.tap("Sprint", cy.sheet)
    room.dice.load("+ 0 0 0")
    cy.send({"Zone": "Gondola"})
    cy.show("Table")
    cy.answer("Keep +4")
    expect(zone(ann, "Gondola")).to_contain_text("Doctor Lark")

    # Fists do not reach across the map, so Hob closes in.
    bo.tap("Attack")
    bo.fill({"Target": "Baroness Quill", "Skill": "Fists"})
    expect(bo.composer).to_contain_text("Baroness Quill is 2 zones away, and this reaches 0.")
    bo.looks_right("evening-too-far")
    bo.page.keyboard.press("Escape")
    bo.tap("Gantry", bo.order)
    bo.send()
    expect(zone(gm, "Gantry")).to_contain_text("Hob Anvil")

    # +9 and an invocation against +1: one point fells the last rigger, and the other nine are past her last box.
    ann.tap("Attack")
    room.dice.load("+ + + +  - - 0 0")
    ann.send({"Target": "Baroness Quill", "Skill": "Guns"})
    ann.answer("Invoke", {"Aspect": "Vera 1"})
    ann.answer("Keep +11")
    room.everyone_reads("Riggers: 1 stress, 1 down, none left.")
    gm.looks_right("evening-hit")
    gm.answer("Offer to concede", {"Terms": "She gives up the plans, and leaves by parachute"})

    room.server.restart()
    expect(ann.now).to_contain_text("leaves by parachute")
    ann.looks_right("evening-concession")
    ann.answer("Accept")
    room.everyone_reads("Baroness Quill concedes, and is out on those terms.")
