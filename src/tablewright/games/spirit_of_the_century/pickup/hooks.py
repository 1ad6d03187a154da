"""A hook, who wants it and what for. A goal that is reached becomes the next hook ("The Dynamic Pickup Game")."""

from collections.abc import Iterable, Iterator

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import NAME_LENGTH, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.engine.wording import quoted
from tablewright.games.spirit_of_the_century.pickup.plans import Plan, jot


class Hook(Plan):
    kind = "sotc.hook"

    def claimants(self, view: View) -> list["Claimant"]:
        return [each for each in view.all(Claimant) if each.hook == self.id]

    def discard(self, draft: Draft) -> None:
        for claimant in self.claimants(draft.gm_view):
            claimant.discard(draft)
        super().discard(draft)


class Claimant(Plan):
    """Someone who wants a `hook`, by name. Their `goal` is blank until the GM thinks of one."""

    kind = "sotc.claimant"
    hook: Id
    goal: str = ""

    def values(self, view: View) -> Iterator[Value]:
        yield Value(_goal(self.goal))
        yield Value(_who(self.text))


def _who(now: str = "") -> Text:
    return Text("text", "Who", "The Lantern Society", now, NAME_LENGTH)


def _goal(now: str = "") -> Text:
    return Text("goal", "Their goal", "Blackmail the harbour board", now, required=False)


class PlanHook(Command):
    """Name a thing, person or place that people will fight over."""

    kind = "sotc.plan-hook"
    verb = "Add a hook"
    on_desk = True
    bookkeeping = True
    text: str

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(
            "Add it", "Everyone is after {text}", [Text("text", "Hook", "The harbour master's ledger")], "Hook"
        )

    def apply(self, draft: Draft) -> None:
        draft.add(Hook(text=self.text))
        jot(draft, f"A hook: {quoted(self.text)}")


class HookCommand(Command):
    about = "hook"
    bookkeeping = True
    hook: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [hook.id for hook in view.all(Hook)]


class AddClaimant(HookCommand):
    """Say who wants a hook, and what they would do with it if nobody stopped them."""

    kind = "sotc.add-claimant"
    verb = "Who wants it?"
    text: str
    goal: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer("Add them", "{text} wants it, so as to {goal}", [_who(), _goal()], view.need(Hook, subject).text)

    def apply(self, draft: Draft) -> None:
        draft.add(Claimant(hook=self.hook, text=self.text, goal=self.goal))
        jot(draft, f"{self.text} wants {quoted(draft.view.need(Hook, self.hook).text)}")


class FollowOn(HookCommand):
    """Settle a hook. What came of it is the next one, and some of the same people want that too."""

    kind = "sotc.follow-on"
    verb = "Follow on"
    text: str
    still: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        hook = view.need(Hook, subject)
        if hook.played:
            return None
        picks = [Pick(each.id, each.text) for each in hook.claimants(view)]
        fields: list[Text | Several] = [Text("text", "What came of it", "A harbour board in the Society's pocket")]
        fields += [Several("still", "Still interested", picks, least=0)] if picks else []
        return Offer(cls.verb, "The next hook is {text}", fields, hook.text)

    def apply(self, draft: Draft) -> None:
        draft.get(Hook, self.hook).played = True
        following = draft.add(Hook(text=self.text))
        for id in self.still or []:
            draft.add(Claimant(hook=following.id, text=draft.view.need(Claimant, id).text))
        jot(draft, f"The next hook: {quoted(self.text)}")
