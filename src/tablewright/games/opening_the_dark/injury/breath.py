"""Running out of air ("Suffocation and Drowning")."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Flag
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, Next, Procedure
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.effects import TURN, Effect
from tablewright.games.opening_the_dark.holds import undo_influence
from tablewright.games.opening_the_dark.injury.damage import suffer
from tablewright.games.opening_the_dark.injury.hazards import Hazard, HazardCommand, require_body
from tablewright.games.opening_the_dark.rolls.building import ALONE, NO_SKILL, hardiness_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.sheets import DEAD, POINTS, Sheet, tell


class Airless(Hazard):
    """`breath` counts the turns of it that are left. A swimmer then holds on by rolls, `strained` so far."""

    kind = "dark.airless"
    breath: int
    swimming: bool
    strained: int = 0
    senseless: int = 0

    def detail(self, view: View) -> str:
        return f"breath for {counted(self.breath, 'turn')}" if self.breath else "out of breath"

    def harm(self, draft: Draft, sheet: Sheet) -> Procedure | None:
        if self.breath:
            exerted = self.swimming and sheet.turn.actions > 0
            self.breath = max(0, self.breath - 1 - exerted)
        elif self.swimming:
            pool, difficulty = hardiness_pool(draft.gm_view, sheet, ALONE, "breath", {}), 1 + self.strained // 3
            self.strained += 1
            return self.ordeal(draft, pool, difficulty, purpose="holding on", rule="suffocation")
        else:
            self._choke(draft, sheet)
        return None

    def resisted(self, draft: Draft, sheet: Sheet, *, won: bool) -> None:
        if not won:
            self.swimming = False
            self._choke(draft, sheet)

    def _choke(self, draft: Draft, sheet: Sheet) -> None:
        if sheet.stun < POINTS:
            suffer(draft, sheet.id, "stun", 1, "suffocation")
        else:
            self.senseless += 1
        if self.senseless >= sheet.attribute("constitution"):
            sheet.health = DEAD
            undo_influence(draft, sheet.id)
            draft.log(
                "dark.died", f"{sheet.name} has died for want of air.", about=sheet, rule="suffocation", tone="bad"
            )
        elif sheet.stun >= POINTS and not sheet.having("out", "unconscious"):
            sheet.effects.append(Effect(type="out", key="unconscious", name="No air", until="ended", source=self.id))
            draft.log("dark.fell", f"{sheet.name} blacks out.", about=sheet, rule="suffocation", tone="bad")

    def discard(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.owner)
        sheet.effects = [effect for effect in sheet.effects if effect.source != self.id]
        super().discard(draft)

    def values(self, view: View) -> Iterator[Value]:
        yield number("breath", "Turns of breath", self.breath)


def _hold_breath(draft: Draft, sheet: Sheet, turns: int, *, swimming: bool) -> None:
    due = draft.gm_view.campaign.seconds + TURN
    draft.add(Airless(owner=sheet.id, name="No air", breath=turns, swimming=swimming, due=due))
    tell(draft, sheet, "dark.breath-held", f"{sheet.name} has breath for {counted(turns, 'turn')}.", "suffocation")


class Gasp(Task):
    kind = "dark.gasp"

    def conclude(self, draft: Draft) -> Next:
        sheet = draft.get(Sheet, self.character)
        turns = sheet.attribute("constitution") + sheet.emotion("stoicism") + self.successes
        _hold_breath(draft, sheet, turns, swimming=False)
        return DONE


class Suffocate(HazardCommand):
    """Cut off someone's air, until you end it."""

    kind = "dark.suffocate"
    verb = "No air"
    swimming: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_body(sheet)
        return Offer("Begin", "They must hold their breath.", [Flag("swimming", "Swimming underwater")], sheet.name)

    def apply(self, draft: Draft) -> None:
        sheet, view = self.sheet_in(draft), draft.gm_view
        if self.swimming:
            _hold_breath(draft, sheet, 4 * sheet.attribute("constitution"), swimming=True)
        else:
            pool = hardiness_pool(view, sheet, NO_SKILL, "breath", {})
            draft.start(Gasp.forced(view, pool, counting=True, purpose="a last breath", rule="suffocation"))
