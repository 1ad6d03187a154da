"""Trances, fortunes and the spirits."""

import pytest

from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.people.trances import Trance
from tests.games.spirit_of_the_century.people.dealing import against, alone, begin, effort, states, use
from tests.games.spirit_of_the_century.playing import duel, having

pytestmark = pytest.mark.rule("SC-67")


def mesmerise(play, task, consent="help", by=0):
    begin(play, "Jet", task, by, target="Ape")
    play.say("Ape", consent)
    play.resist("Ape")


def foretell(play, fortune, target="", **verdicts):
    begin(play, "Jet", "fortune", fortune=fortune, target=target)
    play.say("the GM", "set", secret=False, **verdicts)
    play.keep()


@pytest.mark.parametrize(
    ("stunts", "consent", "total", "time"),
    [
        ([], "allow", 1, "15 minutes"),
        ([], "help", 3, "15 minutes"),
        (["mesmerist"], "allow", 3, "a few minutes"),
        (["mesmerist"], "help", 3, "a few minutes"),
    ],
)
def test_a_subject_who_helps_is_worth_two(stunts, consent, total, time):
    play = duel(having(*stunts, mysteries=1))
    mesmerise(play, "recall", consent)
    assert (play.efforts, states(play, "Ape")) == ([total, 0], ["Trance of recall, under Jet"])
    assert play.told(f"After {time}")


@pytest.mark.parametrize("consent", ["refuse", "allow"])
def test_there_is_no_trance_for_the_unwilling_or_without_beating_resolve(consent):
    play = duel(having(mysteries=5), having(resolve=5 * (consent == "allow")))
    mesmerise(play, "recall", consent)
    assert (states(play, "Ape"), play.asked()) == ([], {})


@pytest.mark.parametrize(
    ("stunts", "mysteries", "total"), [([], 3, 3), ([], 5, 4), (["mesmerist"], 3, 4), (["mesmerist"], 5, 5)]
)
def test_great_investigation_recalls_as_good_under_a_good_hypnotist(stunts, mysteries, total):
    play = duel(having(*stunts, mysteries=mysteries), having(investigation=4))
    mesmerise(play, "recall")
    alone(play, "Ape", "spot-changes")
    assert play.efforts == [total]


def test_a_calming_trance_lends_resolve_and_fate_points_and_dulls_the_senses():
    play = duel(having(points=1, mysteries=3), having(alertness=4, investigation=2, fists=2))
    mesmerise(play, "calming-trance")
    skills = ("resolve", "alertness", "investigation", "fists")
    assert [effort(play, "Ape", skill) for skill in skills] == [3, -1, -1, 2]
    assert Abilities(play.view(), play.sheet("Ape").id).boxes("composure") == 7
    use(play, "Jet", "Give Ape a fate point")
    assert (play.points("Jet"), play.points("Ape")) == (0, 1)


@pytest.mark.parametrize(
    "end",
    [
        lambda play: use(play, "Jet", "Wake Ape"),
        lambda play: use(play, "Ape", "Snap out"),
        lambda play: play.gm("end-scene"),
        lambda play: play.gm("sotc.end-state", state=play.view().all(Trance)[0].id),
    ],
)
def test_a_trance_is_ended_by_either_of_them_by_the_gm_or_by_the_scene(end):
    play = duel(None, having(alertness=4))
    mesmerise(play, "calming-trance")
    end(play)
    assert effort(play, "Ape", "alertness") == 4


def test_minds_shadow_needs_a_full_trance_and_its_roll_is_the_difficulty_to_see_through():
    play = duel(having("minds-shadow", mysteries=3))
    with play.against_the_rules("in a full trance"):
        alone(play, "Jet", "shadow-memory", target="Ape", memory="Nobody called")
    mesmerise(play, "recall")
    alone(play, "Jet", "shadow-memory", 1, target="Ape", memory="Nobody called")
    assert states(play, "Jet", "Ann") == ["In Ape's memory: “Nobody called”, Great (+4) to detect or undo"]


