"""Finding a game, the pot, debts, and the gambler's stunts."""

import pytest

from tablewright.engine.prompts import exchanges
from tablewright.games.spirit_of_the_century.belongings import Condition
from tests.games.spirit_of_the_century.people.dealing import against, alone, begin, effort, states
from tests.games.spirit_of_the_century.playing import duel, having

pytestmark = pytest.mark.rule("SC-64")

MARKER = "Someone Big Holds My Marker"


def gamble(play, quality=2, by=0, **keys):
    alone(play, "Jet", "gamble", by, quality=quality, **keys)


@pytest.mark.parametrize(("gambling", "found"), [(3, True), (2, False), (0, False)])
def test_contacting_complemented_by_gambling_finds_a_game(gambling, found):
    play = duel(having(contacting=2, gambling=gambling))
    alone(play, "Jet", "find-game", quality=3)
    assert states(play, "Jet") == ["A place at a game of Good (+3) quality"] * found


def test_the_game_that_was_found_is_the_one_that_is_played():
    play = duel(having(contacting=3, gambling=3))
    alone(play, "Jet", "find-game", quality=3, high_stakes=True)
    alone(play, "Jet", "gamble")
    assert (play.conditions("Jet"), states(play, "Jet")) == (["Winnings, Superb (+5)"], [])


@pytest.mark.parametrize(("high_stakes", "pot"), [(False, 3), (True, 5)])
def test_a_pot_is_one_roll_of_resources(high_stakes, pot):
    play = duel(having(gambling=3, resources=1))
    gamble(play, 3, high_stakes=high_stakes)
    assert play.told("curiosity") == high_stakes
    assert effort(play, "Jet", "resources") == 1
    assert effort(play, "Jet", "resources", stunts=[play.view().all(Condition)[0].id]) == pot
    assert play.conditions("Jet") == []


def test_a_great_game_for_high_stakes_has_a_prize_but_only_one_is_held_at_a_time():
    play = duel(having(gambling=4))
    gamble(play, 4, high_stakes=True)
    play.say("the GM", "award", name="A Sunken Hotel")
    gamble(play, 4, high_stakes=True)
    play.gm("end-scene")
    assert (play.asked(), play.aspects()) == ({}, ["A Sunken Hotel"])


@pytest.mark.parametrize(("resources", "debts"), [(2, []), (1, ["Gambling debt, Fair (+2)"])])
def test_losing_more_than_your_resources_is_a_debt(resources, debts):
    play = duel(having(gambling=1, resources=resources))
    gamble(play)
    assert (play.conditions("Jet"), play.aspects()) == (debts, [])


def test_a_debtor_gets_into_a_game_only_by_deceit():
    play = duel(having(deceit=2))
    gamble(play)
    for task in ("find-game", "gamble"):
        with play.against_the_rules("debt to pay"):
            alone(play, "Jet", task)
    alone(play, "Jet", "bluff-into-game", quality=2)
    gamble(play, by=2)
    assert play.told("takes the pot")


def test_a_loss_at_high_stakes_is_an_aspect_that_bars_such_games():
    play = duel(having(resources=4))
    gamble(play, high_stakes=True)
    assert play.aspects() == [MARKER]
    with play.against_the_rules("No high-stakes game"):
        gamble(play, high_stakes=True)


def test_a_big_man_is_asked_to_high_stakes_games_up_to_his_gambling():
    play = duel(having("big-man", gambling=2))
    with play.against_the_rules("up to your Gambling of Fair"):
        gamble(play, 3, way_in="by-name")
    gamble(play, 2, way_in="by-name")
    assert play.conditions("Jet") == ["Winnings, Great (+4)"]


def test_the_fix_is_in_rolls_deceit_and_a_loss_counts_as_high_stakes():
    play = duel(having("the-fix-is-in", deceit=3, resources=5))
    gamble(play, 4, stunts=["the-fix-is-in"])
    assert (play.efforts, play.aspects()) == ([3], [MARKER])
    assert play.conditions("Jet") == ["Gambling debt, Fantastic (+6)"]


def test_a_cheat_is_caught_head_to_head_too():
    play = duel(having("the-fix-is-in"))
    against(play, "gamble-against", -1, stunts=["the-fix-is-in"])
    assert play.aspects() == [MARKER]


@pytest.mark.parametrize(("stunts", "total"), [([], 0), (["the-devils-own-luck"], 4)])
def test_skill_counts_at_pure_chance_only_with_the_devils_own_luck(stunts, total):
    play = duel(having(*stunts, gambling=4))
    gamble(play, game="pure-chance")
    assert play.efforts == [total]


@pytest.mark.parametrize(("by", "loser"), [(2, "Ape"), (-2, "Jet")])
def test_head_to_head_the_loser_takes_the_difference(by, loser):
    play = duel()
    against(play, "gamble-against", by)
    play.say(loser, "stress")
    assert play.sheet(loser).composure == [2]


@pytest.mark.parametrize(("dice", "marked"), [("+ + + 0", []), ("+ 0 0 0", [4]), ("+ + 0 0", [2])])
def test_double_or_nothing_scratches_a_loss_or_doubles_it_once_a_scene(dice, marked):
    play = duel(having("double-or-nothing"), having(gambling=2))
    against(play, "gamble-against")
    play.say("Jet", "double", dice)
    play.keep()
    if marked:
        play.say("Jet", "stress")
    assert (play.sheet("Jet").composure, play.sheet("Ape").composure) == (marked, [])
    against(play, "gamble-against")
    assert "double" not in play.asked()["Jet"]


def test_double_or_nothing_raises_the_stakes_of_a_pot():
    play = duel(having("double-or-nothing"))
    gamble(play, 1)
    play.say("Jet", "double")
    play.keep()
    play.say("Jet", "stress")
    assert (play.sheet("Jet").composure, play.aspects()) == ([2], [MARKER])
    assert play.conditions("Jet") == ["Gambling debt, Good (+3)"]


@pytest.mark.parametrize(("dice", "word", "total"), [("+ + + 0", "above", 4), ("- 0 0 0", "below", 0)])
def test_know_when_to_fold_em_hears_how_the_gms_roll_stands_and_it_is_kept(dice, word, total):
    play = duel(having("know-when-to-fold-em", gambling=2), having(gambling=1))
    begin(play, "Jet", "gamble-against", thrown=dice, target="Ape", stunts=["know-when-to-fold-em"])
    assert exchanges(play.view("Ann"))[0].prompts[0].question.text == f"Ape's roll is {word} your Gambling."
    play.say("Jet", "play")
    play.keep()
    assert play.efforts == [2, total]


def test_a_gambling_mans_compels_start_at_two_points():
    play = duel({**having("gambling-man"), "aspects": ["One More Hand"]})
    play.gm("sotc.compel", aspect="One More Hand", stake=2)
    play.say("Jet", "accept")
    assert play.points("Jet") == 2
