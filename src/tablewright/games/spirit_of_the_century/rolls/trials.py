"""The course of every roll: the difficulty or the defence, the dice, spin, fate points, and then what comes of it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Flag
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import (
    DONE,
    PASS,
    THE_GM,
    Answer,
    Ask,
    Call,
    Card,
    Next,
    Procedure,
    Question,
    ThrowTogether,
    step,
)
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in, has_turn_left, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import InPlainSight, impose, lift
from tablewright.games.spirit_of_the_century.clocks import strike
from tablewright.games.spirit_of_the_century.effects import Clock, Exempt, Lasting
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, ladder_choice, mark
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.invoking import Invocable, Roll
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance, way_to_resist
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.zones import Zone, put

FULL_DEFENCE = "full-defence"
OFF_GUARD = "off-guard"
HOLDING = "Holding an action"


class Spin(InPlainSight):
    """Earned by a fine defence, and good only for the very next action."""

    kind = "sotc.spin"
    until: Clock | None = "scene"


def fixed(value: int, source: str = "Difficulty") -> Total:
    return Total(label="Difficulty").add(value, "difficulty", source)


def go_on_full_defence(draft: Draft, character: Id) -> None:
    spend_turn(draft, character)
    lift(draft, character, HOLDING)
    impose(draft, character, Lasting(name="Full defence", until="exchange", effects=[Exempt(rule=FULL_DEFENCE)]))
    text = f"{draft.gm_view.figure(character).name} gives up their action for a full defence."
    draft.log("sotc.full-defence", text, rule="full-defence")


def move_to(draft: Draft, character: Id, zone: Id, rule: str) -> None:
    """Followers who move by themselves leave their leader."""
    sheet = draft.get(Sheet, character)
    if sheet.follower:
        sheet.follower.attached_to = None
    put(draft, character, zone)
    draft.log("sotc.moved", f"{sheet.name} moves to {draft.gm_view.need(Zone, zone).name}.", about=sheet, rule=rule)


class Trial(Invocable):
    """One `attempt`, against a `difficulty` or against the rolls of all its `resistances`.

    With neither, the GM is asked for a difficulty, and may keep it `secret`. Subclasses say what it is called and what
    comes of it, in `describe` and `settle`, which ends by returning `self.finish(draft)`.
    """

    effort_label: ClassVar[str] = "Effort"
    attempt: Attempt
    difficulty: Total | None = None
    secret: bool = False
    resistances: list[Resistance] = Field(default_factory=list)
    spinners: list[Id] = Field(default_factory=list)
    skill_name: str = ""

    def describe(self, view: View) -> str:
        raise NotImplementedError

    def settle(self, draft: Draft) -> Next:
        raise NotImplementedError

    @property
    def least(self) -> int:
        """The shifts that it takes to succeed."""
        return 1 if self.resistances else 0

    @property
    def actor(self) -> Id:
        return self.attempt.character

    @property
    def effort(self) -> Total:
        return self.rolls[self.actor].effort

    @property
    def sums(self) -> list[Total]:
        """For the log: each roll, and a difficulty that has parts to show."""
        itemised = self.difficulty and len(self.difficulty.parts) > 1 and not self.secret
        return [roll.effort for roll in self.rolls.values()] + (
            [self.difficulty] if itemised and self.difficulty else []
        )

    def opposition(self, resistance: Resistance) -> int:
        rolled = self.rolls[resistance.character].effort.value
        return rolled if resistance.floor is None else max(rolled, resistance.floor)

    @property
    def target(self) -> int:
        """What the effort is measured against."""
        return max(map(self.opposition, self.resistances)) if self.resistances else (self.difficulty or fixed(0)).value

    @property
    def margin(self) -> int:
        return self.effort.value - self.target

    @property
    def won(self) -> bool:
        return self.margin >= self.least

    def scores(self, view: View) -> str:
        return f"{self.describe(view)}, {signed(self.effort.value)} against {signed(self.target)}"

    def reckoning(self, view: View, character: Id | None = None) -> Reckoning:
        return Reckoning.of(view, self.rolls[character].attempt if character else self.attempt)

    def cast(self) -> Sequence[Id]:
        return [self.actor, *(each.character for each in self.resistances), *self.spinners, *self.helpers]

    def card(self, view: View) -> Card:
        return Card(self.describe(view), [roll.effort for roll in self.rolls.values() if roll.effort.dice])

    @property
    def has_secret_difficulty(self) -> bool:
        return self.secret

    def needs(self, view: View, character: Id) -> int | None:
        if character != self.actor:
            return self.effort.value - self.least + 1
        return None if self.secret and not view.is_gm else self.target + self.least

    def goal(self, character: Id) -> str:
        return "succeed" if character == self.actor else "stop it"

    def begin(self, draft: Draft) -> Next:
        reckoning = self.reckoning(draft.gm_view)
        self.skill_name = reckoning.skill.name
        self.rolls[self.actor] = Roll(attempt=self.attempt, effort=reckoning.effort(self.effort_label))
        reckoning.pay(draft)
        if self.attempt.move:
            move_to(draft, self.actor, self.attempt.move, "supplemental")
        if self.witnesses is None and self.caller is None:
            self._gather_spin(draft)
        if self.difficulty is None and not self.resistances:
            return Ask(THE_GM, self.how_hard, self.set_difficulty)
        return self._next_resistance()

    def _gather_spin(self, draft: Draft) -> None:
        for spin in draft.gm_view.all(Spin):
            self.spinners += filter(None, [spin.owner])
            draft.remove(spin.id)

    @step("how-hard")
    def how_hard(self, view: View, _: Id) -> Question:
        fields = (ladder_choice(view.catalogue, "difficulty", "Difficulty"), Flag("secret", "Keep it secret"))
        return Question("How hard is it?", {"set": Offer("Set", "{difficulty}", fields)})

    @step("set-difficulty")
    def set_difficulty(self, draft: Draft, answer: Answer) -> Next:
        self.difficulty, self.secret = self.difficulty_named(answer["difficulty"]), answer["secret"]
        return self._next_resistance()

    def difficulty_named(self, value: int) -> Total:
        return fixed(value)

    def _resistance_of(self, character: Id) -> Resistance:
        return next(each for each in self.resistances if each.character == character)

    def _next_resistance(self) -> Next:
        for resistance in self.resistances:
            if resistance.character not in self.rolls:
                return Ask(resistance.character, self.how_to_resist, self.resist)
        return self.throw()

    def throw(self) -> Next:
        label = "this roll" if self.resistances else self.skill_name
        return ThrowTogether(dict.fromkeys(self.rolls, FOUR_DICE), label, self.rolled)

    @step("how-to-resist")
    def how_to_resist(self, view: View, character: Id) -> Question:
        resistance = self._resistance_of(character)
        effort = self.effort.value if view.find(Sheet, self.actor) else None
        ways = resistance.ways(view, self.attempt)
        options = {
            way.skill.id: way_to_resist(way, effort, self.least, resistance.floor, self.goal(character)) for way in ways
        }
        abilities = ways[0].abilities
        may_guard = has_turn_left(view, character) and not (abilities.has(FULL_DEFENCE) or abilities.has(OFF_GUARD))
        if "defence" in resistance.tags and may_guard:
            options[FULL_DEFENCE] = Offer("Full defence, +2", cost="your action")
        verb = "defend" if "defence" in resistance.tags else "resist"
        topic = f"{verb}ing against {self.skill_name}"
        return Question(f"How does {abilities.sheet.name} {verb}?", options, {"choice": next(iter(options))}, topic)

    @step("resist")
    def resist(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == FULL_DEFENCE:
            go_on_full_defence(draft, answer.character)
            return self._next_resistance()
        resistance = self._resistance_of(answer.character)
        way = resistance.way(Abilities(draft.gm_view, answer.character), self.attempt, answer.choice)
        attempt = resistance.attempt(way.attempt.skill, self.attempt, answer.values.get("stunts"))
        reckoning = Reckoning(way.abilities, attempt)
        named = draft.gm_view.figure(answer.character).name
        label = "Defence" if "defence" in resistance.tags and len(self.resistances) == 1 else named
        self.rolls[answer.character] = Roll(attempt=attempt, effort=reckoning.effort(label))
        reckoning.pay(draft)
        return self._next_resistance()

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        for character, thrown in throws.items():
            self.rolls[character].effort.set_dice(thrown, mark=mark)
        return self._next_spin()

    def _next_spin(self) -> Next:
        return Ask(self.spinners[0], self.how_to_spin, self.spin) if self.spinners else self.open_window()

    @step("how-to-spin")
    def how_to_spin(self, view: View, character: Id) -> Question:
        """Either sign, on any one roll of this action ("Spin"). What helps the spinner's own side comes first."""
        side, options = view.figure(character).side, {}
        for index, roller in enumerate(map(view.figure, self.rolls)):
            role = "actor" if index == 0 else "opponent" if index == 1 else f"opponent-{index}"
            options[f"help-{role}"] = (roller.side != side, Offer(f"+1 to {roller.name}"))
            options[f"hinder-{role}"] = (roller.side == side, Offer(f"−1 to {roller.name}"))
        ordered = {choice: offer for choice, (_, offer) in sorted(options.items(), key=lambda item: item[1][0])}
        text = f"How does {view.figure(character).name} use their spin?"
        return Question(text, {**ordered, PASS: Offer("Let it go")}, {"choice": next(iter(ordered))})

    @step("spin")
    def spin(self, draft: Draft, answer: Answer) -> Next:
        self.spinners.pop(0)
        if answer.choice != PASS:
            sign, role, *place = answer.choice.split("-")
            roll = list(self.rolls.values())[int(place[0]) if place else role == "opponent"]
            roll.effort.add(
                1 if sign == "help" else -1, "spin", f"Spin from {draft.gm_view.figure(answer.character).name}"
            )
        return self._next_spin()

    def conclude(self, draft: Draft) -> Next:
        return self.settle(draft)

    @step("finish")
    def finish(self, draft: Draft, _: Procedure | None = None) -> Next:
        """Outside a conflict, each roll is an exchange of its own."""
        if self.rolls and (sequel := self._sequel(draft)):
            return Call(sequel, self.finish)
        if not conflict_in(draft.gm_view) and self.caller is None:
            strike(draft, "exchange", last=True)
        return DONE

    def _sequel(self, draft: Draft) -> Procedure | None:
        """What a ticked stunt brings on once the roll is over, one at a time."""
        for influence, effect in self.reckoning(draft.gm_view).active(Exempt):
            if effect.rule in Sequel.known and influence.key in self.attempt.ticked:
                self.attempt.ticked.remove(influence.key)
                return Sequel.known[effect.rule].after(draft, self) or self._sequel(draft)
        return None

    def values(self, view: View) -> Iterator[Value]:
        yield from super().values(view)
        if self.difficulty:
            yield number("difficulty", "Difficulty", self.difficulty.value, -4, 20, secret=self.secret)


class Sequel:
    """What follows a roll on which an effect with the rule `name` was ticked."""

    name: ClassVar[str]
    known: ClassVar[dict[str, "Sequel"]] = {}

    def __init_subclass__(cls) -> None:
        Sequel.known[cls.name] = cls()

    def after(self, draft: Draft, trial: Trial) -> Procedure | None:
        raise NotImplementedError
