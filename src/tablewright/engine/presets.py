"""Sets of switches that belong together. A game with many switches lists `Preset` and `ApplyPreset`."""

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.common.settings import set_switch
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign
from tablewright.engine.fields import Choice, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.views import View


class Preset(Entry):
    kind = "presets"
    switches: tuple[str, ...] = ()


class ApplyPreset(Command):
    """Turn on a set of optional rules, and put the others back to their defaults unless told to keep them."""

    kind = "apply-preset"
    verb = "Choose a set of rules"
    on_desk = True
    preset: str
    keep: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        presets = view.catalogue[Preset]

        def preview(values: Values) -> Preview:
            return Preview(note=presets[values["preset"]].summary)

        fields = (
            Choice("preset", "Rules", [Pick(preset.id, preset.name) for preset in presets.values()]),
            Flag("keep", "Keep the optional rules that are on now"),
        )
        return Offer(cls.verb, "Play with {preset}", fields, preview=preview)

    def apply(self, draft: Draft) -> None:
        preset = draft.catalogue[Preset][self.preset]
        if not self.keep:
            draft.get(Campaign, "campaign").switches.clear()
        for id in preset.switches:
            set_switch(draft, id, on=True)
        draft.log("preset-applied", f"{preset.name}: {preset.summary}", tone="note")
