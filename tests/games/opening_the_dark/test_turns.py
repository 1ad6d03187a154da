"""Initiative, and how many things fit in a turn."""

import pytest

from tests.support.scenes import Scene, parts, role

FIGHTER = {"attributes": {"dexterity": 3}, "skills": {"unarmed-combat": 4, "dodge": 4}}


def brawl(**jo):
    """Jo goes before the Thug. Each has 7 dice to strike or dodge with."""
    scene = Scene("dark", role("Jo", "Ann", **FIGHTER | jo), role("Thug", **FIGHTER))
    scene.do("GM", "start-conflict", "10 1")
    return scene


def strike(scene, seat, faces="", **keys):
    character, target = ("Jo", "Thug") if seat == "Ann" else ("Thug", "Jo")
    return scene.do(seat, "dark.attack", faces, character=character, target=target, **keys)


@pytest.mark.rule("OD-48")
def test_initiative_is_rolled_once_and_ties_go_to_reflexes_then_a_roll_off():
    scene = Scene(
        "dark",
        role("Al", "Ann", attributes={"dexterity": 2, "wisdom": 2}),
        role("Bo", "Ben", attributes={"dexterity": 2, "wisdom": 2}),
        role("Cy", attributes={"dexterity": 4, "wisdom": 3}),
        role("Di"),
    )
    rolled = scene.do("GM", "start-conflict", "6 6 3 9  4 4  2 8")[2]
    assert parts(rolled.sums[0]) == {"1d10": 9, "Dexterity": 1, "Wisdom": 1}
    for name in ["Di", "Cy", "Bo", "Al"] * 2:
        assert scene.up() == [name]
        scene.do("GM", "end-turn", character=name)
    scene.do("GM", "end-conflict")
    scene.do("GM", "start-conflict", "10 1 1 1")
    assert scene.up() == ["Al"]


@pytest.mark.rule("OD-48")
def test_a_latecomer_rolls_at_the_start_of_the_next_turn():
    scene = brawl(attributes={"dexterity": 1})
    scene.do("GM", "add-character", ready_made="contractor")
    scene.do("Ann", "end-turn", character="Jo")
    scene.do("GM", "end-turn", "6", character="Thug")
    assert scene.up() == ["Night Contractor"]


@pytest.mark.rule("OD-49")
def test_a_single_action_leaves_no_defence_and_nobody_is_asked():
    scene = brawl()
    strike(scene, "Ann", plan="single")
    scene.answer("GM", "no-defence", [2] * 7)
    assert strike(scene, "GM", [2] * 7)[0].text == "Thug attacks Jo (Bare hands), undefended: a miss."


@pytest.mark.rule("OD-21", "OD-49")
def test_second_actions_follow_all_first_ones_and_defences_count_among_them():
    scene = brawl()
    strike(scene, "Ann", plan="multiple", again=True)
    first = scene.answer("GM", "defend", [2] * 10, plan="multiple")[0]
    assert [parts(first.sums[index])["Multiple actions"] for index in (0, 2)] == [-2, -2]
    assert scene.up() == ["Thug"]
    strike(scene, "GM")
    second = scene.answer("Ann", "defend", [2] * 6)[0]
    assert [parts(second.sums[index])["Multiple actions"] for index in (0, 2)] == [-4, -4]
    assert scene.up() == ["Jo"]
    strike(scene, "Ann", again=True)
    scene.answer("GM", "no-defence", [2])
    with scene.refused("no-actions-left"):
        strike(scene, "Ann")
    scene.do("Ann", "end-turn", character="Jo")
    assert (scene.log()[-1], scene.sheet("Jo").turn.actions) == ("Turn 2", 0)


@pytest.mark.rule("OD-21")
def test_five_actions_lose_two_to_ten_dice():
    scene = brawl(skills={"athletics": 8})
    scene.do("GM", "correct", entity="Thug", value="health", to=10)
    task = {"character": "Jo", "skill": "athletics", "plan": "multiple"}
    for lost in (2, 4, 6, 8, 10):
        (entry,) = scene.do("Ann", "dark.roll", [2] * (11 - lost), **task, again=True)
        assert parts(entry.sums[0])["Multiple actions"] == -lost
    with scene.refused("illegal-value"):
        scene.do("Ann", "dark.roll", "7 7 7", **task)


@pytest.mark.rule("OD-59")
def test_total_defence_loses_one_to_five_dice_and_gives_up_the_action():
    thugs = [role(f"Thug {number}") for number in range(5)]
    scene = Scene("dark", *thugs, role("Jo", "Ann", **FIGHTER), role("Last"))
    scene.do("GM", "start-conflict", "10 9 8 7 6 2 1")
    for number in range(5):
        scene.do("GM", "dark.attack", character=f"Thug {number}", target="Jo")
        (entry,) = scene.answer("Ann", "defend", [2] * (7 - number), plan="total-defence")
        assert parts(entry.sums[2])["Total defence"] == -1 - number
    assert scene.up() == ["Last"]


@pytest.mark.rule("OD-49")
def test_a_defence_can_be_the_single_action_at_full_dice():
    scene = brawl()
    strike(scene, "Ann")
    scene.answer("GM", "defend", [2] * 14, plan="single")
    assert scene.log()[-1] == "Turn 2"


@pytest.mark.parametrize(("skill", "dice", "defence"), [(4, 12, "against a dodge"), (3, 7, "undefended")])
def test_an_automatic_character_defends_unless_that_would_spoil_its_attack(skill, dice, defence):
    scene = brawl()
    scene.do("GM", "correct", entity="Thug", value="skills.unarmed-combat", to=skill)
    scene.do("GM", "manage-character", character="Thug", automatic=True)
    assert defence in strike(scene, "Ann", [2] * dice)[0].text
