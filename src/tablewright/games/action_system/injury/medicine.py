"""Stabilising a wound, and treating it ("Healing")."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Question, Throw, step
from tablewright.engine.prompts import occupied
from tablewright.engine.story_time import UNITS, duration, pass_time
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.errors import Refusal
from tablewright.games.action_system.attributes import half_up
from tablewright.games.action_system.belongings import note_use
from tablewright.games.action_system.combat.turns import require_action, take_action
from tablewright.games.action_system.dice import modify, target_number
from tablewright.games.action_system.injury.clock import who_would_die
from tablewright.games.action_system.injury.marking import heal, life_left, worst_first
from tablewright.games.action_system.rolls.abilities import picks_of
from tablewright.games.action_system.rolls.circumstances import (
    TUCKED,
    Circumstanced,
    add_circumstances,
    roll_breaches,
    roll_fields,
)
from tablewright.games.action_system.rolls.throwing import Roll, before_the_dice, chances, target_of
from tablewright.games.action_system.rolls.totals import add_their_traits, skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Wound, WoundGrade
from tablewright.games.action_system.training import training, trainings_in, with_specialties

TAGS = ("heal",)
MOST_TENTHS = 5


class MedicalModifier(Entry):
    kind = "medical-modifiers"
    modifier: int


class Care(Roll):
    """A roll for one of a patient's wounds. One that is not on the sheet stands for dying or drowning as such."""

    holds_turn = True
    patient: Id
    wound: Id
    grade: str

    def cast(self) -> Sequence[Id]:
        return [self.character, self.patient]

    def card(self, view: View) -> Card:
        carer, patient = view.figure(self.character).name, view.figure(self.patient).name
        whom = "their own wound" if self.patient == self.character else patient
        return Card(f"{carer} tries to {self.goal.split()[0]} {whom}", [self.roll] if self.roll.dice else [])

    def wound_on(self, patient: Sheet) -> Wound | None:
        return next((wound for wound in patient.wounds if wound.id == self.wound), None)

    def tell(self, draft: Draft, patient: Sheet, result: str, rule: str) -> None:
        """Of a closed sheet, the players learn only whether it worked."""
        readers, sums = patient.audience(draft.gm_view), [self.roll] if self.roll.dice else []
        text = f"{self.title(draft.gm_view)}: {'a success' if not sums or self.succeeds() else 'a failure'}."
        self.log(
            draft, "action.tended", f"{text} {result}".strip() if readers is EVERYONE else text, sums=sums, rule=rule
        )
        if result and readers is not EVERYONE:
            draft.log("action.tended", result, audience=readers, rule=rule)


