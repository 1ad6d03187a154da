"""The catalogue of stunts is whole, and each of them does something."""

import re
from collections import Counter
from pathlib import Path

from tablewright.engine.game import load_game
from tablewright.games.spirit_of_the_century import effects
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.sheets import Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.factors import row_id
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine

GAME = load_game("sotc")
STUNTS, TASKS = GAME.catalogue[Stunt], GAME.catalogue[Task]
CODE = "\n".join(file.read_text(encoding="utf-8") for file in Path(str(GAME.folder)).rglob("*.py"))

# The book's headings, counted skill by skill in alphabetical order.
BY_SKILL = [8, 8, 10, 10, 6, 10, 12, 7, 8, 11, 7, 16, 8, 13, 11, 7, 10, 7, 15, 9, 8, 10, 10, 9, 7, 9, 10, 10]
LEFT_TO_NARRATION = 7


def with_what_follows(listed):
    for effect in listed:
        yield effect
        yield from with_what_follows(effect.then.effects if effect.then else ())


EFFECTS = [(stunt.id, effect) for stunt in STUNTS.values() for effect in with_what_follows(stunt.effects)]


def in_code(name):
    """Spelt out, or put together from a track's or another thing's name and an ending."""
    _, _, ending = name.partition("-")
    return f'"{name}"' in CODE or re.search(rf'\}}-{re.escape(ending)}"', CODE) is not None


def test_there_are_266_and_each_skill_has_its_share():
    counts = Counter(stunt.skill for stunt in STUNTS.values())
    assert [counts[skill] for skill in sorted(GAME.catalogue[Skill])] == BY_SKILL
    assert len(STUNTS) == 266


def test_only_those_that_the_book_leaves_to_narration_are_mere_reminders():
    def idle(effect):
        bare = isinstance(effect, effects.Action) and not (effect.deed or effect.cost or effect.limit or effect.then)
        return bare or isinstance(effect, effects.Reminder)

    reminders = [stunt.id for stunt in STUNTS.values() if all(map(idle, stunt.effects))]
    assert len(reminders) <= LEFT_TO_NARRATION, reminders


def test_prerequisites_name_real_stunts_and_skills():
    for stunt in STUNTS.values():
        needs = stunt.requires
        assert {*needs.stunts, *needs.one_of, *stunt.replaces} <= STUNTS.keys(), stunt.id
        assert {*needs.others, *needs.skills} <= GAME.catalogue[Skill].keys(), stunt.id


def test_effects_name_real_skills_tasks_and_deeds():
    for id, effect in EFFECTS:
        skills = [getattr(effect, key) for key in ("swap", "second", "steady") if hasattr(effect, key)]
        skills += [*effect.skills, *effect.not_skills, *effect.against, *effect.not_against]
        assert set(skills) <= GAME.catalogue[Skill].keys(), id
        assert getattr(effect, "task", None) in (None, *TASKS), id
        assert getattr(effect, "deed", "") in ("", *Deed.known), id
    assert {task.routine for task in TASKS.values()} <= {"", *Routine.known}
    assert {task.rule for task in TASKS.values()} <= GAME.rules.keys()


def test_every_name_in_an_effect_is_read_by_some_rule():
    named = [(id, getattr(effect, key, "")) for id, effect in EFFECTS for key in ("rule", "extra", "option", "grant")]
    assert [(id, name) for id, name in named if name and not in_code(name)] == []


def test_every_tag_that_an_effect_waits_for_is_on_some_roll():
    rolls = {*TASKS, *GAME.catalogue.of_kind("maneuvers")}
    tags = {*rolls, *(f"resisting-{id}" for id in rolls), *(tag for task in TASKS.values() for tag in task.tags)}
    tags |= {row_id(row) for task in TASKS.values() for factor in task.factors for row in factor.rows}
    awaited = [(id, tag) for id, effect in EFFECTS for tag in (*effect.during, *effect.not_during)]
    assert [(id, tag) for id, tag in awaited if tag not in tags and not in_code(tag)] == []


def test_every_locked_task_has_a_key():
    keys = {effect.task for _, effect in EFFECTS if isinstance(effect, effects.Unlock)}
    assert [id for id, task in TASKS.items() if task.locked and id not in keys and not in_code(id)] == []
