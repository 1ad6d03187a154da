"""What the engine asks of this game's character files."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablewright.engine.character_files import CharacterFormat, Conversion
from tablewright.engine.characters import Character, Side
from tablewright.engine.documents.reading import Problem
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign
from tablewright.engine.lots import Lots
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase
from tablewright.games.spirit_of_the_century.files import chance
from tablewright.games.spirit_of_the_century.files.converting.arriving import convert
from tablewright.games.spirit_of_the_century.files.converting.to_fari import write_fari
from tablewright.games.spirit_of_the_century.files.problems import problems
from tablewright.games.spirit_of_the_century.files.recipes import recipes
from tablewright.games.spirit_of_the_century.files.shapes import (
    AspectLine,
    CenturyFile,
    Gains,
    GearLine,
    PhaseLine,
    StuntLine,
)
from tablewright.games.spirit_of_the_century.files.sheets import add_sheet, write_sheet
from tablewright.games.spirit_of_the_century.pickup.advancement import Advancement
from tablewright.games.spirit_of_the_century.setting import setting_of
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill


class CenturyFormat(CharacterFormat[CenturyFile]):
    shape = CenturyFile
    on_trust = ("fate_points", "promised")
    tools = ("fari",)
    sources = ("Fari", "Foundry")

    def blank(self, view: View) -> CenturyFile:
        phases = view.catalogue[Phase]
        return CenturyFile(
            name="New character",
            concept="Who they are, in a few words",
            aspects=[
                AspectLine(name=f"{phase.name}, aspect {number}") for phase in phases.values() for number in (1, 2)
            ],
            skills=dict.fromkeys(view.catalogue[Skill], 0),
            stunts=[StuntLine(name="linguist")],
            gear=[GearLine(name="pocket-knife")],
            phases={
                id: PhaseLine(summary=" ".join(each.questions), novel="Its title" * (each.tells in ("novel", "guest")))
                for id, each in phases.items()
            },
            notes="Rate fifteen skills: one Superb, two Great, three Good, four Fair, five Average. Take five stunts.",
        )

    def set_table(self, draft: Draft, file: CenturyFile) -> None:
        if (gains := file.advancement) != Gains():
            draft.get(Campaign, "campaign").switches["advancement"] = True
            draft.add(Advancement(aspects=gains.aspects, stunts=gains.stunts, raised=gains.peak))
        if file.weirdness:
            draft.add(setting_of(draft.view).model_copy(update={"weirdness": file.weirdness}))

    def add(self, draft: Draft, file: CenturyFile) -> Sheet:
        return add_sheet(draft, file)

    def write(self, view: View, character: Character) -> CenturyFile:
        return write_sheet(view, view.need(Sheet, character.id))

    def problems(self, view: View, character: Character, file: CenturyFile) -> Iterable[Problem]:
        return problems(view, view.need(Sheet, character.id), file)

    def levels(self, view: View) -> Mapping[str, str]:
        return {id: level.name for id, level in recipes().levels.items()}

    def random(self, view: View, lots: Lots, level: str, side: Side) -> CenturyFile:
        return chance.at_random(view, lots, level, side)

    def convert_from(self, view: View, foreign: Any) -> Conversion | None:
        return convert(view, foreign)

    def convert_to(self, view: View, file: CenturyFile, tool: str) -> Conversion:
        return write_fari(view, file)
