"""Choosing stunts from the catalogue, singly or by the package."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Sifted
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.creation.catalogues import Archetype, Package
from tablewright.games.spirit_of_the_century.creation.legality import (
    detail_fields,
    new_breaches,
    prerequisites,
    stunt_picks,
    stunt_slots,
)
from tablewright.games.spirit_of_the_century.creation.pyramid import trained
from tablewright.games.spirit_of_the_century.creation.stories import SheetCommand, Story, against_changing, story_of
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt, Taken

DETAILS = ("detail", "other_detail")


def may_take(view: View, sheet: Sheet, story: Story | None) -> bool:
    return bool(story) or len(sheet.stunts) < stunt_slots(view)


def against_taking(view: View, sheet: Sheet, more: Sequence[Taken]) -> list[Breach]:
    return new_breaches(view, sheet, stunts=[*sheet.stunts, *more])


def _warning(view: View, sheet: Sheet, more: Sequence[Taken]) -> str:
    skills = dict.fromkeys(taken.entry(view.catalogue).skill for taken in more)
    missing = listed(view.catalogue[Skill][skill].name for skill in skills if not trained(sheet, skill))
    return missing and f"{sheet.name}'s pyramid lacks {missing}. That is allowed, but have a word with the GM."


def _purchase(view: View, sheet: Sheet, values: Values) -> list[Taken]:
    """A stunt that has to be taken twice fills both of its slots at once."""
    stunt = view.catalogue[Stunt][values["stunt"]]
    times = max(1, stunt.least - sum(taken.stunt == stunt.id for taken in sheet.stunts))
    return [Taken(stunt=stunt.id, detail=values.get("detail") or "") for _ in range(times)]


class TakeStunt(SheetCommand):
    """Take one of the book's stunts.

    Some ask for a `detail`.
    """

    kind = "sotc.take-stunt"
    verb = "Take a stunt"
    stunt: str
    detail: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if not may_take(view, sheet, story):
            return None

        def preview(values: Values) -> Preview:
            warning = _warning(view, sheet, _purchase(view, sheet, values))
            return Preview(note=view.catalogue[Stunt][values["stunt"]].summary, warning=warning)

        return Offer(
            "Take it",
            "Take {stunt}",
            [Choice("stunt", "Stunt", Lazy(lambda: stunt_picks(view, sheet)))],
            sheet.name,
            preview=preview,
            breaches=lambda values: against_taking(view, sheet, _purchase(view, sheet, values)),
        )

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        sheet.stunts += _purchase(draft.view, sheet, self.model_dump())
        news = f"takes the stunt {draft.catalogue[Stunt][self.stunt].name}"
        self.announce(draft, "sotc.stunt-taken", news, "stunt-legality")


def held_stunts(sheet: Sheet) -> dict[str, Taken]:
    """Each by a key that stays its own when other stunts come and go: "scholar", "scholar/2"."""
    seen: Counter[str] = Counter()
    held = {}
    for taken in sheet.stunts:
        seen[taken.stunt] += 1
        held[taken.stunt if seen[taken.stunt] == 1 else f"{taken.stunt}/{seen[taken.stunt]}"] = taken
    return held


def _without(view: View, sheet: Sheet, key: str) -> list[Taken]:
    held = held_stunts(sheet)
    stunt = held.pop(key).entry(view.catalogue)
    too_few = sum(taken.stunt == stunt.id for taken in held.values()) < stunt.least
    return [taken for taken in held.values() if not (too_few and taken.stunt == stunt.id)]


class DropStunt(SheetCommand):
    """Give a stunt back, on a sheet that is still open or is the opposition's."""

    kind = "sotc.drop-stunt"
    verb = "Drop a stunt"
    stunt: str

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if not sheet.stunts or not (story or (view.is_gm and sheet.side == "opposition")):
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            yield from against_changing(view, sheet.id)
            if len(left := _without(view, sheet, values["stunt"])) <= stunt_slots(view):
                yield from new_breaches(view, sheet, stunts=left)

        picks = [
            Pick(key, taken.entry(view.catalogue).name + (f" ({taken.detail})" if taken.detail else ""))
            for key, taken in held_stunts(sheet).items()
        ]
        return Offer("Drop it", "Drop {stunt}", [Choice("stunt", "Stunt", picks)], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        name = held_stunts(sheet)[self.stunt].entry(draft.catalogue).name
        sheet.stunts = _without(draft.view, sheet, self.stunt)
        self.announce(draft, "sotc.stunt-dropped", f"gives up the stunt {name}", "stunt-legality")


def _lacking(sheet: Sheet, ids: Sequence[str]) -> list[str]:
    return list((Counter(ids) - Counter(taken.stunt for taken in sheet.stunts)).elements())


def _detailed(view: View, sheet: Sheet, package: Package) -> dict[str, Stunt]:
    """The stunts still to come that ask for a choice, by the name of the blank for it."""
    stunts = (view.catalogue[Stunt][id] for id in _lacking(sheet, package.core))
    return dict(zip(DETAILS, (stunt for stunt in stunts if stunt.detail or stunt.requires.aspect), strict=False))


def _package_blanks(view: View, sheet: Sheet, package: Package) -> Iterator[Field]:
    if package.either:
        held = next((taken.stunt for taken in sheet.stunts if taken.stunt in package.either), None)
        yield Choice("either", "With", [Pick(id, view.catalogue[Stunt][id].name) for id in package.either], held)
    for name, stunt in _detailed(view, sheet, package).items():
        for blank in detail_fields(view, sheet, stunt):
            yield replace(blank, name=name, label=f"{stunt.name}: {blank.label[0].lower()}{blank.label[1:]}")


def _bundle(view: View, sheet: Sheet, values: Values) -> list[Taken]:
    package = view.catalogue[Package][values["package"]]
    details = {stunt.id: values[name] for name, stunt in _detailed(view, sheet, package).items()}
    ids = _lacking(sheet, [*filter(None, [values.get("either")]), *package.core])
    return [Taken(stunt=id, detail=details.get(id, "")) for id in ids]


class TakePackage(SheetCommand):
    """Take a ready-made set of stunts.

    It adds whatever the sheet lacks of the package's core.
    """

    kind = "sotc.take-package"
    verb = "Take a package"
    package: str
    either: str | None = None
    detail: str | None = None
    other_detail: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if not may_take(view, sheet, story):
            return None

        def picks(only: str | None) -> list[Pick]:
            skills = view.catalogue[Skill]
            return [
                Pick(each.id, each.name, list(_package_blanks(view, sheet, each)), group=skills[each.skill].name)
                for each in view.catalogue[Package].values()
                if only in (None, each.id) and _lacking(sheet, each.core)
            ]

        def preview(values: Values) -> Preview:
            more = _bundle(view, sheet, values)
            names = listed(taken.entry(view.catalogue).name for taken in more)
            return Preview(note=f"It adds {names}.", warning=_warning(view, sheet, more))

        return Offer(
            "Take them",
            "Take the core of {package}",
            [Choice("package", "Package", Sifted(picks))],
            sheet.name,
            preview=preview,
            breaches=lambda values: against_taking(view, sheet, _bundle(view, sheet, values)),
        )

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        more = _bundle(draft.view, sheet, self.model_dump())
        sheet.stunts += more
        news = f"takes {listed(taken.entry(draft.catalogue).name for taken in more)}"
        self.announce(draft, "sotc.package-taken", news, "packages")


@dataclass(frozen=True, slots=True)
class Prospect:
    """A stunt as it stands for one sheet. It is `simple` if nothing has to be chosen, asked or said to take it."""

    stunt: Stunt
    held: int
    needs: list[tuple[str, bool]]
    simple: bool


def prospect(view: View, sheet: Sheet, stunt: Stunt) -> Prospect:
    simple = trained(sheet, stunt.skill) and not against_taking(view, sheet, [Taken(stunt=stunt.id)])
    held = sum(taken.stunt == stunt.id for taken in sheet.stunts)
    return Prospect(stunt, held, list(prerequisites(view, sheet, stunt)), simple)


def has_package(sheet: Sheet, package: Package) -> bool:
    return not _lacking(sheet, package.core)


def suggested_extras(view: View, sheet: Sheet) -> list[Stunt]:
    """What goes well with the packages whose cores the sheet has."""
    packages = (each for each in view.catalogue[Package].values() if has_package(sheet, each))
    stunts = (view.catalogue[Stunt][id] for id in dict.fromkeys(id for each in packages for id in each.extras))
    return [stunt for stunt in stunts if sum(taken.stunt == stunt.id for taken in sheet.stunts) < stunt.most]


def suggested_packages(view: View, sheet: Sheet) -> list[Package]:
    """Those that fit in the empty slots: the archetype's first, and then those of the three best skills."""
    story, packages = story_of(view, sheet.id), view.catalogue[Package]
    ids = list(view.catalogue[Archetype][story.archetype].packages) if story and story.archetype else []
    for skill in sorted(sheet.skills, key=lambda skill: -sheet.skills[skill])[:3]:
        ids += (each.id for each in packages.values() if each.skill == skill)
    room = stunt_slots(view) - len(sheet.stunts)
    return [packages[id] for id in dict.fromkeys(ids) if len(_lacking(sheet, packages[id].core)) <= room]
