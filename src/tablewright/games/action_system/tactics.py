"""How characters fight in a forecast, and one attack worked out exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.tactics import PASSING, Chain, Ending, Manner, Tactics
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.belongings import Hold
from tablewright.games.action_system.combat.attack_odds import Harm, blow_of, location_dice
from tablewright.games.action_system.combat.attacks import BURST, MakeAttack, plan
from tablewright.games.action_system.combat.firing import Load
from tablewright.games.action_system.combat.maps import Token
from tablewright.games.action_system.combat.striking import ROLL_WITH_IT, Attack
from tablewright.games.action_system.combat.to_hit import USUAL_DISTANCE
from tablewright.games.action_system.derived import strength
from tablewright.games.action_system.dice import DICE, method_of
from tablewright.games.action_system.injury.hits import Hit
from tablewright.games.action_system.injury.marking import fells, stuns
from tablewright.games.action_system.rolls.action_points import BOOST, SPEND
from tablewright.games.action_system.rolls.throwing import Roll
from tablewright.games.action_system.sheets import MOST_LEVELS, Sheet
from tablewright.games.action_system.weapons import DamageDice, Weapon

MANNER = Manner(
    points="Action Points",
    harm="lethal damage",
    quality="a point of STR, REF and HLT",
    meanings={
        "steady": "makes the attack that does most on average, and rolls with a blow that would likely stun",
        "cautious": "also gives up its action to dodge, once below half its LIF",
        "all-out": "fires bursts where it can, and never gives up an action",
        "spend": "spends to turn a miss into a hit, to fell someone, and to stay on its feet",
        "save": "spends only to stay on its feet",
        "hoard": "spends nothing",
    },
    unused=(
        f"the map, movement and getting up (shots are from {USUAL_DISTANCE} m, and blows always reach)",
        "aiming, called shots, streams, sprays and explosives",
        "blocks, grabs and binds (any hold is let go)",
        "boosted attributes, and traits that need a tick-box",
        "first aid, flight and surrender",
    ),
)

SPENDING: Values = {"choice": SPEND}


@dataclass(frozen=True, slots=True)
class _Arm:
    """A weapon against one target: the chance to hit, and the damage that a hit gets through on average."""

    weapon: Weapon
    distance: int | None
    chance: Fraction
    through: Fraction


def _where(view: View, weapon: Weapon) -> DamageDice | None:
    return location_dice(weapon) if view.switch("hit-locations") else None


@lru_cache(maxsize=2048)
def _arms(view: View, attacker: Id, target: Id) -> dict[str, _Arm]:
    """Best first."""
    sheet, victim, found = view.need(Sheet, attacker), view.need(Sheet, target), []
    for weapon in (view.catalogue[Weapon][id] for id in sheet.attacks):
        if not weapon.explosive:
            metres = min(USUAL_DISTANCE, weapon.range.maximum(strength(sheet))) if weapon.range else None
            attack = plan(view, sheet, {"weapon": weapon.id, "target": target, "distance": metres})
            harm = Harm.of(view, victim, attack.dice, blow_of(view, weapon), _where(view, weapon), sheet.scale)
            mean = sum((taken * chance for taken, chance in harm.through.items()), Fraction())
            found.append(
                _Arm(weapon, metres, DICE[method_of(view)].chance(attack.roll.bonus, attack.against.value), mean)
            )
    return {arm.weapon.id: arm for arm in sorted(found, key=lambda arm: -arm.chance * arm.through)}


class ActionTactics(Tactics[Sheet]):
    manner = MANNER

    def act(self, actor: Sheet, foes: Sequence[Sheet]) -> Command | None:
        owed = [foe for foe in foes if foe.id == actor.fray.owed]
        if actor.reeling or not actor.score("ref") or (actor.fray.owed and not owed):
            return None
        target, carried = self.target(owed or foes), actor.attacks
        for arm in _arms(self.opening, actor.id, target.id).values():
            weapon = arm.weapon
            if weapon.id not in carried:
                continue
            if attack := self._attack(actor, target, arm):
                return attack
            if weapon.reload <= 1 and actor.fired.get(weapon.id):
                loose = weapon.skill == "shotguns" and weapon.ammunition > 1
                return Load(character=actor.id, weapon=weapon.id, loose=loose or None)
        return None

    def _attack(self, actor: Sheet, target: Sheet, arm: _Arm) -> MakeAttack | None:
        """None if the weapon has too few rounds left."""
        weapon = arm.weapon
        left = actor.rounds_in(weapon) if weapon.counts_rounds else BURST
        rounds = min(BURST, weapon.burst or weapon.automatic, left)
        burst = rounds > 1 and (self.orders.stance == "all-out" or not weapon.shots)
        if not burst and not (left and weapon.shots):
            return None
        attack = MakeAttack(character=actor.id, target=target.id, weapon=weapon.id, distance=arm.distance, warn=True)
        if burst:
            attack.fire, attack.rounds = "burst", rounds
        return attack

    def answer(self, procedure: Procedure, question: str, character: Id) -> Values | None:
        if question == "whether-to-boost" and isinstance(procedure, Roll):
            return SPENDING if self._turns_it(procedure, character) else PASSING
        if question in ("whether-to-raise", "whether-to-soften") and isinstance(procedure, Hit):
            return SPENDING if self._decides_it(procedure, character) else PASSING
        if question == "whether-to-defend":
            sheet = self.view.need(Sheet, character)
            wary = self.orders.stance == "cautious" and 2 * sheet.life < sheet.full_life
            return {"choice": "dodge"} if wary else PASSING
        if question == "whether-to-roll-with-it" and isinstance(procedure, Attack):
            return {"choice": ROLL_WITH_IT} if self._would_stop(procedure) else PASSING
        return None

    def _turns_it(self, roll: Roll, character: Id) -> bool:
        points = roll.spendable(self.view.need(Sheet, character)) if self.orders.spending == "spend" else 0
        return points > 0 and isinstance(roll, Attack) and not roll.succeeds() and roll.succeeds(1)

    def _decides_it(self, hit: Hit, character: Id) -> bool:
        """Whether the points that can be spent make the difference between standing and falling."""
        view, attacking = self.view, character != hit.victim
        points = hit.spendable(view.need(Sheet, character))
        if not points or self.orders.spending == "hoard" or (attacking and self.orders.spending == "save"):
            return False
        victim = view.need(Sheet, hit.victim)
        protection = hit.protection(view, victim)

        def falls(raised_by: int = 0, softened_by: int = 0) -> bool:
            return fells(victim, hit.past(protection, raised_by, softened_by).value, hit.blow.form)

        if attacking:
            most = min(points * BOOST, hit.ceiling - hit.damage.value)
            return most > 0 and falls(raised_by=most) and not falls()
        return falls() and not falls(softened_by=points)

    def _would_stop(self, attack: Attack) -> bool:
        arm = _arms(self.opening, attack.character, attack.target).get(attack.weapon)
        if arm is None or self.orders.stance == "all-out":
            return False
        victim, taken, form = self.view.need(Sheet, attack.target), int(arm.through), arm.weapon.blow.form
        return stuns(victim, taken, form) or fells(victim, taken, form)

    def stamina(self, character: Sheet) -> int:
        return character.life

    def points(self, character: Sheet) -> int:
        return character.action_points

    def harm(self, character: Sheet) -> int:
        return character.lethal

    def chain(self, attacker: Sheet, target: Sheet) -> Chain:
        view, arm = self.view, next(iter(_arms(self.opening, attacker.id, target.id).values()))
        attack = plan(view, attacker, {"weapon": arm.weapon.id, "target": target.id, "distance": arm.distance})
        blow, where = blow_of(view, arm.weapon), _where(view, arm.weapon)

        def land(damage: int, place: int | None, draft: Draft) -> None:
            rolled = Total(label="Damage").add(damage, "dice", "Dice")
            draft.start(Hit(victim=target.id, blow=blow, damage=rolled, scale=attacker.scale, location=place))

        places = [(int(roll), there) for roll, there in where.spread.items()] if where else [(None, Fraction(1))]
        hits = [
            Ending(arm.chance * there * chance, partial(land, int(damage), place))
            for place, there in places
            for damage, chance in attack.dice.spread.items()
        ]
        hurts = Harm.of(view, target, attack.dice, blow, where, attacker.scale).hurts
        return Chain(
            f"{arm.weapon.name} {signed(attack.roll.bonus)} against DEF {attack.against.value}, "
            f"for {attack.dice} {blow}",
            f"One {f'round from {arm.distance} m' if arm.distance else 'blow'}, which stays where the dice put it. "
            "No Action Point is spent, and the target does not dodge, block or roll with it.",
            [Ending(1 - arm.chance), *hits],
            {"to hit": arm.chance, "to hit and get through armour and TGH": arm.chance * hurts},
        )

    def result(self, before: Sheet, after: Sheet) -> tuple[int, str]:
        if after.state:
            return 1000 + ("unconscious", "not breathing", "dying", "dead").index(after.state), f"is {after.state}"
        stunned = after.stunned > before.stunned
        if wounds := after.wounds[len(before.wounds) :]:
            grade = wounds[0].grade
            return 100 * stunned + 3 + wounds[0].damage, f"takes a {grade} wound{', and is stunned' * stunned}"
        if stunned:
            return 100, "is stunned"
        return (2, "loses some LIF") if after.life < before.life else (1, "is hit, but loses no LIF")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        for id in [*draft.ids(Token), *draft.ids(Hold)]:
            draft.remove(id)

    @classmethod
    def improve(cls, view: View, character: Sheet, steps: int) -> None:
        for id in ("str", "ref", "hlt"):
            character.attributes[id] = min(MOST_LEVELS, max(1, character.attributes.get(id, 0) + steps))
