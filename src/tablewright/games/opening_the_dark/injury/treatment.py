"""Treat Injury: first aid, long-term care, surgery, and help against disease or poison ("Medical Tasks")."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.story_time import DAY, duration
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.effects import Effect, Span, for_a_time
from tablewright.games.opening_the_dark.gear import Track
from tablewright.games.opening_the_dark.injury.damage import innate_toughness
from tablewright.games.opening_the_dark.injury.recovery import heal
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, lengthy_breaches, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import extras_field
from tablewright.games.opening_the_dark.rolls.simple import may_attempt
from tablewright.games.opening_the_dark.sheets import DYING, Sheet, by_name, in_sight, tell
from tablewright.games.opening_the_dark.traits import Skill

MEDICINE = ("intelligence", "treat-injury")


class Treatment(Entry):
    kind = "treatments"
    difficulty: int
    dice: int = 0
    takes: Span | None = None


def _count(draft: Draft, patient: Sheet, key: str) -> None:
    patient.effects.append(for_a_time(draft.gm_view, DAY, Effect(type="use", key=key, name="Treated")))


def _require_training(view: View, sheet: Sheet) -> None:
    skill = view.catalogue[Skill][MEDICINE[1]]
    if not may_attempt(view, sheet, skill):
        raise Refusal("untrained", f"{sheet.name} has no {skill.name}. The GM can make the roll as an exception.")


def _aid_left(view: View, patient: Sheet, track: Track) -> int:
    return innate_toughness(view, patient, track) - len(patient.having("use", f"first-aid {track}"))


class FirstAid(Task):
    kind = "dark.first-aid"
    holds_turn = True
    patient: Id
    track: Track = "health"

    def cast(self) -> Sequence[Id]:
        return [self.character, self.patient]

    def card(self, view: View) -> Card:
        healer, patient = view.figure(self.character).name, view.figure(self.patient).name
        return replace(super().card(view), title=f"{healer} gives {patient} first aid at Difficulty {self.difficulty}")

    def conclude(self, draft: Draft) -> Next:
        """For the dying, the point that comes back is the one that was killing them."""
        patient = draft.get(Sheet, self.patient)
        if self.won and patient.health == DYING:
            patient.health -= 1
            patient.grievous = min(patient.grievous, patient.health)
            _count(draft, patient, "first-aid health")
            self.log(draft, "dark.stabilised", f"{patient.name} will live.", rule="first-aid", tone="good")
        elif self.won and patient.out != "dead":
            text = f"{patient.name} gets back {heal(patient, self.track, 1)} {self.track.capitalize()}."
            _count(draft, patient, f"first-aid {self.track}")
            tell(draft, patient, "dark.treated", text, "first-aid", "good")
        return DONE


class GiveFirstAid(RollCommand):
    """Use a medical kit to give back a point of Stun or Health, which saves the dying."""

    kind = "dark.first-aid"
    verb = "First aid"
    quick = True
    patient: Id
    track: Track | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        picks = []
        for figure in sorted(in_sight(view), key=lambda figure: (figure.out != "dying", figure.side != sheet.side)):
            seen = view.find(Sheet, figure.id)
            tracks = [track for track in ("health", "stun") if seen and getattr(seen, track)]
            if figure.out == "dying":
                picks.append(Pick(figure.id, figure.name))
            elif tracks and sheet.skill(MEDICINE[1]):
                picks.append(
                    Pick(figure.id, figure.name, [Choice("track", "For", [Pick(t, t.title()) for t in tracks])])
                )
        if not picks or sheet.out:
            return None
        turn = turn_fields(view, sheet)
        _require_training(view, sheet)
        extras = extras_field(view, sheet, MEDICINE, social=False)
        return cls.form(
            view, sheet, "Use a medical kit on {patient}", [Choice("patient", "Patient", picks), *turn, *extras]
        )

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        pool, difficulty = (
            action_pool(view, sheet, *MEDICINE, values),
            view.catalogue[Treatment]["first-aid"].difficulty,
        )
        return FirstAid.of(view, pool, difficulty, patient=values["patient"], track=values.get("track") or "health")

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        if (track := values.get("track")) and _aid_left(
            view, patient := view.need(Sheet, values["patient"]), track
        ) < 1:
            most = counted(innate_toughness(view, patient, track), "time")
            yield Breach("first-aid", f"{patient.name}'s Toughness allows it {most} a day for {track.capitalize()}.")


class Treating(Task):
    kind = "dark.treating"
    patient: Id
    treatment: str
    against: str

    def cast(self) -> Sequence[Id]:
        return [self.character, self.patient]

    def conclude(self, draft: Draft) -> Next:
        healer, patient = draft.get(Sheet, self.character), draft.get(Sheet, self.patient)
        if takes := draft.catalogue[Treatment][self.treatment].takes:
            self.log(draft, "dark.time-taken", f"It takes {duration(takes.thrown(draft))}.", tone="note")
        if not self.won or patient.out == "dead":
            return DONE
        if self.treatment == "surgery":
            text = f"{patient.name} gets back {heal(patient, 'health', healer.skill(MEDICINE[1]))} Health."
            _count(draft, patient, "surgery")
        elif self.treatment == "care":
            text = f"{patient.name} will heal twice as fast while resting."
            patient.renew(Effect(type="care", name="Long-term care", until="ended", source=healer.id))
        else:
            text = f"{patient.name} has {signed(self.margin)} dice against the {self.against}."
            name = f"Treated for {self.against}"
            patient.renew(Effect(type="dice", key=self.against, name=name, amount=self.margin, until="ended"))
        tell(draft, patient, "dark.treated", text, "first-aid", "good")
        return DONE


class Treat(RollCommand):
    """Give long-term care, operate, or help someone to resist a disease or a poison."""

    kind = "dark.treat"
    verb = "Treat a patient"
    treatment: str
    patient: Id
    against: Literal["disease", "poison"] = "disease"

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        _require_training(view, sheet)
        if not (patients := sorted(in_sight(view), key=lambda each: (each.side != sheet.side, each.id == sheet.id))):
            return None
        against = [Choice("against", "Against", [Pick("disease", "a disease"), Pick("poison", "a poison")])]
        treatments = [each for each in view.catalogue[Treatment].values() if each.id != "first-aid"]
        picks = [Pick(each.id, each.name, against if each.id == "remedy" else ()) for each in treatments]
        fields = [Choice("treatment", "Treatment", picks), Choice("patient", "Patient", by_name(patients))]
        fields_after = [*turn_fields(view, sheet), *extras_field(view, sheet, MEDICINE, social=False)]
        return cls.form(view, sheet, "{treatment} for {patient}", [*fields, *fields_after])

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        treatment, pool = view.catalogue[Treatment][values["treatment"]], action_pool(view, sheet, *MEDICINE, values)
        pool.size.add_any(treatment.dice, "task", treatment.name)
        keys = {"patient": values["patient"], "treatment": treatment.id, "against": values.get("against", "")}
        purpose = f"{treatment.name} for {view.figure(values['patient']).name}"
        return Treating.of(view, pool, treatment.difficulty, purpose=purpose, rule="first-aid", **keys)

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        patient, rank = view.find(Sheet, values["patient"]), sheet.skill(MEDICINE[1])
        if values["treatment"] != "remedy":
            yield from lengthy_breaches(view)
        if values["treatment"] == "surgery" and patient and patient.having("use", "surgery"):
            yield Breach("first-aid", f"Surgery helps 1 time in 24 hours, and {patient.name} has had it.")
        tended = [each.id for each in view.all(Sheet) if any(care.source == sheet.id for care in each.having("care"))]
        if values["treatment"] == "care" and len({*tended, values["patient"]}) > rank:
            yield Breach(
                "first-aid", f"{counted(rank, 'rank')} of Treat Injury can care for {counted(rank, 'patient')}."
            )
