"""Whether each of the book's lists is whole, and hangs together."""

from collections import Counter

from tablewright.engine.game import load_game
from tablewright.games.action_system.tasks.results import RESULTS
from tablewright.games.action_system.weapons import unarmed_dice

GAME = load_game("action")
COUNTS = {
    **{"levels": 3, "attributes": 6, "derived-attributes": 5, "attribute-labels": 12, "traits": 75, "importances": 5},
    **{"skill-groups": 21, "skill-labels": 12, "difficulties": 7, "times": 12, "fluencies": 6, "actions": 25},
    **{"combat-modifiers": 33, "distances": 45, "wound-grades": 5, "medical-modifiers": 5, "falls": 30, "scatter": 4},
    **{"severities": 5, "elements": 4, "weapons": 95, "armor": 21, "materials": 11, "objects": 133, "awards": 13},
    **{"wealth-levels": 10, "price-bands": 7, "strengths": 130, "speeds": 94, "locations": 11, "language-branches": 48},
    "rules": 100,
}


def every(kind):
    return GAME.catalogue.of_kind(kind)


def test_each_catalogue_has_the_books_count():
    assert {kind: len(every(kind)) for kind in COUNTS} == COUNTS


def test_the_four_skill_lists():
    sizes = [(len(each.groups), sum(map(len, each.groups.values()))) for each in every("skill-lists").values()]
    assert sizes == [(21, 127), (13, 76), (21, 124), (21, 123)]
    assert sum(bool(skill.free) for skill in every("skills").values()) == 12
    assert all(skill.summary for skill in every("skills").values())


def test_the_traits_are_of_the_books_kinds_and_their_opposites_agree():
    traits = every("traits")
    kinds = Counter((trait.advantage, trait.innate) for trait in traits.values())
    assert kinds == {(True, True): 13, (True, False): 24, (False, True): 14, (False, False): 24}
    assert [id for id, trait in traits.items() if traits.get(trait.opposite, trait).opposite != id] == ["night-vision"]
    sampled = ("physical-advantage", "psychological-advantage", "physical-disadvantage", "psychological-disadvantage")
    assert [len(traits[id].samples) for id in (*sampled, "social-disadvantage")] == [7, 19, 9, 39, 7]


def test_whatever_an_entry_names_exists():
    bonuses = [bonus for trait in every("traits").values() for bonus in trait.bonuses]
    sides = [side for task in every("tasks").values() for side in (task.roll, task.opposes) if side]
    skills = {weapon.skill for weapon in every("weapons").values()} | {
        id for each in bonuses + sides for id in each.skills
    }
    assert skills - {"rank"} <= set(every("skills"))
    assert {id for bonus in bonuses for id in bonus.groups} <= set(every("skill-groups"))
    assert {tag for bonus in bonuses for tag in bonus.tags} == {"heal", *(tag for side in sides for tag in side.tags)}
    assert {each.rule for kind in ("tasks", "actions") for each in every(kind).values()} <= set(GAME.rules)
    assert {task.then for task in every("tasks").values()} == {"", *RESULTS}


def test_unarmed_dice_agree_with_the_whole_table_of_strength():
    rows = [row for row in every("strengths").values() if row.score >= 1]
    assert [unarmed_dice(int(row.score)) for row in rows] == [row.damage for row in rows]
