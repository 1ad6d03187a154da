"""Action! System: any genre on three dice, with Action Points to turn a roll. See NOTICE.md before publishing it."""

from tablewright.engine.draft import Draft
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.turns import Conflict
from tablewright.games.action_system import (
    action_points,
    armor,
    attacks,
    attributes,
    damage,
    derived,
    dice,
    initiative,
    injury,
    rolling_with_the_blow,
    sheets,
    skill_rolls,
    skills,
    turns,
    weapons,
)


class ActionSystem(Game):
    id = "action"
    package = __name__
    character = sheets.Sheet
    entities = (
        skill_rolls.SkillRoll,
        initiative.Initiative,
        attacks.Attack,
        rolling_with_the_blow.RollWithTheBlow,
        damage.Hit,
    )
    commands = (
        attacks.MakeAttack,
        skill_rolls.RollSkill,
        skill_rolls.RollAttribute,
        injury.Recover,
        action_points.AwardActionPoint,
        damage.DealDamage,
    )
    entries = (
        attributes.Attribute,
        skills.SkillGroup,
        skills.Skill,
        dice.Difficulty,
        weapons.Weapon,
        weapons.Distance,
        armor.Armor,
    )
    core_rolls = (dice.TargetNumberRoll(),)
    helpers = (derived.attribute_score, derived.derived_attributes, attacks.attack_lines)

    def open_round(self, draft: Draft, conflict: Conflict, /) -> None:
        initiative.roll_initiative(draft, conflict)

    def open_turn(self, draft: Draft, character: Id) -> None:
        draft.get(sheets.Sheet, character).stance = ""

    def close_round(self, draft: Draft) -> None:
        injury.bleed(draft)
        turns.pass_turn(draft)

    def close_conflict(self, draft: Draft) -> None:
        turns.stand_down(draft)

    def close_scene(self, draft: Draft) -> None:
        turns.stand_down(draft)
        injury.rest(draft)


GAME = ActionSystem()
