"""What a roll's shifts buy, and what more time can rescue."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Number
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.times import later

MOST_EXTRA_TIME = 4
USES = {"speed": "Steps faster", "quality": "Steps finer", "subtlety": "Steps harder to notice"}


class Grade(Entry):
    """What a success with at least so many shifts is called."""

    kind = "grades"
    shifts: int


def graded(catalogue: Catalogue, shifts: int) -> str:
    """Such as "a significant success with 3 shifts and spin"."""
    grade = max((each for each in catalogue[Grade].values() if each.shifts <= shifts), key=lambda each: each.shifts)
    return f"a {grade.name.lower()} success with {counted(shifts, 'shift')}{' and spin' if shifts >= SPIN else ''}"


class Pacing(Procedure):
    """Follows a roll that takes `time`. A success spends its shifts; a near miss may be made good by taking longer.

    Afterwards `time` is what it took, `margin` is no longer negative if it was rescued, and `spent` says on what.
    """

    kind = "sotc.pacing"
    character: Id
    time: str
    margin: int
    spare_steps: int = MOST_EXTRA_TIME
    spent: dict[str, int] = Field(default_factory=dict)

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        usual = later(view.catalogue, self.time, 0).name
        return Card(f"{view.figure(self.character).name} is at work", lines=[f"It usually takes {usual}."])

    def begin(self, draft: Draft) -> Next:
        if self.margin > 0:
            return Ask(self.character, self.how_to_spend, self.spend)
        if 0 < -self.margin <= self.spare_steps:
            return Ask(self.character, self.whether_to_go_on, self.go_on)
        return self._report(draft, []) if self.margin == 0 else DONE

    @step("how-to-spend")
    def how_to_spend(self, view: View, character: Id) -> Question:
        def breaches(values: Values) -> Iterator[Breach]:
            if (spent := sum(values[use] for use in USES)) > self.margin:
                yield Breach("shifts", f"That is {counted(spent, 'shift')}, and the roll gave {self.margin}.")

        def preview(values: Values) -> Preview:
            return Preview(note=f"It takes {later(view.catalogue, self.time, -values['speed']).name}.")

        fields = [Number(use, label, 0, self.margin) for use, label in USES.items()]
        options = {
            "spend": Offer("Spend them", "", fields, preview=preview, breaches=breaches),
            PASS: Offer("Leave them"),
        }
        text = "What does the shift buy?" if self.margin == 1 else f"What do the {self.margin} shifts buy?"
        return Question(text, options, {"choice": PASS}, topic="spending shifts")

    @step("spend")
    def spend(self, draft: Draft, answer: Answer) -> Next:
        self.spent = {use: shifts for use, shifts in answer.values.items() if shifts}
        self.time = later(draft.catalogue, self.time, -self.spent.get("speed", 0)).id
        return self._report(
            draft, [f"{use} {signed(self.spent[use])}" for use in ("quality", "subtlety") if use in self.spent]
        )

    @step("whether-to-go-on")
    def whether_to_go_on(self, view: View, character: Id) -> Question:
        longer = later(view.catalogue, self.time, -self.margin).name
        options = {"take-time": Offer(f"Take {longer}"), "give-up": Offer("Give up")}
        return Question(
            f"It falls {-self.margin} short. More time would make that good.", options, {"choice": "give-up"}
        )

    @step("go-on")
    def go_on(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "give-up":
            return DONE
        self.time, self.margin = later(draft.catalogue, self.time, -self.margin).id, 0
        return self._report(draft, [], "gets there in the end, after")

    def _report(self, draft: Draft, gains: list[str], verb: str = "takes") -> Next:
        text = f"{draft.gm_view.figure(self.character).name} {verb} {later(draft.catalogue, self.time, 0).name}"
        self.log(
            draft,
            "sotc.time-taken",
            f"{text}{f', with {listed(gains)}' if gains else ''}.",
            rule="shifts" if gains else "time",
        )
        return DONE
