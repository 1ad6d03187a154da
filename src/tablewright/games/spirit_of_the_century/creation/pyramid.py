"""The skill pyramid: one skill at the top, and one more on each rung below (“Skills”)."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.spirit_of_the_century.creation.legality import new_breaches
from tablewright.games.spirit_of_the_century.creation.stories import SheetCommand, Story, against_changing
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks

HEIGHT = 5


@dataclass(frozen=True, slots=True)
class Tier:
    rating: int
    slots: int
    skills: list[str]

    @property
    def room(self) -> int:
        return max(0, self.slots - len(self.skills))


def tiers(sheet: Sheet) -> list[Tier]:
    """From the top down. The pyramid stands on whatever the sheet's unlisted skills are."""
    ratings = range(sheet.untrained + HEIGHT, sheet.untrained, -1)
    return [
        Tier(rating, slots, [skill for skill, value in sheet.skills.items() if value == rating])
        for slots, rating in enumerate(ratings, 1)
    ]


def trained(sheet: Sheet, skill: str) -> bool:
    return sheet.skills.get(skill, sheet.untrained) > sheet.untrained


def unplaced(catalogue: Catalogue, sheet: Sheet) -> list[Skill]:
    return [skill for skill in catalogue[Skill].values() if not trained(sheet, skill.id)]


def pyramid_gaps(catalogue: Catalogue, sheet: Sheet) -> Iterator[str]:
    short = [f"{tier.room} at {rated(catalogue, tier.rating)}" for tier in tiers(sheet) if tier.room]
    if short:
        yield f"Skills still to choose: {listed(short)}."


def pyramid_excesses(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[str, str]]:
    """Each with the first skill that has no place."""
    for tier in tiers(sheet):
        if len(tier.skills) > tier.slots:
            holds = f"{rated(catalogue, tier.rating)} holds {counted(tier.slots, 'skill')}"
            yield tier.skills[tier.slots], f"{holds}, and has {len(tier.skills)}."
    for skill, rating in sheet.skills.items():
        if not 0 <= rating - sheet.untrained <= HEIGHT:
            yield skill, f"{catalogue[Skill][skill].name} at {rated(catalogue, rating)} is outside the pyramid."


def pyramid_problems(catalogue: Catalogue, sheet: Sheet) -> list[str]:
    return [*pyramid_gaps(catalogue, sheet), *(problem for _, problem in pyramid_excesses(catalogue, sheet))]


def _about(view: View, values: Values) -> Preview:
    skill = view.catalogue[Skill].get(values["skill"])
    return Preview(note=skill.summary if skill else "")


class PlaceSkill(SheetCommand):
    """Write a skill in an empty slot of the pyramid.

    It takes the highest, unless a `rating` is given.
    """

    kind = "sotc.place-skill"
    verb = "Write in a skill"
    skill: str
    rating: int | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        rungs, skills = {tier.rating: tier for tier in tiers(sheet)}, unplaced(view.catalogue, sheet)
        highest = next((tier.rating for tier in rungs.values() if tier.room), None)
        if highest is None or not skills or sheet.side != "party":
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            if not (tier := rungs[values["rating"]]).room:
                holds = f"{rated(view.catalogue, tier.rating)} holds {counted(tier.slots, 'skill')}"
                yield Breach("finished-sheet", f"{holds}, and is full.")
            yield from new_breaches(view, sheet, skills={**sheet.skills, values["skill"]: tier.rating})

        ratings = [Pick(rating, rated(view.catalogue, rating)) for rating in rungs]
        fields = Choice("skill", "Skill", skill_picks(skills)), Choice("rating", "Rating", ratings, highest)
        return Offer(
            "Write it in",
            "Put {skill} at {rating}",
            fields,
            sheet.name,
            preview=lambda values: _about(view, values),
            breaches=breaches,
        )

    def apply(self, draft: Draft) -> None:
        assert self.rating is not None
        draft.get(Sheet, self.character).skills[self.skill] = self.rating
        news = f"turns out to be {rated(draft.catalogue, self.rating)} at {draft.catalogue[Skill][self.skill].name}"
        self.announce(draft, "sotc.skill-placed", news, "fast-creation")


def _replaced(sheet: Sheet, old: str, new: str) -> dict[str, int]:
    """Each of the two takes the other's place, so that nothing else in the pyramid moves."""
    trade = {old: new, new: old}
    held = ((trade.get(skill, skill), rating) for skill, rating in sheet.skills.items() if rating != sheet.untrained)
    return {skill: rating for skill, rating in held if skill}


class ReplaceSkill(SheetCommand):
    """Give a skill's slot to another, or to none. Two that are both in the pyramid change places."""

    kind = "sotc.replace-skill"
    verb = "Change a skill"
    old: str
    skill: str

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        catalogue = view.catalogue
        held = [
            Pick(
                id, f"{(name := catalogue[Skill][id].name)}, {rated(catalogue, rating)}", (), name, "Change places with"
            )
            for id, rating in sorted(sheet.skills.items(), key=lambda pair: -pair[1])
            if rating != sheet.untrained
        ]
        if not story or not held:
            return None
        free = [Pick(each.id, each.name, group="Not in the pyramid") for each in unplaced(catalogue, sheet)]
        others = [Pick("", "nothing: empty the slot"), *held, *free]

        def breaches(values: Values) -> Iterator[Breach]:
            yield from against_changing(view, sheet.id)
            yield from new_breaches(view, sheet, skills=_replaced(sheet, values["old"], values["skill"]))

        olds = [Pick(pick.value, pick.label, name=pick.name) for pick in held]
        fields = Choice("old", "Skill", olds), Choice("skill", "In its place", others)
        sentence = "Swap {old} for {skill}"
        return Offer(
            "Swap", sentence, fields, sheet.name, preview=lambda values: _about(view, values), breaches=breaches
        )

    def apply(self, draft: Draft) -> None:
        sheet, skills = draft.get(Sheet, self.character), draft.catalogue[Skill]
        sheet.skills = _replaced(sheet, self.old, self.skill)
        news = f"swaps {skills[self.old].name} for {skills[self.skill].name if self.skill else 'an empty slot'}"
        self.announce(draft, "sotc.skill-replaced", news, "fast-creation")
