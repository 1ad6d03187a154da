"""Dividing a run of modifiers into the stretches that each way of working out odds can take."""

from collections.abc import Iterable, Sequence

from tablewright.dice.modifiers import Clamp, Explode, Keep, Modifier, Reroll


def needs_whole_hand(modifier: Modifier) -> bool:
    """Whether what it does to one die depends on the others."""
    return not isinstance(modifier, Clamp) and (bool(modifier.selector.ranks) or modifier.word == "ra")


def lineage_length(modifiers: Sequence[Modifier]) -> int:
    """Through how many of them a die can be followed by itself: those that go by face, up to a second explosion."""
    exploded = False
    for index, modifier in enumerate(modifiers):
        if needs_whole_hand(modifier) or (exploded and isinstance(modifier, Explode)):
            return index
        # Dice that compound are one die again afterwards.
        exploded |= isinstance(modifier, Explode) and modifier.word != "!!"
    return len(modifiers)


def last_throws(modifiers: Sequence[Modifier]) -> int:
    """Where the last stretch begins that throws more dice, and through which each can be followed by itself."""
    for index, modifier in enumerate(modifiers):
        if isinstance(modifier, Explode | Reroll) and lineage_length(modifiers[index:]) == len(modifiers) - index:
            return index
    return len(modifiers)


def leading_cuts(modifiers: Sequence[Modifier]) -> list[Keep]:
    """The modifiers at the front that each keep or drop so many of the highest or of the lowest."""
    cuts = []
    for modifier in modifiers:
        if not (isinstance(modifier, Keep) and modifier.selector.ranks and len(modifier.selector.criteria) == 1):
            break
        cuts.append(modifier)
    return cuts


def kept_places(count: int, cuts: Iterable[Keep]) -> range:
    """The places that the cuts leave, among so many dice lined up from the lowest."""
    places = range(count)
    for cut in cuts:
        sign, number = cut.selector.ranks[0]
        border = min(number, len(places)) if sign == "l" else max(len(places) - number, 0)
        places = places[border:] if (sign == "h") == (cut.word == "k") else places[:border]
    return places
