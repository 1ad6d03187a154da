"""Weapons, the dice that they deal in a given pair of hands, and range."""

from functools import cache

from tablewright.dice import Distribution, pool
from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.model import Model
from tablewright.engine.throws import Handful
from tablewright.engine.wording import signed
from tablewright.games.action_system.armor import Blow

UNARMED = ("punch", "kick")


class DamageDice(Model):
    """`for_strength` is how many of the dice the wielder's STR added, or took away."""

    count: int
    sides: int = 6
    adds: int = 0
    for_strength: int = 0

    def __str__(self) -> str:
        return f"{self.handful}{signed(self.adds) if self.adds else ''}"

    @property
    def handful(self) -> Handful:
        return Handful(count=self.count, sides=self.sides)

    @property
    def most(self) -> int:
        return self.count * self.sides + self.adds

    @property
    def spread(self) -> Distribution:
        return _spread(self.count, self.sides) + self.adds


@cache
def _spread(count: int, sides: int) -> Distribution:
    return pool(count, range(1, sides + 1), int)


def unarmed_dice(strength: int) -> DamageDice:
    """A die for each two points, and +2 for an odd one; STR 1 has only a d3 ("Basic STR Table")."""
    if strength == 1:
        return DamageDice(count=1, sides=3)
    return DamageDice(count=strength // 2, adds=2 * (strength % 2))


class Range(Model):
    """`most` is in metres. `modifier` is the book's RMod."""

    most: int
    modifier: int


class Weapon(Entry):
    """One with no `damage` of its own strikes with the wielder's STR plus `extra_str`. One with no `range` is melee."""

    kind = "weapons"
    skill: str
    blow: Blow
    damage: DamageDice | None = None
    extra_str: int = 0
    initiative: int = 0
    accuracy: int = 0
    min_str: int = 0
    range: Range | None = None

    @property
    def phrase(self) -> str:
        """Its name as it reads after "with"."""
        return f"{'an' if self.name[0] in 'AEIOU' else 'a'} {self.name[0].lower()}{self.name[1:]}"

    def too_heavy_by(self, strength: int) -> int:
        return max(0, self.min_str - strength)

    def dice_for(self, strength: int) -> DamageDice:
        """In melee, a die for each point of STR over the minimum, up to double, and one less for each point under.

        The book leaves open whether the loss is one die in all or one a point ("STR Minimum"). We mirror the gain.
        """
        if self.damage is None:
            return unarmed_dice(strength + self.extra_str)
        if self.range:
            return self.damage
        listed = self.damage.count
        extra = max(-listed, min(listed, strength - self.min_str))
        return DamageDice(count=listed + extra, adds=self.damage.adds if listed + extra else 0, for_strength=extra)


class Distance(Entry):
    """A band of the distance table, which runs `up_to` so many metres."""

    kind = "distances"
    up_to: int
    modifier: int


def distance_modifier(catalogue: Catalogue, metres: int) -> int:
    return next(band.modifier for band in catalogue[Distance].values() if metres <= band.up_to)
