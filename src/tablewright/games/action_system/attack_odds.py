"""What a hit is likely to do, worked out by the same functions that will apply it."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.totals import Modifier
from tablewright.engine.wording import listed
from tablewright.games.action_system.armor import Blow
from tablewright.games.action_system.injury import fells, gets_through, protection, stuns
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import DamageDice


@dataclass(frozen=True, slots=True)
class Harm:
    """The chance of each amount getting `through`, before anyone rolls with the blow or spends a point."""

    victim: Sheet
    layers: list[Modifier]
    through: dict[int, Fraction]

    @classmethod
    def of(cls, catalogue: Catalogue, victim: Sheet, dice: DamageDice, blow: Blow) -> Self:
        layers = protection(catalogue, victim, blow)
        through: defaultdict[int, Fraction] = defaultdict(Fraction)
        for damage, chance in dice.spread.items():
            through[gets_through(int(damage), layers).value] += chance
        return cls(victim, layers, through)

    @property
    def hurts(self) -> Fraction:
        return 1 - self.through.get(0, Fraction(0))

    @property
    def stops(self) -> Fraction:
        """The chance that the victim is stunned or out."""
        stopping = (taken for taken in self.through if stuns(self.victim, taken) or fells(self.victim, taken))
        return sum((self.through[taken] for taken in stopping), Fraction(0))

    def __str__(self) -> str:
        less = listed(f"{layer.amount} ({layer.source})" for layer in self.layers)
        lead = f", less {less}" if less else ""
        if not self.hurts:
            return f"{lead}: nothing can get through"
        mean = sum(taken * chance for taken, chance in self.through.items())
        average = f"{float(mean):.1f}".removesuffix(".0")
        return f"{lead}: {min(self.through)} to {max(self.through)} gets through, {average} on average"
