"""Damage, repair, and the stunts that make work easier."""

import pytest

from tests.games.spirit_of_the_century.gadgets.tinkering import Bench

pytestmark = pytest.mark.rule("SC-80")
HITS = {"stress": (1,), "mild": (9,), "moderate": (9, 9), "severe": (9, 9, 9), "stoppage": (9, 9, 9, 9)}


def damaged(fault, *stunts, cost=3, nature="device", **skills):
    return Bench(*stunts, **skills).design(cost=cost, nature=nature).hit(*HITS[fault])


@pytest.mark.parametrize(
    ("fault", "time", "left"),
    [
        ("stress", "a few hours", []),
        ("mild", "a few hours", []),
        ("moderate", "a day", ["mild"]),
        ("severe", "a week", ["mild", "moderate"]),
        ("stoppage", "a week", ["mild", "moderate", "severe"]),
    ],
)
def test_a_repair_is_as_hard_as_the_quality_and_takes_longer_for_worse_harm(fault, time, left):
    play = damaged(fault, engineering=3).work("repair", fault=fault)
    assert play.efforts == [3, 3]
    assert play.took(time)
    assert (play.gadget().stress, play.gadget().consequences, play.gadget().broken) == ([], left, False)


def test_something_on_no_sheet_is_mended_against_its_best_rating():
    play = Bench(engineering=2).work("repair", gadget="other", quality=2, usual="an-hour")
    assert play.efforts == [2, 2]
    assert play.took("an hour")
    play.work("repair", gadget="other", quality=3).say("Jet", "make-good", steps=1)
    assert play.told("mends it in an afternoon, with no loss of quality")


def test_two_steps_slower_and_one_less_quality_make_up_three():
    play = damaged("stress").work("repair")
    play.say("Jet", "make-good", steps=2)
    assert play.told("Jet mends it in a day, with 1 less quality.")
    assert (play.gadget().quality, play.gadget().stress) == (2, [])


def test_time_makes_up_four_at_most():
    play = damaged("stress", cost=6).work("repair")
    with play.refused("illegal-value"):
        play.say("Jet", "make-good", steps=5)
    play.say("Jet", "give-up")
    assert play.gadget().stress == [1]


@pytest.mark.parametrize(("lost", "difficulty"), [(1, 4), (2, 5), (3, 5), (4, 6)])
def test_restoring_is_harder_by_one_for_two_steps_lost_and_only_time_makes_up_a_miss(lost, difficulty):
    play = damaged("stress", cost=4, engineering=4 - lost).work("repair")
    play.say("Jet", "make-good", steps=0)
    play.work("repair", fault="restoration", modifier=difficulty - 5 + lost)
    assert play.efforts == [difficulty - 1, difficulty]
    assert play.asked() == {"Jet": ["take-time", "give-up"]}
    play.say("Jet", "take-time")
    assert play.told("after a few weeks")
    assert play.gadget().quality == 4


@pytest.mark.parametrize(
    ("fault", "short", "becomes"),
    [("severe", 1, "mild"), ("severe", 2, "moderate"), ("moderate", 2, "mild"), ("mild", 1, None), ("mild", 2, None)],
)
def test_the_gm_may_allow_a_partial_repair(fault, short, becomes):
    play = Bench().design(cost=short)
    play.gm("correct", entity="It", value="consequences", to=[fault])
    play.work("repair").say("Jet", "partial")
    play.say("the GM", "allow")
    assert (play.gadget().consequences, play.gadget().stress) == (([becomes], []) if becomes else ([], [1, 2, 3]))


def test_no_partial_repair_after_a_wider_miss_or_a_refusal():
    assert damaged("severe").work("repair").asked() == {"Jet": ["make-good", "give-up"]}
    play = damaged("severe", cost=1).work("repair")
    play.say("Jet", "partial")
    play.say("the GM", "refuse")
    assert play.asked() == {"Jet": ["make-good", "give-up"]}


def test_a_gadget_is_left_alone_while_someone_rolls_for_it():
    play = damaged("stress").work("repair")
    with play.refused("busy"):
        play.handle("scrap-gadget")


@pytest.mark.parametrize(
    ("stunts", "nature", "difficulty", "time"),
    [
        ("architect-of-death", "gun", 2, "an hour"),
        ("architect-of-death", "car", 3, "a few hours"),
        ("grease-monkey", "plane", 2, "an hour"),
        ("grease-monkey", "gun", 3, "a few hours"),
        ("mister-fix-it", "device", 3, "half an hour"),
        ("mister-fix-it grease-monkey", "car", 2, "15 minutes"),
    ],
)
def test_stunts_make_repairs_easier_and_quicker(stunts, nature, difficulty, time):
    play = damaged("stress", *stunts.split(), nature=nature, engineering=difficulty).work("repair")
    assert play.efforts == [difficulty, difficulty]
    assert play.took(time)


@pytest.mark.parametrize(
    ("task", "source", "time"), [("build", "plan", "a day"), ("improve", "to-hand", "a few hours")]
)
def test_architect_of_death_helps_to_make_weapons_too(task, source, time):
    difficulty = 1 if task == "build" else 2
    play = Bench("architect-of-death", engineering=difficulty).design("armed", source=source, cost=2).work(task)
    assert play.efforts == [difficulty, difficulty]
    assert play.took(time)


def test_mister_fix_it_finds_an_instant_repair_easier():
    play = Bench("mister-fix-it").work("repair", gadget="other", quality=1, usual="an-instant")
    assert play.efforts == [0, 0]


@pytest.mark.parametrize(
    ("stunt", "skill", "efforts"),
    [
        ("car-mechanic", "drive", {"car": 4, "plane": 3, "device": 0}),
        ("plane-mechanic", "pilot", {"plane": 4, "vehicle": 3, "device": 0}),
        ("gun-crazy", "guns", {"gun": 4, "weapon": 0}),
    ],
)
def test_specialists_work_with_their_own_skill(stunt, skill, efforts):
    for nature, effort in efforts.items():
        assert damaged("stress", stunt, nature=nature, **{skill: 4}).work("repair").efforts[0] == effort


def test_scientific_invention_is_for_gadgets_and_not_for_ordinary_machines():
    assert damaged("stress", "scientific-invention", science=4).work("repair").efforts[0] == 0
    assert Bench("scientific-invention", science=4).design("rugged").work("improve").efforts[0] == 4


def test_a_thump_buys_an_exchange_a_shift_and_makes_what_follows_harder():
    play = damaged("stoppage", "thump-of-restoration", points=2, engineering=2).fight().work("thump")
    assert (play.efforts, play.points("Jet")) == ([2, 0], 1)
    play.skip("Ape")
    for _ in range(2):
        assert play.gadget().works
        play.skip("Jet", "Ape")
    assert not play.gadget().works
    assert play.work("thump").efforts == [2, 1]
    play.gm("end-conflict")
    with play.against_the_rules("costs 1 fate point"):
        play.work("thump")
    assert play.work("repair", fault="stoppage").efforts == [2, 4]


def test_any_machine_can_be_thumped_but_only_with_the_stunt():
    play = Bench("thump-of-restoration", points=1, engineering=1).fight().work("thump", gadget="other", name="It")
    assert play.gadget().works
    play = damaged("stoppage", points=1)
    with play.refused("illegal-value"):
        play.work("thump")
