"""An attack, from the choice of weapon and defence to the hit ("Attacking and Defending")."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Answer, Ask, Call, Card, Next, Procedure, Question, ThrowTogether, step
from tablewright.engine.throws import Thrown
from tablewright.engine.turns import require_turn, spend_turn, target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.actions import count_action, plan_fields
from tablewright.games.opening_the_dark.building import MODIFIER, ActionCommand, action_pool, base_pool
from tablewright.games.opening_the_dark.damage import Hit, base_damage, soak, track_of
from tablewright.games.opening_the_dark.defences import BLOCK, Defender
from tablewright.games.opening_the_dark.gear import Maneuver, Weapon
from tablewright.games.opening_the_dark.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.showing import log_rolls, pool_values, readable
from tablewright.games.opening_the_dark.will import spend_will, weigh, will_choice

INCREMENTS = range(1, 7)


def _range_penalty(increments: int) -> int:
    """Two dice for each range increment after the first ("Firearms")."""
    return -2 * (increments - 1)


def _maneuver(view: View, values: Values) -> Maneuver:
    return view.catalogue[Maneuver][values.get("maneuver") or view.catalogue[Weapon][values["weapon"]].maneuvers[0]]


def _attack_pool(view: View, sheet: Sheet, values: Values) -> Pool:
    maneuver = _maneuver(view, values)
    pool = action_pool(view, sheet, maneuver.attribute, maneuver.skill, values, "Attack")
    pool.size.add_any(maneuver.dice, "maneuver", maneuver.name)
    pool.size.add_any(_range_penalty(values.get("increments") or 1), "range", "Range")
    return pool


def _weapon_fields(view: View, sheet: Sheet, weapon: Weapon) -> list[Field] | None:
    """What there is to choose about a weapon, or None if the turn has no dice left for it."""
    picks = []
    for maneuver in (view.catalogue[Maneuver][id] for id in weapon.maneuvers):
        plans = plan_fields(view, sheet, base_pool(view, sheet, maneuver.attribute, maneuver.skill))
        if plans is not None:
            picks.append(Pick(maneuver.id, maneuver.name, plans))
    if not picks:
        return None
    fields: list[Field] = [Choice("maneuver", "How", picks)] if len(weapon.maneuvers) > 1 else [*picks[0].fields]
    if feet := weapon.increment:
        labels = {n: f"up to {n * feet} ft" + (f" ({signed(_range_penalty(n))})" if n > 1 else "") for n in INCREMENTS}
        fields.append(Choice("increments", "Range", [Pick(n, label) for n, label in labels.items()]))
    return fields


def _preview(view: View, sheet: Sheet, values: Values) -> Preview:
    build = partial(_attack_pool, view, sheet)
    target = view.find(Sheet, values["target"])
    defender = target and Defender(view, target, view.catalogue[Weapon][values["weapon"]])
    if defender and (likeliest := defender.likeliest()):
        defence = defender.pool(likeliest)
        dice = "faint hope" if defence.faint else counted(defence.size.value, "die", "dice")
        goal = f"to hit past a {likeliest['defence']} ({dice})"
        opposed = weigh(sheet, values, build, goal, lambda pool: pool.chance_to_beat(defence))
        return replace(
            opposed, chances={**opposed.chances, "to hit if undefended": build(values).chance_of_at_least(1)}
        )
    note = "They cannot dodge or parry." if target else "You do not know how well they can defend."
    goal = "to hit" if target else "to hit if undefended"
    return weigh(sheet, values, build, goal, lambda pool: pool.chance_of_at_least(1), note=note)


class MakeAttack(ActionCommand):
    """Attack with a weapon or bare hands. `increments` is the range, in the weapon's range increments."""

    kind = "dark.attack"
    verb = "Attack"
    quick = True
    target: Id
    weapon: str | None = None
    maneuver: str | None = None
    increments: int = 1

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_turn(view, character)
        sheet = view.need(Sheet, character)
        weapons = [
            Pick(weapon.id, weapon.name, choices)
            for weapon in sheet.arms(view.catalogue)
            if (choices := _weapon_fields(view, sheet, weapon)) is not None
        ]
        if not weapons:
            raise Refusal("no-actions-left", f"{sheet.name} has no action left to attack with in this turn.")
        fields = (target_choice(view, character), Choice("weapon", "Weapon", weapons), will_choice(sheet), MODIFIER)
        sentence = "Attack {target} with {weapon}"
        return Offer(cls.verb, sentence, fields, sheet.name, preview=partial(_preview, view, sheet))

    def apply(self, draft: Draft) -> None:
        values = self.model_dump()
        pool = _attack_pool(draft.view, draft.view.need(Sheet, self.character), values)
        self.pay_for(draft, pool)
        weapon, maneuver = values["weapon"], _maneuver(draft.view, values).id
        draft.start(
            Attack(attacker=self.character, defender=self.target, weapon=weapon, maneuver=maneuver, attack=pool)
        )


