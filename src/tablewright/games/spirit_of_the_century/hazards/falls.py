"""Falls, which skip stress and go straight to a consequence."""

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Call, Next
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.aspects.board import Severity
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, heads, hurt
from tablewright.games.spirit_of_the_century.ladder import chance_to_reach
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.composing import require_standing
from tablewright.games.spirit_of_the_century.rolls.trials import fixed


class Height(Entry):
    """The lowest comes first. One with no `difficulty` allows no roll, and takes its victim out."""

    kind = "falls"
    difficulty: int | None = None
    consequence: Severity | None = None


class Fall(CharacterCommand):
    """Fall, and roll Athletics to land well."""

    kind = "sotc.fall"
    verb = "Fall"
    height: str = "short"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_standing(view, character)
        heights = view.catalogue[Height]

        def preview(values: Values) -> Preview:
            height = heights[values["height"]]
            if height.difficulty is None:
                return Preview(warning="Without a stunt there is no roll, and the fall takes them out.")
            effort = Reckoning.of(view, alone(character, "athletics", "fall")).effort("Before the dice")
            chances = {
                "to make it a step lighter": chance_to_reach(effort.value, height.difficulty),
                "to make it a step worse": 1 - chance_to_reach(effort.value, 0),
            }
            return Preview([effort], chances, f"As it stands, a {height.consequence} consequence.")

        picks = [Pick(each.id, f"{each.name.lower()}, {each.summary}", name=each.name) for each in heights.values()]
        fields = [Choice("height", "Height", picks)]
        return Offer(cls.verb, "The drop is {height}", fields, view.figure(character).name, preview=preview)

    def apply(self, draft: Draft) -> None:
        level = list(draft.catalogue[Height]).index(self.height)
        draft.start(Falling(attempt=alone(self.character, "athletics", "fall"), height=self.height, level=level))


class Falling(Ordeal):
    """`level` is the row of the table that the fall counts as so far."""

    kind = "sotc.falling"
    height: str
    level: int

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} takes a fall ({view.catalogue[Height][self.height].name.lower()})"

    def needs(self, view: View, character: Id) -> int:
        return 0 if self.effort.value < 0 else self.target

    def goal(self, character: Id) -> str:
        return "make it no worse" if self.effort.value < 0 else "make it lighter"

    def face_it(self, draft: Draft) -> Next:
        self.level -= self.reckoning(draft.gm_view).extra("fall-steps")
        height = self._counts_as(draft)
        if height is None or height.difficulty is None:
            return self._land(draft, self.describe(draft.gm_view))
        self.difficulty = fixed(height.difficulty)
        return super().face_it(draft)

    def settle(self, draft: Draft) -> Next:
        self.level += (self.effort.value < 0) - self.won
        return self._land(
            draft, f"{self.describe(draft.gm_view)}, {signed(self.effort.value)} against {signed(self.target)}"
        )

    def _counts_as(self, draft: Draft) -> Height | None:
        return list(draft.catalogue[Height].values())[self.level] if self.level >= 0 else None

    def _land(self, draft: Draft, what: str) -> Next:
        height = self._counts_as(draft)
        result = f"it counts as {height.name.lower()}" if height else "no harm done"
        self.log(draft, "sotc.fell", f"{what}: {result}.", sums=self.sums, rule="falling")
        if height is None:
            return self.finish(draft)
        if height.consequence is None:
            return Call(hurt(self.actor, fatal=True), self.finish)
        landing = hurt(self.actor, consequences=heads(draft.gm_view, self.actor), least=height.consequence)
        return Call(landing, self.finish)
