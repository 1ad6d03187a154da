"""Dodging, parrying and blocking ("Defenses")."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from tablewright.engine.fields import Choice, Pick
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Question
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.actions import open_plans, penalty, plan_fields
from tablewright.games.opening_the_dark.building import MODIFIER, action_pool, base_pool
from tablewright.games.opening_the_dark.gear import Maneuver, Weapon
from tablewright.games.opening_the_dark.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.will import weigh, will_choice, will_uses

BLOCK = "block"
SKILLS = {"dodge": "dodge", "parry": "melee-weapons", BLOCK: "unarmed-combat"}
RUN = 10
"""Feet that a character must run to dodge gunfire."""

WORTH_ATTACKING = 3
"""The dice that an automatic character keeps for its own attack, rather than defend."""


@dataclass(frozen=True, slots=True)
class Defender:
    """A character who faces a weapon."""

    view: View
    sheet: Sheet
    weapon: Weapon

    def pool(self, values: Values) -> Pool:
        defence = values["defence"]
        return action_pool(self.view, self.sheet, "dexterity", SKILLS[defence], values, defence.capitalize())

    def picks(self) -> list[Pick]:
        """The defences open to them: the better of dodging and parrying first, and blocking last."""
        view, sheet, close = self.view, self.sheet, self.weapon.increment is None
        if sheet.out or not will_uses(sheet):
            return []
        possible = {
            "dodge": not self.weapon.high_velocity or sheet.disabled or sheet.speed(view.catalogue) >= RUN,
            "parry": close and any(weapon.parries for weapon in sheet.arms(view.catalogue)),
            BLOCK: close,
        }
        picks = []
        for defence in sorted(SKILLS, key=lambda defence: (defence == BLOCK, -sheet.skill(SKILLS[defence]))):
            fields = plan_fields(view, sheet, self._base(defence), defending=True)
            if possible[defence] and fields is not None:
                picks.append(Pick(defence, defence.capitalize(), fields))
        return picks

    def likeliest(self) -> Values | None:
        """The first way offered to avoid the blow altogether."""
        defence = next((str(pick.value) for pick in self.picks() if pick.value != BLOCK), None)
        if defence is None:
            return None
        plan = open_plans(self.sheet, self._base(defence), defending=True)[0] if conflict_in(self.view) else None
        return {"defence": defence, "plan": plan, "will": will_uses(self.sheet)[0], "modifier": 0}

    def question(self, attack: Pool | None) -> Question:
        """`attack` is the attacker's pool, if this seat may know it."""
        options = {}
        if picks := self.picks():
            fields = (Choice("defence", "Defence", picks), will_choice(self.sheet), MODIFIER)
            sentence = "{defence} {plan}" if conflict_in(self.view) else "{defence}"
            options["defend"] = Offer("Defend", sentence, fields, preview=lambda values: self._weigh(values, attack))
        unharmed = Preview(chances={"that it misses": 1 - attack.chance_of_at_least(1)} if attack else {})
        options["no-defence"] = Offer("Do not defend", preview=lambda _: unharmed)
        return Question(f"How does {self.sheet.name} defend?", options, self._by_default())

    def _base(self, defence: str) -> int:
        return base_pool(self.view, self.sheet, "dexterity", SKILLS[defence])

    def _weigh(self, values: Values, attack: Pool | None) -> Preview:
        chance: Callable[[Pool], Fraction]
        note = f"You must see the shooter, and run {RUN} feet." if self.weapon.high_velocity else ""
        if values["defence"] == BLOCK:
            needed = 1 if self.weapon.track == "stun" else 2
            goal, chance = "to soften a hit", lambda pool: pool.chance_of_at_least(needed)
            note = "A block adds to Toughness. It does not stop the blow."
        elif attack:
            goal, chance = "to avoid the hit", lambda pool: 1 - attack.chance_to_beat(pool)
        else:
            goal, chance = "of at least one success", lambda pool: pool.chance_of_at_least(1)
        return weigh(self.sheet, values, self.pool, goal, chance, note=note)

    def _by_default(self) -> Values:
        """Defend, unless it would take Will or faint hope, or spoil an attack that is still to come."""
        likeliest = self.likeliest()
        if likeliest is None or likeliest["will"] != "none" or self.pool(likeliest).faint or self._spoils_attack():
            return {"choice": "no-defence"}
        return {"choice": "defend", **likeliest}

    def _spoils_attack(self) -> bool:
        view, sheet, conflict = self.view, self.sheet, conflict_in(self.view)
        if not conflict or all(place.character != sheet.id for place in conflict.still_to_act(view)):
            return False
        maneuvers = [view.catalogue[Maneuver][id] for weapon in sheet.arms(view.catalogue) for id in weapon.maneuvers]
        best = max(base_pool(view, sheet, maneuver.attribute, maneuver.skill) for maneuver in maneuvers)
        return best - sheet.wound_penalty - penalty(sheet, "multiple", later=1) < WORTH_ATTACKING
