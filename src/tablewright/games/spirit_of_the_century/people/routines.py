"""What this topic's tasks share."""

from collections.abc import Sequence
from typing import ClassVar

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.characters import Figure
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import occupied
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Belonging, Influence
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll


class Staged(Routine):
    """A task whose roll has steps of its own, and is run as `shape`."""

    shape: ClassVar[type[TaskRoll]] = TaskRoll

    def procedure(self, draft: Draft, roll: TaskRoll) -> Procedure:
        return self.shape(**dict(roll))


class FaceToFace(Staged):
    """One that involves someone else, and so is not for a character whom the players have yet to see."""

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        return ()


class Encounter(TaskRoll):
    """A roll against one other person above all."""

    @property
    def other(self) -> Id:
        return self.resistances[0].character

    def names(self, view: View) -> tuple[str, str]:
        return view.figure(self.actor).name, view.figure(self.other).name


class Tie(Belonging):
    """Between its owner and one `other` character. It goes when either does, and is out of sight while they are."""

    other: Id

    def _other_in_sight(self, view: View) -> bool:
        return bool(view.see(self.other)) and not view.hidden(self.other)

    def audience(self, view: View) -> Audience:
        return super().audience(view) if self._other_in_sight(view) else GM_ONLY

    def owners_alone(self, view: View) -> Audience:
        """The audience of one that is a secret, even on an open sheet."""
        return view.confidants_of(self.owner) if self._other_in_sight(view) else GM_ONLY

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character == self.other:
            self.discard(draft)


class LetGo(Deed):
    """Ends the state that offers it."""

    name = "let-go"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.gm_view.need(Belonging, influence.source).discard(draft)


def require_seen(abilities: Abilities) -> None:
    if abilities.sheet.hidden:
        raise Refusal("hidden", f"{abilities.sheet.name} is hidden from the players. Reveal them first.")


def not_now(why: str) -> Refusal:
    return Refusal("not-offered", why)


def at_leisure(view: View) -> list[Figure]:
    """Everyone on show who is not in the middle of something, whether or not they can act."""
    busy = occupied(view)
    return [figure for figure in view.in_sight() if figure.id not in busy]


def among(view: View, *characters: Id) -> Audience:
    """These characters' own players, and the GM."""
    return tuple(seat for character in characters if (seat := view.figure(character).seat))


def picks_of(figures: Sequence[Figure]) -> list[Pick]:
    return [Pick(figure.id, figure.name) for figure in figures]
