"""The check of a whole sheet (“Conclusion”), closing it, and opening it again."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.creation.legality import (
    aspect_slots,
    stunt_breaches,
    stunt_slots,
    too_many_aspects,
)
from tablewright.games.spirit_of_the_century.creation.pyramid import pyramid_problems
from tablewright.games.spirit_of_the_century.creation.stories import SheetCommand, Story, open_story, story_of, tellings
from tablewright.games.spirit_of_the_century.sheets import Sheet


def _story_problems(view: View, sheet: Sheet) -> Iterator[str]:
    story = open_story(view, sheet.id)
    if story and story.way == "phases":
        told = tellings(view, story)
        if untold := [each.phase.name for each in told if not each.summary]:
            yield f"Phases still to tell: {listed(untold)}."
    count, slots = len(own_aspects(view, sheet.id)), aspect_slots(view)
    if count < slots:
        yield f"{counted(slots - count, 'aspect')} still to write."
    yield from too_many_aspects(view, sheet)


def _stunt_problems(view: View, sheet: Sheet) -> Iterator[str]:
    if (room := stunt_slots(view) - len(sheet.stunts)) > 0:
        yield f"{counted(room, 'stunt')} still to choose."
    yield from (breach.problem for breach in stunt_breaches(view, sheet))


def sheet_problems(view: View, sheet: Sheet) -> dict[str, list[str]]:
    """What is missing or wrong, by the part of the sheet where it can be put right."""
    return {
        "story": list(_story_problems(view, sheet)),
        "skills": pyramid_problems(view.catalogue, sheet),
        "stunts": list(_stunt_problems(view, sheet)),
    }


class FinishCharacter(SheetCommand):
    """Close a sheet. Its fate points come up to its aspects, unless each of those has brought one already."""

    kind = "sotc.finish-character"
    verb = "Finish"

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        def breaches(_: object) -> Iterator[Breach]:
            if problems := [problem for part in sheet_problems(view, sheet).values() for problem in part]:
                yield Breach("finished-sheet", " ".join(problems))

        sentence = "Call this sheet finished. After that, only the GM can open it for changes."
        return Offer(cls.verb, sentence, heading=sheet.name, breaches=breaches) if story else None

    def apply(self, draft: Draft) -> None:
        sheet, found = draft.get(Sheet, self.character), open_story(draft.view, self.character)
        assert found
        story, aspects = draft.get(Story, found.id), len(own_aspects(draft.view, sheet.id))
        if story.paid < aspects:
            sheet.fate_points, story.paid = max(sheet.fate_points, aspects), aspects
        story.finished = True
        draft.log(
            "sotc.character-finished", f"{sheet.name} is ready for adventure.", about=sheet, rule="finished-sheet"
        )


class ReopenCharacter(SheetCommand):
    """Let a finished or ready-made character be changed freely."""

    kind = "sotc.reopen-character"
    verb = "Open for changes"
    sent_by = "gm"

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        return None if story or sheet.side != "party" else Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        sheet, old = draft.view.need(Sheet, self.character), story_of(draft.view, self.character)
        story = draft.get(Story, old.id) if old else draft.add(Story(owner=sheet.id, way="sheet"))
        story.way = "sheet" if story.way == "fast" else story.way
        story.finished, story.paid = False, len(own_aspects(draft.view, sheet.id))
        draft.log("sotc.character-reopened", f"{sheet.name}'s sheet is open for changes.", about=sheet, tone="note")
