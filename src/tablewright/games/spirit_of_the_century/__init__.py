"""Spirit of the Century: pulp adventure on the third edition of Fate. See NOTICE.md for its licence."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.draft import Draft
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.printouts import Printout
from tablewright.engine.turns import Conflict
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century import (
    basics,
    chases,
    conflict,
    creation,
    followers,
    gadgets,
    hazards,
    people,
    pickup,
    tasks,
)
from tablewright.games.spirit_of_the_century.belongings import Belonging, Restless
from tablewright.games.spirit_of_the_century.chases.catalogues import Vehicle, VehicleType
from tablewright.games.spirit_of_the_century.clocks import strike
from tablewright.games.spirit_of_the_century.conflict.maneuvers import Maneuver
from tablewright.games.spirit_of_the_century.conflict.order import drop_turn_limits, order_by_initiative, stop_holding
from tablewright.games.spirit_of_the_century.conflict.recovery import clear_stress
from tablewright.games.spirit_of_the_century.creation.catalogues import Archetype, Package
from tablewright.games.spirit_of_the_century.files.format import CenturyFormat
from tablewright.games.spirit_of_the_century.followers.workspaces import Element, Facility
from tablewright.games.spirit_of_the_century.gadgets.catalogues import Improvement, SampleGadget, Weapon
from tablewright.games.spirit_of_the_century.hazards.explosives import Explosive
from tablewright.games.spirit_of_the_century.printout import printout_of
from tablewright.games.spirit_of_the_century.rolls.simple import LadderRoll
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt
from tablewright.games.spirit_of_the_century.tactics import PulpTactics
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task

TOPICS = tuple(
    each.TOPIC for each in (conflict, basics, tasks, people, creation, followers, gadgets, chases, hazards, pickup)
)
WRITERS = {key: write for topic in TOPICS for key, write in topic.writers.items()}


class SpiritOfTheCentury(Game):
    id = "sotc"
    package = __name__
    character = Sheet
    tactics = PulpTactics
    topics = TOPICS
    core_rolls = (LadderRoll(),)
    characters = CenturyFormat()
    packable = (
        Skill, Stunt, Package, Archetype, Task, Maneuver, Weapon, Vehicle, VehicleType, Explosive, SampleGadget,
        Improvement, Facility, Element,
    )  # fmt: skip

    def printout(self, view: View, character: Sheet | None) -> Printout:
        return printout_of(view, character)

    def open_round(self, draft: Draft, fight: Conflict, /) -> None:
        for belonging in draft.gm_view.all(Restless):
            belonging.on_exchange(draft)
        order_by_initiative(draft, fight)

    def open_turn(self, draft: Draft, character: Id) -> None:
        stop_holding(draft, character)
        for belonging in draft.gm_view.all(Restless):
            belonging.on_turn(draft, character)

    def close_turn(self, draft: Draft) -> None:
        drop_turn_limits(draft)

    def close_round(self, draft: Draft) -> None:
        strike(draft, "exchange")

    def close_conflict(self, draft: Draft) -> None:
        strike(draft, "exchange", last=True)

    def close_scene(self, draft: Draft) -> None:
        clear_stress(draft)
        strike(draft, "scene")

    def add_character(self, draft: Draft, sheet: Mapping[str, Any]) -> Sheet:
        added = super().add_character(draft, {key: value for key, value in sheet.items() if key not in WRITERS})
        for key in filter(sheet.__contains__, WRITERS):
            WRITERS[key](draft, draft.get(Sheet, added.id), sheet[key])
        return draft.get(Sheet, added.id)

    def hand_over(self, draft: Draft, character: Id, seat: Id | None) -> None:
        """Followers go with their patron, unless someone else plays them."""
        before = draft.gm_view.figure(character).seat
        for sheet in draft.gm_view.where(Sheet, "follower.patron", character):
            if sheet.seat == before and not sheet.hidden:
                super().hand_over(draft, sheet.id, seat)
        super().hand_over(draft, character, seat)

    def remove_character(self, draft: Draft, character: Id) -> None:
        for belonging in draft.gm_view.all(Belonging):
            if belonging.owner == character:
                belonging.discard(draft)
            elif draft.peek(belonging.id):
                belonging.on_leaving(draft, character)
        for id in list(draft.ids(Sheet)):
            if follower := draft.get(Sheet, id).follower:
                follower.attached_to = None if follower.attached_to == character else follower.attached_to
                follower.patron = None if follower.patron == character else follower.patron
        super().remove_character(draft, character)


GAME = SpiritOfTheCentury()
