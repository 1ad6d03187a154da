"""Opening the Dark: modern horror on pools of ten-sided dice. See NOTICE.md for its licence."""

from tablewright.engine.draft import Draft
from tablewright.engine.game import Game
from tablewright.engine.turns import Conflict
from tablewright.games.opening_the_dark import (
    actions,
    attacks,
    core_roll,
    damage,
    gear,
    initiative,
    recovery,
    sheets,
    tasks,
    traits,
    will,
)


class OpeningTheDark(Game):
    id = "dark"
    package = __name__
    character = sheets.Sheet
    entities = (tasks.Task, recovery.FirstAid, initiative.Initiative, attacks.Attack, damage.Hit)
    commands = (
        attacks.MakeAttack,
        tasks.RollSkill,
        recovery.GiveFirstAid,
        tasks.Resist,
        will.RegainWill,
        recovery.Rest,
    )
    entries = (traits.Attribute, traits.Emotion, traits.Skill, gear.Weapon, gear.Maneuver, gear.Armor)
    core_rolls = (core_roll.PoolRoll(),)
    helpers = (traits.all_skills, damage.toughness, damage.base_damage)

    def open_round(self, draft: Draft, fight: Conflict, /) -> None:
        draft.start(initiative.Initiative())

    def close_round(self, draft: Draft) -> None:
        actions.start_afresh(draft)

    def close_conflict(self, draft: Draft) -> None:
        actions.start_afresh(draft)
        initiative.forget_initiative(draft)

    def close_scene(self, draft: Draft) -> None:
        actions.start_afresh(draft)
        recovery.lose_the_dying(draft)


GAME = OpeningTheDark()
