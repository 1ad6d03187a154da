"""Going unnoticed, by one watcher or by a roomful."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Lazy, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Next
from tablewright.engine.turns import conflict_in, targets
from tablewright.engine.wording import counted, listed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Condition, impose
from tablewright.games.spirit_of_the_century.effects import Exempt, Lasting
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll


def _others(abilities: Abilities, name: str, label: str) -> Several:
    picks = Lazy(lambda: [Pick(each.id, each.name) for each in targets(abilities.view, abilities.sheet.id)])
    return Several(name, label, picks, least=0)


def _onlookers(roll: TaskRoll) -> list[Id]:
    return [each for each in roll.given["onlookers"] if each != roll.given["target"]]


def _who_notices(draft: Draft, roll: TaskRoll) -> str:
    sharp = [each for each in roll.resistances if roll.opposition(each) >= roll.effort.value]
    return listed(draft.gm_view.figure(each.character).name for each in sharp)


class Watched(Routine):
    """Every onlooker rolls as the target does. Two stunts that each halve the price of moving leave none of it."""

    name = "watched"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [_others(abilities, "onlookers", "Who else might notice")]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        first = roll.resistances[0]
        if Reckoning(abilities, roll.attempt).extra("soft-steps") > 1:
            first.modifiers = [part for part in first.modifiers if part.type != "movement"]
        roll.resistances += [first.model_copy(update={"character": each}, deep=True) for each in _onlookers(roll)]

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.resistances[1:] and not roll.won:
            roll.tell(draft, f"Noticed by {_who_notices(draft, roll)}.")
        return roll.finish(draft)


class Hush(Watched):
    """One roll covers as many others as the leader has Stealth."""

    name = "hush"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [*super().fields(abilities, task), _others(abilities, "party", "Who comes along")]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        most, party = max(0, abilities.rating("stealth")), len(roll.given["party"])
        if party > most:
            yield Breach("stunt-effects", f"{abilities.sheet.name} can cover {counted(most, 'other')}, not {party}.")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        view = draft.gm_view
        if roll.won and (party := [view.figure(each).name for each in roll.given["party"] if view.see(each)]):
            roll.tell(draft, f"That covers {listed(party)} too.")
        return super().settle(draft, roll)


class Exit(Watched):
    """Only the sharpest eyes in the room count."""

    name = "exit"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        def alertness(character: Id) -> int:
            return Abilities(view, character).rating("alertness") if view.find(Sheet, character) else 0

        view = abilities.view
        sharpest = max([roll.given["target"], *_onlookers(roll)], key=alertness)
        roll.resistances[0].character = roll.attempt.opponent = sharpest

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if conflict_in(abilities.view) and not abilities.has("vanishes"):
            yield Breach("stunt-effects", f"{abilities.sheet.name} cannot slip away in the middle of a conflict.")


def _distraction(target: Id) -> Id:
    return f"distracted {target}"


class Distraction(Routine):
    """An accomplice takes the target's +2 away from the next attempt on their pockets."""

    name = "distraction"

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.won:
            effect = Exempt(rule="distracted", during=["resisting-pickpocket"])
            target = roll.given["target"]
            impose(draft, target, Lasting(name="Distracted", once=True, effects=[effect]), _distraction(target))
        return roll.finish(draft)


class Pickpocket(Watched):
    """Onlookers have no bonus, and cannot stop it, but they may see it done."""

    name = "pickpocket"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        if abilities.view.find(Condition, _distraction(roll.given["target"])):
            roll.resistances[0].modifiers = []
        roll.resistances += [Resistance(character=each, skills=["alertness"]) for each in _onlookers(roll)]

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if not roll.won and roll.effort.value > roll.opposition(roll.resistances[0]):
            roll.tell(draft, f"The pocket is picked, but in sight of {_who_notices(draft, roll)}.")
            return roll.finish(draft)
        return super().settle(draft, roll)
