"""The stunts that only add to a roll, swap a skill or waive a penalty."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having, mob

pytestmark = pytest.mark.rule("SC-13")
SKILLS = {"alertness": 4, "athletics": 3, "fists": 2, "might": 5, "intimidation": 1}
ATTACK, BLOCK = {"target": "Ape"}, {"what": "Leaving"}


@pytest.mark.parametrize(
    ("stunt", "tick", "verb", "keys", "without", "effort"),
    [
        ("take-it-all-in", 1, "roll", {"skill": "investigation"}, 0, 4),
        ("slippery", 1, "roll", {"skill": "athletics"}, 3, 5),
        ("marathon-training", 1, "roll", {"skill": "endurance"}, 0, 3),
        ("marathon-training", 2, "roll", {"skill": "endurance"}, 0, 1),
        ("fast-as-a-leopard", 0, "sprint", {}, 3, 5),
        ("fast-as-a-leopard faster-than-a-leopard", 0, "sprint", {}, 3, 7),
        ("whatevers-on-hand", 1, "attack", {**ATTACK, "skill": "weapons"}, 0, 2),
        ("demoralizing-stance", 1, "attack", {**ATTACK, "skill": "intimidation"}, 1, 2),
        ("stay-on-target", 0, "maneuver", {**ATTACK, "maneuver": "aim"}, 0, 1),
        ("stay-on-target", 1, "maneuver", {**ATTACK, "maneuver": "aim"}, 0, 2),
        ("trick-shot", 1, "maneuver", {"maneuver": "alter-scene", "skill": "guns"}, 0, 2),
        ("rain-of-lead", 0, "block", {**BLOCK, "skill": "guns", "modifier": -3, "cause": "complexity"}, -3, -1),
        ("rain-of-lead", 0, "block", {**BLOCK, "skill": "guns", "modifier": -3}, -3, -3),
        ("quick-draw", 1, "attack", {**ATTACK, "skill": "guns", "supplemental": 1}, -1, 0),
        ("close-at-hand", 1, "attack", {**ATTACK, "skill": "weapons", "supplemental": 1}, -1, 0),
        ("infuriate", 1, "roll", {"skill": "intimidation"}, 1, 3),
        ("subtle-menace", 0, "roll", {"skill": "intimidation", "modifier": -3, "cause": "position"}, -2, 0),
        ("the-serpents-tongue", 1, "roll", {"skill": "empathy"}, 0, 1),
        ("unstoppable", 0, "sprint", {}, 3, 5),
        ("wrestler", 0, "attack", {**ATTACK, "skill": "fists"}, 2, 5),
        ("hammerlock", 1, "block", {**BLOCK, "skill": "might"}, 5, 6),
        ("anything-goes", 0, "roll", {"skill": "weapons", "modifier": -2, "cause": "tools"}, -2, 0),
        ("weapons-of-the-world", 0, "roll", {"skill": "weapons", "modifier": -2, "cause": "familiarity"}, -2, 0),
    ],
)
def test_on_an_action(stunt, tick, verb, keys, without, effort):
    ticks = {"stunts": [stunt if tick == 1 else f"{stunt}/{tick}"]} if tick else {}
    for stunts, more, expected in (([], {}, without), (stunt.split(), ticks, effort)):
        play = duel(having(*stunts, **SKILLS)).fight()
        play.act("Jet", verb, **keys, **more)
        play.resist("Ape")
        assert play.efforts[0] == expected


@pytest.mark.parametrize(
    ("stunt", "tick", "action", "skill", "effort"),
    [
        ("slippery", False, {"maneuver": "push"}, "might", 2),
        ("slippery", False, {"maneuver": "knockback"}, "might", 2),
        ("slippery", False, {"maneuver": "blind"}, "athletics", 0),
        ("shot-on-the-run", False, {"skill": "fists"}, "guns", 4),
        ("fast-reload", False, {"maneuver": "draw-fire"}, "guns", 6),
        ("two-gun-joe", True, {"maneuver": "disarm"}, "fists", 1),
        ("unapproachable", False, {"skill": "deceit"}, "intimidation", 3),
        ("unapproachable", False, {"skill": "rapport"}, "intimidation", 3),
        ("unapproachable", False, {"skill": "intimidation"}, "resolve", 2),
        ("scary", False, {"skill": "intimidation"}, "intimidation", 3),
        ("unflappable", True, {"skill": "intimidation"}, "resolve", 4),
        ("right-place-right-time", False, {"skill": "guns"}, "resolve", 2),
        ("inner-strength", True, {"skill": "intimidation"}, "resolve", 4),
    ],
)
def test_on_a_defence(stunt, tick, action, skill, effort):
    play = duel({"shown": "name", **having(stunt, guns=4, intimidation=3, resolve=2)})
    play.act("Ape", "maneuver" if "maneuver" in action else "attack", target="Jet", **action)
    play.resist("Jet", skill, **({"stunts": [stunt]} if tick else {}))
    assert play.efforts[1] == effort


@pytest.mark.parametrize(
    ("jet", "ape", "attack", "defence", "effort"),
    [
        ("flow-like-water", [], "fists", "fists", 3),
        ("flow-like-water", [], "fists", "athletics", 2),
        ("flawless-parry", [], "fists", "weapons", 3),
        ("inner-strength", [], "intimidation", "resolve", 3),
        ("brawler", ["fists-of-fury"], "fists", "fists", 0),
        ("brawler", ["fists-of-fury"], "weapons", "fists", 2),
    ],
)
def test_on_a_full_defence(jet, ape, attack, defence, effort):
    play = duel(having(jet), having(*ape)).fight()
    play.act("Jet", "full-defence")
    play.attack("Ape", "Jet", skill=attack, defence=defence, ticks=[jet] if jet == "inner-strength" else None)
    assert play.efforts[1] == effort


@pytest.mark.parametrize(
    ("stunt", "might", "effort"), [("quick-draw", 0, 2), ("close-at-hand", 0, 2), ("unstoppable", 3, 5)]
)
def test_against_a_block(stunt, might, effort):
    play = duel(having(stunt, might=might), having(alertness=1)).fight()
    play.act("Ape", "block", skill="fists", what="That")
    play.act("Jet", "pass-block", skill="athletics", stunts=[stunt])
    assert play.efforts == [effort]


def test_a_swapped_defence_leaves_the_parry_open_and_borrows_none_of_its_bonus():
    play = duel(having("shot-on-the-run", "flawless-parry", guns=4, weapons=3)).fight()
    play.act("Jet", "full-defence")
    play.act("Ape", "attack", target="Jet", skill="fists", modifier=6)
    assert sorted(play.asked()["Jet"]) == ["fists", "guns", "weapons"]
    play.resist("Jet", "guns")
    assert play.efforts[1] == 6


@pytest.mark.parametrize(
    ("stunt", "count", "efforts"), [("brawler", 1, [1, 0]), ("brawler", 4, [3, 1]), ("army-of-one", 4, [1, 0])]
)
def test_against_numbers(stunt, count, efforts):
    play = duel(having(stunt), None, mob(count))
    play.attack("Thugs", "Jet", defence="fists")
    assert play.efforts == efforts


@pytest.mark.parametrize(
    ("stunt", "keys", "by", "result"),
    [
        ("two-gun-joe", {"skill": "guns"}, 1, "a hit for 2"),
        ("two-gun-joe", {"skill": "guns"}, 0, "no hit"),
        ("ricochet", {"skill": "weapons", "form": "thrown"}, 2, "a hit for 3"),
        ("ricochet", {"skill": "weapons", "form": "thrown"}, 1, "no hit"),
    ],
)
def test_more_stress_needs_a_hit(stunt, keys, by, result):
    play = duel(having(stunt))
    play.attack("Jet", "Ape", by, stunts=[stunt], **keys)
    assert play.told(result)


@pytest.mark.parametrize(("count", "result"), [(1, "a hit for 2"), (2, "a hit for 2, 1 of it from stunts")])
def test_a_brawler_deals_one_more_to_two_or_more_minions(count, result):
    play = duel(having("brawler", fists=3), None, mob(count))
    play.attack("Jet", "Thugs")
    assert play.told(f"{result}.")


@pytest.mark.parametrize(
    ("stunt", "maneuver", "effort"),
    [("martial-arts", "study", 3), ("dirty-fighter", "advantage", 3), ("martial-arts", "advantage", 2)],
)
def test_some_tags_are_worth_three(stunt, maneuver, effort):
    play = duel(having(stunt))
    play.maneuver("Jet", "Ape", maneuver, 1, skill="fists")
    play.act("Jet", "attack", target="Ape", skill="fists")
    play.say("Ape", "fists")
    play.say("Jet", "invoke")
    assert play.efforts == [effort, 0]


def test_iron_determination_lasts_the_scene_and_shuts_out_rapport():
    play = duel(having("iron-determination"))
    play.act("Jet", "use-stunt", stunt="iron-determination")
    play.roll("Jet", "intimidation")
    assert play.efforts == [1]
    for defence in ("resolve", "empathy"):
        play.attack("Ape", "Jet", skill="deceit", defence=defence)
        assert play.efforts == [0, 1]
    with play.against_the_rules("rules out Rapport"):
        play.roll("Jet", "rapport")


def test_a_tale_of_a_weapon_is_worth_one_for_the_scene():
    play = duel(having("weapons-of-the-world"))
    play.act("Jet", "use-stunt", stunt="weapons-of-the-world")
    for effort in (1, 0):
        play.roll("Jet", "weapons")
        assert play.efforts == [effort]
        play.gm("end-scene")


def test_whoever_infuriates_is_ready_for_what_follows():
    play = duel(having("infuriate", intimidation=3))
    play.roll("Jet", "intimidation", stunts=["infuriate"])
    play.attack("Ape", "Jet", ticks=["Ready for them: The first exchange after they snap"])
    assert play.efforts == [0, 1]


def test_the_driven_are_offered_their_consequences_first():
    play = duel({**having("driven", points=1), "aspects": ["Bold"]})
    play.wound("Jet", "Winded")
    play.act("Jet", "roll", skill="art")
    play.say("Jet", "invoke")
    assert play.told("Jet invokes “Winded” for +2")
