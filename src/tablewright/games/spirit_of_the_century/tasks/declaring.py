"""Knowing something so well that it becomes true."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, PASS, THE_GM, Answer, Ask, Call, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, Lie, give_free_tag, place_aspect
from tablewright.games.spirit_of_the_century.belongings import Influence
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.assessing import AHEAD, further_aspects
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

TESTS = {
    "interesting": "It is interesting, or funny",
    "risky": "It would be interesting if it were wrong",
    "actionable": "It points to something bold to do",
}
FOR_EACH_NO = 2
SCENE, STORY, SAVED = "scene", "story", "later"
FACT = Text("name", "Fact", "These Old Houses Have Priest Holes")


def declare(draft: Draft, declarer: Id, name: str, subject: str, scenes: int = 0, told: Audience = EVERYONE) -> Aspect:
    """An aspect on the scene, the story or a character, with a free tag that outlasts so many more `scenes`.

    Unless everyone is `told`, it is the declarer's secret.
    """
    owner = subject if draft.gm_view.find(Sheet, subject) else None
    aspect = place_aspect(draft, name, owner, None, until="adventure" if subject == STORY else "scene")
    aspect.lingers = 0 if subject == STORY else scenes
    if told is not EVERYONE:
        aspect.secret, aspect.known_to = True, [declarer]
    give_free_tag(draft, aspect.id, declarer, researched=True, lingers=scenes)
    sheet = draft.gm_view.need(Sheet, declarer)
    text = f"{sheet.name} declares “{name}”, and has a free tag on it."
    draft.log("sotc.fact-declared", text, about=sheet, audience=told, rule="declaration")
    return aspect


class Declaration(Routine):
    name = "declaration"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view = abilities.view
        if "casing" in task.tags:
            moments = [Pick("now", "now", [FACT, AHEAD]), Pick(SAVED, "once the job is under way")]
            return [Choice("when", "Declare it", moments)] if abilities.has("big-heist") else [FACT, AHEAD]

        def subjects() -> list[Pick]:
            people = [Pick(each.id, each.name) for each in view.in_sight()]
            return [Pick(SCENE, "the scene"), Pick(STORY, "the story"), *people]

        return [FACT, Choice("subject", "About", Lazy(subjects))]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if roll.attempt.skill == "investigation" and not abilities.view.switch("investigation-declares"):
            yield Breach("declaration", "At this table, Investigation only finds what is already there.")

    def rulings(self, view: View, roll: TaskRoll, usual: Question) -> Question:
        def preview(values: Values) -> Preview:
            return Preview(note=f"The difficulty is {rated(view.catalogue, _difficulty(values))}.")

        tests = [*(Flag(name, label, True) for name, label in TESTS.items()), Flag("secret", "Keep it secret")]
        options = {
            "judge": Offer("Allow it", "", tests, preview=preview),
            "set": replace(usual.options["set"], verb="Name a difficulty"),
            "veto": Offer("Veto it"),
        }
        claim = f"“{roll.given['name']}”" if "name" in roll.given else "being kept back for the job itself"
        return Question(f"The claim is {claim}.", options)

    def ruled(self, draft: Draft, roll: TaskRoll, answer: Answer) -> int | None:
        if answer.choice == "veto":
            roll.tell(draft, "The GM vetoes the declaration.")
            return None
        return _difficulty(answer.values) if answer.choice == "judge" else super().ruled(draft, roll, answer)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        """Against a secret difficulty, a mistake looks like the truth until someone leans on it."""
        given, saved = roll.given, roll.given.get("when") == SAVED
        if not roll.won and (saved or not roll.secret):
            return Call(Mistake(declarer=roll.actor), roll.finish)
        further = further_aspects(roll, roll.reckoning(draft.gm_view))
        if saved:
            save_plans(draft, roll.actor, 1 + further, roll.witnesses)
            return roll.finish(draft)
        subject, scenes = given.get("subject", SCENE), int(given.get("ahead", False))
        aspect = declare(draft, roll.actor, given["name"], subject, scenes, roll.witnesses)
        if not roll.won:
            draft.add(Lie(aspect=aspect.id))
        more = FurtherFacts(declarer=roll.actor, subject=subject, scenes=scenes, left=further)
        more.may_save = roll.reckoning(draft.gm_view).has("big-heist")
        return Call(more, roll.finish)


def _difficulty(values: Values) -> int:
    return FOR_EACH_NO * sum(not values[test] for test in TESTS)


class Mistake(Procedure):
    kind = "sotc.mistake"
    declarer: Id

    def cast(self) -> Sequence[Id]:
        return [self.declarer]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.declarer).name} is mistaken")

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_it_matters, self.mark)

    @step("whether-it-matters")
    def whether_it_matters(self, view: View, _: Id) -> Question:
        name = Text("name", "Aspect", "Mistaken", "Mistaken")
        options = {PASS: Offer("No harm done"), "place": Offer("Place an aspect", "Call it {name}", [name])}
        return Question("Does anything come of it?", options)

    @step("mark")
    def mark(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice != PASS:
            place_aspect(draft, answer["name"], self.declarer, None)
            text = f"{draft.gm_view.figure(self.declarer).name} gains the aspect “{answer['name']}”."
            self.log(draft, "sotc.mistaken", text, rule="declaration")
        return DONE


class FurtherFacts(Procedure):
    """The aspects that are `left` to declare after the first."""

    kind = "sotc.further-facts"
    declarer: Id
    subject: str
    scenes: int
    left: int
    may_save: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.declarer]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.declarer).name} knows more")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.declarer, self.what_else, self.go_on) if self.left else DONE

    @step("what-else")
    def what_else(self, view: View, _: Id) -> Question:
        options = {"declare": Offer("Declare", "{name}", [FACT])}
        if self.may_save:
            options["save"] = Offer("Keep the rest for the job itself")
        options[PASS] = Offer("Make the rest plain facts")
        return Question(f"You may declare {counted(self.left, 'more aspect')}.", options)

    @step("go-on")
    def go_on(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "declare":
            declare(draft, self.declarer, answer["name"], self.subject, self.scenes, self.witnesses)
            self.left -= 1
            return self.begin(draft)
        if answer.choice == "save":
            save_plans(draft, self.declarer, self.left, self.witnesses)
        return DONE


class Plan(Kept):
    """A declaration that has been rolled for, and is yet to be made."""

    kind = "sotc.plan"
    name: str = "Something planned for"
    until: Clock | None = "adventure"


def save_plans(draft: Draft, planner: Id, count: int, told: Audience) -> None:
    for _ in range(count):
        draft.add(Plan(owner=planner))
    sheet = draft.gm_view.need(Sheet, planner)
    text = f"{sheet.name} keeps {counted(count, 'declaration')} for the job itself."
    draft.log("sotc.plans-saved", text, about=sheet, audience=told, rule="stunt-effects")


def _next_plan(view: View, planner: Id) -> Plan:
    for plan in view.all(Plan):
        if plan.owner == planner:
            return plan
    raise Refusal("no-plan", "No declaration has been kept back.")


class PlannedFor(Deed):
    name = "planned-for"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        _next_plan(abilities.view, abilities.sheet.id)
        return [FACT]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.remove(_next_plan(draft.gm_view, character).id)
        declare(draft, character, values["name"], SCENE)


class PlannedDetails(Deed):
    name = "planned-details"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        _next_plan(abilities.view, abilities.sheet.id)
        return [Text("details", "Up to three details", "The night porter is deaf, and the skylight is unlatched")]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.remove(_next_plan(draft.gm_view, character).id)
        sheet = draft.gm_view.need(Sheet, character)
        text = f"{sheet.name} has planned for this: “{values['details']}”."
        draft.log("sotc.fact-declared", text, about=sheet, rule="declaration")
