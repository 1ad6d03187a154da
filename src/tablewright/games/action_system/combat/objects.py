"""Doors, walls and vehicles, and breaking them ("Inanimate Objects")."""

from collections.abc import Iterable, Iterator

import pydantic

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public, Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.actions import modifiers_in
from tablewright.games.action_system.attributes import half_up, rescaled
from tablewright.games.action_system.combat import to_hit
from tablewright.games.action_system.combat.attack_odds import damage_of
from tablewright.games.action_system.combat.firing import use_weapon
from tablewright.games.action_system.combat.turns import require_action
from tablewright.games.action_system.derived import BASE_DEF
from tablewright.games.action_system.dice import modify
from tablewright.games.action_system.names import Name
from tablewright.games.action_system.rolls.throwing import Roll, before_the_dice, chances, target_of
from tablewright.games.action_system.setting import combat_modifier
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import DamageDice, Weapon


class Material(Entry):
    """`hits` is by thickness."""

    kind = "materials"
    hits: dict[str, int]


class StockObject(Entry):
    """A row of the cinematic table. Where Hits go by size, they run up to `most_hits`."""

    kind = "objects"
    category: Name = "other objects"
    armor: int = pydantic.Field(default=0, ge=0, le=99_999, examples=[6])
    hits: int = pydantic.Field(ge=1, le=99_999)
    most_hits: int | None = pydantic.Field(default=None, ge=1, le=99_999, title="Hits of the biggest")

    def faults(self, view: View) -> Iterator[str]:
        if self.most_hits and self.most_hits < self.hits:
            yield "“most_hits” cannot be less than “hits”."


class Thing(Public):
    kind = "action.object"
    name: str
    armor: int
    hits: int
    size: str
    damage: int = 0

    @property
    def state(self) -> str:
        if self.damage >= 2 * self.hits:
            return "beyond repair"
        return "destroyed" if self.damage >= self.hits else f"{self.hits - self.damage} of {self.hits} Hits left"

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield number("damage", "Damage taken", self.damage, 0, 99_999)
        yield number("hits", "Hits", self.hits, 1, 99_999)
        yield number("armor", "Armour", self.armor, 0, 99_999)


def batter(draft: Draft, id: Id, damage: Total) -> None:
    thing = draft.get(Thing, id)
    through = max(0, damage.value - thing.armor)
    thing.damage += through
    text = f"{thing.name} takes {through} past its armour of {thing.armor}: {thing.state}."
    draft.log("action.object-damaged", text, sums=[damage], rule="objects")


