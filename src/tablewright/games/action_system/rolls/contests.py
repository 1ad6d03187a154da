"""Two or more rolls against each other ("Contested Skill Rolls")."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Card, Next, Question, ThrowTogether, Window, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_able, targets
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.games.action_system.belongings import note_use
from tablewright.games.action_system.dice import DICE, Method, method_of
from tablewright.games.action_system.rolls import abilities
from tablewright.games.action_system.rolls.action_points import SPEND, Spending, spending_offer
from tablewright.games.action_system.rolls.circumstances import (
    TUCKED,
    Circumstanced,
    add_circumstances,
    roll_breaches,
    roll_fields,
)
from tablewright.games.action_system.rolls.throwing import before_the_dice
from tablewright.games.action_system.rolls.totals import attribute_total, skill_total
from tablewright.games.action_system.setting import attributes_of, skills_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import best_at


def contest_chances(
    view: View, own: int, others: Sequence[int], *, wins_ties: bool = False, least: int | None = None
) -> Fraction:
    """The chance that a roll with one bonus tops those with the others, and comes to `least` or more."""
    spread, found = DICE[method_of(view)].spread, Fraction(0)
    for face, chance in spread.items():
        total = own + int(face)
        for other in others:
            chance *= 1 - spread.at_least(total - other + wins_ties)
        found += chance if least is None or total >= least else 0
    return found


class Contest(Spending):
    """Everyone throws at once, and whoever is behind may spend Action Points until all have passed.

    Nobody wins a tie unless it goes `ties_to` them, or with a total under the `target` number. A contest that is not
    `told` here is told by the procedure that called it.
    """

    kind = "action.contest"
    heading: str
    rolls: dict[Id, Total]
    ties_to: Id = ""
    target: int | None = None
    method: Method = "3d6"
    told: bool = False

    def cast(self) -> Sequence[Id]:
        return list(self.rolls)

    def card(self, view: View) -> Card:
        return Card(self.heading, [roll for roll in self.rolls.values() if roll.dice])

    def wins(self, character: Id, extra: int = 0) -> bool:
        total = self.rolls[character].value + extra
        best = max(roll.value for other, roll in self.rolls.items() if other != character)
        return total + (character == self.ties_to) > best and (self.target is None or total >= self.target)

    @property
    def winner(self) -> Id | None:
        return next(filter(self.wins, self.rolls), None)

    @property
    def margin(self) -> int:
        first, second, *_ = sorted((roll.value for roll in self.rolls.values()), reverse=True)
        return first - second

    def begin(self, draft: Draft) -> Next:
        self.method = method_of(draft.gm_view)
        for character, roll in self.rolls.items():
            roll.label, roll.owner = draft.gm_view.figure(character).name, character
        return ThrowTogether(dict.fromkeys(self.rolls, DICE[self.method].handful), "the contest", self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        for character, thrown in throws.items():
            self.rolls[character].set_dice(thrown)
        return self._window()

    def _window(self) -> Next:
        return Window([id for id in self.rolls if not self.wins(id)], self.whether_to_boost, self.boost, self.settle)

    @step("whether-to-boost")
    def whether_to_boost(self, view: View, character: Id) -> Question:
        sheet, roll, boost = view.need(Sheet, character), self.rolls[character], DICE[self.method].boost
        points = self.spendable(sheet)
        turning = bool(points) and self.wins(character, points * boost)
        options = {PASS: Offer(f"Keep {roll.value}")}
        if turning or (points and view.switch("action-points-on-any-roll")):
            options[SPEND] = spending_offer(f"Make it {roll.value + boost}", sheet)
        default = None if turning and sheet.shown == "sheet" else {"choice": PASS}
        return Question(f"{sheet.name} is not winning.", options, default, topic="Action Points after a roll")

    @step("boost")
    def boost(self, draft: Draft, answer: Answer) -> Next:
        boost = DICE[self.method].boost
        self.pay(draft, answer.character, f"for +{boost}", "boost-roll")
        self.rolls[answer.character].add(boost, "action-point", "Action Point")
        return self._window()

    @step("settle")
    def settle(self, draft: Draft) -> Next:
        if self.told:
            text = f"{self.heading}: {self.verdict(draft.gm_view)}."
            if self.target is not None:
                effects = (f"{roll.label} {signed(roll.value - self.target)}" for roll in self.rolls.values())
                text += f" Effect numbers against {self.target}: {listed(effects)}."
            self.log(draft, "action.contested", text, sums=list(self.rolls.values()), rule="contest")
        return DONE

    def verdict(self, view: View) -> str:
        if self.winner is None:
            return "nobody wins"
        return f"{view.figure(self.winner).name} wins {f'by {self.margin}' if self.margin else 'the tie'}"

    def values(self, view: View) -> Iterator[Value]:
        for character, roll in self.rolls.items():
            closed = view.need(Sheet, character).shown != "sheet"
            yield number(f"rolls.{character}", roll.label, roll.value, -20, secret=closed)

    def correct(self, path: str, to: int) -> None:
        roll = self.rolls[path.removeprefix("rolls.")]
        roll.add_any(to - roll.value, "correction", "Correction")


def _own_roll(view: View, sheet: Sheet, values: Values) -> Total:
    known = abilities.ability(view, sheet, values["skill"])
    roll = skill_total(view, sheet, known, abilities.governing(known, values["attribute"]))
    return add_circumstances(view, sheet, roll, values, known)


def _their_roll(view: View, sheet: Sheet, theirs: Sheet, values: Values) -> Total:
    """Their best Type of the skill, or twice an attribute."""
    using, attribute = values["against"], "usual"
    if using in attributes_of(view):
        roll = attribute_total(view, theirs, using)
    else:
        if using == "same":
            using, attribute = abilities.ability(view, sheet, values["skill"]).skill.id, values["attribute"]
        own = [each for each in abilities.stand_ins(view, theirs) if each.id[:5] == using[:5]]
        standing_in = using.startswith(abilities.RANK) or using == "wealth"
        known = (
            (own[0] if own else best_at(view, theirs, "persuasion")) if standing_in else best_at(view, theirs, using)
        )
        roll = skill_total(view, theirs, known, abilities.governing(known, attribute))
    roll.label = theirs.name
    return roll.add_any(values["their_modifier"], "circumstance", "Circumstances")


class StartContest(Circumstanced):
    """Roll a skill against one or more others. The highest total wins."""

    kind = "action.contest"
    verb = "Contest"
    skill: str
    attribute: str = "usual"
    opponents: list[Id]
    against: str = "same"
    their_modifier: int = 0
    target_number: int = 0

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet, others = view.need(Sheet, character), targets(view, character)

        def preview(values: Values) -> Preview:
            roll, sheets = _own_roll(view, sheet, values), [view.find(Sheet, id) for id in values["opponents"]]
            theirs = [_their_roll(view, sheet, each, values) for each in sheets if each]
            if len(theirs) < len(sheets):
                return Preview([before_the_dice(view, roll)], note="You do not know how good they are.")
            chance = contest_chances(
                view, roll.bonus, [each.bonus for each in theirs], least=values["target_number"] or None
            )
            return Preview([before_the_dice(view, roll), *theirs], {"to win": chance})

        def breaches(values: Values) -> Iterator[Breach]:
            known = abilities.ability(view, sheet, values["skill"])
            return roll_breaches(view, sheet, values, known, abilities.governing(known, values["attribute"]))

        skills = sorted(skills_of(view).values(), key=lambda skill: skill.name)
        against = [Pick("same", "the same skill"), *(Pick(skill.id, skill.name, group="Skills") for skill in skills)]
        against += [Pick(id, f"twice {each.name}", group="Attributes") for id, each in attributes_of(view).items()]
        fields = [
            abilities.skill_choice(view, sheet),
            Choice("against", "They roll", against),
            Several("opponents", "Against", [Pick(each.id, each.name) for each in others], [others[0].id]),
            abilities.governing_choice(view),
            *roll_fields(view, sheet),
            Number("their_modifier", "Their circumstances", -30, 30),
            Number("target_number", "Target number that all must reach", 0, 99),
        ]
        tucked = (*TUCKED, "their_modifier", "target_number")
        return Offer("Roll", "Roll {skill} against {against}", fields, sheet.name, "", preview, breaches, tucked)

    def apply(self, draft: Draft) -> None:
        view, values = draft.gm_view, self.model_dump()
        sheet, others = view.need(Sheet, self.character), [view.need(Sheet, id) for id in self.opponents]
        known = abilities.ability(view, sheet, self.skill)
        note_use(draft, sheet.id, known.key)
        rolls = {
            sheet.id: _own_roll(view, sheet, values),
            **{o.id: _their_roll(view, sheet, o, values) for o in others},
        }
        heading = f"{sheet.name} pits {known.title} against {listed(other.name for other in others)}"
        draft.start(Contest(heading=heading, rolls=rolls, target=self.target_number or None, told=True))
