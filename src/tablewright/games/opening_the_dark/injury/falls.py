"""Falls, and climbers' ways of coming to one ("Falling", "Climbing")."""

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Number
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.effects import Until
from tablewright.games.opening_the_dark.gear import Track
from tablewright.games.opening_the_dark.injury.damage import damage_dice, strike_with_hazard
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand
from tablewright.games.opening_the_dark.things import Held

YARDS_A_TRACK = 25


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


def landing(view: View, sheet: Sheet, yards: int, surface: int = 0) -> Landing:
    pool = action_pool(view, sheet, "dexterity", "athletics", {})
    pool = pool.doom("Unable to act") if sheet.out else pool
    purpose = f"a fall of {counted(yards, 'yard')}"
    return Landing.forced(view, pool, yards=yards, surface=surface, purpose=purpose, rule="falling", counting=True)


class Climb(Held):
    """Being on a wall or a `slope`, with so many `yards` to fall."""

    kind = "dark.climb"
    own_to_drop = in_plain_view = True
    name: str = "Climbing"
    until: Until = "scene"
    difficulty: int
    slope: bool = False
    yards: int = 0

    def detail(self, view: View) -> str:
        return f"{counted(self.yards, 'yard')} up" if self.yards else ""

    def on_wound(self, draft: Draft) -> None:
        view, sheet = draft.gm_view, draft.gm_view.need(Sheet, self.owner)
        if sheet.out:
            self.slip(draft)
        else:
            pool = action_pool(view, sheet, "strength", "athletics", {})
            draft.start(Clinging.forced(view, pool, self.difficulty, purpose="or fall", rule="athletics"))

    def slip(self, draft: Draft) -> None:
        """There is one slim chance to catch hold again. With no yards to fall, a rope or the ground is enough."""
        view, sheet = draft.gm_view, draft.gm_view.need(Sheet, self.owner)
        if not self.yards or sheet.out:
            self.drop(draft)
            return
        pool, difficulty = (
            action_pool(view, sheet, "dexterity", "athletics", {}),
            self.difficulty + (2 if self.slope else 4),
        )
        draft.start(Slipping.forced(view, pool, difficulty, purpose="to catch hold", rule="athletics"))

    def drop(self, draft: Draft) -> None:
        view, sheet = draft.gm_view, draft.gm_view.need(Sheet, self.owner)
        self.discard(draft)
        if self.yards and sheet.out != "dead":
            draft.start(landing(view, sheet, self.yards))


def climb_of(view: View, character: Id) -> Climb | None:
    return next(iter(view.where(Climb, "owner", character)), None)


class Clinging(Task):
    kind = "dark.clinging"

    def conclude(self, draft: Draft) -> Next:
        if not self.won and (climb := climb_of(draft.gm_view, self.character)):
            climb.slip(draft)
        return DONE


class Slipping(Task):
    kind = "dark.slipping"

    def conclude(self, draft: Draft) -> Next:
        if not self.won and (climb := climb_of(draft.gm_view, self.character)):
            climb.drop(draft)
        return DONE


class Fall(SheetCommand):
    """Take damage from a fall, which Athletics softens.

    It is a die of Stun for each of the first 25 yards, and of Health for the next 25.
    """

    kind = "dark.fall"
    verb = "Fall"
    yards: int = 3
    surface: int = 0

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_free(view, sheet.id)

        def preview(values: Values) -> Preview:
            pool = landing(view, sheet, values["yards"]).pool
            return Preview([pool.size], {"to soften it": pool.chance_of_at_least(1)})

        fields = (Number("yards", "Yards", 1, 999, 3), Number("surface", "Damage dice for the surface", -10, 10))
        return Offer(cls.verb, "Fall {yards} yards", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        if climb := climb_of(draft.gm_view, self.character):
            climb.discard(draft)
        draft.start(landing(draft.gm_view, self.sheet_in(draft), self.yards, self.surface))
