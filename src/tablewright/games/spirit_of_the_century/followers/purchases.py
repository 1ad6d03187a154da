"""Spending money."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Lazy, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import fixed_preview
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use

TAGS = ("purchase", "no-numbers")
ROLLED = "resources-roll"
SOMETHING_ELSE = "something else"
BACKING = 2
"""The Resources of anyone whom a large organisation backs."""
FUNDING = -2
"""Added to Leadership, the Resources of an organisation that pays its own way."""
OWNED = 2
"""So far below their Resources, a character probably has a thing already."""
FARTHEST = 4


class PriceTier(Entry):
    kind = "prices"
    price: int
    goods: list[str]


def against_rolling(abilities: Abilities) -> Iterator[Breach]:
    if abilities.times_used(ROLLED):
        yield Breach("purchases", f"{abilities.sheet.name} has made this scene's one Resources roll.")


def count_roll(draft: Draft, character: Id) -> None:
    draft.get(Sheet, character).uses.append(Use(key=ROLLED, until="scene"))


def _goods(catalogue: Catalogue) -> list[Pick]:
    tiers = {tier.price: tier for tier in catalogue[PriceTier].values()}
    labels = {price: f"{rated(catalogue, price)}: {tier.name.lower()}" for price, tier in tiers.items()}
    price = Choice("price", "Price", [Pick(price, label) for price, label in labels.items()], 0)
    other = Pick(SOMETHING_ELSE, SOMETHING_ELSE, [Text("what", "What", "a bribe", most=NAME_LENGTH), price])
    return [other, *(Pick(good, good, group=labels[tier.price]) for tier in tiers.values() for good in tier.goods)]


def _purses(abilities: Abilities) -> dict[str, tuple[str, int]]:
    """The money that is not a character's own: what it is called, and its rating."""
    purses = {"backing": ("an organisation's backing", BACKING)}
    if abilities.has("funding"):
        purses["funding"] = ("the organisation's funds", abilities.rating("leadership") + FUNDING)
    return purses


def own_means(abilities: Abilities) -> int:
    """Resources, or a companion's if that is better, less whatever is dragging it down."""
    attempt = Attempt(character=abilities.sheet.id, skill="resources", tags=list(TAGS))
    parts = Reckoning(abilities, attempt).effort("").parts
    return sum(part.amount for part in parts if part.type == "skill" or (part.type == "stunt" and part.amount < 0))


@dataclass(frozen=True)
class Bargain:
    """What a filled-in form comes to."""

    abilities: Abilities
    values: Values

    @property
    def what(self) -> str:
        return str(self.values.get("what") or self.values["goods"])

    @cached_property
    def difficulty(self) -> Total:
        tiers = self.abilities.view.catalogue[PriceTier].values()
        price = next((tier.price for tier in tiers if self.values["goods"] in tier.goods), self.values.get("price", 0))
        return fixed(price, "Price").add_any(self.values["far"], "circumstance", "Far from funds")

    @cached_property
    def purse(self) -> tuple[str, int] | None:
        return _purses(self.abilities).get(self.values["funds"])

    @property
    def spare(self) -> int:
        """How far the buyer's means exceed the difficulty. With any to spare, there is no roll."""
        means = self.purse[1] if self.purse else own_means(self.abilities)
        return means + self.reckoning().extra("means") - self.difficulty.value

    @property
    def owned(self) -> bool:
        return self.spare >= OWNED and not self.purse and not self.values["far"]

    @property
    def strings(self) -> str:
        """What comes with spending money that is not one's own."""
        return {"backing": " The organisation takes note.", "funding": " It may take one step longer to arrive."}.get(
            self.values["funds"], ""
        )

    def reckoning(self) -> Reckoning:
        attempt = composing.attempt_from(self.abilities, "resources", TAGS, self.values)
        if self.purse:
            name, rating = self.purse
            attempt.modify(rating - own_means(self.abilities), "funds", f"Using {name} instead")
        return Reckoning(self.abilities, attempt)

    def preview(self) -> Preview:
        if self.spare > 0:
            return Preview(note=f"No roll is needed.{' You probably have one already.' * self.owned}")
        shown = fixed_preview(self.reckoning(), self.difficulty, goal="afford it")
        return replace(shown, note="This is your one Resources roll of the scene.")

    def breaches(self) -> Iterator[Breach]:
        if self.spare <= 0:
            yield from against_rolling(self.abilities)
            yield from self.reckoning().breaches()


class Buy(composing.Attempting):
    """Buy something with Resources.

    Name one of the price list's `goods`, or "something else", with `what` it is and its `price`.
    """

    kind = "sotc.buy"
    verb = "Buy something"
    goods: str = SOMETHING_ELSE
    what: str | None = None
    price: int | None = None
    funds: str = "own"
    far: int = 0
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        abilities = Abilities(view, character)
        if abilities.sheet.minions:
            return None
        composing.require_standing(view, character)
        purses = {"own": ("own money", own_means(abilities)), **_purses(abilities)}
        funds = [Pick(id, f"{name}, {rated(view.catalogue, rating)}") for id, (name, rating) in purses.items()]
        fields = (
            Choice("goods", "Goods", Lazy(lambda: _goods(view.catalogue))),
            Choice("funds", "Paid for with", funds),
            Number("far", "How far from your money", 0, FARTHEST),
            *composing.tick_boxes(Reckoning(abilities, Attempt(character=character, skill="resources", tags=[*TAGS]))),
            Number("modifier", "Circumstances", -6, 6),
            audience_choice(view),
        )
        return Offer(
            cls.verb,
            "Buy {goods} with {funds}",
            fields,
            abilities.sheet.name,
            preview=lambda values: Bargain(abilities, values).preview(),
            breaches=lambda values: Bargain(abilities, values).breaches(),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        bargain = Bargain(Abilities(draft.gm_view, self.character), self.model_dump())
        sheet, what = bargain.abilities.sheet, bargain.what
        witnesses = audience_for(draft, self.audience, sheet)
        if bargain.spare > 0:
            how = f"probably has {what} already" if bargain.owned else f"buys {what}, with no need to roll"
            draft.log("sotc.bought", f"{sheet.name} {how}.{bargain.strings}", audience=witnesses, rule="purchases")
            return
        count_roll(draft, self.character)
        attempt, difficulty = bargain.reckoning().attempt, bargain.difficulty
        draft.start(
            Purchase(witnesses=witnesses, attempt=attempt, difficulty=difficulty, what=what, strings=bargain.strings)
        )


class Purchase(Trial):
    kind = "sotc.purchase"
    what: str
    strings: str = ""

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} tries to buy {self.what}, against {rated(view.catalogue, self.target)}"

    def goal(self, character: Id) -> str:
        return "afford it"

    def settle(self, draft: Draft) -> Next:
        result = f"It is bought.{self.strings}" if self.won else "It costs too much."
        report(draft, self, "sotc.purchase-rolled", "purchases", result)
        return self.finish(draft)