class Attack(Procedure):
    """The defender answers before any dice fall. `defended_by` names the defence, if there is one."""

    kind = "dark.attack"
    holds_turn = True
    attacker: Id
    defender: Id
    weapon: str
    maneuver: str
    attack: Pool
    defended_by: str | None = None
    defence: Pool | None = None

    def cast(self) -> Sequence[Id]:
        return [self.attacker, self.defender]

    def _pools(self) -> dict[Id, Pool]:
        return {self.attacker: self.attack} | ({self.defender: self.defence} if self.defence else {})

    def _defender(self, view: View) -> Defender:
        return Defender(view, view.need(Sheet, self.defender), view.catalogue[Weapon][self.weapon])

    def card(self, view: View) -> Card:
        weapon, maneuver = view.catalogue[Weapon][self.weapon], view.catalogue[Maneuver][self.maneuver]
        how = weapon.name if maneuver.id == weapon.maneuvers[0] else f"{weapon.name}, {maneuver.name.lower()}"
        title = f"{view.figure(self.attacker).name} attacks {view.figure(self.defender).name} ({how})"
        return Card(title, readable(view, *(pool.size for pool in self._pools().values())))

    def begin(self, draft: Draft) -> Next:
        return Ask(self.defender, self.how_to_defend, self.defend)

    @step("how-to-defend")
    def how_to_defend(self, view: View, character: Id) -> Question:
        return self._defender(view).question(self.attack if view.find(Sheet, self.attacker) else None)

    @step("defend")
    def defend(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "defend":
            self.defended_by, self.defence = answer["defence"], self._defender(draft.gm_view).pool(answer.values)
            spend_will(draft, self.defender, answer["will"], self.defence)
            if plan := answer.values.get("plan"):
                count_action(draft, self.defender, plan)
                if plan != "multiple":
                    spend_turn(draft, self.defender)
        return ThrowTogether({id: pool.handful for id, pool in self._pools().items()}, "this exchange", self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        """Ties go to the defender. A block does not oppose the attack, or any margin would already be a miss."""
        pools = self._pools()
        for character, thrown in throws.items():
            pools[character].settle(thrown)
        defence = self.defence.successes.value if self.defence else 0
        blocked, opposing = (defence, 0) if self.defended_by == BLOCK else (0, defence)
        margin = self.attack.successes.value - opposing
        rolls = [(pool.size, pool.successes) for pool in pools.values()]
        text = self._result(draft.gm_view, margin)
        log_rolls(draft, self, "dark.attacked", text, rolls, rule="attack", tone="good" if margin > 0 else "bad")
        return Call(self._hit(draft, margin, blocked), self.finish) if margin > 0 else DONE

    def _result(self, view: View, margin: int) -> str:
        against = f"against a {self.defended_by}" if self.defended_by else "undefended"
        result = "a critical failure" if self.attack.critical else f"a hit by {margin}" if margin > 0 else "a miss"
        fumbled = f" The {self.defended_by} is a critical failure." if self.defence and self.defence.critical else ""
        return f"{self.title(view)}, {against}: {result}.{fumbled}"

    def _hit(self, draft: Draft, margin: int, blocked: int) -> Hit:
        view = draft.gm_view
        weapon, maneuver = view.catalogue[Weapon][self.weapon], view.catalogue[Maneuver][self.maneuver]
        track = track_of(weapon, maneuver)
        dice = base_damage(view, view.need(Sheet, self.attacker), weapon, maneuver).add(margin, "margin", "Margin")
        soak(view, dice, view.need(Sheet, self.defender), weapon, track, blocked)
        return Hit.on(draft, self.defender, track, dice)

    @step("finish")
    def finish(self, draft: Draft, hit: Hit) -> Next:
        return DONE

    def values(self, view: View) -> Iterator[Value]:
        if self.wait and self.wait.mode != "call":
            yield from pool_values(view, self, "attack", self.attack)
            if self.defence:
                yield from pool_values(view, self, "defence", self.defence)
