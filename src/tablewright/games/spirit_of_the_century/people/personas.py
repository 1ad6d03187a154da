"""The stunts of disguise: mimicking someone, going under cover, and getting lost in the part."""

from collections.abc import Iterable, Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import Answer, Ask, Next, Procedure, Question, step
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Influence,
    Influential,
    InPlainSight,
    conditions_of,
    impose,
    influences_from,
)
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, Lasting, Waiver
from tablewright.games.spirit_of_the_century.people.routines import (
    Encounter,
    FaceToFace,
    Staged,
    at_leisure,
    not_now,
    require_seen,
)
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance
from tablewright.games.spirit_of_the_century.rolls.simple import SimpleAction, report
from tablewright.games.spirit_of_the_century.rolls.trials import Sequel, Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import later

IN_DISGUISE = "in disguise"
STUDY = "half-an-hour"
FALSE_SKILL = -2
MODEL = Text("model", "Whom", "The Baroness", most=60)
FILLER = Text("filler", "Which nameless figure", "the bellboy")


def _master(draft: Draft, character: Id, model: str, steps: int) -> None:
    ease = Waiver(waive=["complexity", "familiarity"], skills=["deceit"], when=f"Passing as {model}")
    impose(draft, character, Lasting(name=f"Can mimic {model}", until=None, effects=[ease])).private = True
    sheet = draft.gm_view.need(Sheet, character)
    text = f"After {later(draft.catalogue, STUDY, -steps).name}, {sheet.name} has the voice and manner of {model}."
    draft.log("sotc.mimicked", text, audience=sheet.audience(draft.gm_view), rule="stunt-effects")


class Mimic(Deed):
    name = "mimic"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        return [MODEL]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        _master(draft, character, values["model"], 0)


class QuickStudy(Routine):
    name = "quick-study"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [MODEL]

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.won:
            _master(draft, roll.actor, roll.given["model"], roll.given["faster"])
        return roll.finish(draft)


class Cover(Influential, InPlainSight):
    """Its owner is off camera, and could be any nameless figure. They may have `scouted` the place already."""

    kind = "sotc.cover"
    scouted: bool = False

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        reveal = Action(action="Throw off the disguise", deed="break-cover")
        return influences_from(self.id, "Under cover", [reveal]) if sheet.id == self.owner else ()

    def title(self, view: View) -> str:
        return "Under cover, and off camera"

    def discard(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.owner or "")
        sheet.away = "" if sheet.away == IN_DISGUISE else sheet.away
        draft.remove(self.id)


def _cover_of(view: View, character: Id) -> Cover | None:
    return next(iter(view.where(Cover, "owner", character)), None)


def _expose(draft: Draft, character: Id, filler: str) -> None:
    if cover := _cover_of(draft.gm_view, character):
        cover.discard(draft)
    sheet = draft.gm_view.need(Sheet, character)
    draft.log("sotc.unmasked", f"All along, {filler} was {sheet.name}!", about=sheet, rule="stunt-effects")


class GoUnderCover(Deed):
    name = "go-under-cover"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_able(abilities.view, abilities.sheet.id)
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.get(Sheet, character).away = IN_DISGUISE
        if not _cover_of(draft.gm_view, character):
            draft.add(Cover(owner=character))


class BreakCover(Deed):
    name = "break-cover"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_free(abilities.view, abilities.sheet.id)
        return [FILLER]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        _expose(draft, character, values["filler"])


class Unmasking(Encounter):
    kind = "sotc.unmasking"

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "stunt-effects")
        return Ask(self.actor, self.who_it_is, self.point) if self.won else self.finish(draft)

    @step("who-it-is")
    def who_it_is(self, view: View, _: Id) -> Question:
        text = f"Who in this scene is really {view.figure(self.other).name}?"
        return Question(text, {"point": Offer("Unmask them", "It is {filler}", [FILLER])})

    @step("point")
    def point(self, draft: Draft, answer: Answer) -> Next:
        _expose(draft, self.other, answer["filler"])
        return self.finish(draft)


