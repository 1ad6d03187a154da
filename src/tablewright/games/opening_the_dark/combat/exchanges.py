"""An attack under way, from the choice of defence to what the hit does ("Attacking and Defending")."""

from collections.abc import Iterator, Sequence
from typing import Self

from tablewright.engine.common.conflicts import StartConflict, in_play, likely
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Answer, Ask, Call, Card, Next, Procedure, Question, ThrowTogether, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.combat.defences import BLOCK, CLINCH, RUN, Defender
from tablewright.games.opening_the_dark.combat.positions import take_hold
from tablewright.games.opening_the_dark.combat.striking import Strike
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.gear import Maneuver, Track, Weapon
from tablewright.games.opening_the_dark.holds import let_go
from tablewright.games.opening_the_dark.injury.damage import Hit, base_damage, soak
from tablewright.games.opening_the_dark.rolls.actions import count_action
from tablewright.games.opening_the_dark.rolls.extras import pay_for_roll
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.showing import log_rolls, pool_values, readable
from tablewright.games.opening_the_dark.sheets import Sheet


class Attack(Procedure):
    """The defender answers before any dice fall. `defended_by` names the defence, if there is one.

    `damage` is the dice before margin and Toughness. `made_of` is the vulnerability that the weapon would count as.
    A sneak attack that `opens` a fight is followed by initiative.
    """

    kind = "dark.attack"
    holds_turn = True
    attacker: Id
    defender: Id
    weapon: str
    maneuver: str
    attack: Pool
    defended_by: str | None = None
    defence: Pool | None = None
    damage: Total | None = None
    made_of: str = ""
    takedown: bool = False
    surprise: bool = False
    opens: bool = False

    @classmethod
    def of(cls, strike: Strike, defender: Id, pool: Pool) -> Self:
        sheet, values = strike.sheet, strike.values
        surprise = bool(sheet.having("ambush", defender))
        return cls(
            attacker=sheet.id,
            defender=defender,
            weapon=strike.weapon.id,
            maneuver=strike.maneuver.id,
            attack=pool,
            damage=strike.damage(),
            made_of=values.get("made_of") or "",
            takedown=bool(values.get("takedown")),
            surprise=surprise,
            opens=not conflict_in(strike.view) and (surprise or bool(sheet.having("feint", defender))),
        )

    def cast(self) -> Sequence[Id]:
        return [self.attacker, self.defender]

    def _pools(self) -> dict[Id, Pool]:
        return {self.attacker: self.attack} | ({self.defender: self.defence} if self.defence else {})

    def defending(self, view: View) -> Defender:
        weapon, maneuver = view.catalogue[Weapon][self.weapon], view.catalogue[Maneuver][self.maneuver]
        return Defender(view, view.need(Sheet, self.defender), weapon, maneuver, self.surprise)

    def card(self, view: View) -> Card:
        weapon, maneuver = view.catalogue[Weapon][self.weapon], view.catalogue[Maneuver][self.maneuver]
        how = weapon.name if maneuver.id == weapon.maneuvers[0] else f"{weapon.name}, {maneuver.name.lower()}"
        title = f"{view.figure(self.attacker).name} attacks {view.figure(self.defender).name} ({how})"
        return Card(title, readable(view, *(pool.size for pool in self._pools().values())))

    def begin(self, draft: Draft) -> Next:
        return Ask(self.defender, self.how_to_defend, self.defend)

    @step("how-to-defend")
    def how_to_defend(self, view: View, character: Id) -> Question:
        return self.defending(view).question(self.attack if view.find(Sheet, self.attacker) else None)

    @step("defend")
    def defend(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "defend":
            self.defended_by, self.defence = answer["defence"], self.defending(draft.gm_view).pool(answer.values)
            pay_for_roll(draft, self.defender, self.defence, answer.values)
            if plan := answer.values.get("plan"):
                count_action(draft, self.defender, plan)
                if self.defended_by == "dodge" and draft.catalogue[Weapon][self.weapon].high_velocity:
                    turn = draft.get(Sheet, self.defender).turn
                    turn.moved = max(turn.moved, RUN)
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
        if draft.keeps_log:
            self._tell(draft, margin)
        if margin <= 0:
            self._foiled(draft, defence, -margin)
        elif self._land(draft, margin):
            return Call(self.hit(draft.gm_view, margin, blocked), self.finish)
        return self.finish(draft, None)

    def _tell(self, draft: Draft, margin: int) -> None:
        rolls = [(pool.size, pool.successes) for pool in self._pools().values()]
        text, rule = self._result(draft.gm_view, margin), "surprise" if self.surprise else "attack"
        log_rolls(draft, self.witnesses, "dark.attacked", text, rolls, rule=rule, tone="good" if margin > 0 else "bad")

    def _result(self, view: View, margin: int) -> str:
        article = "an" if self.defended_by == "escape" else "a"
        against = f"against {article} {self.defended_by}" if self.defended_by else "undefended"
        result = "a critical failure" if self.attack.critical else f"a hit by {margin}" if margin > 0 else "a miss"
        fumbled = f" The {self.defended_by} is a critical failure." if self.defence and self.defence.critical else ""
        return f"{self.title(view)}, {'from ambush' if self.surprise else against}: {result}.{fumbled}"

    def _say(self, draft: Draft, text: str, rule: str = "grappling") -> None:
        names = {role: draft.gm_view.figure(getattr(self, role)).name for role in ("attacker", "defender")}
        self.log(draft, "dark.grappled", text.format_map(names), rule=rule)

    def _foiled(self, draft: Draft, successes: int, margin: int) -> None:
        clinch = draft.get(Sheet, self.defender).clinch
        if self.defended_by == CLINCH and successes:
            take_hold(draft, self.defender, self.attacker, successes, margin)
            self._say(draft, "{defender} has {attacker} in a clinch.")
        elif self.defended_by == "escape" and successes and clinch and clinch.partner == self.attacker:
            let_go(draft, self.defender)
            self._say(draft, "{defender} is free.")

    def _land(self, draft: Draft, margin: int) -> bool:
        """Whatever a hit does besides damage. Says whether there is damage too."""
        maneuver, successes = draft.catalogue[Maneuver][self.maneuver], self.attack.successes.value
        if maneuver.does == "clinch":
            take_hold(draft, self.attacker, self.defender, successes, margin)
            self._say(draft, "{attacker} has {defender} in a clinch" + (", on the ground." if self.takedown else "."))
            for character in self.cast() if self.takedown else ():
                draft.get(Sheet, character).renew(Effect(type="note", name="On the ground"))
        elif maneuver.does:
            self._wrest(draft, keeping=maneuver.does == "take")
        elif maneuver.id == "lock":
            take_hold(draft, self.attacker, self.defender, successes, margin, lock=True)
        elif maneuver.id == "throw-opponent":
            let_go(draft, self.attacker)
            self._say(draft, f"{{defender}} is thrown up to {counted(successes, 'foot', 'feet')}.")
        return not maneuver.does

    def _wrest(self, draft: Draft, *, keeping: bool) -> None:
        """It takes as many successes as the holder's Strength, unless they gave that up to clinch."""
        holder, rule = draft.get(Sheet, self.defender), "grappling" if keeping else "melee"
        if self.attack.successes.value < holder.attribute("strength") and not (keeping and self.defended_by == CLINCH):
            self._say(draft, "{defender}'s grip is too strong.", rule)
            return
        weapons = draft.catalogue[Weapon]
        held = next((id for id in holder.weapons if weapons[id].group != "natural"), None)
        if held:
            holder.weapons.remove(held)
            fired = holder.fired.pop(held, 0)
            if keeping:
                taker = draft.get(Sheet, self.attacker)
                taker.weapons = list(dict.fromkeys([*taker.weapons, held]))
                taker.fired |= {held: fired} if fired else {}
        what = f"the {weapons[held].name}" if held else "what was held"
        self._say(draft, f"{{attacker}} {'takes' if keeping else 'knocks away'} {what} from {{defender}}.", rule)

    def hit(self, view: View, margin: int, blocked: int) -> Hit:
        weapon, maneuver = view.catalogue[Weapon][self.weapon], view.catalogue[Maneuver][self.maneuver]
        attacker, victim = view.need(Sheet, self.attacker), view.need(Sheet, self.defender)
        bane = ("electricity" if weapon.electric else self.made_of) in victim.vulnerabilities
        track: Track = "health" if maneuver.vital or bane or attacker.spirit else weapon.track
        dice = (self.damage or base_damage(view, attacker, weapon, maneuver)).add(margin, "margin", "Margin")
        soak(view, dice, victim, track, weapon, blocked=blocked, bane=bane)
        # An open sheet's lack of a body is an objection to the attack. A closed one's is found out the hard way.
        bodiless = victim.spirit and not victim.having("corporeal") and not (attacker.spirit or bane)
        if bodiless and victim.shown != "sheet":
            dice.add_any(-dice.value, "least", "Nothing solid to hurt")
        return Hit.on(view, self.defender, track, dice, bane=bane)

    @step("finish")
    def finish(self, draft: Draft, hit: Hit | None) -> Next:
        view = draft.gm_view
        if self.opens and not conflict_in(view):
            able = in_play(view)
            drawn_in = {*likely(able), *self.cast()}
            StartConflict(combatants=[each.id for each in able if each.id in drawn_in]).apply(draft)
        return DONE

    def values(self, view: View) -> Iterator[Value]:
        if self.wait and self.wait.mode != "call":
            yield from pool_values(view, self, "attack", self.attack)
            if self.defence:
                yield from pool_values(view, self, "defence", self.defence)
