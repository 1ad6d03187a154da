"""The stunts that bring a companion, each on its own terms."""

import pytest

from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tests.games.spirit_of_the_century.followers.retinue import advance, budget, names, use, with_pip

rule = pytest.mark.rule
pytestmark = rule("SC-52")


@pytest.mark.parametrize(
    ("stunts", "keys", "advances", "quality", "independent", "skills"),
    [
        (["contact"], {}, 3, 1, False, {}),
        (["contact", "close-contacts"], {}, 6, 1, False, {}),
        (["contact", *["close-contacts"] * 3], {}, 9, 1, False, {}),
        (["network-of-contacts"], {}, 2, 1, False, {}),
        (["network-of-contacts"], {"brief": True}, 3, 1, False, {}),
        (["network-of-contacts"] * 2, {"purchases": 2}, 4, 1, False, {}),
        (["personal-conspiracy"], {"origin": "functionary"}, 1, 1, False, {}),
        (["personal-conspiracy"], {"origin": "conspirator"}, 3, 1, True, {}),
        (["lieutenant"] * 2, {}, 4, 2, True, {"leadership": 2}),
        (["lieutenant"] * 3, {}, 6, 3, True, {"leadership": 3}),
        (["sucker"], {}, 2, 2, False, {"resources": 2}),
        (["sucker", "big-sucker"], {}, 3, 2, False, {"resources": 4}),
        (["gambling-buddy"], {}, 2, 1, False, {"gambling": 1}),
        (["spirit-companion"], {}, 3, 1, True, {}),
        (["spirit-companion"] * 2, {}, 6, 1, True, {}),
        (["animal-companion"], {}, 4, 1, False, {}),
    ],
)
def test_what_each_stunt_gives(stunts, keys, advances, quality, independent, skills):
    play = with_pip(*stunts, keys=keys)
    pip = play.sheet("Pip")
    assert (budget(play), pip.follower.quality, pip.follower.independent) == (advances, quality, independent)
    assert pip.skills == skills


@pytest.mark.parametrize("stunt", ["contact", "animal-companion"])
def test_each_purchase_is_another_companion(stunt):
    play = with_pip(stunt, stunt)
    play.act("Jet", "take-companion", name="Moss")
    with play.against_the_rules("Jet may have 2"):
        play.act("Jet", "take-companion", name="Third")


def test_close_contacts_are_three_advances_among_them_all():
    play = with_pip("contact", "contact", "close-contacts")
    play.act("Jet", "take-companion", name="Moss")
    advance(play, "quality", "quality", "scope", "scope", "independent")
    assert (budget(play), budget(play, "Moss")) == (6, 4)


@rule("SC-90")
def test_a_network_reveals_one_companion_a_scene_and_each_purchase_once_an_adventure():
    play = with_pip("network-of-contacts", "network-of-contacts")
    with play.against_the_rules("Only one companion may be revealed in a scene"):
        play.act("Jet", "take-companion", name="Moss")
    play.gm("end-scene")
    play.act("Jet", "take-companion", name="Moss", brief=True)
    play.gm("sotc.end-session", then="later")
    assert names(play) == ["Jet", "Ape", "Pip"]
    with play.against_the_rules("0 left this adventure"):
        play.act("Jet", "take-companion", name="Third")
    play.gm("sotc.end-session", then="new-adventure")
    play.act("Jet", "take-companion", name="Third")
    assert names(play) == ["Jet", "Ape", "Third"]


def test_a_senior_conspirator_costs_an_aspect_whose_compels_cannot_be_refused():
    play = with_pip("personal-conspiracy", keys={"origin": "conspirator"}, points=3)
    play.say("the GM", "owe", name="Bring Us the Ledger")
    [aspect] = play.view().all(Aspect)
    play.gm("sotc.compel", aspect=aspect.id, trouble="They want it tonight")
    assert "refuse" not in play.asked().get("Jet", [])
    assert (aspect.owner, aspect.binding) == (play.sheet("Jet").id, True)


def test_a_functionary_and_a_senior_conspirator_come_out_of_the_same_purchase():
    play = with_pip("personal-conspiracy", keys={"origin": "functionary"})
    play.gm("end-scene")
    with play.against_the_rules("0 left this adventure"):
        play.act("Jet", "take-companion", name="Moss", origin="conspirator")


