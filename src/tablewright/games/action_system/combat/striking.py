"""An attack on one person, from the chance to defend, through the roll to hit, to each round's damage."""

from collections.abc import Sequence

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import DONE, PASS, Answer, Ask, Call, Card, Next, Question, Throw, Window, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import has_turn_left
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.action_system.actions import Action
from tablewright.games.action_system.armor import Location
from tablewright.games.action_system.belongings import Hold, holds_of
from tablewright.games.action_system.combat import defences
from tablewright.games.action_system.combat.attack_odds import Harm, blow_of, location_dice
from tablewright.games.action_system.combat.timing import cut_in
from tablewright.games.action_system.combat.turns import at_once, can_abort
from tablewright.games.action_system.derived import defence, moved_this_turn, reach
from tablewright.games.action_system.dice import DICE, ONE_DIE, method_of
from tablewright.games.action_system.injury.hits import Hit
from tablewright.games.action_system.injury.protection import location_at
from tablewright.games.action_system.rolls.throwing import Roll, chances
from tablewright.games.action_system.sheets import Sheet, may_read
from tablewright.games.action_system.weapons import DamageDice, Weapon

ROLL_WITH_IT, CUT_IN = "roll-with-it", "act-first"
VERBS = {"": "attacks", "grab": "grabs at", "bind": "tries to bind", "throw": "tries to throw"}


