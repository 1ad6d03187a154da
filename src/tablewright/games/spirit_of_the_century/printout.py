"""What goes on a printed sheet or card."""

from collections.abc import Iterator
from typing import Any

from tablewright.engine.printouts import Boxes, Line, Printout, Section, remarks, tally
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.spirit_of_the_century.abilities import LEAST_BOXES, Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, Aspect, aspects_of, lie_about
from tablewright.games.spirit_of_the_century.aspects.refresh import refresh_rate
from tablewright.games.spirit_of_the_century.belongings import conditions_of
from tablewright.games.spirit_of_the_century.conflict.recovery import rest_needed
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase
from tablewright.games.spirit_of_the_century.creation.legality import ASPECTS, stunt_slots
from tablewright.games.spirit_of_the_century.creation.pyramid import tiers
from tablewright.games.spirit_of_the_century.creation.stories import story_of, tellings
from tablewright.games.spirit_of_the_century.followers.companions import build_of
from tablewright.games.spirit_of_the_century.followers.workspaces import Workspace, workspaces_of
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget, gadgets_of
from tablewright.games.spirit_of_the_century.ladder import Rung, rated
from tablewright.games.spirit_of_the_century.rolls.attempts import group_bonus
from tablewright.games.spirit_of_the_century.setting import against_skill
from tablewright.games.spirit_of_the_century.sheets import MOST_BOXES, TRACK_SKILLS, Follower, Sheet, Skill
from tablewright.games.spirit_of_the_century.tasks.keeping import kept_by
from tablewright.games.spirit_of_the_century.tasks.languages import Language, language_slots
from tablewright.games.spirit_of_the_century.tasks.lifting import capacity_of


def printout_of(view: View, sheet: Sheet | None) -> Printout:
    if sheet is None:
        return _blank(view)
    abilities, aspects = Abilities(view, sheet.id), aspects_of(view, sheet.id)
    hero = sheet.side == "party" and not sheet.follower
    figures = {
        "ladder": _ladder(view),
        "pyramid": list(_pyramid(view, sheet, with_room=hero)),
        "otherwise": remarks(
            sheet.follower and f"Skills of {listed(sheet.follower.scopes, 'or')} conflict are at least their quality.",
            f"Any other skill is {rated(view.catalogue, sheet.untrained)}.",
            not sheet.follower and f"Can lift and move {capacity_of(abilities)} lb.",
            view.is_gm and sheet.grit and f"Grit {sheet.grit}.",
            joiner=" ",
        ),
        "fate_points": str(sheet.fate_points),
        "refresh": str(refresh_rate(view, sheet.id)) if hero else None,
        "tracks": [
            Line(track.capitalize(), boxes=Boxes(abilities.boxes(track), sheet.marked(track))) for track in TRACK_SKILLS
        ],
        "consequences": list(_consequences(view, aspects)),
        "follower": _follower(view, sheet, sheet.follower) if sheet.follower else None,
    }
    own = [_aspect(view, each) for each in aspects if each.permanent]
    passing = [_aspect(view, each) for each in aspects if not each.permanent and not each.severity]
    stunts = [(taken.entry(view.catalogue), taken.detail) for taken in sheet.stunts]
    sections = [
        Section("Aspects", own, room=max(0, ASPECTS - len(own)) * hero),
        Section(
            "Stunts",
            [Line(stunt.name, detail and f"({detail})", stunt.summary) for stunt, detail in stunts],
            room=2 * max(0, stunt_slots(view) - len(stunts)) * hero,
        ),
        Section("Gear", [_gadget(view, each) for each in gadgets_of(view, sheet.id)]),
        Section("Companions and minions", list(_retinue(view, sheet))),
        Section("Means", [_workspace(view, each) for each in workspaces_of(view, sheet.id)], on_card=False),
        *_kept(abilities, hero=hero),
        Section("For now", [*passing, *(Line(each.name) for each in conditions_of(view, sheet.id))]),
    ]
    return Printout(figures, sections, list(_story(view, sheet)))


def _blank(view: View) -> Printout:
    skills = [each.name for each in view.catalogue[Skill].values() if not any(against_skill(view, "party", each.id))]
    figures = {
        "ladder": _ladder(view),
        "pyramid": list(_pyramid(view, Sheet(name="Blank"), with_room=True)),
        "otherwise": f"Choose from {listed(skills)}. Any other is {rated(view.catalogue, 0)}.",
        "fate_points": "",
        "refresh": "",
        "tracks": [Line(track.capitalize(), boxes=Boxes(MOST_BOXES)) for track in TRACK_SKILLS],
        "least_boxes": LEAST_BOXES,
        "consequences": list(_consequences(view, [])),
        "follower": None,
        "phases": [phase.name for phase in view.catalogue[Phase].values()],
    }
    return Printout(figures, [Section("Aspects", room=ASPECTS), Section("Stunts", room=2 * stunt_slots(view))])


