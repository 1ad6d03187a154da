"""One vehicle after another, and those who ride along."""

from fractions import Fraction

import pytest

from tests.games.spirit_of_the_century.chases.road import Road
from tests.games.spirit_of_the_century.playing import having, mob
from tests.support.scenes import parts, role

rule = pytest.mark.rule


@rule("SC-73")
@pytest.mark.parametrize(
    ("jet", "ape", "on_jet", "on_ape"),
    [(3, 3, [], []), (5, 3, [], []), (1, 3, [2], []), (3, 1, [], [2]), (3, 5, [2], []), (2, 4, [1, 2], [])],
)
def test_a_miss_hurts_the_misser_and_a_pursuers_shifts_hurt_the_leader(jet, ape, on_jet, on_ape):
    play = Road(having(drive=jet), having(drive=ape)).flee()
    play.lead(3)
    play.follow()
    assert (play.marked("Jet"), play.marked("Ape"), play.asked()) == (on_jet, on_ape, {})


@rule("SC-73")
def test_the_leader_sees_the_chance_of_making_it_and_of_shaking_each_pursuer():
    play = Road(having(drive=3), having(drive=2)).flee()
    shown = play.preview("Ann", "sotc.lead", character="Jet", difficulty=3)
    assert shown.chances == {"to pull it off": Fraction(50, 81), "to shake Ape": Fraction(50, 81)}


@rule("SC-73")
@pytest.mark.parametrize(("drive", "aspects", "on_ape"), [(4, {"Boxed In": "Ape"}, []), (1, {}, [1])])
def test_a_pursuer_may_maneuver_instead_and_still_pays_for_a_miss(drive, aspects, on_ape):
    play = Road(having(drive=2), having(drive=drive)).flee()
    play.lead(2)
    play.follow(choice="maneuver")
    assert (play.free_tags(), play.marked("Jet"), play.marked("Ape")) == (aspects, [], on_ape)


@rule("SC-72", "SC-73")
@pytest.mark.parametrize(("jet", "ape", "ending"), [(0, 4, "The leader is caught."), (4, 0, "Jet gets away.")])
def test_a_hit_with_no_box_wrecks_a_vehicle_and_decides_the_chase(jet, ape, ending):
    play = Road(having(drive=jet), having(drive=ape)).flee("car")
    play.lead(4)
    if jet:
        play.follow()
    assert play.over
    assert (play.log()[-1], play.asked()) == (f"The chase is over. {ending}", {})


@rule("SC-72")
def test_with_the_switch_any_vehicle_takes_three_consequences_first():
    play = Road(on=["vehicle-consequences"]).flee("hot-rod")
    for _ in range(3):
        play.hit("Jet", 2)
    assert (len(play.aspects()), play.over) == (3, False)
    play.hit("Jet", 2)
    assert play.over


@rule("SC-73")
def test_minions_roll_once_as_a_group_and_a_miss_runs_through_their_cars():
    play = Road(having(drive=7), None, mob(4, 2)).flee(pursuer="Thugs")
    play.lead(7)
    play.follow("Thugs")
    assert play.efforts == [4]
    assert (play.cars("Thugs"), play.sheet("Thugs").follower.stress) == (3, 1)


@rule("SC-73")
def test_attached_minions_add_to_a_pursuer_and_crash_first():
    play = Road(having(drive=6), having(drive=2), mob(2)).flee()
    play.act("Thugs", "attach", leader="Ape")
    play.lead(6)
    play.follow()
    assert (play.efforts, play.cars("Thugs"), play.marked("Ape")) == ([3], 0, [1])


@rule("SC-73")
def test_each_named_pursuer_rolls_and_the_leader_must_lose_them_all():
    play = Road(having(drive=4), None, role("Boss", skills={"drive": 5})).flee()
    play.gm("sotc.join-chase", pursuer="Boss", vehicle="limousine")
    play.lead(4)
    play.follow()
    play.follow("Boss")
    assert (play.marked("Jet"), play.over) == ([1], False)
    play.gm("sotc.leave-chase", ride="Boss's limousine")
    assert play.told("Jet gets away.")


