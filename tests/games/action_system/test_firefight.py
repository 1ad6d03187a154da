"""A player builds a Cinematic hero on a phone, and takes her through a firefight."""

from playwright.sync_api import expect


def step(player, words, times, leaving):
    """Tap a stepper in the builder, waiting each time for the sheet to come back."""
    ledger = player.sheet.locator(".ledger")
    for _ in range(times):
        before = ledger.inner_text()
        player.tap(words, player.sheet)
        expect(ledger).not_to_have_text(before, use_inner_text=True)
    expect(ledger).to_contain_text(leaving)


def build(ann):
    ann.tap("Make a character")
    ann.tap("Begin", ann.sheet)
    ann.send({"Name": "Dana Okoro", "In a few words": "Bush pilot with debts", "First language": "Igbo"})
    for attribute, levels in {"Strength": 2, "Health": 3, "Intellect": 3, "Will": 3, "Presence": 1}.items():
        step(ann, f"More {attribute}", levels, "")
    step(ann, "More Reflexes", 5, "0 Attribute Points")
    ann.tap("More Reflexes", ann.sheet)
    expect(ann.page.locator("#toast")).to_contain_text("Reflexes would be 9")
    ann.looks_right("action-build-attributes")

    ann.tap("Next: traits", ann.sheet)
    ann.sheet.get_by_label("Find a trait").fill("react before")
    ann.tap("Fast Reflexes", ann.sheet)
    ann.fill({"Level": "Edge"})
    ann.looks_right("action-build-trait")
    ann.send()
    ann.sheet.get_by_label("Find a trait").fill("")
    ann.tap("Enemy", ann.sheet)
    ann.send({"Level": "Peril", "Who?": "Her creditors"})
    expect(ann.sheet.locator(".ledger")).to_contain_text("80 Character Points")
    ann.looks_right("action-build-traits")

    ann.tap("Next: skills", ann.sheet)
    ann.tap("Small Arms", ann.sheet)
    step(ann, "More Small Arms group", 2, "70 Character Points")
    step(ann, "More Rifles", 3, "67 Character Points")
    ann.looks_right("action-build-group")
    ann.tap("← All groups", ann.sheet)
    ann.tap("Medicine", ann.sheet)
    ann.tap("Set First Aid", ann.sheet)
    ann.send({"Levels": 4})
    ann.tap("← All groups", ann.sheet)
    expect(ann.sheet).to_contain_text("First Aid 6")
    ann.looks_right("action-build-skills")

    ann.tap("Next: gear", ann.sheet)
    for item in ("5.56mm NATO carbine", "Fragmentation grenade", "Level II vest"):
        ann.tap("Add a weapon or armour", ann.sheet)
        ann.send({"Item": item})
        expect(ann.sheet).to_contain_text(item)
    ann.looks_right("action-build-gear")
    ann.tap("Next: finish", ann.sheet)
    expect(ann.sheet).to_contain_text("63 Character Points still to spend")
    ann.looks_right("action-build-finish")
    ann.tap("Finish the character", ann.sheet)
    ann.send()