def _ladder(view: View) -> list[tuple[str, str]]:
    return [(rung.name, signed(rung.value)) for rung in reversed(list(view.catalogue[Rung].values()))]


def _pyramid(view: View, sheet: Sheet, *, with_room: bool) -> Iterator[dict[str, Any]]:
    room = {tier.rating: tier.room for tier in tiers(sheet) if with_room}
    for rating in sorted({*sheet.skills.values(), *room} - {sheet.untrained}, reverse=True):
        skills = [view.catalogue[Skill][id].name for id, value in sheet.skills.items() if value == rating]
        yield {"rung": rated(view.catalogue, rating), "skills": skills, "room": room.get(rating, 0)}


def _aspect(view: View, aspect: Aspect) -> Line:
    marks = remarks(lie_about(view, aspect.id) and "false", aspect.secret and "secret", aspect.fragile and "fragile")
    return Line(aspect.name, text=marks)


def _consequences(view: View, aspects: list[Aspect]) -> Iterator[Line]:
    for severity in SEVERITIES:
        taken = [f"{each.name} (rest: {rest_needed(view, each).name})" for each in aspects if each.severity == severity]
        yield Line(severity.capitalize(), text="; ".join(taken))


def _follower(view: View, sheet: Sheet, follower: Follower) -> Line:
    """Minions have a group of boxes each."""
    build = build_of(view, sheet.id)
    leader = follower.attached_to and view.see(follower.attached_to) and view.figure(follower.attached_to).name
    about = remarks(
        build and build.origin.name,
        f"{listed(follower.scopes)} conflicts",
        sheet.minions and f"{signed(group_bonus(follower.count))} for numbers",
        build and build.independent and "independent",
        build and build.bond.mount and "can be ridden",
        *(each.in_words(view) for each in (build.bond.spent if build else ()) if not each.skills),
        leader and f"attached to {leader}",
    )
    quality = remarks(sheet.minions and f"{follower.count} ×", rated(view.catalogue, follower.quality), joiner=" ")
    return Line(sheet.name, quality, about, tally(follower.count * follower.quality, follower.stress, follower.quality))


def _retinue(view: View, patron: Sheet) -> Iterator[Line]:
    for sheet in view.all(Sheet):
        if sheet.follower and sheet.follower.patron == patron.id:
            line = _follower(view, sheet, sheet.follower)
            skills = [f"{view.catalogue[Skill][id].name} {signed(rating)}" for id, rating in sheet.skills.items()]
            stunts = [taken.entry(view.catalogue).name for taken in sheet.stunts]
            about = remarks(line.text, remarks(*skills), remarks(*stunts), sheet.out, joiner="; ")
            yield Line(line.name, line.value, about, line.boxes)


def _gadget(view: View, gadget: Gadget) -> Line:
    catalogue, charge = view.catalogue, gadget.charge
    speed = gadget.top_speed(catalogue)
    about = remarks(
        not gadget.works and ("a plan" if not gadget.made else "lost" if gadget.lost else "not working"),
        speed is not None and f"speed {rated(catalogue, speed)}",
        charge and f"force {rated(catalogue, charge.force)}, area {charge.area}",
        *(fitting.words(catalogue) for fitting in gadget.fittings if not fitting.planned),
        *(f"{severity} consequence" for severity in gadget.consequences),
        joiner="; ",
    )
    return Line(gadget.name, rated(catalogue, gadget.quality), about, Boxes(gadget.boxes(catalogue), gadget.stress))


def _workspace(view: View, place: Workspace) -> Line:
    about = remarks(
        view.catalogue.of_kind("workspaces")[place.facility].name,
        place.speciality,
        place.headquarters and "headquarters",
        *(element.name for element in place.features(view.catalogue)),
        place.ready_in and "being built",
    )
    return Line(place.name, rated(view.catalogue, place.quality(view).value), about)


def _kept(abilities: Abilities, *, hero: bool) -> Iterator[Section]:
    view = abilities.view
    kept = kept_by(view, abilities.sheet.id)
    filled, slots = language_slots(abilities)
    spoken = [Line(remarks(*names))] if (names := [each.name for each in kept if isinstance(each, Language)]) else []
    unnamed = [Line("", text=f"{counted(slots - filled, 'language')} still to name")] if hero and slots > filled else []
    yield Section("Extra languages", [*spoken, *unnamed], on_card=bool(spoken))
    yield Section("In hand", [Line(each.name, text=each.note(view)) for each in kept if not isinstance(each, Language)])


def _story(view: View, sheet: Sheet) -> Iterator[Line]:
    story = story_of(view, sheet.id)
    for telling in tellings(view, story) if story else ():
        if telling.summary or telling.novel:
            guest = telling.phase.tells == "guest"
            title = remarks(telling.novel.name, guest and "as a guest") if telling.novel else telling.phase.name
            yield Line(title, text=remarks(telling.summary, telling.mentor and f"Mentor: {telling.mentor}", joiner=" "))
