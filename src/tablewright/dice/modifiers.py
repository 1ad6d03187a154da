"""What can be done to dice once they are thrown: keep, drop, reroll, explode, floor and cap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from tablewright.dice.selectors import Criterion, Selector
from tablewright.dice.sources import Die
from tablewright.dice.tray import Hand, Tray
from tablewright.errors import TablewrightError


@dataclass(slots=True)
class _Selecting:
    """`word` is the modifier's spelling in native notation."""

    word: str
    selector: Selector

    def on(self, die: Die) -> Self:
        return replace(self, selector=self.selector.on(die))

    def _pick(self, hand: Hand, among: Sequence[int], tray: Tray) -> list[int]:
        tray.handle(len(among) * len(self.selector.criteria))
        return self.selector.pick(hand.values, among)


@dataclass(slots=True)
class Keep(_Selecting):
    """Keep the dice selected, or drop them."""

    word: Literal["k", "d"]

    def apply(self, hand: Hand, tray: Tray) -> None:
        picked = self._pick(hand, hand.kept, tray)
        if self.word == "k":
            hand.kept = sorted(picked)
        else:
            hand.discard(picked)


@dataclass(slots=True)
class Reroll(_Selecting):
    """Replace the dice selected: once (`ro`), or until none is selected (`rr`)."""

    word: Literal["ro", "rr"]

    def apply(self, hand: Hand, tray: Tray) -> None:
        replaced = picked = self._pick(hand, hand.kept, tray)
        while picked:
            places = hand.add(tray.throw(hand.die, len(picked)))
            picked = self._pick(hand, places, tray) if self.word == "rr" else []
            replaced += picked
        if replaced:
            hand.rerolled += replaced
            hand.discard(replaced)


@dataclass(slots=True)
class Explode(_Selecting):
    """Throw another die for each one selected.

    With `!` the new dice can explode in turn, with `!p` they also count one less, and with `!!` they are added into
    the die that earned them. With `xo` they cannot explode, and `ra` adds one die at most. New dice go through
    `rerolls` as they land, which is how Roll20 combines the two.
    """

    word: Literal["!", "!p", "!!", "xo", "ra"]
    rerolls: tuple[Reroll, ...] = ()

    @property
    def repeats(self) -> bool:
        return self.word[0] == "!"

    def on(self, die: Die) -> Self:
        return replace(self, selector=self.selector.on(die), rerolls=tuple(step.on(die) for step in self.rerolls))

    def apply(self, hand: Hand, tray: Tray) -> None:
        picked = self._pick(hand, hand.kept, tray)[: 1 if self.word == "ra" else None]
        if self.word == "!!":
            self._compound(hand, picked, tray)
            return
        spent: set[int] = set()
        while picked:
            hand.exploded += picked
            places = self._add(hand, len(picked), tray)
            if not self.repeats:
                return
            if self.selector.ranks:
                spent.update(picked)
                picked = [place for place in self._pick(hand, hand.kept, tray) if place not in spent]
            else:
                picked = self._pick(hand, places, tray)
            if self.word == "!p":
                for place in places:
                    hand.values[place] -= 1

    def _add(self, hand: Hand, count: int, tray: Tray) -> Sequence[int]:
        """The places of `count` new dice, once any rerolls of them are done."""
        if not self.rerolls:
            return hand.add(tray.throw(hand.die, count))
        earlier, hand.kept = hand.kept, []
        hand.add(tray.throw(hand.die, count))
        for reroll in self.rerolls:
            reroll.apply(hand, tray)
        places, hand.kept = hand.kept, earlier
        hand.kept += places
        return places

    def _compound(self, hand: Hand, picked: list[int], tray: Tray) -> None:
        hand.exploded += picked
        while picked:
            added = Hand(hand.die, [])
            faces = [added.values[place] for place in self._add(added, len(picked), tray)]
            for place, face in zip(picked, faces, strict=True):
                hand.values[place] += face
                hand.compounded.setdefault(place, []).append(face)
            for place in added.rerolled:
                hand.rerolled += hand.add([int(added.faces[place])])
                hand.kept.pop()
            picked = [picked[index] for index in self._pick(Hand(hand.die, faces), range(len(faces)), tray)]


@dataclass(slots=True)
class Clamp:
    """Raise each die to a floor (`min`), or lower it to a cap (`max`)."""

    word: Literal["min", "max"]
    limit: int

    def on(self, die: Die) -> Self:
        return self

    def apply(self, hand: Hand, tray: Tray) -> None:
        tray.handle(len(hand.kept))
        values, limit, floor = hand.values, self.limit, self.word == "min"
        for place in hand.kept:
            if (values[place] < limit) == floor:
                values[place] = limit


Modifier = Keep | Reroll | Explode | Clamp


def refuse_endless(modifiers: Sequence[Modifier], die: Die) -> None:
    for modifier in modifiers:
        if isinstance(modifier, Reroll) and modifier.word == "rr":
            if modifier.selector.covers(die) or any(rank.number for rank in modifier.selector.ranks):
                raise TablewrightError("endless", "This roll would never end: there is always a die to reroll.")
        elif isinstance(modifier, Explode) and modifier.repeats:
            never_stays = modifier.selector
            if modifier.rerolls and modifier.rerolls[-1].word == "rr":
                never_stays |= modifier.rerolls[-1].selector
            if never_stays.covers(die):
                raise TablewrightError("endless", "This roll would never end: every face explodes.")


def spell_modifiers(modifiers: Sequence[Modifier], die: Die | None) -> str:
    """Native notation. A reroll or explosion like the one before is bracketed, lest the two be read as one."""
    words = []
    for index, modifier in enumerate(modifiers):
        if isinstance(modifier, Clamp):
            words.append(f"{modifier.word}{modifier.limit}")
        elif isinstance(modifier, Keep):
            words.append(modifier.word + modifier.selector.spell())
        else:
            repeated = index > 0 and modifiers[index - 1].word == modifier.word
            argument = modifier.selector.spell(bracketed=repeated, bare_number=True)
            ends_explosions = not any(isinstance(later, Explode) for later in modifiers[index + 1 : index + 2])
            on_highest = die and modifier.selector.criteria == (Criterion("=", die[-1]),)
            if isinstance(modifier, Explode) and modifier.repeats and on_highest and ends_explosions and not repeated:
                argument = ""
            joined = isinstance(modifier, Explode) and modifier.rerolls
            words.append(f"{'&' if joined else ''}{modifier.word}{argument}")
    return "".join(words)
