"""The pool of an attack, the blanks that shape it, and what the rules have against one."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablewright.dice.sources import D10
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.opening_the_dark.combat.positions import add_size, as_opposed, clinch_of, cover_dice, cover_picks
from tablewright.games.opening_the_dark.gear import Maneuver, Weapon
from tablewright.games.opening_the_dark.holds import let_go
from tablewright.games.opening_the_dark.injury.damage import base_damage
from tablewright.games.opening_the_dark.parts import Clinch
from tablewright.games.opening_the_dark.rides import ARCS, mounted_weapon, ride_of
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.extras import extras_field
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet

BURST_DICE = 10
_CRAMPED = {"light": 0, "one-handed": -2, "two-handed": -4}
_HANDS = Choice("hands", "Holding", [Pick(0, "nothing"), Pick(1, "one thing (−2)"), Pick(2, "two things (−4)")])
_AIMED = Flag("aimed", "Through the sights, with Senses")


def _range_penalty(increments: int) -> int:
    """Two dice for each range increment after the first ("Firearms")."""
    return -2 * (increments - 1)


def rounds_left(sheet: Sheet, weapon: Weapon) -> int:
    return max(0, (weapon.magazine or 0) - sheet.fired.get(weapon.id, 0))


@dataclass(frozen=True, slots=True)
class Strike:
    """An attack as its form describes it."""

    view: View
    sheet: Sheet
    values: Values

    @property
    def weapon(self) -> Weapon:
        return self.view.catalogue[Weapon][self.values["weapon"]]

    @property
    def maneuver(self) -> Maneuver:
        return self.view.catalogue[Maneuver][self.values.get("maneuver") or self.weapon.maneuvers[0]]

    @property
    def target(self) -> Id:
        return str(self.values.get("target", ""))

    @property
    def aimed(self) -> bool:
        return self.maneuver.attribute == "senses" or bool(self.values.get("aimed"))

    @property
    def increments(self) -> int:
        return self.values.get("increments") or 1

    @property
    def rounds(self) -> int:
        """How many it fires, or of a belt the ten that count."""
        left = rounds_left(self.sheet, self.weapon)
        if not self.maneuver.rounds:
            return min(left, BURST_DICE) if self.weapon.belt else left
        return min(left, self.values.get("rounds") or self.maneuver.rounds)

    @property
    def _clinch(self) -> Clinch | None:
        clinch = clinch_of(self.view, self.sheet)
        return clinch if clinch and clinch.partner == self.target else None

    def pool(self) -> Pool:
        view, sheet, weapon, maneuver = self.view, self.sheet, self.weapon, self.maneuver
        attribute = "senses" if self.aimed else maneuver.attribute
        pool = as_opposed(view, action_pool(view, sheet, attribute, maneuver.skill, self.values, "Attack", "active"))
        if pool.doomed:
            return pool
        size = pool.size
        size.add_any(maneuver.dice, "maneuver", maneuver.name)
        size.add_any(-(self.values.get("trade") or 0), "maneuver", "Traded for damage")
        size.add_any(weapon.dice + weapon.edges.get(maneuver.id, 0), "weapon", weapon.name)
        size.add_any(sheet.worth("feint", self.target), "effect", "Feint")
        if maneuver.grapple:
            self._add_grappling(pool)
        elif clinch_of(view, sheet):
            size.add_any(_CRAMPED[weapon.bulk], "clinch", "In a clinch")
        if maneuver.ranged:
            self._add_ranged(pool)
        return pool

    def _add_grappling(self, pool: Pool) -> None:
        add_size(pool, self.sheet)
        pool.size.add_any(-2 * (self.values.get("hands") or 0), "clinch", "Hands full")
        if (clinch := self._clinch) and (self.maneuver.id == "lock" or not clinch.from_lock):
            pool.size.add_any(clinch.bonus, "clinch", "From the hold")

    def _add_ranged(self, pool: Pool) -> None:
        size, maneuver = pool.size, self.maneuver
        size.add_any(_range_penalty(self.increments), "range", "Range")
        if maneuver.id != "strafe":
            size.add_any(cover_dice(self.view, self.target, self.values.get("cover")), "cover", "Cover")
        if self.aimed:
            size.add_any(self.sheet.worth("aim", self.target) + self.sheet.worth("aim", ""), "effect", "Aiming")
        if maneuver.rounds != 1:
            every_round_counts = maneuver.id == "strafe" or (self.weapon.belt and not maneuver.rounds)
            size.add_any(max(0, min(BURST_DICE, self.rounds - (not every_round_counts))), "burst", maneuver.name)
        # Bearings only make a blind shot possible, at the whole penalty ("Blind Action").
        size.parts = [part for part in size.parts if part.type != "bearings"]

    def damage(self) -> Total:
        """The dice before the margin and Toughness."""
        dice = base_damage(self.view, self.sheet, self.weapon, self.maneuver)
        dice.add_any(self.values.get("trade") or 0, "maneuver", "Traded for damage")
        if self.weapon.clumsy and self.maneuver.ranged:
            dice.add_any(-min(dice.value, self.increments - 1), "range", "Range")
        return dice

    def breaches(self) -> Iterator[Breach]:
        sheet, maneuver = self.sheet, self.maneuver
        if maneuver.clinched and not self._clinch and not self.weapon.seizes:
            yield Breach("grappling", f"{maneuver.name} needs a clinch with the target first.")
        if (trade := self.values.get("trade") or 0) > (rank := sheet.skill(maneuver.skill)):
            rule = "melee" if self.weapon.parries else "unarmed"
            yield Breach(rule, f"A Skill of {rank} can trade {counted(rank, 'die', 'dice')} for damage, not {trade}.")
        if maneuver.id == "two-weapons" and self.values.get("plan") == "single":
            yield Breach("melee", "Two weapons make 2 attacks, which are multiple actions.")
        if sheet.having("immaterial"):
            yield Breach("bodily-paths", f"In this shape {sheet.name} cannot touch anything.")
        for each in filter(None, [sheet, self.view.find(Sheet, self.target)]):
            if each.spirit and not each.having("corporeal") and not self._among_spirits():
                yield Breach("spirits", f"{each.name} has no corporeal form just now.")
        if maneuver.ranged:
            yield from self._ranged_breaches()

    def _among_spirits(self) -> bool:
        target = self.view.find(Sheet, self.target)
        return bool(self.sheet.spirit and target and target.spirit)

    def _ranged_breaches(self) -> Iterator[Breach]:
        sheet, weapon = self.sheet, self.weapon
        if weapon.magazine and not rounds_left(sheet, weapon):
            yield Breach("automatic-fire", f"The {weapon.name} has 0 rounds left. Reload it first.")
        if (arc := self.values.get("arc")) and (ride := ride_of(self.view, sheet.id)) and arc not in ride.arcs:
            yield Breach("vehicles", f"The {weapon.name} fires {listed(ride.arcs)}, and not {arc}.")
        if self.maneuver.id == "long-burst" and self.values.get("plan") == "multiple":
            yield Breach("automatic-fire", "A long burst must be the turn's only action.")
        if self.aimed and sheet.turn.moved > 5:
            yield Breach(
                "ranged", f"An aimed shot allows 5 feet of movement, and {sheet.name} has gone {sheet.turn.moved}."
            )
        if "blind" in (self.values.get("handicaps") or ()) and not sheet.worth("bearings"):
            yield Breach("mental-feats", "The blind need at least 1 success at finding their bearings before a shot.")

    def spend(self, draft: Draft) -> None:
        """Use up its rounds and its preparations. Anything but grappling gives up a hold."""
        sheet, weapon, rounds = draft.get(Sheet, self.sheet.id), self.weapon, self.rounds
        if weapon.magazine and self.maneuver.ranged:
            overrun = draft.throw(D10, 1)[0] if weapon.belt and not self.maneuver.rounds else 0
            sheet.fired[weapon.id] = min(weapon.magazine, sheet.fired.get(weapon.id, 0) + rounds + overrun)
        sheet.lose("aim")
        sheet.lose("feint", self.target)
        sheet.lose("ambush")
        if weapon.one_use:
            for each in sheet.arms(draft.catalogue):
                if each.one_use:
                    sheet.lose("weapon", each.id)
        if sheet.clinch and not sheet.clinch.grip and not self.maneuver.grapple:
            let_go(draft, sheet.id)
        elif sheet.clinch:
            sheet.clinch.bonus = 0


def range_choice(weapon: Weapon) -> Choice:
    feet, picks = weapon.increment or weapon.thrown or 0, []
    for n in range(1, weapon.most_increments + 1):
        picks.append(Pick(n, f"up to {n * feet} ft" + (f" ({signed(_range_penalty(n))})" if n > 1 else "")))
    return Choice("increments", "Range", picks)


def maneuver_fields(view: View, sheet: Sheet, weapon: Weapon, maneuver: Maneuver) -> list[Field]:
    fields: list[Field] = []
    if maneuver.trades:
        fields.append(Number("trade", "Further dice traded for damage", 0, 10, int(not maneuver.damage)))
    if maneuver.does == "clinch":
        fields += [Flag("takedown", "Take them to the ground, and fall too"), _HANDS]
    if maneuver.rounds > 1:
        fields.append(Number("rounds", "Rounds in the burst", 2, 4, maneuver.rounds))
    if maneuver.rounds != 1:
        fields.append(_AIMED)
    if maneuver.ranged:
        covers = [Pick("", "as they stand"), Pick("none", "none"), *cover_picks(view)]
        fields += [*([] if weapon.one_use else [range_choice(weapon)]), Choice("cover", "Their cover", covers)]
    if weapon.id == mounted_weapon(view, sheet.id):
        fields.append(Choice("arc", "The target lies", [Pick(arc, arc) for arc in ARCS]))
    return [*fields, *extras_field(view, sheet, [maneuver.skill], social=False)]


def within_reach(view: View, sheet: Sheet) -> list[Weapon]:
    """What a character carries, after any weapon that is built into their vehicle."""
    mounted, carried = view.catalogue[Weapon].get(mounted_weapon(view, sheet.id)), sheet.arms(view.catalogue)
    return [mounted, *carried] if mounted and mounted not in carried else carried
