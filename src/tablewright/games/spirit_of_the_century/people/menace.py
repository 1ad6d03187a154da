"""Intimidation: a threat from a position of power, and brushing past."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Procedure
from tablewright.engine.turns import conflict_in
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.conflict.attacks import Attack, face
from tablewright.games.spirit_of_the_century.conflict.blocks import protection
from tablewright.games.spirit_of_the_century.conflict.gazes import lock_eyes
from tablewright.games.spirit_of_the_century.people.routines import FaceToFace
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll


def aim_at_composure(abilities: Abilities, roll: TaskRoll) -> None:
    """Turn a task's plain resistance into a defence, which blocks and full defence bear on."""
    plain = roll.resistances[0]
    defence = face(abilities, roll.attempt, plain.character, plain.skills, [*plain.tags, "composure-defence"])
    defence.modifiers += plain.modifiers
    defence.floor = protection(abilities.view, plain.character)
    roll.resistances = [defence]


class Threaten(FaceToFace):
    """An ordinary attack, once it is settled who holds the power."""

    name = "threaten"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        aim_at_composure(abilities, roll)

    def procedure(self, draft: Draft, roll: TaskRoll) -> Procedure:
        reckoning = Reckoning.of(draft.gm_view, roll.attempt)
        if reckoning.has("gaze"):
            lock_eyes(draft, roll.actor, roll.given["target"], fearsome=reckoning.abilities.has("fearsome"))
        return Attack(attempt=roll.attempt, resistances=roll.resistances, witnesses=roll.witnesses)


class BrushOff(FaceToFace):
    name = "brush-off"

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        conflict = conflict_in(abilities.view)
        if conflict and conflict.nature == "physical":
            yield Breach("intimidation", "Nobody is brushed aside once a fight has begun.")
