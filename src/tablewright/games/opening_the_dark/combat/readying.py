"""Taking up arms, reloading, aiming, and waiting for the right moment."""

from collections.abc import Iterator
from typing import Literal

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Lazy, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import Conflict, conflict_in, require_able, require_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.combat.striking import rounds_left, within_reach
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.gear import Armor, Weapon
from tablewright.games.opening_the_dark.injury.damage import base_damage
from tablewright.games.opening_the_dark.rolls.actions import DELAYED, PASS_RANKS, take_action
from tablewright.games.opening_the_dark.rolls.composing import (
    TurnCommand,
    lengthy_breaches,
    turn_fields,
    untimely_breaches,
)
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, in_sight, tell


class Equip(SheetCommand):
    """Take a weapon in hand, leave one behind, or change armor. Buying things is a matter for the story."""

    kind = "dark.equip"
    verb = "Change gear"
    bookkeeping = True
    change: Literal["take", "drop", "wear"] = "take"
    item: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_free(view, sheet.id)
        weapons, armor = view.catalogue[Weapon], view.catalogue[Armor]

        def about(values: Values) -> Preview:
            if weapon := values["change"] != "wear" and weapons[values["item"]]:
                return Preview(note=f"{weapon_line(view, sheet, weapon)}. {weapon.summary or weapon.printed}")
            return Preview(note=armor_line(armor[values["item"]]) if values["item"] != "none" else "")

        def arms() -> list[Pick]:
            kinds = [each for each in weapons.values() if each.group != "natural"]
            return [Pick(each.id, each.name, group=each.group.capitalize()) for each in kinds]

        suits = [Pick("none", "no armor"), *by_name(armor.values())]
        picks = [
            Pick("take", "Take up", [Choice("item", "Weapon", Lazy(arms))]),
            Pick("wear", "Wear", [Choice("item", "Armor", suits, sheet.armor)]),
        ]
        if sheet.weapons:
            picks.append(
                Pick("drop", "Leave behind", [Choice("item", "Weapon", by_name(map(weapons.get, sheet.weapons)))])
            )

        def breaches(values: Values) -> Iterator[Breach]:
            yield from untimely_breaches(view, sheet)
            if values["change"] == "wear" and not view.is_gm:
                yield from lengthy_breaches(view)

        fields = [Choice("change", "Change", picks)]
        return Offer("Save", "{change} {item}", fields, sheet.name, preview=about, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, item = self.sheet_in(draft), self.item or ""
        if self.change == "wear":
            sheet.armor = "" if item == "none" else item
            text = f"wears {draft.catalogue[Armor][item].name if sheet.armor else 'no armor'}"
        else:
            sheet.weapons = [item] * (self.change == "take") + [id for id in sheet.weapons if id != item]
            text = (
                f"{'takes up' if self.change == 'take' else 'leaves behind'} the {draft.catalogue[Weapon][item].name}"
            )
        tell(
            draft,
            sheet,
            "dark.equipped",
            f"{sheet.name} {text}.",
            "armor" if self.change == "wear" else "attack",
            "note",
        )


def weapon_line(view: View, sheet: Sheet, weapon: Weapon) -> str:
    track = "Health" if sheet.spirit else weapon.track.capitalize()
    words = [f"{counted(base_damage(view, sheet, weapon).value, 'die', 'dice')} of {track}"]
    words += [f"{weapon.increment} ft"] if weapon.increment and not weapon.one_use else []
    return ", ".join(words + ([f"{rounds_left(sheet, weapon)}/{weapon.magazine} rounds"] if weapon.magazine else []))


def armor_line(armor: Armor) -> str:
    words = [f"Toughness {signed(armor.toughness)}"]
    words += [f"{signed(armor.high_velocity)} to bullets"] if armor.high_velocity is not None else []
    return ", ".join(words + ([f"Dexterity {signed(armor.dexterity)}"] if armor.dexterity else []))


class Reload(TurnCommand):
    """Fill a weapon, for one action.

    The book is silent on what it takes.
    """

    kind = "dark.reload"
    verb = "Reload"
    weapon: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (used := [weapon for weapon in within_reach(view, sheet) if sheet.fired.get(weapon.id)]):
            return None
        fields = [Choice("weapon", "Weapon", by_name(used)), *turn_fields(view, sheet)]
        return Offer(cls.verb, "Reload the {weapon}", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        del self.sheet_in(draft).fired[self.weapon or ""]
        self.use_action(draft)
        draft.log("dark.reloaded", f"{self.sheet_in(draft).name} reloads.", rule="automatic-fire")


class Aim(SheetCommand):
    """Spend the turn on the sights, for a die more on an aimed shot at someone or into a five-foot area."""

    kind = "dark.aim"
    verb = "Aim"
    target: Id | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not any("aimed-shot" in weapon.maneuvers for weapon in sheet.arms(view.catalogue)):
            return None
        require_turn(view, sheet.id)

        def breaches(values: Values) -> Iterator[Breach]:
            if sheet.worth("aim", values["target"]) >= (wisdom := sheet.attribute("wisdom")):
                yield Breach("ranged", f"Wisdom {wisdom} can hold an aim for {counted(wisdom, 'turn')}.")
            if sheet.turn.actions or sheet.turn.moved > 5:
                yield Breach("ranged", "Aiming takes the whole turn, with no more than 5 feet of movement.")

        picks = [*by_name(in_sight(view, sheet.id)), Pick("", "a five-foot area")]
        target = Choice("target", "Target", picks, next((aim.key for aim in sheet.having("aim")), None))
        return Offer(cls.verb, "Aim at {target}", [target], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, target = self.sheet_in(draft), self.target or ""
        dice, whom = sheet.worth("aim", target) + 1, draft.view.figure(target).name if target else "an area"
        sheet.lose("aim")
        sheet.effects.append(Effect(type="aim", key=target, name=f"Aiming at {whom}", amount=dice))
        if conflict_in(draft.view):
            take_action(draft, sheet.id, "single", again=False)
        draft.log("dark.aimed", f"{sheet.name} aims at {whom}.", rule="ranged")


class Delay(SheetCommand):
    """Wait until everyone slower has acted, with the right to cut in before that."""

    kind = "dark.delay"
    verb = "Delay"

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or sheet.id not in conflict.up(view):
            return None
        require_free(view, sheet.id)
        if (conflict.rank or 0) % PASS_RANKS >= DELAYED:
            raise Refusal("already-delayed", "Everyone slower has acted. Act now, or end the turn and forfeit it.")
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        conflict = draft.get(Conflict, "conflict")
        for place in conflict.places:
            if (place.character, place.rank, place.done) == (self.character, conflict.rank, False):
                place.rank += DELAYED
        draft.log("dark.delayed", f"{self.sheet_in(draft).name} waits for an opening.", rule="order")


class Interrupt(SheetCommand):
    """Take a delayed action now, ahead of whoever is up."""

    kind = "dark.interrupt"
    verb = "Cut in"
    quick = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        conflict = conflict_in(view)
        place = conflict and conflict.next_place(sheet.id)
        if not (conflict and place) or place.rank % PASS_RANKS < DELAYED or place.rank == conflict.rank:
            return None
        require_able(view, sheet.id)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        conflict = draft.get(Conflict, "conflict")
        if place := conflict.next_place(self.character):
            place.rank, conflict.rank = place.rank - DELAYED, None
        draft.log("dark.interrupted", f"{self.sheet_in(draft).name} cuts in.", rule="order")
