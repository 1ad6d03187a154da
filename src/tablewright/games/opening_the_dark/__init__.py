"""Opening the Dark: modern horror on pools of ten-sided dice. See NOTICE.md for its licence."""

from collections.abc import Mapping

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.printouts import Printout
from tablewright.engine.story_time import pass_time
from tablewright.engine.turns import Conflict
from tablewright.engine.views import View
from tablewright.games.opening_the_dark import (
    basics,
    combat,
    creation,
    injury,
    madness,
    magic,
    powers,
    rolls,
    tasks,
    vehicles,
)
from tablewright.games.opening_the_dark.combat.initiative import Initiative, forget_initiative
from tablewright.games.opening_the_dark.effects import TURN, Until
from tablewright.games.opening_the_dark.files import house
from tablewright.games.opening_the_dark.files.format import DarkFormat
from tablewright.games.opening_the_dark.holds import let_go, loosen_clinches, undo_influence
from tablewright.games.opening_the_dark.injury.recovery import live_through, lose_the_dying
from tablewright.games.opening_the_dark.magic.artifacts import fade
from tablewright.games.opening_the_dark.powers.spirits import ride_along
from tablewright.games.opening_the_dark.printout import printout_of
from tablewright.games.opening_the_dark.rides import step_out
from tablewright.games.opening_the_dark.rolls.actions import start_afresh
from tablewright.games.opening_the_dark.rolls.core_roll import PoolRoll
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.tactics import DarkTactics
from tablewright.games.opening_the_dark.things import Held, expire
from tablewright.games.opening_the_dark.vehicles.garage import roll_on


def _expire(draft: Draft, *periods: Until) -> None:
    expire(draft, *periods)
    fade(draft, *periods)


class OpeningTheDark(Game):
    id = "dark"
    package = __name__
    character = Sheet
    tactics = DarkTactics
    topics = tuple(
        each.TOPIC for each in (combat, rolls, vehicles, injury, madness, tasks, powers, magic, creation, basics)
    )
    core_rolls = (PoolRoll(),)
    characters = DarkFormat()
    packable = house.PACKABLE

    def house_entries(self, view: View, kind: str) -> Mapping[str, Entry]:
        return house.house_entries(view, kind)

    def printout(self, view: View, character: Sheet | None) -> Printout:
        return printout_of(view, character)

    def open_round(self, draft: Draft, fight: Conflict, /) -> None:
        draft.start(Initiative())

    def close_round(self, draft: Draft) -> None:
        for thing in draft.gm_view.all(Held):
            thing.on_turn(draft)
        pass_time(draft, TURN)
        start_afresh(draft)

    def close_conflict(self, draft: Draft) -> None:
        start_afresh(draft)
        forget_initiative(draft)
        loosen_clinches(draft)
        roll_on(draft)
        _expire(draft, "turn")

    def close_scene(self, draft: Draft) -> None:
        start_afresh(draft)
        lose_the_dying(draft)
        ride_along(draft)
        for sheet in draft.gm_view.all(Sheet):
            if sheet.clinch:
                let_go(draft, sheet.id)
        _expire(draft, "action", "turn", "scene")

    def time_passed(self, draft: Draft, seconds: int) -> None:
        for character in list(draft.ids(Sheet)):
            live_through(draft, character, seconds)
        loosen_clinches(draft)
        roll_on(draft, seconds // TURN)
        _expire(draft, "turn")

    def remove_character(self, draft: Draft, character: Id) -> None:
        undo_influence(draft, character)
        step_out(draft, character)
        for thing in draft.gm_view.all(Held):
            if character in thing.concerns() and draft.peek(thing.id):
                thing.discard(draft)
        super().remove_character(draft, character)


GAME = OpeningTheDark()
