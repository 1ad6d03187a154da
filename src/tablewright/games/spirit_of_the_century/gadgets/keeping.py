"""What befalls a gadget in play: it is hit, lost, found, handed over or scrapped."""

from collections.abc import Iterator

from tablewright.engine.audiences import EVERYONE, GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.gadgets.allowances import allowances
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tablewright.games.spirit_of_the_century.gadgets.fitting import GadgetCommand, against_undoing
from tablewright.games.spirit_of_the_century.sheets import Sheet


class DamageGadget(GadgetCommand):
    """A hit on a gadget marks a box or rolls up. With no box left it is a consequence, or else the end of it."""

    kind = "sotc.damage-gadget"
    verb = "Take a hit"
    stress: int = 1

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer | None:
        fields = [Number("stress", "Stress", 1, 20, 1)]
        return Offer("Mark it", "It takes a hit of {stress}", fields, gadget.name) if gadget.made else None

    def apply(self, draft: Draft) -> None:
        _, gadget = self.taken_up(draft)
        result = gadget.take_hit(draft.catalogue, self.stress, consequences=gadget.takes_consequences(draft.gm_view))
        gadget.tell(draft, "sotc.gadget-damaged", f"{gadget.name} takes a hit of {self.stress}: {result}.", "building")


class LoseGadget(GadgetCommand):
    """It is dropped, stolen or left behind, and gives nothing until it is recovered."""

    kind = "sotc.lose-gadget"
    verb = "Lose it"

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer | None:
        return Offer(cls.verb, "It is dropped, stolen or left behind.", heading=gadget.name) if gadget.at_hand else None

    def apply(self, draft: Draft) -> None:
        abilities, gadget = self.taken_up(draft)
        gadget.lost = True
        gadget.tell(draft, "sotc.gadget-lost", f"{abilities.sheet.name} loses {gadget.name}.", "stunt-gadgets")


class RecoverGadget(GadgetCommand):
    """Get a lost gadget back in the course of the story, or by invoking an aspect for it if the GM agrees."""

    kind = "sotc.recover-gadget"
    verb = "Get it back"
    aspect: Id = ""

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer | None:
        view, sheet = abilities.view, abilities.sheet
        if not gadget.lost:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            if values["aspect"] and not sheet.fate_points:
                yield Breach("stunt-gadgets", f"That costs 1 fate point, and {sheet.name} has 0.")
            if values["aspect"] and not view.is_gm:
                yield Breach("stunt-gadgets", "It is for the GM to say whether an aspect can bring a gadget back.")

        aspects = own_aspects(view, sheet.id)
        picks = [Pick(each.id, each.name, group="By invoking, for a fate point") for each in aspects]
        fields = [Choice("aspect", "How", [Pick("", "in the course of the story"), *picks])]
        return Offer(cls.verb, "It comes back {aspect}", fields, gadget.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        abilities, gadget = self.taken_up(draft)
        gadget.lost, how = False, ""
        if self.aspect:
            aspect = draft.view.need(Aspect, self.aspect)
            draft.get(Sheet, abilities.sheet.id).spend(1)
            how = ", for a fate point" if aspect.secret else f", by invoking “{aspect.name}”"
        text = f"{abilities.sheet.name} gets {gadget.name} back{how}."
        gadget.tell(draft, "sotc.gadget-recovered", text, "stunt-gadgets")


class GiveGadget(GadgetCommand):
    """Hand over a gadget or a plan. One that draws on a stunt stays with whoever has the stunt."""

    kind = "sotc.give-gadget"
    verb = "Hand it over"
    to: Id

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer | None:
        view = abilities.view
        picks = [Pick(each.id, each.name) for each in view.figures() if each.id != gadget.owner]
        if not picks or gadget.lost or gadget.stunt or any(each.stunt for each in gadget.fittings):
            return None
        return Offer(cls.verb, "Give it to {to}", [Choice("to", "To", picks)], gadget.name)

    def apply(self, draft: Draft) -> None:
        abilities, gadget = self.taken_up(draft)
        view = draft.gm_view
        text = f"{abilities.sheet.name} hands {gadget.name} to {view.figure(self.to).name}."
        givers = gadget.audience(view)
        gadget.owner, gadget.hurts = self.to, None
        gadget.note_wounds(view)
        takers = gadget.audience(view)
        audience = EVERYONE if givers is None or takers is None else (*givers, *takers)
        if view.hidden(self.to) or abilities.sheet.hidden:
            audience = GM_ONLY
        draft.log("sotc.gadget-given", text, audience=audience, rule="improving")


class ScrapGadget(GadgetCommand):
    """Take a gadget off the sheet for good."""

    kind = "sotc.scrap-gadget"
    verb = "Scrap it"

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer:
        def breaches(values: Values) -> Iterator[Breach]:
            allowance = allowances(abilities).get(gadget.stunt)
            if allowance and gadget.until:
                yield Breach(allowance.rule, f"{gadget.name} was chosen for the {gadget.until}.")
                return
            for fitting in gadget.fittings:
                yield from against_undoing(abilities, gadget, fitting)

        return Offer(cls.verb, "Take it off the sheet for good.", heading=gadget.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        _, gadget = self.taken_up(draft)
        gadget.tell(draft, "sotc.gadget-scrapped", f"{gadget.name} is scrapped.", "building")
        gadget.discard(draft)
