"""Taking the time to find out an aspect that is already there."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Field, Flag, Text
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Call, Next
from tablewright.engine.turns import conflict_in, targets
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.discovery import Discovery
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import later

MOST_HEIST_EXTRAS = 3
AHEAD = Flag("ahead", "It is for the next scene")


def further_aspects(roll: TaskRoll, reckoning: Reckoning) -> int:
    """Those that a stunt adds to the first: one at three shifts, two at five, and so on."""
    earned = max(0, roll.margin - 1) // 2
    if reckoning.has("big-heist"):
        return min(MOST_HEIST_EXTRAS, earned)
    return earned if reckoning.has("many-aspects") else 0


def set_against(roll: TaskRoll, sheet: Sheet, difficulty: int, source: str) -> None:
    """In place of their roll, a number from the target's sheet, which is as secret as the sheet is."""
    roll.difficulty, roll.secret = fixed(difficulty, source), sheet.shown != "sheet"
    roll.resistances, roll.others = [], [sheet.id]


class Assessment(Routine):
    """It is the target's aspects that come to light, or with the tag "casing" or no target, the scene's."""

    name = "assessment"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [AHEAD]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        """Its shifts are not for spending, nor can a miss be made good, so the time is only reported."""
        roll.time = ""

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if conflict_in(abilities.view):
            yield Breach("assessment", "An assessment takes more time than a conflict allows.")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        reckoning = roll.reckoning(draft.gm_view)
        time = later(draft.catalogue, draft.catalogue[Task][roll.task].time, -reckoning.quicker)
        roll.tell(draft, f"{reckoning.abilities.sheet.name} takes {time.name} over it.")
        if not roll.won:
            return roll.finish(draft)
        subject = None if "casing" in roll.attempt.tags else roll.given.get("target")
        discovery = Discovery(finder=roll.actor, subject=subject, scenes=int(roll.given["ahead"]))
        if further := further_aspects(roll, reckoning):
            discovery.count += further
        elif roll.margin >= SPIN:
            discovery.count, discovery.advice = 2, ["The roll had spin, so you may give up to two."]
        return Call(discovery, roll.finish)


class GroupAssessment(Assessment):
    """A group is as hard to read as its leader makes it, or with no leader, as its quality."""

    name = "group-assessment"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        super().prepare(abilities, roll)
        view = abilities.view
        group = view.find(Sheet, roll.given["target"])
        if not group or not group.minions:
            return
        leader = group.minions.attached_to or group.minions.patron
        if leader and any(each.id == leader for each in targets(view, roll.actor)):
            roll.resistances[0].character, roll.others = leader, [group.id]
        else:
            set_against(roll, group, group.minions.quality, "Their quality")


class ArtistAssessment(Assessment):
    """Each work of art gives up its maker only once."""

    name = "artist-assessment"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [Text("piece", "Work of art", "The harbour mural", most=NAME_LENGTH), AHEAD]

    def _key(self, roll: TaskRoll) -> str:
        return f"artwork {roll.given['piece'].casefold()}"

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        yield from super().breaches(abilities, roll)
        if abilities.times_used(self._key(roll)):
            yield Breach("stunt-effects", f"{abilities.sheet.name} has already learnt all that this piece can tell.")

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        draft.get(Sheet, roll.actor).uses.append(Use(key=self._key(roll), until="adventure"))
