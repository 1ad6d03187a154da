"""A GM and two players play the opening scene in their browsers."""

from playwright.sync_api import expect


def test_the_first_scene(room):
    gm = room.open_table("Action! System")
    ann, bo = room.join("Ann", "Inês Carvalho"), room.join("Bo", "Tavita Leota")

    # A skill roll. REF 8 and Stealth 5 need 11 on the dice to reach 24, and 6 with an Action Point.
    ann.show("Sheet")
    ann.looks_right("action-sheet")
    ann.tap("Stealth", ann.sheet)
    ann.fill({"Difficulty": "Demanding"})
    expect(ann.composer).to_contain_text("1/2")
    expect(ann.composer).to_contain_text("103/108")
    ann.looks_right("action-composer")
    room.dice.load("2 3 3")
    ann.send()
    expect(ann.now).to_contain_text("needs 3 more to succeed")
    ann.looks_right("action-window")
    ann.answer("Make it 26")
    room.everyone_reads("Inês Carvalho rolls Stealth against Demanding (24): a success, effect number 2.")
    gm.open_sheet("Inês Carvalho")
    gm.tap("Award an Action Point", gm.sheet)
    room.everyone_reads("Inês Carvalho earns an Action Point, and now has 1.")

    # Initiative: Inês 7 + 6, both opponents on the purser's 6 + 4, Tavita 5 + 1.
    gm.tap("Start a fight")
    room.dice.load("6 1 4")
    gm.send()
    expect(bo.order.locator("li b")).to_have_text(["Inês Carvalho", "Purser Voss", "Deckhand Brusk", "Tavita Leota"])

    # REF 8 and Pistols 4 need only 4 to reach DEF 16, but leather stops 6 of the 11. A point gets 5 more through.
    ann.show("Sheet")
    ann.tap(".32 revolver", ann.sheet)
    ann.fill({"Target": "Purser Voss"})
    expect(ann.composer).to_contain_text("215/216")
    expect(ann.composer).to_contain_text("0 to 6 gets through")
    ann.looks_right("action-attack")
    room.dice.load("3 3 3  5 6")
    ann.send()
    expect(ann.now).to_contain_text("10 through: 12 LIF left")
    ann.looks_right("action-harder")
    ann.answer("Make it 16")
    room.everyone_reads("Purser Voss takes 10 lethal damage: 12 of 22 LIF left.")

    # The chain comes in at 23 against Tavita's DEF of 16 + Wrestling 7.
    gm.tap("Attack", gm.now.locator(".actions", has_text="Deckhand Brusk"))
    gm.fill({"Target": "Tavita Leota"})
    gm.send()
    room.dice.load("5 5 5")
    bo.answer("Keep my action")
    room.everyone_reads("Deckhand Brusk attacks Tavita Leota with a chain: a hit.")

    # The server stops between the hit and the damage, and play goes on from there.
    room.server.restart()
    bo.page.reload()
    expect(bo.now).to_contain_text("Roll with the blow")
    bo.looks_right("action-blow")
    gm.looks_right("action-blow")

    # 24 beats 23, so 27 becomes 13. Clothing takes 2 and Toughness 7.
    room.dice.load("4 4 3  6 6 5 5 5")
    bo.answer("Roll with the blow")
    room.everyone_reads("Tavita Leota rolls with the blow, against 23: the damage is halved.")
    bo.looks_right("action-soften")
    bo.answer("Take 4")
    room.everyone_reads("Tavita Leota takes 4 lethal damage: 29 of 33 LIF left.")

    # That was Tavita's action, so the next turn follows the purser's.
    room.dice.load("1 6 1")
    gm.tap("End turn")
    room.everyone_reads("Turn 2")

    # A kick for 4d6+2. Clothing stops 2 and Toughness 5, and the 19 that is left stuns. A bullet finishes the job.
    bo.tap("Attack")
    room.dice.load("4 4 4  6 6 6 6")
    bo.send({"Target": "Deckhand Brusk", "Weapon": "Kick"})
    bo.answer("Keep 26")
    room.everyone_reads("Deckhand Brusk is stunned, and loses their next action.")
    ann.tap("Attack")
    room.dice.load("1 1 1  3 3")
    ann.send({"Target": "Deckhand Brusk"})
    room.everyone_reads("Deckhand Brusk is unconscious.")
    gm.open_sheet("Deckhand Brusk")
    gm.looks_right("action-end")
    ann.show("Cast")
    ann.looks_right("action-cast")
    bo.show("Sheet")
    bo.page.emulate_media(color_scheme="dark")
    bo.looks_right("action-dark")

    # The GM drops a crate on the deckhand, lets him be stabilised, and then takes that back.
    gm.tap("Deal damage", gm.sheet)
    gm.fill({"Damage": 28})
    gm.looks_right("action-crate")
    gm.send()
    room.everyone_reads("Deckhand Brusk is dying.")
    gm.tap("Stabilise", gm.sheet)
    gm.send()
    room.everyone_reads("Stabilised, from no to yes.")
    gm.tap("Undo", gm.page)
    gm.send()
    expect(ann.cast).to_contain_text("dying")

    # Ann rolls real dice, for the GM's eyes alone.
    ann.menu("Real dice and preferences")
    ann.send({"I roll real dice and type in what they show": True})
    ann.show("Sheet")
    ann.tap("Intellect", ann.sheet)
    ann.send({"Seen by": "the GM and me"})
    ann.answer("Enter dice", {"Faces": "1 2 4"})
    gm.reads("Inês Carvalho rolls Intellect against Challenging (18): a success, effect number 1.")
    ann.say("There is someone on the ramp.")
    room.everyone_reads("There is someone on the ramp.")
    expect(bo.log).not_to_contain_text("rolls Intellect")