def test_a_lieutenant_who_is_good_already_may_take_a_different_advance():
    play = with_pip("lieutenant", "lieutenant", "contact", keys={"origin": "lieutenant"})
    advance(play, "quality")
    with play.against_the_rules("stays where it was spent"):
        play.act("Pip", "take-back-advance")
    play.gm("correct", entity="Jet", value="stunts.2.stunt", to="lieutenant")
    play.act("Pip", "take-back-advance")
    assert (play.sheet("Pip").follower.quality, budget(play)) == (3, 6)


def test_a_great_big_sucker_pays_with_fantastic_resources():
    play = with_pip("sucker", "big-sucker")
    advance(play, "quality", "quality")
    assert play.sheet("Pip").skills == {"resources": 6}
    play.act("Jet", "buy", goods="a sports car")
    assert play.told("Jet buys a sports car, with no need to roll")


def test_a_sucker_is_a_poor_target_for_anyone_who_lies_to_them():
    play = with_pip("sucker", keys={"scope": "social"})
    play.act("Ape", "contest", target="Pip", skill="deceit")
    play.resist("Pip")
    assert play.efforts == [0, -1]


@rule("SC-90")
def test_a_gambling_buddy_turns_up_once_a_session():
    play = with_pip("gambling-buddy")
    with play.against_the_rules("0 left this session"):
        play.act("Jet", "take-companion", name="Moss")
    play.gm("sotc.end-session", then="later")
    play.act("Jet", "take-companion", name="Moss")
    assert names(play) == ["Jet", "Ape", "Moss"]


def test_a_spirit_comes_at_once_for_a_fate_point_and_goes_with_the_scene():
    play = with_pip("spirit-companion", points=1)
    assert play.sheet("Pip").out == "in the aether"
    use(play, "Call on Pip")
    assert (play.sheet("Pip").out, play.points("Jet"), play.told("roll Mysteries to sense it")) == (None, 0, True)
    play.gm("end-scene")
    with play.against_the_rules("costs 1 fate point"):
        use(play, "Call on Pip")


@pytest.mark.parametrize(("mysteries", "out"), [(2, None), (1, "in the aether")])
def test_a_spirit_is_summoned_gently_against_its_quality(mysteries, out):
    play = with_pip("spirit-companion", mysteries=mysteries)
    advance(play, "quality")
    play.act("Jet", "task", task="summon-spirit")
    play.keep()
    assert play.sheet("Pip").out == out


def test_a_spirit_cannot_fight():
    play = with_pip("spirit-companion", points=1)
    with play.against_the_rules("only in social or mental conflicts"):
        play.act("Pip", "advance-companion", advance="scope", scope="physical")
    with play.against_the_rules("cannot have Guns"):
        advance(play, ("guns",))
    use(play, "Call on Pip")
    with play.against_the_rules("rules out Fists"):
        play.attack("Pip", "Ape")


def test_a_spirit_taken_twice_must_be_made_fair():
    play = with_pip("spirit-companion", "spirit-companion")
    advance(play, "scope", "keeping-up", "communication", ("art",), ("stealth",))
    with play.against_the_rules("must go on making Pip Fair"):
        advance(play, ("science",))


def test_an_animal_is_physical_and_trained_and_has_one_unusual_skill_at_most():
    play = with_pip("animal-companion")
    with play.against_the_rules("only in physical conflicts"):
        advance(play, "scope")
    advance(play, "independent", "keeping-up")
    with play.against_the_rules("At least 2 of the advances"):
        advance(play, "communication")
    advance(play, ("intimidation", "fists"))
    with play.against_the_rules("Only one skill may lie outside"):
        advance(play, ("sleight-of-hand",))


@pytest.mark.parametrize(("tick", "effort"), [("Riding Pip", 2), ("Riding on Pip's own Athletics", 3)])
def test_a_mount_is_ridden_at_one_more_or_on_its_own_athletics(tick, effort):
    play = with_pip("animal-companion", keys={"mount": True}, survival=1)
    advance(play, "quality", "quality", ("athletics",))
    play.roll("Jet", "survival", stunts=[f"Animal companion: {tick}"])
    assert play.efforts == [effort]
