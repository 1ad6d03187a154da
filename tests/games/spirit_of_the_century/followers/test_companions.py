"""Companions: their advances, and what they are worth in a conflict."""

import pytest

from tablewright.games.spirit_of_the_century.followers.origins import Advance, CompanionType
from tests.games.spirit_of_the_century.followers.retinue import advance, budget, names, patron, with_pip
from tests.games.spirit_of_the_century.playing import Play, having
from tests.support.scenes import role

rule = pytest.mark.rule


@rule("SC-52")
def test_there_are_three_types_and_six_advances():
    catalogue = patron().view().catalogue
    assert [each.name for each in catalogue[CompanionType].values()] == ["Sidekick", "Aide", "Assistant"]
    assert len(catalogue[Advance]) == 6


@rule("SC-52")
@pytest.mark.parametrize(("scope", "fists", "intimidation"), [("physical", 1, 0), ("social", 0, 1), ("mental", 0, 0)])
def test_a_companion_starts_average_and_gives_one_in_their_kind_of_conflict(scope, fists, intimidation):
    play = with_pip("contact", keys={"scope": scope})
    assert play.sheet("Pip").follower.quality == 1
    for skill, effort in (("fists", fists), ("intimidation", intimidation)):
        play.attack("Jet", "Ape", -2, skill)
        assert play.efforts[0] == effort - 2


@rule("SC-52")
def test_a_companion_adds_nothing_to_a_roll_that_is_no_conflict():
    play = with_pip("contact")
    play.roll("Jet", "athletics")
    assert play.efforts == [0]
    play.fight().roll("Jet", "athletics")
    assert play.efforts == [1]


@rule("SC-52", "SC-50")
@pytest.mark.parametrize(("minions", "bonus"), [(1, 1), (2, 2)])
def test_a_companion_is_one_head_in_a_group_of_minions(minions, bonus):
    play = patron()
    play.gm("sotc.take-companion", character="Ape", name="Pip")
    play.gm("sotc.minions", name="Thugs", count=minions, leader="Ape")
    play.attack("Ape", "Jet", -3)
    assert play.efforts[0] == bonus - 3


@rule("SC-52")
def test_losing_a_companion_takes_a_whole_hit_and_no_consequence_until_the_scene_ends():
    play = with_pip("contact", ape=having(fists=8))
    play.attack("Ape", "Jet")
    play.say("Jet", "companion")
    play.say("Ape", "pass")
    assert (play.sheet("Pip").out, play.sheet("Jet").health, play.consequences("Jet")) == ("taken out", [], [])
    play.attack("Ape", "Jet", -5)
    assert play.efforts == [3, 0]
    assert "companion" not in play.asked()["Jet"]
    play.say("Jet", "stress")
    play.gm("end-scene")
    play.attack("Jet", "Ape", -3)
    assert play.efforts[0] == -2


@rule("SC-52")
@pytest.mark.parametrize(("best", "steps", "named"), [(5, 3, "Great"), (3, 1, "Fair")])
def test_quality_stops_one_below_the_patrons_best_skill(best, steps, named):
    play = with_pip("contact", "close-contacts", pilot=best)
    advance(play, *["quality"] * steps)
    assert play.sheet("Pip").follower.quality == best - 1
    with play.against_the_rules(f"Pip can be {named}"):
        advance(play, "quality")


@rule("SC-52")
def test_scope_may_be_taken_twice():
    play = with_pip("contact")
    advance(play, "scope", "scope")
    assert play.sheet("Pip").follower.scopes == ["physical", "social", "mental"]
    with play.refused("illegal-value"):
        advance(play, "scope")


@rule("SC-52")
@pytest.mark.parametrize(
    ("skills", "rating"), [(("burglary",), 3), (("burglary", "art"), 2), (("burglary", "art", "science"), 1)]
)
def test_skilled_buys_one_two_or_three_skills_which_the_patron_borrows_while_attached(skills, rating):
    play = with_pip("contact")
    advance(play, "quality", skills, "quality")
    assert play.sheet("Pip").skills == dict.fromkeys(skills, rating)
    for effort in (rating, 0):
        play.roll("Jet", "burglary")
        assert play.efforts == [effort]
        play.act("Pip", "attach")


