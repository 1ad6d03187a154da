"""How many taps the commonest things take on a phone. The page itself counts them."""

from playwright.sync_api import expect

from tests.support.taps import at_the_home_page, taps


def test_from_try_it_to_a_roll_a_fate_point_and_an_attack(room):
    solo = at_the_home_page(room)

    with taps(solo, 4):
        solo.page.get_by_label("Try it: Spirit of the Century").click()
        solo.page.wait_for_load_state()
        solo.tap("Roll")
        room.dice.load("0 0 0 0")
        solo.send()
        solo.answer("Keep +5")
        solo.reads("Odile Marchetti rolls Pilot against Mediocre (+0): Superb (+5)")

    solo.show("Sheet")
    with taps(solo, 2):
        solo.tap("Athletics", solo.sheet)
        room.dice.load("- - - -")
        solo.send()
        expect(solo.now).to_contain_text("needs 1 more to succeed")

    # Any of her aspects will do, and not only the one that a list would show first.
    with taps(solo, 1):
        solo.tap("+2 Eyes Like a Kestrel")
        expect(solo.now).to_contain_text("has enough to succeed. Odile Marchetti holds 9 fate points.")
    solo.looks_right("sotc-invocations")
    solo.answer("Keep +1")

    # Guns +4 against the Baroness's Athletics +2. The third tap turns down a fate point.
    solo.show("Sheet")
    with taps(solo, 3):
        solo.tap("Attack", solo.sheet)
        room.dice.load("+ 0 0 0  0 0 0 0")
        solo.send()
        solo.answer("Keep +5")
        solo.reads("Baroness Quill marks Health box 3.")
