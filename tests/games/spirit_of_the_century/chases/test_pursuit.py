"""Chase scenes: points, reserves, tricks and the finale."""

import json
from pathlib import Path

import pytest

from tests.games.spirit_of_the_century.chases.road import Road
from tests.games.spirit_of_the_century.playing import having
from tests.support.command_line import tablewright

pytestmark = pytest.mark.rule("SC-74")
LAST = "The last pursuer"


@pytest.mark.parametrize(("points", "quality", "left"), [(5, 1, 2), (10, 2, 4), (20, 3, 11)])
def test_a_car_costs_its_quality_on_the_road_or_in_reserve(points, quality, left):
    play = Road().pursue(points, count=2, reserves=1, quality=quality)
    assert (play.purse.points, play.cars()) == (left, 2)
    with play.against_the_rules(f"costs {5 * quality} points, and the pursuit has {left}"):
        play.gm("sotc.send-cars", count=5, quality=quality)


def test_reserves_come_in_as_cars_go_out_and_damage_does_not_reach_them():
    play = Road().pursue(10, count=1, reserves=1, quality=2)
    play.gm("sotc.send-cars", count=0, reserves=1, quality=3)
    play.hit("Pursuers", 9)
    assert (play.cars(), play.sheet("Pursuers").follower.stress, play.purse.reserves) == (1, 0, [3])
    play.hit("Pursuers", 2)
    assert (play.cars(), play.sheet("Pursuers").follower.quality, play.purse.reserves) == (1, 3, [])


def test_once_under_way_one_car_comes_when_the_road_is_clear_and_the_last_ends_it():
    play = Road(having(drive=3)).pursue(5, quality=2)
    play.lead(3)
    with play.against_the_rules("when the road is clear"):
        play.gm("sotc.send-cars", quality=2)
    play.lead(3)
    with play.refused("no-target"):
        play.lead(3)
    with play.against_the_rules("one comes at a time"):
        play.gm("sotc.send-cars", count=2)
    play.gm("sotc.send-cars", quality=3)
    play.hit("Pursuers", 3)
    assert play.log()[-1] == "The chase is over. Jet gets away."


def test_reinforcements_cost_a_point_and_up_to_half_of_the_rest_and_tricks_come_one_an_exchange():
    play = Road(having(drive=3)).pursue(10, quality=2)
    with play.against_the_rules("They cost 4, and half of the 7 left after the trick is 3"):
        play.trick("reinforcements", count=2)
    play.trick("reinforcements", count=1)
    assert (play.purse.points, play.cars()) == (5, 2)
    with play.against_the_rules("one trick"):
        play.trick("shotgun")
    play.lead(3)
    play.trick("shotgun")
    assert (play.efforts, play.purse.points) == ([3], 4)


@pytest.mark.parametrize(("villain", "marked"), [(2, []), (3, []), (5, [2])])
def test_a_road_hazard_is_the_villains_attack_on_the_leader_alone(villain, marked):
    play = Road(having(drive=3), having(drive=villain)).pursue(5)
    play.trick("road-hazard")
    play.follow("Jet", "swerve")
    assert (play.marked("Jet"), play.cars(), play.purse.points) == (marked, 1, 3)


def test_a_gunman_adds_one_to_any_hit_on_the_leader_until_his_car_is_out():
    play = Road(having(drive=1)).pursue(5, count=2)
    play.trick("shotgun")
    play.lead(2)
    assert play.marked("Jet") == [2]
    play.hit("Pursuers", 1)
    play.hit("Jet", 4)
    assert play.marked("Jet") == [2, 4]


def finale(perk):
    """Three points are left, so it has the three boxes of a Good minion and two more."""
    play = Road(having(drive=3)).pursue(5, quality=2)
    play.hit("Pursuers", 2)
    play.trick("last-pursuer", perk=perk)
    return play


@pytest.mark.parametrize(("perk", "hits"), [("nimble", [2, 2]), ("sturdy", [4, 3]), ("armoured", [1, 1, 1, 3])])
def test_the_last_pursuer_takes_every_point_and_its_boxes_fill_as_a_minions_do(perk, hits):
    play = finale(perk)
    with play.refused("not-offered"):
        play.trick("dramatic-entrance")
    for stress in hits:
        play.hit(LAST, stress)
    assert not play.over
    play.hit(LAST, 2 if perk == "armoured" else 1)
    assert play.told("Jet gets away.")


@pytest.mark.parametrize(("perk", "marked"), [("sturdy", [1]), ("nimble", [2]), ("armed", [2])])
def test_the_last_pursuer_is_good_and_its_perk_tells(perk, marked):
    play = finale(perk)
    play.lead(2)
    assert play.marked("Jet") == marked


def test_alternate_movement_goes_round_a_maneuver_unless_the_leader_leaves_no_way():
    play = finale("roaming")
    play.lead(1)
    play.follow(LAST, "avoid")
    assert (play.marked("Jet"), play.marked(LAST)) == ([], [])
    play.lead(3, "0000 --00", forcing=True)
    assert play.marked(LAST) == [1, 2]


@pytest.mark.parametrize(("vehicle", "boxes"), [("bought", 4 + 2 + 3), ("limousine", 5)])
def test_a_dramatic_entrance_takes_every_point_and_brings_a_hazard(vehicle, boxes):
    play = Road(having(drive=3), having(drive=4)).pursue(5, quality=2)
    play.trick("dramatic-entrance", vehicle=vehicle)
    play.follow("Jet", "swerve")
    assert (play.marked("Jet"), play.purse.points) == ([1], 0)
    assert play.ride("Ape").loaner.usual_boxes == boxes
    play.lead(3)
    play.follow()
    assert (play.efforts, play.marked("Jet"), play.asked()) == ([5], [1, 2], {})


def test_players_are_told_nothing_of_the_points_or_the_reserves():
    short, long = Road().pursue(5), Road().pursue(20, reserves=3)
    assert short.known_to("Ann") == long.known_to("Ann")


def test_the_example_chase_comes_out_as_the_book_would_have_it():
    """The sums are worked out in the scenario's comments."""
    outcome = tablewright("play --json", Path(__file__).parents[4] / "examples" / "coast-road.yaml")
    log = json.loads(outcome.out)["log"]
    assert [entry["text"] for entry in log if entry["kind"] == "sotc.vehicle-hit"] == [
        "Black sedans: 3 stress, 1 wrecked, 1 left.",
        "Wren Halloway's luxury car takes a hit of 2, 1 of it from gunfire: box 2 is marked.",
        "Black sedans: 3 stress, 2 wrecked, none left.",
        "Wren Halloway's luxury car takes a hit of 2: box 3 is marked.",
        "Count Orlo takes a hit of 2: 3 boxes left.",
        "Count Orlo takes a hit of 3: it stops working.",
    ]
    assert log[-1]["text"] == "The chase is over. Wren Halloway gets away."
    assert [each["sheet"]["fate_points"] for each in outcome.json["state"]["characters"]] == [0, 0, 0]