def test_a_new_hero_in_a_firefight(room):
    gm = room.open_table("Action! System")
    ann, bo = room.join("Ann"), room.join("Bo", "Yusuf Demirel")
    build(ann)
    gm.tap("Review Dana Okoro", gm.order)
    gm.send()
    room.everyone_reads("Dana Okoro is ready for action.")
    ann.show("Sheet")
    ann.tap("See the sheet", ann.sheet)
    ann.show("Table")

    # On cells of 2 m, the purser is 16 m from Dana, with the deckhand beside him.
    gm.menu("Set-up")
    gm.sheet.get_by_role("switch", name="Map A grid").click()
    gm.tap("Map", gm.cast)
    for name, column, row in (("Dana", 2, 10), ("Yusuf", 3, 10), ("Purser", 4, 2), ("Deckhand", 5, 2)):
        gm.tap(name, gm.sheet.locator(".rows"))
        expect(gm.sheet).to_contain_text(f"Tap one to put {name}")
        gm.sheet.get_by_label(f"Column {column}, row {row}", exact=True).click()
        expect(gm.sheet.get_by_label(f"Column {column}, row {row}: {name}")).to_be_visible()
    gm.looks_right("action-map")

    # The opposition has 6 + 6, Dana 7 + 4 + 1 with the better REF, and Yusuf 6 + 1.
    gm.tap("Start a fight")
    room.dice.load("1 6 1")
    gm.send()
    expect(ann.order.locator("li b")).to_have_text(["Dana Okoro", "Purser Voss", "Deckhand Brusk", "Yusuf Demirel"])

    # A burst: REF 8, Rifles 5, accuracy 1 and range −1. With 5 on the dice, 18 is two over his DEF, for two hits.
    ann.tap("Attack")
    ann.fill({"Target": "Purser Voss", "Firing": "a burst"})
    expect(ann.composer).to_contain_text("of 4 hits")
    expect(ann.composer).to_contain_text("1 to 26 gets through")
    ann.looks_right("action-burst")
    room.dice.load("1 2 2  2 2 2 2 2  1 1 2 2 2")
    ann.send()
    ann.answer("Keep 18")
    ann.answer("Keep 12")
    ann.answer("Keep 10")
    room.everyone_reads("Dana Okoro attacks Purser Voss with a 5.56mm NATO carbine: 2 hits.")
    room.everyone_reads("Purser Voss takes 4 lethal damage: 12 of 22 LIF left.")

    # He shoots back at Yusuf, who keeps his action and takes 18, less 2 for his coat.
    gm.tap("Attack", gm.now.locator(".actions", has_text="Purser Voss"))
    gm.send({"Target": "Yusuf Demirel"})
    expect(bo.now).to_contain_text("to be hit")
    bo.looks_right("action-dodge")
    room.dice.load("6 5 5  6 6 6")
    bo.answer("Keep my action")
    bo.answer("Take 16")
    room.everyone_reads("It is a serious wound.")
    room.everyone_reads("Yusuf Demirel is stunned")
    room.dice.load("1 1 6")
    gm.tap("End turn")
    room.everyone_reads("Turn 2")

    # A grenade. The deckhand dives and fails, and so does the purser. It does 21 at the centre, and 18 at 2 m.
    ann.show("Sheet")
    ann.tap("Fragmentation grenade", ann.sheet)
    ann.fill({"Target": "Purser Voss"})
    ann.looks_right("action-grenade")
    room.dice.load("3 3 3  1 1 1  1 1 2  4 4 4 3 3 3")
    ann.send()
    expect(gm.now).to_contain_text("Waiting for Dana Okoro")
    room.everyone_reads("Deckhand Brusk dives 1 m, against 12: caught in mid-air.")
    room.server.restart()
    for person in room.people:
        person.page.reload()
    ann.answer("Keep 21")
    room.everyone_reads("The blast does 21 penetrating lethal and reaches 7 m")
    room.everyone_reads("Deckhand Brusk takes 16 lethal damage")
    gm.tap("End the fight")

    # First aid: INT 6 and First Aid 6, against 15.
    ann.tap("More")
    ann.looks_right("action-more")
    ann.tap("First aid", ann.sheet)
    ann.fill({"Patient": "Yusuf Demirel", "A medical kit +1": True})
    ann.looks_right("action-first-aid")
    room.dice.load("2 2 2")
    ann.send()
    room.everyone_reads("The serious wound is held for 1 hour. Yusuf Demirel gets back 1 LIF: 14 of 29 LIF left.")
    bo.show("Sheet")
    bo.looks_right("action-wounded")
    gm.tap("GM", gm.cast)
    gm.tap("Let time pass", gm.sheet)
    gm.fill({"How many": 3})
    gm.looks_right("action-time")
    gm.send()
    room.everyone_reads("Yusuf Demirel loses 2 LIF to bleeding")
    gm.menu("Set-up")
    gm.sheet.get_by_text("Your own traits").click()
    gm.looks_right("action-set-up")
    ann.open_sheet("Dana Okoro")
    ann.looks_right("action-dana")
    ann.page.emulate_media(media="print")
    expect(ann.sheet.get_by_text("5.56mm NATO carbine")).to_be_visible()
    expect(ann.log).to_be_hidden()
