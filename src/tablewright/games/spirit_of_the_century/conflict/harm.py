"""A hit as plain data, and the ways of taking one that are open to its victim."""

from collections.abc import Iterator

from tablewright.engine.fields import Choice, Pick, Several, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities, price_of
from tablewright.games.spirit_of_the_century.aspects.board import Severity
from tablewright.games.spirit_of_the_century.conflict.consequences import (
    Consequence,
    box_for,
    empty_boxes,
    next_consequence,
)
from tablewright.games.spirit_of_the_century.sheets import Sheet, Track


class Harm(Model):
    """`stress`, then so many `consequences` outright, none lighter than `least`. What is `fatal` takes its victim out.

    Someone who is `spared` takes no consequence if their concession is accepted. No follower can take what
    is `personal` in their place.
    """

    track: Track = "health"
    by: Id | None = None
    stress: int = 0
    consequences: int = 0
    least: Severity = "mild"
    fatal: bool = False
    may_concede: bool = True
    spared: bool = False
    personal: bool = False

    @property
    def left(self) -> bool:
        return bool(self.stress or self.consequences or self.fatal)

    def force_consequence(self) -> None:
        """The stress can no longer go on the track."""
        self.consequences, self.stress = self.consequences + bool(self.stress), 0

    def take_one(self) -> None:
        """A consequence stands in for the whole of the stress, whatever its size."""
        self.consequences -= not self.stress
        self.stress, self.least = 0, "mild"


def in_scope(follower: Sheet, track: Track) -> bool:
    scopes = set(follower.follower.scopes if follower.follower else ())
    return bool(scopes & ({"physical"} if track == "health" else {"social", "mental"}))


def ways_to_take(abilities: Abilities, harm: Harm, *, may_defer: bool) -> dict[str, Offer]:
    """The mildest first."""
    options = _on_the_track(abilities, harm) if harm.stress else {}
    boxless = "stress" not in options
    severity = None if harm.fatal else next_consequence(abilities, harm.track, harm.least)
    companions = [each for each in abilities.followers if not each.minions and in_scope(each, harm.track)]
    if companions and not (harm.fatal or harm.personal):
        choice = Choice("companion", "Companion", [Pick(each.id, each.name) for each in companions])
        options["companion"] = Offer("Lose a companion", "{companion} is out of it", [choice])
    terms = Text("terms", "Terms", "Beaten, but left to limp away", "Beaten, but left to limp away")
    if severity:
        consequence = abilities.view.catalogue[Consequence][severity]
        name = Text("name", "Consequence", consequence.suggestions[harm.track], consequence.suggestions[harm.track])
        options["consequence"] = Offer(f"Take a {consequence.name.lower()} consequence", "Call it {name}", [name])
    if harm.by and harm.may_concede and (severity or harm.spared):
        fields = [terms] if harm.spared or not severity else [terms, name]
        options["concede"] = Offer("Offer to concede", "Terms {terms}", fields, tucked=["name"])
    if boxless and not severity:
        options["taken-out"] = Offer("Be taken out")
        if abilities.sheet.fate_points:
            options["own-terms"] = Offer(
                "Go out on my own terms", cost=counted(abilities.sheet.fate_points, "fate point")
            )
    if boxless and may_defer and harm.track == "health" and (stunt := abilities.option("defer")):
        options["defer"] = Offer(f"{stunt.name}: put it off", cost=price_of(stunt.effect))
    return options


def _on_the_track(abilities: Abilities, harm: Harm) -> dict[str, Offer]:
    options, empty = {}, empty_boxes(abilities, harm.track)
    if box := box_for(abilities, harm.track, harm.stress):
        options["stress"] = Offer(f"Mark box {box}")
    if harm.track != "health":
        return options
    ways = _sums(harm.stress, [box for box in empty if box < harm.stress])
    if ways and harm.stress in abilities.sheet.health and (stunt := abilities.option("split")):

        def breaches(values: Values) -> Iterator[Breach]:
            if sum(values["boxes"]) != harm.stress:
                yield Breach("stunt-effects", f"Those boxes come to {sum(values['boxes'])}, not {harm.stress}.")

        picks = [Pick(box, f"box {box}") for box in empty if box < harm.stress]
        options["split"] = Offer(
            stunt.name, "Mark {boxes}", [Several("boxes", "Boxes", picks, ways[0])], breaches=breaches
        )
    if stunt := abilities.option("convert"):
        options["convert"] = Offer(f"{stunt.name}: two 1-point hits to Composure", cost=price_of(stunt.effect))
    return options


def _sums(total: int, boxes: list[int]) -> list[list[int]]:
    """The sets of boxes that add up to a total."""
    if total <= 0:
        return [[]] if total == 0 else []
    return [[box, *rest] for index, box in enumerate(boxes) for rest in _sums(total - box, boxes[index + 1 :])]
