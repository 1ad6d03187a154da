"""Maneuvers: changing the situation without dealing stress."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from pydantic import Field as Key

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Lazy, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Answer, Ask, Next, Question, step
from tablewright.engine.turns import targets
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, place_aspect
from tablewright.games.spirit_of_the_century.belongings import impose
from tablewright.games.spirit_of_the_century.conflict.attacks import Assault, face, zones_apart
from tablewright.games.spirit_of_the_century.conflict.moving import PERSON_WEIGHT, shove
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Bonus, Exempt, Lasting
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.references import (
    Line,
    Name,
    Skills,
)
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import fixed_preview, opposed_preview
from tablewright.games.spirit_of_the_century.rolls.simple import chosen_difficulty, difficulty_choice, report
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks
from tablewright.games.spirit_of_the_century.zones import Zone, zone_of

UNOPPOSED = ("scene", "clear", "feat")
SHOVES = ("push", "knockback")


class Maneuver(Entry):
    """What a kind of maneuver `does`, with the skills that it usually takes and meets."""

    kind = "maneuvers"
    does: Literal["aspect", "scene", "clear", "disarm", "push", "knockback", "feat"] = "aspect"
    skills: Skills = Key(default_factory=list, title="Rolled with", examples=[["Fists"]])
    defences: Skills = Key(default_factory=list, title="Resisted with", examples=[["Athletics"]])
    aspect: Line = Key(default="", title="The usual aspect", examples=["Off Balance"])
    personal: bool = Key(default=False, title="Its free tag cannot be handed on")
    needs: Name = Key(default="", title="Needs a stunt that bends the rule")


def _removable(view: View, character: Id) -> list[Aspect]:
    return [
        each for each in view.all(Aspect) if not each.permanent and not each.severity and each.known_by(view, character)
    ]


def _target(view: View, character: Id, maneuver: Maneuver) -> Choice:
    def ways_out(target: Id) -> list[Field]:
        zones = [Pick(zone.id, zone.name) for zone in view.all(Zone) if zone.id != zone_of(view, target)]
        return [Choice("toward", "Toward", zones)] if zones and maneuver.does in SHOVES else []

    foes = targets(view, character)
    return Choice("target", "Target", Lazy(lambda: [Pick(each.id, each.name, ways_out(each.id)) for each in foes]))


def _fields(abilities: Abilities, maneuver: Maneuver) -> list[Field]:
    view, character = abilities.view, abilities.sheet.id
    every = list(view.catalogue[Skill].values())
    skills = [skill for skill in every if skill.id in maneuver.skills] or every
    fields: list[Field] = [
        composing.skill_choice(abilities, skills, ["maneuver", maneuver.id]),
        difficulty_choice(view) if maneuver.does in UNOPPOSED else _target(view, character, maneuver),
    ]
    if maneuver.does == "aspect" and not maneuver.defences:
        fields.append(Choice("against", "They resist with", [Pick("", "the usual skills"), *skill_picks(every)]))
    if maneuver.does in ("aspect", "scene"):
        fields += [
            Text("name", "Aspect", maneuver.aspect, maneuver.aspect),
            Flag("sticky", "Sticky: stays after a tag"),
        ]
    elif maneuver.does == "clear":
        picks = [Pick(aspect.id, aspect.name) for aspect in _removable(view, character)]
        if not picks:
            raise Refusal("no-target", "There is no temporary aspect to clear.")
        fields.append(Choice("aspect", "Aspect", picks))
    elif maneuver.does in SHOVES:
        fields.append(Number("weight", "Their weight factor", 0, 12, PERSON_WEIGHT))
    return fields


def _defences(view: View, maneuver: Maneuver, values: Values) -> Sequence[str]:
    skill = view.catalogue[Skill][values["skill"]]
    by_scope = ["athletics"] if "physical" in skill.scopes else ["resolve"]
    return (
        [values["against"]]
        if values.get("against")
        else maneuver.defences or (skill.attack.defences if skill.attack else by_scope)
    )


class MakeManeuver(composing.Attempting):
    """Place an aspect on someone or on the scene, clear one, disarm, push or throw."""

    kind = "sotc.maneuver"
    verb = "Maneuver"
    quick = True
    maneuver: str = "advantage"
    skill: str | None = None
    target: Id = ""
    against: str = ""
    difficulty: int | str = 0
    name: str | None = None
    sticky: bool = False
    aspect: Id | None = None
    weight: int | None = None
    toward: Id | None = None

    @classmethod
    def _roll(cls, abilities: Abilities, values: Values) -> "Maneuvering":
        maneuver = abilities.view.catalogue[Maneuver][values["maneuver"]]
        attempt = composing.attempt_from(abilities, values["skill"], ["maneuver", maneuver.id], values)
        keys = {
            key: values[key] for key in ("maneuver", "name", "sticky", "aspect", "weight", "toward") if values.get(key)
        }
        if maneuver.does in UNOPPOSED:
            return Maneuvering(attempt=attempt, difficulty=chosen_difficulty(values), **keys)
        physical = "physical" in abilities.view.catalogue[Skill][attempt.skill].scopes
        tags = [f"resisting-{maneuver.id}", "resisting-maneuver", "health-defence" if physical else "composure-defence"]
        defence = face(abilities, attempt, values["target"], _defences(abilities.view, maneuver, values), tags)
        return Maneuvering(attempt=attempt, resistances=[defence], **keys)

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        abilities, picks = Abilities(view, character), []
        composing.require_action(abilities)
        for maneuver in view.catalogue[Maneuver].values():
            with suppress(Refusal):
                if not maneuver.needs or abilities.has(maneuver.needs):
                    picks.append(Pick(maneuver.id, maneuver.name, _fields(abilities, maneuver)))

        def preview(values: Values) -> Preview:
            roll = cls._roll(abilities, values)
            reckoning = Reckoning(abilities, roll.attempt)
            if roll.resistances:
                return opposed_preview(view, reckoning, roll.resistances[0], 1, "gain a shift")
            return fixed_preview(reckoning, roll.difficulty)

        def breaches(values: Values) -> Iterator[Breach]:
            attempt = cls._roll(abilities, values).attempt
            yield from composing.roll_breaches(Reckoning(abilities, attempt), action=True)
            if values["maneuver"] in SHOVES and zones_apart(view, attempt, values["target"]) != 0:
                yield Breach("shoving", f"{view.figure(values['target']).name} is in another zone, out of reach.")

        fields = [Choice("maneuver", "Maneuver", picks), *composing.circumstances(abilities)]
        offer = Offer(cls.verb, "{maneuver} with {skill}", fields, abilities.sheet.name, preview=preview)
        offer.breaches, offer.tucked = breaches, (*composing.TUCKED, "against", "weight")
        return offer

    def apply(self, draft: Draft) -> None:
        roll = self._roll(Abilities(draft.gm_view, self.character), self.model_dump())
        composing.take_action(draft, roll.attempt)
        draft.start(roll)


class Maneuvering(Assault):
    kind = "sotc.maneuver"
    maneuver: str
    name: str = ""
    sticky: bool = False
    aspect: Id = ""
    weight: int = 0
    toward: Id = ""

    def describe(self, view: View) -> str:
        on = f" on {view.figure(self.defender).name}" if self.resistances else ""
        aim = view.catalogue[Maneuver][self.maneuver].name.lower()
        return f"{view.figure(self.actor).name} uses {self.skill_name}{on} to {aim}"

    def settle(self, draft: Draft) -> Next:
        maneuver = draft.catalogue[Maneuver][self.maneuver]
        if not self.resistances:
            report(draft, self, "sotc.maneuvered", "maneuver")
        else:
            result = counted(self.margin, "shift") if self.won else "it fails"
            text = f"{self.scores(draft.gm_view)}: {result}."
            self.log(
                draft, "sotc.maneuvered", text, sums=self.sums, rule="maneuver", tone="good" if self.won else "bad"
            )
        if not self.won:
            return self.repelled(draft) if self.resistances else self.finish(draft)
        if maneuver.does == "aspect":
            return Ask(self.defender, self.whether_to_bear_it, self.bear)
        if maneuver.does == "scene":
            self._place(draft, None)
        elif maneuver.does == "disarm":
            _disarm(draft, self.defender, self.margin)
        elif maneuver.does == "clear" and (aspect := draft.gm_view.find(Aspect, self.aspect)):
            draft.log("sotc.aspect-removed", f"“{aspect.name}” is gone.", audience=aspect.audience(draft.gm_view))
            aspect.discard(draft)
        elif maneuver.does in SHOVES:
            weight = max(0, self.weight + self.reckoning(draft.gm_view).extra("weight"))
            shove(
                draft, self.defender, self.toward, self.margin, weight, self.actor if maneuver.does == "push" else None
            )
        return self.finish(draft)

    @step("whether-to-bear-it")
    def whether_to_bear_it(self, view: View, character: Id) -> Question:
        sheet, options = view.need(Sheet, character), {"accept": Offer("Take it")}
        if sheet.fate_points:
            options["refuse"] = Offer("Shrug it off", cost="1 fate point")
        return Question(
            f"{sheet.name} would gain the aspect “{self.name}”.", options, {"choice": "accept"}, "maneuvers"
        )

    @step("bear")
    def bear(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "accept":
            self._place(draft, self.defender)
        else:
            sheet = draft.get(Sheet, self.defender)
            sheet.spend(1)
            self.log(
                draft, "sotc.aspect-refused", f"{sheet.name} pays a fate point to avoid “{self.name}”.", rule="maneuver"
            )
        return self.finish(draft)

    def _place(self, draft: Draft, owner: Id | None) -> None:
        view, maneuver = draft.gm_view, draft.catalogue[Maneuver][self.maneuver]
        sticky = self.sticky and (self.margin >= SPIN or not view.switch("sticky-needs-spin"))
        studied = self.actor if self.reckoning(view).has("studied") else None
        place_aspect(
            draft, self.name, owner, self.actor, fragile=not sticky, passable=not maneuver.personal, studied=studied
        )
        holder, nature = view.figure(owner).name if owner else "The scene", "sticky" if sticky else "fragile"
        text = f"{holder} gains the {nature} aspect “{self.name}”. {view.figure(self.actor).name} has a free tag."
        self.log(draft, "sotc.aspect-placed", text, rule="temporary-aspects")


def _disarm(draft: Draft, character: Id, shifts: int) -> None:
    """Picking the weapon up is a supplemental action, made worse by the shifts. Or it takes a whole action."""
    armed, actions = ["weapons", "guns"], ["attack", "maneuver", "block", "sprint"]
    effects: list[AnyEffect] = [
        Exempt(rule="barred", skills=armed, during=["defence"], not_during=["resisting-draw-fire"]),
        Bonus(bonus=-1 - shifts, skills=armed, during=actions),
        Bonus(bonus=-1 - shifts, not_skills=armed, during=actions, when="Snatching the weapon up as well"),
        Action(action="Spend the action on re-arming", deed="spend-turn-to-lift"),
    ]
    impose(draft, character, Lasting(name="Disarmed", once=True, effects=effects))
    text = (
        f"{draft.gm_view.figure(character).name} is disarmed, and acts at {signed(-1 - shifts)} to get the weapon back."
    )
    draft.log("sotc.disarmed", text, rule="disarm")
