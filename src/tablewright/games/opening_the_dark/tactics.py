"""How characters fight in a forecast, and one attack worked out exactly."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from itertools import pairwise
from typing import Literal

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.tactics import Chain, Ending, Manner, Tactics
from tablewright.engine.turns import conflict_in, has_turn_left
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.combat.attacks import MakeAttack
from tablewright.games.opening_the_dark.combat.defences import WORTH_ATTACKING, Defence, Defender
from tablewright.games.opening_the_dark.combat.exchanges import Attack
from tablewright.games.opening_the_dark.combat.readying import Reload
from tablewright.games.opening_the_dark.combat.striking import Strike, rounds_left
from tablewright.games.opening_the_dark.gear import Maneuver, Track, Weapon
from tablewright.games.opening_the_dark.injury.damage import soak, suffer
from tablewright.games.opening_the_dark.parts import Plan, WillUse
from tablewright.games.opening_the_dark.rolls.actions import ANY_POOL, open_plans, penalty
from tablewright.games.opening_the_dark.rolls.building import base_pool
from tablewright.games.opening_the_dark.rolls.pools import Pool, successes_of
from tablewright.games.opening_the_dark.rolls.will import will_uses
from tablewright.games.opening_the_dark.sheets import POINTS, Sheet

MANNER = Manner(
    points="Will points",
    harm="Health damage",
    quality="a rank of Strength, Dexterity and Constitution, or of each Emotional Trait for a spirit",
    meanings={
        "steady": f"attacks and defends in one turn while that leaves {WORTH_ATTACKING} dice, and otherwise attacks",
        "cautious": "once wounds cost it 2 dice, only defends in any turn in which it is attacked first",
        "all-out": "makes one attack at its full pool, in a short burst where it can, and never defends",
        "spend": "spends Will on each attack: against wounds if they cost 3 dice, and otherwise on a success",
        "save": "spends Will only on defences, once it is wounded",
        "hoard": "spends Will only to act when disabled",
    },
    unused=(
        "movement and range (every shot is within the first increment)",
        "grappling, blocks, feints, aiming and traded dice",
        "second attacks, long bursts and strafing",
        "spells, Essence, and powers that must be called on",
        "vehicles' weapons, vulnerabilities, fear, first aid and flight",
    ),
)

HURT = 2
SUCCESSES_A_DIE = Fraction(1, 2)


@dataclass(frozen=True, slots=True)
class _Arm:
    """A way to attack. `dice` is its pool before wounds and the turn's other actions."""

    weapon: Weapon
    maneuver: Maneuver
    dice: int


def _solid(sheet: Sheet) -> bool:
    return not sheet.spirit or bool(sheet.having("corporeal"))


@lru_cache(maxsize=2048)
def _arms(view: View, attacker: Id, target: Id, bursts: bool) -> list[_Arm]:
    """Best first, by the damage dice of an average hit and the size of the pool."""
    sheet, found = view.need(Sheet, attacker), []
    for weapon in sheet.arms(view.catalogue):
        for maneuver in (view.catalogue[Maneuver][id] for id in weapon.maneuvers):
            plain = not (maneuver.does or maneuver.trades or maneuver.vital or maneuver.id == "two-weapons")
            in_reach = weapon.seizes or not maneuver.grapple
            if plain and in_reach and (maneuver.rounds == 1 or (bursts and maneuver.rounds)):
                strike = Strike(view, sheet, {"weapon": weapon.id, "maneuver": maneuver.id, "target": target})
                dice = strike.pool().size.value + sheet.wound_penalty * (not sheet.ignoring_wounds)
                damage = strike.damage().add(max(1, int(dice * SUCCESSES_A_DIE)), "margin", "Margin")
                through = soak(view, damage, view.need(Sheet, target), weapon.track, weapon).value
                found.append((through * max(1, dice), _Arm(weapon, maneuver, dice)))
    return [arm for _, arm in sorted(found, key=lambda pair: -pair[0])]


