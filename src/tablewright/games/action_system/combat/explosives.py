"""Throwing or firing something that explodes, and where it lands if it misses ("Targeting Explosive Attacks")."""

from collections.abc import Iterator, Sequence

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Call, Card, Next, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.action_system.combat import to_hit
from tablewright.games.action_system.combat.attack_odds import Harm, as_played
from tablewright.games.action_system.combat.blasts import Explosion, as_rigged
from tablewright.games.action_system.combat.firing import use_weapon
from tablewright.games.action_system.combat.maps import Cell, cell_fields, cell_of, displaced, metres_apart
from tablewright.games.action_system.combat.objects import Thing
from tablewright.games.action_system.combat.turns import require_action
from tablewright.games.action_system.derived import BASE_DEF, defence, strength
from tablewright.games.action_system.dice import ONE_DIE
from tablewright.games.action_system.rolls.throwing import Roll, before_the_dice, chances, target_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import DamageDice, Weapon

SPOT = "spot"


class Scatter(Entry):
    """Which way a miss goes on these `faces` of a die: so far `long`, and so far to the `right`, for each metre."""

    kind = "scatter"
    faces: list[int]
    long: int = 0
    right: int = 0


class Bombardment(Roll):
    """`target` is whoever it is aimed at or beside, or else `thing` may be. On the map, `cell` is where."""

    kind = "action.bombardment"
    holds_turn = True
    goal: str = "hit the spot"
    weapon: str
    dice: DamageDice
    target: Id = ""
    thing: Id = ""
    metres: int
    cell: Cell | None = None

    def cast(self) -> Sequence[Id]:
        return [self.character, *filter(None, [self.target])]

    def card(self, view: View) -> Card:
        weapon = view.catalogue[Weapon][self.weapon]
        aim = view.figure(self.target) if self.target else view.find(Thing, self.thing)
        at = aim.name if aim else f"a spot {self.metres} m away"
        title = f"{view.figure(self.character).name} {'throws' if weapon.thrown else 'fires'} {weapon.phrase} at {at}"
        return Card(title, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, "the attack")

    def _astray(self, view: View) -> int:
        """The margin of the miss, twice that for a heavy weapon, and never more than half the range."""
        heavy = not view.catalogue[Weapon][self.weapon].thrown
        return 0 if self.succeeds() else min(-self.effect_number() * (1 + heavy), self.metres // 2)

    def conclude(self, draft: Draft) -> Next:
        if self._astray(draft.gm_view):
            return Throw(self.character, ONE_DIE, "where it lands", self.scattered)
        return self._go_off(draft, "on the mark" if self.succeeds() else "too close to miss")

    @step("scattered")
    def scattered(self, draft: Draft, thrown: Thrown) -> Next:
        view, metres = draft.gm_view, self._astray(draft.gm_view)
        way = next(way for way in view.catalogue[Scatter].values() if thrown.faces[0] in way.faces)
        if self.cell:
            origin = cell_of(view, self.character) or self.cell
            self.cell = displaced(view, origin, self.cell, way.long * metres, way.right * metres)
        return self._go_off(draft, f"it lands {metres} m {way.name.lower()}")

    def _go_off(self, draft: Draft, result: str) -> Next:
        view, weapon = draft.gm_view, draft.catalogue[Weapon][self.weapon]
        self.log(
            draft,
            "action.bombarded",
            f"{self.title(view)}: {result}.",
            sums=[self.roll],
            rule="scatter",
            tone=self.tone,
        )
        explosion = Explosion(
            by=self.character,
            dice=self.dice,
            listed_dice=weapon.dice_for(0).count,
            blow=weapon.blow,
            scale=view.need(Sheet, self.character).scale,
            cell=self.cell,
            near={self.target: max(1, self._astray(view))} if self.target else {},
            things={self.thing: max(1, self._astray(view))} if self.thing else {},
            spent=dict(self.spent),
        )
        return Call(explosion, self.finish)

    @step("finish")
    def finish(self, draft: Draft, explosion: Explosion) -> Next:
        return DONE


def _plan(view: View, sheet: Sheet, values: Values) -> Bombardment:
    """A spot has a DEF of 10. A direct hit must reach the person's own."""
    weapon, thing = view.catalogue[Weapon][values["weapon"]], view.find(Thing, values["target"])
    target = "" if thing or values["target"] == SPOT else values["target"]
    cell = (values["column"], values["row"]) if values.get("column") else cell_of(view, target)
    here = cell_of(view, sheet.id)
    metres = (
        max(1, metres_apart(view, here, cell)) if here and cell else values.get("distance") or to_hit.USUAL_DISTANCE
    )
    roll, against = to_hit.attack_total(view, sheet, weapon, values, metres, target), target_of(BASE_DEF, "A spot")
    if values.get("direct") and (person := view.find(Sheet, target)):
        against = defence(view, person, weapon)
        to_hit.add_the_target(view, roll, against, sheet, person, values)
    dice = as_played(view, weapon.dice_for(strength(sheet)).fixed(max(0, sheet.rigged), 6))
    return Bombardment(
        character=sheet.id,
        weapon=weapon.id,
        dice=dice,
        target=target,
        thing=thing.id if thing else "",
        metres=metres,
        cell=cell,
        roll=roll,
        against=against,
    )


def _preview(view: View, sheet: Sheet, values: Values) -> Preview:
    shot, weapon = _plan(view, sheet, values), view.catalogue[Weapon][values["weapon"]]
    person, sums = view.find(Sheet, shot.target), [before_the_dice(view, shot.roll)]
    reach = f"It reaches about {weapon.dice_for(0).count + 1} m. At the centre it does {shot.dice} {weapon.blow}"
    if values.get("direct") and not person:
        return Preview(sums, note=f"You do not know their DEF. {reach}.")
    harm = person and Harm.of(view, person, shot.dice, weapon.blow, scale=sheet.scale)
    odds = chances(view, sheet, shot.roll, shot.against.value, shot.goal)
    return Preview([*sums, shot.against], odds, f"{reach}{harm or ''}.", spread=harm.through if harm else {})


class Bombard(to_hit.Aimed):
    """Send a grenade, rocket or shell at a spot, or at a person."""

    kind = "action.bombard"
    verb = "Use an explosive"
    target: Id
    direct: bool | None = None
    column: int | None = None
    row: int | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        weapons = [each for id in view.need(Sheet, character).attacks if (each := view.catalogue[Weapon][id]).explosive]
        if not weapons:
            return None
        sheet, here, conflict = require_action(view, character), cell_of(view, character), conflict_in(view)
        others = [figure for figure in view.in_sight() if figure.id != character]
        others.sort(
            key=lambda f: (f.side == sheet.side, bool(f.out), bool(conflict and f.id not in conflict.combatants))
        )

        def breaches(values: Values) -> Iterator[Breach]:
            weapon = view.catalogue[Weapon][values["weapon"]]
            return to_hit.weapon_breaches(view, sheet, weapon, values, _plan(view, sheet, values).metres)

        direct = [Flag("direct", "At them, and not at the ground beside them")]
        aims = [
            *(Pick(f.id, f.name, direct) for f in others),
            *(Pick(thing.id, thing.name) for thing in view.all(Thing)),
            Pick(SPOT, "a spot", cell_fields(view, here) if here else ()),
        ]
        picks = [Pick(each.id, each.name, to_hit.weapon_fields(view, sheet, each)) for each in weapons]
        fields: list[Field] = [Choice("weapon", "Weapon", picks, sheet.in_hand), Choice("target", "Target", aims)]
        fields += to_hit.situation_fields(view, sheet)
        sentence = "Send {weapon} at {target}"
        return Offer(
            "Let fly",
            sentence,
            fields,
            sheet.name,
            "",
            lambda v: _preview(view, sheet, v),
            breaches,
            to_hit.tucked(view, sheet),
        )

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        shot, weapon = _plan(draft.gm_view, sheet, self.model_dump()), draft.catalogue[Weapon][str(self.weapon)]
        shot.dice = as_played(draft.view, as_rigged(draft, weapon.dice_for(strength(sheet)), sheet.id))
        use_weapon(draft, sheet.id, weapon)
        draft.start(shot)
