"""What the story's time does to a body: bleeding, dying, healing, the elements and want of air."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.lasting import lasting
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.story_time import UNITS, PassTime
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.action_system.actions import TURN
from tablewright.games.action_system.armor import Blow, DamageForm
from tablewright.games.action_system.combat.turns import collapse
from tablewright.games.action_system.injury.marking import heal, life_left, mark
from tablewright.games.action_system.injury.protection import Protection
from tablewright.games.action_system.setting import along_time_chart, level_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Exposure, Wound, WoundGrade
from tablewright.games.action_system.weapons import DamageDice

A_DIE = DamageDice(count=1)
MOST_THROWS = 1000
"""For one character in one stretch of time. An element that has not finished them by then is left uncounted."""

Process = tuple[int, Callable[[int], None]]
"""The seconds until something next happens, and a function that lets so many of them go by."""


class Element(Entry):
    kind = "elements"
    blow: Blow


class Severity(Entry):
    """A die of damage for every so many `seconds`."""

    kind = "severities"
    seconds: int


@lasting
def recovery_period(view: View, sheet: Sheet, form: DamageForm) -> int:
    return along_time_chart(view.catalogue, level_of(view).recovery[form], sheet.dial(view, "recovery-steps"))


def damage_on(sheet: Sheet) -> dict[DamageForm, int]:
    return {"stunning": sheet.stunning, "lethal": sheet.lethal, "special": sheet.vitals.special}


def bleeding(view: View, sheet: Sheet) -> list[Wound]:
    if sheet.stable or view.switch("simple-healing"):
        return []
    return [wound for wound in sheet.wounds if wound.due is not None and not wound.treated]


@dataclass
class Passage:
    """One character living through a stretch of time, from one event to the next. `die` throws a d6."""

    view: View
    sheet: Sheet
    die: Callable[[], int]
    lost: defaultdict[str, int] = field(default_factory=partial(defaultdict, int))
    healed: defaultdict[str, int] = field(default_factory=partial(defaultdict, int))
    throws: int = 0

    def run(self, seconds: int) -> None:
        while seconds and self.sheet.state not in ("dead", "not breathing") and (processes := list(self._processes())):
            stretch = max(1, min(seconds, *(due for due, _ in processes)))
            for _, advance in processes:
                advance(stretch)
            seconds -= stretch

    def _processes(self) -> Iterator[Process]:
        sheet, vitals = self.sheet, self.sheet.vitals
        wounds, dying = bleeding(self.view, sheet), sheet.state == "dying"
        for wound in wounds:
            yield wound.due or 0, partial(self._bleed, wound)
        # Dying, and a wound that bleeds each turn, are one and the same loss.
        if dying and not any(self._grade(wound).bleeds == TURN for wound in wounds):
            yield TURN - vitals.dying_for, self._die
        if vitals.breath is not None:
            yield vitals.breath + TURN, self._choke
        for exposure in vitals.exposures if self.throws < MOST_THROWS else ():
            yield exposure.due, partial(self._weather, exposure)
        for form, amount in damage_on(sheet).items():
            if amount and not dying and vitals.breath is None:
                period = recovery_period(self.view, sheet, form)
                yield period - vitals.healing.get(form, 0), partial(self._heal, form, period)

    def _grade(self, wound: Wound) -> WoundGrade:
        return self.view.catalogue[WoundGrade][wound.grade]

    def _lose(self, amount: int, form: DamageForm, cause: str) -> None:
        before = self.sheet.life
        mark(self.view, self.sheet, amount, form)
        self.lost[cause] += before - self.sheet.life

    def _damage_die(self) -> int:
        self.throws += 1
        return A_DIE.flat().adds if self.view.switch("flat-damage") else self.die()

    def _bleed(self, wound: Wound, seconds: int) -> None:
        grade = self._grade(wound)
        wound.held = wound.held - seconds if wound.held is not None and wound.held >= seconds else None
        wound.due = (wound.due or 0) - seconds
        if wound.due <= 0:
            self._lose(1, "lethal", "bleeding")
            if grade.days:
                wound.losses = (self.die() if wound.losses is None else wound.losses) - 1
            wound.due = None if wound.losses == 0 else grade.bleeds

    def _die(self, seconds: int) -> None:
        vitals = self.sheet.vitals
        vitals.dying_for = (vitals.dying_for + seconds) % TURN
        if not vitals.dying_for:
            self._lose(1, "lethal", "dying")

    def _choke(self, seconds: int) -> None:
        """Stunning damage until they pass out, then lethal, and no armour or TGH ("Asphyxiation and Drowning")."""
        sheet, vitals = self.sheet, self.sheet.vitals
        vitals.breath = (vitals.breath or 0) - seconds
        if vitals.breath > -TURN:
            return
        vitals.breath = 0
        if sheet.life > 0:
            self._lose(2 if vitals.exerting else 1, "stunning", "want of air")
        else:
            self._lose(min(self._damage_die(), max(0, sheet.full_life - sheet.lethal)), "lethal", "want of air")
            vitals.drowned = sheet.lethal >= sheet.full_life

    def _weather(self, exposure: Exposure, seconds: int) -> None:
        exposure.due -= seconds
        if exposure.due <= 0:
            element = self.view.catalogue[Element][exposure.element]
            exposure.due = self.view.catalogue[Severity][exposure.severity].seconds
            taken = Protection.of(self.view, self.sheet, element.blow).through(self._damage_die())
            self._lose(taken.value, element.blow.form, element.name.lower())

    def _heal(self, form: DamageForm, period: int, seconds: int) -> None:
        sheet, vitals = self.sheet, self.sheet.vitals
        vitals.healing[form] = vitals.healing.get(form, 0) + seconds
        if vitals.healing[form] < period or sheet.state == "dead":
            return
        del vitals.healing[form]
        points = min(sheet.score("hlt"), damage_on(sheet)[form])
        self.healed[form] += points
        if form == "lethal":
            heal(sheet, points)
        elif form == "stunning":
            sheet.stunning -= points
        else:
            vitals.special -= points


def _wear_off(sheet: Sheet, seconds: int) -> None:
    for effect in sheet.effects:
        effect.seconds = effect.seconds and max(0, effect.seconds - seconds)
    sheet.effects = [effect for effect in sheet.effects if effect.seconds != 0]
    vitals, damage = sheet.vitals, damage_on(sheet)
    vitals.rest = max(0, vitals.rest - seconds)
    vitals.sprinted = vitals.sprinted if vitals.rest else 0
    vitals.healing = {form: spent for form, spent in vitals.healing.items() if damage[form]}


def _tell(draft: Draft, passage: Passage, before: str | None) -> None:
    sheet = passage.sheet
    losses = [f"loses {amount} LIF to {cause}" for cause, amount in passage.lost.items() if amount > 0]
    changes = losses + [f"heals {amount} {form}" for form, amount in passage.healed.items() if amount > 0]
    if changes:
        text, rule = f"{sheet.name} {listed(changes)}: {life_left(sheet)}.", "wounds" if losses else "recovery"
        draft.log("action.time-told", text, audience=sheet.audience(draft.gm_view), rule=rule, tone="note")
    if sheet.state != before:
        now = {"dead": "dies", None: "comes round"}.get(sheet.state, f"is {sheet.state}")
        draft.log(
            "action.bled", f"{sheet.name} {now}.", about=sheet, rule="zero-life", tone="bad" if sheet.state else "good"
        )


def live_through(draft: Draft, seconds: int) -> None:
    for seen in draft.gm_view.all(Sheet):
        vitals = seen.vitals
        if (
            any(damage_on(seen).values())
            or seen.effects
            or vitals.rest
            or vitals.exposures
            or vitals.breath is not None
        ):
            sheet = draft.get(Sheet, seen.id)
            passage, before = Passage(draft.gm_view, sheet, lambda: draft.throw(A_DIE.handful.die, 1)[0]), sheet.state
            passage.run(seconds)
            _wear_off(sheet, seconds)
            state = sheet.state
            if draft.keeps_log and (passage.lost or passage.healed or state != before):
                _tell(draft, passage, before)
            if state:
                collapse(draft, sheet)


def who_would_die(view: View, seconds: int, in_care: Id = "") -> str:
    """A warning for the GM, worked out as if every die came up six."""
    doomed = []
    for sheet in view.all(Sheet):
        copy = sheet.model_copy(deep=True)
        copy.stable |= sheet.id == in_care
        Passage(view, copy, lambda: 6).run(seconds)
        if copy.state != sheet.state and copy.state in ("dead", "not breathing"):
            doomed.append(sheet.name)
    return f"{listed(doomed)} may not live that long." if doomed else ""


class LetTimePass(PassTime):
    """Move the story's clock on. Wounds bleed, the elements bite and bodies heal."""

    on_desk = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        def preview(values: Values) -> Preview:
            return Preview(warning=who_would_die(view, values["amount"] * UNITS[values["unit"]]))

        if offer := super().offer(view, subject):
            offer.preview = preview
        return offer


def rest(draft: Draft) -> None:
    """A Cinematic hero heals stunning damage by the minute, so the gap between scenes clears it ("Recovery")."""
    view = draft.gm_view
    if view.switch("rest-between-scenes") and level_of(view).recovery["stunning"] <= UNITS["minute"]:
        bruised = [draft.get(Sheet, seen.id) for seen in view.all(Sheet) if seen.stunning]
        for sheet in bruised:
            sheet.stunning = 0
        if any(sheet.shown == "sheet" for sheet in bruised):
            draft.log("action.rested", "Stunning damage wears off. Lethal damage stays.", rule="recovery", tone="note")
