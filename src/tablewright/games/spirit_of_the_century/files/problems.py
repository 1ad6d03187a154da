"""What the builder's rules have against a character who has come from a file, each at its place in the file."""

from collections.abc import Iterable, Iterator

from tablewright.engine.documents.reading import Place, Problem
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import counted, quoted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.creation import legality
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase
from tablewright.games.spirit_of_the_century.creation.pyramid import pyramid_excesses, pyramid_gaps, trained
from tablewright.games.spirit_of_the_century.creation.writing import ASPECT_BLANKS
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Exempt, Rating, Waiver
from tablewright.games.spirit_of_the_century.files.gear import chosen_fittings
from tablewright.games.spirit_of_the_century.files.shapes import CenturyFile, Companion, ConditionLine, Holdings
from tablewright.games.spirit_of_the_century.followers.advances import against_spending
from tablewright.games.spirit_of_the_century.followers.companions import Bond, Build, bonds_of
from tablewright.games.spirit_of_the_century.followers.headquarters import against_headquarters
from tablewright.games.spirit_of_the_century.followers.origins import allowances as companion_allowances
from tablewright.games.spirit_of_the_century.followers.premises import against_keeping
from tablewright.games.spirit_of_the_century.followers.recruiting import GIFT
from tablewright.games.spirit_of_the_century.followers.workspaces import workspaces_of
from tablewright.games.spirit_of_the_century.gadgets import science
from tablewright.games.spirit_of_the_century.gadgets.allowances import allowances
from tablewright.games.spirit_of_the_century.gadgets.devices import gadgets_of
from tablewright.games.spirit_of_the_century.gadgets.fitting import against_barred
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.people.gambling import IN_DEBT
from tablewright.games.spirit_of_the_century.pickup.advancement import advancement_of, gains_waiting
from tablewright.games.spirit_of_the_century.setting import against_skill, against_stunt
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.stunts import Stunt
from tablewright.games.spirit_of_the_century.tasks.languages import against_speaking


def _at(place: Place, breaches: Iterable[Breach]) -> Iterator[Problem]:
    return (Problem(breach.problem, place, breach.rule) for breach in breaches)


def _under(rule: str, place: Place, texts: Iterable[str]) -> Iterator[Problem]:
    return (Problem(text, place, rule) for text in texts)


def problems(view: View, sheet: Sheet, file: CenturyFile) -> Iterator[Problem]:
    """The setting binds everyone. Budgets and prerequisites bind only the party."""
    abilities = Abilities(view, sheet.id)
    yield from _misplaced(view, file)
    yield from _setting(view, sheet)
    if sheet.side != "party":
        return
    if sheet.follower:
        text = f"{sheet.name} is a follower, and in the party those come from a hero's stunts."
        yield Problem(text, ("minions",), "minions")
        return
    yield from _budgets(view, sheet, file)
    yield from () if file.unfinished else _blanks(view, sheet)
    yield from _holdings(abilities, file, ())
    yield from _workspaces(abilities)
    for index, (line, bond) in enumerate(zip(file.companions, bonds_of(view, sheet.id), strict=True)):
        yield from _place_for(abilities, bond, ("companions", index, "origin"))
        yield from _companion(view, bond, line, ("companions", index))


def _misplaced(view: View, file: CenturyFile) -> Iterator[Problem]:
    """What a table would have nowhere to keep."""
    fitting = {"novel": ("novel", "guest"), "star": ("guest",), "blurb": ("guest",), "mentor": ("war",)}
    for id, line in file.phases.items():
        phase = view.catalogue[Phase][id]
        for key in (key for key, tells in fitting.items() if getattr(line, key) and phase.tells not in tells):
            yield Problem(f"The phase {quoted(phase.name)} has no “{key}”.", ("phases", id, key))
        if phase.tells == "guest" and (line.star or line.blurb) and not line.novel:
            yield Problem("Give the title too, as “novel”.", ("phases", id))
        if sum(aspect.phase == id for aspect in file.aspects) > len(ASPECT_BLANKS):
            yield Problem(f"The phase {quoted(phase.name)} has room for two aspects.", ("aspects",), "phases")
    for index in (index for index, line in enumerate(file.cameos) if not line.novel):
        yield Problem("A cameo needs the title of its “novel”.", ("cameos", index))
    if file.minions and file.companions:
        yield Problem("Minions cannot have companions.", ("companions",))


