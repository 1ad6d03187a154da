"""An attack, from the roll to hit to the damage dice."""

from collections.abc import Sequence

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.catalogue import Catalogue
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Call, Card, Next, Question, Throw, Window, step
from tablewright.engine.records import Tone
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_turn, spend_turn, target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.errors import Refusal
from tablewright.games.action_system.attack_odds import Harm
from tablewright.games.action_system.damage import Hit
from tablewright.games.action_system.derived import ROLLING_DEF, defence
from tablewright.games.action_system.rolling_with_the_blow import RollWithTheBlow, can_roll_with, rolling_total
from tablewright.games.action_system.rolls import MODIFIER, Roll, before_the_dice, chances, skill_total
from tablewright.games.action_system.sheets import Sheet, may_read
from tablewright.games.action_system.weapons import DamageDice, Weapon, distance_modifier

USUAL_DISTANCE = 5
ROLL_WITH_IT = "roll-with-it"


def attack_total(catalogue: Catalogue, sheet: Sheet, weapon: Weapon, metres: int = 1, modifier: int = 0) -> Total:
    """REF and the weapon's skill. Its range modifier can cancel the penalty for distance, and no more."""
    total = skill_total(catalogue, sheet, sheet.best_at(catalogue, weapon.skill), "ref", "Attack")
    total.add_any(weapon.accuracy, "weapon", "Accuracy")
    total.add_any(-weapon.too_heavy_by(sheet.attributes["str"]), "strength", "Too heavy")
    if weapon.range:
        penalty = distance_modifier(catalogue, metres)
        total.add_any(penalty, "distance", f"{metres} metres")
        total.add_any(min(-penalty, weapon.range.modifier), "distance", "Weapon's range")
    return total.add_any(modifier, "circumstance", MODIFIER.label)


def attack_lines(catalogue: Catalogue, sheet: Sheet) -> list[tuple[Weapon, int, DamageDice]]:
    """Each way that a character can attack, with its bonus at point blank and its damage."""
    weapons = [catalogue[Weapon][id] for id in sheet.attacks]
    strength = sheet.attributes["str"]
    return [(weapon, attack_total(catalogue, sheet, weapon).value, weapon.dice_for(strength)) for weapon in weapons]


def _weapon_choice(catalogue: Catalogue, sheet: Sheet) -> Choice:
    def pick(weapon: Weapon) -> Pick:
        distance = [Number("distance", "Metres away", 1, weapon.range.most, USUAL_DISTANCE)] if weapon.range else []
        return Pick(weapon.id, weapon.name, distance)

    return Choice("weapon", "Weapon", [pick(catalogue[Weapon][id]) for id in sheet.attacks], sheet.in_hand)


def _preview(view: View, sheet: Sheet, values: Values) -> Preview:
    weapon = view.catalogue[Weapon][values["weapon"]]
    roll = attack_total(view.catalogue, sheet, weapon, values.get("distance") or 1, values["modifier"])
    dice = weapon.dice_for(sheet.attributes["str"])
    target = view.find(Sheet, values["target"])
    if target is None:
        note = f"A hit does {dice} {weapon.blow}. You do not know their DEF, or how much they can take."
        return Preview([before_the_dice(roll)], note=note)
    against = defence(view, target, weapon, aware=not values["unaware"])
    harm = Harm.of(view.catalogue, target, dice, weapon.blow)
    found = chances(sheet, roll, against.value, Attack.goal)
    found |= {"that a hit hurts": harm.hurts, "that a hit stuns or drops them": harm.stops}
    return Preview([before_the_dice(roll), against], found, f"A hit does {dice} {weapon.blow}{harm}.")


class MakeAttack(CharacterCommand):
    """Strike or shoot at someone's DEF. It takes the attacker's action for the turn."""

    kind = "action.attack"
    verb = "Attack"
    quick = True
    target: Id
    weapon: str | None = None
    distance: int | None = None
    modifier: int = 0
    unaware: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet = view.need(Sheet, character)
        if sheet.stunned:
            raise Refusal("stunned", f"{sheet.name} is stunned, and must spend an action recovering.")
        require_turn(view, character)
        fields = (
            target_choice(view, character),
            _weapon_choice(view.catalogue, sheet),
            MODIFIER,
            Flag("unaware", "The target does not see it coming"),
        )
        sentence = "Attack {target} with {weapon}"
        return Offer(cls.verb, sentence, fields, sheet.name, preview=lambda values: _preview(view, sheet, values))

    def apply(self, draft: Draft) -> None:
        sheet, view = draft.get(Sheet, self.character), draft.gm_view
        weapon = draft.catalogue[Weapon][self.weapon or sheet.in_hand]
        sheet.last_used, sheet.stance = weapon.id, ""
        spend_turn(draft, sheet.id)
        draft.start(
            Attack(
                character=sheet.id,
                target=self.target,
                weapon=weapon.id,
                roll=attack_total(draft.catalogue, sheet, weapon, self.distance or 1, self.modifier),
                against=defence(view, view.need(Sheet, self.target), weapon, aware=not self.unaware),
                dice=weapon.dice_for(sheet.attributes["str"]),
            )
        )


