"""Bombs that are put in place to wait: by the GM, perhaps in secret, or by a character."""

from collections.abc import Iterator

from pydantic import Field as Key

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.turns import conflict_in, require_turn, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.hazards import blasts, explosives
from tablewright.games.spirit_of_the_century.hazards.bombs import Bomb, fuse_choice
from tablewright.games.spirit_of_the_century.hazards.ordeals import present
from tablewright.games.spirit_of_the_century.hazards.standing import HazardCommand
from tablewright.games.spirit_of_the_century.zones import zone_of


class PlantBomb(explosives.Charging):
    """Put a bomb in the scene. The players are told nothing of one that is hidden."""

    kind = "sotc.plant-bomb"
    verb = "Plant a bomb"
    on_desk = True
    shown: str = Key(default="seen", description="“seen” or “hidden”")
    fuse: str = ""
    rolls: int = 1

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        ways = [Pick("seen", "in plain sight", [fuse_choice(view)]), Pick("hidden", "out of sight")]
        fields = (
            explosives.explosive_choice(view),
            Choice("shown", "Hiding place", ways),
            blasts.spot_field(view, [each.id for each in present(view)]),
            Number("rolls", "Rolls that it takes to disarm", 1, 5, 1),
        )
        offer = Offer("Plant it", "Plant {explosive} {shown}", fields, cls.verb)
        offer.preview = lambda values: explosives.reach_preview(view, values)
        return offer

    def apply(self, draft: Draft) -> None:
        view, charge, hidden = draft.view, self.take_charge(draft), self.shown == "hidden"
        bomb = Bomb(name=charge.name, charge=charge, spot=self.spot, planted=True, rolls=self.rolls, hidden=hidden)
        draft.add(bomb).light(view, self.fuse, None)
        text = f"{bomb.name} is {'planted' if hidden else 'found'}: {bomb.state(view)}."
        draft.log("sotc.bomb-planted", text, audience=bomb.audience(view), rule="bombs")


class RevealBomb(HazardCommand):
    """A hidden bomb is found, perhaps with its fuse already burning."""

    kind = "sotc.reveal-bomb"
    verb = "Reveal"
    fuse: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        bomb = view.find(Bomb, subject)
        if bomb is None or not bomb.hidden:
            return None
        return Offer(cls.verb, "It is found, and its fuse is {fuse}", [fuse_choice(view)], bomb.name)

    def apply(self, draft: Draft) -> None:
        bomb = draft.get(Bomb, self.hazard)
        bomb.hidden = False
        bomb.light(draft.view, self.fuse, None)
        draft.log("sotc.bomb-found", f"{bomb.name} is found: {bomb.state(draft.view)}.", rule="bombs")


class SetCharge(explosives.Charging, CharacterCommand):
    """Set an explosive where the character stands, on a fuse or to be set off later."""

    kind = "sotc.set-charge"
    verb = "Set a charge"
    fuse: str = ""
    studied: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_turn(view, character)
        abilities = Abilities(view, character)
        fields: list[Field] = [explosives.explosive_choice(view, character), fuse_choice(view)]
        if not zone_of(view, character):
            fields.append(blasts.spot_field(view, []))
        if gain := abilities.extra("blast-force"):
            label = f"Placed with care, in a structure that I have studied ({signed(gain)} force)"
            fields.append(Flag("studied", label))

        def breaches(values: Values) -> Iterator[Breach]:
            if values.get("studied") and conflict_in(view):
                yield Breach("stunt-effects", "Placing a charge with care takes more time than a conflict gives.")

        return Offer("Set it", "Set {explosive} with its fuse {fuse}", fields, abilities.sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        view, charge = draft.gm_view, self.take_charge(draft)
        abilities, zone = Abilities(view, self.character), zone_of(view, self.character)
        charge.force += abilities.extra("blast-force") * self.studied
        spot = blasts.Spot(zone=zone) if zone else self.spot
        bomb = draft.add(Bomb(name=charge.name, charge=charge, spot=spot, planted=True, set_by=self.character))
        bomb.light(view, self.fuse, self.character)
        spend_turn(draft, self.character)
        draft.log("sotc.charge-set", f"{abilities.sheet.name} sets {bomb.name}: {bomb.state(view)}.", rule="bombs")


class Detonate(HazardCommand):
    """Set a bomb off, whatever its fuse says. A player may trigger an unlit charge that their character set."""

    kind = "sotc.detonate"
    verb = "Set it off"
    sent_by = "anyone"
    unaware: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        bomb = view.find(Bomb, subject)
        if bomb is None:
            return None
        fields: list[Field] = []
        if view.is_gm:
            reached = list(blasts.forces(view, bomb.charge, bomb.spot))
            fields.append(blasts.unaware_field(view, reached if bomb.hidden else ()))
        elif not bomb.fuse and any(each.id == bomb.set_by and view.controls(each) for each in view.figures()):
            require_turn(view, bomb.set_by or "")
        else:
            return None
        offer = Offer(cls.verb, "It goes off now.", fields, bomb.name)
        offer.preview = lambda _: Preview(note=blasts.in_reach(view, bomb.charge, bomb.spot))
        return offer

    def apply(self, draft: Draft) -> None:
        bomb = draft.get(Bomb, self.hazard)
        if bomb.set_by and not draft.view.is_gm:
            spend_turn(draft, bomb.set_by)
        bomb.go_off(draft, self.unaware or ())
