"""Shifts that would otherwise go to waste: overflow, and the spin of a fine defence."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, PASS, Answer, Ask, Call, Card, Next, Procedure, Question, step
from tablewright.engine.turns import act_next, conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for, price_of
from tablewright.games.spirit_of_the_century.belongings import conditions_of, impose
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.effects import Bonus, Exempt, Lasting
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.trials import Spin, move_to
from tablewright.games.spirit_of_the_century.zones import Zone, routes_from, zone_of

SAVED = "Saved spin"
COUNTERS = {
    "turnabout": "strike back with every shift",
    "riposte": "strike back for 1",
    "save-spin": "save it for your next attack",
    "throw": "throw them, as a free action",
    "catch": "catch it",
}


class Overflow(Procedure):
    """Spare shifts, for a supplemental action at once. It may not be an attack or an offensive maneuver."""

    kind = "sotc.overflow"
    character: Id
    shifts: int

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name} has {counted(self.shifts, 'shift')} of overflow")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.character, self.how_to_use_it, self.use)

    @step("how-to-use-it")
    def how_to_use_it(self, view: View, character: Id) -> Question:
        routes = routes_from(view, zone_of(view, character), Abilities(view, character))
        zones = [
            Pick(zone, view.need(Zone, zone).name) for zone, route in routes.items() if 0 < route.cost <= self.shifts
        ]
        options = {PASS: Offer("Let it go")}
        if zones:
            options["move"] = Offer("Move", "To {zone}", [Choice("zone", "Zone", zones)])
        options["act"] = Offer("Do it", "{what}", [Text("what", "Something harmless", "Snatch the map")])
        return Question("What does it buy?", options, {"choice": PASS}, topic="overflow")

    @step("use")
    def use(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "move":
            move_to(draft, self.character, answer["zone"], "overflow")
        elif answer.choice == "act":
            self.log(draft, "sotc.overflowed", f"{self.title(draft.gm_view)}: {answer['what']}", rule="overflow")
        return DONE


class FineDefence(Procedure):
    """A `defence` that won by three or more gives spin, or overflow, or whatever a stunt makes of it: just one."""

    kind = "sotc.fine-defence"
    defence: Attempt
    attacker: Id
    shifts: int

    def cast(self) -> Sequence[Id]:
        return [self.defence.character, self.attacker]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.defence.character).name} defends by {self.shifts}, and gains spin")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.defence.character, self.what_to_make_of_it, self.make)

    @step("what-to-make-of-it")
    def what_to_make_of_it(self, view: View, character: Id) -> Question:
        reckoning, options = Reckoning.of(view, self.defence), {}
        for name, words in COUNTERS.items():
            if stunt := reckoning.option(name):
                options[name] = Offer(f"{stunt.name}: {words}", cost=price_of(stunt.effect))
        options |= {"spin": Offer("Keep it for the next action"), "overflow": Offer("Use it as overflow")}
        free = next(choice for choice in ("riposte", "save-spin", "spin") if choice in options)
        return Question("What do you make of it?", options, {"choice": free}, topic="spin")

    @step("make")
    def make(self, draft: Draft, answer: Answer) -> Next:
        defender, name = answer.character, draft.gm_view.figure(answer.character).name
        if answer.choice == "overflow":
            return Call(Overflow(character=defender, shifts=self.shifts), self.finish)
        stunt = Reckoning.of(draft.gm_view, self.defence).option(answer.choice)
        if stunt is None:
            draft.add(Spin(owner=defender))
            self.log(draft, "sotc.spin-gained", f"{name} has spin for the next action.", rule="spin")
            return DONE
        pay_for(draft, defender, stunt, self.attacker)
        self.log(draft, "sotc.stunt-used", f"{name} uses {stunt.name}.", rule="stunt-effects")
        if answer.choice in ("riposte", "turnabout"):
            harm = Harm(by=defender, stress=1 if answer.choice == "riposte" else self.shifts)
            return Call(Hit(victim=self.attacker, harm=harm), self.finish)
        if answer.choice == "save-spin":
            saved = [
                effect
                for each in conditions_of(draft.gm_view, defender)
                if each.name == SAVED
                for effect in each.effects
            ]
            bonus = Bonus(bonus=1 + sum(each.bonus for each in saved if isinstance(each, Bonus)), during=["attack"])
            impose(draft, defender, Lasting(name=SAVED, once=True, effects=[bonus]))
        elif answer.choice == "throw" and conflict_in(draft.gm_view):
            only = Exempt(rule="barred", during=["attack", "maneuver", "block", "sprint"], not_during=["knockback"])
            throw = Exempt(rule="used-up", during=["maneuver"])
            impose(draft, defender, Lasting(name="A free throw", until="exchange", once=True, effects=[only, throw]))
            act_next(draft, defender, stunt.name)
        return DONE

    @step("finish")
    def finish(self, draft: Draft, _: Procedure) -> Next:
        return DONE
