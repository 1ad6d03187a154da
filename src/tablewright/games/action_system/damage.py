"""A hit, from the damage rolled to the marks on the sheet, with each side's Action Points between."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import EVERYONE, narrowest
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Card, Next, Question, Window, step
from tablewright.engine.prompts import require_free
from tablewright.engine.totals import Total
from tablewright.engine.turns import spend_turn
from tablewright.engine.views import View
from tablewright.games.action_system.action_points import BOOST, SPEND, Spending, spending_offer
from tablewright.games.action_system.armor import Blow, DamageForm, DamageType
from tablewright.games.action_system.injury import fells, foreseen, gets_through, mark, protection, stuns
from tablewright.games.action_system.sheets import Sheet, may_read
from tablewright.games.action_system.turns import has_acted


class Hit(Spending):
    """An attacker's points can raise `damage` as far as `ceiling`. `softened` counts the victim's."""

    kind = "action.hit"
    victim: Id
    by: Id | None = None
    blow: Blow
    damage: Total
    ceiling: int = 0
    halved: bool = False
    softened: int = 0

    def cast(self) -> Sequence[Id]:
        return [self.victim, self.by] if self.by else [self.victim]

    def card(self, view: View) -> Card:
        victim = view.find(Sheet, self.victim)
        title = f"{view.figure(self.victim).name} is hit for {self.damage.value} {self.blow}"
        return Card(title, [self.damage, self._through(view, victim)] if victim else [self.damage])

    def _through(self, view: View, victim: Sheet, *, raised_by: int = 0, points: int = 0) -> Total:
        layers = protection(view.catalogue, victim, self.blow)
        return gets_through(self.damage.value + raised_by, layers, halved=self.halved, points=self.softened + points)

    def _raise_from(self, points: int) -> int:
        return max(0, min(points * BOOST, self.ceiling - self.damage.value))

    def _outlook(self, victim: Sheet, taken: int) -> str:
        return f"{taken} through: {foreseen(victim, taken, self.blow.form)}"

    def begin(self, draft: Draft) -> Next:
        return Window([self.by] if self.by else [], self.whether_to_raise, self.raise_damage, self.land)

    @step("whether-to-raise")
    def whether_to_raise(self, view: View, character: Id) -> Question:
        """Five more a point, up to twice what the attack could roll ("Increase Damage")."""
        sheet, victim = view.need(Sheet, character), may_read(view, character, self.victim)
        gain, most = self._raise_from(1), self._raise_from(self.spendable(sheet))
        worthwhile, kept, raised = most > 0, "", ""
        if victim:
            now, next_up, at_best = (self._through(view, victim, raised_by=more).value for more in (0, gain, most))
            worthwhile = at_best > now and not fells(victim, now)
            kept, raised = self._outlook(victim, now), self._outlook(victim, next_up)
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
        points = self.spendable(sheet)
        now, next_down, at_best = (self._through(view, sheet, points=more).value for more in (0, 1, points))
        kept = foreseen(sheet, now, self.blow.form)
        options = {PASS: Offer(f"Take {now}", preview=lambda _: Preview(note=kept))}
        if at_best < now:
            verb = f"Take only {next_down}" if next_down else "Take none"
            options[SPEND] = spending_offer(verb, sheet, foreseen(sheet, next_down, self.blow.form))
        default = SPEND if fells(sheet, now) and not fells(sheet, at_best) else PASS
        text = f"How much of it does {sheet.name} take?"
        return Question(text, options, {"choice": default}, topic="Action Points on damage taken")

    @step("soften")
    def soften(self, draft: Draft, answer: Answer) -> Next:
        self.pay(draft, self.victim, "to soften the hit", "boost-damage")
        self.softened += 1
        return self.land(draft)

    @step("take")
    def take(self, draft: Draft) -> Next:
        victim = draft.get(Sheet, self.victim)
        through, was_out = self._through(draft.gm_view, victim), victim.out
        mark(victim, through.value, self.blow.form)
        self._tell(draft, victim, through)
        if victim.out:
            victim.stunned, victim.stance = 0, ""
            if victim.out != was_out:
                self.log(draft, "action.felled", f"{victim.name} is {victim.out}.", rule="zero-life", tone="bad")
        elif stuns(victim, through.value):
            self._stun(draft, victim)
        return DONE

    def _tell(self, draft: Draft, victim: Sheet, through: Total) -> None:
        """Of a hit on a closed sheet, the players learn what was rolled and not what it did."""
        readers = victim.audience(draft.gm_view)
        if readers is not EVERYONE:
            self.log(draft, "action.struck", f"{self.title(draft.gm_view)}.", sums=[self.damage], rule="damage")
        left = f"{victim.life} of {victim.full_life} LIF left".replace("-", "−")
        result = f"takes {through.value} {self.blow.form} damage: {left}" if through.value else "is unharmed"
        draft.log(
            "action.damage-taken",
            f"{victim.name} {result}.",
            audience=narrowest(self.witnesses, readers),
            sums=[self.damage, through],
            rule="damage",
            tone="bad" if through.value else "plain",
        )

    def _stun(self, draft: Draft, victim: Sheet) -> None:
        """The next action is lost, whether it falls in this turn or the one after ("Life")."""
        victim.stunned, victim.stance = 2 if has_acted(draft.gm_view, victim.id) else 1, ""
        spend_turn(draft, victim.id)
        text = f"{victim.name} is stunned, and loses their next action."
        self.log(draft, "action.stunned", text, rule="stunned", tone="bad")

    def values(self, view: View) -> Iterator[Value]:
        yield number("damage", "Damage", self.damage.value, 0, 999)


class DealDamage(CharacterCommand):
    """Hurt a character with something other than an attack, such as a fall. Armour and Toughness apply."""

    kind = "action.damage"
    verb = "Deal damage"
    sent_by = "gm"
    amount: int
    type: DamageType = "blunt"
    form: DamageForm = "lethal"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if sheet.out == "dead":
            return None
        require_free(view, character)

        def preview(values: Values) -> Preview:
            blow = Blow(type=values["type"], form=values["form"])
            through = gets_through(values["amount"], protection(view.catalogue, sheet, blow))
            return Preview([through], note=f"Result: {foreseen(sheet, through.value, blow.form)}.")

        fields = (
            Number("amount", "Damage", 1, 999, 10),
            Choice("type", "Type", [Pick(name, name) for name in ("blunt", "penetrating")]),
            Choice("form", "Form", [Pick(name, name) for name in ("lethal", "stunning")]),
        )
        return Offer(cls.verb, "Deal {amount} {type} {form}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        damage = Total(label="Damage").add(self.amount, "damage", f"Set by the {draft.game.words.gm}")
        draft.start(Hit(victim=self.character, blow=Blow(type=self.type, form=self.form), damage=damage))
