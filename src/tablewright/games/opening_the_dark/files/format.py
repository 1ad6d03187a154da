"""The game's side of character files."""

from collections.abc import Iterable, Mapping

from tablewright.engine.character_files import CharacterFormat
from tablewright.engine.characters import Character, Side
from tablewright.engine.documents.reading import Problem
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign
from tablewright.engine.lots import Lots
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.chronicle import chronicle, chronicle_to_write
from tablewright.games.opening_the_dark.files import making_up
from tablewright.games.opening_the_dark.files.belongings import add_belongings
from tablewright.games.opening_the_dark.files.problems import problems_of
from tablewright.games.opening_the_dark.files.shapes import DarkFile
from tablewright.games.opening_the_dark.files.sheets import file_from, sheet_from
from tablewright.games.opening_the_dark.madness.ethos import HIGHEST_STEP
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.traits import Attribute, Emotion


class DarkFormat(CharacterFormat[DarkFile]):
    shape = DarkFile
    on_trust = (
        "xp",
        "xp_to_come",
        "xp_spent",
        "extra_bonus_traits",
        "arts",
        "powers",
        "essence",
        "artifacts",
        "spirit",
    )

    def blank(self, view: View) -> DarkFile:
        return DarkFile(
            name="New character",
            concept="Who they are, in a few words",
            spread=chronicle(view).spread,
            persona="The face that they show",
            being="Who they are underneath",
            strength_of_being="What gives them back their Will",
            weakness_of_being="What they cannot resist",
            emotions=dict.fromkeys(view.catalogue[Emotion], 1),
            attributes=dict.fromkeys(view.catalogue[Attribute], 1),
            skills=dict.fromkeys(("dodge", "listen-spot", "drive", "search", "knowledge/history", "research"), 0),
            languages=["English"],
            weapons=["knife"],
        )

    def set_table(self, draft: Draft, file: DarkFile) -> None:
        if file.spread:
            chronicle_to_write(draft).spread = file.spread
        needed = {"ethos-above-ten": (file.ethos or 0) > HIGHEST_STEP, "changing-ethos": file.learning}
        draft.get(Campaign, "campaign").switches |= {switch: True for switch, on in needed.items() if on}

    def add(self, draft: Draft, file: DarkFile) -> Sheet:
        sheet = draft.add(sheet_from(draft.gm_view, file))
        add_belongings(draft, sheet, file)
        return sheet

    def write(self, view: View, character: Character) -> DarkFile:
        return file_from(view, view.need(Sheet, character.id))

    def problems(self, view: View, character: Character, file: DarkFile) -> Iterable[Problem]:
        return problems_of(view, view.need(Sheet, character.id), file)

    def levels(self, view: View) -> Mapping[str, str]:
        return {id: level.name for id, level in making_up.levels(view).items()}

    def random(self, view: View, lots: Lots, level: str, side: Side) -> DarkFile:
        levels = making_up.levels(view)
        return file_from(view, making_up.make_up(view, lots, levels.get(level) or next(iter(levels.values())), side))
