"""Building an item from scratch, and fitting the improvements that are planned for it."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Next
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.followers.premises import free_workspaces_left
from tablewright.games.spirit_of_the_century.followers.workspaces import UPKEEP, best_workspace
from tablewright.games.spirit_of_the_century.gadgets import jobs, science
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tablewright.games.spirit_of_the_century.ladder import ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.shifts import MOST_EXTRA_TIME
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll
from tablewright.games.spirit_of_the_century.times import later, step_of

HOURS_AN_IMPROVEMENT = 8
HOME, ELSEWHERE = "home", "elsewhere"


def hours_to_build(gadget: Gadget) -> int:
    return jobs.HOURS_A_DAY * max(1, gadget.cost)


def hours_to_improve(gadget: Gadget) -> int:
    return HOURS_AN_IMPROVEMENT * len(gadget.planned)


def _for_artifacts(task: Task) -> bool:
    return "mysteries" in task.skills


def _workshops(abilities: Abilities, gadget: Gadget) -> dict[str, tuple[str, int]]:
    """Those of the character and their friends, by name and quality. A home has one for nothing ("Workspaces")."""
    view, own, kind = abilities.view, abilities.sheet, "arcane-workshop" if gadget.artifact else "workshop"
    found = (
        {HOME: ("at home", abilities.rating("resources") - UPKEEP)} if free_workspaces_left(view, own.id) > 0 else {}
    )
    for friend in [each for each in view.all(Sheet) if each.side == own.side]:
        general, special = (best_workspace(view, friend.id, kind, in_speciality=fits) for fits in (False, True))
        if general is not None:
            found[friend.id] = f"{friend.name}'s", general
        if special is not None and special != general:
            found[f"{friend.id}/specialised"] = f"{friend.name}'s specialised one", special
    return dict(sorted(found.items(), key=lambda item: (item[0].endswith("/specialised"), -item[1][1])))


def _workshop(abilities: Abilities, gadget: Gadget) -> Choice:
    catalogue = abilities.view.catalogue
    picks = [
        Pick(id, f"{name}, {rated(catalogue, quality)}", name=name)
        for id, (name, quality) in _workshops(abilities, gadget).items()
    ]
    quality = ladder_choice(catalogue, "quality", "Its quality", gadget.intended_quality)
    label = "Arcane workshop" if gadget.artifact else "Workshop"
    return Choice("workshop", label, [*picks, Pick(ELSEWHERE, "one that the story provides", [quality])])


def _against_workshop(abilities: Abilities, roll: TaskRoll, gadget: Gadget, rule: str, needed: int) -> Iterator[Breach]:
    catalogue, chosen = abilities.view.catalogue, roll.given["workshop"]
    quality = roll.given["quality"] if chosen == ELSEWHERE else _workshops(abilities, gadget)[chosen][1]
    has = rated(catalogue, quality)
    if quality < needed:
        yield Breach(rule, f"That needs a workshop of {rated(catalogue, needed)}, and this one is {has}.")
    elif chosen == ELSEWHERE and not abilities.view.is_gm:
        yield Breach(rule, f"It is for the GM to say whether a workshop of {has} can be had.")


def finish_planned(draft: Draft, gadget: Gadget) -> None:
    """What a workshop or a seller supplies lasts for the adventure."""
    for fitting in gadget.planned:
        fitting.planned, fitting.until = False, "adventure"
    gadget.note_wounds(draft.gm_view)


class Build(jobs.Job):
    name = "build"

    def suits(self, gadget: Gadget, task: Task) -> bool:
        return not gadget.made and gadget.artifact == _for_artifacts(task)

    def blanks(self, abilities: Abilities, gadget: Gadget, task: Task) -> Sequence[Field]:
        return [_workshop(abilities, gadget)]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        gadget = self.gadget(abilities.view, roll)
        roll.attempt.tags += jobs.work_tags(abilities.view, gadget)
        roll.difficulty, roll.time = fixed(gadget.cost, "The plain item"), jobs.time_for(hours_to_build(gadget))
        jobs.ease(abilities, roll)

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        gadget = self.gadget(abilities.view, roll)
        yield from _against_workshop(abilities, roll, gadget, "building", gadget.cost)
        yield from science.against_artifacts(abilities.view, gadget)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.succeeded and (gadget := self.kept(draft, roll)):
            gadget.made, gadget.until = True, "adventure"
            jobs.announce(draft, roll, gadget, f"{gadget.name} is built, and will last for the adventure.")
        return roll.finish(draft)


class Improve(jobs.Job):
    name = "improve"

    def suits(self, gadget: Gadget, task: Task) -> bool:
        return gadget.made and bool(gadget.planned) and gadget.artifact == _for_artifacts(task)

    def blanks(self, abilities: Abilities, gadget: Gadget, task: Task) -> Sequence[Field]:
        view, tags = abilities.view, [task.id, *task.tags, *jobs.work_tags(abilities.view, gadget)]
        quicker = Reckoning(abilities, Attempt(character=abilities.sheet.id, skill=task.skills[0], tags=tags)).quicker
        usual = later(view.catalogue, jobs.time_for(hours_to_improve(gadget)), -quicker).id
        paces = [
            Pick(steps, f"{later(view.catalogue, usual, steps).name} ({signed(steps) if steps else 'as usual'})")
            for steps in range(MOST_EXTRA_TIME, -step_of(view.catalogue, usual) - 1, -1)
        ]
        partners = [] if gadget.artifact else science.partner_choice(abilities, science.strangest(view, gadget.planned))
        return [_workshop(abilities, gadget), Choice("pace", "Taking", paces, 0), *partners]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        view, pace = abilities.view, roll.given["pace"]
        gadget = self.gadget(view, roll)
        roll.attempt.tags += jobs.work_tags(view, gadget)
        roll.attempt.modify(pace, "time", f"{counted(abs(pace), 'step')} {'slower' if pace > 0 else 'faster'}")
        roll.given["usual"] = jobs.time_for(hours_to_improve(gadget))
        jobs.set_quality(roll, gadget)
        jobs.ease(abilities, roll)
        if partner := roll.given.get("partner"):
            theirs, skill = Abilities(view, partner), Reckoning(abilities, roll.attempt).skill
            if theirs.rating("science") < abilities.rating(skill.id):
                roll.attempt.modify(-1, "secondary", "Held back by the co-inventor's Science")

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        view, gadget = abilities.view, self.gadget(abilities.view, roll)
        yield from _against_workshop(abilities, roll, gadget, "improving", gadget.intended_quality)
        needs = science.strangest(view, gadget.planned)
        if not gadget.artifact and not science.known_to_either(abilities, roll.given.get("partner"), needs):
            yield Breach("improving", f"That needs {needs.capitalize()} Science, or a co-inventor who has it.")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        """Time that was spent before the roll counts against what can be spent after it."""
        if roll.pacing is None:
            pace = roll.given["pace"]
            time = jobs.time_taken(draft.gm_view, roll, roll.given["usual"], pace)
            return jobs.paced(roll, time, MOST_EXTRA_TIME - max(0, pace))
        if roll.succeeded and (gadget := self.kept(draft, roll)) and gadget.planned:
            gains = listed(each.words(draft.catalogue) for each in gadget.planned)
            finish_planned(draft, gadget)
            jobs.announce(draft, roll, gadget, f"{gadget.name} has {gains} for the rest of the adventure.")
        return roll.finish(draft)