class Stabilising(Care):
    """`first_aid` gives back a point of LIF, once for each wound."""

    kind = "action.stabilising"
    goal: str = "stabilise them"
    first_aid: bool

    def begin(self, draft: Draft) -> Next:
        """A scratch needs no roll, unless the lack of one would say how bad a closed sheet's wound is."""
        closed = draft.gm_view.need(Sheet, self.patient).shown != "sheet"
        return self.throw(draft, "first aid") if self.against.value or closed else self._work(draft)

    def conclude(self, draft: Draft) -> Next:
        if self.succeeds():
            return self._work(draft)
        self.tell(draft, draft.gm_view.need(Sheet, self.patient), "", "stabilising")
        return DONE

    def _work(self, draft: Draft) -> Next:
        view, patient = draft.gm_view, draft.get(Sheet, self.patient)
        wound, grade, results = self.wound_on(patient), view.catalogue[WoundGrade][self.grade], []
        patient.vitals.tended = True
        if patient.vitals.drowned:
            patient.vitals.drowned, patient.vitals.breath, patient.stunning = False, None, 0
            from_wounds = sum(each.left for each in patient.wounds)
            patient.lethal = min(patient.lethal, max(patient.full_life // 2, from_wounds))
            results.append(f"{patient.name} breathes again: {life_left(patient)}.")
        if wound and wound.due is not None and not view.switch("simple-healing"):
            wound.held, wound.due = grade.bleeds, 2 * grade.bleeds
            results.append(f"The {grade.id} wound is held for {duration(grade.bleeds)}.")
        if wound and self.first_aid and not wound.aided:
            wound.aided = True
            results.append(f"{patient.name} gets back {heal(patient, 1, wound)} LIF: {life_left(patient)}.")
        self.tell(draft, patient, " ".join(results), "stabilising")
        return DONE


class Treatment(Care):
    """The patient does not bleed during the `seconds` that it takes."""

    kind = "action.treatment"
    goal: str = "treat them"
    seconds: int = 0

    def begin(self, draft: Draft) -> Next:
        time = draft.catalogue[WoundGrade][self.grade].time
        assert time
        return Throw(THE_GM, time.handful, "the time that treatment takes", self.timed)

    @step("timed")
    def timed(self, draft: Draft, thrown: Thrown) -> Next:
        self.seconds = sum(thrown.faces) * UNITS[draft.catalogue[WoundGrade][self.grade].time_unit]
        return Ask(THE_GM, self.whether_time_passes, self.spend_time)

    @step("whether-time-passes")
    def whether_time_passes(self, view: View, _: Id) -> Question:
        warning = who_would_die(view, self.seconds, in_care=self.patient)
        options = {
            "pass": Offer("Move the clock on", preview=lambda _: Preview(warning=warning)),
            "hold": Offer("Leave the clock"),
        }
        return Question(f"The work takes {duration(self.seconds)}.", options)

    @step("spend-time")
    def spend_time(self, draft: Draft, answer: Answer) -> Next:
        self.log(draft, "action.treating", f"The work takes {duration(self.seconds)}.", rule="treatment", tone="note")
        if answer.choice == "pass":
            patient = draft.get(Sheet, self.patient)
            was, patient.stable = patient.stable, True
            pass_time(draft, self.seconds)
            patient.stable &= was
        return DONE if draft.gm_view.need(Sheet, self.patient).state == "dead" else self.throw(draft, "treatment")

    def worth(self, points: int = 0) -> int:
        """Tenths of the wound restored: one for every two points of effect, or part of two."""
        return min(MOST_TENTHS, half_up(self.effect_number(points))) if self.succeeds(points) else -1

    def conclude(self, draft: Draft) -> Next:
        patient, result = draft.get(Sheet, self.patient), ""
        if self.succeeds():
            patient.vitals.tended = True
            if wound := self.wound_on(patient):
                wound.treated, wound.due, wound.held = True, None, None
                back = heal(patient, min(wound.left, wound.damage * self.worth() // 10), wound)
                result = f"The {wound.grade} wound is closed, and {10 * self.worth()}% of it heals"
                result += f". {patient.name} gets back {back} LIF: {life_left(patient)}."
        self.tell(draft, patient, result, "treatment")
        return DONE


class CareCommand(Circumstanced):
    """It is always the worst wound in need that is seen to."""

    skills: ClassVar[tuple[str, ...]]
    patient: Id
    skill: str | None = None
    conditions: list[str] | None = None

    @classmethod
    def need(cls, view: View, patient: Sheet) -> tuple[Id, WoundGrade, int] | None:
        """The wound, its grade and the target number."""
        raise NotImplementedError

    @classmethod
    def _need(cls, view: View, patient: Sheet) -> tuple[Id, WoundGrade, int]:
        light = view.catalogue[WoundGrade]["light"]
        return cls.need(view, patient) or ("", light, light.treat)

    @classmethod
    def _totals(cls, view: View, sheet: Sheet, values: Values) -> tuple[Total, Total | None]:
        known, patient = training(view, sheet, values["skill"]), view.find(Sheet, values["patient"])
        roll = add_circumstances(view, sheet, skill_total(view, sheet, known), values, known)
        for row in (view.catalogue[MedicalModifier][id] for id in values["conditions"]):
            modify(view, roll, row.modifier, "circumstance", row.name)
        if patient is None:
            return roll, None
        against = target_of(target_number(view, cls._need(view, patient)[2]))
        if against.value or patient.shown != "sheet":
            add_their_traits(view, roll, against, patient, TAGS)
        return roll, against

    @classmethod
    def _patients(cls, view: View, character: Id) -> list[Pick]:
        busy = occupied(view)
        picks = []
        for figure in sorted(
            view.in_sight(), key=lambda figure: (figure.side != view.figure(character).side, not figure.out)
        ):
            sheet = view.find(Sheet, figure.id)
            need = sheet and cls.need(view, sheet)
            if (need or not sheet) and figure.out != "dead" and figure.id not in busy:
                what = f"{need[1].id} wound" if need and need[0] else figure.out
                picks.append(Pick(figure.id, f"{figure.name} ({what})" if what else figure.name, name=figure.name))
        if not picks:
            raise Refusal("no-target", "Nobody needs that just now.")
        return picks

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet = require_action(view, character)

        def preview(values: Values) -> Preview:
            roll, against = cls._totals(view, sheet, values)
            if against is None:
                return Preview([before_the_dice(view, roll)], note="You do not know how bad it is.")
            if not against.value:
                return Preview(note="It is only a scratch, and needs no roll.")
            return Preview([before_the_dice(view, roll), against], chances(view, sheet, roll, against.value, "succeed"))

        def breaches(values: Values) -> Iterator[Breach]:
            known = training(view, sheet, values["skill"])
            return roll_breaches(view, sheet, values, known, known.skill.attribute)

        rows = view.catalogue[MedicalModifier].values()
        fields = [
            Choice("patient", "Patient", cls._patients(view, character)),
            Choice("skill", "Skill", picks_of(with_specialties(view, sheet, trainings_in(view, sheet, *cls.skills)))),
            Several("conditions", "Conditions", [Pick(r.id, f"{r.name} {signed(r.modifier)}") for r in rows], least=0),
            *roll_fields(view, sheet),
        ]
        return Offer(
            cls.verb, f"{cls.verb} {{patient}} with {{skill}}", fields, sheet.name, "", preview, breaches, TUCKED
        )

    def particulars(self, draft: Draft) -> Values:
        view = draft.gm_view
        roll, against = self._totals(view, view.need(Sheet, self.character), self.model_dump())
        wound, grade, _ = self._need(view, view.need(Sheet, self.patient))
        note_use(draft, self.character, str(self.skill).partition("/")[0])
        take_action(draft, self.character)
        parties = {"character": self.character, "patient": self.patient}
        return {**parties, "roll": roll, "against": against, "wound": wound, "grade": grade.id}


class Stabilise(CareCommand):
    """Give first aid: stop bleeding for a time, keep someone from dying, or bring back the drowned."""

    kind = "action.stabilise"
    verb = "Stabilise"
    skills = ("first-aid", "physician")

    @classmethod
    def need(cls, view: View, patient: Sheet) -> tuple[Id, WoundGrade, int] | None:
        grades = view.catalogue[WoundGrade]
        if patient.vitals.drowned:
            return "", grades["serious"], grades["serious"].stabilise
        wounds = [wound for wound in worst_first(view, patient.wounds) if not wound.treated]
        open_ones = [w for w in wounds if w.due is not None and not w.held and not view.switch("simple-healing")]
        for wound in open_ones or [wound for wound in wounds if not wound.aided]:
            grade = grades[wound.grade]
            return wound.id, grade, max(grade.stabilise, grades["light"].stabilise * (patient.state == "dying"))
        return ("", grades["light"], grades["light"].stabilise) if patient.state == "dying" else None

    def apply(self, draft: Draft) -> None:
        skill = training(draft.view, draft.view.need(Sheet, self.character), str(self.skill)).skill
        draft.start(Stabilising(**self.particulars(draft), first_aid="first-aid" in (skill.id, skill.replaces)))


class Treat(CareCommand):
    """Close a wound for good, and heal up to half of it. It takes minutes or hours."""

    kind = "action.treat"
    verb = "Treat"
    skills = ("physician", "surgery")

    @classmethod
    def need(cls, view: View, patient: Sheet) -> tuple[Id, WoundGrade, int] | None:
        for wound in worst_first(view, patient.wounds):
            if (grade := view.catalogue[WoundGrade][wound.grade]).treat and not wound.treated:
                return wound.id, grade, grade.treat
        return None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        if conflict_in(view):
            raise Refusal("busy", "Treatment takes minutes or hours. End the fight first.")
        return super().offer_to(view, character)

    def apply(self, draft: Draft) -> None:
        draft.start(Treatment(**self.particulars(draft)))
