"""Explosions, and any other blow that the GM names."""

from collections.abc import Sequence

import pydantic

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.gear import Track
from tablewright.games.opening_the_dark.injury.damage import damage_dice, strike_with_hazard, throw_for
from tablewright.games.opening_the_dark.injury.hazards import HazardCommand
from tablewright.games.opening_the_dark.rides import Vehicle
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.teamwork import sheets_among
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight
from tablewright.games.opening_the_dark.things import Work
from tablewright.games.opening_the_dark.vehicles.collisions import dent

FIXED = "fixed"


class Explosive(Entry):
    """`dice` of Health within `radius` feet, unless dodged at the Difficulty `dodge`."""

    kind = "explosives"
    dice: int = pydantic.Field(ge=1, le=60, title="Dice of Health")
    radius: int = pydantic.Field(ge=1, le=9999, title="Radius in feet")
    dodge: int = pydantic.Field(default=1, ge=1, le=20, title="Difficulty to dodge")


class Diving(Task):
    kind = "dark.diving"
    dice: int
    armored: bool

    def conclude(self, draft: Draft) -> Next:
        if not self.won:
            dice = damage_dice(self.character, self.dice, "Blast")
            strike_with_hazard(draft, self.character, "health", dice, armored=self.armored)
        return DONE


def _dive(view: View, sheet: Sheet, values: Values) -> Task:
    explosive, pool = view.catalogue[Explosive][values["explosive"]], action_pool(view, sheet, "dexterity", "dodge", {})
    pool = pool.doom("Unable to act") if sheet.out else pool
    keys = {"dice": explosive.dice // (1 + values["half"]), "armored": values["armored"]}
    return Diving.forced(view, pool, explosive.dodge, purpose="the blast", rule="poison", **keys)


def _blast_offer(view: View, caught: Sequence[Id] = ()) -> Offer:
    def label(each: Explosive) -> str:
        return f"{each.name}: {each.dice} dice, {each.radius} ft"

    def preview(values: Values) -> Preview:
        dives = {each.name: _dive(view, each, values) for each in sheets_among(view, values["victims"])}
        return Preview(chances={f"that {name} dodges it": dive.chance() for name, dive in dives.items()})

    picks = [Pick(id, label(each), name=each.name) for id, each in view.catalogue[Explosive].items()]
    victims = by_name(in_sight(view))
    placed = [
        Pick(each.id, f"{view.figure(each.owner).name} (×{_multiplier(each)})", name=view.figure(each.owner).name)
        for each in view.all(Work)
        if each.key == "placement"
    ]
    placement: list[Field] = [Choice("placement", "Placed by", [Pick("", "nobody skilled"), *placed])]
    structures = [Pick(each.id, each.name, placement) for each in view.all(Vehicle)]
    fields = (
        Choice("explosive", "Explosive", picks),
        Several("victims", "Within its radius", victims, [each.value for each in victims if each.value in caught], 0),
        Choice("structure", "Set against", [Pick("", "nothing"), Pick(FIXED, "a structure", placement), *structures]),
        Flag("armored", "Armor helps this time"),
        Flag("half", "Half strength: it went off in the making"),
    )
    return Offer("Set it off", "{explosive}", fields, "Explosion", preview=preview)


def _multiplier(placement: Work) -> int:
    return min(3, 1 + placement.successes // 2)


def _wreck(draft: Draft, explosive: Explosive, values: Values) -> None:
    """The book gives buildings no numbers, so only a vehicle's damage is marked."""
    view = draft.gm_view
    dice = Total(label="Damage pool").add(explosive.dice // (1 + values["half"]), "hazard", "Blast")
    if placement := view.find(Work, values["placement"]):
        dice.add_any(dice.value * (_multiplier(placement) - 1), "placement", "Well placed")
        placement.discard(draft)
    if values["structure"] != FIXED:
        dent(draft, draft.get(Vehicle, values["structure"]), dice)
        return
    points = throw_for(draft, "Structure", dice)
    text = f"The structure takes {counted(points.value, 'point')}."
    draft.log("dark.dented", text, sums=[dice, points], rule="demolitions", tone="bad")


def _explode(draft: Draft, values: Values) -> None:
    view, explosive = draft.gm_view, draft.catalogue[Explosive][values["explosive"]]
    draft.log("dark.exploded", f"{explosive.name} goes off, out to {explosive.radius} feet.", rule="poison")
    if values["structure"]:
        _wreck(draft, explosive, values)
    for sheet in sheets_among(view, values["victims"]):
        draft.start(_dive(view, sheet, values))


class Blast(Command):
    """Set off an explosive. Those within its radius dodge it or take its dice.

    A `placement` multiplies them for the `structure` alone.
    """

    kind = "dark.blast"
    verb = "Explosion"
    on_desk = True
    explosive: str
    victims: list[Id] | None = None
    structure: Id = ""
    placement: Id = ""
    armored: bool = False
    half: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return _blast_offer(view)

    def apply(self, draft: Draft) -> None:
        _explode(draft, self.model_dump())


class GoingOff(Procedure):
    """A character has set off the explosive that they were working on. The GM knows what it was, and who was near."""

    kind = "dark.going-off"
    character: Id

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name} sets it off")

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.which_explosive, self.explode)

    @step("which-explosive")
    def which_explosive(self, view: View, _: Id) -> Question:
        return Question("What goes off, and who is near it?", {"blast": _blast_offer(view, self.cast())})

    @step("explode")
    def explode(self, draft: Draft, answer: Answer) -> Next:
        _explode(draft, answer.values)
        return DONE


class Hurt(HazardCommand):
    """Roll damage from anything that no other rule covers."""

    kind = "dark.hurt"
    verb = "Other damage"
    dice: int = 3
    track: Track = "stun"
    armored: bool = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        fields = (
            Number("dice", "Dice", 1, 60, 3),
            Choice("track", "Kind", [Pick("stun", "Stun"), Pick("health", "Health")]),
            Flag("armored", "Armor helps: not for area effects, temperature or electricity", True),
        )
        return Offer("Roll it", "{dice} dice of {track}", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        dice = damage_dice(self.character, self.dice, "Damage")
        strike_with_hazard(draft, self.character, self.track, dice, armored=self.armored)
