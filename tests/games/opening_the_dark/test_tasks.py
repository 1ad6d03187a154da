"""Pools built from a sheet, and Will."""

from fractions import Fraction

import pytest

from tests.support.scenes import Scene, parts, role

MISS = Fraction(6, 10)


def alone(switches=None, **sheet):
    usual = {"attributes": {"dexterity": 3}, "skills": {"athletics": 3}, "will": 3, "will_points": 2}
    return Scene("dark", role("Jo", "Ann", **usual | sheet), switches=switches)


def roll(scene, faces, skill="athletics", seat="Ann", **keys):
    (entry,) = scene.do(seat, "dark.roll", faces, character="Jo", skill=skill, **keys)
    return entry


def pool(scene, skill="athletics", seat="Ann", **keys):
    return parts(scene.preview(seat, "dark.roll", character="Jo", skill=skill, **keys).sums[0])


@pytest.mark.rule("OD-15")
def test_five_successes_against_three_are_a_threshold_of_three():
    entry = roll(alone(), "10 10 7 1 1 2", difficulty=3)
    assert entry.text == "Jo rolls Dexterity + Athletics at Difficulty 3: a success, with margin 2 and threshold 3."
    assert [total.value for total in entry.sums] == [6, 5]


@pytest.mark.rule("OD-13")
def test_any_attribute_goes_with_any_skill_or_else_with_its_emotional_trait():
    scene = alone(attributes={"constitution": 4, "strength": 2}, emotions={"passion": 2}, skills={"research": 2})
    assert pool(scene, "research", attribute="constitution", modifier=-1) == {
        "Constitution": 4,
        "Research": 2,
        "Circumstances": -1,
    }
    assert pool(scene, "none", attribute="strength") == {"Strength": 2, "Passion": 2}


@pytest.mark.rule("OD-03")
def test_an_emotional_trait_gives_no_more_dice_than_ethos():
    scene = alone(emotions={"prudence": 5}, ethos=3)
    assert pool(scene, "none", attribute="dexterity") == {"Dexterity": 3, "Prudence": 5, "Above Ethos": -2}
    (entry,) = scene.do("Ann", "dark.resist", "7 2 2", character="Jo", trait="prudence")
    assert entry.sums[0].value == 3


@pytest.mark.rule("OD-14")
def test_lacking_a_skill_costs_nothing_one_die_or_the_attempt():
    scene = alone()
    assert pool(scene, "dodge") == {"Dexterity": 3, "Dodge": 0}
    assert pool(scene, "stealth")["Untrained"] == -1
    with scene.refused("illegal-value"):
        roll(scene, "7", "disable-device")
    assert pool(scene, "disable-device", "GM")["Untrained"] == -2
    assert pool(alone({"untrained-specialists": True}), "disable-device")["Untrained"] == -2


@pytest.mark.rule("OD-05")
def test_each_type_of_a_skill_has_its_own_ranks():
    scene = alone(skills={"craft/writing": 2})
    assert pool(scene, "craft/writing")["Craft (writing)"] == 2
    assert pool(scene, "craft/forgery")["Untrained"] == -1


@pytest.mark.rule("OD-63")
@pytest.mark.parametrize(("stun", "health", "dice"), [(1, 0, 6), (0, 1, 6), (3, 0, 4), (2, 3, 4), (5, 3, 2)])
def test_the_worse_track_less_one_comes_off_the_pool_and_the_odds(stun, health, dice):
    scene = alone(stun=stun, health=health)
    preview = scene.preview("Ann", "dark.roll", character="Jo", skill="athletics")
    assert preview.chances["to succeed"] == 1 - MISS**dice
    assert parts(roll(scene, [7] * dice).sums[0]).get("Wounds", 0) == dice - 6


