"""Bringing a follower to their patron's side: staff who wait at headquarters, and spirits who must be summoned."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Next
from tablewright.engine.turns import Conflict, conflict_in
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Influence, impose
from tablewright.games.spirit_of_the_century.conflict.minions import attach
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Lasting, Rating
from tablewright.games.spirit_of_the_century.followers.companions import Bond, bonds_of
from tablewright.games.spirit_of_the_century.followers.origins import Origin
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.zones import put, zone_of

OFF_THE_PREMISES = Lasting(name="Out of their element", effects=[Rating(rating=0)])


def join(draft: Draft, follower: Id, patron: Id, *, attached: bool = True) -> None:
    """Into the patron's zone, and into any conflict."""
    view, sheet = draft.gm_view, draft.get(Sheet, follower)
    sheet.away = ""
    if sheet.hidden:
        return
    put(draft, follower, zone_of(view, patron))
    if (conflict := conflict_in(view)) and follower not in conflict.combatants:
        draft.get(Conflict, "conflict").combatants.append(follower)
    if attached and not view.figure(patron).out and not view.hidden(patron):
        attach(draft, follower, patron)


def _manifest(draft: Draft, spirit: Id, patron: Id) -> None:
    join(draft, spirit, patron)
    sheet = draft.gm_view.need(Sheet, spirit)
    sensed = "" if "stealth" in sheet.skills else " Anyone present may roll Mysteries to sense it."
    draft.log("sotc.spirit-summoned", f"{sheet.name} takes form.{sensed}", about=sheet, rule="companions")


class CallSpirit(Deed):
    name = "call-spirit"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        _manifest(draft, draft.gm_view.need(Bond, influence.source).owner, character)


class CallStaff(Deed):
    """Off the premises, staff are Mediocre and no companions."""

    name = "call-staff"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        return [Flag("at_home", "This scene is at the headquarters", True)]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        staff = draft.gm_view.need(Bond, influence.source).owner
        join(draft, staff, character, attached=values["at_home"])
        if not values["at_home"]:
            impose(draft, staff, OFF_THE_PREMISES)


class SummonSpirit(Routine):
    name = "summon-spirit"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view = abilities.view
        bonds = [bond for bond in bonds_of(view, abilities.sheet.id) if view.catalogue[Origin][bond.origin].summons]
        waiting = [spirit for bond in bonds if (spirit := view.need(Sheet, bond.owner)).away]
        if not waiting:
            raise Refusal("no-target", "There is no spirit to summon.")
        return [Choice("spirit", "Spirit", [Pick(spirit.id, spirit.name) for spirit in waiting])]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        spirit = abilities.view.need(Sheet, roll.given["spirit"])
        roll.others = [spirit.id]
        roll.difficulty = fixed(spirit.follower.quality if spirit.follower else 0, "Its quality")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.succeeded:
            _manifest(draft, roll.given["spirit"], roll.actor)
        return roll.finish(draft)
