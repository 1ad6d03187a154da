"""A new character's first words, in any of the three ways of making one."""

from collections.abc import Iterator

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.creation.catalogues import Archetype
from tablewright.games.spirit_of_the_century.creation.legality import new_breaches
from tablewright.games.spirit_of_the_century.creation.pyramid import HEIGHT
from tablewright.games.spirit_of_the_century.creation.stories import Novel, SheetCommand, Story, Way, open_story
from tablewright.games.spirit_of_the_century.creation.writing import write_aspect
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks

TOP_THREE = {"best": 0, "second": 1, "third": 1}
"""The blanks for a fast start's skills, and how far below the peak each stands."""


def _who(view: View, name: str = "", concept: str = "", archetype: str = "") -> list[Field]:
    kinds = [Pick("", "none of them"), *(Pick(each.id, each.name) for each in view.catalogue[Archetype].values())]
    return [
        Text("name", "Name", "Vera Flint", name, NAME_LENGTH),
        Text("concept", "In a few words", "Deep-sea diver who has seen too much!", concept, required=False),
        Choice("archetype", "Kind of hero", kinds, archetype),
    ]


def _floor(view: View) -> int:
    """A newcomer's pyramid stands as high as the rest of the party's."""
    return max([0, *(sheet.untrained for sheet in view.all(Sheet) if sheet.side == "party" and not sheet.follower)])


def _fast_start(view: View) -> list[Field]:
    skills, top = skill_picks(list(view.catalogue[Skill].values())), _floor(view) + HEIGHT
    later, next_best = [Pick("", "decide later"), *skills], rated(view.catalogue, top - 1)
    return [
        Choice("best", f"{rated(view.catalogue, top)} at", skills),
        Choice("second", f"{next_best} at", later),
        Choice("third", f"Also {next_best} at", later),
        Text("strength", "An aspect to be proud of", "Nerves of Piano Wire"),
        Text("flaw", "An aspect that means trouble", "Never Reads the Label"),
    ]


def _skills(floor: int, values: Values) -> dict[str, int]:
    chosen = [(values[key], floor + HEIGHT - below) for key, below in TOP_THREE.items() if values.get(key)]
    if len(dict(chosen)) < len(chosen):
        raise Refusal("illegal-value", "A skill can stand in only one place. Choose different ones.")
    return dict(chosen)


class BeginCharacter(Command):
    """Start a character from nothing. A player plays it, and one that the GM starts is there for anyone to take."""

    kind = "sotc.begin-character"
    verb = "Make a character"
    sent_by = "anyone"
    on_desk = True
    bookkeeping = True
    name: str
    concept: str = ""
    archetype: str = ""
    way: Way = "phases"
    best: str | None = None
    second: str | None = None
    third: str | None = None
    strength: str | None = None
    flaw: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        ways = [Pick("phases", "in five phases"), Pick("sheet", "straight onto the sheet")]
        if view.switch("fast-creation"):
            ways.insert(1, Pick("fast", "fast, as we play", _fast_start(view)))

        def breaches(values: Values) -> Iterator[Breach]:
            if played := [each.name for each in view.where(Sheet, "seat", view.seat.id) if not each.follower]:
                yield Breach("phases", f"{view.seat.name} already plays {listed(played)}.")
            blank = Sheet(name=values["name"], untrained=_floor(view))
            yield from new_breaches(view, blank, skills=_skills(blank.untrained, values))

        def preview(values: Values) -> Preview:
            archetype = view.catalogue[Archetype].get(values["archetype"])
            return Preview(note=archetype.summary if archetype else "All of this can be changed later.")

        fields = [*_who(view), Choice("way", "Made", ways)]
        return Offer("Begin", "", fields, "A new character", preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        floor = _floor(draft.view)
        skills = _skills(floor, self.model_dump())
        seat = None if draft.view.is_gm else draft.seat.id
        sheet = draft.add(Sheet(name=self.name, concept=self.concept, seat=seat, skills=skills, untrained=floor))
        late = any(guest.phase for novel in draft.view.all(Novel) for guest in novel.guests)
        draft.add(Story(owner=sheet.id, way=self.way, archetype=self.archetype, late=late))
        draft.log("sotc.character-begun", f"{draft.seat.name} begins a new character: {self.name}.", tone="note")
        for name in filter(None, (self.strength, self.flaw)):
            write_aspect(draft, sheet.id, name)


class DescribeCharacter(SheetCommand):
    """Change the name, concept or archetype on a sheet that is still open."""

    kind = "sotc.describe-character"
    verb = "Rename"
    name: str | None = None
    concept: str | None = None
    archetype: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        return Offer("Save", "", _who(view, sheet.name, sheet.concept, story.archetype), sheet.name) if story else None

    def apply(self, draft: Draft) -> None:
        sheet, story = draft.get(Sheet, self.character), open_story(draft.view, self.character)
        assert story
        if self.name != sheet.name:
            draft.log("sotc.renamed", f"{sheet.name} is now called {self.name}.", about=sheet, tone="note")
        sheet.name, sheet.concept = self.name or "", self.concept or ""
        draft.get(Story, story.id).archetype = self.archetype or ""
