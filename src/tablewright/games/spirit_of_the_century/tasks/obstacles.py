"""Security systems, and other things that stand up to more than one blow."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Lazy, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.ladder import ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

MOST_BOXES = 10


class Obstacle(Kept):
    """`quality` is the difficulty of getting past it. With no `boxes`, one success is enough."""

    kind = "sotc.obstacle"
    quality: int
    boxes: int = 0
    marked: tuple[int, ...] = ()

    def audience(self, view: View) -> Audience:
        return EVERYONE

    def note(self, view: View) -> str:
        return rated(view.catalogue, self.quality)

    def values(self, view: View) -> Iterator[Value]:
        yield number("quality", "Quality", self.quality, -2, 20)
        yield number("boxes", "Stress boxes", self.boxes, max(self.marked, default=0), MOST_BOXES)


class AddObstacle(Command):
    """Put a security system or a sturdy thing in the way. A system is as good as whoever set it up."""

    kind = "sotc.add-obstacle"
    verb = "Add security or an obstacle"
    on_desk = True
    name: str
    builder: Id = ""
    quality: int = 2
    own_use: bool = False
    boxes: int = 0

    @classmethod
    def _terms(cls, view: View, values: Values) -> tuple[int, str]:
        """Its quality, and the same in words with what it costs."""
        quality = values.get("quality", 0)
        if values["builder"]:
            quality = max(map(Abilities(view, values["builder"]).rating, ("burglary", "engineering")))
        cost = rated(view.catalogue, quality - values.get("own_use", False))
        return quality, f"Its quality is {rated(view.catalogue, quality)}, and as a security system it costs {cost}."

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def builders() -> list[Pick]:
            nobody = Pick("", "nobody in particular", [ladder_choice(view.catalogue, "quality", "Quality", 2)])
            own_use = [Flag("own_use", "For their own use")]
            return [nobody, *(Pick(each.id, each.name, own_use) for each in view.figures())]

        fields = (
            Text("name", "What it is", "The museum's alarms", most=NAME_LENGTH),
            Choice("builder", "Set up by", Lazy(builders)),
            Number("boxes", "Stress boxes, if one roll is not enough", 0, MOST_BOXES),
        )
        offer = Offer("Add it", "{name}, set up by {builder}", fields)
        offer.preview = lambda values: Preview(note=cls._terms(view, values)[1])
        return offer

    def apply(self, draft: Draft) -> None:
        quality, terms = self._terms(draft.view, self.model_dump())
        draft.add(Obstacle(name=self.name, quality=quality, boxes=self.boxes))
        draft.log("sotc.obstacle-added", f"In the way: {self.name}. {terms}", rule="burglary")


class Overcoming(Routine):
    """Shifts are stress, which rolls up as it does on a character. A hit with no box to go in ends it."""

    name = "overcoming"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        if not (obstacles := abilities.view.all(Obstacle)):
            raise Refusal("no-target", "Nothing is in the way.")
        return [Choice("obstacle", "Which", [Pick(each.id, each.name) for each in obstacles])]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        obstacle = abilities.view.need(Obstacle, roll.given["obstacle"])
        roll.difficulty, roll.needed = fixed(obstacle.quality, obstacle.name), int(obstacle.boxes > 0)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.won and draft.peek(roll.given["obstacle"]):
            obstacle = draft.get(Obstacle, roll.given["obstacle"])
            stress = roll.margin * (2 if roll.reckoning(draft.gm_view).has("double-stress") else 1)
            if box := next((box for box in range(max(1, stress), obstacle.boxes + 1) if box not in obstacle.marked), 0):
                obstacle.marked = tuple(sorted([*obstacle.marked, box]))
                roll.tell(draft, f"{obstacle.name}: {stress} stress marks box {box}.")
            else:
                obstacle.discard(draft)
                roll.tell(draft, f"{obstacle.name}: overcome.")
        return roll.finish(draft)
