"""The GM's preparation, which no player sees: an outline in beats, and decisions built on the heroes' aspects."""

from collections.abc import Iterable, Iterator

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity, Value
from tablewright.engine.fields import PARAGRAPH_LENGTH, Choice, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.engine.wording import quoted
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.pickup.roster import ABSENT, roster
from tablewright.games.spirit_of_the_century.sheets import Sheet


class Beat(Entry):
    kind = "beats"
    example: str
    optional: bool = False


class Plan(Entity):
    """A piece of preparation."""

    text: str
    played: bool = False

    def title(self, view: View) -> str:
        return self.text

    def values(self, view: View) -> Iterator[Value]:
        yield Value(wording("Wording", now=self.text))

    def discard(self, draft: Draft) -> None:
        draft.remove(self.id)


def wording(label: str, example: str = "", now: str = "") -> Text:
    return Text("text", label, example, now, PARAGRAPH_LENGTH, paragraph=True)


def jot(draft: Draft, text: str) -> None:
    draft.log("sotc.prepared", text, audience=GM_ONLY, rule="pickup", tone="note")


class PlannedBeat(Plan):
    kind = "sotc.beat"
    beat: str


def outline(view: View) -> list[tuple[Beat, PlannedBeat | None]]:
    planned = {each.beat: each for each in view.all(PlannedBeat)}
    return [(beat, planned.get(beat.id)) for beat in view.catalogue[Beat].values()]


class PlanBeat(Command):
    """Write a line or two for one of the outline's seven beats."""

    kind = "sotc.plan-beat"
    verb = "Plan a beat"
    about = "beat"
    bookkeeping = True
    beat: str
    text: str

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return view.catalogue[Beat]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        beat, now = view.catalogue.need(Beat, subject), view.find(PlannedBeat, f"beat-{subject}")
        return Offer("Save", beat.summary, [wording("What happens", beat.example, now.text if now else "")], beat.name)

    def apply(self, draft: Draft) -> None:
        old = draft.view.find(PlannedBeat, id := f"beat-{self.beat}")
        draft.add(PlannedBeat(id=id, beat=self.beat, text=self.text, played=bool(old and old.played)))
        jot(draft, f"Planned: {draft.catalogue[Beat][self.beat].name}.")


class Decision(Plan):
    """An open choice that bears on some of the heroes' `aspects`, which may since have left their sheets."""

    kind = "sotc.decision"
    aspects: list[Id]

    def at_stake(self, view: View) -> list[Aspect]:
        return [aspect for id in self.aspects if (aspect := view.find(Aspect, id))]


def material(view: View) -> list[tuple[Sheet, list[Aspect], int]]:
    """Each hero who is playing, with their aspects, and how many decisions bear on those."""
    decisions = view.all(Decision)
    found = [(hero, own_aspects(view, hero.id)) for hero in roster(view) if hero.away != ABSENT]
    return [
        (hero, aspects, sum(any(aspect.id in each.aspects for aspect in aspects) for each in decisions))
        for hero, aspects in found
    ]


class PlanDecision(Command):
    """Note a choice that an aspect or two will make hard."""

    kind = "sotc.plan-decision"
    verb = "Add a decision point"
    on_desk = True
    bookkeeping = True
    text: str
    aspect: Id
    others: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        picks = [Pick(each.id, each.name, group=hero.name) for hero, aspects, _ in material(view) for each in aspects]
        fields = (
            Choice("aspect", "Aspect", picks),
            wording("The choice", "Go after the thief, or stay with the hurt pilot?"),
            Several("others", "It also bears on", picks, least=0),
        )
        return (
            Offer("Add it", "A choice that tests {aspect}", fields, "Decision point", tucked=["others"])
            if picks
            else None
        )

    def apply(self, draft: Draft) -> None:
        draft.add(Decision(text=self.text, aspects=list(dict.fromkeys([self.aspect, *(self.others or [])]))))
        jot(draft, f"A decision point: {quoted(self.text)}")


class PlanCommand(Command):
    about = "plan"
    bookkeeping = True
    plan: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [plan.id for plan in view.all(Plan)]


class MarkPlayed(PlanCommand):
    """Tick off a piece of preparation, or take the tick back."""

    kind = "sotc.mark-played"
    verb = "Played"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer("Still to play" if view.need(Plan, subject).played else cls.verb)

    def apply(self, draft: Draft) -> None:
        plan = draft.get(Plan, self.plan)
        plan.played = not plan.played
        jot(draft, f"{'Played' if plan.played else 'Still to play'}: {quoted(plan.text)}")


class DropPlan(PlanCommand):
    """Throw away a piece of preparation."""

    kind = "sotc.drop-plan"
    verb = "Drop"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Throw this away. Undo brings it back.", heading=quoted(view.need(Plan, subject).text))

    def apply(self, draft: Draft) -> None:
        plan = draft.view.need(Plan, self.plan)
        plan.discard(draft)
        jot(draft, f"Dropped: {quoted(plan.text)}")


class ClearPlans(Command):
    """Throw away all the preparation, ready for another adventure."""

    kind = "sotc.clear-plans"
    verb = "Start afresh"
    on_desk = True
    bookkeeping = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        sentence = "Throw away the outline, the decision points and the hooks. Undo brings them back."
        return Offer(cls.verb, sentence) if view.all(Plan) else None

    def apply(self, draft: Draft) -> None:
        for id in list(draft.ids(Plan)):
            draft.remove(id)
        jot(draft, "The preparation is cleared.")
