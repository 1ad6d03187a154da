"""What stunts give to spend on gadgets, and whether a set of gadgets stays within it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pydantic import Field

from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.gadgets.catalogues import Nature
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget, gadgets_of


class Terms(Model):
    """The terms of a "gadget" grant, or of one for "fittings" to the gadget that the stunt `host` gave.

    Each purchase gives so many `improvements` to one gadget, or to several if it `spreads`; purchases may be put into
    one if it `merges`. What is chosen on the fly lasts `until` a clock, for a `cost` in fate points. What is chosen
    `in_advance` is chosen between sessions, and may be changed then if it `refits`. Some improvements are `barred`,
    `unless` another stunt is held. `craftsmanship` is the skill for which that improvement is built in.
    """

    improvements: int = 0
    nature: Nature | None = None
    artifact: bool = False
    craftsmanship: str = ""
    host: str = ""
    spreads: bool = False
    merges: bool = True
    until: Clock | None = None
    cost: int = 0
    in_advance: bool = False
    refits: bool = False
    barred: list[str] = Field(default_factory=list)
    unless: str = ""
    dark_past: bool = False


@dataclass(frozen=True, slots=True)
class Allowance:
    """One grant of a stunt that was bought `purchases` times, of which some were `squandered` on grand effects."""

    id: str
    stunt: str
    name: str
    terms: Terms
    purchases: int
    squandered: int

    @property
    def rule(self) -> str:
        return "artifacts" if self.terms.artifact else "stunt-gadgets"

    def suits(self, gadget: Gadget) -> bool:
        """Whether its improvements can go on this gadget."""
        terms = self.terms
        if terms.host or terms.nature or terms.artifact:
            return bool(terms.improvements) and gadget.stunt == (terms.host or self.stunt)
        return not gadget.artifact

    def slots_in(self, gadget: Gadget) -> int:
        fittings = [each for each in gadget.fittings if each.allowance == self.id]
        return len(fittings) + max((each.surcharge for each in fittings), default=0)

    def _shares(self, gadgets: Sequence[Gadget]) -> list[int]:
        """A gadget that the stunt gave takes up one improvement at least, even before any is chosen."""
        return [share for each in gadgets if (share := self.slots_in(each) or int(each.stunt == self.id))]

    def spare(self, gadgets: Sequence[Gadget]) -> int:
        """The improvements, if it spreads, or else the purchases, that are not yet spoken for."""
        size, shares = max(1, self.terms.improvements), self._shares(gadgets)
        if self.terms.spreads:
            return size * self.purchases - sum(shares)
        return self.purchases - self.squandered - sum(-(-share // size) for share in shares)

    def unspent(self, gadgets: Sequence[Gadget]) -> int:
        """The improvements that can still be chosen."""
        return max(0, self.terms.improvements * (self.purchases - self.squandered) - sum(map(self.slots_in, gadgets)))

    def overdrawn(self, gadgets: Sequence[Gadget]) -> Iterator[Breach]:
        terms, shares = self.terms, self._shares(gadgets)
        if not terms.merges and max(shares, default=0) > terms.improvements:
            problem = f"One holds {terms.improvements} improvements, not {max(shares)}"
            yield Breach(self.rule, f"{self.name} cannot be merged. {problem}.")
        elif self.spare(gadgets) < 0:
            left = self.purchases - self.squandered
            has, needs = counted(terms.improvements * left, "improvement"), str(sum(shares))
            if not terms.spreads and len(shares) > 1:
                has, needs = counted(left, "gadget"), str(left - self.spare(gadgets))
            yield Breach(self.rule, f"{self.name} allows {has}, and that would need {needs}.")


def toy_key(stunt: str) -> str:
    return f"{stunt}/toy"


def allowances(abilities: Abilities) -> dict[str, Allowance]:
    grants = [*abilities.grants("gadget"), *abilities.grants("fittings")]
    found = {}
    for influence, grant in grants:
        stunt, terms = influence.source, Terms.model_validate(grant.terms)
        id = f"{stunt}/fittings" if terms.host else stunt
        name = f"{influence.name}'s surprise" if terms.host == stunt else influence.name
        purchases = sum(other.source == stunt and each is grant for other, each in grants)
        found[id] = Allowance(id, stunt, name, terms, purchases, abilities.times_used(toy_key(stunt)))
    return found


def usual_payer(granted: Mapping[str, Allowance], stunt: str) -> Allowance | None:
    """What a stunt's gadget draws its lasting improvements from: that stunt, or the prototype that it leads to."""
    prototypes = (each for each in granted.values() if stunt and each.terms.host == stunt and each.terms.in_advance)
    return next(prototypes, granted.get(stunt))


def gadget_allowances(view: View, character: Id) -> list[tuple[Allowance, int, bool]]:
    """For the page: each allowance, the improvements left in it, and whether it can give a further gadget."""
    gadgets = gadgets_of(view, character)
    return [
        (each, each.unspent(gadgets), not each.terms.host and each.spare(gadgets) > 0)
        for each in allowances(Abilities(view, character)).values()
    ]
