"""A GM's own entries, in play."""

import pytest
import yaml

from tablewright.engine.documents.writing import Writer
from tablewright.engine.packs import read_entries
from tests.games.spirit_of_the_century.filing import EXAMPLES, GAME, TABLE, exported, problems
from tests.games.spirit_of_the_century.playing import duel, having

DEEP_WATER = yaml.safe_load((EXAMPLES / "packs" / "sotc.yaml").read_text())


def at_sea():
    play = duel()
    play.gm("add-pack", pack=DEEP_WATER)
    play.act("Jet", "place-skill", skill="seamanship", rating=4)
    return play


@pytest.mark.parametrize("shape", GAME.packable, ids=lambda shape: shape.kind)
def test_the_books_own_entries_can_be_written_as_a_pack(shape):
    entries, writer = list(GAME.catalogue[shape].values()), Writer(TABLE)
    read, faults = read_entries(TABLE, {shape.kind: [writer.write(each) for each in entries]})
    assert faults == []
    assert [shape.model_validate(each) for each in read[shape.kind]] == entries


def test_a_packs_skill_and_stunts_change_rolls():
    play = at_sea()
    with play.against_the_rules("Boarding Party needs Sea Legs"):
        play.act("Jet", "take-stunt", stunt="boarding-party")
    play.act("Jet", "take-stunt", stunt="sea-legs")
    play.act("Jet", "take-stunt", stunt="boarding-party")
    play.roll("Jet", "athletics", difficulty=0, stunts=["sea-legs"])
    assert play.efforts[0] == 2
    play.attack("Jet", "Ape", skill="weapons", stunts=["boarding-party"])
    assert play.efforts == [4, 0]


def test_a_packs_task_is_rolled_with_its_factors():
    play = at_sea()
    for wind in ("hurricane", "gale"):
        assert not play.told("She comes through.")
        play.act("Jet", "task", task="ride-out-a-storm", wind=wind)
        play.keep()
    assert play.told("She comes through.")


def test_a_packs_skill_can_attack():
    play = duel()
    sorcery = {"name": "Sorcery", "attack": {"track": "composure", "defences": ["Resolve"]}}
    play.gm("add-pack", pack={"skills": [sorcery]})
    play.attack("Jet", "Ape", 2, "sorcery")
    play.say("Ape", "stress")
    assert play.sheet("Ape").composure == [2]


def test_a_character_carries_the_house_entries_that_it_needs():
    play = at_sea()
    play.act("Jet", "design-gadget", model="steam-tug")
    play.gm("add-character", ready_made="wrecker")
    assert set(exported(play, "Jet")["house"]) == {"skills", "vehicles", "vehicle-types"}
    assert problems(exported(play, "Wrecker")) == []


def test_replacing_what_a_sheet_holds_takes_effect_at_once():
    gear = [{"name": "Box", "improvements": [{"improvement": "rugged"}, {"improvement": "armored"}]}]
    play = duel({**having("brawler"), "gear": gear})
    stunt = {"name": "Brawler", "skill": "Fists", "effects": [{"bonus": 3, "skills": ["Fists"]}]}
    parts = [{"name": "Rugged", "swaps": True}, {"name": "Armored", "bonus": 1}]
    play.gm("add-pack", pack={"stunts": [stunt], "improvements": parts})
    play.roll("Jet", "fists", difficulty=0)
    assert play.efforts[0] == 3


def stunt(*effects, **keys):
    return {"stunts": [{"name": "Mine", "skill": "Guns", "effects": list(effects), **keys}]}


def task(name="Mine", **keys):
    return {"tasks": [{"name": name, "skills": ["Guns"], **keys}]}


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        (stunt({"bonus": 1, "skills": ["Gunns"]}), "Did you mean “Guns”?"),
        (stunt({"swap": ""}), "cannot be left empty"),
        (stunt({"extra": "health-boxes", "amount": 5000}), "at most 20"),
        (stunt({"extra": "stres"}), "Did you mean “stress”?"),
        (stunt({"action": "Fly", "deed": "soar"}), "no deed “soar”"),
        (stunt({"bonus": 1, "then": {"name": "Tired", "effects": [{"rule": "naps"}]}}), "no rule “naps”"),
        (stunt({"grant": "companion", "terms": {"origin": "dragon"}}), "“dragon” is not among"),
        (stunt({"grant": "gadget", "terms": {"improvments": 2}}), "Did you mean “improvements”?"),
        (stunt(least=3), "may be taken only 1"),
        (task(routine="conjure"), "no routine “conjure”"),
        (task(routine="read"), "With that routine"),
        (task(GAME.catalogue.of_kind("tasks")["repair"].name), "must keep the routine"),
        (task(factors=[{"label": "Skill", "most": 3}]), "other than “skill”"),
        ({"weapons": [{"name": "Truck"}]}, "The vehicles have an entry called that"),
        ({"gadgets": [{"name": "Rod", "improvements": [{"improvement": "Upgrade"}]}]}, "needs a “skill”"),
    ],
)
def test_an_entry_that_could_not_work_is_refused(pack, words):
    (fault,) = read_entries(TABLE, pack)[1]
    assert words in fault.text
