"""First aid in the thick of it, and proper care afterwards."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.procedures import THE_GM, Answer, Ask, Next, Question, step
from tablewright.engine.turns import conflict_in, has_turn_left, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, Aspect
from tablewright.games.spirit_of_the_century.belongings import InPlainSight, Restless, impose
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.conflict.recovery import rest_needed
from tablewright.games.spirit_of_the_century.effects import Clock, Lasting
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.people.routines import (
    FaceToFace,
    at_leisure,
    not_now,
    picks_of,
    require_seen,
)
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll
from tablewright.games.spirit_of_the_century.times import later

TO_TREAT = dict(zip(SEVERITIES, (0, 2, 4), strict=True))


class Tended(InPlainSight):
    """Its owner has had first aid in this exchange."""

    kind = "sotc.tended"
    until: Clock | None = "exchange"


class LyingStill(InPlainSight, Restless):
    """Its owner had already acted when they were given first aid, and forfeits their next turn."""

    kind = "sotc.lying-still"
    until: Clock | None = "exchange"
    lingers: int = 1

    def on_turn(self, draft: Draft, character: Id) -> None:
        if character == self.owner:
            spend_turn(draft, character)
            text = f"{draft.gm_view.figure(character).name} gave up this action for first aid."
            draft.log("sotc.turn-forfeited", text, rule="medicine", tone="note")
            self.discard(draft)


def _wounds(view: View, patient: Id) -> list[Aspect]:
    return [each for each in consequences_of(view, patient) if each.track == "health" and not each.dormant]


def _among(wounds: Sequence[Aspect]) -> list[Field]:
    return [Choice("consequence", "Consequence", [Pick(each.id, each.name) for each in wounds])]


class GivingFirstAid(TaskRoll):
    """`reach` is the highest box that it can clear."""

    kind = "sotc.first-aid"
    reach: int = 0
    medic: bool = False

    def describe(self, view: View) -> str:
        patient = "themselves" if self.others[0] == self.actor else view.figure(self.others[0]).name
        return f"{view.figure(self.actor).name} gives {patient} first aid with {self.skill_name}"

    def settle(self, draft: Draft) -> Next:
        self.medic = self.reckoning(draft.gm_view).has("field-medic")
        self.reach = self.margin if self.medic else (self.margin + 1) // 2
        report(draft, self, "sotc.task-rolled", "medicine", f"It reaches as far as box {self.reach}." * self.won)
        return Ask(self.others[0], self.what_to_mend, self.mend) if self.won else self.finish(draft)

    @step("what-to-mend")
    def what_to_mend(self, view: View, patient: Id) -> Question:
        abilities, wounds, options = Abilities(view, patient), _wounds(view, patient), {}
        mild = [each for each in wounds if each.severity == "mild"]
        if mild and self.medic and self.reach > abilities.boxes("health"):
            options["heal"] = Offer("Remove a consequence", "{consequence}", _among(mild))
        for box in sorted((box for box in abilities.sheet.health if box <= self.reach), reverse=True):
            options[f"box-{box}"] = Offer(f"Clear box {box}")
        if wounds:
            options["stabilise"] = Offer("Stabilise a wound", "{consequence} gets no worse", _among(wounds))
        options = options or {"nothing": Offer("There is nothing that it can help")}
        return Question(f"What does it do for {abilities.sheet.name}?", options, {"choice": next(iter(options))})

    @step("mend")
    def mend(self, draft: Draft, answer: Answer) -> Next:
        patient = draft.get(Sheet, answer.character)
        result = "has no hurt that it can reach"
        if answer.choice.startswith("box-"):
            box = int(answer.choice.removeprefix("box-"))
            patient.health.remove(box)
            result = f"clears Health box {box}"
        elif answer.choice != "nothing":
            wound = draft.gm_view.need(Aspect, answer["consequence"])
            if answer.choice == "heal":
                wound.discard(draft)
                result = f"is over “{wound.name}”"
            else:
                impose(draft, patient.id, Lasting(name=f"Stabilised: {wound.name}", until="adventure"))
                result = f"is stable, and “{wound.name}” cannot be compelled into a threat to life"
        self.log(draft, "sotc.first-aid-given", f"{patient.name} {result}.", rule="medicine")
        return self.finish(draft)


class FirstAid(FaceToFace):
    name = "first-aid"
    shape = GivingFirstAid

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        view, medic = abilities.view, abilities.sheet

        def unhurt(character: Id) -> bool:
            sheet = view.find(Sheet, character)
            return not (sheet and sheet.health)

        patients = sorted(
            at_leisure(view), key=lambda each: (each.side != medic.side, unhurt(each.id), each.id == medic.id)
        )
        return [Choice("target", "Patient", picks_of(patients))]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.others = [roll.given["target"]]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        view, patient = abilities.view, abilities.view.figure(roll.others[0])
        if any(each.owner == patient.id for each in view.all(Tended)):
            yield Breach("medicine", f"{patient.name} has had first aid in this exchange, and once is the limit.")
        if conflict_in(view) and patient.side != abilities.sheet.side and not patient.out:
            yield Breach("medicine", f"{patient.name} is not on your side, and would have to give up an action for it.")

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        patient, conflict = roll.others[0], conflict_in(draft.gm_view)
        if not conflict:
            return
        draft.add(Tended(owner=patient))
        if patient != roll.actor and patient in conflict.able(draft.gm_view):
            if has_turn_left(draft.gm_view, patient):
                spend_turn(draft, patient)
            else:
                draft.add(LyingStill(owner=patient))


class Treating(TaskRoll):
    kind = "sotc.treating"

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "medicine")
        if self.margin >= SPIN:
            return Ask(THE_GM, self.how_much_quicker, self.hasten)
        return self._shorten(draft, self.won)

    @step("how-much-quicker")
    def how_much_quicker(self, view: View, _: Id) -> Question:
        options = {"two": Offer("Two steps"), "one": Offer("One step")}
        return Question("The care has spin. How much quicker is the recovery?", options)

    @step("hasten")
    def hasten(self, draft: Draft, answer: Answer) -> Next:
        return self._shorten(draft, 2 if answer.choice == "two" else 1)

    def _shorten(self, draft: Draft, steps: int) -> Next:
        if draft.gm_view.find(Aspect, self.given["consequence"]):
            wound = draft.get(Aspect, self.given["consequence"])
            wound.heals_in, wound.treated = later(draft.catalogue, wound.heals_in, -steps).id, True
            view, patient = draft.gm_view, draft.gm_view.need(Sheet, self.others[0])
            text = f"“{wound.name}” will heal {counted(steps, 'step') if steps else 'no'} sooner"
            if patient.shown == "sheet":
                text += f", after {rest_needed(view, wound).name} of rest"
            self.log(draft, "sotc.treated", f"{text}.", rule="medicine")
        return self.finish(draft)


class Treat(FaceToFace):
    name = "treat"
    shape = Treating

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        view = abilities.view
        wounds = [
            each for each in view.where(Aspect, "severity", *SEVERITIES) if each.track == "health" and not each.dormant
        ]
        patients = {each.id: each.name for each in at_leisure(view)} if wounds else {}
        picks = [
            Pick(each.id, f"{each.name} ({each.severity})", name=each.name, group=patients[each.owner])
            for each in sorted(wounds, key=lambda each: each.treated)
            if each.owner and each.owner in patients
        ]
        if not picks:
            raise not_now("Nobody has a wound to treat.")
        return [Choice("consequence", "Wound", picks)]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        wound = abilities.view.need(Aspect, roll.given["consequence"])
        severity = wound.severity or "mild"
        roll.others = [wound.owner or ""]
        roll.difficulty = fixed(TO_TREAT[severity], f"{severity.capitalize()} consequence")
        if roll.harder and Reckoning(abilities, roll.attempt).has("ignores-one-factor"):
            roll.harder.remove(max(roll.harder, key=lambda part: part.amount))

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        wound = abilities.view.need(Aspect, roll.given["consequence"])
        if wound.treated:
            yield Breach("medicine", f"“{wound.name}” has been treated, and there is only one try.")
        if conflict_in(abilities.view):
            yield Breach("medicine", "Proper care takes a scene of its own. In a conflict there is only first aid.")