def _setting(view: View, sheet: Sheet) -> Iterator[Problem]:
    for skill in (skill for skill in sheet.skills if trained(sheet, skill)):
        yield from _at(("skills", skill), against_skill(view, sheet.side, skill))
    for index, taken in enumerate(sheet.stunts):
        yield from _at(("stunts", index), against_stunt(view, sheet.side, taken.entry(view.catalogue)))
    for index, gadget in enumerate(gadgets_of(view, sheet.id)):
        yield from _at(("gear", index), science.against_artifacts(view, gadget))
        for number, fitting in enumerate(chosen_fittings(gadget)):
            yield from _at(("gear", index, "improvements", number), science.against_fitting(view, gadget, fitting))


def _budgets(view: View, sheet: Sheet, file: CenturyFile) -> Iterator[Problem]:
    yield from _under("finished-sheet", ("aspects",), legality.too_many_aspects(view, sheet))
    for skill, text in pyramid_excesses(view.catalogue, sheet):
        yield Problem(text, ("skills", skill), "finished-sheet")
    if sheet.untrained > (raised := advancement_of(view).raised):
        has, may = rated(view.catalogue, sheet.untrained), rated(view.catalogue, raised)
        yield Problem(f"Skills outside the pyramid are {may} in this party, not {has}.", ("untrained",), "advancement")
    yield from _under("stunt-legality", ("stunts",), legality.too_many_stunts(view, sheet))
    for index, taken in enumerate(sheet.stunts):
        yield from _under("stunt-legality", ("stunts", index), legality.against_holding(view, sheet, taken))
    if file.unfinished == "fast" and not view.switch("fast-creation"):
        yield Problem("This table does not use fast creation.", ("unfinished",), "fast-creation")


def _blanks(view: View, sheet: Sheet) -> Iterator[Problem]:
    """What advancement has brought may wait to be chosen."""
    more_aspects, more_stunts = gains_waiting(view, sheet)
    aspects = legality.aspect_slots(view) - more_aspects - len(own_aspects(view, sheet.id))
    stunts = legality.stunt_slots(view) - more_stunts - len(sheet.stunts)
    if aspects > 0:
        yield Problem(f"{counted(aspects, 'aspect')} still to write.", ("aspects",), "finished-sheet")
    yield from _under("finished-sheet", ("skills",), pyramid_gaps(view.catalogue, sheet))
    if stunts > 0:
        yield Problem(f"{counted(stunts, 'stunt')} still to choose.", ("stunts",), "finished-sheet")


def _holdings(abilities: Abilities, held: Holdings, place: Place) -> Iterator[Problem]:
    yield from _gear(abilities, (*place, "gear"))
    for language in held.languages:
        yield from _at((*place, "languages"), against_speaking(abilities, unheard_of=language.unheard_of, more=0))
    for index, condition in enumerate(held.conditions):
        if not _could_arise(abilities, condition):
            text = f"Nothing that {abilities.sheet.name} can do leaves the effects of {quoted(condition.name)}."
            yield Problem(text, (*place, "conditions", index), "stunt-effects")


def _could_arise(abilities: Abilities, condition: ConditionLine) -> bool:
    stunts = [taken.entry(abilities.view.catalogue) for taken in abilities.sheet.stunts]
    followed = [each.then.effects for stunt in stunts for each in stunt.effects if each.then]
    return condition.effects in followed or all(_left_by_play(each, once=condition.once) for each in condition.effects)


