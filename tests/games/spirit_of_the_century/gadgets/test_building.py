"""Building, improving and buying."""

import pytest

from tablewright.games.spirit_of_the_century.gadgets.workshop import hours_to_improve
from tests.games.spirit_of_the_century.gadgets.tinkering import Bench
from tests.support.scenes import role

building, improving, buying = pytest.mark.rule("SC-80"), pytest.mark.rule("SC-81"), pytest.mark.rule("SC-83")
THREE = ("rugged", "armored", "miniaturization")


@building
def test_a_revolver_is_mediocre_to_build_in_a_mediocre_workshop_and_takes_a_day():
    play = Bench(resources=2).design(source="plan", model="service-revolver").work("build")
    assert play.efforts == [0, 0]
    assert play.took("a day")
    assert play.gadget().made
    assert play.end("session").gadget()
    assert play.end("adventure").gadget() is None


@building
@pytest.mark.parametrize(("cost", "time"), [(-2, "a day"), (1, "a day"), (3, "a few days"), (7, "a week")])
def test_building_takes_a_day_for_each_step_above_mediocre(cost, time):
    play = Bench(engineering=cost).design(source="plan", cost=cost).work("build")
    assert play.efforts == [cost, cost]
    assert play.took(time)


@building
def test_a_failed_build_is_rescued_by_time_or_leaves_the_plan():
    play = Bench().design(source="plan", cost=1).work("build")
    play.say("Jet", "give-up")
    assert not play.gadget().made
    play.work("build").say("Jet", "take-time")
    assert play.told("after a few days")
    assert play.gadget().made


@building
def test_the_workshop_must_be_as_good_as_the_item():
    play = Bench(resources=3, others=[role("Sally", "Bo", skills={"resources": 3})]).design(source="plan", cost=2)
    with play.against_the_rules(r"needs a workshop of Fair \(\+2\), and this one is Average \(\+1\)"):
        play.work("build")
    with play.against_the_rules("for the GM to say"):
        play.work("build", workshop="elsewhere", quality=2)
    play.act("Sally", "keep-workspace", facility="workshop", speciality="Clockwork")
    play.work("build", "+ + 0 0", workshop="Sally's specialised one")
    assert play.gadget().made


@building
def test_whoever_keeps_a_library_has_no_free_workshop_as_well():
    play = Bench().design(source="plan")
    play.act("Jet", "keep-workspace", facility="library")
    with play.refused("illegal-value"):
        play.work("build", workshop="home")


@improving
@pytest.mark.parametrize(
    ("cost", "count", "quality", "price"), [(1, 1, 2, 3), (1, 3, 4, 7), (0, 2, 2, 4)], ids=["watch", "radio", "hook"]
)
def test_an_improvement_adds_one_to_quality_and_two_to_price(cost, count, quality, price):
    play = Bench(engineering=quality).design(*THREE[:count], cost=cost).work("improve")
    assert play.efforts == [quality, quality]
    assert (play.gadget().quality, play.fitted()) == (quality, list(THREE[:count]))
    assert Bench().design(*THREE[:count], source="plan", cost=cost).gadget().price == price


@improving
def test_improvements_raise_the_workshop_needed_and_extra_time_does_not_lower_it():
    play = Bench(resources=4).design(*THREE)
    with play.against_the_rules(r"workshop of Good \(\+3\), and this one is Fair"):
        play.work("improve", pace=2)


@improving
def test_three_improvements_take_24_hours_or_8_when_a_universal_gadget_covers_two():
    play = Bench(engineering=3).design(*THREE)
    assert hours_to_improve(play.gadget()) == 24
    assert play.work("improve").took("a day")
    play = Bench("universal-gadget", engineering=3).design().fit(*THREE[:2], paid_by="universal-gadget").fit(THREE[2])
    assert hours_to_improve(play.gadget()) == 8
    assert play.work("improve").took("an afternoon")
    assert play.efforts == [3, 3]


@improving
@pytest.mark.parametrize(("pace", "time"), [(2, "a few days"), (-2, "an hour")])
def test_each_step_of_time_is_worth_one(pace, time):
    play = Bench(engineering=1 - pace).design("rugged").work("improve", pace=pace)
    assert play.efforts == [1, 1]
    assert play.took(time)


@improving
@pytest.mark.parametrize(("short", "asked"), [(1, True), (2, False)])
def test_time_before_and_after_the_roll_comes_to_four_steps_at_most(short, asked):
    play = Bench().design("rugged", cost=2 + short).work("improve", pace=3)
    assert bool(play.asked()) == asked
    assert play.fitted() == []


