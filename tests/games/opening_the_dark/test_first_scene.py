"""A GM and two players play the opening scene in their browsers."""

from playwright.sync_api import expect


def test_the_first_scene(room):
    gm = room.open_table("Opening the Dark")
    ann, bo = room.join("Ann", "Imogen Varga"), room.join("Bo", "Tobias Achterberg")

    # Senses 4 and Search 3. Seven dice fail critically 0.6⁷ − 0.5⁷ of the time, and Will tops up a short roll.
    ann.show("Sheet")
    ann.looks_right("dark-sheet")
    ann.tap("Search", ann.sheet)
    ann.fill({"Difficulty": 4})
    expect(ann.composer.locator(".chance", has_text="of a critical failure")).to_contain_text("2%")
    expect(ann.composer).to_contain_text("with a success from Will")
    ann.looks_right("dark-composer")
    room.dice.load("10 7 1 1 2 3 4")
    ann.send({"Will": "spend 1: a success"})
    room.everyone_reads("Imogen Varga rolls Senses + Search at Difficulty 4: a success, with margin 0")

    # Untrained and in the dark, Tobias has no dice left: faint hope, and a 1.
    bo.tap("Roll")
    bo.fill({"Skill": "Search", "Circumstances, in dice": -1})
    expect(bo.composer).to_contain_text("Faint hope: all 2 dice")
    room.dice.load("10 1")
    bo.send()
    room.everyone_reads("on faint hope: a critical failure.")

    # Initiative: 9 + 7, 2 + 6, 7 + 5 and 3 + 3.
    gm.tap("Start a fight")
    room.dice.load("9 2 7 3")
    gm.send()
    expect(bo.order.locator("li b")).to_have_text(["Imogen Varga", "Mr. Pell", "Tobias Achterberg", "The Late Bather"])

    # Imogen keeps a defence in hand and shoots with 6 dice. Damage is 3 and a margin of 2, less Toughness 1.
    ann.tap("Attack")
    ann.fill({"Target": "Mr. Pell", "This turn": "several"})
    ann.looks_right("dark-attack")
    room.dice.load("7 8 2 3 4 5  10 2 3 4")
    ann.send()
    room.everyone_reads("Mr. Pell takes 2 Health. Wounds now cost 1 die.")

    # The caretaker fires back, wounded. The server stops before Imogen answers, and play goes on from there.
    gm.tap("Attack")
    gm.send({"Target": "Imogen Varga"})
    expect(bo.now).to_contain_text("Wounds −1")
    room.server.restart()
    expect(ann.now).to_contain_text("How does Imogen Varga defend?")
    ann.looks_right("dark-defence")
    room.dice.load("7 9 2 2  8 2 2")
    ann.answer("Defend", {"Will": "spend 1: a success"})
    room.everyone_reads("Mr. Pell attacks Imogen Varga (.38 revolver), against a dodge: a miss.")

    # Tobias swings with real dice. Strength 4, the baton's 3 and a margin of 3, less Toughness 5, leave 5 dice of Stun.
    bo.menu("Real dice")
    bo.send({"I roll real dice and type in what they show": True})
    bo.tap("Attack")
    bo.send({"Target": "The Late Bather"})
    bo.answer("Enter dice", {"Faces": "10 7 1 2 3 4 5 6"})
    expect(bo.now).to_contain_text("Roll 5d10 for damage.")
    bo.looks_right("dark-damage")
    bo.answer("Enter dice", {"Faces": "10 8 9 1 2"})
    room.everyone_reads("The Late Bather takes 4 Stun. Wounds now cost 3 dice.")

    # Having taken a single action, he has no defence against the talons, and is not asked for one.
    gm.tap("Attack")
    gm.fill({"Target": "Tobias Achterberg"})
    expect(gm.composer).to_contain_text("Wounds −3")
    room.dice.load("10 7 2  10 7 7 2 2")
    gm.send()
    room.everyone_reads("Tobias Achterberg takes 4 Health.")
    room.everyone_reads("Turn 2")
    gm.looks_right("dark-end")
    bo.looks_right("dark-end")
    bo.show("Sheet")
    bo.looks_right("dark-wounded")
    ann.page.emulate_media(color_scheme="dark")
    ann.show("Cast")
    ann.looks_right("dark-cast")