class AddObject(Command):
    """Put a door, a wall or anything else that can be broken in the scene."""

    kind = "action.add-object"
    verb = "Add an object"
    on_desk = True
    what: str
    thickness: str | None = None
    split: bool | None = None
    hits: int | None = None
    size: str = "medium"
    name: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def material(each: Material) -> Pick:
            thickness = Choice(
                "thickness", "Thickness", [Pick(label, f"{label}: {hits} Hits") for label, hits in each.hits.items()]
            )
            return Pick(
                each.id, each.name, [thickness, Flag("split", "Count half of its Hits as armour")], group="Materials"
            )

        def stock(each: StockObject) -> Pick:
            hits = [Number("hits", "Hits", each.hits, each.most_hits, each.hits)] if each.most_hits else []
            return Pick(f"stock-{each.id}", each.name, hits, group=each.category.capitalize())

        picks = (
            [stock(each) for each in view.catalogue[StockObject].values()] if view.switch("cinematic-objects") else []
        )
        sizes = [Pick(row.id, row.name) for row in modifiers_in(view.catalogue, "size")]
        fields = (
            Choice("what", "What", [*picks, *map(material, view.catalogue[Material].values())]),
            Choice("size", "Size", sizes, "medium"),
            Text("name", "Another name, if you like", most=NAME_LENGTH, required=False),
        )
        return Offer("Add", "Add {what}", fields, "Something to break")

    def apply(self, draft: Draft) -> None:
        if self.thickness:
            material = draft.catalogue[Material][self.what]
            name, whole = f"{material.name}, {self.thickness}", material.hits[self.thickness]
            armor, hits = (whole // 2, half_up(whole)) if self.split else (0, whole)
        else:
            stock = draft.catalogue[StockObject][self.what.removeprefix("stock-")]
            name, armor, hits = stock.name, stock.armor, self.hits or stock.hits
        thing = draft.add(Thing(name=self.name or name, armor=armor, hits=hits, size=self.size))
        draft.log("action.object-added", f"{thing.name}: armour {armor}, {hits} Hits.", rule="objects", tone="note")


class HandleObject(Command):
    """Damage an object with something other than an attack, or take it out of the scene."""

    kind = "action.object"
    verb = "Damage or remove"
    about = "object"
    object: Id
    do: str = "damage"
    amount: int | None = None

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [thing.id for thing in view.all(Thing)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        picks = [Pick("damage", "Damage it", [Number("amount", "Damage", 1, 9999, 10)]), Pick("remove", "Remove it")]
        return Offer("Do it", "{do}", [Choice("do", "What to do", picks)], view.need(Thing, subject).name)

    def apply(self, draft: Draft) -> None:
        if self.amount:
            batter(draft, self.object, Total(label="Damage").add(self.amount, "damage", "Damage"))
        else:
            draft.remove(self.object)


class Smashing(Roll):
    kind = "action.smashing"
    holds_turn = True
    goal: str = "hit"
    thing: Id
    name: str
    weapon: str
    dice: DamageDice

    def card(self, view: View) -> Card:
        title = (
            f"{view.figure(self.character).name} attacks {self.name} with {view.catalogue[Weapon][self.weapon].phrase}"
        )
        return Card(title, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, "the attack")

    def conclude(self, draft: Draft) -> Next:
        text = f"{self.title(draft.gm_view)}: {'a hit' if self.succeeds() else 'a miss'}."
        self.log(draft, "action.attacked", text, sums=[self.roll, self.against], rule="objects", tone=self.tone)
        return Throw(self.character, self.dice.handful, "damage", self.strike) if self.succeeds() else DONE

    @step("strike")
    def strike(self, draft: Draft, thrown: Thrown) -> Next:
        damage, scale = (
            self.dice.total(thrown, "Weapon", self.character),
            draft.gm_view.need(Sheet, self.character).scale,
        )
        if draft.peek(self.thing):
            batter(
                draft,
                self.thing,
                damage.add_any(rescaled(damage.value, scale, "human") - damage.value, "scale", "Scale"),
            )
        return DONE


def _plan(view: View, sheet: Sheet, values: Values) -> Smashing:
    weapon, thing = view.catalogue[Weapon][values["weapon"]], view.need(Thing, values["object"])
    roll = to_hit.attack_total(view, sheet, weapon, values, values.get("distance") or 1, thing.id)
    amount, name = combat_modifier(view, thing.size)
    return Smashing(
        character=sheet.id,
        thing=thing.id,
        name=thing.name,
        weapon=weapon.id,
        dice=damage_of(view, sheet, weapon),
        roll=modify(view, roll, amount, "target", name),
        against=target_of(BASE_DEF, "An object"),
    )


class Smash(to_hit.Aimed):
    """Break down a door, or shoot out a light."""

    kind = "action.smash"
    verb = "Attack an object"
    object: Id

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not (things := view.all(Thing)):
            return None
        sheet = require_action(view, character)

        def preview(values: Values) -> Preview:
            blow, thing = _plan(view, sheet, values), view.need(Thing, values["object"])
            note = f"A hit does {blow.dice}, less {thing.armor} for armour. {thing.name}: {thing.state}."
            return Preview([before_the_dice(view, blow.roll)], chances(view, sheet, blow.roll, BASE_DEF, "hit"), note)

        def breaches(values: Values) -> Iterator[Breach]:
            return to_hit.weapon_breaches(
                view, sheet, view.catalogue[Weapon][values["weapon"]], values, values.get("distance") or 1
            )

        weapons = [each for id in sheet.attacks if not (each := view.catalogue[Weapon][id]).explosive]
        picks = [Pick(each.id, each.name, to_hit.weapon_fields(view, sheet, each)) for each in weapons]
        fields: list[Field] = [Choice("object", "Object", [Pick(thing.id, thing.name) for thing in things])]
        fields += [Choice("weapon", "Weapon", picks, sheet.in_hand), *to_hit.situation_fields(view, sheet)]
        return Offer(
            "Attack", "Attack {object} with {weapon}", fields, sheet.name, "", preview, breaches, to_hit.TUCKED
        )

    def apply(self, draft: Draft) -> None:
        blow = _plan(draft.gm_view, draft.gm_view.need(Sheet, self.character), self.model_dump())
        use_weapon(draft, self.character, draft.catalogue[Weapon][blow.weapon])
        draft.start(blow)
