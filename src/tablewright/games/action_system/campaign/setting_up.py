"""The GM's choices among what the book offers."""

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.games.action_system.actions import CombatModifier, modifiers_in
from tablewright.games.action_system.setting import (
    Detail,
    Level,
    combat_modifier,
    setting_of,
    setting_to_change,
    traits_of,
)
from tablewright.games.action_system.skills import SkillList

DETAILS = {
    "all": "groups, skills and specialties",
    "specialties": "skills and specialties",
    "skills": "skills only",
    "groups": "groups only",
}


class SettingCommand(Command):
    on_desk = True
    bookkeeping = True


class SetUp(SettingCommand):
    """Choose the campaign's level, its skill list, and how finely skills are bought."""

    kind = "action.set-up"
    verb = "Level and skills"
    level: str | None = None
    skill_list: str | None = None
    detail: Detail | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        setting, levels = setting_of(view), view.catalogue[Level]

        def preview(values: Values) -> Preview:
            return Preview(
                note=f"{levels[values['level']].summary} {view.catalogue[SkillList][values['skill_list']].summary}"
            )

        fields = (
            Choice("level", "Level", [Pick(id, each.name) for id, each in levels.items()], setting.level),
            Choice(
                "skill_list",
                "Skill list",
                [Pick(id, e.name) for id, e in view.catalogue[SkillList].items()],
                setting.skill_list,
            ),
            Choice("detail", "Characters buy", [Pick(id, words) for id, words in DETAILS.items()], setting.detail),
        )
        return Offer("Save", "", fields, "This campaign", preview=preview)

    def apply(self, draft: Draft) -> None:
        setting = setting_to_change(draft)
        setting.level, setting.skill_list, setting.detail = str(self.level), str(self.skill_list), self.detail or "all"
        level, skills = draft.catalogue[Level][setting.level].name, draft.catalogue[SkillList][setting.skill_list].name
        text = f"The campaign is {level}, with the {skills} skill list: {DETAILS[setting.detail]}."
        draft.log("action.set-up", text, rule="campaign-level", tone="note")


class BanTraits(SettingCommand):
    """Say which traits have no place in this campaign."""

    kind = "action.ban-traits"
    verb = "Traits not allowed"
    traits: list[str] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        picks = [Pick(id, trait.name) for id, trait in traits_of(view).items()]
        return Offer("Save", "", [Several("traits", "Not allowed", picks, setting_of(view).banned, least=0)], "Traits")

    def apply(self, draft: Draft) -> None:
        setting_to_change(draft).banned = self.traits or []
        names = listed(traits_of(draft.view)[id].name for id in self.traits or ())
        draft.log("action.traits-banned", f"Traits not allowed: {names or 'none'}.", rule="trait-legality", tone="note")


class SetModifier(SettingCommand):
    """Change what cover, size, surprise or speed is worth in an attack."""

    kind = "action.set-modifier"
    verb = "Change a combat modifier"
    row: str
    modifier: int | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        picks = [
            Pick(
                id,
                row.name,
                [Number("modifier", "Modifier", -30, 30, combat_modifier(view, id)[0])],
                group=row.group.capitalize(),
            )
            for id, row in view.catalogue[CombatModifier].items()
        ]
        return Offer(
            "Save", "Make {row} worth {modifier}", [Choice("row", "Row", picks, "surprise")], "Combat modifiers"
        )

    def apply(self, draft: Draft) -> None:
        setting_to_change(draft).modifiers[self.row] = self.modifier or 0
        text = f"{draft.catalogue[CombatModifier][self.row].name} is now worth {signed(self.modifier or 0)}."
        draft.log("action.modifier-set", text, rule="attack-modifiers", tone="note")


class SetVisibility(SettingCommand):
    """Say how well anyone can see in this scene. It goes into every attack."""

    kind = "action.set-visibility"
    verb = "Light and weather"
    visibility: str | None = None
    dark: bool | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        dark = [Flag("dark", "It is darkness, which Night Vision sees through", setting_of(view).dark)]
        picks = [
            Pick("clear", "Plain to see"),
            *(Pick(row.id, row.name, dark) for row in modifiers_in(view.catalogue, "visibility")),
        ]
        return Offer(
            "Save", "{visibility}", [Choice("visibility", "Visibility", picks, setting_of(view).visibility)], cls.verb
        )

    def apply(self, draft: Draft) -> None:
        setting, row = setting_to_change(draft), draft.catalogue[CombatModifier].get(self.visibility or "")
        setting.visibility, setting.dark = row.id if row else "", bool(self.dark)
        text = f"Everything is {row.name.lower() if row else 'plain to see'}{' by darkness' * setting.dark}."
        draft.log("action.visibility-set", text, rule="attack-modifiers", tone="note")


def clear_the_air(draft: Draft) -> None:
    """Light and weather belong to one scene."""
    if setting_of(draft.gm_view).visibility:
        setting = setting_to_change(draft)
        setting.visibility, setting.dark = "", False
