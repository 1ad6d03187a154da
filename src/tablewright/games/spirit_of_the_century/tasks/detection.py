"""The detective's stunts: hunches, and a sense narrowed to a point."""

from collections.abc import Iterable, Sequence

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Condition,
    Influence,
    Influential,
    impose,
    influences_from,
)
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Bonus, Clock, Lasting, Swap
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept


class Hunch(Kept, Influential):
    """A guess that only the GM is told. Once it is `proven`, it can be played."""

    kind = "sotc.hunch"
    proven: bool = False

    def note(self, view: View) -> str:
        return "A hunch that proved right" if self.proven else "A hunch"

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if sheet.id != self.owner or not self.proven:
            return ()
        return influences_from(self.id, "A proven hunch", [Action(action="Play the hunch", deed=PlayHunch.name)])


class HaveHunch(Deed):
    name = "have-hunch"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        return [Text("hunch", "Your guess, for the GM's eyes", "The purser is the Baroness's brother")]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        hunch = draft.add(Hunch(owner=character, name=values["hunch"]))
        draft.log("sotc.hunch-had", f"The hunch is “{hunch.name}”.", audience=hunch.audience(draft.gm_view))


class ProveHunch(Command):
    """A hunch has turned out to be right."""

    kind = "sotc.prove-hunch"
    verb = "It proves right"
    about = "hunch"
    hunch: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [hunch.id for hunch in view.all(Hunch)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return None if view.need(Hunch, subject).proven else Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        hunch = draft.get(Hunch, self.hunch)
        hunch.proven = True
        sheet = draft.view.need(Sheet, hunch.owner or "")
        text = f"{sheet.name} had a hunch, and was right: “{hunch.name}”."
        draft.log("sotc.hunch-proved", text, about=sheet, rule="stunt-effects", tone="good")


class PlayHunch(Deed):
    name = "play-hunch"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.remove(influence.source)
        swaps: list[AnyEffect] = [Swap(swap=skill, when="It bears on this") for skill in ("investigation", "empathy")]
        impose(draft, character, Lasting(name="Playing a hunch", until="exchange", effects=swaps))


def _trance_id(character: Id) -> Id:
    return f"focused-{character}"


class Focus(Influential):
    """The good side of a focused sense. It lasts as long as the condition that holds the bad side."""

    kind = "sotc.focus"
    until: Clock | None = "scene"

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if sheet.id != self.owner or not view.find(Condition, _trance_id(sheet.id)):
            return ()
        return influences_from("focus", "Focused", [Bonus(bonus=2, skills=["investigation"], when="Using that sense")])


class FocusSenses(Deed):
    """The first roll of any other skill is at −2, and ends it."""

    name = "focus-senses"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        effects: list[AnyEffect] = [
            Bonus(bonus=-2, not_skills=["investigation"]),
            Action(action="Stop focusing", deed="lift"),
        ]
        impose(draft, character, Lasting(name="Focused", once=True, effects=effects), _trance_id(character))
        draft.add(Focus(id=f"focus-{character}", owner=character))
