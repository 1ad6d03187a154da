"""Putting a character into words: the phases, aspects on their own, and flashbacks."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import PARAGRAPH_LENGTH, Choice, Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase
from tablewright.games.spirit_of_the_century.creation.legality import too_many_aspects
from tablewright.games.spirit_of_the_century.creation.stories import (
    Chapter,
    Novel,
    SheetCommand,
    Story,
    Telling,
    against_changing,
    in_play,
    novel_of,
    open_story,
    tellings,
)
from tablewright.games.spirit_of_the_century.sheets import Sheet

ASPECT_BLANKS = {"first_aspect": "First aspect", "second_aspect": "Second aspect"}
SUMMARY_LABELS = {"novel": "Back-cover blurb", "guest": "Your part in it"}


def write_aspect(draft: Draft, character: Id, name: str) -> Aspect:
    """In fast creation each aspect brings a fate point, but not one that only takes the place of another."""
    sheet, aspect = draft.get(Sheet, character), draft.add(Aspect(name=name, owner=character))
    story, gain = open_story(draft.view, character), ""
    if story and story.way == "fast" and len(own_aspects(draft.view, character)) > story.paid:
        draft.get(Story, story.id).paid += 1
        sheet.fate_points, gain = sheet.fate_points + 1, ", and gains a fate point"
    if in_play(draft.view, character):
        text, rule = f"{sheet.name} writes down the aspect “{name}”{gain}.", "fast-creation" if gain else None
        draft.log("sotc.aspect-written", text, audience=aspect.audience(draft.view), rule=rule)
    return aspect


def _reword(draft: Draft, aspect: Aspect, name: str) -> None:
    """No words strike it out. A stunt that rests on the aspect follows it."""
    if not name:
        aspect.discard(draft)
        return
    for taken in draft.get(Sheet, aspect.owner or "").stunts:
        if taken.detail == aspect.name and taken.entry(draft.catalogue).requires.aspect and not aspect.secret:
            taken.detail = name
    draft.get(Aspect, aspect.id).name = name


def _against_adding(view: View, sheet: Sheet, more: int) -> Iterator[Breach]:
    if more > 0:
        yield from (Breach("finished-sheet", problem) for problem in too_many_aspects(view, sheet, more))


def _blanks(sheet: Sheet, telling: Telling) -> Iterator[Field]:
    phase = telling.phase
    if phase.tells == "novel":
        yield Text("title", "Title", f"{sheet.name} and the Drowned Bell", telling.novel.name if telling.novel else "")
    label = SUMMARY_LABELS.get(phase.tells, "What happened")
    yield Text("summary", label, phase.example, telling.summary, PARAGRAPH_LENGTH, required=False, paragraph=True)
    if phase.tells == "war":
        yield Text("mentor", "Your mentor, and what became of them", default=telling.mentor, required=False)
    for (name, label), now in zip(
        ASPECT_BLANKS.items(), [*(each.name for each in telling.aspects), "", ""], strict=False
    ):
        yield Text(name, label, "This can wait", now, required=False)


class WritePhase(SheetCommand):
    """Write or rewrite one of the five phases. What is left out stays as it was."""

    kind = "sotc.write-phase"
    verb = "Write a phase"
    phase: str
    summary: str | None = None
    mentor: str | None = None
    title: str | None = None
    first_aspect: str | None = None
    second_aspect: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if not story or sheet.hidden:
            return None
        ready = {telling.phase.id: telling for telling in tellings(view, story) if not telling.undealt}

        def label(telling: Telling) -> str:
            return f"{telling.phase.name}: {telling.novel.name}" if telling.novel else telling.phase.name

        def breaches(values: Values) -> Iterator[Breach]:
            old = [aspect.name for aspect in ready[values["phase"]].aspects]
            new = [values[name] for name in ASPECT_BLANKS if values[name]]
            yield from _against_adding(view, sheet, len(new) - len(old))
            if not {*old} <= {*new}:
                yield from against_changing(view, sheet.id)

        picks = [Pick(id, label(each), list(_blanks(sheet, each)), each.phase.name) for id, each in ready.items()]
        return Offer("Save", "{phase}", [Choice("phase", "Phase", picks)], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, story = draft.get(Sheet, self.character), open_story(draft.view, self.character)
        assert story
        telling, summary = Telling(draft.view, story, draft.catalogue[Phase][self.phase]), self.summary or ""
        chapter = draft.get(Story, story.id).chapters[self.phase] = Chapter(mentor=self.mentor or "")
        if telling.phase.tells == "novel":
            publish(draft, sheet, self.title or "", summary)
        elif telling.novel:
            guests = draft.get(Novel, telling.novel.id).guests
            next(guest for guest in guests if guest.character == sheet.id).part = summary
        else:
            chapter.summary = summary
        for old, name in zip_longest(telling.aspects, (self.first_aspect, self.second_aspect)):
            if old:
                _reword(draft, old, name or "")
            if name:
                chapter.aspects.append((old or write_aspect(draft, sheet.id, name)).id)


def publish(draft: Draft, sheet: Sheet, title: str, blurb: str) -> Novel:
    old = novel_of(draft.view, sheet.id)
    novel = draft.get(Novel, old.id) if old else draft.add(Novel(owner=sheet.id, name="", star=sheet.name))
    if novel.name != title:
        draft.log("sotc.novel-written", f"{sheet.name} stars in “{title}”.", rule="phases")
    novel.name, novel.blurb = title, blurb
    return novel


class WriteAspect(SheetCommand):
    """Fill an empty slot with an aspect that belongs to no phase."""

    kind = "sotc.write-aspect"
    verb = "Write an aspect"
    name: str

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if sheet.side != "party" or any(_against_adding(view, sheet, 1)):
            return None
        return Offer("Write it in", "{name}", [Text("name", "Aspect", "Owes the Ferryman a Favour")], "A new aspect")

    def apply(self, draft: Draft) -> None:
        write_aspect(draft, self.character, self.name)


class RewordAspect(Command):
    """Change or strike out an aspect on a sheet that is still open.

    With no `name`, it is struck out.
    """

    kind = "sotc.reword-aspect"
    verb = "Reword"
    sent_by = "anyone"
    about = "aspect"
    bookkeeping = True
    aspect: Id
    name: str | None = None

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        making = [id for id in SheetCommand.subjects(view) if open_story(view, id)]
        return [aspect.id for id in making for aspect in own_aspects(view, id)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        aspect = view.need(Aspect, subject)
        if not aspect.permanent or not open_story(view, owner := view.own(aspect.owner or "").id):
            return None
        fields = [Text("name", "Aspect", "Leave it empty to strike it out", aspect.name, required=False)]
        return Offer("Save", "{name}", fields, aspect.name, breaches=lambda _: against_changing(view, owner))

    def apply(self, draft: Draft) -> None:
        aspect = draft.view.need(Aspect, self.aspect)
        if in_play(draft.view, aspect.owner or ""):
            text = f"“{aspect.name}” becomes “{self.name}”." if self.name else f"“{aspect.name}” is gone."
            draft.log("sotc.aspect-reworded", text, audience=aspect.audience(draft.view))
        _reword(draft, aspect, self.name or "")


class Flashback(SheetCommand):
    """Recall a moment from one of your novels, and gain a fate point.

    The first names the novel (“Creation on the Fly”).
    """

    kind = "sotc.flashback"
    verb = "Flashback"
    bookkeeping = False
    title: str | None = None
    memory: str

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if not story or story.way != "fast" or sheet.hidden:
            return None
        title: Field = Text("title", "Your novel", f"{sheet.name} and the Drowned Bell")
        if own := novel_of(view, sheet.id):
            names = dict.fromkeys(novel.name for novel in view.all(Novel) if novel.features(sheet.id))
            title = Choice("title", "Your novel", [Pick(name, name) for name in names], own.name)
        memory = Text("memory", "What happened then", "We had one rope between five of us.", paragraph=True, most=500)
        return Offer("Take a fate point", "This reminds me of {title}", (title, memory), "Flashback")

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        if not novel_of(draft.view, sheet.id):
            publish(draft, sheet, self.title or "", self.memory)
        sheet.fate_points += 1
        text = f"{sheet.name} thinks back to “{self.title}”, and gains a fate point. {self.memory}"
        draft.log("sotc.flashed-back", text, rule="fast-creation")