@improving
def test_improvements_count_once_made_and_last_for_the_adventure():
    play = Bench(engineering=3).design("upgrade", "rugged").fit("craftsmanship", skill="athletics")
    with play.refused("illegal-value"):
        play.using("athletics", 1)
    play.work("improve")
    assert [play.using("athletics", *ticks) for ticks in ((), (3,), (1,), (1, 3))] == [0, 1, 2, 3]
    assert len(play.end("session").fitted()) == 3
    assert play.end("adventure").fitted() == []


@improving
def test_craftsmanship_is_once_for_each_skill():
    play = Bench().design().fit("craftsmanship", skill="guns").fit("craftsmanship", skill="weapons")
    with play.against_the_rules("already has Craftsmanship"):
        play.fit("craftsmanship", skill="guns")


@improving
def test_alternate_usage_rolls_one_skill_for_another():
    play = Bench(science=4).design().give("alternate-usage")
    assert (play.using("mysteries"), play.using("mysteries", 1)) == (0, 4)


@improving
def test_what_only_the_story_can_settle_is_used_from_the_sheet():
    play = Bench().design().give("additional-capability", detail="Doubles as a winch")
    play.act("Jet", "use-stunt", stunt="Doubles as a winch")
    assert play.told("Jet uses It (Additional Capability): Doubles as a winch.")


@improving
@pytest.mark.parametrize(
    ("improvements", "hits", "marked"),
    [
        ((), (1, 1), [1, 2]),
        (("armored",), (1, 1, 2, 2), [1, 2, 3]),
        (("armored", "armored"), (1, 1, 2, 2), [1, 2]),
        (("rugged",), (5,), [5]),
        (("rugged", "rugged"), (7, 8), [7]),
    ],
)
def test_armour_stops_rolling_up_and_rugged_adds_two_boxes(improvements, hits, marked):
    assert Bench().design().give(*improvements).hit(*hits).gadget().stress == marked


@improving
@pytest.mark.parametrize(
    ("improvement", "too_little", "enough"),
    [
        *((each, "scientific-invention", "weird-science") for each in ("alternate-usage", "speculative-science")),
        *((each, "scientific-invention", "weird-science") for each in ("conscious", "special-effect")),
        ("unbelievable", "weird-science", "mad-science"),
    ],
)
def test_strange_improvements_need_their_science(improvement, too_little, enough):
    play = Bench(too_little).design(improvement)
    with play.against_the_rules("Science, or a co-inventor"):
        play.work("improve")
    assert Bench(enough, engineering=1).design(improvement).work("improve").fitted() == [improvement]


@improving
@pytest.mark.parametrize(("science", "effort"), [(2, 2), (3, 3), (5, 3)])
def test_a_co_inventors_science_restricts_the_engineer(science, effort):
    sally = role("Sally", "Bo", stunts=["weird-science"], skills={"science": science})
    play = Bench(engineering=3, others=[sally]).design("conscious").work("improve", partner="Sally")
    assert play.efforts == [effort, 1]


@buying
def test_an_improved_gadget_needs_a_seller_and_costs_two_more_for_each_improvement():
    play = Bench(contacting=3, resources=5).design(*THREE[:2], source="plan", cost=1)
    with play.against_the_rules("Nobody has been found"):
        play.work("buy-gadget")
    assert play.work("find-seller").efforts == [3, 3]
    assert play.took("a few days")
    assert play.work("buy-gadget").efforts == [5, 5]
    assert play.fitted() == list(THREE[:2])
    assert play.end("adventure").gadget() is None


@buying
@pytest.mark.parametrize(("count", "time"), [(0, "half an hour"), (1, "an hour")])
def test_four_shifts_find_a_seller_quickly(count, time):
    play = Bench(contacting=4 + count).design(*THREE[:count], source="plan").work("find-seller")
    play.say("Jet", "spend", speed=4)
    assert play.took(time)


@buying
def test_a_changed_plan_needs_a_new_seller():
    play = Bench(contacting=1).design("rugged", source="plan").work("find-seller").fit("armored")
    with play.against_the_rules("Nobody has been found"):
        play.work("buy-gadget")


@buying
@pytest.mark.parametrize(
    ("figures", "price"), [({}, 3), ({"area": 2}, 4), ({"area": 3, "force": 7, "complexity": 5}, 8)]
)
def test_a_bomb_costs_good_and_one_more_for_each_step(figures, price):
    play = Bench(resources=3).design(source="plan", model="bomb", **figures).work("buy-gadget")
    assert play.efforts == [3, price]
    assert play.gadget().made == (price == 3)


@buying
def test_there_is_one_resources_roll_a_scene_but_what_is_cheap_needs_none_and_is_kept():
    play = Bench(resources=1).design(source="plan", cost=2).design(source="plan", name="Sword", model="sword")
    play.work("buy-gadget")
    with play.against_the_rules("one Resources roll"):
        play.work("buy-gadget")
    assert play.work("buy-gadget", gadget="Sword").told("can easily afford it")
    assert play.end("adventure").gadget("Sword").made
