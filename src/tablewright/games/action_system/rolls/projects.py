"""Long tasks, which effect numbers add up to finish ("Effect Numbers")."""

from collections.abc import Iterable, Iterator

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public, Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View


class Project(Public):
    kind = "action.project"
    name: str
    needed: int
    progress: int = 0

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield number("progress", "Progress", self.progress, 0, 999)
        yield number("needed", "Needed", self.needed, 1, 999)


def project_choice(view: View) -> list[Choice]:
    picks = [
        Pick(each.id, f"{each.name} ({each.progress} of {each.needed})", name=each.name) for each in view.all(Project)
    ]
    return [Choice("project", "Counts towards", [Pick("", "nothing"), *picks])] if picks else []


def make_progress(draft: Draft, id: Id, effect: int) -> None:
    """A failure wastes the time, and undoes nothing."""
    if not draft.gm_view.find(Project, id):
        return
    project = draft.get(Project, id)
    project.progress += max(0, effect)
    done = project.progress >= project.needed
    text = f"{project.name}: {project.progress} of {project.needed}{', and done' if done else ''}."
    draft.log("action.progressed", text, rule="effect-number", tone="good" if done else "note")
    if done:
        draft.remove(id)


class StartProject(Command):
    """Set something that takes several good rolls, such as a repair or a chase."""

    kind = "action.start-project"
    verb = "Set a long task"
    on_desk = True
    name: str
    needed: int = 20

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = Text("name", "The task", "Mend the engine", most=NAME_LENGTH), Number("needed", "Needed", 1, 999, 20)
        return Offer("Set it", "{name} takes effect numbers adding up to {needed}", fields, "A long task")

    def apply(self, draft: Draft) -> None:
        draft.add(Project(name=self.name, needed=self.needed))
        text = f"{self.name} will take effect numbers adding up to {self.needed}."
        draft.log("action.project-set", text, rule="effect-number", tone="note")


class DropProject(Command):
    """Give up a long task."""

    kind = "action.drop-project"
    verb = "Give it up"
    about = "project"
    project: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [project.id for project in view.all(Project)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, heading=view.need(Project, subject).name)

    def apply(self, draft: Draft) -> None:
        draft.log("action.project-dropped", f"Given up: {draft.view.need(Project, self.project).name}.", tone="note")
        draft.remove(self.project)
