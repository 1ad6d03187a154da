"""The stunts that shrug harm off, and the one that brings it on."""

from collections.abc import Sequence
from math import ceil

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import require_free
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.belongings import Influence, impose
from tablewright.games.spirit_of_the_century.conflict.consequences import (
    add_consequence,
    consequences_of,
    next_consequence,
)
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, Lasting
from tablewright.games.spirit_of_the_century.rolls.trials import Sequel, Trial
from tablewright.games.spirit_of_the_century.sheets import Sheet

PRESUMED_DEAD = "presumed dead"


def _not_now(why: str) -> Refusal:
    return Refusal("not-offered", why)


class ClearBox(Deed):
    name = "clear-health-box"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        if not abilities.sheet.health:
            raise _not_now("No box is marked.")
        return [Choice("box", "Box", [Pick(box, f"box {box}") for box in reversed(abilities.sheet.health)])]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.get(Sheet, character).health.remove(values["box"])


class Reload(Deed):
    """The consequence is gone, but its slot stays full."""

    name = "reload"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        held = consequences_of(abilities.view, abilities.sheet.id)
        picks = [Pick(each.id, each.name) for each in held if each.severity == "mild" and not each.dormant]
        if not picks:
            raise _not_now("There is no mild consequence to be rid of.")
        return [Choice("consequence", "Out of ammunition", picks)]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.get(Aspect, values["consequence"]).dormant = True


class DefyDeath(Deed):
    name = "defy-death"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_free(abilities.view, abilities.sheet.id)
        if not abilities.sheet.taken_out or not abilities.sheet.fate_points or abilities.sheet.away:
            raise _not_now("That is for someone who is taken out, with a fate point left.")
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        sheet = draft.get(Sheet, character)
        sheet.spend(ceil(sheet.fate_points / 2))
        sheet.away = PRESUMED_DEAD
        comeback = Action(action="Come back, against all odds", deed="come-back")
        impose(draft, character, Lasting(name="Presumed dead", until=None, effects=[comeback]))


class ComeBack(Deed):
    """In a later scene, with no stress and one consequence to show for it."""

    name = "come-back"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        if abilities.sheet.taken_out:
            raise _not_now("Not before the next scene.")
        return [Text("name", "Consequence", "Half Drowned", "Half Drowned")]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        sheet = draft.get(Sheet, character)
        sheet.away, sheet.health = "", []
        draft.remove(influence.source)
        for old in consequences_of(draft.gm_view, character):
            if old.track == "health":
                old.discard(draft)
        severity = next_consequence(Abilities(draft.gm_view, character), "health") or "mild"
        add_consequence(draft, character, values["name"], severity, "health")


class CrashLand(Deed):
    name = "crash-land"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        view = abilities.view
        others = [each for each in view.in_sight() if each.id != abilities.sheet.id]
        return [Several("passengers", "Passengers", [Pick(each.id, each.name) for each in others], least=0)]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        defiance = Action(action="Survive the crash, for half your fate points", deed="defy-death")
        for aboard in (character, *values["passengers"]):
            impose(draft, aboard, Lasting(name=influence.name, effects=[defiance]))


class Crestfallen(Sequel):
    """A theory that earns no shift costs its author a mild consequence."""

    name = "crestfallen"

    def after(self, draft: Draft, trial: Trial) -> Procedure | None:
        return None if trial.margin > 0 else Hit(victim=trial.actor, harm=Harm(track="composure", consequences=1))
