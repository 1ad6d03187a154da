"""An explosion: who is near it, who gets clear, and what reaches the rest ("Explosions")."""

from collections.abc import Sequence

from pydantic import Field

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick
from tablewright.engine.fields import Field as Blank
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import (
    DONE,
    PASS,
    STAY,
    THE_GM,
    Answer,
    Ask,
    Call,
    Card,
    Next,
    Question,
    Throw,
    Window,
    step,
)
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.action_system.armor import Blow, DamageForm, DamageType
from tablewright.games.action_system.attributes import Scale
from tablewright.games.action_system.belongings import Tampering
from tablewright.games.action_system.combat.attack_odds import as_played
from tablewright.games.action_system.combat.defences import Dive, dive_preview, longest_dive
from tablewright.games.action_system.combat.maps import Cell, cell_fields, cell_of, metres_apart
from tablewright.games.action_system.combat.objects import batter
from tablewright.games.action_system.combat.turns import at_once, can_abort
from tablewright.games.action_system.injury.hits import FORM, TYPE, Hit
from tablewright.games.action_system.rolls.action_points import BOOST, SPEND, Spending, spending_offer
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import DamageDice

FALL_OFF = 3
CLEAR = 0


def as_rigged(draft: Draft, dice: DamageDice, character: Id) -> DamageDice:
    """A charge as its owner rigged it, and as anyone has tampered with it. Both count only once."""
    sheet, tampering = draft.get(Sheet, character), draft.gm_view.find(Tampering, f"tampering-{character}")
    dice, sheet.rigged = dice.fixed(max(0, sheet.rigged), 6), 0
    if tampering:
        draft.remove(tampering.id)
    return dice.fixed(tampering.dice, 1) if tampering else dice


