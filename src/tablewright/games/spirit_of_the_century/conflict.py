"""Initiative, and an attack from the choice of defence to the hit."""

from collections.abc import Sequence

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Answer, Ask, Call, Card, Next, Question, ThrowTogether, step
from tablewright.engine.records import Tone
from tablewright.engine.throws import Thrown
from tablewright.engine.turns import Conflict, conflict_in, require_turn, set_order, spend_turn, target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.actions import MODIFIER, effort_for, skill_choice
from tablewright.games.spirit_of_the_century.aspects import pay_for_tags
from tablewright.games.spirit_of_the_century.invoking import INVOKE_BONUS, Invocable, Roll
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, chance_to_beat, mark
from tablewright.games.spirit_of_the_century.sheets import AttackUse, Sheet, Skill
from tablewright.games.spirit_of_the_century.stress import Hit


def order_by_initiative(draft: Draft, conflict: Conflict) -> None:
    """Alertness, or Empathy in a social conflict; then Resolve; then seat ("Establish Initiative").

    Online there is no seat at the GM's right, so players go in the order in which they joined, and the GM last.
    """
    view = draft.gm_view
    skill = view.catalogue[Skill]["alertness" if conflict.nature == "physical" else "empathy"]
    seats = [*(seat.id for seat in view.all(Seat) if seat.role == "player"), None]
    scores = []
    for index, character in enumerate(conflict.able(view)):
        sheet = view.need(Sheet, character)
        score = (sheet.rating(skill.id), sheet.rating("resolve"), -seats.index(sheet.seat), -index)
        scores.append((character, score, f"{skill.name} {signed(score[0])}"))
    set_order(draft, scores)


def _use(view: View, skill: str) -> AttackUse:
    use = view.catalogue[Skill][skill].attack
    assert use is not None
    return use


def _defences(view: View, defender: Sheet, attack_skill: str) -> list[Skill]:
    """The skills that can meet an attack, the defender's best first."""
    skills = [view.catalogue[Skill][id] for id in _use(view, attack_skill).defences]
    return sorted(skills, key=lambda skill: -defender.rating(skill.id))


class MakeAttack(CharacterCommand):
    """Attack with a skill. The defender chooses a defence, both roll, and both may invoke."""

    kind = "sotc.attack"
    verb = "Attack"
    quick = True
    target: Id
    skill: str
    modifier: int = 0

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_turn(view, character)
        sheet = view.need(Sheet, character)

        def preview(values: Values) -> Preview:
            effort = effort_for(view, character, values["skill"], values["modifier"], "Before the dice")
            target = view.find(Sheet, values["target"])
            if target is None:
                return Preview([effort], note="You do not know how well they can defend.")
            defence = _defences(view, target, values["skill"])[0]
            rating = target.rating(defence.id)
            chances = {"to hit": chance_to_beat(effort.value, rating)}
            if sheet.fate_points:
                chances["with +2 from an aspect"] = chance_to_beat(effort.value + INVOKE_BONUS, rating)
            return Preview([effort], chances, f"Against their best defence, {defence.name} {signed(rating)}.")

        skills = [skill for skill in view.catalogue[Skill].values() if skill.attack]
        choice = skill_choice(sheet, skills, _suited_to(conflict_in(view), skills))
        fields = (target_choice(view, character), choice, MODIFIER)
        return Offer(cls.verb, "Attack {target} with {skill}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        spend_turn(draft, self.character)
        effort = effort_for(draft.view, self.character, self.skill, self.modifier, "Attack")
        rolls = {self.character: Roll(effort=effort)}
        draft.start(Attack(attacker=self.character, defender=self.target, skill=self.skill, rolls=rolls))


def _suited_to(conflict: Conflict | None, skills: Sequence[Skill]) -> list[Skill]:
    track = "composure" if conflict and conflict.nature != "physical" else "health"
    return [skill for skill in skills if skill.attack and skill.attack.track == track]


class Attack(Invocable):
    kind = "sotc.attack"
    holds_turn = True
    attacker: Id
    defender: Id
    skill: str

    def cast(self) -> Sequence[Id]:
        return [self.attacker, self.defender]

    def card(self, view: View) -> Card:
        attacker, defender = view.figure(self.attacker).name, view.figure(self.defender).name
        title = f"{attacker} attacks {defender} with {view.catalogue[Skill][self.skill].name}"
        return Card(title, [roll.effort for roll in self.rolls.values() if roll.effort.dice])

    def needs(self, character: Id) -> int:
        """A tie does no harm, so it is enough for the defender and not for the attacker."""
        if character == self.attacker:
            return self.rolls[self.defender].effort.value + 1
        return self.rolls[self.attacker].effort.value

    def goal(self, character: Id) -> str:
        return "hit" if character == self.attacker else "avoid the hit"

    def begin(self, draft: Draft) -> Next:
        return Ask(self.defender, self.how_to_defend, self.defend)

    @step("how-to-defend")
    def how_to_defend(self, view: View, character: Id) -> Question:
        sheet = view.need(Sheet, character)

        def option(skill: Skill) -> Offer:
            rating = sheet.rating(skill.id)
            offer = Offer(f"{skill.name} {signed(rating)}")
            if view.find(Sheet, self.attacker):
                safe = 1 - chance_to_beat(self.rolls[self.attacker].effort.value, rating)
                offer.preview = lambda _: Preview(chances={"to avoid the hit": safe})
            return offer

        options = {skill.id: option(skill) for skill in _defences(view, sheet, self.skill)}
        topic = f"defending against {view.catalogue[Skill][self.skill].name}"
        return Question(f"How does {sheet.name} defend?", options, {"choice": next(iter(options))}, topic)

    @step("defend")
    def defend(self, draft: Draft, answer: Answer) -> Next:
        self.rolls[self.defender] = Roll(effort=effort_for(draft.gm_view, self.defender, answer.choice, 0, "Defence"))
        return ThrowTogether(dict.fromkeys(self.rolls, FOUR_DICE), "this exchange", self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        for character, thrown in throws.items():
            self.rolls[character].effort.set_dice(thrown, mark=mark)
        return self.open_window()

    def conclude(self, draft: Draft) -> Next:
        """The attacker's shifts are the size of the hit; weapons add nothing ("Attacks", "Resolving Attacks")."""
        attack, defence = self.rolls[self.attacker].effort, self.rolls[self.defender].effort
        shifts = attack.value - defence.value
        result = f"a hit for {shifts}" if shifts > 0 else "no hit"
        text = f"{self.title(draft.gm_view)}, {signed(attack.value)} against {signed(defence.value)}: {result}."
        tone: Tone = "good" if shifts > 0 else "bad"
        self.log(draft, "sotc.attacked", text, sums=[attack, defence], rule="attack", tone=tone)
        if shifts <= 0:
            return self.finish(draft)
        track = _use(draft.gm_view, self.skill).track
        return Call(Hit(victim=self.defender, by=self.attacker, track=track, stress=shifts), self.finish)

    @step("finish")
    def finish(self, draft: Draft, hit: Hit | None = None) -> Next:
        if not conflict_in(draft.gm_view):
            pay_for_tags(draft)
        return DONE
