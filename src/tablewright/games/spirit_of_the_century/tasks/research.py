"""Questions that a library, a laboratory or the right people can answer, and the lies that may be planted there."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Lazy, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.procedures import DONE, PASS, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.followers.workspaces import Facility, best_workspace
from tablewright.games.spirit_of_the_century.ladder import SPIN, ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.shifts import MOST_EXTRA_TIME
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.tasks.works import Work, work_choice, works_of
from tablewright.games.spirit_of_the_century.times import later, time_picks

NO_FACILITY = "none"
FACILITIES = {"academics": "library", "science": "lab", "mysteries": "arcane-library", "art": "library"}


def _own_facilities(abilities: Abilities, task: Task) -> list[Pick]:
    view, picks = abilities.view, []
    for kind in dict.fromkeys(FACILITIES[skill] for skill in task.skills if skill in FACILITIES):
        if (best := best_workspace(view, abilities.sheet.id, kind, in_speciality=True)) is not None:
            name = view.catalogue[Facility][kind].name.lower()
            picks.append(Pick(kind, f"own {name}, {rated(view.catalogue, best)}"))
    return picks


def _quality(abilities: Abilities, roll: TaskRoll) -> int | None:
    """A facility is a step better in its speciality. One's own has that step already, and is no use outside it."""
    facility, speciality = roll.given["facility"], bool(roll.given.get("speciality"))
    if isinstance(facility, int):
        return facility + speciality
    if facility != FACILITIES.get(roll.attempt.skill):
        return None
    return best_workspace(abilities.view, roll.actor, facility, in_speciality=speciality)


def _hardest_question(abilities: Abilities, roll: TaskRoll) -> int | None:
    """The facility's quality, or Academics for those who carry a library in their head."""
    limits = [] if (quality := _quality(abilities, roll)) is None else [quality]
    if Reckoning(abilities, roll.attempt).has("walking-library"):
        limits.append(abilities.rating("academics"))
    return max(limits, default=None)


def _beyond(abilities: Abilities, roll: TaskRoll, difficulty: int) -> str:
    """Why a question cannot be looked up, if it cannot."""
    catalogue, hardest = abilities.view.catalogue, _hardest_question(abilities, roll)
    if hardest is None:
        return f"{abilities.sheet.name} has nowhere to look for this kind of answer."
    if difficulty <= hardest:
        return ""
    return f"The question is {rated(catalogue, difficulty)}, and these sources go up to {rated(catalogue, hardest)}."


class Research(Routine):
    name = "research"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        catalogue, asking = abilities.view.catalogue, "contacting" in task.skills
        label, none = ("Best-placed source", "shut out") if asking else ("Library or laboratory", "none at hand")
        own, likeliest = _own_facilities(abilities, task), FACILITIES.get(max(task.skills, key=abilities.rating))
        qualities = Lazy(lambda: [*own, *ladder_choice(catalogue, "", "").picks, Pick(NO_FACILITY, none)])
        return [
            Choice("facility", label, qualities, likeliest if any(pick.value == likeliest for pick in own) else 2),
            *([] if asking else [Flag("speciality", "It specialises in this")]),
            Choice("time", "Usually takes", Lazy(lambda: time_picks(catalogue)), task.time),
        ]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.time = roll.given["time"]
        roll.attempt.tags += ["with-sources"] * (_quality(abilities, roll) is not None)

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if roll.difficulty and (problem := _beyond(abilities, roll, roll.given["difficulty"])):
            yield Breach(abilities.view.catalogue[Task][roll.task].rule, problem)

    def ruled(self, draft: Draft, roll: TaskRoll, answer: Answer) -> int | None:
        """They may still know the answer, but no amount of time will find it here."""
        if problem := _beyond(Abilities(draft.gm_view, roll.actor), roll, answer["difficulty"]):
            roll.time = ""
            text = "The answer cannot be looked up here." if answer["secret"] else problem
            roll.log(draft, "sotc.task-done", text, rule=draft.catalogue[Task][roll.task].rule)
        return super().ruled(draft, roll, answer)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        view, missed = draft.gm_view, max(0, -roll.margin)
        found_after = ""
        if roll.time and missed <= MOST_EXTRA_TIME:
            steps = missed - roll.reckoning(view).quicker
            found_after = roll.pacing.time if roll.pacing and roll.won else later(draft.catalogue, roll.time, steps).id
        if roll.secret and found_after:
            text = f"The answer turns up after {later(draft.catalogue, found_after, 0).name}, if they keep at it."
            draft.log("sotc.time-taken", text, audience=GM_ONLY, rule="time")
        if roll.time and works_of(view, draft.catalogue[Task][roll.task].seeks):
            name, time = view.figure(roll.actor).name, found_after or roll.time
            draft.start(FalseTrail(researcher=name, effort=roll.effort.value, time=time, told=roll.witnesses))
        return roll.finish(draft)


class FalseTrail(Procedure):
    """Only the GM sees this, and it holds nobody up, since even being asked would give the falsehood away."""

    kind = "sotc.false-trail"
    witnesses: Audience = GM_ONLY
    researcher: str
    effort: int
    time: str
    told: Audience

    def cast(self) -> Sequence[Id]:
        return []

    def card(self, view: View) -> Card:
        return Card(f"{self.researcher}'s research came to {rated(view.catalogue, self.effort)}")

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_it_bears, self.mislead)

    @step("whether-it-bears")
    def whether_it_bears(self, view: View, _: Id) -> Question:
        options = {PASS: Offer("No")}
        if works := works_of(view, ["plant-falsehood"]):
            options["work"] = Offer("Yes", "{work}", [work_choice(view, works)])
        return Question("Does a planted falsehood bear on the question?", options)

    @step("mislead")
    def mislead(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == PASS:
            return DONE
        work = draft.gm_view.need(Work, answer["work"])
        short = work.quality - self.effort
        if short <= 0:
            text = f"{self.researcher} comes across “{work.name}”, and knows it for a plant."
            draft.log("sotc.falsehood-seen", text, audience=self.told, rule="research")
            return DONE
        truth = "The truth may not be there to find" if short >= SPIN else "The truth would take a step longer"
        sooner = later(draft.catalogue, self.time, -1).name
        text = f"{self.researcher} is {short} short, and after {sooner} believes “{work.name}”. {truth}."
        self.log(draft, "sotc.falsehood-believed", text, rule="research")
        return DONE
