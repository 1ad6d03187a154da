"""The stunts of disguise."""

import pytest

from tablewright.games.spirit_of_the_century.belongings import Condition
from tests.games.spirit_of_the_century.people.dealing import against, alone, effort, use
from tests.games.spirit_of_the_century.playing import duel, having


def under_cover(*stunts, ape=None, **skills):
    play = duel(having("master-of-disguise", *stunts, points=1, **skills), ape)
    use(play, "Jet", "Go under cover")
    return play


def test_only_a_clever_disguise_stands_up_to_investigation():
    plain, clever = (duel(having(*stunts, deceit=3), having(investigation=2)) for stunts in ([], ["clever-disguise"]))
    with plain.against_the_rules("Investigation"):
        against(plain, "disguise", scrutiny="a-close-look")
    against(clever, "disguise", scrutiny="a-close-look")
    assert clever.efforts == [3, 2]


def test_mimicry_takes_away_the_difficulty_of_passing_as_someone_studied():
    play = duel(having("mimicry", deceit=3))
    use(play, "Jet", "Study", model="the mayor")
    ticks = [play.view().all(Condition)[0].id]
    assert effort(play, "Jet", "deceit", modifier=-2, cause="complexity") == 1
    assert effort(play, "Jet", "deceit", modifier=-2, cause="complexity", stunts=ticks) == 3


@pytest.mark.parametrize(("faster", "learnt"), [(2, True), (3, False)])
def test_a_quicker_study_is_one_harder_for_each_step(faster, learnt):
    play = duel(having("mimicry", empathy=2))
    alone(play, "Jet", "quick-study", skill="empathy", faster=faster, model="the mayor")
    assert play.conditions("Jet") == ["Can mimic the mayor"] * learnt
    assert play.told("After a few minutes") == learnt


def test_a_master_of_disguise_pays_to_leave_play_and_comes_back_as_anyone():
    play = under_cover()
    assert (play.points("Jet"), play.sheet("Jet").out) == (0, "in disguise")
    use(play, "Jet", "Throw off", filler="the bellboy")
    assert (play.sheet("Jet").out, play.log()[-1]) == (None, "All along, the bellboy was Jet!")


@pytest.mark.parametrize(("investigation", "found"), [(3, False), (4, True)])
def test_an_investigator_pays_a_fate_point_to_try_to_unmask_them(investigation, found):
    play = under_cover(deceit=3, ape=having(points=1, investigation=investigation))
    against(play, "unmask", name="Ape", target="Jet")
    if found:
        play.say("Ape", "point", filler="the cook")
    else:
        with play.against_the_rules("costs 1 fate point"):
            against(play, "unmask", name="Ape", target="Jet")
    assert (play.points("Ape"), play.sheet("Jet").out is None) == (0, found)


def test_an_infiltrator_has_one_roll_whose_shifts_are_facts_or_messages():
    play = under_cover("infiltrator", investigation=3)
    alone(play, "Jet", "infiltrate")
    play.say("Jet", "split", messages=1)
    assert play.log()[-1] == "Jet picks up 2 useful facts, and leaves 1 message."
    with play.against_the_rules("the one roll"):
        alone(play, "Jet", "infiltrate")
    use(play, "Jet", "Throw off", filler="the bellboy")
    with play.against_the_rules("under cover first"):
        alone(play, "Jet", "infiltrate")


@pytest.mark.parametrize(("deceit", "borrowed"), [(4, 2), (5, 3)])
def test_disguise_of_the_mind_borrows_a_skill_at_deceit_less_two_for_a_fate_point(deceit, borrowed):
    play = duel(having("disguise-of-the-mind", points=1, deceit=deceit))
    assert effort(play, "Jet", "pilot", stunts=["disguise-of-the-mind"]) == borrowed
    assert (play.points("Jet"), play.asked()) == (0, {})


@pytest.mark.parametrize(("resolve", "left"), [(2, []), (1, ["Lost in the part"])])
def test_with_no_fate_point_it_takes_resolve_against_the_borrowed_skill(resolve, left):
    play = duel(having("disguise-of-the-mind", deceit=4, resolve=resolve))
    play.roll("Jet", "pilot", stunts=["disguise-of-the-mind/2"])
    play.keep()
    assert (play.efforts, play.conditions("Jet")) == ([resolve], left)


def test_a_skill_borrowed_for_a_defence_leaves_the_resolve_roll_owing():
    play = duel(having("disguise-of-the-mind", deceit=4))
    play.attack("Ape", "Jet", defence="fists", ticks=["disguise-of-the-mind/2"])
    use(play, "Jet", "Roll Resolve")
    play.keep()
    use(play, "Jet", "Play out a compel")
    assert play.conditions("Jet") == []
