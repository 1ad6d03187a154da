"""Reading people, and the ways of meeting a read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tablewright.engine.audiences import narrowest
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.procedures import Answer, Ask, Call, Card, Next, Question, step
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.aspects.discovery import Discovery, learn, mislead
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.people.insights import Insight, Opening, insight_into
from tablewright.games.spirit_of_the_century.people.peeking import Peek
from tablewright.games.spirit_of_the_century.people.routines import Encounter, FaceToFace, among
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning, Secondary
from tablewright.games.spirit_of_the_century.rolls.invoking import Roll
from tablewright.games.spirit_of_the_century.rolls.resisting import way_to_resist
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll
from tablewright.games.spirit_of_the_century.times import later


@dataclass(frozen=True, slots=True)
class Stance:
    """A way of meeting a read. Its key is one of the roll's tags."""

    words: str
    skill: str = "rapport"
    bonus: int = 0
    modified_by: str = ""


STANCES = {
    "as-usual": Stance("Carry on as usual"),
    "closing-down": Stance("Close down", bonus=2),
    "opening-up": Stance("Open up"),
    "false-face": Stance("Put on a false face", "deceit", modified_by="rapport"),
    "counter-attack": Stance("Counter-attack with lies", "deceit"),
}
ADVICE = {
    "finds-weakness": "It must be a weakness.",
    "reads-the-heart": "It should be one that matters most to them.",
}


