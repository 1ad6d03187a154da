"""What every game's page does: it stays live, never disturbs its reader, and keeps text as text."""

import pytest
from playwright.sync_api import expect

GAME = "Spirit of the Century"


@pytest.fixture
def party(room):
    return room.open_table(GAME), room.join("Ann", "Odile Marchetti"), room.join("Bo", "Barnaby Okonkwo")


def test_half_typed_text_survives_another_players_roll(room, party):
    gm, ann, bo = party
    ann.message.press_sequentially("I was about to")
    ann.message.press("ArrowLeft")
    gm.tap("Add an aspect")
    gm.composer.get_by_label("Aspect").press_sequentially("Thick Sm")

    bo.say("/r 4dF+2")
    bo.tap("Roll")
    bo.send()
    bo.answer("Keep")
    room.everyone_reads("Barnaby Okonkwo rolls Fists")

    ann.page.keyboard.type("*")
    expect(ann.message).to_have_value("I was about t*o")
    gm.page.keyboard.type("oke\n")
    room.everyone_reads("The scene gains the aspect “Thick Smoke”.")


def test_a_half_answered_prompt_survives_too(room, party):
    gm, ann, bo = party
    gm.tap("Attack", gm.sheet)
    gm.send({"Target": "Odile Marchetti", "Skill": "Guns"})
    room.dice.load("+ + + +  - - - -")
    ann.answer("Athletics")
    ann.answer("Keep")
    ann.now.get_by_label("Consequence").first.fill("Singed Eyeb")

    bo.tap("Roll")
    bo.send()
    expect(ann.now).to_contain_text("Waiting for Barnaby Okonkwo")

    ann.page.keyboard.type("rows\n")
    room.everyone_reads("a mild consequence: “Singed Eyebrows”")


def test_a_dropped_player_rejoins_unaided_and_sees_each_roll_once(room):
    gm, ann = room.open_table(GAME), room.join("Ann")
    wifi = {"up": True, "sockets": []}

    def through_wifi(socket):
        wifi["sockets"].append(socket)
        socket.connect_to_server() if wifi["up"] else socket.close()

    ann.page.route_web_socket("**/socket*", through_wifi)
    ann.page.reload()
    gm.say("Ready?")
    ann.reads("Ready?")

    wifi["up"] = False
    wifi["sockets"][-1].close()
    expect(ann.page.get_by_text("Reconnecting")).to_be_visible()
    for sides in (4, 6, 8):
        gm.say(f"/r 1d{sides}")
    wifi["up"] = True

    expect(ann.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(ann.log.locator(".rolled")).to_contain_text(["1d4", "1d6", "1d8"])
    expect(ann.log.locator(".rolled")).to_have_count(3)


def test_a_command_whose_answer_is_lost_is_sent_again_and_happens_once(room):
    gm = room.open_table(GAME)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    gm.page.route("**/commands", lose_the_answer, times=1)
    gm.say("/r 1d20")
    gm.say("Done")
    gm.reads("Done")
    expect(gm.log.locator(".rolled")).to_have_count(1)


def test_a_stepper_takes_a_second_tap_before_the_first_is_answered(room):
    room.open_table("Action! System")
    ann, unanswered = room.join("Ann"), []
    ann.tap("Make a character")
    ann.tap("Begin", ann.sheet)
    ann.send({"Name": "Dana"})
    ann.page.route("**/commands", lambda route: unanswered.append(route.fetch()), times=1)
    for left in (16, 15):
        ann.tap("More Strength", ann.sheet)
        expect(ann.sheet.locator(".ledger")).to_contain_text(f"{left} Attribute Points")
    assert len(unanswered) == 1


def test_names_and_chat_stay_text(room):
    markup = "<img src=x onerror=alert(1)> {{7*7}}"
    gm, ann = room.open_table(GAME), room.join(markup, "Odile Marchetti")
    ann.say(f"<script>alert(1)</script> **{markup}**")
    gm.reads(f"<script>alert(1)</script> **{markup}**")
    expect(gm.cast).to_contain_text(markup)
    expect(gm.page.locator("body :is(img, script)")).to_have_count(0)


def test_free_dice_secret_rolls_and_a_mistyped_one(room, party):
    gm, ann, bo = party
    ann.tap("Dice", ann.page)
    ann.composer.get_by_role("textbox").first.fill("10d10>7")
    expect(ann.composer).to_contain_text("10d10cs>=7")
    ann.composer.get_by_role("textbox").first.fill("4d6kh3")
    room.dice.load("6 1 4 5")
    ann.looks_right("dice-composer")
    ann.send({"Seen by": "the GM and me"})
    bo.say("Well?")

    for person in (gm, ann):
        expect(person.log.locator(".rolled.secret .sum-total")).to_have_text("Total 15")
    bo.reads("Well?")
    expect(bo.log.locator(".rolled")).to_have_count(0)
    ann.looks_right("dice-log")


def test_real_dice_are_typed_in(room, party):
    gm, ann, _ = party
    ann.menu("Real dice")
    ann.send({"I roll real dice and type in what they show": True})
    ann.tap("Roll")
    ann.send()
    for face in "+−+0":
        ann.tap(face)
    ann.looks_right("real-dice")
    ann.answer("Enter dice")
    ann.answer("Keep +6")
    gm.reads("typed in")


def test_the_gm_corrects_a_value_and_undoes_it(room, party):
    gm, ann, _ = party
    gm.open_sheet("Odile Marchetti")
    gm.tap("10", gm.sheet)
    gm.looks_right("correction")
    gm.send({"Fate points": 4})
    ann.reads("GM corrects Odile Marchetti: Fate points, from 10 to 4.")
    expect(ann.sheet.locator(".stat b")).to_have_text("4")

    gm.tap("Undo", gm.page)
    gm.send()
    expect(ann.sheet.locator(".stat b")).to_have_text("10")
    expect(ann.log.locator(".undone")).to_contain_text("from 10 to 4")


def test_a_refusal_is_shown_and_loses_nothing(room, party):
    _, ann, _ = party
    ann.message.fill("/r 2d0")
    ann.message.press("Enter")
    expect(ann.page.get_by_role("alert")).to_be_visible()
    expect(ann.message).to_have_value("/r 2d0")


def test_earlier_entries_are_a_tap_away(room, monkeypatch):
    monkeypatch.setattr("tablewright.web.seat_page.ENTRIES_AT_ONCE", 3)
    gm = room.open_table(GAME)
    for word in ("One", "Two", "Three"):
        gm.say(word)
    gm.page.reload()
    expect(gm.log).not_to_contain_text("Scene 1")
    gm.tap("Show earlier entries", gm.page)
    expect(gm.log.locator(".text")).to_contain_text(["Scene 1", "Midnight", "One", "Two", "Three"])


def test_a_player_looks_up_a_rule(room):
    room.open_table(GAME)
    ann = room.join("Ann")
    ann.menu("Look up a rule")
    ann.sheet.get_by_label("Find a rule").fill("next EMPTY one above")
    expect(ann.sheet.get_by_role("heading", level=3)).to_have_text(["Rolling up"])
    ann.looks_right("rules")


def test_the_way_in_looks_right(room):
    gm = room.open_table(GAME)
    gm.tap("Invite players")
    expect(gm.page.get_by_role("img", name="QR code")).to_be_visible()
    gm.looks_right("invitation")
    gm.page.goto(room.server.url)
    gm.looks_right("home")
    ann = room.arrive("Ann")
    for moment, address in (("join", room.invitation), ("credits", f"{room.server.url}/credits")):
        ann.page.goto(address)
        ann.looks_right(moment)
    room.join("Bo").looks_right("choose")
