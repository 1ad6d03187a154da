"""Choosing the setting, and finding what on the sheets no longer fits it."""

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.setting import (
    History,
    OpenTo,
    Setting,
    Weirdness,
    against_skill,
    against_stunt,
    setting_of,
)
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill

OPEN_TO = {"everyone": "everyone", "opposition": "the opposition only", "nobody": "nobody"}


class ChooseSetting(Command):
    """Say how weird the world is, who may have Mysteries, and how history behaves."""

    kind = "sotc.choose-setting"
    verb = "Change the setting"
    on_desk = True
    bookkeeping = True
    weirdness: str = ""
    history: str = ""
    mysteries: OpenTo | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        now, levels, histories = setting_of(view), view.catalogue[Weirdness], view.catalogue[History]

        def preview(values: Values) -> Preview:
            level, history = levels[values["weirdness"]], histories[values["history"]]
            suits = histories[level.history or history.id]
            warning = "" if suits is history else f"{level.name} all but needs history to be {suits.name.lower()}."
            return Preview(note=f"{level.summary} {history.summary}", warning=warning)

        fields = (
            Choice("weirdness", "Weirdness", [Pick(id, each.name) for id, each in levels.items()], now.weirdness),
            Choice("history", "History", [Pick(id, each.name) for id, each in histories.items()], now.history),
            Choice("mysteries", "Mysteries is open to", [Pick(*each) for each in OPEN_TO.items()], now.mysteries),
        )
        return Offer("Save", "", fields, "The setting", preview=preview)

    def apply(self, draft: Draft) -> None:
        setting = draft.add(Setting.model_validate(self.model_dump()))
        level, history = draft.catalogue[Weirdness][setting.weirdness], draft.catalogue[History][setting.history]
        text = f"The setting: {level.name}, {history.name}. Mysteries is open to {OPEN_TO[setting.mysteries]}."
        draft.log("sotc.setting-chosen", text, rule="setting", tone="note")


def misfits(view: View) -> list[tuple[Sheet, list[str]]]:
    """Each sheet with the names of its skills and stunts that the setting rules out."""

    def ruled_out(sheet: Sheet) -> list[str]:
        skills = [view.catalogue[Skill][id] for id, rating in sheet.skills.items() if rating > sheet.untrained]
        stunts = [taken.entry(view.catalogue) for taken in sheet.stunts]
        names = [skill.name for skill in skills if any(against_skill(view, sheet.side, skill.id))]
        return names + [stunt.name for stunt in stunts if any(against_stunt(view, sheet.side, stunt))]

    return [(sheet, names) for sheet in view.all(Sheet) if (names := ruled_out(sheet))]
