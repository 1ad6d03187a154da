"""Two characters locked in a stare, until one of them breaks or someone interrupts."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.games.spirit_of_the_century.belongings import Condition, impose
from tablewright.games.spirit_of_the_century.effects import AnyEffect, Bonus, Exempt, Extra, Lasting

LOCKED = "Locked in a gaze"


def lock_eyes(draft: Draft, gazer: Id, target: Id, *, fearsome: bool) -> None:
    for character, other in ((gazer, target), (target, gazer)):
        effects: list[AnyEffect] = [
            Exempt(rule="barred", not_skills=["intimidation"], during=["attack", "maneuver", "block", "sprint"]),
            Bonus(bonus=-2, during=["defence"], not_against=["intimidation"]),
        ]
        if fearsome and character == gazer:
            effects.append(Extra(extra="consequences-follow", skills=["intimidation"]))
        impose(draft, character, Lasting(name=LOCKED, effects=effects), f"gaze {character} {other}")


def break_gaze(draft: Draft, character: Id) -> None:
    for condition in draft.gm_view.all(Condition):
        if condition.name == LOCKED and character in condition.id.split():
            draft.remove(condition.id)
