"""What a hit does: stress, consequences, and being taken out."""

from collections.abc import Iterator, Sequence

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.aspects import SEVERITIES, Aspect, Severity, aspects_of
from tablewright.games.spirit_of_the_century.sheets import Sheet, Track


class Consequence(Entry):
    """A severity, with wording to start from for a hit on each track."""

    kind = "consequences"
    suggestions: dict[Track, str]


def box_for(sheet: Sheet, track: Track, stress: int) -> int | None:
    """The box that a hit marks: its own, or the next empty one above. Empty boxes below are no help."""
    return next((box for box in range(stress, sheet.boxes(track) + 1) if box not in sheet.marked(track)), None)


def next_consequence(view: View, character: Id) -> Severity | None:
    """The lowest empty slot of the one set that both tracks share. With a severe one held, there is none."""
    held = {aspect.severity for aspect in aspects_of(view, character)}
    return None if "severe" in held else next(severity for severity in SEVERITIES if severity not in held)


def clear_stress(draft: Draft) -> None:
    """Stress passes with the scene; consequences stay ("Resolving Attacks")."""
    shaken = [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.health or sheet.composure or sheet.taken_out]
    for character in shaken:
        sheet = draft.get(Sheet, character)
        sheet.health, sheet.composure, sheet.taken_out = [], [], False
    draft.log("sotc.stress-cleared", "Everyone's stress clears. Consequences stay.", rule="stress", tone="note")


class Hit(Procedure):
    kind = "sotc.hit"
    victim: Id
    by: Id
    track: Track
    stress: int

    def cast(self) -> Sequence[Id]:
        return [self.victim]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.victim).name} takes {self.stress} {self.track.capitalize()} stress")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.victim, self.how_to_take_it, self.take)

    @step("how-to-take-it")
    def how_to_take_it(self, view: View, character: Id) -> Question:
        """A consequence may stand in for any hit, and must when there is no box for it ("Consequences")."""
        sheet = view.need(Sheet, character)
        options = {}
        if box := box_for(sheet, self.track, self.stress):
            options["stress"] = Offer(f"Mark box {box}")
        if severity := next_consequence(view, character):
            consequence = view.catalogue[Consequence][severity]
            wording = consequence.suggestions[self.track]
            name = Text("name", "Consequence", wording, wording)
            options["consequence"] = Offer(f"Take a {consequence.name.lower()} consequence", "Call it {name}", [name])
        if not options:
            options["taken-out"] = Offer("Be taken out")
            if sheet.fate_points:
                options["own-terms"] = Offer("Go out on my own terms", cost=counted(sheet.fate_points, "fate point"))
        text = f"How does {sheet.name} take it?" if box else f"{sheet.name} has no box left for this hit."
        return Question(text, options, {"choice": next(iter(options))})

    @step("take")
    def take(self, draft: Draft, answer: Answer) -> Next:
        sheet = draft.get(Sheet, self.victim)
        if answer.choice == "stress":
            self._mark_box(draft, sheet)
        elif answer.choice == "consequence":
            severity = next_consequence(draft.gm_view, sheet.id)
            draft.add(Aspect(name=answer["name"], owner=sheet.id, severity=severity))
            text = f"{sheet.name} takes a {severity} consequence: “{answer['name']}”."
            self.log(draft, "sotc.consequence-taken", text, rule="consequences")
        else:
            self._take_out(draft, sheet, own_terms=answer.choice == "own-terms")
        return DONE

    def _mark_box(self, draft: Draft, sheet: Sheet) -> None:
        box = box_for(sheet, self.track, self.stress)
        assert box is not None
        sheet.marked(self.track).append(box)
        sheet.marked(self.track).sort()
        rolled_up = f", rolling up from box {self.stress}" if box > self.stress else ""
        text = f"{sheet.name} marks {self.track.capitalize()} box {box}{rolled_up}."
        self.log(draft, "sotc.stress-marked", text, rule="roll-up")

    def _take_out(self, draft: Draft, sheet: Sheet, *, own_terms: bool) -> None:
        """The winner says how, unless the loser gives up every fate point to ask for another end ("Taken Out")."""
        sheet.taken_out = True
        if own_terms:
            how = f", and pays {counted(sheet.fate_points, 'fate point')} for a say in how"
            sheet.fate_points = 0
        else:
            how = f". {draft.gm_view.figure(self.by).name} says how"
        self.log(draft, "sotc.taken-out", f"{sheet.name} is taken out{how}.", rule="taken-out", tone="bad")

    def values(self, view: View) -> Iterator[Value]:
        yield number("stress", "Size of the hit", self.stress, 1, 40)
