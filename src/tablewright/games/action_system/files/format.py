"""The game's side of character files."""

from collections.abc import Iterable, Mapping

from tablewright.engine.character_files import CharacterFormat
from tablewright.engine.characters import Character, Side
from tablewright.engine.common.settings import set_switch
from tablewright.engine.documents.reading import Problem
from tablewright.engine.draft import Draft
from tablewright.engine.importing import trial
from tablewright.engine.lots import Lots
from tablewright.engine.views import View
from tablewright.games.action_system.building.beginning import AVERAGE
from tablewright.games.action_system.files import checking
from tablewright.games.action_system.files.archetypes import HERO, Standing
from tablewright.games.action_system.files.casting import Casting
from tablewright.games.action_system.files.reading import add_sheet
from tablewright.games.action_system.files.shape import SheetFile, SkillLine
from tablewright.games.action_system.files.writing import file_of, heading
from tablewright.games.action_system.setting import Level, attributes_of, level_of, setting_to_change, skills_of
from tablewright.games.action_system.sheets import Sheet

SAMPLE_TYPES = {"language": "English", "area-knowledge": "Home town", "professional": "Trade"}


class SheetFormat(CharacterFormat[SheetFile]):
    shape = SheetFile
    on_trust = ("action_points", "experience", "experience_spent", "adjustments")

    def blank(self, view: View) -> SheetFile:
        """Average attributes, and the skills that everyone has, to be written over."""
        free = {id: SkillLine(level=skill.free) for id, skill in sorted(skills_of(view).items()) if skill.free}
        return SheetFile(
            name="New character",
            concept="In a few words",
            **heading(view),
            attributes=dict.fromkeys(attributes_of(view), AVERAGE),
            skills={id: line for id, line in free.items() if id not in SAMPLE_TYPES},
            types={id: {name: free[id]} for id, name in SAMPLE_TYPES.items() if id in free},
            armor=["light-clothing"],
        )

    def set_table(self, draft: Draft, file: SheetFile) -> None:
        setting = setting_to_change(draft)
        setting.level = file.level or setting.level
        setting.skill_list, setting.detail = file.skill_list, file.skill_detail
        for option in file.options:
            set_switch(draft, option, on=True)

    def add(self, draft: Draft, file: SheetFile) -> Sheet:
        return add_sheet(draft, file)

    def write(self, view: View, character: Character) -> SheetFile:
        return file_of(view, view.need(Sheet, character.id))

    def problems(self, view: View, character: Character, file: SheetFile) -> Iterable[Problem]:
        return checking.problems(view, view.need(Sheet, character.id), file)

    def levels(self, view: View) -> Mapping[str, str]:
        """The campaign's level, its lesser and greater foes, and then the other levels."""
        foes = [each for each in view.catalogue[Standing].values() if each.id != HERO]
        return {each.id: each.name for each in (level_of(view), *foes, *view.catalogue[Level].values())}

    def random(self, view: View, lots: Lots, level: str, side: Side) -> SheetFile:
        draft, standings = trial(view), view.catalogue[Standing]
        if level in view.catalogue[Level]:
            setting_to_change(draft).level = level
        sheet = Casting(draft.view, lots, standings.get(level, standings[HERO]), side).cast()
        return file_of(draft.view, sheet)