class Reading(Encounter):
    """Only the subject's total is shown, so that the reader cannot tell opening up from a false face."""

    kind = "sotc.reading"
    stance: str = "as-usual"

    def card(self, view: View) -> Card:
        mine = view.controls(view.figure(self.other))
        shown = [roll.effort for who, roll in self.rolls.items() if roll.effort.dice and (mine or who == self.actor)]
        return Card(self.describe(view), shown)

    def describe(self, view: View) -> str:
        reader, subject = self.names(view)
        return f"{reader} reads {subject} with {self.skill_name}"

    def _meeting(self, view: View, choice: str, ticked: list[str] | None = None) -> Reckoning:
        stance = STANCES[choice]
        attempt = self.resistances[0].attempt(stance.skill, self.attempt, ticked).model_copy(deep=True)
        attempt.tags = ["resisting-read", choice]
        attempt.modify(stance.bonus, "full-defence", "Closing down")
        if stance.modified_by:
            attempt.secondaries.append(Secondary(skill=stance.modified_by, mode="modify"))
        return Reckoning.of(view, attempt)

    @step("how-to-resist")
    def how_to_resist(self, view: View, character: Id) -> Question:
        effort, options = self.effort.value if view.find(Sheet, self.actor) else None, {}
        for choice, stance in STANCES.items():
            way = way_to_resist(self._meeting(view, choice), effort, self.least, None, "keep them out")
            options[choice] = replace(way, verb=f"{stance.words}: {way.verb}")
        text = f"How does {view.figure(character).name} meet it? To close down, they must know of the read."
        return Question(text, options, {"choice": "as-usual"}, "being read")

    @step("resist")
    def resist(self, draft: Draft, answer: Answer) -> Next:
        self.stance, name = answer.choice, draft.gm_view.figure(self.other).name
        reckoning = self._meeting(draft.gm_view, self.stance, answer.values.get("stunts"))
        self.rolls[self.other] = Roll(attempt=reckoning.attempt, effort=reckoning.effort(name))
        reckoning.pay(draft)
        if self.stance == "closing-down":
            self.log(draft, "sotc.closed-down", f"{name}'s face goes blank, for all to see.", rule="reading")
        return self.throw()

    def _record(self, draft: Draft) -> Insight:
        known = insight_into(draft.gm_view, self.actor, self.other)
        return draft.get(Insight, known.id) if known else draft.add(Insight(owner=self.actor, other=self.other))

    def settle(self, draft: Draft) -> Next:
        view, insight = draft.gm_view, self._record(draft)
        steps = insight.tries - self.reckoning(view).quicker
        took = f" It takes {later(view.catalogue, self.time, steps).name}." if self.time else ""
        insight.tries += 1
        text = f"{self.scores(view)}: {counted(self.margin, 'shift') if self.won else 'no shifts'}.{took}"
        self.log(draft, "sotc.read", text, sums=[self.effort], rule="reading")
        self._tell_how_it_was_met(draft)
        if self.won:
            advice = [words for rule, words in ADVICE.items() if self.reckoning(view).has(rule)]
            discovery = Discovery(finder=self.actor, subject=self.other, scenes=1 if self.time else 0, advice=advice)
            return Call(discovery, self.discovered)
        if self.stance == "opening-up" or (self.stance == "false-face" and self.margin < 0):
            return Ask(self.other, self.what_to_show, self.show)
        if self.stance == "counter-attack" and self.margin < 0:
            harm = Harm(track="composure", by=self.other, stress=-self.margin)
            return Call(Hit(victim=self.actor, harm=harm, blow=self.rolls[self.other].attempt), self.finish)
        return self.finish(draft)

    def _whisper(self, draft: Draft, kind: str, text: str, *hearers: Id, sums: Sequence[Total] = ()) -> None:
        audience = narrowest(self.witnesses, among(draft.gm_view, *hearers))
        draft.log(kind, text, audience=audience, sums=sums, rule="reading")

    def _tell_how_it_was_met(self, draft: Draft) -> None:
        (reader, subject), stance = self.names(draft.gm_view), STANCES[self.stance]
        text = f"{subject} chose to {stance.words.lower()}."
        self._whisper(draft, "sotc.read-met", text, self.other, sums=[self.rolls[self.other].effort])
        if stance.skill == "deceit" and self.reckoning(draft.gm_view).has("senses-deceit"):
            self._whisper(draft, "sotc.deceit-sensed", f"{reader} can tell that {subject} is using Deceit.", self.actor)

    @step("discovered")
    def discovered(self, draft: Draft, discovery: Discovery) -> Next:
        self._record(draft).found += 1 - discovery.count
        if self.reckoning(draft.gm_view).has("peeks-inside"):
            return Call(Peek(reader=self.actor, subject=self.other), self.finish)
        return self.finish(draft)

    @step("what-to-show")
    def what_to_show(self, view: View, character: Id) -> Question:
        reader = view.figure(self.actor).name
        if self.stance == "false-face":
            lie = Offer("Let them believe it", "{name}", [Text("name", "False aspect", "Honest to a Fault")])
            return Question(f"What does {reader} seem to find?", {"lie": lie, "nothing": Offer("Give them nothing")})
        picks = [Pick(aspect.id, aspect.name) for aspect in own_aspects(view, character)]
        options = {"reveal": Offer("Show it", "{aspect}", [Choice("aspect", "Aspect", picks)])} if picks else {}
        if view.is_gm or not picks:
            options["write"] = Offer("Write a new one", "{name}", [Text("name", "New aspect", "Fond of Dogs")])
        if -self.margin >= SPIN and self.reckoning(view, character).has("fact-for-aspect"):
            fact = Text("fact", "A true fact of some weight", "I have never learnt to swim")
            options["fact"] = Offer("Tell a fact instead", "{fact}", [fact])
        return Question(f"Which side of yourself does {reader} see? It may be one that they know.", options)

    @step("show")
    def show(self, draft: Draft, answer: Answer) -> Next:
        reader, subject = self.names(draft.gm_view)
        if answer.choice == "fact":
            text = f"{reader} learns this of {subject}: {answer['fact']}"
            self._whisper(draft, "sotc.fact-told", text, self.actor, self.other)
        elif answer.choice != "nothing":
            self._give_aspect(draft, answer)
        if self.stance == "false-face" and self.reckoning(draft.gm_view, self.other).has("reads-back"):
            return self._read_back(draft)
        return self.finish(draft)

    def _read_back(self, draft: Draft) -> Next:
        """A player would see their aspect being found out, and so know the face for false. Against one, it waits."""
        if not draft.gm_view.figure(self.actor).seat:
            return Call(Discovery(finder=self.other, subject=self.actor), self.finish)
        opening = draft.add(Opening(owner=self.other, other=self.actor))
        self._whisper(draft, "sotc.opening-found", f"{opening.title(draft.gm_view)}.", self.other)
        return self.finish(draft)

    def _give_aspect(self, draft: Draft, answer: Answer) -> None:
        """A false one counts toward the limit too, or the count would give it away."""
        if answer.choice == "lie":
            self._record(draft).found += 1
            mislead(draft, self.actor, self.other, answer["name"])
            return
        is_open = draft.gm_view.need(Sheet, self.other).shown == "sheet"
        id = answer.values.get("aspect") or draft.add(Aspect(name=answer["name"], owner=self.other, secret=is_open)).id
        self._record(draft).found += self.actor not in draft.gm_view.need(Aspect, id).known_to
        learn(draft, self.actor, id)


class Read(FaceToFace):
    name = "read"
    shape = Reading

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        view, skill = abilities.view, Reckoning(abilities, roll.attempt).skill
        insight, most = insight_into(view, roll.actor, roll.given["target"]), max(1, abilities.rating(skill.id))
        if insight and insight.found >= most:
            limit = f"{skill.name} {signed(abilities.rating(skill.id))} gives no more than {most}"
            read = f"{counted(insight.found, 'aspect')} of {view.figure(insight.other).name}"
            yield Breach("reading", f"{abilities.sheet.name} has read {read}, and {limit}.")


class QuickRead(Read):
    name = "quick-read"

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        yield from super().breaches(abilities, roll)
        conflict = conflict_in(abilities.view)
        if not conflict or conflict.nature == "physical" or any(place.done for place in conflict.places):
            yield Breach("stunt-effects", "A quick read is for the start of a social exchange, before anyone acts.")
