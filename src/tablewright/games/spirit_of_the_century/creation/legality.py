"""What the rules have against a character's stunts (“What Stunts Do”), and how many of everything a sheet holds."""

from collections.abc import Iterator, Sequence

from tablewright.engine.entities import Public
from tablewright.engine.fields import Choice, Field, Pick, Text
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.followers.workspaces import Element, workspaces_of
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.setting import against_skill, against_stunt, requirements_of
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt, Taken

ASPECTS = 10
STUNTS = 5


class Terms(Public):
    """Something about the campaign that changes what a sheet may hold."""

    def more_aspects(self) -> int:
        return 0

    def more_stunts(self) -> int:
        return 0


def aspect_slots(view: View) -> int:
    return ASPECTS + sum(terms.more_aspects() for terms in view.all(Terms))


def stunt_slots(view: View) -> int:
    return STUNTS + sum(terms.more_stunts() for terms in view.all(Terms))


def prerequisites(view: View, sheet: Sheet, stunt: Stunt) -> Iterator[tuple[str, bool]]:
    """Each thing that a stunt needs, in words, and whether the sheet has it. An aspect is named on taking it."""
    catalogue, needs = view.catalogue, requirements_of(view, stunt)
    held = [taken.entry(catalogue) for taken in sheet.stunts if taken.stunt != stunt.id]
    ids = {each.id for each in held}
    for id in needs.stunts:
        yield catalogue[Stunt][id].name, id in ids
    if needs.one_of:
        yield listed((catalogue[Stunt][id].name for id in needs.one_of), "or"), bool(ids & {*needs.one_of})
    for skill, count in needs.others.items():
        others = [each for each in held if each.skill == skill and each.id not in needs.stunts]
        yield counted(count, f"other {catalogue[Skill][skill].name} stunt"), len(others) >= count
    for skill, rating in needs.skills.items():
        has = sheet.skills.get(skill, sheet.untrained)
        yield f"{catalogue[Skill][skill].name} at {rated(catalogue, rating)}", has >= rating
    if needs.element:
        fitted = {each.id for place in workspaces_of(view, sheet.id) for each in place.features(catalogue)}
        yield f"a headquarters with {catalogue[Element][needs.element].name}", needs.element in fitted


def against_holding(view: View, sheet: Sheet, taken: Taken) -> Iterator[str]:
    stunt, times = taken.entry(view.catalogue), sum(each.stunt == taken.stunt for each in sheet.stunts)
    lacking = [words for words, met in prerequisites(view, sheet, stunt) if not met]
    if stunt.requires.aspect and taken.detail not in [aspect.name for aspect in own_aspects(view, sheet.id)]:
        lacking.append(stunt.requires.aspect)
    if lacking:
        yield f"{stunt.name} needs {listed(lacking)}."
    if times > stunt.most:
        yield f"{stunt.name} can be taken {_often(stunt.most)}, and that makes {times}."
    if times < stunt.least:
        yield f"{stunt.name} has to be taken {_often(stunt.least)}."
    if stunt.detail and not taken.detail:
        yield f"{stunt.name} needs a choice: {stunt.detail[0].lower()}{stunt.detail[1:]}."


def _often(times: int) -> str:
    return {1: "only once", 2: "twice"}.get(times, f"{times} times")


def too_many_stunts(view: View, sheet: Sheet) -> Iterator[str]:
    if len(sheet.stunts) > (slots := stunt_slots(view)):
        yield f"That is {len(sheet.stunts)} stunts, and {sheet.name} may have {slots}."


def too_many_aspects(view: View, sheet: Sheet, more: int = 0) -> Iterator[str]:
    count, slots = len(own_aspects(view, sheet.id)) + more, aspect_slots(view)
    if count > slots:
        yield f"That is {count} aspects, and {sheet.name} may have {slots}."


def stunt_breaches(view: View, sheet: Sheet) -> list[Breach]:
    """Everything that is wrong with the stunts on a sheet, which may be one that is only being thought about."""
    problems = [problem for taken in sheet.stunts for problem in against_holding(view, sheet, taken)]
    problems += too_many_stunts(view, sheet)
    breaches = [Breach("stunt-legality", problem) for problem in problems]
    for taken in sheet.stunts:
        breaches += against_stunt(view, sheet.side, taken.entry(view.catalogue))
    for skill in (skill for skill, rating in sheet.skills.items() if rating > sheet.untrained):
        breaches += against_skill(view, sheet.side, skill)
    return list(dict.fromkeys(breaches))


def new_breaches(view: View, sheet: Sheet, **changes: Sequence[Taken] | dict[str, int]) -> list[Breach]:
    """What would be wrong with other `stunts` or `skills`, but for what is wrong, or was allowed, already."""
    old = stunt_breaches(view, sheet)
    return [breach for breach in stunt_breaches(view, sheet.model_copy(update=changes)) if breach not in old]


def detail_fields(view: View, sheet: Sheet, stunt: Stunt, now: str = "") -> list[Field]:
    """The blank for what is chosen on taking a stunt, if anything is."""
    if stunt.requires.aspect:
        names = dict.fromkeys(aspect.name for aspect in own_aspects(view, sheet.id) if not aspect.secret)
        picks = [Pick("", "none of them"), *(Pick(name, name) for name in names)]
        return [Choice("detail", f"Which is {stunt.requires.aspect}", picks, now)]
    return [Text("detail", stunt.detail, default=now, required=False)] if stunt.detail else []


def stunt_picks(view: View, sheet: Sheet) -> list[Pick]:
    """The whole catalogue by skill. Each pick brings its `detail` blank."""
    skills = view.catalogue[Skill]
    stunts = sorted(view.catalogue[Stunt].values(), key=lambda stunt: skills[stunt.skill].name)
    return [
        Pick(each.id, each.name, detail_fields(view, sheet, each), group=skills[each.skill].name) for each in stunts
    ]
