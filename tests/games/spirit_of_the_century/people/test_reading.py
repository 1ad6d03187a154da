"""Reading people, the ways of meeting a read, and the stunts that bear on either."""

import pytest

from tablewright.engine.prompts import exchanges
from tests.games.spirit_of_the_century.people.dealing import against, read, use
from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-59")


def stranger(*stunts, **skills):
    return {**having(*stunts, **skills), "shown": "name", "aspects": ["Vain", "Lonely", "Cruel"]}


def test_one_shift_reveals_an_aspect_with_a_free_tag_and_a_tie_reveals_nothing():
    play = duel(having(empathy=2), stranger(rapport=2))
    read(play)
    assert (play.asked(), play.aspects("Ann")) == ({}, [])
    read(play, 1)
    play.say("the GM", "reveal", aspect="Lonely")
    assert (play.aspects("Ann"), play.free_tags()) == (["Lonely"], {"Lonely": "Jet"})


@pytest.mark.parametrize(("empathy", "most"), [(2, 2), (1, 1), (0, 1)])
def test_each_roll_gives_one_aspect_up_to_the_readers_empathy(empathy, most):
    play = duel(having(empathy=empathy), stranger())
    for _ in range(most):
        read(play, 5)
        play.say("the GM", "reveal")
    assert len(play.aspects("Ann")) == most
    with play.against_the_rules(f"gives no more than {most}"):
        read(play)


@pytest.mark.parametrize(
    ("stunts", "ticks", "times"),
    [
        ([], [], ["half an hour", "an hour", "a few hours"]),
        (["cold-read"], [], ["a few minutes", "15 minutes"]),
        (["palm-reader"], ["palm-reader"], ["a few minutes"]),
    ],
)
def test_a_read_takes_half_an_hour_and_a_step_longer_each_time(stunts, ticks, times):
    play = duel(having(*stunts), stranger())
    for time in times:
        read(play, **({"stunts": ticks} if ticks else {}))
        assert play.log("Ann")[-1].endswith(f"It takes {time}.")


@pytest.mark.parametrize(
    ("stance", "sheet", "total"),
    [
        ("as-usual", stranger(rapport=1, deceit=4), 1),
        ("closing-down", stranger(rapport=1), 3),
        ("opening-up", stranger(rapport=1), 1),
        ("opening-up", stranger("heart-on-my-sleeve", rapport=1), 2),
        ("as-usual", stranger("heart-on-my-sleeve", rapport=1), 1),
        ("false-face", stranger(deceit=3, rapport=1), 2),
        ("false-face", stranger(deceit=3, rapport=4), 4),
        ("counter-attack", stranger(deceit=3, rapport=1), 3),
    ],
)
def test_however_a_read_is_met_a_reader_who_wins_finds_the_truth(stance, sheet, total):
    play = duel(None, sheet)
    read(play, 5, stance)
    assert play.efforts == [total]
    assert play.told("face goes blank") == (stance == "closing-down")
    play.say("the GM", "reveal", aspect="Cruel")
    assert play.aspects("Ann") == ["Cruel"]


def test_someone_who_opens_up_picks_what_is_seen_even_if_it_is_known():
    play = duel(having(empathy=2), stranger(rapport=2))
    for _ in range(3):
        read(play, 0, "opening-up")
        play.say("Ape", "reveal", aspect="Vain")
    assert play.aspects("Ann") == ["Vain"]


@pytest.mark.parametrize(("by", "may"), [(-1, False), (-2, True)])
def test_heart_on_my_sleeve_gives_a_fact_for_an_aspect_with_spin(by, may):
    play = duel(None, stranger("heart-on-my-sleeve"))
    read(play, by, "opening-up")
    assert ("fact" in play.asked()["Ape"]) == may
    if may:
        play.say("Ape", "fact", fact="He cannot swim")
        assert (play.log("Ann")[-1], play.aspects("Ann")) == ("Jet learns this of Ape: He cannot swim", [])


