"""Buying a gadget outright: first a seller, and then the price."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Next
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.followers.purchases import against_rolling, count_roll, own_means
from tablewright.games.spirit_of_the_century.gadgets import jobs
from tablewright.games.spirit_of_the_century.gadgets.devices import PRICE_OF_IMPROVEMENT, Gadget
from tablewright.games.spirit_of_the_century.gadgets.workshop import finish_planned
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll


def days_to_find(gadget: Gadget) -> int:
    return 1 + len(gadget.planned)


class FindSeller(jobs.Job):
    name = "find-seller"

    def suits(self, gadget: Gadget, task: Task) -> bool:
        return not gadget.made and not gadget.seller_found

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        gadget = self.gadget(abilities.view, roll)
        jobs.set_quality(roll, gadget)
        roll.time = jobs.time_for(jobs.HOURS_A_DAY * days_to_find(gadget))

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.succeeded and (gadget := self.kept(draft, roll)):
            gadget.seller_found = True
            jobs.announce(draft, roll, gadget, f"Someone is willing to sell {gadget.name}.")
        return roll.finish(draft)


class Buy(jobs.Job):
    name = "buy-gadget"

    def suits(self, gadget: Gadget, task: Task) -> bool:
        return not gadget.made

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        gadget = self.gadget(abilities.view, roll)
        roll.difficulty = fixed(gadget.cost, "The plain item")
        jobs.make_harder(roll, PRICE_OF_IMPROVEMENT * len(gadget.planned), "Improvements")

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        gadget = self.gadget(abilities.view, roll)
        if gadget.planned and not gadget.seller_found:
            yield Breach("buying-gadgets", f"Nobody has been found yet who will sell {gadget.name}.")
        if not self.foregone(abilities, roll):
            yield from against_rolling(abilities)

    def foregone(self, abilities: Abilities, roll: TaskRoll) -> str:
        easily = own_means(abilities) > roll.target
        return f"{abilities.sheet.name} can easily afford it." if easily else ""

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        if self.foregone(Abilities(draft.gm_view, roll.actor), roll):
            self._deliver(draft, roll)
        else:
            count_roll(draft, roll.actor)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.won:
            self._deliver(draft, roll)
        return roll.finish(draft)

    def _deliver(self, draft: Draft, roll: TaskRoll) -> None:
        if gadget := self.kept(draft, roll):
            gadget.made, gadget.until = True, "adventure" if gadget.planned else None
            finish_planned(draft, gadget)
            lasts = ", and will last for the adventure" if gadget.until else ""
            jobs.announce(draft, roll, gadget, f"{gadget.name} is bought{lasts}.")