class Attack(Roll):
    kind = "action.attack"
    holds_turn = True
    goal = "hit"
    target: Id
    weapon: str
    dice: DamageDice
    landed: bool = False
    halved: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.character, self.target]

    def _weapon(self, view: View) -> Weapon:
        return view.catalogue[Weapon][self.weapon]

    def card(self, view: View) -> Card:
        attacker, target = view.figure(self.character).name, view.figure(self.target).name
        weapon = self._weapon(view).phrase
        if self.landed:
            return Card(f"{attacker} hits {target} with {weapon}")
        sums = [self.roll] if self.roll.dice else []
        if view.find(Sheet, self.target):
            sums.append(self.against)
        return Card(f"{attacker} attacks {target} with {weapon}", sums)

    def begin(self, draft: Draft) -> Next:
        return self.throw("the attack")

    def conclude(self, draft: Draft) -> Next:
        self._tell(draft)
        if not self.succeeds():
            return DONE
        self.landed = True
        target = draft.gm_view.need(Sheet, self.target)
        asked = [target.id] if can_roll_with(draft.gm_view, target, self._weapon(draft.gm_view)) else []
        return Window(asked, self.whether_to_roll_with_it, self.roll_with_it, self.roll_damage)

    def _tell(self, draft: Draft) -> None:
        """A closed sheet's DEF goes to the GM alone."""
        view, hit = draft.gm_view, self.succeeds()
        target = view.need(Sheet, self.target)
        readers = target.audience(view)
        result = "a hit" if hit else "a miss"
        if readers is EVERYONE and hit and self.roll.value < self.against.value:
            result = "a hit on three sixes"
        sums = [self.roll, self.against] if readers is EVERYONE else [self.roll]
        tone: Tone = "good" if hit else "bad"
        self.log(draft, "action.attacked", f"{self.title(view)}: {result}.", sums=sums, rule="attack", tone=tone)
        if readers is not EVERYONE:
            text = f"What it took to hit {target.name}."
            draft.log("action.defended", text, audience=readers, sums=[self.against], rule="defence")

    @step("whether-to-roll-with-it")
    def whether_to_roll_with_it(self, view: View, character: Id) -> Question:
        """The GM's characters try it when the blow would most likely cost them their action anyway."""
        sheet, weapon = view.need(Sheet, character), self._weapon(view)
        harm = Harm.of(view.catalogue, sheet, self.dice, weapon.blow)
        known = may_read(view, character, self.character) is not None
        options = {PASS: Offer("Take the hit")}
        if can_roll_with(view, sheet, weapon) and (harm.hurts or not known):
            roll = rolling_total(view.catalogue, sheet)
            preview = Preview(chances=chances(sheet, roll, self.roll.value, RollWithTheBlow.goal, contest=True))
            cost = f"uses this turn's action; DEF {signed(ROLLING_DEF)} until the next"
            options[ROLL_WITH_IT] = Offer("Roll with the blow", cost=cost, preview=lambda _: preview)
        coming = f"{self.dice} {weapon.blow}{harm}" if known else f"{weapon.blow} damage"
        default = ROLL_WITH_IT if ROLL_WITH_IT in options and 2 * harm.stops > 1 else PASS
        return Question(f"{sheet.name} faces {coming}.", options, {"choice": default}, topic="rolling with the blow")

    @step("roll-with-it")
    def roll_with_it(self, draft: Draft, answer: Answer) -> Next:
        roll = rolling_total(draft.catalogue, draft.gm_view.need(Sheet, self.target))
        against = Total(label="Attack").add(self.roll.value, "attack", "Attack")
        return Call(RollWithTheBlow(character=self.target, roll=roll, against=against), self.rolled_with_it)

    @step("rolled-with-it")
    def rolled_with_it(self, draft: Draft, rolling: RollWithTheBlow) -> Next:
        self.halved = rolling.succeeds()
        self.spent |= rolling.spent
        return self.roll_damage(draft)

    @step("roll-damage")
    def roll_damage(self, draft: Draft) -> Next:
        return Throw(self.character, self.dice.handful, "damage", self.strike)

    @step("strike")
    def strike(self, draft: Draft, thrown: Thrown) -> Next:
        weapon, dice = self._weapon(draft.gm_view), self.dice
        source = f"{dice.handful} ({signed(dice.for_strength)}d6 for STR)" if dice.for_strength else ""
        damage = Total(label="Damage", owner=self.character).set_dice(thrown, source=source)
        hit = Hit(
            victim=self.target,
            by=self.character,
            blow=weapon.blow,
            damage=damage.add_any(dice.adds, "weapon", weapon.name),
            ceiling=2 * dice.most,
            halved=self.halved,
            spent=dict(self.spent),
        )
        return Call(hit, self.finish)

    @step("finish")
    def finish(self, draft: Draft, hit: Hit) -> Next:
        return DONE
