"""Gambling for a pot: finding a game, what a win is worth, and what a loss leaves owing."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.procedures import THE_GM, Answer, Ask, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.belongings import Belonging, Condition
from tablewright.games.spirit_of_the_century.effects import Clock, Exempt, Rating
from tablewright.games.spirit_of_the_century.ladder import ladder_choice, rated
from tablewright.games.spirit_of_the_century.people.routines import not_now
from tablewright.games.spirit_of_the_century.people.wagers import Wager, leave_to_chance, marker_id
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

HIGH_STAKES = 2
GREAT = 4
IN_DEBT = "gambling-debt"


class Invitation(Belonging):
    """A place at a game. One that was `bluffed` is under another name, to which no debt sticks."""

    kind = "sotc.invitation"
    until: Clock | None = "session"
    quality: int
    high_stakes: bool
    bluffed: bool = False

    def title(self, view: View) -> str:
        stakes = ", for high stakes" if self.high_stakes else ""
        return f"A place at a game of {rated(view.catalogue, self.quality)} quality{stakes}"


def _invitation(view: View, character: Id) -> Invitation | None:
    return next(iter(view.where(Invitation, "owner", character)), None)


def prize_id(character: Id) -> Id:
    """Fixed, since a character holds one prize at most."""
    return f"prize-{character}"


def _game(abilities: Abilities) -> list[Field]:
    found = _invitation(abilities.view, abilities.sheet.id)
    return [
        ladder_choice(abilities.view.catalogue, "quality", "Quality of the game", found.quality if found else 2),
        Flag("high_stakes", "High stakes: the pot is two steps higher", bool(found and found.high_stakes)),
    ]


def _unwelcome(abilities: Abilities, *, high_stakes: bool, bluffing: bool) -> Iterator[Breach]:
    sheet = abilities.sheet
    if abilities.has(IN_DEBT) and not bluffing:
        yield Breach("gambling", f"{sheet.name} has a debt to pay first, or must bluff a way in as someone else.")
    if high_stakes and (marker := abilities.view.find(Aspect, marker_id(sheet.id))):
        yield Breach("gambling", f"No high-stakes game will have {sheet.name} until “{marker.name}” is settled.")


class FindGame(Routine):
    name = "find-game"
    bluffing = False

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return _game(abilities)

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.difficulty = fixed(roll.given["quality"], "Quality of the game")

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        return _unwelcome(abilities, high_stakes=roll.given["high_stakes"], bluffing=self.bluffing)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.won:
            if old := _invitation(draft.gm_view, roll.actor):
                old.discard(draft)
            terms = {key: roll.given[key] for key in ("quality", "high_stakes")}
            draft.add(Invitation(owner=roll.actor, bluffed=self.bluffing, **terms))
        return roll.finish(draft)


class BluffIntoGame(FindGame):
    name = "bluff-into-game"
    bluffing = True

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        if not abilities.has(IN_DEBT):
            raise not_now("That is for a gambler in debt.")
        return _game(abilities)


class Gambling(Wager):
    """One roll against the quality of the game."""

    kind = "sotc.gambling"
    quality: int
    high_stakes: bool

    @property
    def pot(self) -> int:
        return self.quality + HIGH_STAKES * self.high_stakes

    def raise_stakes(self, draft: Draft) -> None:
        stakes = "a matter of life and death" if self.high_stakes else "for high stakes"
        self.log(draft, "sotc.stakes-raised", f"The game is now {stakes}.", rule="gambling")
        self.high_stakes = True

    def pay_out(self, draft: Draft, loser: Id | None) -> Next:
        if loser:
            self._lose(draft)
            return self.hurt(draft, loser) if self.doubled else self.finish(draft)
        view, pot = draft.gm_view, rated(draft.catalogue, self.pot)
        spending = Rating(rating=self.pot, skills=["resources"], when="Spending it")
        draft.add(Condition(owner=self.actor, name=f"Winnings, {pot}", once=True, effects=[spending]))
        text = f"{view.figure(self.actor).name} takes the pot, which is good for one roll of Resources at {pot}."
        prize = self.high_stakes and not view.find(Aspect, prize_id(self.actor))
        curiosity = " There is a curiosity in it too." if prize and self.quality < GREAT else ""
        self.log(draft, "sotc.pot-won", text + curiosity, rule="gambling", tone="good")
        return Ask(THE_GM, self.what_prize, self.award) if prize and not curiosity else self.finish(draft)

    @step("what-prize")
    def what_prize(self, view: View, _: Id) -> Question:
        prize = Offer("Award it", "{name}", [Text("name", "Aspect", "The Deed to a Sunken Hotel")])
        return Question("Something odd is in the pot, and is an aspect until it is resolved. What?", {"award": prize})

    @step("award")
    def award(self, draft: Draft, answer: Answer) -> Next:
        self.gain(draft, self.actor, prize_id(self.actor), answer["name"])
        return self.finish(draft)

    def _lose(self, draft: Draft) -> None:
        self.high_stakes |= self.caught(draft, self.actor)
        abilities = Abilities(draft.gm_view, self.actor)
        pot, short = rated(draft.catalogue, self.pot), self.pot > abilities.rating("resources")
        text = f"{abilities.sheet.name} loses a pot of {pot}, {'and goes into debt' if short else 'and can cover it'}."
        self.log(draft, "sotc.pot-lost", text, rule="gambling", tone="bad")
        if short:
            draft.add(Condition(owner=self.actor, name=f"Gambling debt, {pot}", effects=[Exempt(rule=IN_DEBT)]))
        if self.high_stakes:
            self.owe_a_favour(draft, self.actor)


class Gamble(Routine):
    """A game that the GM sets out needs no finding. Nor does one that a Big Man is asked to, always for high stakes."""

    name = "gamble"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        if not abilities.has("finds-games"):
            return _game(abilities)
        ways = [Pick("found", "a game that is at hand"), Pick("by-name", "one that your name opens, for high stakes")]
        return [*_game(abilities), Choice("way_in", "Where", ways)]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.given["high_stakes"] |= roll.given.get("way_in") == "by-name"
        roll.difficulty = fixed(roll.given["quality"], "Quality of the game")
        leave_to_chance(abilities, roll)

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        view, quality, skill = abilities.view, roll.given["quality"], abilities.rating("gambling")
        found = _invitation(view, roll.actor)
        bluffing = found is not None and found.bluffed and found.quality == quality
        yield from _unwelcome(abilities, high_stakes=roll.given["high_stakes"], bluffing=bluffing)
        if roll.given.get("way_in") == "by-name" and quality > skill:
            most = f"{rated(view.catalogue, skill)}, and this is {rated(view.catalogue, quality)}"
            yield Breach("gambling", f"A name opens games up to your Gambling of {most}.")

    def procedure(self, draft: Draft, roll: TaskRoll) -> Procedure:
        if found := _invitation(draft.gm_view, roll.actor):
            found.discard(draft)
        return Gambling(**dict(roll), quality=roll.given["quality"], high_stakes=roll.given["high_stakes"])
