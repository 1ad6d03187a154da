"""What stands between the damage that is rolled and the damage that is taken."""

from dataclasses import dataclass
from typing import Self

from tablewright.engine.lasting import lasting
from tablewright.engine.totals import Modifier, Total
from tablewright.engine.views import View
from tablewright.games.action_system.armor import TORSO, Armor, Blow, Location
from tablewright.games.action_system.attributes import Scale, half_up, rescaled
from tablewright.games.action_system.derived import toughness
from tablewright.games.action_system.rolls.action_points import BOOST
from tablewright.games.action_system.sheets import DEAD_AT, Sheet


def location_at(view: View, roll: int) -> Location:
    return next(location for location in view.catalogue[Location].values() if roll in location.rolls)


@lasting
def _armor(view: View, sheet: Sheet, blow: Blow, roll: int) -> list[Modifier]:
    """The best piece that covers the place, and any plate on top of it."""
    worn = [piece for id in sheet.armor if (piece := view.catalogue[Armor][id]).guards(roll) and blow.type != "special"]
    best = sorted((piece for piece in worn if not piece.adds), key=lambda piece: -piece.stops(blow))[:1]
    return [
        Modifier(amount=piece.stops(blow), type="armor", source=piece.name + ", halved" * piece.is_halved(blow))
        for piece in (*best, *(piece for piece in worn if piece.adds))
    ]


@dataclass(frozen=True, slots=True)
class Protection:
    """One victim's, against one kind of blow from something on one `scale`."""

    victim: Sheet
    blow: Blow
    scale: Scale
    armor: list[Modifier]
    location: Location | None
    tough: list[Modifier]
    frailty: list[tuple[str, int]]

    @classmethod
    def of(cls, view: View, victim: Sheet, blow: Blow, location: int | None = None, scale: Scale = "human") -> Self:
        score = max(0, toughness(victim).value)
        if victim.scale == "micro" and scale != "micro":
            score = max(score, rescaled(1, "human", "micro"))
        tough = [Modifier(amount=score, type="toughness", source="TGH")] if blow.type == "blunt" else []
        if blow.type == "penetrating":
            resistant = victim.dials(view, "resistant-tgh")
            tough = [Modifier(amount=min(most, score), type="trait", source=held.name) for held, most in resistant]
        frailty = [(held.name, tier) for held, tier in victim.dials(view, "frailty") if blow.form == "lethal"]
        where = location_at(view, location) if location else None
        return cls(victim, blow, scale, _armor(view, victim, blow, location or TORSO), where, tough, frailty)

    @property
    def layers(self) -> list[Modifier]:
        return [*self.armor, *self.tough]

    def through(self, damage: int, *, halved: bool = False, points: int = 0) -> Total:
        """Rolling with the blow, armour, the place, TGH, traits and Action Points, in that order. Halves round down."""
        total = Total(label="Gets through").add(max(0, damage), "damage", "Damage")

        def make_it(value: int, type: str, source: str) -> None:
            total.add_any(max(0, value) - total.value, type, source)

        if self.scale != self.victim.scale:
            make_it(rescaled(total.value, self.scale, self.victim.scale), "scale", f"On the {self.victim.scale} scale")
        if halved:
            make_it(total.value - half_up(total.value), "halved", "Rolled with it")
        for layer in self.armor:
            make_it(total.value - layer.amount, layer.type, layer.source)
        if self.location:
            make_it(total.value * self.location.halves // 2, "location", self.location.name)
        for layer in self.tough:
            least = min(1, total.value) if layer.type == "trait" else 0
            make_it(max(least, total.value - layer.amount), layer.type, layer.source)
        for name, tier in self.frailty if total.value else ():
            make_it({1: total.value + 1, 2: 2 * total.value}.get(tier, total.value), "trait", name)
        for _ in range(points):
            make_it(total.value - BOOST, "action-point", "Action Point")
        for name, tier in self.frailty if total.value else ():
            if tier > 2:
                make_it(max(total.value, self.victim.full_life - self.victim.lethal - DEAD_AT), "trait", name)
        return total
