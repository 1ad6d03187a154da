"""What is worked out from a sheet, and whether the ready-made ones are legal."""

import pytest

from tablewright.engine.catalogue import ReadyMade
from tablewright.engine.game import load_game
from tablewright.errors import Refusal
from tablewright.games.action_system.training import trainings
from tests.games.action_system.fighters import derived, duel, roll
from tests.support.scenes import Scene, parts, role

CATALOGUE = load_game("action").catalogue


def bonus(scene, skill):
    """The skill's share of a roll."""
    (total,) = scene.preview("Ann", "action.roll", character="Kit", skill=skill).sums
    return sum(part.amount for part in total.parts if part.type == "skill")


@pytest.mark.rule("AS-07")
@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"REF": 7}, {"def": 17}),
        ({"HLT": 3, "WIL": 5}, {"lif": 19}),
        ({"REF": 6, "HLT": 5, "STR": 4}, {"mov": 11}),
        ({"STR": 4, "REF": 8, "PRE": 7, "WIL": 6}, {"def": 18, "ini": 7, "tgh": 5, "lif": 27, "mov": 13}),
        ({"STR": 4, "WIL": 3}, {"tgh": 4}),
    ],
)
def test_derived_attributes_round_halves_up(scores, expected):
    assert expected.items() <= derived(duel(scores)).items()


@pytest.mark.rule("AS-23")
def test_a_group_adds_to_its_skills_and_nothing_flows_back():
    scene = duel({"groups": {"melee-weapons": 2}, "skills": {"swords": 4}})
    assert [bonus(scene, skill) for skill in ("swords", "axes", "pistols")] == [6, 2, 0]


@pytest.mark.rule("AS-24")
def test_each_type_is_its_own_skill_and_a_group_reaches_only_those_chosen():
    types = {"oils": {"skill": "art", "name": "Painting"}, "clay": {"skill": "art", "name": "Sculpture"}}
    scene = duel({"groups": {"arts-and-crafts": 2}, "skills": {"oils": 3}, "types": types})
    assert [bonus(scene, skill) for skill in ("Art (Painting)", "Art (Sculpture)", "Art", "Craft")] == [5, 2, 0, 0]


@pytest.mark.rule("AS-25")
def test_everyday_skills_are_free_and_levels_bought_go_on_top():
    types = {"language": {"skill": "language", "name": "Welsh"}, "second": {"skill": "language", "name": "Urdu"}}
    scene = duel({"skills": {"stealth": 3, "second": 1}, "types": types})
    skills = ("climbing", "Unarmed Combat (Brawling)", "driving", "stealth", "Language (Welsh)", "Language (Urdu)")
    assert [bonus(scene, skill) for skill in skills] == [2, 2, 2, 5, 3, 1]


@pytest.mark.rule("AS-91")
def test_armour_that_is_too_heavy_costs_reflexes_and_move():
    scene = duel({"STR": 4, "INT": 4, "armor": ["tactical-vest"]})
    assert {"def": 14, "ini": 4, "mov": 9}.items() <= derived(scene).items()
    (entry,) = roll(scene, "3 3 3", "stealth")
    assert parts(entry.sums[0]) == {"3d6": 9, "REF": 5, "Heavy armour": -1, "Stealth": 2}


def test_the_gm_can_raise_a_derived_attribute():
    scene = duel()
    scene.do("GM", "correct", entity="Kit", value="adjustments.lif", to=4)
    assert (derived(scene)["lif"], scene.sheet("Kit").life) == (29, 29)


@pytest.mark.parametrize("id", CATALOGUE[ReadyMade])
def test_a_ready_made_character_is_a_legal_cinematic_one(id):
    scene = Scene("action")
    scene.do("GM", "add-character", ready_made=id)
    sheet = scene.sheet(CATALOGUE[ReadyMade][id].name)
    assert sum(sheet.attributes.values()) == 35
    assert 5 * sum(sheet.groups.values()) + sum(sheet.skills.values()) == 75
    assert max(*sheet.attributes.values(), *(each.score for each in trainings(scene.view(), sheet))) <= 8
    assert (sheet.action_points, sheet.adjustments) == (1, {})


@pytest.mark.parametrize(
    ("sheet", "message"),
    [({"skills": {"pistol": 2}}, "Did you mean “pistols”"), ({"weapons": ["spoon"]}, "not among the weapons")],
)
def test_a_sheet_with_an_unknown_entry_is_refused(sheet, message):
    with pytest.raises(Refusal, match=message):
        duel(sheet)


def test_a_sheet_without_every_attribute_is_refused():
    with pytest.raises(Refusal, match="Kit needs a score for Reflexes"):
        Scene("action", role("Kit", attributes={"str": 4}))
