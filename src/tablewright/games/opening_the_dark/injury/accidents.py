"""Falls, explosions, and any other blow that the GM names."""

from typing import Any

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.gear import Track
from tablewright.games.opening_the_dark.injury.damage import damage_dice, strike_with_hazard
from tablewright.games.opening_the_dark.injury.hazards import HazardCommand
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.teamwork import sheets_among
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, in_sight

YARDS_A_TRACK = 25


class Explosive(Entry):
    """`dice` of Health within `radius` feet, unless dodged at the Difficulty `dodge`."""

    kind = "explosives"
    dice: int
    radius: int
    dodge: int


class Landing(Task):
    kind = "dark.landing"
    yards: int
    surface: int

    def conclude(self, draft: Draft) -> Next:
        pools: dict[Track, int] = {"stun": self.yards, "health": self.yards - YARDS_A_TRACK}
        for track, yards in pools.items():
            if yards > 0:
                dice = damage_dice(self.character, min(YARDS_A_TRACK, yards), "Yards fallen")
                dice.add_any(max(-dice.value, self.surface), "surface", "Where they land")
                dice.add_any(-min(dice.value, self.successes), "landing", "Landing")
                strike_with_hazard(draft, self.character, track, dice, armored=False)
        return DONE


class Fall(SheetCommand):
    """A die of Stun for each of the first 25 yards, and of Health for the next 25. Athletics softens both."""

    kind = "dark.fall"
    verb = "Fall"
    yards: int = 3
    surface: int = 0

    @staticmethod
    def _task(view: View, sheet: Sheet, values: Values) -> Task:
        pool = action_pool(view, sheet, "dexterity", "athletics", {})
        keys: dict[str, Any] = {
            "purpose": f"a fall of {counted(values['yards'], 'yard')}",
            "rule": "falling",
            "counting": True,
        }
        pool = pool.doom("Unable to act") if sheet.out else pool
        return Landing.forced(view, pool, yards=values["yards"], surface=values["surface"], **keys)

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_free(view, sheet.id)

        def preview(values: Values) -> Preview:
            pool = cls._task(view, sheet, values).pool
            return Preview([pool.size], {"to soften it": pool.chance_of_at_least(1)})

        fields = (Number("yards", "Yards", 1, 999, 3), Number("surface", "Damage dice for the surface", -10, 10))
        return Offer(cls.verb, "Fall {yards} yards", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        draft.start(self._task(draft.gm_view, self.sheet_in(draft), self.model_dump()))


class Diving(Task):
    kind = "dark.diving"
    dice: int
    armored: bool

    def conclude(self, draft: Draft) -> Next:
        if not self.won:
            dice = damage_dice(self.character, self.dice, "Blast")
            strike_with_hazard(draft, self.character, "health", dice, armored=self.armored)
        return DONE


class Blast(Command):
    """Set off an explosive. Those within its radius dodge it or take its dice."""

    kind = "dark.blast"
    verb = "Explosion"
    on_desk = True
    explosive: str
    victims: list[Id] | None = None
    armored: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def label(each: Explosive) -> str:
            return f"{each.name}: {each.dice} dice, {each.radius} ft"

        picks = [Pick(id, label(each), name=each.name) for id, each in view.catalogue[Explosive].items()]
        fields = (
            Choice("explosive", "Explosive", picks),
            Several("victims", "Within its radius", by_name(in_sight(view)), least=0),
            Flag("armored", "Armor helps this time"),
        )

        def preview(values: Values) -> Preview:
            dives = {each.name: cls._dive(view, each, values) for each in sheets_among(view, values["victims"])}
            return Preview(chances={f"that {name} dodges it": dive.chance() for name, dive in dives.items()})

        return Offer("Set it off", "{explosive}", fields, cls.verb, preview=preview)

    @staticmethod
    def _dive(view: View, sheet: Sheet, values: Values) -> Task:
        explosive, pool = (
            view.catalogue[Explosive][values["explosive"]],
            action_pool(view, sheet, "dexterity", "dodge", {}),
        )
        pool = pool.doom("Unable to act") if sheet.out else pool
        return Diving.forced(
            view,
            pool,
            explosive.dodge,
            purpose="the blast",
            rule="poison",
            dice=explosive.dice,
            armored=values["armored"],
        )

    def apply(self, draft: Draft) -> None:
        view, explosive = draft.gm_view, draft.catalogue[Explosive][self.explosive]
        draft.log("dark.exploded", f"{explosive.name} goes off, out to {explosive.radius} feet.", rule="poison")
        for sheet in sheets_among(view, self.victims or []):
            draft.start(self._dive(view, sheet, self.model_dump()))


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