class Explosion(Spending):
    """`listed_dice` sets the average radius. On the map it has a `cell`, and otherwise the GM says who is `near`.

    `divers` are those who have chosen to dive, and how far. Hidden characters are `unseen`, and are hit apart.
    `things` are the objects near it.
    """

    kind = "action.explosion"
    holds_turn = True
    by: Id | None = None
    dice: DamageDice
    listed_dice: int
    blow: Blow
    scale: Scale = "human"
    warning: bool = True
    cell: Cell | None = None
    near: dict[Id, int] = Field(default_factory=dict)
    unseen: dict[Id, int] = Field(default_factory=dict)
    things: dict[Id, int] = Field(default_factory=dict)
    divers: dict[Id, int] = Field(default_factory=dict)
    damage: Total | None = None

    def cast(self) -> Sequence[Id]:
        return [*filter(None, [self.by]), *self.near]

    def card(self, view: View) -> Card:
        lines = [f"{view.figure(id).name} is {metres} m from it." for id, metres in self.near.items()]
        return Card(f"An explosion, {self.blow}", [self.damage] if self.damage else [], lines)

    def radius(self, view: View) -> int:
        """A third of the damage, or before that is rolled, the most that it could be ("Damage Reduced by Range")."""
        if view.switch("average-blast"):
            return self.listed_dice + 1
        return max(1, (self.damage.value if self.damage else self.dice.most) // FALL_OFF)

    def begin(self, draft: Draft) -> Next:
        view = draft.gm_view
        if self.cell is None:
            return Ask(THE_GM, self.who_is_near, self.measured)
        cells = {sheet.id: cell_of(view, sheet.id) for sheet in view.all(Sheet)}
        return self._catch(
            draft, {id: max(1, metres_apart(view, self.cell, cell)) for id, cell in cells.items() if cell}
        )

    @step("who-is-near")
    def who_is_near(self, view: View, _: Id) -> Question:
        picks = [Pick(CLEAR, "clear of it"), *(Pick(m, f"{m} m") for m in range(1, min(60, self.radius(view)) + 1))]
        living = [figure for figure in view.figures() if figure.out != "dead"]
        fields = [Choice(figure.id, figure.name, picks, self.near.get(figure.id)) for figure in living]
        measure = Offer("Set it off", "", fields, tucked=tuple(each.id for each in living if view.hidden(each.id)))
        return Question("How far is everyone from the centre?", {"measure": measure})

    @step("measured")
    def measured(self, draft: Draft, answer: Answer) -> Next:
        return self._catch(draft, {id: metres for id, metres in answer.values.items() if metres != CLEAR})

    def _catch(self, draft: Draft, distances: dict[Id, int]) -> Next:
        view = draft.gm_view
        caught = {id: m for id, m in distances.items() if m <= self.radius(view) and view.figure(id).out != "dead"}
        self.near = {id: metres for id, metres in caught.items() if not view.hidden(id)}
        self.unseen = {id: metres for id, metres in caught.items() if view.hidden(id)}
        able = [id for id in self.near if self.warning and can_abort(view, view.need(Sheet, id))]
        return Window(able, self.whether_to_dive, self.choose_to_dive, self.next_dive)

    @step("whether-to-dive")
    def whether_to_dive(self, view: View, character: Id) -> Question:
        """The GM's characters dive when they are close."""
        sheet = view.need(Sheet, character)
        metres = [Number("metres", "Metres", 1, longest_dive(sheet), 1)]
        dive = Offer("Dive", "Dive {metres} m", metres, cost="uses this turn's action")
        dive.preview = lambda values: dive_preview(view, sheet, values["metres"])
        close = 2 * self.near[character] <= self.listed_dice + 1
        options = {PASS: Offer("Keep my action"), "dive": dive}
        return Question(f"Does {sheet.name} dive for cover?", options, {"choice": "dive" if close else PASS})

    @step("choose-to-dive")
    def choose_to_dive(self, draft: Draft, answer: Answer) -> Next:
        self.divers[answer.character] = answer["metres"]
        return STAY

    @step("next-dive")
    def next_dive(self, draft: Draft) -> Next:
        view = draft.gm_view
        for character in self.divers:
            return Call(Dive.by(view, view.need(Sheet, character), self.divers.pop(character)), self.dived)
        if not self.near and not self.things and view.switch("average-blast"):
            self.log(
                draft, "action.exploded", f"It goes off with nobody caught in its {self.radius(view)} m.", rule="blast"
            )
            if self.unseen:
                self.damage = self.dice.total(self.dice.handful.throw(draft), "Fixed")
                self._hit_the_unseen(draft)
            return DONE
        return Throw(self.by or THE_GM, self.dice.handful, "the blast", self.went_off)

    @step("dived")
    def dived(self, draft: Draft, dive: Dive) -> Next:
        if dive.succeeds():
            del self.near[dive.character]
        return self.next_dive(draft)

    @step("went-off")
    def went_off(self, draft: Draft, thrown: Thrown) -> Next:
        self.damage = self.dice.total(thrown, "Fixed", self.by)
        return self._window()

    def _window(self) -> Next:
        return Window(
            [self.by] if self.by and (self.near or self.things) else [],
            self.whether_to_raise,
            self.raise_damage,
            self.spread,
        )

    def _gain(self) -> int:
        return min(BOOST, 2 * self.dice.most - self._rolled.value)

    @property
    def _rolled(self) -> Total:
        assert self.damage
        return self.damage

    @step("whether-to-raise")
    def whether_to_raise(self, view: View, character: Id) -> Question:
        sheet, value = view.need(Sheet, character), self._rolled.value
        options = {PASS: Offer(f"Keep {value}")}
        if self.spendable(sheet) and self._gain() > 0:
            options[SPEND] = spending_offer(f"Make it {value + self._gain()}", sheet)
        return Question(
            f"Does {sheet.name} make it bigger?", options, {"choice": PASS}, "Action Points on damage dealt"
        )

    @step("raise-damage")
    def raise_damage(self, draft: Draft, answer: Answer) -> Next:
        self.pay(draft, answer.character, f"for {self._gain()} more damage", "boost-damage")
        self._rolled.add(self._gain(), "action-point", "Action Point")
        return self._window()

    def _damage_at(self, metres: int) -> Total:
        damage = Total(label="Damage").add(self._rolled.value, "damage", "Blast")
        return damage.add_any(-min(damage.value, FALL_OFF * (metres - 1)), "distance", counted(metres, "metre"))

    def _hit(self, view: View, victim: Id, metres: int) -> Hit:
        sharing = self.by is not None and at_once(view, self.by, victim)
        return Hit(victim=victim, blow=self.blow, damage=self._damage_at(metres), scale=self.scale, at_once=sharing)

    def _hit_the_unseen(self, draft: Draft) -> None:
        for victim, metres in self.unseen.items():
            if draft.peek(victim) and metres <= self.radius(draft.gm_view):
                draft.start(self._hit(draft.gm_view, victim, metres))

    @step("spread")
    def spread(self, draft: Draft) -> Next:
        view = draft.gm_view
        radius = self.radius(view)
        self.near = {id: metres for id, metres in self.near.items() if metres <= radius}
        caught = listed(view.figure(id).name for id in self.near) or "nobody"
        text = f"The blast does {self._rolled.value} {self.blow} and reaches {radius} m, catching {caught}."
        self.log(draft, "action.exploded", text, sums=[self._rolled], rule="blast")
        self._hit_the_unseen(draft)
        for thing, metres in self.things.items():
            if draft.peek(thing) and metres <= radius:
                batter(draft, thing, self._damage_at(metres))
        return self.next_victim(draft, None)

    @step("next-victim")
    def next_victim(self, draft: Draft, _: Hit | None) -> Next:
        for victim in self.near:
            return Call(self._hit(draft.gm_view, victim, self.near.pop(victim)), self.next_victim)
        return DONE


class Detonate(Command):
    """Set off a charge, a shell or a fuel tank."""

    kind = "action.explode"
    verb = "Explosion"
    on_desk = True
    dice: int = 6
    type: DamageType = "blunt"
    form: DamageForm = "lethal"
    set_by: Id = ""
    warning: bool = True
    column: int | None = None
    row: int | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        riggers = [Pick(s.id, s.name) for s in view.all(Sheet) if s.rigged or view.see(f"tampering-{s.id}")]
        fields: list[Blank] = [
            Number("dice", "Dice", 1, 60, 6),
            TYPE,
            FORM,
            *(cell_fields(view, None) if view.switch("map") else ()),
            *([Choice("set_by", "Rigged by", [Pick("", "nobody"), *riggers])] if riggers else ()),
            Flag("warning", "There is time to dive", default=True),
        ]

        def preview(values: Values) -> Preview:
            return Preview(note=f"It reaches about {values['dice'] + 1} m.")

        return Offer("Set it off", "Set off {dice} dice of {type} {form}", fields, "An explosion", preview=preview)

    def apply(self, draft: Draft) -> None:
        dice = (
            as_rigged(draft, DamageDice(count=self.dice), self.set_by) if self.set_by else DamageDice(count=self.dice)
        )
        cell = (self.column, self.row) if self.column and self.row else None
        blow, dice = Blow(type=self.type, form=self.form), as_played(draft.view, dice)
        draft.start(Explosion(dice=dice, listed_dice=self.dice, blow=blow, warning=self.warning, cell=cell))
