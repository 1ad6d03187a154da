"""Snowball: the smallest game that Tablewright can run. Throw a die, add your arm, and reach 5 to hit."""

from collections.abc import Mapping
from typing import Any

from tablewright import kit, odds

TO_HIT = 5


class Missile(kit.Entry):
    kind = "missiles"
    bonus: int = 0


class Kid(kit.Character):
    arm: int = 0
    hits_left: int = 2

    @property
    def out(self) -> str | None:
        return None if self.hits_left else "soaked"


def aim(view: kit.View, character: str, missile: str) -> kit.Total:
    thrown = view.catalogue[Missile][missile]
    total = kit.Total(label="Throw", owner=character).add(view.need(Kid, character).arm, "arm", "Arm")
    return total.add(thrown.bonus, "missile", thrown.name)


class Throw(kit.CharacterCommand):
    """Throw something at someone."""

    kind = "snowball.throw"
    verb = "Throw"
    quick = True
    target: str = ""
    missile: str = ""

    @classmethod
    def offer_to(cls, view: kit.View, character: str) -> kit.Offer:
        kit.require_turn(view, character)

        def preview(values: Mapping[str, Any]) -> kit.Preview:
            total = aim(view, character, values["missile"])
            return kit.Preview([total], {"to hit": odds("1d6").at_least(TO_HIT - total.value)})

        missiles = [kit.Pick(each.id, each.name) for each in view.catalogue[Missile].values()]
        fields = [kit.Choice("missile", "Missile", missiles), kit.target_choice(view, character)]
        return kit.Offer(cls.verb, "Throw {missile} at {target}", fields, preview=preview)

    def apply(self, draft: kit.Draft) -> None:
        thrower, target = draft.get(Kid, self.character), draft.get(Kid, self.target)
        total = aim(draft.view, self.character, self.missile).set_dice(kit.Handful(count=1, sides=6).throw(draft))
        hit = total.value >= TO_HIT
        target.hits_left -= hit
        text = f"{thrower.name} {'hits' if hit else 'misses'} {target.name}."
        draft.log("snowball.thrown", text, sums=[total], rule="throwing")
        kit.spend_turn(draft, self.character)


class Snowball(kit.Game):
    id = "snowball"
    package = __name__
    character = Kid
    commands = (Throw,)
    entries = (Missile,)
    packable = (Missile,)

    def open_round(self, draft: kit.Draft, conflict: kit.Conflict, /) -> None:
        kids = [draft.get(Kid, id) for id in conflict.combatants]
        kit.set_order(draft, [(kid.id, (kid.arm,), f"Arm {kid.arm}") for kid in kids])


GAME = Snowball()
