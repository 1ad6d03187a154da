"""Declaring an attack on one target, or a strafe across several."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.turns import require_turn, targets_and_fallen
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.combat.defences import Defender
from tablewright.games.opening_the_dark.combat.exchanges import Attack
from tablewright.games.opening_the_dark.combat.positions import cover_dice
from tablewright.games.opening_the_dark.combat.striking import Strike, maneuver_fields, range_choice, within_reach
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.gear import Maneuver, Vulnerability, Weapon
from tablewright.games.opening_the_dark.rolls.actions import plan_fields
from tablewright.games.opening_the_dark.rolls.building import base_pool
from tablewright.games.opening_the_dark.rolls.composing import ActionCommand, action_breaches, require_dice, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import TUCKED, extras_field, rider_fields
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.will import weigh
from tablewright.games.opening_the_dark.sheets import Sheet, by_name

_TUCKED = (*TUCKED, "made_of", "hands", "rounds")


def made_of_choice(view: View) -> Choice:
    picks = [Pick("", "nothing special"), *by_name(view.catalogue[Vulnerability].values())]
    return Choice("made_of", "It counts as", picks)


def _weapon_fields(view: View, sheet: Sheet, weapon: Weapon) -> list[Field] | None:
    """What there is to choose about a weapon, or None if the turn has no dice left for it."""
    picks = []
    for maneuver in (view.catalogue[Maneuver][id] for id in weapon.maneuvers if id != "strafe"):
        plans = plan_fields(view, sheet, base_pool(view, sheet, maneuver.attribute, maneuver.skill, "active"))
        if plans is not None:
            picks.append(Pick(maneuver.id, maneuver.name, Lazy(partial(_with, plans, view, sheet, weapon, maneuver))))
    return [Choice("maneuver", "How", picks)] if picks else None


def _with(plans: list[Field], view: View, sheet: Sheet, weapon: Weapon, maneuver: Maneuver) -> list[Field]:
    if maneuver.id == "two-weapons":
        plans = [replace(plan, preferred="multiple") for plan in plans if isinstance(plan, Choice)]
    return [*plans, *maneuver_fields(view, sheet, weapon, maneuver)]


def _preview(view: View, sheet: Sheet, values: Values) -> Preview:
    strike, target = Strike(view, sheet, values), view.find(Sheet, values["target"])

    def build(given: Values) -> Pool:
        return Strike(view, sheet, given).pool()

    surprise = bool(sheet.having("ambush", strike.target))
    needed = max(1, target.attribute("strength")) if target and strike.maneuver.does in ("take", "disarm") else 1
    defender = target and Defender(view, target, strike.weapon, strike.maneuver, surprise)
    if defender and needed == 1 and (likeliest := defender.likeliest()):
        defence = defender.pool(likeliest)
        dice = "faint hope" if defence.faint else counted(defence.size.value, "die", "dice")
        goal = f"to hit past {'an' if likeliest['defence'] == 'escape' else 'a'} {likeliest['defence']} ({dice})"
        opposed = weigh(sheet, values, build, goal, lambda pool: pool.chance_to_beat(defence))
        return replace(
            opposed, chances={**opposed.chances, "to hit if undefended": strike.pool().chance_of_at_least(1)}
        )
    note = "They cannot dodge or parry." if target or surprise else "You do not know how well they can defend."
    goal = "to hit" if target or surprise else "to hit if undefended"
    if needed > 1:
        goal, note = "to break their grip if undefended", f"It takes {needed} successes, for their Strength."
    return weigh(sheet, values, build, goal, lambda pool: pool.chance_of_at_least(needed), note=note)


def _breaches(view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
    strike = Strike(view, sheet, values)
    yield from action_breaches(view, sheet, strike.pool(), values)
    yield from strike.breaches()


class MakeAttack(ActionCommand):
    """Attack with a weapon or bare hands.

    `increments` is the range, in the weapon's range increments.
    """

    kind = "dark.attack"
    verb = "Attack"
    quick = True
    target: Id
    weapon: str | None = None
    maneuver: str | None = None
    increments: int = 1
    trade: int | None = None
    takedown: bool = False
    hands: int = 0
    rounds: int | None = None
    aimed: bool = False
    cover: str = ""
    arc: str | None = None
    made_of: str = ""

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_turn(view, sheet.id)
        require_dice(view, sheet)
        weapons = [
            Pick(weapon.id, weapon.name, choices)
            for weapon in within_reach(view, sheet)
            if (choices := _weapon_fields(view, sheet, weapon)) is not None
        ]
        if not weapons:
            raise Refusal("no-actions-left", f"{sheet.name} has no action left to attack with in this turn.")
        marked = [each.key for each in sheet.effects if each.type in ("ambush", "feint", "aim")]
        preferred = sheet.clinch.partner if sheet.clinch else [None, *marked][-1]
        target = Choice("target", "Target", by_name(targets_and_fallen(view, sheet.id, "dead", "banished")), preferred)
        return Offer(
            cls.verb,
            "Attack {target} with {weapon}",
            (target, Choice("weapon", "Weapon", weapons), *rider_fields(view, sheet), made_of_choice(view)),
            sheet.name,
            preview=partial(_preview, view, sheet),
            breaches=partial(_breaches, view, sheet),
            tucked=_TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        strike = Strike(draft.gm_view, self.sheet_in(draft), self.model_dump())
        attack = Attack.of(strike, self.target, strike.pool())
        second_blade = strike.maneuver.id == "two-weapons" and not strike.sheet.having("use", "two-weapons")
        strike.spend(draft)
        self.pay_for(draft, attack.attack, at_once=second_blade and self.plan == "multiple")
        if second_blade and self.plan:
            strike.sheet.effects.append(Effect(type="use", key="two-weapons", name="Two weapons", until="turn"))
        draft.start(attack)


def _shares(values: Values, dice: int) -> list[int]:
    """The dice for each target: as written, or else as even as can be."""
    written, count = values["split"].replace(",", " ").split(), len(values["targets"])
    if len(written) == count and all(word.isascii() and word.isdigit() and len(word) < 3 for word in written):
        return [int(word) for word in written]
    return [dice // count + (index < dice % count) for index in range(count)]


def _strafing_pools(strike: Strike) -> dict[Id, Pool]:
    """The success that Will buys goes to the first target."""
    whole, pools = strike.pool(), {}
    for target, share in zip(strike.values["targets"], _shares(strike.values, whole.size.value), strict=True):
        pool = pools[target] = whole.model_copy(deep=True)
        pool.size.add_any(share - whole.size.value, "split", "At other targets")
        pool.size.add_any(cover_dice(strike.view, target, None), "cover", "Cover")
        whole.successes.parts.clear()
    return pools


class Strafe(ActionCommand):
    """Empty an automatic weapon across a group.

    `split` gives the dice for each of `targets`, in their order.
    """

    kind = "dark.strafe"
    verb = "Strafe"
    weapon: str | None = None
    targets: list[Id] | None = None
    split: str = ""
    increments: int = 1
    made_of: str = ""

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        guns = [weapon for weapon in within_reach(view, sheet) if "strafe" in weapon.maneuvers]
        if not guns:
            return None
        turn, picks = turn_fields(view, sheet), by_name(targets_and_fallen(view, sheet.id, "dead", "banished"))

        def strike(values: Values) -> Strike:
            return Strike(view, sheet, {**values, "maneuver": "strafe"})

        def preview(values: Values) -> Preview:
            chances = {}
            for id, pool in _strafing_pools(strike(values)).items():
                dice = counted(pool.size.value, "die", "dice")
                chances[f"to hit {view.figure(id).name} if undefended ({dice})"] = pool.chance_of_at_least(1)
            return Preview([strike(values).pool().size], chances, "Anyone between two targets must be one too.")

        def breaches(values: Values) -> Iterator[Breach]:
            yield from _breaches(view, sheet, strike(values).values)
            dice = strike(values).pool().size.value
            shares = _shares(values, dice)
            misread = values["split"] and values["split"].replace(",", " ").split() != list(map(str, shares))
            if misread or sum(shares) != dice or min(shares) < 1:
                yield Breach("automatic-fire", f"Share out {dice} dice among {len(shares)}, with at least 1 for each.")

        fields = [
            Choice("weapon", "Weapon", [Pick(gun.id, gun.name, [range_choice(gun)]) for gun in guns]),
            Several("targets", "Targets", picks, [pick.value for pick in picks[:2]]),
            Text("split", "Dice for each, if not even", "6 1 5", required=False),
            *turn,
            *extras_field(view, sheet, ["firearms"], social=False),
            *rider_fields(view, sheet),
            made_of_choice(view),
        ]
        return Offer(
            cls.verb, "Strafe with {weapon}", fields, sheet.name, preview=preview, breaches=breaches, tucked=_TUCKED
        )

    def apply(self, draft: Draft) -> None:
        strike = Strike(draft.gm_view, self.sheet_in(draft), {**self.model_dump(), "maneuver": "strafe"})
        pool, attacks = strike.pool(), [Attack.of(strike, id, each) for id, each in _strafing_pools(strike).items()]
        strike.spend(draft)
        self.pay_for(draft, pool)
        for attack in attacks:
            draft.start(attack)
