"""Vehicles, races, and the stunts of drivers, pilots and riders."""

import pytest

from tests.games.spirit_of_the_century.chases.road import Road
from tests.games.spirit_of_the_century.playing import having
from tests.support.command_line import tablewright
from tests.support.scenes import parts, role

rule = pytest.mark.rule


@rule("SC-72")
def test_the_catalogue_has_the_books_seven_vehicles():
    listed = tablewright("catalogue sotc vehicles --json").json
    assert {each["id"]: (each["speed"], each["boxes"], each["cost"]) for each in listed} == {
        "car": (1, 3, 4),
        "luxury-car": (3, 3, 5),
        "hot-rod": (4, 1, 4),
        "limousine": (2, 5, 5),
        "truck": (1, 6, 3),
        "simple-cycle": (3, 1, 3),
        "serious-motorcycle": (4, 1, 4),
    }


def race(play, vehicle, rival_vehicle, **keys):
    play.act("Jet", "race", vehicle=vehicle, rival="Ape", rival_vehicle=rival_vehicle, **keys)
    play.keep()


@rule("SC-72")
@pytest.mark.parametrize(("drive", "effort"), [(1, 2), (3, 3), (5, 4)])
def test_a_race_is_speed_against_speed_modified_by_skill(drive, effort):
    play = Road(having(drive=drive), having(drive=1))
    race(play, "luxury-car", "truck")
    assert play.log()[-1].startswith(f"Jet races Ape, +{effort} to +1: Jet wins")


@rule("SC-72")
@pytest.mark.parametrize(
    ("jet", "ape", "distance", "efforts"),
    [
        ("foot", "any-mount", "short", [-1, 1]),
        ("foot", "any-bicycle", "short", [-1, 1]),
        ("foot", "car", "short", [-3, 1]),
        ("car", "any-mount", "short", [1, -1]),
        ("foot", "car", "dash", [1, 1]),
        ("truck", "car", "long", [1, 1]),
    ],
)
def test_the_slower_kind_is_handicapped_over_a_short_run(jet, ape, distance, efforts):
    average = having(athletics=1, drive=1, survival=1)
    play = Road(average, average)
    race(play, jet, ape, distance=distance)
    assert play.efforts == efforts


@rule("SC-72")
def test_over_a_long_way_the_faster_kind_wins_with_no_roll():
    play = Road(having(survival=8))
    race(play, "any-mount", "truck", distance="long")
    assert play.log()[-1].endswith("Ape leaves Jet behind.")


@pytest.mark.parametrize("distance", ["short", "long"])
@pytest.mark.parametrize(("stunt", "bonus"), [("fast-as-a-leopard", 0), ("faster-than-a-leopard", 2)])
def test_a_leopard_gives_up_two_of_the_sprint_bonus_to_be_level_with_a_car(stunt, bonus, distance):
    play = Road(having(stunt, athletics=1), having(drive=1))
    race(play, "foot", "car", distance=distance)
    assert play.efforts == [1 + bonus, 1]


def custom_ride(*improvements):
    play = Road(having("custom-ride", "prototype-car", drive=2), having(drive=3))
    play.act("Jet", "design-gadget", source="custom-ride", name="Comet")
    for improvement in improvements:
        play.do("Ann", "sotc.add-improvement", gadget="Comet", **improvement)
    return play


@rule("SC-72")
def test_a_stunt_vehicle_brings_its_bonus_boxes_armour_and_consequences_and_keeps_its_damage():
    play = custom_ride({"improvement": "rugged"}, {"improvement": "armored"}).flee("Comet")
    play.lead(3)
    assert play.efforts == [3]
    play.follow()
    for stress in (1, 1, 5, 5, 6, 6):
        play.hit("Jet", stress)
    assert (play.marked("Jet"), play.over) == ([1, 5], False)
    assert play.aspects() == ["Comet: Battered", "Comet: Limping", "Comet: Falling Apart"]
    play.hit("Jet", 6)
    play.gm("end-scene")
    comet = play.gadget("Comet")
    assert (comet.stress, comet.consequences, comet.works) == ([1, 5], ["mild", "moderate", "severe"], False)


@rule("SC-72")
def test_an_upgrade_to_its_speed_counts_in_a_race():
    play = custom_ride({"improvement": "upgrade", "skill": "speed", "detail": "On the straight"})
    race(play, "Comet", "car")
    assert parts(play.sums[0]) == {"4dF": 0, "Speed": 3, "Held back by Drive": -1, "Comet (Craftsmanship)": 1}


@rule("SC-72")
def test_a_vehicle_that_was_merely_bought_is_wrecked_without_consequences():
    play = Road()
    play.act("Jet", "design-gadget", model="hot-rod", name="Spark")
    play.flee("Spark").hit("Jet", 2)
    assert (play.over, play.gadget("Spark").works) == (True, False)


