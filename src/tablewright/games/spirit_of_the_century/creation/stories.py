"""What is kept of a character's making: the phases, the novels, and whether the sheet is still open."""

from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import Field

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import PARAGRAPH_LENGTH, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.belongings import Belonging
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase
from tablewright.games.spirit_of_the_century.sheets import Sheet

Way = Literal["phases", "fast", "sheet"]


class Chapter(Model):
    """One phase. The words of a novel, or of a part in one, are kept with the novel."""

    summary: str = ""
    mentor: str = ""
    aspects: list[Id] = Field(default_factory=list)


class Story(Belonging):
    """A sheet without one is finished. Someone who is `late` began after a deal, and may choose their novels.

    `paid` is how many aspects have brought their first fate point.
    """

    kind = "sotc.story"
    way: Way
    archetype: str = ""
    chapters: dict[str, Chapter] = Field(default_factory=dict)
    late: bool = False
    paid: int = 0
    finished: bool = False


class Guest(Model):
    """A volunteer has no `phase`."""

    character: Id
    phase: str = ""
    part: str = ""


class Novel(Belonging):
    """With no `owner`, it is about someone outside the party, who is called `star`."""

    kind = "sotc.novel"
    name: str
    star: str
    blurb: str = ""
    guests: list[Guest] = Field(default_factory=list)

    def audience(self, view: View) -> Audience:
        """It is a secret only while everyone in it is."""
        cast = [id for id in (self.owner, *(guest.character for guest in self.guests)) if id]
        return EVERYONE if not cast or any(view.see(id) and not view.hidden(id) for id in cast) else GM_ONLY

    def title(self, view: View) -> str:
        return self.name

    def starring(self, view: View) -> str:
        return view.figure(self.owner).name if self.owner and view.see(self.owner) else self.star

    def features(self, character: Id) -> bool:
        return character in (self.owner, *(guest.character for guest in self.guests))

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Text("name", "Title", default=self.name))
        yield Value(Text("blurb", "Blurb", default=self.blurb, most=PARAGRAPH_LENGTH, required=False, paragraph=True))

    def on_leaving(self, draft: Draft, character: Id) -> None:
        draft.get(Novel, self.id).guests = [guest for guest in self.guests if guest.character != character]

    def discard(self, draft: Draft) -> None:
        """A novel outlives its star if others were in it."""
        if self.guests:
            draft.get(Novel, self.id).owner = None
        else:
            draft.remove(self.id)


def story_of(view: View, character: Id) -> Story | None:
    return next(iter(view.where(Story, "owner", character)), None)


def open_story(view: View, character: Id) -> Story | None:
    story = story_of(view, character)
    return story if story and not story.finished else None


def novel_of(view: View, character: Id) -> Novel | None:
    return next(iter(view.where(Novel, "owner", character)), None)


def guest_part(view: View, character: Id, phase: str) -> tuple[Novel, Guest] | None:
    parts = ((novel, guest) for novel in view.all(Novel) for guest in novel.guests)
    return next(
        ((novel, guest) for novel, guest in parts if (guest.character, guest.phase) == (character, phase)), None
    )


class Telling:
    """One phase of one character, gathered from wherever its pieces are kept."""

    def __init__(self, view: View, story: Story, phase: Phase) -> None:
        character, chapter = story.owner or "", story.chapters.get(phase.id, Chapter())
        self.phase, self.summary, self.mentor = phase, chapter.summary, chapter.mentor
        self.aspects = [aspect for id in chapter.aspects if (aspect := view.find(Aspect, id))]
        self.novel: Novel | None = None
        if phase.tells == "novel" and (novel := novel_of(view, character)):
            self.novel, self.summary = novel, novel.blurb
        if part := guest_part(view, character, phase.id):
            self.novel, self.summary = part[0], part[1].part

    @property
    def undealt(self) -> bool:
        return self.phase.tells == "guest" and not self.novel


def tellings(view: View, story: Story) -> list[Telling]:
    return [Telling(view, story, phase) for phase in view.catalogue[Phase].values()]


def in_play(view: View, character: Id) -> bool:
    """Whether what goes on the sheet is for keeps, and so is news to the table."""
    story = open_story(view, character)
    return story is None or story.way == "fast"


def against_changing(view: View, character: Id) -> Iterator[Breach]:
    if in_play(view, character) and not view.is_gm:
        yield Breach("fast-creation", "What has been written on a sheet in play stays there.")


class SheetCommand(CharacterCommand):
    """Work on the sheet of someone who is more than a follower."""

    bookkeeping = True

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [sheet.id for sheet in view.all(Sheet) if view.controls(sheet) and not sheet.follower]

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        return None if sheet.follower else cls.offer_on(view, sheet, open_story(view, character))

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        """There is a `story` only while the sheet is open."""
        raise NotImplementedError

    def announce(self, draft: Draft, kind: str, news: str, rule: str) -> None:
        sheet = draft.view.need(Sheet, self.character)
        if in_play(draft.view, sheet.id):
            draft.log(kind, f"{sheet.name} {news}.", audience=sheet.audience(draft.view), rule=rule)
