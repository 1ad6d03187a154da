"""How many taps the commonest things take, on a phone."""

from playwright.sync_api import expect

from tests.support.taps import at_the_home_page, taps_by


def test_a_roll_takes_two_taps_an_attack_three_and_an_action_point_one(room):
    solo = at_the_home_page(room)
    solo.page.get_by_label("Try it: Action! System").click()
    solo.reads("Guest plays Inês Carvalho.")
    solo.page.wait_for_load_state()
    solo.tap("Roll")
    room.dice.load("5 5 5")
    solo.send()
    solo.reads("against Challenging (18): a success")
    assert taps_by(solo) == 3

    # REF 8 and Stealth 5, with 4 on the dice, are 1 short of 18.
    solo.show("Sheet")
    taps_by(solo)
    solo.tap("Stealth", solo.sheet)
    room.dice.load("1 1 2")
    solo.send()
    expect(solo.now).to_contain_text("needs 1 more to succeed")
    assert taps_by(solo) == 2
    solo.answer("Make it 22")
    solo.reads("Inês Carvalho rolls Stealth against Challenging (18): a success, effect number 4.")
    assert taps_by(solo) == 1

    # Clothing stops 2 of the 9.
    solo.show("Sheet")
    taps_by(solo)
    solo.tap(".32 revolver", solo.sheet)
    room.dice.load("3 3 3  4 5")
    solo.send({"Target": "Deckhand Brusk"})
    solo.reads("Deckhand Brusk takes 7 lethal damage")
    assert taps_by(solo) == 3