@pytest.mark.parametrize(
    ("stunts", "vehicle", "keys", "stress"),
    [
        ([], "truck", {"surroundings": 2}, 3),
        (["defensive-driving"], "truck", {}, 2),
        (["defensive-driving"], "any-aircraft", {}, 3),
        (["turn-on-a-dime"], "truck", {"surroundings": 2, "stunts": ["turn-on-a-dime"]}, 1),
        (["fly-by-night"], "any-aircraft", {"surroundings": 2}, 1),
        ([], "truck", {"supplemental": 1}, 4),
        (["one-hand-on-the-wheel"], "truck", {"supplemental": 1}, 3),
        (["hands-free"], "any-mount", {"supplemental": 1, "stunts": ["hands-free"]}, 3),
        (["ride-anything"], "any-mount", {"modifier": -2, "cause": "familiarity"}, 3),
        (["equestrian"], "any-mount", {}, 1),
    ],
)
def test_a_stunt_eases_the_leaders_maneuver_and_not_the_pursuers(stunts, vehicle, keys, stress):
    play = Road(having(*stunts, athletics=2), having(drive=1)).flee(vehicle)
    play.lead(3, **keys)
    play.follow()
    assert (play.marked("Jet"), play.marked("Ape")) == ([stress], [2])


def test_defensive_driving_adds_nothing_to_a_pursuers_damage():
    play = Road(having(drive=3), having("defensive-driving", drive=4)).flee()
    play.lead(3)
    play.follow()
    assert play.marked("Jet") == [1]


@pytest.mark.parametrize(
    ("stunt", "skill", "keys", "effort"),
    [
        ("one-hand-on-the-wheel", "guns", {"restrict": "drive"}, 3),
        ("one-hand-on-the-wheel", "guns", {"supplemental": 1, "stunts": ["one-hand-on-the-wheel"]}, 3),
        ("flawless-navigation", "pilot", {"modifier": -5, "stunts": ["flawless-navigation"]}, 1),
    ],
)
def test_a_stunt_takes_off_a_penalty(stunt, skill, keys, effort):
    play = Road(having(stunt, guns=3, pilot=3))
    play.roll("Jet", skill, **keys)
    assert play.efforts[0] == effort


def test_hell_bent_for_leather_adds_two_to_a_mounted_sprint_or_dash():
    play = Road(having("hell-bent-for-leather", survival=1))
    play.act("Jet", "sprint", skill="survival")
    assert play.efforts[0] == 3
    race(play, "any-mount", "foot", distance="dash")
    assert play.efforts == [3, 0]


@pytest.mark.parametrize(
    ("stunts", "result"),
    [([], "2 damage. It still stands."), (["unsafe-at-any-speed"], "4 damage, doubled by a stunt. It goes spectac")],
)
def test_unsafe_at_any_speed_doubles_damage_to_the_scenery(stunts, result):
    play = Road(having(*stunts, drive=3))
    play.act("Jet", "task", task="ram", difficulty=1, boxes=3)
    assert play.told(result)


def test_barnstormer_pays_only_for_the_impossible_gap():
    play = Road(having("barnstormer", points=1))
    play.act("Jet", "use-stunt", stunt="barnstormer")
    assert play.points("Jet") == 1
    play.act("Jet", "use-stunt", stunt="barnstormer/2")
    assert play.points("Jet") == 0


def test_a_flying_ace_attacks_with_pilot_and_dives_for_two_more_but_not_twice_running():
    play = Road(having("flying-ace", "death-from-above", pilot=2)).fight()
    dive = {"skill": "guns", "stunts": ["flying-ace", "death-from-above"]}
    play.attack("Jet", "Ape", **dive)
    play.say("Ape", "stress")
    play.skip("Ape")
    with play.against_the_rules("every 2 exchanges"):
        play.attack("Jet", "Ape", **dive)
    play.skip("Jet", "Ape")
    play.attack("Jet", "Ape", **dive)
    play.say("Ape", "stress")
    assert play.sheet("Ape").health == [4, 5]


def test_walk_away_from_it_lets_everyone_aboard_cheat_death():
    play = Road(having("walk-away-from-it"), None, role("Dot", "Bo", fate_points=4))
    play.act("Jet", "use-stunt", stunt="walk-away-from-it", passengers=["Dot"])
    play.gm("correct", entity="Dot", value="taken_out", to=True)
    play.act("Dot", "use-stunt", stunt="Survive the crash, for half your fate points")
    assert (play.points("Dot"), play.conditions("Jet")) == (2, ["Walk Away From It"])
