"""Art that moves a room or wounds a reputation, and art for its own sake."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Lazy, Pick, Text
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Call, Next
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, aspects_of, place_aspect
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.assessing import set_against
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import later, time_picks


class Performance(Routine):
    """Mediocre is enough to be adequate. Only the whole difficulty sets a mood."""

    name = "performance"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        moods = [Pick(each.id, each.name) for each in aspects_of(abilities.view, None) if each.placed]
        return [
            Text("name", "Mood", "Hopeful"),
            Flag("pointed", "The mood names someone in particular"),
            *([Choice("replaces", "If it changes a mood, which", [Pick("", "none listed"), *moods])] if moods else []),
        ]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if roll.given["pointed"] and not abilities.has("names-names"):
            yield Breach("art", "A mood must be a broad one. To aim at someone, try a satire.")
        if roll.given.get("replaces") and "changing-a-mood" not in roll.attempt.tags:
            yield Breach("art", "Replacing a mood is changing it, which adds 3 to the difficulty.")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        view = draft.gm_view
        if not roll.won:
            adequate = roll.effort.value >= 0
            roll.tell(draft, "It is adequate, but moves nobody." if adequate else "It is not even adequate.")
            return roll.finish(draft)
        if old := view.find(Aspect, roll.given.get("replaces", "")):
            old.discard(draft)
        until = "session" if roll.reckoning(view).has("lasting-mood") else "scene"
        place_aspect(draft, roll.given["name"], None, roll.actor, until=until, researched=True)
        roll.tell(draft, f"The mood is “{roll.given['name']}”, with a free tag for {view.figure(roll.actor).name}.")
        return roll.finish(draft)


class Satire(Routine):
    """Against the target's Contacting, unrolled, as a maneuver or as an attack."""

    name = "satire"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        aspect = Pick("aspect", "put an aspect on them", [Text("name", "Aspect", "Laughing Stock", "Laughing Stock")])
        return [Choice("aim", "Meant to", [aspect, Pick("stress", "strike at their Composure")])]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.needed = int(roll.given["aim"] == "stress")
        if sheet := abilities.view.find(Sheet, roll.given["target"]):
            set_against(roll, sheet, Abilities(abilities.view, sheet.id).rating("contacting"), "Their Contacting")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        target = draft.gm_view.figure(roll.given["target"])
        if roll.won and roll.given["aim"] == "stress":
            harm = Harm(track="composure", by=roll.actor, stress=roll.margin)
            return Call(Hit(victim=target.id, harm=harm), roll.finish)
        if roll.won:
            place_aspect(draft, roll.given["name"], target.id, roll.actor)
            roll.tell(draft, f"{target.name} gains the aspect “{roll.given['name']}”.")
        return roll.finish(draft)


class Craft(Routine):
    """Given time, a work is as good as its maker."""

    name = "craft"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        times = Lazy(lambda: time_picks(abilities.view.catalogue))
        return [Text("name", "Work", "A portrait of the admiral"), Choice("time", "Usually takes", times, task.time)]

    def foregone(self, abilities: Abilities, roll: TaskRoll) -> str:
        catalogue, reckoning = abilities.view.catalogue, Reckoning(abilities, roll.attempt)
        quality = rated(catalogue, reckoning.effort("").value)
        time = later(catalogue, roll.given["time"], -reckoning.quicker).name
        return f"{abilities.sheet.name} makes a {quality} work in {time}: “{roll.given.get('name', '')}”."

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        roll.reckoning(draft.gm_view).pay(draft)
