"""What gets through armour and Toughness, and what it does to Life."""

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.prompts import require_free
from tablewright.engine.totals import Modifier, Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.action_system.action_points import BOOST
from tablewright.games.action_system.armor import Armor, Blow, DamageForm
from tablewright.games.action_system.attributes import half_up
from tablewright.games.action_system.derived import toughness
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.turns import come_round


def protection(catalogue: Catalogue, sheet: Sheet, blow: Blow) -> list[Modifier]:
    """The best armour worn, and against a blunt blow, Toughness too ("Types of Damage")."""
    layers = []
    if sheet.armor:
        worn = max((catalogue[Armor][id] for id in sheet.armor), key=lambda armor: armor.stops(blow))
        name = f"{worn.name}, halved" if worn.is_halved(blow) else worn.name
        layers.append(Modifier(amount=worn.stops(blow), type="armor", source=name))
    if blow.type == "blunt":
        layers.append(Modifier(amount=max(0, toughness(sheet).value), type="toughness", source="TGH"))
    return layers


def gets_through(damage: int, layers: list[Modifier], *, halved: bool = False, points: int = 0) -> Total:
    """Rolling with the blow comes first and Action Points last. Each takes off no more than is left."""
    total = Total(label="Gets through").add(max(0, damage), "damage", "Damage")
    if halved:
        total.add(-half_up(total.value), "halved", "Rolled with it")
    for layer in [*layers, *[Modifier(amount=BOOST, type="action-point", source="Action Point")] * points]:
        total.add_any(-min(layer.amount, total.value), layer.type, layer.source)
    return total


def stuns(sheet: Sheet, taken: int) -> bool:
    """More than half of full LIF from one blow ("Life")."""
    return taken > half_up(sheet.full_life)


def fells(sheet: Sheet, taken: int) -> bool:
    return taken >= max(1, sheet.life)


def mark(sheet: Sheet, taken: int, form: DamageForm) -> None:
    """On a full track, lethal damage is written over stunning, and more stunning is lost ("Recording Damage")."""
    if form == "stunning":
        sheet.stunning += taken
    elif taken:
        sheet.lethal += taken
        sheet.stable = False
    sheet.stunning = min(sheet.stunning, max(0, sheet.full_life - sheet.lethal))


def foreseen(sheet: Sheet, taken: int, form: DamageForm) -> str:
    """How a hit would leave someone, such as "8 LIF left, stunned"."""
    after = sheet.model_copy()
    mark(after, taken, form)
    return after.out or f"{after.life} LIF left{', stunned' if stuns(sheet, taken) else ''}"


def bleed(draft: Draft) -> None:
    """The dying lose a point each turn ("Lethal Damage")."""
    for seen in draft.gm_view.all(Sheet):
        if seen.out == "dying":
            sheet = draft.get(Sheet, seen.id)
            mark(sheet, 1, "lethal")
            text = f"{sheet.name} {'dies' if sheet.out == 'dead' else 'is dying, and loses 1 LIF'}."
            draft.log("action.bled", text, about=sheet, rule="zero-life", tone="bad")


def rest(draft: Draft) -> None:
    """A Cinematic hero heals stunning damage by the minute, so the gap between scenes clears it ("Recovery")."""
    if draft.gm_view.switch("rest-between-scenes"):
        for seen in draft.gm_view.all(Sheet):
            if seen.stunning:
                draft.get(Sheet, seen.id).stunning = 0
        draft.log("action.rested", "Stunning damage wears off. Lethal damage stays.", rule="recovery", tone="note")


class Recover(CharacterCommand):
    """Spend an action on getting over being stunned. In a fight, this happens by itself."""

    kind = "action.recover"
    verb = "Recover"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if conflict_in(view) or not view.need(Sheet, character).stunned:
            return None
        require_free(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        come_round(draft, draft.get(Sheet, self.character))