@rule("SC-52")
def test_a_skill_cannot_be_bought_twice():
    play = with_pip("contact")
    advance(play, ("art",))
    with play.against_the_rules("Art cannot be taken twice"):
        advance(play, ("guns", "art"))


@rule("SC-52")
def test_only_an_independent_companion_acts_alone_and_then_as_a_minion():
    play = with_pip("contact", ape=having(fists=3, alertness=-1), alertness=2)
    advance(play, "quality")
    play.act("Pip", "attach")
    play.fight().skip("Jet")
    with play.against_the_rules("lacks the Independent advance"):
        play.attack("Pip", "Ape")
    advance(play, "independent")
    play.attack("Pip", "Ape")
    assert play.efforts == [2, 3]
    play.attack("Ape", "Pip")
    assert (play.sheet("Pip").follower.stress, play.sheet("Pip").out) == (1, None)
    play.gm("end-conflict")
    play.attack("Ape", "Pip")
    assert play.sheet("Pip").out == "taken out"


@rule("SC-52")
def test_a_companion_who_cannot_act_alone_is_back_with_their_patron_in_the_next_scene():
    play = with_pip("contact")
    play.act("Pip", "attach")
    play.gm("end-scene")
    assert play.sheet("Pip").follower.attached_to == play.sheet("Jet").id


@rule("SC-52")
def test_advances_run_out_and_the_gm_may_allow_one_more_or_take_any_back():
    play = with_pip("contact")
    advance(play, "keeping-up", ("art",), "communication")
    with play.against_the_rules("may have 3 advances, and has 3"):
        advance(play, "quality")
    play.gm("sotc.advance-companion", character="Pip", advance="quality", anyway=True)
    assert play.sheet("Pip").skills == {"art": 2}
    with play.against_the_rules("stays where it was spent"):
        play.act("Pip", "take-back-advance")
    play.gm("sotc.take-back-advance", character="Pip", place="Skilled (Art)")
    assert (play.sheet("Pip").skills, play.sheet("Pip").follower.quality) == ({}, 2)


@rule("SC-52")
def test_the_gms_correction_outlasts_a_further_advance():
    play = with_pip("contact")
    play.gm("correct", entity="Pip", value="follower.quality", to=3)
    advance(play, "communication")
    play.gm("end-scene")
    assert play.sheet("Pip").follower.quality == 3


@rule("SC-52", "SC-90")
def test_only_the_gm_gives_a_companion_without_a_stunt_and_says_how_long_they_stay():
    play = patron()
    with play.refused("not-offered"):
        play.act("Jet", "take-companion", name="Pip")
    play.gm("sotc.take-companion", character="Jet", name="Pip", advances=2, stay="session")
    play.gm("end-scene")
    assert (budget(play), play.seat_of("Pip")) == (2, "Ann")
    play.gm("sotc.end-session", then="later")
    assert names(play) == ["Jet", "Ape"]


def test_a_companion_changes_hands_with_their_patron():
    play = with_pip("contact")
    play.do("Ann", "release-character", character="Jet")
    assert play.seat_of("Pip") == "GM"
    play.do("Ann", "take-character", character="Jet")
    assert play.seat_of("Pip") == "Ann"


def test_a_companion_outlasts_their_patron():
    play = with_pip("spirit-companion")
    play.gm("remove-character", character="Jet")
    play.gm("end-scene")
    assert (names(play), play.sheet("Pip").out) == (["Ape", "Pip"], None)


@pytest.mark.parametrize("shown", ["name", "nothing"])
def test_what_a_villain_keeps_is_as_secret_as_their_sheet(shown):
    def table(spent, facility):
        play = Play(role("Jet", "Ann"), role("Ape", shown=shown, **having("contact", pilot=5, resources=3)))
        play.act("Ape", "take-companion", name="Pip", origin="contact")
        advance(play, spent)
        play.act("Ape", "keep-workspace", facility=facility)
        return play.known_to("Ann")

    assert table("quality", "lab") == table(("guns",), "library")