class DarkTactics(Tactics[Sheet]):
    manner = MANNER

    def _arms(self, attacker: Id, target: Id) -> list[_Arm]:
        return _arms(self.opening, attacker, target, self.orders.stance == "all-out")

    def act(self, actor: Sheet, foes: Sequence[Sheet]) -> Command | None:
        solid = _solid(actor)
        foes = [foe for foe in foes if (solid and _solid(foe)) or (actor.spirit and foe.spirit)]
        if not foes or actor.having("immaterial") or (actor.spirit and actor.spirit.tier == "divine"):
            return None
        target, uses, view = self.target(foes), will_uses(actor), self.view
        carried = {weapon.id for weapon in actor.arms(view.catalogue)}
        arm = next((arm for arm in self._arms(actor.id, target.id) if arm.weapon.id in carried), None)
        if arm is None or not uses:
            return None
        if arm.weapon.magazine and arm.maneuver.ranged and not rounds_left(actor, arm.weapon):
            plans = open_plans(actor, ANY_POOL)
            return Reload(character=actor.id, weapon=arm.weapon.id, plan=_acting(plans[-1])) if plans else None
        plans = open_plans(actor, base_pool(view, actor, arm.maneuver.attribute, arm.maneuver.skill, "active"))
        if not plans:
            return None
        will = self._will_to_attack(actor, uses)
        left = arm.dice - actor.wound_penalty * (will != "wounds") - penalty(actor, "multiple")
        plan = plans[-1] if self.orders.stance != "all-out" and left >= WORTH_ATTACKING else plans[0]
        return MakeAttack(
            character=actor.id,
            target=target.id,
            weapon=arm.weapon.id,
            maneuver=arm.maneuver.id,
            plan=_acting(plan),
            will=will,
        )

    def _will_to_attack(self, sheet: Sheet, uses: Sequence[WillUse]) -> WillUse:
        if self.orders.spending != "spend" or len(uses) == 1:
            return uses[0]
        return "wounds" if sheet.wound_penalty > HURT else "success"

    def answer(self, procedure: Procedure, question: str, character: Id) -> Values | None:
        if question != "how-to-defend" or not isinstance(procedure, Attack):
            return None
        defence = self.orders.stance != "all-out" and self._defence(procedure.defending(self.view), procedure.attacker)
        return {"choice": "defend", **defence} if defence else {"choice": "no-defence"}

    def _defence(self, defender: Defender, attacker: Id) -> Values | None:
        """A dodge or a parry, whichever is better, unless it would be faint hope or spoil an attack to come."""
        view, sheet = self.view, defender.sheet
        fighting, uses = conflict_in(view), will_uses(sheet)
        if sheet.out or defender.surprised or "none" not in uses or (fighting and sheet.turn.plan == "single"):
            return None
        possible = defender.possible()
        base, defence = max(((defender.base(id), id) for id in ("dodge", "parry") if possible[id]), default=(0, ""))
        if not defence:
            return None
        will = "success" if self.orders.spending == "save" and sheet.wound_penalty and "success" in uses else "none"
        values: dict[str, object] = {"defence": defence, "will": will}
        if fighting:
            values["plan"] = plan = self._plan_to_defend(sheet, base, attacker)
            if plan is None:
                return None
        return None if defender.pool(values).faint else values

    def _plan_to_defend(self, sheet: Sheet, base: int, attacker: Id) -> Plan | None:
        plans = open_plans(sheet, base, defending=True)
        if sheet.turn.plan == "total-defence" or not has_turn_left(self.view, sheet.id):
            return next(iter(plans), None)
        if self.orders.stance == "cautious" and sheet.wound_penalty >= HURT and "total-defence" in plans:
            return "total-defence"
        best = next((arm.dice for arm in self._arms(sheet.id, attacker)), 0)
        left = best - sheet.wound_penalty - penalty(sheet, "multiple", later=1)
        return "multiple" if "multiple" in plans and left >= WORTH_ATTACKING else None

    def stamina(self, character: Sheet) -> int:
        return character.essence if character.spirit else POINTS - max(character.stun, character.health)

    def points(self, character: Sheet) -> int:
        return character.will_points

    def harm(self, character: Sheet) -> int:
        return -character.essence if character.spirit else character.health

    def chain(self, attacker: Sheet, target: Sheet) -> Chain:
        view, arms = self.view, self._arms(attacker.id, target.id)
        if not arms or not ((_solid(attacker) and _solid(target)) or (attacker.spirit and target.spirit)):
            return Chain(
                "no attack", "A spirit with no corporeal form can neither touch nor be touched.", [Ending(Fraction(1))]
            )
        strike = Strike(
            view, attacker, {"weapon": arms[0].weapon.id, "maneuver": arms[0].maneuver.id, "target": target.id}
        )
        attack = Attack.of(strike, target.id, strike.pool())
        values = self._defence(attack.defending(view), attacker.id)
        defence = attack.defending(view).pool(values) if values else None
        margins = _margins(attack.attack, defence)
        damage: defaultdict[tuple[Track, int], Fraction] = defaultdict(Fraction)
        for margin, chance in margins.items():
            hit = attack.model_copy(deep=True).hit(view, margin, 0)
            for points, then in successes_of(max(0, hit.dice.value), explode=hit.explode).items():
                damage[hit.track, int(points)] += chance * then

        def land(track: Track, points: int, draft: Draft) -> None:
            suffer(draft, target.id, track, points, "damage")

        hits = attack.attack.chance_to_beat(defence) if defence else attack.attack.chance_of_at_least(1)
        against = "undefended"
        if values and defence:
            against = f"against a {view.catalogue[Defence][values['defence']].name.lower()} with {_dice(defence)}"
        harmless = sum((chance for (_, points), chance in damage.items() if not points), Fraction())
        return Chain(
            f"{strike.weapon.name} with {_dice(attack.attack)}, {against}",
            "No Will is spent, and neither of them loses dice to any other action.",
            [Ending(1 - hits), *(Ending(chance, partial(land, *done)) for done, chance in damage.items())],
            {"to hit": hits, "to hit and do damage": hits - harmless},
        )

    def result(self, before: Sheet, after: Sheet) -> tuple[int, str]:
        if after.out or after.disabled:
            state = after.out or "disabled"
            return 100 + after.health + bool(after.out), f"is {state}"
        lost = {
            "Essence": before.essence - after.essence,
            "Stun": after.stun - before.stun,
            "Health": after.health - before.health,
        }
        taken = " and ".join(f"{points} {name}" for name, points in lost.items() if points)
        return 1 + sum(lost.values()), f"takes {taken} damage" if taken else "is hit, but takes no damage"

    @classmethod
    def improve(cls, view: View, character: Sheet, steps: int) -> None:
        if character.spirit:
            character.emotions = {
                id: max(1, character.emotion(id) + steps) for id in ("passion", "prudence", "stoicism")
            }
            return
        for id in ("strength", "dexterity", "constitution"):
            character.attributes[id] = max(1 + character.injuries.get(id, 0), character.attributes.get(id, 1) + steps)
        character.instinct = character.instinct and min(20, max(1, character.instinct + steps))


def _acting(plan: Plan) -> Literal["single", "multiple"]:
    return "single" if plan == "single" else "multiple"


def _dice(pool: Pool) -> str:
    return "faint hope" if pool.faint else counted(pool.size.value, "die", "dice")


def _successes(pool: Pool) -> Iterator[tuple[int, Fraction]]:
    """Exploding dice have no most, and are followed as far as three successes a die and a dozen more."""
    at_least = [pool.chance_of_at_least(count) for count in range(3 * max(1, pool.size.value) + 14)]
    return ((count, now - more) for count, (now, more) in enumerate(pairwise(at_least)) if now > more)


def _margins(attack: Pool, defence: Pool | None) -> dict[int, Fraction]:
    margins: defaultdict[int, Fraction] = defaultdict(Fraction)
    opposing = list(_successes(defence)) if defence else [(0, Fraction(1))]
    for ours, chance in _successes(attack):
        for theirs, then in opposing:
            if ours > theirs:
                margins[ours - theirs] += chance * then
    return margins