def _left_by_play(effect: AnyEffect, *, once: bool) -> bool:
    """A way out of some state, a voice to mimic, a gambling debt, or winnings."""
    match effect:
        case Action(then=None, deed="come-back" | "let-go") | Waiver(then=None, skills=["deceit"]):
            return True
        case Rating(then=None, skills=["resources"]):
            return once
    return effect == Exempt(rule=IN_DEBT)


def _gear(abilities: Abilities, place: Place) -> Iterator[Problem]:
    view, granted = abilities.view, allowances(abilities)
    gadgets = gadgets_of(view, abilities.sheet.id)

    def ungranted(stunt: str, what: str, where: Place) -> Problem:
        name = view.catalogue[Stunt][stunt].name
        return Problem(f"{abilities.sheet.name} has no {name} that could give {what}.", where, "stunt-gadgets")

    for index, gadget in enumerate(gadgets):
        if gadget.stunt and gadget.stunt not in granted:
            yield ungranted(gadget.stunt, gadget.name, (*place, index, "stunt"))
            continue
        for number, fitting in enumerate(chosen_fittings(gadget)):
            where, allowance = (*place, index, "improvements", number), granted.get(fitting.allowance)
            if allowance and allowance.suits(gadget):
                yield from _at(where, against_barred(abilities, allowance, fitting))
            elif fitting.stunt:
                yield ungranted(fitting.stunt, f"{gadget.name} its {fitting.entry(view.catalogue).name}", where)
    for allowance in granted.values():
        yield from _at(place, allowance.overdrawn(gadgets))


def _workspaces(abilities: Abilities) -> Iterator[Problem]:
    yield from _at(("workspaces",), against_keeping(abilities.view, abilities.sheet, 0))
    for index, workspace in enumerate(workspaces_of(abilities.view, abilities.sheet.id)):
        if workspace.headquarters:
            texts = against_headquarters(abilities, workspace, workspace.elements)
            yield from _under("workspaces", ("workspaces", index), texts)


def _place_for(patron: Abilities, bond: Bond, place: Place) -> Iterator[Problem]:
    """Companions fill a stunt's places in the order of the file."""
    granted, name = companion_allowances(patron), patron.sheet.name
    origin, bonds = Build(patron.view, bond).origin, bonds_of(patron.view, bond.patron)
    if origin.id not in granted:
        if origin.id != GIFT:
            yield Problem(f"{origin.name}: {name} has no stunt that gives such a companion.", place, "companions")
        return
    allowance = granted[origin.id]
    sharing = [
        id for id, each in granted.items() if id == origin.id or (origin.until and each.source == allowance.source)
    ]
    taken = sum(each.purchases for each in bonds[: bonds.index(bond) + 1] if each.origin in sharing)
    if taken > (most := allowance.purchases if origin.several or origin.until else 1):
        yield Problem(f"{origin.name}: {name} may have {most}, and that makes {taken}.", place, "companions")


def _companion(view: View, bond: Bond, line: Companion, place: Place) -> Iterator[Problem]:
    """Each advance is judged as it would have been when it was spent."""
    origin = Build(view, bond).origin
    for index, spent in enumerate(bond.spent):
        before = Build(view, bond.model_copy(update={"spent": bond.spent[:index]}))
        yield from _under("companions", (*place, "advances", index), against_spending(view, before, spent))
    if line.scope and line.scope not in origin.scopes:
        yield Problem(f"{line.name} cannot help in {line.scope} conflicts.", (*place, "scope"), "companions")
    gifts = {
        "extra_advances": line.extra_advances and origin.id != GIFT,
        "quality": line.quality is not None,
        "mount": line.mount and not origin.rideable,
        "skills": line.skills,
        "untrained": line.untrained,
        "stunts": line.stunts,
    }
    for key in (key for key, given in gifts.items() if given):
        yield Problem(f"Only the GM can give {line.name} “{key}” beyond their advances.", (*place, key), "companions")
    yield from _holdings(Abilities(view, bond.owner), line, place)
