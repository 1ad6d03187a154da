"""Dodging, parrying, blocking, clinching and escaping ("Defenses")."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Question
from tablewright.engine.turns import conflict_in, has_turn_left
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.combat.positions import add_size, as_opposed, clinch_of
from tablewright.games.opening_the_dark.gear import Maneuver, Weapon
from tablewright.games.opening_the_dark.injury.falls import climb_of
from tablewright.games.opening_the_dark.rides import ride_of
from tablewright.games.opening_the_dark.rolls.actions import open_plans, penalty, plan_fields
from tablewright.games.opening_the_dark.rolls.building import action_pool, base_pool
from tablewright.games.opening_the_dark.rolls.extras import TUCKED, extras_field, rider_fields
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.will import weigh, will_uses
from tablewright.games.opening_the_dark.sheets import Sheet

BLOCK, CLINCH = "block", "clinch"
RUN = 10
"""Feet that a character must run to dodge gunfire."""

WORTH_ATTACKING = 3
"""The dice that an automatic character keeps for its own attack, rather than defend."""

_INTO_A_WEAPON = {"light": -2, "one-handed": -4, "two-handed": -6}


class Defence(Entry):
    """Seeking cover has no `skill`: it is movement. A `fallback` is offered after the others."""

    kind = "defences"
    attribute: str = "dexterity"
    skill: str = ""
    fallback: bool = False


@dataclass(frozen=True, slots=True)
class Defender:
    """A character who faces a weapon."""

    view: View
    sheet: Sheet
    weapon: Weapon
    maneuver: Maneuver
    surprised: bool = False

    def pool(self, values: Values) -> Pool:
        view, sheet, defence = self.view, self.sheet, self.view.catalogue[Defence][values["defence"]]
        pool = action_pool(view, sheet, defence.attribute, defence.skill, values, defence.name, "resisting")
        size, arms = pool.size, sheet.arms(view.catalogue)
        best = max(arms, key=lambda weapon: weapon.edges.get(defence.id, 0))
        size.add_any(best.edges.get(defence.id, 0), "weapon", best.name)
        if defence.id in (CLINCH, "escape"):
            add_size(pool, sheet)
        if defence.id == CLINCH and self.maneuver.skill != "unarmed-combat":
            size.add(_INTO_A_WEAPON[self.weapon.bulk], "weapon", f"Against the {self.weapon.name}")
        if ride := ride_of(view, sheet.id):
            size.add_any(ride.band(view).defence, "speed", "Moving target")
        return as_opposed(view, pool)

    def possible(self) -> dict[str, bool]:
        view, sheet, close = self.view, self.sheet, not self.maneuver.ranged
        can_run = not self.weapon.high_velocity or sheet.disabled or sheet.speed(view.catalogue) >= RUN
        held = (clinch := clinch_of(view, sheet)) is not None and clinch.grip > 0
        return {
            "dodge": can_run and not held and not climb_of(view, sheet.id),
            "parry": close and any(weapon.parries for weapon in sheet.arms(view.catalogue)),
            BLOCK: close and not self.maneuver.grapple and not self.maneuver.does,
            CLINCH: close,
            "escape": self.maneuver.grapple,
        }

    def picks(self) -> list[Pick]:
        """The defences open to them, with the best of those that simply avoid the blow first."""
        view, sheet = self.view, self.sheet
        if sheet.out or not will_uses(sheet) or self.surprised:
            return []
        defences, picks = [view.catalogue[Defence][id] for id, can in self.possible().items() if can], []
        for defence in sorted(
            defences, key=lambda each: (each.fallback, not each.fallback and -sheet.skill(each.skill))
        ):
            fields = plan_fields(view, sheet, self.base(defence.id), defending=True)
            if fields is not None:
                picks.append(
                    Pick(defence.id, defence.name, [*fields, *extras_field(view, sheet, [defence.skill], social=False)])
                )
        return picks

    def likeliest(self) -> Values | None:
        """The first way offered to avoid the blow altogether."""
        defence = next((str(pick.value) for pick in self.picks() if pick.value not in (BLOCK, CLINCH)), None)
        if defence is None:
            return None
        plan = open_plans(self.sheet, self.base(defence), defending=True)[0] if conflict_in(self.view) else None
        return {"defence": defence, "plan": plan, "will": will_uses(self.sheet)[0], "modifier": 0}

    def question(self, attack: Pool | None) -> Question:
        """`attack` is the attacker's pool, if this seat may know it."""
        options = {}
        if picks := self.picks():
            fields = (Choice("defence", "Defence", picks), *rider_fields(self.view, self.sheet))
            sentence = "{defence} {plan}" if conflict_in(self.view) else "{defence}"
            preview = partial(self._weigh, attack=attack)
            options["defend"] = Offer(
                "Defend", sentence, fields, preview=preview, breaches=self._breaches, tucked=(*TUCKED, "modifier")
            )
        unharmed = Preview(chances={"that it misses": 1 - attack.chance_of_at_least(1)} if attack else {})
        options["no-defence"] = Offer("Do not defend", preview=lambda _: unharmed)
        return Question(f"How does {self.sheet.name} defend?", options, self._by_default())

    def _breaches(self, values: Values) -> Iterator[Breach]:
        if values["defence"] == "dodge" and self.weapon.high_velocity and "blind" in values["handicaps"]:
            yield Breach("defences", "Dodging gunfire takes a clear sight of the shooter.")

    def base(self, id: str) -> int:
        defence = self.view.catalogue[Defence][id]
        return base_pool(self.view, self.sheet, defence.attribute, defence.skill, "resisting")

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
        view, sheet = self.view, self.sheet
        if not has_turn_left(view, sheet.id):
            return False
        # It does not count on grappling, or on throwing its weapon away.
        arms = sheet.arms(view.catalogue)
        ids = [id for weapon in arms for id in weapon.maneuvers if not (weapon.thrown and id == "throw")]
        maneuvers = [view.catalogue[Maneuver][id] for id in ids]
        best = max(
            base_pool(view, sheet, each.attribute, each.skill, "active") for each in maneuvers if not each.grapple
        )
        return best - sheet.wound_penalty - penalty(sheet, "multiple", later=1) < WORTH_ATTACKING
