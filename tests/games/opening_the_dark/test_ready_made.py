"""The data that the game ships."""

from collections import Counter

import pytest

from tablewright.engine.catalogue import ReadyMade
from tablewright.engine.game import load_game
from tablewright.games.opening_the_dark.gear import Maneuver, Weapon
from tablewright.games.opening_the_dark.traits import Attribute, Emotion, Skill, all_skills

CATALOGUE = load_game("dark").catalogue


def bought(ranks, entries, budgets):
    """The ranks beyond each category's budget, all of which must be used."""
    spent = Counter()
    for id, rank in ranks.items():
        spent[entries[id].category] += rank
    extra = [used - budget for used, budget in zip(sorted(spent.values(), reverse=True), budgets, strict=True)]
    assert min(extra) >= 0
    return sum(extra)


@pytest.mark.parametrize("entry", CATALOGUE[ReadyMade].values(), ids=lambda entry: entry.id)
def test_each_character_is_legal_on_the_standard_spread(entry):
    sheet = entry.sheet
    emotions, attributes, skills = sheet["emotions"], sheet["attributes"], sheet["skills"]
    assert sum(emotions.values()) == 3 + 7
    assert sheet["ethos"] == emotions["prudence"] + emotions["stoicism"]
    assert max(*emotions.values(), *attributes.values(), *skills.values()) <= 5
    extra_skills = bought(skills, all_skills(CATALOGUE), (12, 8, 6))
    assert sum(rank - 3 for rank in skills.values() if rank > 3) <= extra_skills
    extra_attributes = bought(attributes, CATALOGUE[Attribute], (3 + 7, 3 + 4, 3 + 3))
    assert 6 * extra_attributes + 3 * extra_skills + 2 * (sheet["will"] - emotions["passion"]) == 18


@pytest.mark.rule("OD-04", "OD-05")
def test_there_are_nine_attributes_and_thirty_skills():
    assert len(CATALOGUE[Attribute]) == 9
    skills = CATALOGUE[Skill].values()
    assert Counter(skill.category for skill in skills) == {"informal": 10, "formal": 10, "specialized": 10}
    types = {skill.id: len(skill.types) for skill in skills if skill.types}
    assert types == {"craft": 8, "perform": 8, "knowledge": 14, "pilot": 9, "profession": 2}


def test_no_entry_refers_to_a_missing_one():
    maneuvers = CATALOGUE[Maneuver]
    assert {id for weapon in CATALOGUE[Weapon].values() for id in weapon.maneuvers} == set(maneuvers)
    assert {maneuver.skill for maneuver in maneuvers.values()} <= set(CATALOGUE[Skill])
    assert {each.attribute for each in (*maneuvers.values(), *all_skills(CATALOGUE).values())} <= set(
        CATALOGUE[Attribute]
    )
    assert {attribute.emotion for attribute in CATALOGUE[Attribute].values()} == set(CATALOGUE[Emotion])
