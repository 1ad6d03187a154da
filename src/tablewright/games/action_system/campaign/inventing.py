"""Attributes, traits, skills and groups of the GM's own, on the book's guidelines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.games.action_system.attributes import ROLES, Attribute, DerivedAttribute, divide_up
from tablewright.games.action_system.building.ledger import attribute_budget
from tablewright.games.action_system.campaign.setting_up import SettingCommand
from tablewright.games.action_system.rolls.abilities import attribute_picks
from tablewright.games.action_system.setting import attributes_of, derived_of, groups_of, setting_to_change, skills_of
from tablewright.games.action_system.skills import COMMON_LEVELS, Skill, SkillGroup
from tablewright.games.action_system.traits import USUAL, Bonus, Trait

FEWEST_SKILLS, MOST_SKILLS = 5, 8
MOST_FOR_A_TRAIT = 3


def _name(key: str, label: str, example: str, *, required: bool = True) -> Text:
    return Text(key, label, example, most=NAME_LENGTH, required=required)


def _abbreviation(view: View, name: str) -> str:
    """A name's first three letters, with a number if those are taken."""
    stem = re.sub(r"[^a-z]", "", unicodedata.normalize("NFKD", name).lower())[:3] or "own"
    taken = {*attributes_of(view), *derived_of(view), *skills_of(view)}
    return next(id for n in count(1) if (id := f"{stem}{n if n > 1 else ''}") not in taken)


def _skill_picks(view: View) -> list[Pick]:
    return [Pick(skill.id, skill.name) for skill in sorted(skills_of(view).values(), key=lambda skill: skill.name)]


class AddAttributes(SettingCommand):
    """Add a group of attributes beside Body and Mind. New characters get more Attribute Points for it."""

    kind = "action.add-attributes"
    verb = "New attribute group"
    group: str
    power: str
    aptitude: str = ""
    resistance: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            _name("group", "The group", "Psi"),
            _name("power", "Its attribute for power", "Force"),
            _name("aptitude", "For aptitude, if it has another", "Finesse", required=False),
            _name("resistance", "For resistance, if it has another", "Shielding", required=False),
        )
        return Offer("Add", "", fields, cls.verb)

    def apply(self, draft: Draft) -> None:
        added = []
        for role in ROLES:
            if name := getattr(self, role):
                added.append(Attribute(id=_abbreviation(draft.view, name), name=name, group=self.group, role=role))
                setting_to_change(draft).attributes.append(added[-1])
        names = listed(f"{each.name} ({each.short})" for each in added)
        text = (
            f"The {self.group} group has {names}. A new character has {attribute_budget(draft.view)} Attribute Points."
        )
        draft.log("action.attributes-added", text, rule="custom-attributes", tone="note")


def _suggested_cost(view: View, values: Values) -> int:
    return divide_up(10, values["times"]) + any(attributes_of(view)[id].role == "aptitude" for id in values["of"])


class AddDerived(SettingCommand):
    """Add a derived attribute: a multiple of one attribute, or of the mean of several."""

    kind = "action.add-derived"
    verb = "New derived attribute"
    name: str
    of: list[str]
    times: int = 1
    cost: int = 0

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def preview(values: Values) -> Preview:
            return Preview(
                note=f"The book suggests {_suggested_cost(view, values)} Character Points for each extra point."
            )

        fields = (
            _name("name", "Name", "Mana"),
            Several("of", "The mean of", attribute_picks(view), ["wil"]),
            Number("times", "Times", 1, 10, 1),
            Number("cost", "Cost of a point, or 0 for the suggested one", 0, 20),
        )
        return Offer("Add", "", fields, cls.verb, preview=preview)

    def apply(self, draft: Draft) -> None:
        id, cost = _abbreviation(draft.view, self.name), self.cost or _suggested_cost(draft.view, self.model_dump())
        setting_to_change(draft).derived.append(
            DerivedAttribute(id=id, name=self.name, of=self.of, times=self.times, cost=cost)
        )
        text = f"Everyone has {self.name} ({id.upper()}), at {cost} Character Points for an extra point."
        draft.log("action.derived-added", text, rule="custom-derived", tone="note")


