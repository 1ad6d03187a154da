"""Spirit of the Century: pulp adventure on the third edition of Fate. See NOTICE.md for its licence."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.draft import Draft
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.turns import Conflict
from tablewright.games.spirit_of_the_century import actions, aspects, compels, conflict, ladder, sheets, stress


class SpiritOfTheCentury(Game):
    id = "sotc"
    package = __name__
    character = sheets.Sheet
    entities = (aspects.Aspect, actions.SimpleAction, conflict.Attack, stress.Hit, compels.Compel)
    commands = (
        conflict.MakeAttack,
        actions.RollSkill,
        compels.CompelAspect,
        aspects.AddAspect,
        aspects.RemoveAspect,
    )
    entries = (ladder.Rung, sheets.Skill, stress.Consequence)
    core_rolls = (actions.LadderRoll(),)
    helpers = (ladder.rated, aspects.aspects_of)

    def open_round(self, draft: Draft, fight: Conflict, /) -> None:
        conflict.order_by_initiative(draft, fight)

    def close_round(self, draft: Draft) -> None:
        aspects.pay_for_tags(draft)

    def close_conflict(self, draft: Draft) -> None:
        aspects.pay_for_tags(draft)

    def close_scene(self, draft: Draft) -> None:
        stress.clear_stress(draft)
        aspects.remove_aspects(draft, None)

    def add_character(self, draft: Draft, sheet: Mapping[str, Any]) -> sheets.Sheet:
        added = super().add_character(draft, {key: value for key, value in sheet.items() if key != "aspects"})
        aspects.write_aspects(draft, added, sheet.get("aspects", []))
        return draft.get(sheets.Sheet, added.id)

    def remove_character(self, draft: Draft, character: Id) -> None:
        aspects.remove_aspects(draft, character)
        super().remove_character(draft, character)


GAME = SpiritOfTheCentury()
