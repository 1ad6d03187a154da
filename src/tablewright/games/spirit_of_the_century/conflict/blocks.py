"""Blocks: a rolled strength that stands in someone's way, or between an attacker and a friend."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Call, Next
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import InPlainSight, Restless
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import fixed_preview
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Skill


class Block(InPlainSight, Restless):
    """One that `protects` someone is their least defence. One that `hurts` gives a point of stress to whoever fails."""

    kind = "sotc.block"
    until: Clock | None = "exchange"
    what: str
    strength: int
    protects: Id | None = None
    hurts: bool = False
    till_next_turn: bool = False

    def title(self, view: View) -> str:
        return self.what

    def values(self, view: View) -> Iterator[Value]:
        yield number("strength", "Strength", self.strength, -4, 20)

    def on_turn(self, draft: Draft, character: Id) -> None:
        if self.till_next_turn and character == self.owner and not self.lingers:
            self.discard(draft)

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character == self.protects:
            self.discard(draft)


def protection(view: View, character: Id) -> int | None:
    return max((block.strength for block in view.all(Block) if block.protects == character), default=None)


class MakeBlock(composing.Attempting):
    """Spend an action on protecting someone, or on stopping one thing from happening."""

    kind = "sotc.block"
    verb = "Block"
    skill: str
    protects: Id = ""
    what: str = ""

    @classmethod
    def _reckon(cls, abilities: Abilities, values: Values) -> Reckoning:
        return Reckoning(abilities, composing.attempt_from(abilities, values["skill"], ["block"], values))

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not conflict_in(view):
            return None
        abilities = Abilities(view, character)
        composing.require_action(abilities)
        friends = [each for each in view.in_sight() if each.id != character and not each.out]
        aims = [
            Pick("", "stop something", [Text("what", "What is blocked", "Getting through the door")]),
            *(Pick(each.id, f"protect {each.name}", name=each.name) for each in friends),
        ]
        skills = composing.skill_choice(abilities, list(view.catalogue[Skill].values()), ["block"])
        return Offer(
            cls.verb,
            "Use {skill} to {protects}",
            [skills, Choice("protects", "Aim", aims), *composing.circumstances(abilities)],
            abilities.sheet.name,
            preview=lambda values: Preview([cls._reckon(abilities, values).effort("Before the dice")]),
            breaches=lambda values: composing.roll_breaches(cls._reckon(abilities, values), action=True),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        attempt = self._reckon(Abilities(draft.view, self.character), self.model_dump()).attempt
        what = f"Attacks on {draft.view.figure(self.protects).name}" if self.protects else self.what
        composing.take_action(draft, attempt)
        draft.start(Blocking(attempt=attempt, what=what, protects=self.protects or None))


class Blocking(Trial):
    kind = "sotc.blocking"
    holds_turn = True
    difficulty: Total | None = fixed(0)
    what: str
    protects: Id | None = None

    def cast(self) -> Sequence[Id]:
        return [*super().cast(), *filter(None, [self.protects])]

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} blocks with {self.skill_name}: {self.what}"

    def needs(self, view: View, character: Id) -> None:
        return None

    def settle(self, draft: Draft) -> Next:
        lasting, hurts = draft.gm_view.switch("lasting-blocks"), self.reckoning(draft.gm_view).has("painful-hold")
        terms = {"what": self.what, "strength": self.effort.value, "protects": self.protects, "hurts": hurts}
        draft.add(Block.model_validate({**terms, "owner": self.actor, "till_next_turn": lasting, "lingers": lasting}))
        text = f"{self.describe(draft.gm_view)}. Its strength is {rated(draft.catalogue, self.effort.value)}."
        self.log(draft, "sotc.blocked", text, sums=self.sums, rule="block")
        return self.finish(draft)


class PassBlock(composing.Attempting):
    """Spend an action on getting past a block, with the skill of whatever is being tried."""

    kind = "sotc.pass-block"
    verb = "Get past a block"
    quick = True
    block: Id | None = None
    skill: str

    @classmethod
    def _reckon(cls, abilities: Abilities, values: Values) -> Reckoning:
        return Reckoning(abilities, composing.attempt_from(abilities, values["skill"], ["pass-block"], values))

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        blocks = {block.id: block for block in view.all(Block) if block.owner != character and not block.protects}
        if not blocks:
            return None
        abilities = Abilities(view, character)
        composing.require_action(abilities)
        picks = [Pick(id, f"{block.what} ({signed(block.strength)})", name=block.what) for id, block in blocks.items()]
        skills = composing.skill_choice(abilities, list(view.catalogue[Skill].values()), ["pass-block"])

        def preview(values: Values) -> Preview:
            return fixed_preview(cls._reckon(abilities, values), fixed(blocks[values["block"]].strength), 1, "get past")

        return Offer(
            cls.verb,
            "Try {block} with {skill}",
            [Choice("block", "Block", picks), skills, *composing.circumstances(abilities, moving=False)],
            abilities.sheet.name,
            preview=preview,
            breaches=lambda values: composing.roll_breaches(cls._reckon(abilities, values), action=True),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        attempt = self._reckon(Abilities(draft.view, self.character), self.model_dump()).attempt
        block = draft.view.need(Block, self.block or "")
        attempt.opponent = block.owner if block.hurts else None
        composing.take_action(draft, attempt)
        draft.start(Passing(attempt=attempt, what=block.what, difficulty=fixed(block.strength, "Block")))


class Passing(Trial):
    """The attempt's opponent, if it has one, is a blocker whose hold hurts."""

    kind = "sotc.passing"
    holds_turn = True
    what: str

    @property
    def least(self) -> int:
        return 1

    def cast(self) -> Sequence[Id]:
        return [*super().cast(), *filter(None, [self.attempt.opponent])]

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} pits {self.skill_name} against a block: {self.what}"

    def goal(self, character: Id) -> str:
        return "get past"

    def settle(self, draft: Draft) -> Next:
        result = "It gives way." if self.won else "It holds."
        text = f"{self.scores(draft.gm_view)}. {result}"
        self.log(draft, "sotc.block-tried", text, sums=self.sums, rule="block", tone="good" if self.won else "bad")
        if self.won or not self.attempt.opponent:
            return self.finish(draft)
        return Call(Hit(victim=self.actor, harm=Harm(by=self.attempt.opponent, stress=1)), self.finish)