def test_a_false_face_plants_an_aspect_that_fails_when_it_is_tagged():
    play = duel(None, stranger())
    read(play, -1, "false-face")
    play.say("Ape", "lie", name="Harmless")
    assert play.aspects("Ann") == ["Harmless"]
    play.act("Jet", "roll", skill="fists")
    play.say("Jet", "invoke", aspect="Harmless")
    play.say("Ape", "burn")
    play.keep()
    assert (play.efforts, play.aspects("Ann")) == ([0], [])


def test_a_counter_attack_that_wins_is_a_hit_on_composure():
    play = duel(having(empathy=1), stranger(deceit=4))
    read(play, 0, "counter-attack")
    play.say("Jet", "stress")
    assert (play.sheet("Jet").composure, play.aspects("Ann")) == ([3], [])


def test_clever_facade_reads_back_one_of_the_gms_characters_at_once():
    play = duel(having("clever-facade"), stranger())
    read(play, -1, "false-face", name="Ape", target="Jet")
    play.say("Jet", "lie", name="Harmless")
    play.say("the GM", "reveal", aspect="Cruel")
    assert play.free_tags() == {"Harmless": "Ape", "Cruel": "Jet"}


def test_clever_facade_keeps_its_read_on_a_player_in_hand():
    play = duel({"secret_aspects": ["Homesick"]}, stranger("clever-facade"))
    read(play, -1, "false-face")
    play.say("Ape", "lie", name="Harmless")
    use(play, "Ape", "Find out an aspect of Jet")
    play.say("the GM", "reveal", aspect="Homesick")
    assert play.free_tags()["Homesick"] == "Ape"


@pytest.mark.parametrize(("stance", "senses"), [("false-face", True), ("counter-attack", True), ("opening-up", False)])
def test_the_skeptics_ear_knows_when_deceit_meets_a_read(stance, senses):
    play = duel(having("the-skeptics-ear"), stranger())
    read(play, 0, stance)
    assert ("Jet can tell that Ape is using Deceit." in play.log("Ann")) == senses


@pytest.mark.parametrize(
    ("stunt", "keys", "total", "advice"),
    [("con-man", {"stunts": ["con-man"]}, 4, "must be a weakness"), ("hearts-secret", {}, 1, "matters most")],
)
def test_the_gm_is_told_what_kind_of_aspect_a_stunt_finds(stunt, keys, total, advice):
    play = duel(having(stunt, deceit=4, empathy=1), stranger())
    read(play, **keys)
    assert play.told(f"+{total} against +0")
    assert advice in exchanges(play.view())[0].prompts[0].question.text


def test_a_peek_inside_asks_one_question_and_a_second_after_a_maybe():
    play = duel(having("a-peek-inside"), stranger(), role("Mo", "Ben"))
    read(play, 1)
    play.say("the GM", "reveal")
    play.say("Jet", "ask", question="Would he kill?")
    play.say("the GM", "maybe")
    play.say("Jet", "ask", question="For what?")
    play.say("the GM", "reply", reply="For his keeper.")
    assert play.log("Ann")[-1].endswith("“For what?” For his keeper.")
    assert play.asked() == {}
    assert not any("keeper" in line for line in play.log("Ben"))


def test_ebb_and_flow_buys_a_free_read_as_a_social_exchange_opens():
    play = duel(having("ebb-and-flow", points=3), stranger())
    with play.against_the_rules("start of a social exchange"):
        against(play, "quick-read")
    play.fight("social")
    against(play, "quick-read", 1)
    play.say("the GM", "reveal")
    assert (play.points("Jet"), play.up(), len(play.aspects("Ann"))) == (2, ["Jet"], 1)


def test_dealings_with_someone_go_out_of_sight_with_them_and_come_back():
    play = duel(having(empathy=2), stranger(rapport=2))
    read(play)
    play.gm("sotc.attitude", character="Jet", toward="Ape", attitude=1)
    play.gm("manage-character", character="Ape", seat="GM", shown="nothing")
    assert "Ape" not in str(play.known_to("Ann")[-1])
    play.gm("reveal-character", character="Ape")
    assert "Has read Ape" in str(play.known_to("Ann")[-1])