@pytest.mark.parametrize(
    ("where", "guarding", "defence"),
    [("free-to-leave", False, 3), ("free-to-leave", True, 3), ("held-captive", False, 1), ("held-captive", True, 3)],
)
def test_enthrall_meets_resolve_at_two_more_unless_the_target_is_captive(where, guarding, defence):
    play = duel(having("enthrall", mysteries=5, empathy=1), having(resolve=1)).fight("mental")
    begin(play, "Jet", "enthrall", target="Ape", audience_is=where)
    if guarding:
        play.say("Ape", "full-defence")
    play.resist("Ape", "resolve")
    assert play.efforts == [5, defence]


def test_enthrall_brings_a_full_trance_with_a_consequence_and_only_an_aspect_as_a_maneuver():
    play = duel(having("enthrall", mysteries=4))
    against(play, "enthrall", aim="maneuver")
    against(play, "enthrall")
    play.say("Ape", "stress")
    assert (play.aspects(), play.sheet("Ape").composure, states(play, "Ape")) == (["Heavy Eyelids"], [2], [])
    against(play, "enthrall")
    play.say("Ape", "consequence", name="Obedient")
    assert states(play, "Ape") == ["Enthralled, under Jet"]


@pytest.mark.parametrize(
    ("verdicts", "difficulty"),
    [({}, 0), ({"broad": 2}, 2), ({"broad": 2, "obscure": 2, "staged": 2}, 6), ({"obscure": 4}, 4)],
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_fortune_is_two_harder_for_each_test_that_it_fails(verdicts, difficulty, short):
    play = duel(having(mysteries=difficulty - short))
    foretell(play, "The bell will ring", **verdicts)
    assert play.aspects() == ([] if short else ["The bell will ring"])


def test_one_fortune_a_session_lasts_the_adventure_or_until_the_next():
    play = duel()
    foretell(play, "A dark stranger", "Ape")
    with play.against_the_rules("the limit is 1"):
        foretell(play, "The bell will ring")
    play.gm("sotc.new-session")
    assert [(each.name, each.owner) for each in play.view().all(Aspect)] == [("A dark stranger", play.sheet("Ape").id)]
    foretell(play, "The bell will ring")
    assert play.aspects() == ["The bell will ring"]
    play.gm("sotc.new-session", new_adventure=True)
    assert play.aspects() == []


def test_a_false_fortune_is_found_out_when_it_is_used():
    play = duel()
    begin(play, "Jet", "fortune", fortune="The bell will ring")
    play.say("the GM", "set", broad=2)
    play.keep()
    play.act("Jet", "roll", skill="fists")
    play.say("Jet", "invoke", aspect="The bell will ring")
    play.say("the GM", "refund")
    play.keep()
    assert (play.efforts, play.aspects()) == ([0], [])


def test_a_fortuneteller_has_two_a_session_and_both_are_in_force():
    play = duel(having("fortuneteller"))
    foretell(play, "First")
    foretell(play, "Second")
    with play.against_the_rules("the limit is 2"):
        foretell(play, "Third")
    assert play.aspects() == ["First", "Second"]
    play.gm("sotc.new-session")
    foretell(play, "Third")
    assert play.aspects() == ["Second", "Third"]


@pytest.mark.parametrize(("by", "speaks", "seen"), [(1, False, False), (2, True, False), (5, True, True)])
def test_voices_from_beyond_call_a_spirit_which_spin_may_make_visible(by, speaks, seen):
    play = duel(having("voices-from-beyond"))
    alone(play, "Jet", "seance", by, difficulty=2)
    assert (play.told("The spirit speaks"), play.told("be seen")) == (speaks, seen)


def test_words_on_the_wind_bring_one_omen_a_session():
    play = duel(having("words-on-the-wind", mysteries=3))
    alone(play, "Jet", "omen")
    assert play.told("The omen is fairly clear")
    with play.against_the_rules("once each session"):
        alone(play, "Jet", "omen")


def test_a_psychic_meets_the_supernatural_with_mysteries():
    play = duel(having("psychic", mysteries=4), having(alertness=3, stealth=3))
    play.act("Ape", "ambush", victims=["Jet"])
    play.resist("Jet", stunts=["psychic/2"])
    assert play.told("Surprised: nobody")
    use(play, "Jet", "Face otherworldly foes")
    assert play.fight().up() == ["Jet"]
