"""The GM draws the map, and stands people on it."""

from collections.abc import Iterable

from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import in_play, likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century import zones
from tablewright.games.spirit_of_the_century.belongings import Belonging, Condition, impose
from tablewright.games.spirit_of_the_century.conflict.blocks import Block
from tablewright.games.spirit_of_the_century.effects import Lasting, Second
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks
from tablewright.games.spirit_of_the_century.zones import Border, BorderKind, Zone

_BORDER: list[Field] = [Number("border", "Border", 0, 20), Choice("nature", "The border is", zones.BORDER_KINDS)]


def _join(draft: Draft, ends: list[Id], value: int, nature: BorderKind) -> None:
    for old in draft.view.all(Border):
        if set(old.zones) == set(ends):
            draft.remove(old.id)
    draft.add(Border(zones=ends, value=value, nature=nature))


class AddZone(Command):
    """Add a zone to the scene. Everyone in sight starts in the first."""

    kind = "sotc.add-zone"
    verb = "Add a zone"
    on_desk = bookkeeping = True
    name: str
    beside: Id | None = None
    border: int = 0
    nature: BorderKind = "plain"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        drawn, name = view.all(Zone), Text("name", "Zone", "The Gantry", most=NAME_LENGTH)
        if len(drawn) >= zones.MOST_ZONES:
            raise Refusal("map-full", f"A map holds {zones.MOST_ZONES} zones.")
        if not drawn:
            return Offer(cls.verb, "Call the first zone {name}", [name])
        beside = Choice("beside", "Next to", [Pick(zone.id, zone.name) for zone in drawn], drawn[-1].id)
        return Offer(cls.verb, "Put {name} next to {beside}", [name, beside, *_BORDER])

    def apply(self, draft: Draft) -> None:
        beside = draft.view.find(Zone, self.beside or "")
        zone = draft.add(Zone(name=self.name, place=zones.free_place(draft.view, beside)))
        if beside:
            _join(draft, [beside.id, zone.id], self.border, self.nature)
        for sheet in likely(in_play(draft.view)) if beside is None else ():
            zones.put(draft, sheet, zone.id)
        draft.log("sotc.zone-added", f"The map gains a zone: {zone.name}.", rule="zones", tone="note")


class ZoneCommand(Command):
    about = "zone"
    bookkeeping = True
    zone: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [zone.id for zone in view.all(Zone)]


class JoinZones(ZoneCommand):
    """Make two zones touch, or set the border between them."""

    kind = "sotc.join-zones"
    verb = "Border"
    other: Id
    border: int = 0
    nature: BorderKind = "plain"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        name, others = (
            view.need(Zone, subject).name,
            [Pick(each.id, each.name) for each in view.all(Zone) if each.id != subject],
        )
        return Offer("Set", "It touches {other}", [Choice("other", "Zone", others), *_BORDER], name) if others else None

    def apply(self, draft: Draft) -> None:
        _join(draft, [self.zone, self.other], self.border, self.nature)
        names = [draft.view.need(Zone, zone).name for zone in (self.zone, self.other)]
        draft.log("sotc.zones-joined", f"{names[0]} and {names[1]} touch, with a border of {self.border}.", tone="note")


class PlaceCharacters(ZoneCommand):
    """Stand characters in a zone, at no cost to them."""

    kind = "sotc.place"
    verb = "Put here"
    characters: list[Id]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        name = view.need(Zone, subject).name
        others = [Pick(each.id, each.name) for each in view.all(Sheet) if zones.zone_of(view, each.id) != subject]
        return Offer(cls.verb, "", [Several("characters", "Who", others)], name) if others else None

    def apply(self, draft: Draft) -> None:
        for character in self.characters:
            zones.put(draft, character, self.zone)
            sheet = draft.view.need(Sheet, character)
            draft.log(
                "sotc.placed", f"{sheet.name} is in {draft.view.need(Zone, self.zone).name}.", about=sheet, tone="note"
            )


class Restrict(Command):
    """Fatigue, confusion or strain: for the rest of the scene, one skill restricts every roll."""

    kind = "sotc.restrict"
    verb = "Restrict all rolls"
    on_desk = True
    skill: str = "endurance"
    character: Id = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        skills = [view.catalogue[Skill][id] for id in ("endurance", "alertness", "resolve")]
        whose = [Pick("", "everyone's"), *(Pick(each.id, f"{each.name}'s", name=each.name) for each in view.figures())]
        fields = (Choice("skill", "Skill", skill_picks(skills)), Choice("character", "Whose", whose))
        return Offer(cls.verb, "{skill} restricts {character} rolls", fields)

    def apply(self, draft: Draft) -> None:
        name = f"Restricted by {draft.catalogue[Skill][self.skill].name}"
        condition = impose(
            draft, self.character or None, Lasting(name=name, effects=[Second(second=self.skill, mode="restrict")])
        )
        whose = f"{draft.view.figure(self.character).name}'s rolls are" if self.character else "All rolls are"
        draft.log("sotc.restricted", f"{whose} r{name[1:]}.", audience=condition.audience(draft.view), rule="combining")


class Dismiss(Command):
    """Take a condition, a block, a border or a zone off the table."""

    kind = "sotc.dismiss"
    verb = "Remove"
    about = "thing"
    bookkeeping = True
    thing: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [each.id for each in view.all(Belonging) if isinstance(each, Condition | Block | Border | Zone)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if subject not in cls.subjects(view):
            return None
        return Offer(cls.verb, "Take this off the table.", heading=view.need(Belonging, subject).title(view))

    def apply(self, draft: Draft) -> None:
        view = draft.view
        thing = view.need(Belonging, self.thing)
        draft.log("sotc.dismissed", f"No more: {thing.title(view)}.", audience=thing.audience(view), tone="note")
        for border in [border for border in view.all(Border) if thing.id in border.zones]:
            draft.remove(border.id)
        for position in [position for position in view.all(zones.Position) if position.zone == thing.id]:
            draft.remove(position.id)
        thing.discard(draft)