@rule("SC-73")
def test_in_a_conflict_the_chase_opens_each_exchange_and_takes_no_turn():
    play = Road(having(drive=2), having(drive=2, alertness=3)).flee().fight()
    for _ in range(2):
        assert (play.asked(), play.up()) == ({"Jet": ["lead"]}, [])
        play.say("Jet", "lead", difficulty=2)
        play.follow()
        assert play.up() == ["Ape"]
        with play.refused("not-your-turn", "once an exchange"):
            play.lead(2)
        play.skip("Ape", "Jet")


@rule("SC-71", "SC-73")
@pytest.mark.parametrize(("vehicle", "skill"), [("any-mount", "Survival"), ("any-aircraft", "Pilot"), ("car", "Drive")])
def test_riding_and_flying_go_as_driving_does(vehicle, skill):
    play = Road(having(**{skill.lower(): 3})).flee(vehicle)
    play.lead(4)
    assert (parts(play.sums[0])[skill], play.marked("Jet")) == (3, [1])


def with_passengers(**dot):
    others = role("Dot", "Bo", **having(guns=4, **dot)), role("Kit", "Cy", **having(points=1), aspects=["Local Boy"])
    return Road(having(drive=2), having(drive=4), *others).flee(passengers=["Dot", "Kit"])


@rule("SC-75")
@pytest.mark.parametrize(("faces", "marked"), [("0000 0000", []), ("0000 -000", [1]), ("+000 ----", [1])])
def test_the_better_of_the_drivers_roll_and_a_passengers_counts(faces, marked):
    play = with_passengers()
    play.lead(4, faces, passenger="Dot", passenger_skill="guns")
    assert play.marked("Jet") == marked


@rule("SC-75")
def test_nobody_helps_in_two_exchanges_running():
    play, helping = with_passengers(), {"passenger": "Dot", "passenger_skill": "guns"}
    play.lead(4, **helping)
    play.follow()
    with play.against_the_rules("Dot helped in the last exchange"):
        play.lead(4, **helping)
    play.lead(4, passenger="Kit")
    play.follow()
    play.lead(4, **helping)
    assert play.marked("Jet") == [2]


@rule("SC-75")
@pytest.mark.parametrize(("helping", "difficulty"), [({}, 4), ({"passenger": "Dot", "passenger_skill": "guns"}, 6)])
def test_anyone_aboard_spends_their_own_fate_points_on_the_roll_that_counts(helping, difficulty):
    play = with_passengers()
    play.act("Jet", "lead", difficulty=difficulty, **helping)
    play.say("Kit", "invoke", aspect="Local Boy")
    play.keep()
    assert (play.points("Kit"), play.marked("Jet")) == (0, [])


@rule("SC-75")
def test_a_passenger_takes_the_wheel_by_choice_or_when_the_driver_is_out():
    play = with_passengers(drive=1)
    play.do("Ann", "sotc.change-seats", ride="Jet's truck", driver="Kit", passengers=["Dot", "Kit"])
    assert play.ride("Kit").passengers == [play.sheet("Dot").id, play.sheet("Jet").id]
    play.gm("correct", entity="Kit", value="taken_out", to=True)
    play.roll("Ape", "drive")
    assert play.ride("Dot").name == "Jet's truck"


def test_nobody_moves_a_vehicle_that_is_not_theirs_or_in_mid_exchange():
    play = Road().flee()
    with play.refused("forbidden"):
        play.do("Ann", "sotc.leave-chase", ride="Ape's car")
    play.lead(0)
    with play.refused("busy"):
        play.gm("sotc.end-chase")


@pytest.mark.parametrize(
    ("kind", "keys"), [("end-scene", {}), ("sotc.end-chase", {}), ("remove-character", {"character": "Jet"})]
)
def test_a_chase_that_is_cut_short_takes_its_hired_cars_with_it(kind, keys):
    play = Road().pursue(5)
    play.gm(kind, **keys)
    assert play.over
    assert "Pursuers" not in [each.name for each in play.view().figures()]


def test_the_pursuer_is_not_offered_as_a_passenger():
    play = Road(None, None, role("Dot"))
    with play.refused("illegal-value"):
        play.flee(passengers=["Ape"])
    assert play.flee(passengers=["Dot"]).ride("Jet").passengers == [play.sheet("Dot").id]
