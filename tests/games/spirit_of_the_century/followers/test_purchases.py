"""Spending money."""

from fractions import Fraction

import pytest

from tablewright.games.spirit_of_the_century.followers.purchases import PriceTier
from tests.games.spirit_of_the_century.followers.retinue import patron

pytestmark = pytest.mark.rule("SC-68")
BEST = "best-that-money-can-buy"


def buy(play, goods, thrown="", **keys):
    play.act("Jet", "buy", thrown, goods=goods, **keys)
    play.keep()


def test_the_price_list_runs_from_terrible_to_legendary():
    tiers = patron().view().catalogue[PriceTier].values()
    prices = {good: tier.price for tier in tiers for good in tier.goods}
    assert [tier.price for tier in tiers] == list(range(-2, 9))
    assert [prices[good] for good in ("a revolver", "a hunting rifle", "a truck", "a zeppelin")] == [0, 1, 3, 8]


@pytest.mark.parametrize(
    ("goods", "thrown", "result"),
    [
        ("a bicycle", "", "probably has a bicycle already"),
        ("a portable typewriter", "", "buys a portable typewriter, with no need to roll"),
        ("a truck", "0 0 0 0", "It is bought"),
        ("a truck", "- 0 0 0", "It costs too much"),
        ("a sports car", "+ + 0 0", "It is bought"),
    ],
)
def test_what_good_resources_own_buy_outright_and_roll_for(goods, thrown, result):
    play = patron(resources=3)
    buy(play, goods, thrown)
    assert result in play.log()[-1]


def test_the_odds_are_shown_and_anything_can_be_priced():
    play = patron(resources=3)
    shown = play.preview("Ann", "sotc.buy", character="Jet", what="a racehorse", price=4)
    assert Fraction(31, 81) in shown.chances.values()
    buy(play, "something else", "+ 0 0 0", what="a racehorse", price=4)
    assert play.told("Jet tries to buy a racehorse, against Great (+4): Great (+4)")


@pytest.mark.rule("SC-90")
def test_there_is_one_resources_roll_a_scene_and_no_limit_on_small_change():
    play = patron(resources=3)
    buy(play, "a mansion")
    buy(play, "a portable typewriter")
    with play.against_the_rules("this scene's one Resources roll"):
        buy(play, "a truck")
    play.gm("end-scene")
    buy(play, "a truck")
    assert "It is bought" in play.log()[-1]


def test_being_far_from_ones_money_adds_up_to_four():
    play = patron(resources=3)
    with play.refused("illegal-value", "from 0 to 4"):
        buy(play, "a revolver", far=5)
    buy(play, "a revolver", far=4)
    assert play.told("against Great (+4): Good (+3), a failure")


@pytest.mark.parametrize(("stunts", "funds", "rating"), [([], "backing", 2), (["funding"], "funding", 3)])
def test_an_organisations_backing_is_fair_and_its_own_funds_are_two_below_leadership(stunts, funds, rating):
    play = patron(*stunts, leadership=5)
    buy(play, "a bicycle", funds=funds)
    assert play.told("with no need to roll")
    buy(play, "a truck", funds=funds)
    assert play.efforts == [rating]


def test_an_organisations_own_funds_need_the_stunt():
    play = patron(leadership=5)
    with play.refused("illegal-value"):
        buy(play, "a truck", funds="funding")


def test_the_best_that_money_can_buy_raises_resources_by_one_for_the_purchase():
    play = patron(BEST, resources=3)
    buy(play, "a truck", stunts=[BEST])
    assert play.told("buys a truck, with no need to roll")
    buy(play, "a Model T", stunts=[BEST])
    assert play.efforts == [4]


@pytest.mark.parametrize(("ticks", "gain"), [([], 6), ([BEST], 7)])
def test_money_is_no_object_with_an_investment_sold(ticks, gain):
    play = patron(BEST, "long-term-investment", "money-is-no-object", resources=2, points=2)
    play.act("Jet", "buy", "- - 0 0", goods="a zeppelin", stunts=ticks)
    play.say("Jet", "perfect-dice")
    play.say("Jet", "late-bonus")
    play.keep()
    assert (play.efforts, play.points("Jet")) == ([2 + gain], 1)

    play.gm("end-scene")
    play.act("Jet", "buy", goods="a revolver")
    assert not {"perfect-dice", "late-bonus"} & {*play.asked().get("Jet", [])}
    play.keep()
    assert play.efforts == [0]

    play.gm("sotc.end-session", then="later")
    play.act("Jet", "buy", goods="a zeppelin")
    play.say("Jet", "late-bonus")
    play.keep()
    assert play.efforts == [4]