def hits_from(effect: int, most: int, per_hit: int) -> int:
    """One round, and another for every so many full points of effect ("Autofire")."""
    return min(most, 1 + effect // per_hit)


class Attack(Roll):
    """A target who is `warned` may dodge or block first, or use a held action, which saves the `rounds`.

    A `maneuver` is a grab, a bind or a throw. Up to `most_hits` rounds can land, each further one for `per_hit` points
    of effect, and `rounds_left` counts them off. `location` is the roll for where the present one lands, which stays as
    it is if the shot was `called`.
    """

    kind = "action.attack"
    holds_turn = True
    goal: str = "hit"
    target: Id
    weapon: str
    dice: DamageDice
    rounds: int = 0
    maneuver: str = ""
    warned: bool = False
    most_hits: int = 1
    per_hit: int = 2
    called: bool = False
    location: int | None = None
    landed: bool = False
    halved: bool = False
    rounds_left: int = 1

    def cast(self) -> Sequence[Id]:
        return [self.character, self.target]

    def _weapon(self, view: View) -> Weapon:
        return view.catalogue[Weapon][self.weapon]

    def card(self, view: View) -> Card:
        attacker, target = view.figure(self.character).name, view.figure(self.target).name
        weapon = "" if self.maneuver else f" with {self._weapon(view).phrase}"
        if self.landed:
            return Card(f"{attacker} {'throws' if self.maneuver == 'throw' else 'hits'} {target}{weapon}")
        sums = [self.roll] if self.roll.dice else []
        if view.find(Sheet, self.target):
            sums.append(self.against)
        return Card(f"{attacker} {VERBS[self.maneuver]} {target}{weapon}", sums)

    def worth(self, points: int = 0) -> int:
        return hits_from(self.effect_number(points), self.most_hits, self.per_hit) if self.succeeds(points) else 0

    def standing(self) -> str:
        if self.most_hits > 1 and self.succeeds():
            return f"has {counted(self.worth(), 'hit')}, and a point would make it {self.worth(1)}"
        return super().standing()

    def begin(self, draft: Draft) -> Next:
        target = draft.gm_view.need(Sheet, self.target)
        asked = (
            self.warned and can_abort(draft.gm_view, target) and target.stance != "dodging" and not target.fray.ready
        )
        return Window([target.id] if asked else [], self.whether_to_defend, self.defend, self.let_fly)

    def _against(self, view: View, target: Sheet, attacker: Sheet | None) -> Total:
        """DEF for how the target now stands, with whatever else had gone into it."""
        against = defence(view, target, self._weapon(view), attacker)
        against.parts += [part for part in self.against.parts if part.type == "target" or part.source == "Correction"]
        return against

    @step("whether-to-defend")
    def whether_to_defend(self, view: View, character: Id) -> Question:
        sheet, attacker = view.need(Sheet, character), may_read(view, character, self.character)

        def option(verb: str, against: int, cost: str = "") -> Offer:
            chance = {"to be hit": DICE[method_of(view)].chance(self.roll.bonus, against)} if attacker else {}
            return Offer(verb, cost=cost, preview=lambda _: Preview(chances=chance))

        gait = sheet.fray.gait if moved_this_turn(view, sheet) else ""
        options = {PASS: option("Keep my action", self.against.value)}
        for id in ("dodge", "block") if defences.blocking_total(view, sheet, self._weapon(view)) else ("dodge",):
            action = view.catalogue[Action][id]
            guarded = sheet.model_copy(
                update={"stance": action.stance, "fray": sheet.fray.model_copy(update={"aim": 0, "gait": gait})}
            )
            cost = f"DEF {signed(action.defence)}{', then a roll to turn it aside' * (id == 'block')}"
            options[id] = option(action.name, self._against(view, guarded, attacker).value, cost)
        if sheet.fray.trigger and self.caller is None and has_turn_left(view, character):
            options[CUT_IN] = Offer("Act first", cost=f"if this is {sheet.fray.trigger}")
        text = f"Does {sheet.name} give up this turn's action to defend?"
        return Question(text, options, {"choice": PASS}, topic="dodging and blocking")

    @step("defend")
    def defend(self, draft: Draft, answer: Answer) -> Next:
        view = draft.gm_view
        if answer.choice == CUT_IN:
            fired = draft.get(Sheet, self.character).fired
            if self.rounds:
                fired[self.weapon] = max(0, fired.get(self.weapon, 0) - self.rounds)
            cut_in(draft, self.target, self.character)
            return DONE
        defences.take_guard(draft, self.target, answer.choice)
        self.against = self._against(view, view.need(Sheet, self.target), view.need(Sheet, self.character))
        return self.let_fly(draft)

    @step("let-fly")
    def let_fly(self, draft: Draft) -> Next:
        return self.throw(draft, "the attack")

    def _as_target(self) -> Total:
        return Total(label="Attack").add(self.roll.value, "attack", "Attack")

    def conclude(self, draft: Draft) -> Next:
        if draft.keeps_log:
            self._tell(draft)
        if not self.succeeds():
            return DONE
        view, target = draft.gm_view, draft.gm_view.need(Sheet, self.target)
        if target.fray.ready and (roll := defences.blocking_total(view, target, self._weapon(view))):
            return Call(defences.Block(character=target.id, roll=roll, against=self._as_target()), self.blocked)
        return self._land(draft)

    def _tell(self, draft: Draft) -> None:
        """A closed sheet's DEF goes to the GM alone."""
        view, hit = draft.gm_view, self.succeeds()
        target = view.need(Sheet, self.target)
        readers = target.audience(view)
        result = "a miss" if not hit else counted(self.worth(), "hit") if self.most_hits > 1 else "a hit"
        if readers is EVERYONE and hit and self.roll.value < self.against.value:
            result += f" on {self.thrown_with.best}"
        sums = [self.roll, self.against] if readers is EVERYONE else [self.roll]
        rule = (
            view.catalogue[Action][self.maneuver].rule
            if self.maneuver
            else "autofire"
            if self.most_hits > 1
            else "attack"
        )
        self.log(draft, "action.attacked", f"{self.title(view)}: {result}.", sums=sums, rule=rule, tone=self.tone)
        if readers is not EVERYONE:
            text = f"What it took to hit {target.name}."
            draft.log("action.defended", text, audience=readers, sums=[self.against], rule="defence")

    @step("blocked")
    def blocked(self, draft: Draft, block: defences.Block) -> Next:
        self.spent |= block.spent
        if not block.succeeds():
            return self._land(draft)
        draft.get(Sheet, self.target).fray.blocked = self.character
        return DONE

    def _land(self, draft: Draft) -> Next:
        view, weapon = draft.gm_view, self._weapon(draft.gm_view)
        attacker, target = draft.get(Sheet, self.character), draft.get(Sheet, self.target)
        if 0 < reach(attacker, weapon) < reach(target, view.catalogue[Weapon][target.in_hand]):
            target.fray.passed_by = list(dict.fromkeys([*target.fray.passed_by, attacker.id]))
        for hold in holds_of(view, target.id) if self.maneuver else ():
            if hold.owner == attacker.id:
                draft.remove(hold.id)
        if self.maneuver in ("grab", "bind"):
            hold = draft.add(
                Hold(owner=attacker.id, held=target.id, grip="bound" if self.maneuver == "bind" else "grabbed")
            )
            self.log(draft, "action.held", f"{hold.title(view)}.", rule=view.catalogue[Action][self.maneuver].rule)
            return DONE
        self.landed, self.rounds_left = True, self.worth()
        target.fray.prone |= self.maneuver == "throw"
        asked = [target.id] if not weapon.range and can_abort(view, target) else []
        return Window(asked, self.whether_to_roll_with_it, self.roll_with_it, self.roll_damage)

    @step("whether-to-roll-with-it")
    def whether_to_roll_with_it(self, view: View, character: Id) -> Question:
        """The GM's characters try it when the blow would most likely cost them their action anyway."""
        sheet, weapon = view.need(Sheet, character), self._weapon(view)
        attacker = may_read(view, character, self.character)
        where = location_dice(weapon) if view.switch("hit-locations") else None
        harm = Harm.of(view, sheet, self.dice, blow_of(view, weapon), where, attacker.scale if attacker else "human")
        options = {PASS: Offer("Take the hit")}
        if can_abort(view, sheet) and (harm.hurts or not attacker):
            odds = chances(
                view, sheet, defences.rolling_total(view, sheet), self.roll.value, "halve the damage", "beat"
            )
            bonus = view.catalogue[Action]["roll-with-the-blow"].defence
            cost = f"uses this turn's action; DEF {signed(bonus)} until the next"
            options[ROLL_WITH_IT] = Offer("Roll with the blow", cost=cost, preview=lambda _: Preview(chances=odds))
        coming = f"{self.dice} {weapon.blow}{harm}" if attacker else f"{weapon.blow} damage"
        default = ROLL_WITH_IT if ROLL_WITH_IT in options and 2 * harm.stops > 1 else PASS
        return Question(f"{sheet.name} faces {coming}.", options, {"choice": default}, topic="rolling with the blow")

    @step("roll-with-it")
    def roll_with_it(self, draft: Draft, answer: Answer) -> Next:
        roll = defences.rolling_total(draft.gm_view, draft.gm_view.need(Sheet, self.target))
        return Call(
            defences.RollWithTheBlow(character=self.target, roll=roll, against=self._as_target()), self.rolled_with_it
        )

    @step("rolled-with-it")
    def rolled_with_it(self, draft: Draft, rolling: defences.RollWithTheBlow) -> Next:
        self.halved = rolling.succeeds()
        self.spent |= rolling.spent
        return self.roll_damage(draft)

    @step("roll-damage")
    def roll_damage(self, draft: Draft) -> Next:
        if draft.gm_view.switch("hit-locations") and not self.called and not self.maneuver:
            return Throw(
                self.character, location_dice(self._weapon(draft.gm_view)).handful, "where it lands", self.located
            )
        return Throw(self.character, self.dice.handful, "damage", self.strike)

    @step("located")
    def located(self, draft: Draft, thrown: Thrown) -> Next:
        self.location = sum(thrown.faces) + location_dice(self._weapon(draft.gm_view)).adds
        if draft.gm_view.switch("move-location") and self.effect_number() > 1:
            return Ask(self.character, self.where_to_move_it, self.move_it)
        return Throw(self.character, self.dice.handful, "damage", self.strike)

    @step("where-to-move-it")
    def where_to_move_it(self, view: View, character: Id) -> Question:
        """A row up or down the table for every two points of effect ("Adjusting the Location")."""
        rows, rolled = list(view.catalogue[Location].values()), location_at(view, self.location or 0)
        near = [row for index, row in enumerate(rows) if abs(index - rows.index(rolled)) <= self.effect_number() // 2]
        choice = Choice(
            "location",
            "Location",
            [Pick(row.id, f"{row.name} ({row.summary})", name=row.name) for row in near],
            rolled.id,
        )
        default = {"choice": "place", "location": max(near, key=lambda row: row.halves).id}
        return Question(
            f"The dice say {rolled.name.lower()}.", {"place": Offer("Strike", "Hit the {location}", [choice])}, default
        )

    @step("move-it")
    def move_it(self, draft: Draft, answer: Answer) -> Next:
        rolls = draft.catalogue[Location][answer["location"]].rolls
        self.location = self.location if self.location in rolls else rolls[-1]
        return Throw(self.character, self.dice.handful, "damage", self.strike)

    def _where(self, draft: Draft) -> str:
        if self.location is None:
            return ""
        place = location_at(draft.gm_view, self.location)
        if self.called or not place.sided:
            return place.name.lower()
        return f"{'left' if ONE_DIE.throw(draft).faces[0] <= 3 else 'right'} {place.name.lower()}"

    @step("strike")
    def strike(self, draft: Draft, thrown: Thrown) -> Next:
        view, weapon = draft.gm_view, self._weapon(draft.gm_view)
        hit = Hit(
            victim=self.target,
            by=self.character,
            blow=blow_of(view, weapon),
            damage=self.dice.total(thrown, weapon.name, self.character),
            ceiling=2 * self.dice.most,
            halved=self.halved,
            spent=dict(self.spent),
            scale=view.need(Sheet, self.character).scale,
            location=self.location,
            where=self._where(draft),
            at_once=at_once(view, self.character, self.target),
        )
        return Call(hit, self.finish)

    @step("finish")
    def finish(self, draft: Draft, hit: Hit) -> Next:
        self.spent |= hit.spent
        self.rounds_left -= 1
        alive = draft.gm_view.need(Sheet, self.target).state != "dead"
        return self.roll_damage(draft) if self.rounds_left > 0 and alive else DONE