class Unmask(FaceToFace):
    name = "unmask"
    shape = Unmasking

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        covered = {each.owner for each in abilities.view.all(Cover)} - {abilities.sheet.id}
        picks = (
            [Pick(each.id, each.name) for each in at_leisure(abilities.view) if each.id in covered] if covered else []
        )
        if not picks:
            raise not_now("Nobody is under cover.")
        return [Choice("target", "Whom", picks)]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.attempt.opponent, roll.attempt.against = roll.given["target"], "deceit"
        roll.resistances = [Resistance(character=roll.given["target"], skills=["deceit"], tags=["resisting-unmask"])]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if not abilities.sheet.fate_points:
            yield Breach("stunt-effects", f"That costs 1 fate point, and {abilities.sheet.name} has 0.")

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        draft.get(Sheet, roll.actor).spend(1)


class Infiltrating(TaskRoll):
    kind = "sotc.infiltrating"

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "stunt-effects")
        return Ask(self.actor, self.how_to_split, self.split) if self.margin > 0 else self.finish(draft)

    @step("how-to-split")
    def how_to_split(self, view: View, _: Id) -> Question:
        split = Offer("Spend them", "", [Number("messages", "Messages left for the others", 0, self.margin)])
        text = f"{counted(self.margin, 'shift')}: each is a message for your friends, or else a fact about the place."
        return Question(text, {"split": split}, {"choice": "split"})

    @step("split")
    def split(self, draft: Draft, answer: Answer) -> Next:
        messages, name = min(self.margin, answer["messages"]), draft.gm_view.figure(self.actor).name
        facts = counted(self.margin - messages, "useful fact")
        text = f"{name} picks up {facts}, and leaves {counted(messages, 'message')}."
        self.log(draft, "sotc.infiltrated", text, rule="stunt-effects")
        return self.finish(draft)


class Infiltrate(Staged):
    name = "infiltrate"
    shape = Infiltrating

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        cover = _cover_of(abilities.view, roll.actor)
        if not cover:
            yield Breach("stunt-effects", f"{abilities.sheet.name} must go under cover first.")
        elif cover.scouted:
            yield Breach("stunt-effects", f"{abilities.sheet.name} has had the one roll that a disguise allows.")

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        if cover := _cover_of(draft.gm_view, roll.actor):
            draft.get(Cover, cover.id).scouted = True


class HoldingOn(SimpleAction):
    """Resolve against the borrowed skill, after Disguise of the Mind was used with no fate point."""

    kind = "sotc.holding-on"

    @classmethod
    def by(cls, draft: Draft, character: Id) -> "HoldingOn":
        for condition in conditions_of(draft.gm_view, character):
            if any(isinstance(effect, Action) and effect.deed == HoldOn.name for effect in condition.effects):
                condition.discard(draft)
        borrowed = Abilities(draft.gm_view, character).rating("deceit") + FALSE_SKILL
        return cls(attempt=Attempt(character=character, skill="resolve"), difficulty=fixed(borrowed))

    def settle(self, draft: Draft) -> Next:
        lost = "They are lost in the part, and owe the GM one compel that pays nothing."
        report(draft, self, "sotc.rolled", "stunt-effects", "They keep hold of themselves." if self.won else lost)
        if not self.won:
            owed = Action(action="Play out a compel for no fate point, and come to yourself", deed="let-go")
            impose(draft, self.actor, Lasting(name="Lost in the part", until="adventure", effects=[owed]))
        return self.finish(draft)


class RiskOfSelf(Sequel):
    name = "risks-self"

    def after(self, draft: Draft, trial: Trial) -> Procedure | None:
        return HoldingOn.by(draft, trial.actor)


class HoldOn(Deed):
    """For when the skill was borrowed to resist someone else's roll, which brings on no sequel."""

    name = "hold-on"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_free(abilities.view, abilities.sheet.id)
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.start(HoldingOn.by(draft, character))
