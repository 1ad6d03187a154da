"""A roll as a tree of terms. Each can roll itself, and spell itself in native notation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tablewright.dice.arithmetic import COMPARISONS, FUNCTIONS, Operation, Value, tidy
from tablewright.dice.limits import MOST_DICE, MOST_SIDES, too_many_dice
from tablewright.dice.modifiers import Modifier, refuse_endless, spell_modifiers
from tablewright.dice.scoring import Scoring
from tablewright.dice.sources import Die, die_name
from tablewright.dice.tray import NO_DIE, Hand, Tray
from tablewright.errors import TablewrightError


class Writer:
    """Writes bare notation. The working of a roll overrides it, to show each hand and to give the signs room."""

    def hand(self, sort: str) -> str:
        """Called once for each hand, in the order in which `roll` lays them in the tray."""
        return ""

    def operator(self, sign: str) -> str:
        return sign


@dataclass(slots=True)
class Number:
    value: Value
    text: str

    def roll(self, tray: Tray) -> Value:
        return self.value

    def spell(self, writer: Writer) -> str:
        return self.text


@dataclass(slots=True)
class Suffixes:
    """All that follows dice or a group: modifiers in the order they apply, then the scoring, then `sa` or `sd`."""

    modifiers: Sequence[Modifier] = ()
    scoring: Scoring | None = None
    sort: str = ""

    @property
    def score(self) -> Callable[[Value], Value] | None:
        """What one kept value is worth, or None if it is worth itself."""
        return self.scoring.score if self.scoring and (self.scoring.counted or self.scoring.failures) else None

    def total(self, hand: Hand, tray: Tray) -> Value:
        for modifier in self.modifiers:
            modifier.apply(hand, tray)
        return self.scoring.total(hand, tray) if self.scoring else sum(map(hand.values.__getitem__, hand.kept))

    def spell(self, die: Die | None = None, count_word: str = "cs") -> str:
        scoring = self.scoring.spell(count_word) if self.scoring else ""
        return spell_modifiers(self.modifiers, die) + scoring + self.sort


NO_SUFFIXES = Suffixes()


@dataclass(slots=True)
class Dice:
    count: int
    die: Die
    suffixes: Suffixes

    def roll(self, tray: Tray) -> Value:
        hand = Hand(self.die, tray.throw(self.die, self.count))
        tray.hands.append(hand)
        return self.suffixes.total(hand, tray)

    def spell(self, writer: Writer) -> str:
        return f"{self.count}{die_name(self.die)}{self.suffixes.spell(self.die)}{writer.hand(self.suffixes.sort)}"


def dice_count(value: Value) -> int:
    if not isinstance(value, int) or value < 0:
        raise TablewrightError("bad-count", f"The number of dice must be whole and not negative, and this is {value}.")
    if value > MOST_DICE:
        raise too_many_dice()
    return value


def die_of(sides: Value) -> Die:
    if not isinstance(sides, int) or not 1 <= sides <= MOST_SIDES:
        raise TablewrightError("bad-die", f"A die has from 1 to {MOST_SIDES:,} sides, never {sides}.")
    return range(1, sides + 1)


@dataclass(slots=True)
class RolledDice:
    """Dice whose number or size is itself rolled, as in `(1d4)d6`."""

    count: "Term"
    sides: "Term | Die"
    suffixes: Suffixes

    def given(self, count: Value, die: Die) -> Dice:
        modifiers = [modifier.on(die) for modifier in self.suffixes.modifiers]
        refuse_endless(modifiers, die)
        scoring = self.suffixes.scoring and self.suffixes.scoring.on(die)
        return Dice(dice_count(count), die, Suffixes(modifiers, scoring, self.suffixes.sort))

    def roll(self, tray: Tray) -> Value:
        count = self.count.roll(tray)
        return self.given(count, self.sides if isinstance(self.sides, Die) else die_of(self.sides.roll(tray))).roll(
            tray
        )

    def spell(self, writer: Writer) -> str:
        count = self.count.spell(writer)
        if isinstance(self.sides, Die):
            return f"{count}{die_name(self.sides)}{self.suffixes.spell(self.sides)}{writer.hand(self.suffixes.sort)}"
        return f"{count}d{self.sides.spell(writer)}{self.suffixes.spell()}{writer.hand(self.suffixes.sort)}"


@dataclass(slots=True)
class Group:
    """Rolls whose totals are kept, dropped or counted as if they were dice: `{3d6,2d10}kh1`."""

    members: Sequence["Term"]
    suffixes: Suffixes

    def roll(self, tray: Tray) -> Value:
        totals, starts = [], [len(tray.hands)]
        for member in self.members:
            totals.append(member.roll(tray))
            starts.append(len(tray.hands))
        hand = Hand(NO_DIE, totals)
        total = self.suffixes.total(hand, tray)
        for place in {*range(len(totals))}.difference(hand.kept):
            for dropped in tray.hands[starts[place] : starts[place + 1]]:
                dropped.kept = []
        tray.hands.append(hand)
        return total if type(total) is int else tidy(total)

    def spell(self, writer: Writer) -> str:
        members = ",".join(member.spell(writer) for member in self.members) + ("," if len(self.members) == 1 else "")
        return f"{{{members}}}{self.suffixes.spell()}{writer.hand(self.suffixes.sort)}"


@dataclass(slots=True)
class MixedDice:
    """Unlike dice that are kept, dropped or counted together: `{4d6+3d8}kh4`."""

    members: Sequence[Dice]
    suffixes: Suffixes

    def roll(self, tray: Tray) -> Value:
        hands = []
        for member in self.members:
            member.roll(tray)
            hands.append(tray.hands[-1])
        homes = [(hand, place) for hand in hands for place in hand.kept]
        together = Hand(NO_DIE, [hand.values[place] for hand, place in homes])
        total = self.suffixes.total(together, tray)
        for hand in hands:
            hand.kept, hand.score = [], together.score
        for hand, place in map(homes.__getitem__, together.kept):
            hand.kept.append(place)
        return total

    def spell(self, writer: Writer) -> str:
        members = "+".join(member.spell(writer) for member in self.members)
        return f"{{{members}}}{self.suffixes.spell(count_word='cs' if self.suffixes.modifiers else 'each')}"


@dataclass(slots=True)
class Chain:
    """Operators of one precedence, applied from left to right. Each link is a sign, its operation and its operand."""

    first: "Term"
    links: Sequence[tuple[str, Operation, "Term"]]

    def roll(self, tray: Tray) -> Value:
        total = self.first.roll(tray)
        for _, operation, operand in self.links:
            total = operation(total, operand.roll(tray))
            if type(total) is not int:
                total = tidy(total)
        return total

    def spell(self, writer: Writer) -> str:
        words = [self.first.spell(writer)]
        for sign, _, operand in self.links:
            spelt = f" vs {sign}".removesuffix(">=") if sign in COMPARISONS else writer.operator(sign)
            words += [spelt, operand.spell(writer)]
        return "".join(words)


@dataclass(slots=True)
class Negative:
    inner: "Term"

    def roll(self, tray: Tray) -> Value:
        return -self.inner.roll(tray)

    def spell(self, writer: Writer) -> str:
        return f"-{self.inner.spell(writer)}"


@dataclass(slots=True)
class Call:
    name: str
    arguments: Sequence["Term"]

    def roll(self, tray: Tray) -> Value:
        return FUNCTIONS[self.name].apply(*[argument.roll(tray) for argument in self.arguments])

    def spell(self, writer: Writer) -> str:
        return f"{self.name}({','.join(argument.spell(writer) for argument in self.arguments)})"


@dataclass(slots=True)
class Dressed:
    """A term in brackets, or with a label. Neither changes its value."""

    before: str
    inner: "Term"
    after: str

    def roll(self, tray: Tray) -> Value:
        return self.inner.roll(tray)

    def spell(self, writer: Writer) -> str:
        return f"{self.before}{self.inner.spell(writer)}{self.after}"


Term = Number | Dice | RolledDice | Group | MixedDice | Chain | Negative | Call | Dressed


def undressed(term: Term) -> Term:
    while isinstance(term, Dressed):
        term = term.inner
    return term


def notation(term: Term) -> str:
    return term.spell(Writer())
