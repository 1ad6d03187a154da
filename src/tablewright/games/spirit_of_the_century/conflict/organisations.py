"""An organisation is as hard to bribe or rob as its head is good at leading it."""

from collections.abc import Sequence

from tablewright.engine.fields import Choice, Field, Pick
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll


class Administration(Routine):
    """The Leadership on a closed sheet makes a secret difficulty."""

    name = "administration"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view = abilities.view
        others = [each for each in view.in_sight() if each.id != abilities.sheet.id]
        if not others:
            raise Refusal("no-target", "There is nobody here who could be in charge.")
        others.sort(key=lambda each: each.side == abilities.sheet.side)
        return [Choice("head", "It is run by", [Pick(each.id, each.name) for each in others])]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        head = abilities.view.find(Sheet, roll.given["head"])
        roll.difficulty = fixed(Abilities(abilities.view, head.id).rating("leadership"), "Leadership") if head else None
        roll.secret = head is None or head.shown != "sheet"
