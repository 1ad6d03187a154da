"""Fire, and any other surroundings that hurt everyone in them."""

from collections.abc import Iterator

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards.ordeals import heads, hurt, present
from tablewright.games.spirit_of_the_century.hazards.standing import Hazard
from tablewright.games.spirit_of_the_century.zones import Zone, zone_of


class Intensity(Entry):
    kind = "fires"
    intensity: int


class Fire(Hazard):
    """With no `zone`, it fills the scene."""

    kind = "sotc.fire"
    until: Clock | None = "scene"
    intensity: int
    zone: Id | None = None

    @property
    def pressing(self) -> bool:
        return self.intensity > 0

    def lies_in(self, zone: Id) -> bool:
        return self.zone == zone

    def state(self, view: View) -> str:
        zone = view.find(Zone, self.zone or "")
        return f"intensity {self.intensity}{f', in {zone.name}' if zone else ''}"

    def on_exchange(self, draft: Draft) -> None:
        view = draft.gm_view
        victims = [each for each in present(view) if self.zone in (None, zone_of(view, each.id))]
        if not victims or not self.intensity:
            return
        text = f"{self.name}: {self.intensity} stress to {listed(each.name for each in victims)}."
        draft.log("sotc.burned", text, rule="fire", tone="bad")
        for victim in victims:
            draft.start(hurt(victim.id, stress=self.intensity * heads(view, victim.id)))

    def values(self, view: View) -> Iterator[Value]:
        yield number("intensity", "Intensity", self.intensity, 0, 10)


class StartFire(Command):
    """Set the scene or one zone alight. It hurts from the start of the next exchange."""

    kind = "sotc.start-fire"
    verb = "Start a fire"
    on_desk = True
    name: str = "The fire"
    intensity: int = 1
    zone: Id = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        rows = view.catalogue[Intensity].values()
        picks = [Pick(row.intensity, f"{row.intensity}, {row.name.lower()}") for row in rows]
        fields: list[Field] = [
            Text("name", "What it is", "The fire", "The fire", most=NAME_LENGTH),
            Choice("intensity", "Intensity", picks, 1),
        ]
        if zones := [Pick(zone.id, zone.name) for zone in view.all(Zone)]:
            fields.append(Choice("zone", "Where", [Pick("", "everywhere"), *zones]))
        notes = {
            row.intensity: f"{row.summary} {row.intensity} stress to all in it, as each exchange opens." for row in rows
        }
        offer = Offer("Start it", "{name} has an intensity of {intensity}", fields, cls.verb)
        offer.preview = lambda values: Preview(note=notes[values["intensity"]])
        return offer

    def apply(self, draft: Draft) -> None:
        fire = draft.add(Fire(name=self.name, intensity=self.intensity, zone=self.zone or None))
        draft.log("sotc.fire-started", f"{fire.name} takes hold: {fire.state(draft.view)}.", rule="fire")
