"""Teaching animals tricks, and training them for a purpose ("Profession (animal handler)")."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Named
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, lengthy_breaches, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import extras_field
from tablewright.games.opening_the_dark.rolls.simple import may_attempt
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, tell
from tablewright.games.opening_the_dark.things import Held

HANDLING = ("charisma", "profession/animal-handler")
ALesson = Annotated[str, Named("animal-lessons")]


class Lesson(Entry):
    """A trick, or a purpose made of several `tricks`. `upgrades` names a purpose that shortens it to three weeks.

    A trick fills so many `slots` of those that an animal has, and may be a wider form of one that it `replaces`.
    """

    kind = "animal-lessons"
    difficulty: int = Field(ge=1, le=20)
    weeks: int = Field(default=1, ge=1, le=99)
    slots: int = Field(default=1, ge=1, le=6, title="It counts as so many tricks")
    replaces: ALesson = Field(default="", title="The trick that it widens")
    tricks: list[ALesson] = Field(default_factory=list, max_length=6, title="Its tricks, if it is a purpose")
    upgrades: ALesson = Field(default="", title="The purpose that it builds on")


class Animal(Held):
    """Being `loyal` to its owner alone takes the place of one trick."""

    kind = "dark.animal"
    own_to_drop = True
    wild: bool = False
    loyal: bool = False
    tricks: list[str] = Field(default_factory=list)
    purpose: str = ""

    @property
    def capacity(self) -> int:
        return 3 if self.wild else 6

    def detail(self, view: View) -> str:
        known = [view.catalogue[Lesson][trick].name for trick in self.tricks] + ["obeys nobody else"] * self.loyal
        return f"{self.slots_for(view, self.tricks)} of {self.capacity} tricks{': ' + listed(known) if known else ''}"

    def slots_for(self, view: View, tricks: Iterable[str]) -> int:
        lessons = [view.catalogue[Lesson][trick] for trick in tricks]
        replaced = {each.replaces for each in lessons}
        return sum(each.slots for each in lessons if each.id not in replaced) + self.loyal

    def after(self, lesson: Lesson) -> list[str]:
        """The tricks that it would know."""
        kept = [] if lesson.upgrades and lesson.upgrades == self.purpose else self.tricks
        return list(dict.fromkeys([*kept, *(lesson.tricks or [lesson.id])]))


class KeepAnimal(SheetCommand):
    """Take on an animal to train."""

    kind = "dark.keep-animal"
    verb = "Keep an animal"
    bookkeeping = True
    name: str
    wild: bool = False
    loyal: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        fields = (
            Text("name", "Name", "Biscuit, a lurcher", most=NAME_LENGTH),
            Flag("wild", "Wild: it can learn three tricks, not six"),
            Flag("loyal", "Teach it first to obey nobody else: one trick, and +1 Difficulty on the rest"),
        )
        return Offer("Keep it", "Take on {name}", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        draft.add(Animal(owner=self.character, name=self.name, wild=self.wild, loyal=self.loyal))
        tell(
            draft,
            self.sheet_in(draft),
            "dark.animal-kept",
            f"{self.sheet_in(draft).name} takes on {self.name}.",
            "animals",
        )


class Schooling(Task):
    kind = "dark.schooling"
    animal: Id
    lesson: str

    def conclude(self, draft: Draft) -> Next:
        animal, lesson = draft.get(Animal, self.animal), draft.catalogue[Lesson][self.lesson]
        weeks = counted(3 if lesson.upgrades and lesson.upgrades == animal.purpose else lesson.weeks, "week")
        if self.won:
            animal.tricks, animal.purpose = animal.after(lesson), lesson.id if lesson.tricks else animal.purpose
        text = f"After {weeks}, {animal.name} has {'learned it' if self.won else 'learned nothing'}."
        self.log(draft, "dark.animal-taught", text, rule="animals")
        return DONE


class TrainAnimal(RollCommand):
    """Teach an animal a trick, or train it for a purpose."""

    kind = "dark.train-animal"
    verb = "Train an animal"
    animal: Id | None = None
    lesson: str

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (animals := view.where(Animal, "owner", sheet.id)):
            return None
        lessons = view.catalogue[Lesson].values()
        picks = [Pick(each.id, each.name, group="Purposes" if each.tricks else "Tricks") for each in lessons]
        fields = [Choice("animal", "Animal", by_name(animals)), Choice("lesson", "Lesson", picks)]
        more = [*turn_fields(view, sheet, free=True), *extras_field(view, sheet, HANDLING, social=False)]
        return cls.form(view, sheet, "Teach {animal} {lesson}", [*fields, *more])

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        animal, lesson = view.need(Animal, values["animal"]), view.catalogue[Lesson][values["lesson"]]
        keys: dict[str, Any] = {"purpose": lesson.name, "rule": "animals", "animal": animal.id, "lesson": lesson.id}
        return Schooling.of(view, action_pool(view, sheet, *HANDLING, values), lesson.difficulty + animal.loyal, **keys)

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        animal, lesson = view.need(Animal, values["animal"]), view.catalogue[Lesson][values["lesson"]]
        yield from lengthy_breaches(view)
        if not may_attempt(view, sheet, skill := skills_at(view)[HANDLING[1]]):
            yield Breach("untrained", f"{sheet.name} has 0 ranks of {skill.name}.")
        if (count := animal.slots_for(view, animal.after(lesson))) > animal.capacity:
            yield Breach("animals", f"{animal.name} can learn {animal.capacity} tricks, and this would make {count}.")
        if lesson.tricks and animal.purpose not in ("", lesson.upgrades):
            yield Breach("animals", f"{animal.name} can be trained for only 1 purpose.")
