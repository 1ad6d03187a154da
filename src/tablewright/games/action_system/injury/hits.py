"""A hit, from the damage rolled to the marks on the sheet, with each side's Action Points between."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import EVERYONE, narrowest
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Card, Next, Question, Window, step
from tablewright.engine.prompts import require_free
from tablewright.engine.totals import Total
from tablewright.engine.turns import spend_turn
from tablewright.engine.views import View
from tablewright.games.action_system.armor import Blow, DamageForm, DamageType
from tablewright.games.action_system.attributes import SCALES, Scale
from tablewright.games.action_system.combat.turns import collapse, has_acted
from tablewright.games.action_system.injury.marking import fells, foreseen, grade_of, life_left, mark, stuns
from tablewright.games.action_system.injury.protection import Protection
from tablewright.games.action_system.rolls.action_points import BOOST, SPEND, Spending, spending_offer
from tablewright.games.action_system.sheets import Sheet, may_read
from tablewright.games.action_system.states import Wound

TYPE = Choice("type", "Type", [Pick(name, name) for name in ("blunt", "penetrating", "special")])
FORM = Choice("form", "Form", [Pick(name, name) for name in ("lethal", "stunning", "special")])


class Hit(Spending):
    """An attacker's points can raise `damage` as far as `ceiling`. `softened` counts the victim's.

    `location` is a roll on the table of hit locations, and `where` the place in words. A hit that lands `at_once` with
    the victim's own action does not stop it.
    """

    kind = "action.hit"
    victim: Id
    by: Id | None = None
    blow: Blow
    damage: Total
    ceiling: int = 0
    halved: bool = False
    softened: int = 0
    scale: Scale = "human"
    location: int | None = None
    where: str = ""
    at_once: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.victim, self.by] if self.by else [self.victim]

    def card(self, view: View) -> Card:
        victim = view.find(Sheet, self.victim)
        where = self.where and f" in the {self.where}"
        title = f"{view.figure(self.victim).name} is hit{where} for {self.damage.value} {self.blow}"
        return Card(title, [self.damage, self.through(view, victim)] if victim else [self.damage])

    def protection(self, view: View, victim: Sheet) -> Protection:
        return Protection.of(view, victim, self.blow, self.location, self.scale)

    def past(self, protection: Protection, raised_by: int = 0, points: int = 0) -> Total:
        return protection.through(self.damage.value + raised_by, halved=self.halved, points=self.softened + points)

    def through(self, view: View, victim: Sheet) -> Total:
        return self.past(self.protection(view, victim))

    def _raise_from(self, points: int) -> int:
        return max(0, min(points * BOOST, self.ceiling - self.damage.value))

    def _outlook(self, view: View, victim: Sheet, taken: int) -> str:
        return f"{taken} through: {foreseen(view, victim, taken, self.blow.form)}"

    def begin(self, draft: Draft) -> Next:
        return Window([self.by] if self.by else [], self.whether_to_raise, self.raise_damage, self.land)

    @step("whether-to-raise")
    def whether_to_raise(self, view: View, character: Id) -> Question:
        """Five more a point, up to twice what the attack could roll ("Increase Damage")."""
        sheet, victim = view.need(Sheet, character), may_read(view, character, self.victim)
        gain, most = self._raise_from(1), self._raise_from(self.spendable(sheet))
        worthwhile, kept, raised = most > 0, "", ""
        if victim:
            protection = self.protection(view, victim)
            now, next_up, at_best = (self.past(protection, raised_by=more).value for more in (0, gain, most))
            worthwhile = at_best > now and not fells(victim, now, self.blow.form)
            kept, raised = self._outlook(view, victim, now), self._outlook(view, victim, next_up)
        options = {PASS: Offer(f"Keep {self.damage.value}", preview=lambda _: Preview(note=kept))}
        if worthwhile:
            options[SPEND] = spending_offer(f"Make it {self.damage.value + gain}", sheet, raised)
        text = f"Does {sheet.name} hit harder?"
        return Question(text, options, {"choice": PASS}, topic="Action Points on damage dealt")

    @step("raise-damage")
    def raise_damage(self, draft: Draft, answer: Answer) -> Next:
        gain = self._raise_from(1)
        self.pay(draft, answer.character, f"for {gain} more damage", "boost-damage")
        self.damage.add(gain, "action-point", "Action Point")
        return self.begin(draft)

    @step("land")
    def land(self, draft: Draft) -> Next:
        return Window([self.victim], self.whether_to_soften, self.soften, self.take)

    @step("whether-to-soften")
    def whether_to_soften(self, view: View, character: Id) -> Question:
        """Five less a point ("Reduce Damage"). The GM's characters spend theirs only to stay on their feet."""
        sheet = view.need(Sheet, character)
        points, protection = self.spendable(sheet), self.protection(view, sheet)
        now, next_down, at_best = (self.past(protection, points=more).value for more in (0, 1, points))
        kept = foreseen(view, sheet, now, self.blow.form)
        options = {PASS: Offer(f"Take {now}", preview=lambda _: Preview(note=kept))}
        if at_best < now:
            verb = f"Take only {next_down}" if next_down else "Take none"
            options[SPEND] = spending_offer(verb, sheet, foreseen(view, sheet, next_down, self.blow.form))
        default = SPEND if fells(sheet, now, self.blow.form) and not fells(sheet, at_best, self.blow.form) else PASS
        text = f"How much of it does {sheet.name} take?"
        return Question(text, options, {"choice": default}, topic="Action Points on damage taken")

    @step("soften")
    def soften(self, draft: Draft, answer: Answer) -> Next:
        self.pay(draft, self.victim, "to soften the hit", "boost-damage")
        self.softened += 1
        return self.land(draft)

    @step("take")
    def take(self, draft: Draft) -> Next:
        view, victim = draft.gm_view, draft.get(Sheet, self.victim)
        through, before = self.through(view, victim), victim.state
        victim.fray.in_the_act |= self.at_once and not victim.out and not victim.stunned
        mark(view, victim, through.value, self.blow.form)
        if draft.keeps_log:
            self._tell(draft, victim, through)
        if self.blow.form == "lethal" and through.value and victim.state != "dead":
            self._wound(draft, victim, through.value)
        if victim.state:
            victim.stunned = 0
            collapse(draft, victim)
            if victim.state != before:
                text = f"{victim.name} is {victim.state}{', but acts in the same instant' * victim.fray.in_the_act}."
                self.log(draft, "action.felled", text, rule="zero-life", tone="bad")
        elif stuns(victim, through.value, self.blow.form):
            self._stun(draft, victim)
        return DONE

    def _tell(self, draft: Draft, victim: Sheet, through: Total) -> None:
        """Of a hit on a closed sheet, the players learn what was rolled and not what it did."""
        view = draft.gm_view
        readers, grade = victim.audience(view), grade_of(view, victim, through.value)
        if readers is not EVERYONE:
            self.log(draft, "action.struck", f"{self.title(view)}.", sums=[self.damage], rule="damage")
        where = self.where and f" to the {self.where}"
        result = f"takes {through.value} {self.blow.form} damage{where}: {life_left(victim)}."
        if self.blow.form == "lethal" and grade.bleeds:
            result += f" It is a {grade.id} wound."
        draft.log(
            "action.damage-taken",
            f"{victim.name} {result if through.value else 'is unharmed.'}",
            audience=narrowest(self.witnesses, readers),
            sums=[self.damage, through],
            rule="damage",
            tone="bad" if through.value else "plain",
        )

    def _wound(self, draft: Draft, victim: Sheet, taken: int) -> None:
        grade = grade_of(draft.gm_view, victim, taken)
        wound = Wound(id=draft.new_id(f"wound {victim.id}"), grade=grade.id, damage=taken, left=taken, where=self.where)
        wound.due, wound.fresh = grade.bleeds or None, victim.fray.in_the_act
        victim.wounds.append(wound)

    def _stun(self, draft: Draft, victim: Sheet) -> None:
        """The next action is lost, whether it falls in this turn or the one after ("Life")."""
        victim.stunned = 2 if victim.fray.in_the_act or has_acted(draft.gm_view, victim.id) else 1
        collapse(draft, victim)
        if not victim.fray.in_the_act:
            spend_turn(draft, victim.id)
        text = f"{victim.name} is stunned, and loses their next action."
        self.log(draft, "action.stunned", text, rule="stunned", tone="bad")

    def values(self, view: View) -> Iterator[Value]:
        yield number("damage", "Damage", self.damage.value, 0, 999)


class DealDamage(CharacterCommand):
    """Hurt a character with something other than an attack. Armour and Toughness apply."""

    kind = "action.damage"
    verb = "Deal damage"
    sent_by = "gm"
    amount: int
    type: DamageType = "blunt"
    form: DamageForm = "lethal"
    scale: Scale | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if sheet.out == "dead":
            return None
        require_free(view, character)

        def preview(values: Values) -> Preview:
            blow = Blow(type=values["type"], form=values["form"])
            through = Protection.of(view, sheet, blow, scale=values.get("scale") or "human").through(values["amount"])
            return Preview([through], note=f"Result: {foreseen(view, sheet, through.value, blow.form)}.")

        fields: list[Field] = [Number("amount", "Damage", 1, 999, 10), TYPE, FORM]
        if view.switch("scale"):
            fields.append(Choice("scale", "On the scale", [Pick(scale, scale) for scale in SCALES], "human"))
        return Offer(cls.verb, "Deal {amount} {type} {form}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        damage = Total(label="Damage").add(self.amount, "damage", f"Set by the {draft.game.words.gm}")
        blow = Blow(type=self.type, form=self.form)
        draft.start(Hit(victim=self.character, blow=blow, damage=damage, scale=self.scale or "human"))
