"""Spending a companion's advances."""

from collections.abc import Iterator, Sequence

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.spirit_of_the_century.followers.companions import Bond, Build, Spent, build_of, write_sheet
from tablewright.games.spirit_of_the_century.followers.origins import Advance
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import SCOPES, Scope, Sheet, Skill, skill_picks

SKILL_BLANKS = {"skill": "Skill", "second": "Second skill", "third": "Third skill"}
TRAINING = ("quality", "skilled")


def _skill_spreads(view: View, build: Build) -> Choice:
    known = view.catalogue[Skill].values()
    picks = skill_picks(
        sorted(known, key=lambda skill: (skill.id in build.skills, skill.id not in build.origin.skills))
    )
    blanks = [Choice(name, label, picks, picks[n].value) for n, (name, label) in enumerate(SKILL_BLANKS.items())]
    spreads = [
        Pick(count, f"{counted(count, 'skill')} at {rated(view.catalogue, build.quality + 1 - count)}", blanks[:count])
        for count in range(1, len(blanks) + 1)
    ]
    return Choice("spread", "How many skills", spreads)


def _picks(view: View, build: Build) -> list[Pick]:
    """Those that would add something."""
    held = build.sheet.follower.scopes if build.sheet.follower else []
    scopes = [Pick(scope, scope) for scope in SCOPES if scope not in held]
    blanks: dict[str, Sequence[Field]] = {"quality": (), "skilled": [_skill_spreads(view, build)]}
    if scopes:
        allowed = next((pick.value for pick in scopes if pick.value in build.origin.scopes), None)
        blanks["scope"] = [Choice("scope", "Kind of conflict", scopes, allowed)]
    if not build.independent:
        blanks["independent"] = ()
    blanks |= {once: () for once in ("keeping-up", "communication") if not build.bond.times(once)}
    return [Pick(id, advance.name, blanks[id]) for id, advance in view.catalogue[Advance].items() if id in blanks]


def _spent(values: Values) -> Spent:
    skills = [values[name] for name in SKILL_BLANKS if values.get(name)]
    return Spent(advance=values["advance"], scope=values.get("scope"), skills=skills)


def against_spending(view: View, build: Build, spent: Spent) -> Iterator[str]:
    name, origin, catalogue = build.sheet.name, build.origin, view.catalogue
    if build.left < 1:
        yield f"{name} may have {counted(build.budget, 'advance')}, and has {len(build.bond.spent)}."
    if spent.advance == "quality" and build.quality >= build.best_quality:
        best = rated(catalogue, build.best_quality)
        yield f"{name} can be {best} at most, one step below the best skill of {build.patron.sheet.name}."
    if spent.scope and spent.scope not in origin.scopes:
        yield f"{name} can help only in {listed(origin.scopes, 'or')} conflicts."
    still_owed = origin.trained - build.bond.times(*TRAINING)
    if spent.advance not in TRAINING and 0 < build.left <= still_owed:
        yield f"At least {origin.trained} of the advances must go on Quality or Skilled."
    least = origin.least_quality_at.get(build.purchases, 0)
    if spent.advance != "quality" and 0 < build.left <= least - build.quality:
        yield f"This advance must go on making {name} {rated(catalogue, least)}."
    yield from _skill_problems(view, build, spent.skills)


def _skill_problems(view: View, build: Build, skills: list[str]) -> Iterator[str]:
    def named(ids: Sequence[str], joiner: str = "and") -> str:
        return listed((view.catalogue[Skill][id].name for id in dict.fromkeys(ids)), joiner)

    origin, every = build.origin, [*build.skills, *skills]
    if repeated := [skill for skill in skills if every.count(skill) > 1]:
        yield f"{named(repeated)} cannot be taken twice."
    if barred := [skill for skill in skills if skill in origin.barred]:
        yield f"{build.sheet.name} cannot fight, and so cannot have {named(barred, 'or')}."
    outside = {*every} - {*origin.skills}
    if origin.skills and len(outside) > 1 and outside & {*skills}:
        yield f"Only one skill may lie outside {named(origin.skills)}, and that makes {len(outside)}."


class SpendAdvance(CharacterCommand):
    """Improve a companion.

    The companion is the `character`.
    """

    kind = "sotc.advance-companion"
    verb = "Spend an advance"
    bookkeeping = True
    advance: str
    scope: Scope | None = None
    spread: int | None = None
    skill: str | None = None
    second: str | None = None
    third: str | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        build = build_of(view, character)
        if build is None:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            return (Breach("companions", problem) for problem in against_spending(view, build, _spent(values)))

        def preview(values: Values) -> Preview:
            left = counted(max(0, build.left), "advance")
            return Preview(note=f"{view.catalogue[Advance][values['advance']].summary} {left} to spend.")

        fields = [Choice("advance", "Advance", Lazy(lambda: _picks(view, build)))]
        return Offer("Spend it", "Advance: {advance}", fields, build.sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        spent = _spent(self.model_dump())
        bond, sheet = _open(draft, self.character)
        bond.spent.append(spent)
        if sheet.follower and spent.scope:
            sheet.follower.scopes.append(spent.scope)
        _write(draft, bond, f"{sheet.name} gains an advance: {spent.in_words(draft.gm_view)}.")


class TakeBackAdvance(CharacterCommand):
    """Take back one of a companion's advances, to spend it again.

    Its `place` in the list counts from 0.
    """

    kind = "sotc.take-back-advance"
    verb = "Take one back"
    bookkeeping = True
    place: int | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        build = build_of(view, character)
        if build is None or not build.bond.spent:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            """Quality that a further stunt now gives for nothing may be spent on something else ("Lieutenant")."""
            promoted = build.origin.quality_at.get(build.purchases, 0) > build.origin.quality
            if not (view.is_gm or (promoted and build.bond.spent[values["place"]].advance == "quality")):
                yield Breach("companions", "An advance stays where it was spent.")

        picks = [Pick(place, spent.in_words(view)) for place, spent in enumerate(build.bond.spent)]
        choice = Choice("place", "Advance", picks, len(picks) - 1)
        return Offer("Take it back", "Take back {place}", [choice], build.sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        bond, sheet = _open(draft, self.character)
        spent = bond.spent.pop(self.place or 0)
        if follower := sheet.follower:
            follower.scopes = [scope for scope in follower.scopes if scope != spent.scope] or follower.scopes
        _write(draft, bond, f"{sheet.name} gives up an advance: {spent.in_words(draft.gm_view)}.")


def _open(draft: Draft, companion: Id) -> tuple[Bond, Sheet]:
    bond = next(bond for bond in draft.gm_view.all(Bond) if bond.owner == companion)
    return draft.get(Bond, bond.id), draft.get(Sheet, companion)


def _write(draft: Draft, bond: Bond, text: str) -> None:
    write_sheet(draft, bond.id)
    draft.log("sotc.companion-advanced", text, audience=bond.audience(draft.gm_view), rule="companions", tone="note")
