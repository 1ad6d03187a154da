"""How many taps the commonest things take on a phone, counted by the page itself."""

from playwright.sync_api import expect

from tests.support.taps import at_the_home_page, taps


def test_tap_counts(room):
    solo = at_the_home_page(room)
    will = solo.sheet.locator(".stat", has_text="Will")

    with taps(solo, 3):
        solo.tap("Try it: Opening the Dark", solo.page)
        solo.reads("Guest plays Imogen Varga.")
        solo.page.wait_for_load_state()
        solo.tap("Roll")
        solo.send()
        solo.reads("Imogen Varga rolls Dexterity + Firearms")

    solo.show("Sheet")
    with taps(solo, 2):
        solo.tap("Search", solo.sheet)
        solo.send()
        expect(solo.log.get_by_text("Imogen Varga rolls Senses + Search")).to_be_in_viewport()

    solo.show("Sheet")
    with taps(solo, 1):
        solo.tap("Spend 1 Will", solo.sheet)
        expect(will).to_contain_text("2 / 3")

    # Will on a roll is one tap more than the roll.
    room.dice.load("2 2 2 2 2 2")
    with taps(solo, 3):
        solo.tap("Investigate", solo.sheet)
        solo.send({"Will": "spend 1: a success"})
        solo.reads("Investigate at Difficulty 1: a success")
    expect(will).to_contain_text("1 / 3")

    # The first target is already chosen, which leaves a tap to spare for Will.
    solo.show("Sheet")
    with taps(solo, 3):
        solo.tap("9mm", solo.sheet)
        solo.send({"Will": "spend 1: a success"})
        solo.reads("Imogen Varga attacks Mr. Pell")


def test_the_gm_sets_up_and_finds_the_tools(room):
    gm = room.open_table("Opening the Dark")
    gm.menu("Set-up")
    gm.tap("Gritty", gm.sheet)
    gm.reads("New characters are Gritty.")
    gm.tap("Bleak", gm.sheet)
    expect(gm.sheet.get_by_role("switch", name="Gritty Toughness Only")).to_be_checked()
    gm.sheet.get_by_text("Your own Ethos").click()
    gm.looks_right("dark-set-up")
    gm.tap("GM tools", gm.cast)
    gm.tap("Rest", gm.sheet)
    gm.send()
    gm.reads("1 hour")
    gm.tap("Mr. Pell", gm.sheet)
    expect(gm.sheet.get_by_label("Find something to do")).to_be_visible()
    expect(gm.sheet).to_contain_text("Back to the sheet")
    gm.looks_right("dark-actions")
