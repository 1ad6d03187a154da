"""Trying again, and tasks that take many rolls ("Additional Attempts", "Extended Tasks")."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public, Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Pick, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.procedures import Procedure
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.things import Held

Policy = Literal["free", "none", "rising", "fading"]
POLICIES: dict[Policy, str] = {
    "free": "as often as you like",
    "none": "no second try",
    "rising": "Rising Confidence: +1 a try",
    "fading": "Fading Hope: −1 a try",
}


class Retry(Model):
    """`key` tells one obstacle from another."""

    key: str
    name: str
    policy: Policy


class Tries(Held):
    """The failures so far at one obstacle. They are as secret as the rolls were."""

    kind = "dark.tries"
    retry: Retry
    failures: int = 0

    @property
    def dice(self) -> int:
        return {"rising": self.failures, "fading": -self.failures}.get(self.retry.policy, 0)

    def detail(self, view: View) -> str:
        return f"{counted(self.failures, 'failure')}; {POLICIES[self.retry.policy]}"


def retry_choice(usual: Policy = "free") -> Choice:
    return Choice("retry", "Trying again", [Pick(*each) for each in POLICIES.items()], usual)


def tries_at(view: View, character: Id, key: str, witnesses: Audience = EVERYONE) -> Tries | None:
    """The count that a roll with these witnesses may draw on, without showing how a more secret one went."""
    known = {each.witnesses: each for each in view.all(Tries) if (each.owner, each.retry.key) == (character, key)}
    return known.get(witnesses) or known.get(EVERYONE)


def apply_retries(
    view: View, pool: Pool, key: str, name: str, policy: Policy | None, witnesses: Audience = EVERYONE
) -> Retry | None:
    """Add the dice for earlier failures. The policy under which the first one was made holds for the rest."""
    if tries := tries_at(view, pool.size.owner or "", key, witnesses):
        pool.size.add_any(tries.dice, "retry", POLICIES[tries.retry.policy].partition(":")[0])
        return tries.retry
    return Retry(key=key, name=name, policy=policy) if policy and policy != "free" else None


def retry_breaches(view: View, character: Id, retry: Retry | None, witnesses: Audience) -> Iterator[Breach]:
    if retry and retry.policy == "none" and tries_at(view, character, retry.key, witnesses):
        yield Breach("retries", f"{retry.name} allowed 1 attempt, and it has failed.")


def note_attempt(draft: Draft, character: Id, retry: Retry, witnesses: Audience, *, won: bool, critical: bool) -> None:
    """A secret roll starts a count of its own, so that the one which a player can see does not move."""
    known = [each for each in draft.gm_view.all(Tries) if (each.owner, each.retry.key) == (character, retry.key)]
    before = next((each for each in known if each.witnesses == witnesses), None)
    if before:
        draft.remove(before.id)
    if not won and not (critical and retry.policy == "rising"):
        failures = 1 + (before.failures if before else 0)
        name = f"Tries at {retry.name}"
        draft.add(Tries(owner=character, name=name, retry=retry, failures=failures, witnesses=witnesses, until="scene"))


class Project(Public):
    """An extended task, which anyone may roll towards."""

    kind = "dark.project"
    name: str
    goal: int
    interval: str = ""
    total: int = 0

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield number("total", "Successes so far", self.total)
        yield number("goal", "Difficulty", self.goal, 1)


def project_field(view: View) -> list[Field]:
    picks = [Pick(each.id, f"{each.name} ({each.total} of {each.goal})", name=each.name) for each in view.all(Project)]
    return [Choice("project", "Towards", [Pick("", "nothing further"), *picks])] if picks else []


def add_to_project(draft: Draft, task: Procedure, id: Id, pool: Pool) -> None:
    if not draft.peek(id):
        return
    project = draft.get(Project, id)
    project.total = 0 if pool.critical else project.total + pool.successes.value
    text = f"{project.name}: {project.total} of {project.goal}."
    if pool.critical:
        text = f"{project.name}: all the work so far is lost."
    elif project.total >= project.goal:
        text = f"{project.name} is done, with {project.total} of {project.goal}."
        draft.remove(id)
    task.log(draft, "dark.project-advanced", text, rule="extended-tasks")


class BeginProject(Command):
    """Set a long job, which gathers successes over many rolls."""

    kind = "dark.begin-project"
    verb = "Extended task"
    on_desk = True
    name: str
    goal: int = 10
    interval: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        fields = (
            Text("name", "The task", "Digging out the crypt", most=NAME_LENGTH),
            Number("goal", "Difficulty", 2, 99, 10),
            Text("interval", "Each roll takes", "an hour", most=NAME_LENGTH, required=False),
        )
        return Offer(cls.verb, "{name} needs {goal} successes", fields) if view.switch("extended-tasks") else None

    def apply(self, draft: Draft) -> None:
        draft.add(Project(name=self.name, goal=self.goal, interval=self.interval))
        draft.log("dark.project-began", f"{self.name} needs {self.goal} successes in all.", rule="extended-tasks")


class DropProject(Command):
    """Give up an extended task."""

    kind = "dark.drop-project"
    verb = "Give up the task"
    about = "project"
    project: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [project.id for project in view.all(Project)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Leave this unfinished.", heading=view.need(Project, subject).name)

    def apply(self, draft: Draft) -> None:
        draft.log("dark.project-dropped", f"{draft.view.need(Project, self.project).name} is given up.", tone="note")
        draft.remove(self.project)
