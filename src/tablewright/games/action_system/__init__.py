"""Action! System: any genre on three dice, with Action Points to turn a roll. See NOTICE.md before publishing it."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.printouts import Printout
from tablewright.engine.story_time import pass_time
from tablewright.engine.turns import Conflict, conflict_in
from tablewright.engine.views import View
from tablewright.games.action_system.actions import TURN
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import Attribute, DerivedAttribute
from tablewright.games.action_system.belongings import Belonging
from tablewright.games.action_system.building.beginning import admit_sheet
from tablewright.games.action_system.campaign.setting_up import clear_the_air
from tablewright.games.action_system.combat import initiative, turns
from tablewright.games.action_system.combat.objects import StockObject
from tablewright.games.action_system.dice import TargetNumberRoll
from tablewright.games.action_system.files.format import SheetFormat
from tablewright.games.action_system.files.inventions import with_inventions
from tablewright.games.action_system.injury import clock
from tablewright.games.action_system.printout import printout_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Skill, SkillGroup
from tablewright.games.action_system.tactics import ActionTactics
from tablewright.games.action_system.tasks.catalogue import Task
from tablewright.games.action_system.tasks.concealment import forget_the_passing
from tablewright.games.action_system.topics import TOPICS
from tablewright.games.action_system.traits import Trait
from tablewright.games.action_system.weapons import Weapon


class ActionSystem(Game):
    id = "action"
    package = __name__
    character = Sheet
    tactics = ActionTactics
    topics = TOPICS
    core_rolls = (TargetNumberRoll(),)
    characters = SheetFormat()
    packable = (Weapon, Armor, Skill, SkillGroup, Trait, Task, StockObject, Attribute, DerivedAttribute)

    def house_entries(self, view: View, kind: str) -> Mapping[str, Entry]:
        return with_inventions(view, kind)

    def printout(self, view: View, character: Sheet | None) -> Printout:
        return printout_of(view, character)

    def open_round(self, draft: Draft, conflict: Conflict, /) -> None:
        initiative.roll_initiative(draft, conflict)

    def open_turn(self, draft: Draft, character: Id) -> None:
        turns.open_turn(draft, character)

    def close_turn(self, draft: Draft) -> None:
        turns.close_instant(draft)

    def close_round(self, draft: Draft) -> None:
        pass_time(draft, TURN)
        turns.pass_turn(draft)

    def close_conflict(self, draft: Draft) -> None:
        draft.remove("scores")
        turns.stand_down(draft, scene_goes_on=True)

    def close_scene(self, draft: Draft) -> None:
        turns.stand_down(draft)
        forget_the_passing(draft)
        clear_the_air(draft)
        clock.rest(draft)

    def time_passed(self, draft: Draft, seconds: int) -> None:
        clock.live_through(draft, seconds)
        if not conflict_in(draft.gm_view):
            turns.settle(draft)

    def add_character(self, draft: Draft, sheet: Mapping[str, Any]) -> Sheet:
        added = draft.get(Sheet, super().add_character(draft, sheet).id)
        admit_sheet(draft.gm_view, added)
        return added

    def remove_character(self, draft: Draft, character: Id) -> None:
        for belonging in draft.gm_view.all(Belonging):
            if character in belonging.concerns():
                draft.remove(belonging.id)
        super().remove_character(draft, character)


GAME = ActionSystem()
