"""Falls, collisions, the elements and want of air ("The Environment")."""

from collections.abc import Sequence

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, Throw, step
from tablewright.engine.prompts import require_free
from tablewright.engine.story_time import duration
from tablewright.engine.throws import Thrown
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.action_system.actions import TURN
from tablewright.games.action_system.armor import Blow
from tablewright.games.action_system.attributes import half_up
from tablewright.games.action_system.combat.attack_odds import Harm, as_played
from tablewright.games.action_system.injury.clock import Element, Severity
from tablewright.games.action_system.injury.hits import Hit
from tablewright.games.action_system.rolls import abilities
from tablewright.games.action_system.rolls.throwing import Check, target_of
from tablewright.games.action_system.rolls.totals import skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Exposure
from tablewright.games.action_system.training import best_at
from tablewright.games.action_system.weapons import DamageDice

IMPACT = Blow(type="blunt", form="lethal")
DICE_A_SECOND = 5
NO_AIR = "no-air"


class Fall(Entry):
    """A row of the table of falls. `speed` is in metres a second."""

    kind = "falls"
    up_to: int
    dice: int
    seconds: int
    speed: int


def fall_from(view: View, metres: int) -> tuple[DamageDice, int]:
    """The dice and the seconds. Past the table's end it takes longer, and hurts no more."""
    rows = list(view.catalogue[Fall].values())
    row = next((row for row in rows if metres <= row.up_to), rows[-1])
    seconds = row.seconds + max(0, -((row.up_to - metres) // row.speed))
    dice = min(rows[-1].dice, DICE_A_SECOND * seconds) if view.switch("quick-falls") else row.dice
    return as_played(view, DamageDice(count=dice if metres > 0 else 0)), seconds


def _impact(view: View, metres: int, speed: int) -> DamageDice:
    return as_played(view, DamageDice(count=half_up(speed))) if speed else fall_from(view, metres)[0]


class Falling(Procedure):
    """A fall of so many `metres`, which Acrobatics shortens if it reaches `target`, or a collision at `speed`."""

    kind = "action.fall"
    character: Id
    metres: int
    speed: int
    target: int | None

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        name = view.figure(self.character).name
        if self.speed:
            return Card(f"{name} collides at {counted(self.speed, 'metre')} a second")
        return Card(f"{name} falls {counted(self.metres, 'metre')}")

    def begin(self, draft: Draft) -> Next:
        view, sheet = draft.gm_view, draft.gm_view.need(Sheet, self.character)
        time = "" if self.speed else f", which takes {duration(fall_from(view, self.metres)[1])}"
        self.log(draft, "action.fell", f"{self.title(view)}{time}.", rule="falling")
        if self.target is None or sheet.out:
            return self._land(draft)
        roll = skill_total(view, sheet, best_at(view, sheet, "acrobatics"))
        check = Check(
            character=sheet.id, heading=self.title(view), goal="land well", roll=roll, against=target_of(self.target)
        )
        return Call(check, self.tumbled)

    @step("tumbled")
    def tumbled(self, draft: Draft, check: Check) -> Next:
        sheet = draft.gm_view.need(Sheet, self.character)
        if check.succeeds():
            self.metres = max(0, self.metres - best_at(draft.gm_view, sheet, "acrobatics").score)
        text = f"{sheet.name} {'lands well' if check.succeeds() else 'lands badly'}."
        self.log(draft, "action.tumbled", text, sums=[check.roll], rule="physical-tasks", tone=check.tone)
        return self._land(draft)

    def _land(self, draft: Draft) -> Next:
        return Throw("", _impact(draft.gm_view, self.metres, self.speed).handful, "the fall", self.landed)

    @step("landed")
    def landed(self, draft: Draft, thrown: Thrown) -> Next:
        damage = _impact(draft.gm_view, self.metres, self.speed).total(thrown, "Flat rate")
        return Call(Hit(victim=self.character, blow=IMPACT, damage=damage), self.finish)

    @step("finish")
    def finish(self, draft: Draft, hit: Hit) -> Next:
        return DONE


class TakeFall(CharacterCommand):
    """Fall from a height, or hit something at speed."""

    kind = "action.fall"
    verb = "Fall"
    how: str = "fall"
    metres: int | None = None
    speed: int | None = None
    difficulty: int | str | None = None
    target_number: int | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if sheet.out == "dead":
            return None
        require_free(view, character)

        def preview(values: Values) -> Preview:
            dice = _impact(view, values.get("metres") or 0, values.get("speed") or 0)
            harm = Harm.of(view, sheet, dice, IMPACT)
            return Preview(note=f"That does {dice} {IMPACT}{harm}.", spread=harm.through)

        metres = Number("metres", "Metres", 1, 9999, 4)
        picks = [
            Pick("fall", "Fall", [metres]),
            Pick("collide", "Collide", [Number("speed", "Metres a second", 1, 400, 10)]),
        ]
        if best_at(view, sheet, "acrobatics").score and not sheet.out:
            picks.insert(
                1, Pick("tumble", "Fall, and break it with Acrobatics", [metres, abilities.difficulty_choice(view)])
            )
        return Offer(cls.verb, "{how}", [Choice("how", "What happens", picks)], sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        target = abilities.chosen_target(draft.view, self.model_dump()) if self.how == "tumble" else None
        draft.start(Falling(character=self.character, metres=self.metres or 0, speed=self.speed or 0, target=target))


def cut_off_air(sheet: Sheet, *, exerting: bool) -> None:
    """Ten turns of breath for each point of HLT, and half as many for someone who is struggling."""
    vitals = sheet.vitals
    at_rest = 10 * TURN * sheet.score("hlt") if vitals.breath is None else vitals.breath * (1 + vitals.exerting)
    vitals.breath, vitals.exerting = at_rest // (1 + exerting) if at_rest > 0 else vitals.breath or 0, exerting


class Expose(CharacterCommand):
    """Leave a character in an element, or without air, to be harmed as the story's time passes."""

    kind = "action.expose"
    verb = "Expose"
    sent_by = "gm"
    hazard: str
    severity: str | None = None
    exerting: bool | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        levels = [
            Pick(s.id, f"{s.name}: 1d6 every {duration(s.seconds)}", name=s.name)
            for s in view.catalogue[Severity].values()
        ]
        severity = Choice("severity", "Severity", levels)
        picks = [Pick(e.id, f"{e.name} ({e.blow})", [severity], e.name) for e in view.catalogue[Element].values()]
        picks.append(Pick(NO_AIR, "Want of air", [Flag("exerting", "Swimming, fighting or struggling")]))
        return Offer(
            cls.verb, "Expose them to {hazard}", [Choice("hazard", "Hazard", picks)], view.figure(character).name
        )

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        if self.hazard == NO_AIR:
            cut_off_air(sheet, exerting=bool(self.exerting))
            draft.log("action.exposed", f"{sheet.name} cannot breathe.", about=sheet, rule="suffocation", tone="bad")
            return
        element, severity = draft.catalogue[Element][self.hazard], draft.catalogue[Severity][str(self.severity)]
        others = [each for each in sheet.vitals.exposures if each.element != element.id]
        sheet.vitals.exposures = [*others, Exposure(element=element.id, severity=severity.id, due=severity.seconds)]
        text = f"{sheet.name} is exposed to {severity.name.lower()} {element.name.lower()}."
        draft.log("action.exposed", text, about=sheet, rule="elements", tone="bad")


class Shelter(CharacterCommand):
    """Get a character out of the elements, and into the air."""

    kind = "action.shelter"
    verb = "Out of danger"
    sent_by = "gm"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        vitals = view.need(Sheet, character).vitals
        return Offer(cls.verb) if vitals.exposures or vitals.breath is not None else None

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        sheet.vitals.exposures, sheet.vitals.breath = [], None
        draft.log("action.sheltered", f"{sheet.name} is out of danger.", about=sheet, rule="elements", tone="good")
