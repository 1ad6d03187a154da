"""The GM's characters, begun with a line or two and filled in as play needs them ("NPCs on the Fly")."""

from collections import Counter
from collections.abc import Iterator

from tablewright.engine.characters import Shown
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.common.cast import SHOWN, RevealCharacter
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.creation.legality import new_breaches, stunt_picks
from tablewright.games.spirit_of_the_century.ladder import Rung, rated
from tablewright.games.spirit_of_the_century.pickup.plans import jot
from tablewright.games.spirit_of_the_century.setting import against_skill
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks
from tablewright.games.spirit_of_the_century.stunts import Stunt, Taken


def blank_slots(sheet: Sheet) -> dict[int, int]:
    """The places left on each rung of the pyramid under a character's best skill, from the top down."""
    filled, peak = Counter(sheet.skills.values()), max(sheet.skills.values(), default=0)
    slots = {rating: peak - rating + 1 - filled[rating] for rating in range(peak, sheet.untrained, -1)}
    return {rating: count for rating, count in slots.items() if count > 0}


def _rating(view: View, blank: dict[int, int], preferred: int) -> Choice:
    def pick(rung: Rung) -> Pick:
        room = f", {blank[rung.value]} blank" if rung.value in blank else ""
        return Pick(rung.value, rated(view.catalogue, rung.value) + room, name=rung.name)

    return Choice("rating", "Rating", [pick(rung) for rung in view.catalogue[Rung].values()], preferred)


class SketchCharacter(Command):
    """Make up someone on the spot: a name, a best skill, and perhaps an aspect."""

    kind = "sotc.sketch"
    verb = "Make someone up"
    on_desk = True
    bookkeeping = True
    name: str
    skill: str
    rating: int = 3
    concept: str = ""
    aspect: str = ""
    shown: Shown = "nothing"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            Text("name", "Name", "Captain Voss", most=NAME_LENGTH),
            Choice("skill", "Best skill", skill_picks(list(view.catalogue[Skill].values()))),
            _rating(view, {}, 3),
            Text("concept", "In a few words", "Master of the night ferry", required=False),
            Text("aspect", "An aspect", "Owes Money in Every Port", required=False),
            Choice("shown", "Players see", SHOWN, "nothing"),
        )
        return Offer(
            "Add them",
            "{name} is best at {skill}, which is {rating}",
            fields,
            cls.verb,
            breaches=lambda values: against_skill(view, "opposition", values["skill"]),
        )

    def apply(self, draft: Draft) -> None:
        written = {"name": self.name, "concept": self.concept, "skills": {self.skill: self.rating}}
        role = {"side": "opposition", "shown": "nothing", "automatic": True}
        sheet = draft.game.add_character(draft, {**written, **role, "aspects": [self.aspect] if self.aspect else []})
        if self.shown == "nothing":
            jot(draft, f"{sheet.name} waits out of sight.")
        else:
            RevealCharacter(character=sheet.id, shown=self.shown).apply(draft)


class FillIn(CharacterCommand):
    """Write a skill, an aspect or a stunt on the sheet of one of the GM's characters."""

    kind = "sotc.fill-in"
    verb = "Fill in"
    sent_by = "gm"
    bookkeeping = True
    part: str = ""
    skill: str | None = None
    rating: int | None = None
    aspect: str | None = None
    stunt: str | None = None
    detail: str | None = None

    @staticmethod
    def _stunts(view: View, sheet: Sheet, values: Values) -> list[Taken]:
        stunt = view.catalogue[Stunt][values["stunt"]]
        times = max(1, stunt.least - sum(taken.stunt == stunt.id for taken in sheet.stunts))
        return [*sheet.stunts, *(Taken(stunt=stunt.id, detail=values.get("detail") or "") for _ in range(times))]

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if sheet.seat or sheet.side == "party" or sheet.follower:
            return None
        blank = blank_slots(sheet)
        unlisted = skill_picks([skill for skill in view.catalogue[Skill].values() if skill.id not in sheet.skills])
        skill: list[Field] = [Choice("skill", "Skill", unlisted), _rating(view, blank, next(iter(blank), 1))]
        parts = [Pick("skill", "a skill", skill)] if unlisted else []
        parts += [
            Pick("aspect", "an aspect", [Text("aspect", "Aspect", "Knows Every Sandbank")]),
            Pick("stunt", "a stunt", [Choice("stunt", "Stunt", Lazy(lambda: stunt_picks(view, sheet)))]),
        ]

        def breaches(values: Values) -> Iterator[Breach]:
            if values["part"] == "skill":
                yield from against_skill(view, sheet.side, values["skill"])
            elif values["part"] == "stunt":
                yield from new_breaches(view, sheet, stunts=cls._stunts(view, sheet, values))

        return Offer("Write it in", "Write in {part}", [Choice("part", "What", parts)], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, catalogue = draft.get(Sheet, self.character), draft.catalogue
        if self.skill:
            sheet.skills[self.skill] = self.rating or 0
            what = f"{catalogue[Skill][self.skill].name} at {rated(catalogue, self.rating or 0)}"
        elif self.stunt:
            sheet.stunts = self._stunts(draft.view, sheet, self.model_dump())
            what = catalogue[Stunt][self.stunt].name
        else:
            what = f"the aspect “{draft.add(Aspect(name=self.aspect or '', owner=sheet.id)).name}”"
        jot(draft, f"{sheet.name} has {what}.")