class AddTrait(SettingCommand):
    """Add a trait with the usual three levels."""

    kind = "action.add-trait"
    verb = "New trait"
    name: str
    summary: str = ""
    advantage: bool = False
    innate: bool = False
    effect: str = "story"
    when: str | None = None
    skills: list[str] | None = None
    group: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def breaches(values: Values) -> Iterator[Breach]:
            if len(values.get("skills") or ()) > MOST_FOR_A_TRAIT:
                yield Breach(
                    "custom-traits", f"A trait bears on up to {MOST_FOR_A_TRAIT} skills, not {len(values['skills'])}."
                )

        effects = [
            Pick("story", "nothing but the story"),
            Pick("when", "rolls in some situation", [Text("when", "When", "when it is raining")]),
            Pick("skills", "up to three skills", [Several("skills", "Skills", _skill_picks(view), least=0)]),
            Pick(
                "group",
                "a skill group",
                [Choice("group", "Group", [Pick(id, g.name) for id, g in groups_of(view).items()])],
            ),
            Pick("attribute", "an attribute of the buyer's choice"),
        ]
        fields: list[Field] = [_name("name", "Name", "Sea Legs"), Text("summary", "What it is", required=False)]
        fields += [
            Flag("advantage", "It is an advantage"),
            Flag("innate", "It is innate"),
            Choice("effect", "It changes", effects),
        ]
        return Offer("Add", "", fields, cls.verb, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        setting, sign = setting_to_change(draft), 1 if self.advantage else -1
        amounts = (sign * USUAL[0], sign * USUAL[1], sign * USUAL[2])
        tiers = {
            "story": ("slight", "strong", "overwhelming"),
            "attribute": [f"{signed(sign * n)} to it" for n in (1, 2, 3)],
        }
        trait = Trait(
            id=f"own-trait-{len(setting.traits) + 1}",
            name=self.name,
            summary=self.summary,
            advantage=self.advantage,
            innate=self.innate,
            control=not self.advantage,
            tiers=dict(zip((1, 2, 3), tiers.get(self.effect, map(signed, amounts)), strict=True)),
            chooses=["attribute"] if self.effect == "attribute" else [],
        )
        if self.effect not in tiers:
            groups = [self.group] if self.group else []
            trait.bonuses = [Bonus(amounts=amounts, when=self.when or "", skills=self.skills or [], groups=groups)]
        setting.traits.append(trait)
        draft.log("action.trait-added", f"There is a new trait: {self.name}.", rule="custom-traits", tone="note")


class AddSkillGroup(SettingCommand):
    """Make a skill group out of skills that are on the list."""

    kind = "action.add-group"
    verb = "New skill group"
    name: str
    skills: list[str]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def breaches(values: Values) -> Iterator[Breach]:
            if not FEWEST_SKILLS <= len(values["skills"]) <= MOST_SKILLS:
                yield Breach(
                    "skill-lists",
                    f"A group holds {FEWEST_SKILLS} to {MOST_SKILLS} skills, not {len(values['skills'])}.",
                )

        fields = _name("name", "Name", "Seafaring"), Several("skills", "Skills to move into it", _skill_picks(view))
        return Offer("Add", "", fields, cls.verb, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        setting = setting_to_change(draft)
        setting.groups.append(SkillGroup(id=f"own-group-{len(setting.groups) + 1}", name=self.name))
        setting.placed |= dict.fromkeys(self.skills, setting.groups[-1].id)
        draft.log("action.group-added", f"There is a new skill group: {self.name}.", rule="skill-lists", tone="note")


class EditSkills(SettingCommand):
    """Put a skill on the campaign's list, move it to another group, or take it off."""

    kind = "action.edit-skills"
    verb = "Change the skill list"
    skill: str
    group: str | None = None
    name: str | None = None
    attribute: str | None = None
    typed: bool | None = None
    common: bool | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        new: list[Field] = [
            _name("name", "Name", "Arcane Lore"),
            Choice("attribute", "Usual attribute", attribute_picks(view), "int"),
            Flag("typed", "It is bought Type by Type"),
            Flag("common", f"Everyone has it at {COMMON_LEVELS}"),
        ]
        listed_now = skills_of(view)
        picks = [
            Pick("new", "a new skill", new),
            *(Pick(p.value, p.label, group="On the list") for p in _skill_picks(view)),
        ]
        picks += [
            Pick(id, each.name, group="Not on it") for id, each in view.catalogue[Skill].items() if id not in listed_now
        ]
        groups = [
            *(Pick(id, f"in {group.name}", name=group.name) for id, group in groups_of(view).items()),
            Pick("none", "off the list"),
        ]
        fields = Choice("skill", "Skill", picks), Choice("group", "Group", groups)
        return Offer("Save", "Put {skill} {group}", fields, "The skill list")

    def apply(self, draft: Draft) -> None:
        setting, id, group = setting_to_change(draft), self.skill, "" if self.group == "none" else str(self.group)
        if self.name:
            id, free = f"own-skill-{len(setting.skills) + 1}", COMMON_LEVELS * bool(self.common)
            home, attribute = group or next(iter(groups_of(draft.view))), str(self.attribute)
            setting.skills.append(
                Skill(id=id, name=self.name, group=home, attribute=attribute, typed=bool(self.typed), free=free)
            )
        name = self.name or (skills_of(draft.view).get(id) or draft.catalogue[Skill][id]).name
        setting.placed[id] = group
        where = f"in {groups_of(draft.view)[group].name}" if group else "off the list"
        draft.log("action.skills-edited", f"{name} is {where}.", rule="skill-lists", tone="note")