@pytest.mark.rule("OD-12")
def test_the_composer_shows_what_each_use_of_will_would_add():
    scene = alone(stun=5)
    assert scene.preview("Ann", "dark.roll", character="Jo", skill="athletics", difficulty=2).chances == {
        "to succeed": 1 - MISS**2 - 2 * Fraction(3, 10) * MISS,
        "with a success from Will": 1 - MISS**2,
        "with Will against wounds": 1 - MISS**6 - 6 * Fraction(3, 10) * MISS**5,
        "of a critical failure": Fraction(11, 100),
    }


@pytest.mark.rule("OD-12")
def test_will_buys_a_success_that_averts_a_critical_failure_until_it_runs_out():
    scene = alone(will_points=1)
    assert "a success, with margin 0" in roll(scene, "1 1 2 2 2 2", will="success").text
    with scene.refused("illegal-value", "none left"):
        roll(scene, "1 1 2 2 2 2", will="success")
    assert roll(scene, "1 1 2 2 2 2").text.endswith("a critical failure.")


@pytest.mark.rule("OD-17")
def test_will_adds_to_faint_hope_but_saves_neither_a_critical_nor_a_hopeless_roll():
    scene = alone(will_points=3)
    assert roll(scene, "10 8", modifier=-6, will="success").sums[1].value == 3
    assert roll(scene, "10 1", modifier=-6, will="success").text.endswith("on faint hope: a critical failure.")
    assert "beyond hope: a failure" in roll(scene, "", modifier=-9, will="success").text
    assert scene.sheet("Jo").will_points == 1


@pytest.mark.rule("OD-12")
def test_one_will_point_a_turn_and_wounds_stay_ignored_until_it_ends():
    scene = alone(stun=3)
    scene.do("GM", "start-conflict", "5")
    entry = roll(scene, [2] * 6, will="wounds", plan="free")
    assert parts(entry.sums[0]) == {"Dexterity": 3, "Athletics": 3, "Wounds": -2, "Will against wounds": 2}
    with scene.refused("illegal-value", "spent for this turn"):
        roll(scene, [2] * 6, will="success")
    scene.do("Ann", "dark.roll", [2] * 6, character="Jo", skill="athletics")
    assert (sum(pool(scene, will="success").values()), scene.sheet("Jo").will_points) == (4, 1)


@pytest.mark.rule("OD-12")
def test_a_will_roll_uses_ranks_whatever_the_points_and_wounds():
    scene = alone(will_points=0, health=8)
    (entry,) = scene.do("Ann", "dark.resist", "7 8 2", character="Jo", difficulty=2)
    assert (parts(entry.sums[0]), entry.tone) == ({"Will rank": 3}, "good")


@pytest.mark.rule("OD-12")
def test_will_points_come_back_but_never_pass_the_rank():
    scene = alone()
    scene.do("GM", "dark.regain-will", character="Jo")
    assert scene.sheet("Jo").will_points == 3
    with scene.refused("not-offered"):
        scene.do("GM", "dark.regain-will", character="Jo")
    scene.do("GM", "correct", entity="Jo", value="will", to=1)
    assert scene.sheet("Jo").will_points == 1


@pytest.mark.rule("OD-04")
@pytest.mark.parametrize(("attribute", "state"), [("constitution", "dead"), ("grace", "helpless")])
def test_an_attribute_at_zero_ends_all_action(attribute, state):
    scene = alone(attributes={attribute: 0})
    with scene.refused("out-of-action", state):
        roll(scene, "")


@pytest.mark.rule("OD-23")
def test_typed_in_dice_explode_when_the_switch_is_on_and_can_be_corrected():
    scene = alone({"exploding-dice": True})
    scene.do("Ann", "set-preferences", own_dice=True)
    scene.do("Ann", "dark.roll", character="Jo", skill="dodge")
    with scene.refused("too-few-faces"):
        scene.answer("Ann", "faces", faces="10 2 2")
    scene.do("GM", "correct", entity="Jo rolls Dexterity + Dodge at Difficulty 1", value="pool.successes", to=2)
    (entry,) = scene.answer("Ann", "faces", faces="10 2 2 7")
    assert (parts(entry.sums[1]), entry.sums[1].by_hand) == ({"Dice": 2, "Correction": 2}, True)
