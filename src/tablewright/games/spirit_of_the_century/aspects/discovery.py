"""Finding an aspect out, or being fed a false one."""

from collections.abc import Sequence

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, Lie, aspects_of, give_free_tag, lie_about
from tablewright.games.spirit_of_the_century.sheets import Sheet


def learn(draft: Draft, finder: Id, aspect_id: Id, *, scenes: int = 0) -> None:
    """A character comes to know an aspect, with a free tag that outlasts so many more `scenes`."""
    aspect = draft.get(Aspect, aspect_id)
    if finder not in aspect.known_to:
        aspect.known_to.append(finder)
    give_free_tag(draft, aspect.id, finder, researched=True, lingers=scenes)
    view = draft.gm_view
    whose = f"{view.figure(aspect.owner).name}'s" if aspect.owner else "the scene's"
    text = f"{view.figure(finder).name} finds out {whose} aspect “{aspect.name}”, and has a free tag on it."
    draft.log("sotc.aspect-found", text, about=view.need(Sheet, finder), audience=aspect.audience(view), rule="secrets")


def mislead(draft: Draft, finder: Id, deceiver: Id, name: str) -> None:
    """The finder is told of a false aspect, in the same words as a true one."""
    is_open = draft.gm_view.need(Sheet, deceiver).shown == "sheet"
    aspect = draft.add(Aspect(name=name, owner=deceiver, secret=is_open))
    draft.add(Lie(owner=deceiver, aspect=aspect.id))
    learn(draft, finder, aspect.id)


class Discovery(Procedure):
    """`count` aspects of a `subject`, or of the scene, are given up to a `finder`, one at a time.

    The GM picks them, unless a `chooser` does, who may also pick one that is already known.
    `advice` is for whoever picks.
    """

    kind = "sotc.discovery"
    finder: Id
    subject: Id | None = None
    count: int = 1
    scenes: int = 0
    chooser: Id = THE_GM
    advice: list[str] = Field(default_factory=list)

    def cast(self) -> Sequence[Id]:
        return [self.finder, *filter(None, [self.subject])]

    def card(self, view: View) -> Card:
        about = view.figure(self.subject).name if self.subject else "the scene"
        return Card(f"{view.figure(self.finder).name} is finding something out about {about}")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.chooser, self.which_aspect, self.tell) if self.count > 0 else DONE

    @step("which-aspect")
    def which_aspect(self, view: View, chooser: Id) -> Question:
        true = [aspect for aspect in aspects_of(view, self.subject) if not lie_about(view, aspect.id)]
        unknown = [aspect for aspect in true if chooser or self.finder not in aspect.known_to]
        picks = [Pick(aspect.id, aspect.name) for aspect in sorted(unknown, key=lambda aspect: not aspect.secret)]
        options = {"reveal": Offer("Reveal", "{aspect}", [Choice("aspect", "Aspect", picks)])} if picks else {}
        if chooser == THE_GM:
            options["write"] = Offer("Write a new one", "{name}", [Text("name", "New aspect", "Loose Floorboard")])
        if chooser == THE_GM or not picks:
            options["nothing"] = Offer("There is nothing to find")
        return Question(
            " ".join(["Which aspect comes to light?", *self.advice]), options, {"choice": next(iter(options))}
        )

    @step("tell")
    def tell(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "nothing":
            self.log(draft, "sotc.nothing-found", f"{draft.gm_view.figure(self.finder).name} finds nothing more.")
            return DONE
        if answer.choice == "write":
            new = Aspect(name=answer["name"], owner=self.subject, secret=True)
            new.until, new.lingers = (None, 0) if self.subject else ("scene", self.scenes)
            found = draft.add(new).id
        else:
            found = answer["aspect"]
        learn(draft, self.finder, found, scenes=self.scenes)
        self.count -= 1
        return self.begin(draft)
