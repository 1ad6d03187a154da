"""News from an organisation, for someone at the centre of it."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Next
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import later, time_picks

MOST_SHIFTS = 2


class HearFromOrganisation(Routine):
    name = "hear-from-organisation"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [
            Choice("usual", "The news would usually take", time_picks(abilities.view.catalogue), "a-day"),
            Flag("cut_off", "You are cut off from the outside world"),
        ]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if roll.given["cut_off"] and not abilities.has("always-in-touch"):
            yield Breach("stunt-effects", "News cannot reach someone who is cut off.")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        steps = roll.reckoning(draft.gm_view).quicker + max(0, min(MOST_SHIFTS, roll.margin))
        time = later(draft.catalogue, roll.given["usual"], -steps).name
        roll.log(draft, "sotc.news-heard", f"The news reaches {draft.gm_view.figure(roll.actor).name} in {time}.")
        return roll.finish(draft)
