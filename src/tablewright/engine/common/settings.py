"""A seat's own preferences, and the campaign's switches."""

from collections.abc import Iterable

from tablewright.engine.catalogue import Switch
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign, Seat
from tablewright.engine.fields import NAME_LENGTH, Choice, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.engine.wording import listed

DIALECTS = [Pick("native", "Tablewright"), Pick("roll20", "Roll20"), Pick("foundry", "Foundry"), Pick("avrae", "Avrae")]


class SetPreferences(Command):
    """Change this seat's name, its dice dialect, or whether it rolls its own dice."""

    kind = "set-preferences"
    bookkeeping = True
    verb = "Preferences"
    sent_by = "anyone"
    undoable = False
    name: str | None = None
    own_dice: bool | None = None
    dialect: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        seat = view.seat
        fields = (
            Flag("own_dice", "I roll real dice and type in what they show", seat.own_dice),
            Choice("dialect", "Read my dice notation as", DIALECTS, seat.dialect),
            Text("name", "My name", default=seat.name, most=NAME_LENGTH),
        )
        return Offer("Save", "", fields, "Your preferences")

    def apply(self, draft: Draft) -> None:
        seat = draft.get(Seat, draft.seat.id)
        if self.name != seat.name:
            draft.log("seat-renamed", f"{seat.name} now goes by {self.name}.", tone="note")
        seat.name, seat.own_dice, seat.dialect = str(self.name), bool(self.own_dice), str(self.dialect)


def set_switch(draft: Draft, id: str, *, on: bool) -> None:
    """Turning a switch on turns on whatever it needs."""
    draft.get(Campaign, "campaign").switches[id] = on
    for needed in draft.game.switches[id].needs if on else ():
        set_switch(draft, needed, on=True)


class SetSwitch(Command):
    """Turn an optional rule on or off."""

    kind = "set-switch"
    verb = "Switch"
    about = "switch"
    switch: str
    on: bool

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return view.game.switches

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        switch = view.catalogue.need(Switch, subject)
        needs = listed(view.game.switches[id].name for id in switch.needs)
        sentence = f"Turning this on also turns on {needs}." if needs else ""
        return Offer("Save", sentence, [Flag("on", switch.summary, view.switch(subject))], switch.name)

    def apply(self, draft: Draft) -> None:
        before = {id: draft.view.switch(id) for id in draft.game.switches if id != self.switch}
        set_switch(draft, self.switch, on=self.on)
        followers = [id for id, was in before.items() if draft.view.switch(id) != was]
        names = listed(draft.game.switches[id].name for id in (self.switch, *followers))
        draft.log("switch-set", f"{names}: {'on' if self.on else 'off'}.", tone="note")
