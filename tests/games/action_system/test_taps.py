"""How many taps the commonest things take, on a phone."""

from playwright.sync_api import expect

from tests.support.server import HOST_KEY

COUNT_TAPS = """for (const kind of ["click", "change"])
    addEventListener(kind, () => sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1, true)"""


def taps(person):
    """Clicks and choices from a list, since this was last asked."""
    return person.page.evaluate("() => { const taps = sessionStorage.taps; sessionStorage.taps = 0; return +taps }")


def test_a_roll_takes_two_taps_an_attack_three_and_an_action_point_one(room):
    solo = room.arrive("solo")
    solo.context.add_init_script(COUNT_TAPS)
    solo.page.goto(f"{room.server.url}/?key={HOST_KEY}")
    solo.page.get_by_label("Try it: Action! System").click()
    solo.reads("Guest plays Inês Carvalho.")
    solo.page.wait_for_load_state()
    solo.tap("Roll")
    room.dice.load("5 5 5")
    solo.send()
    solo.reads("against Challenging (18): a success")
    assert taps(solo) == 3

    # REF 8 and Stealth 5, with 4 on the dice, are 1 short of 18.
    solo.show("Sheet")
    taps(solo)
    solo.tap("Stealth", solo.sheet)
    room.dice.load("1 1 2")
    solo.send()
    expect(solo.now).to_contain_text("needs 1 more to succeed")
    assert taps(solo) == 2
    solo.answer("Make it 22")
    solo.reads("Inês Carvalho rolls Stealth against Challenging (18): a success, effect number 4.")
    assert taps(solo) == 1

    # Clothing stops 2 of the 9.
    solo.show("Sheet")
    taps(solo)
    solo.tap(".32 revolver", solo.sheet)
    room.dice.load("3 3 3  4 5")
    solo.send({"Target": "Deckhand Brusk"})
    solo.reads("Deckhand Brusk takes 7 lethal damage")
    assert taps(solo) == 3
