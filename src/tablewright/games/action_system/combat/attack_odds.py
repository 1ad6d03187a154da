"""What a hit is likely to do, worked out by the same functions that will apply it."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from tablewright.engine.totals import Modifier
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.action_system.armor import Blow
from tablewright.games.action_system.attributes import Scale
from tablewright.games.action_system.derived import strength
from tablewright.games.action_system.injury.marking import fells, stuns
from tablewright.games.action_system.injury.protection import Protection
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import DamageDice, Weapon


def as_played(view: View, dice: DamageDice) -> DamageDice:
    return dice.flat() if view.switch("flat-damage") else dice


def damage_of(view: View, sheet: Sheet, weapon: Weapon) -> DamageDice:
    return as_played(view, weapon.dice_for(strength(sheet)))


def blow_of(view: View, weapon: Weapon) -> Blow:
    piercing = weapon.piercing and view.switch("armor-piercing")
    return weapon.blow if piercing == weapon.blow.piercing else weapon.blow.model_copy(update={"piercing": piercing})


def location_dice(weapon: Weapon) -> DamageDice:
    """Hands, feet and short weapons strike high ("Hit Locations")."""
    return DamageDice(count=2, adds=1) if weapon.damage is None or weapon.size == ["S"] else DamageDice(count=3)


@dataclass(frozen=True, slots=True)
class Harm:
    """The chance of each amount getting `through`, before anyone rolls with the blow or spends a point."""

    victim: Sheet
    blow: Blow
    layers: list[Modifier]
    through: dict[int, Fraction]

    @classmethod
    def of(
        cls,
        view: View,
        victim: Sheet,
        dice: DamageDice,
        blow: Blow,
        where: DamageDice | None = None,
        scale: Scale = "human",
    ) -> Self:
        """`where` is the roll for the location, if there is one."""
        places = [(int(roll), chance) for roll, chance in where.spread.items()] if where else [(0, Fraction(1))]
        through: defaultdict[int, Fraction] = defaultdict(Fraction)
        rolls = dice.spread.items()
        for roll, there in places:
            protection = Protection.of(view, victim, blow, roll, scale)
            for damage, chance in rolls:
                through[protection.through(int(damage)).value] += there * chance
        return cls(victim, blow, protection.layers if len(places) == 1 else [], dict(sorted(through.items())))

    @property
    def hurts(self) -> Fraction:
        return 1 - self.through.get(0, Fraction(0))

    @property
    def stops(self) -> Fraction:
        """The chance that the victim is stunned or out."""
        victim, form = self.victim, self.blow.form
        stopping = (taken for taken in self.through if stuns(victim, taken, form) or fells(victim, taken, form))
        return sum((self.through[taken] for taken in stopping), Fraction(0))

    def __str__(self) -> str:
        less = listed(f"{layer.amount} ({layer.source})" for layer in self.layers)
        lead = f", less {less}" if less else ""
        if not self.hurts:
            return f"{lead}: nothing can get through"
        if len(self.through) == 1:
            return f"{lead}: {min(self.through)} gets through"
        mean = sum(taken * chance for taken, chance in self.through.items())
        average = f"{float(mean):.1f}".removesuffix(".0")
        return f"{lead}: {min(self.through)} to {max(self.through)} gets through, {average} on average"
