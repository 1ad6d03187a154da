"""One character's side of a roll, and the sum that it comes to before the dice."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Breach
from tablewright.engine.totals import Modifier, Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century import effects
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for
from tablewright.games.spirit_of_the_century.belongings import Condition, Influence
from tablewright.games.spirit_of_the_century.effects import Effect, Mode
from tablewright.games.spirit_of_the_century.references import (
    SkillId,
)
from tablewright.games.spirit_of_the_century.setting import against_skill
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill

E = TypeVar("E", bound=Effect)

FULL_DEFENCE = 2
GROUP_SIZES = (2, 4, 7, 10)
_ON_A_ROLL = (
    effects.Bonus, effects.Swap, effects.Rating, effects.Second, effects.Steady, effects.Waiver, effects.Quicker,
    effects.Extra, effects.Exempt,
)  # fmt: skip


class Secondary(Model):
    skill: SkillId
    mode: Mode


class Attempt(Model):
    """`skill` is the one called for, `against` the other side's, and `ticked` the tick-boxes that were taken up.

    `tags` say what kind of roll it is, for effects to match: "attack", "defence", a task's id. `move` is the zone that
    the character steps into first.
    """

    character: Id
    skill: str
    tags: list[str] = Field(default_factory=list)
    opponent: Id | None = None
    against: str | None = None
    ticked: list[str] = Field(default_factory=list)
    modifiers: list[Modifier] = Field(default_factory=list)
    secondaries: list[Secondary] = Field(default_factory=list)
    move: Id | None = None

    def modify(self, amount: int, type: str, source: str) -> None:
        if amount:
            self.modifiers.append(Modifier(amount=int(amount), type=type, source=source))


def group_bonus(size: int) -> int:
    return sum(size >= least for least in GROUP_SIZES)


class Reckoning:
    """What a character's abilities make of one attempt, as far as the seat knows."""

    def __init__(self, abilities: Abilities, attempt: Attempt) -> None:
        self.abilities = abilities
        self.attempt = attempt
        self._skills = abilities.view.catalogue[Skill]

    @classmethod
    def of(cls, view: View, attempt: Attempt) -> "Reckoning":
        return cls(Abilities(view, attempt.character), attempt)

    @cached_property
    def tags(self) -> set[str]:
        guarding = "defence" in self.attempt.tags and self.abilities.has("full-defence")
        return {*self.attempt.tags, *(["full-defence"] if guarding and "no-guard" not in self.attempt.tags else [])}

    def _fits(self, effect: Effect, skills: set[str]) -> bool:
        return (
            (not effect.skills or not skills.isdisjoint(effect.skills))
            and self.attempt.skill not in effect.not_skills
            and (not effect.against or self.attempt.against in effect.against)
            and self.attempt.against not in effect.not_against
            and (not effect.during or not self.tags.isdisjoint(effect.during))
            and self.tags.isdisjoint(effect.not_during)
        )

    def _swaps(self) -> list[tuple[Influence, effects.Swap]]:
        called = self.attempt.skill
        return [
            (i, swap)
            for i, swap in self.abilities.of_kind(effects.Swap)
            if swap.swap != called and self._fits(swap, {called})
        ]

    @cached_property
    def swap(self) -> tuple[Influence, effects.Swap] | None:
        """The swap that was ticked, or else the best that needs no asking, if it is better than the skill itself."""
        if not (swaps := self._swaps()):
            return None

        def worth(pair: tuple[Influence, effects.Swap]) -> int:
            return self.abilities.rating(pair[1].swap) + pair[1].offset

        own = self.abilities.rating(self.attempt.skill)
        ticked = [pair for pair in swaps if pair[1].optional and pair[0].key in self.attempt.ticked]
        unasked = [
            pair for pair in swaps if not pair[1].optional and worth(pair) > own and not self._barred(pair[1].swap)
        ]
        return max(ticked or unasked, key=worth, default=None)

    def _barred(self, skill: str) -> bool:
        bars = (effect for _, effect in self.abilities.of_kind(effects.Exempt) if effect.rule == "barred")
        return any(skill in effect.skills and self._fits(effect, {skill}) for effect in bars)

    @property
    def skill(self) -> Skill:
        """The skill that is rolled."""
        return self._skills[self.swap[1].swap if self.swap else self.attempt.skill]

    @cached_property
    def tick_boxes(self) -> dict[str, list[Influence]]:
        """The optional effects that fit, with those that would once a swap is made."""
        skills = {self.attempt.skill, *(swap.swap for _, swap in self._swaps())}
        swaps = [influence for influence, _ in self._swaps()]
        boxes: dict[str, list[Influence]] = {}
        for influence in self.abilities.influences:
            effect = influence.effect
            fits = influence in swaps if isinstance(effect, effects.Swap) else self._fits(effect, skills)
            if effect.optional and isinstance(effect, _ON_A_ROLL) and fits:
                boxes.setdefault(influence.key, []).append(influence)
        return boxes

    def active(self, kind: type[E]) -> list[tuple[Influence, E]]:
        if not (held := self.abilities.of_kind(kind)):
            return []
        skills, ticked = {self.attempt.skill, self.skill.id}, self.attempt.ticked
        return [
            (influence, effect)
            for influence, effect in held
            if self._fits(effect, skills) and (not effect.optional or influence.key in ticked)
        ]

    def has(self, rule: str) -> bool:
        return any(effect.rule == rule for _, effect in self.active(effects.Exempt))

    def extra(self, name: str) -> int:
        return sum(effect.amount for _, effect in self.active(effects.Extra) if effect.extra == name)

    def option(self, name: str) -> Influence | None:
        """The source of a further answer, if it fits this roll, can be paid for and is not used up."""
        for influence, effect in self.abilities.of_kind(effects.Option):
            fits = effect.option == name and self._fits(effect, {self.attempt.skill, self.skill.id})
            if fits and self.abilities.can_use(influence, self.attempt.opponent):
                return influence
        return None

    @property
    def quicker(self) -> int:
        by_source = {influence.source: effect.quicker for influence, effect in self.active(effects.Quicker)}
        return sum(by_source.values())

    def effort(self, label: str) -> Total:
        effort = Total(label=label, owner=self.attempt.character)
        rating = self._add_skill(effort)
        self._add_secondaries(effort, rating)
        if "no-numbers" not in self.tags:
            effort.add_any(group_bonus(self.group_size), "numbers", f"Group of {self.group_size}")
        if "full-defence" in self.tags:
            effort.add(FULL_DEFENCE, "full-defence", "Full defence")
        best: dict[str, Modifier] = {}
        for influence, effect in self.active(effects.Bonus):
            part = Modifier(amount=effect.bonus, type="stunt", source=influence.name)
            key = influence.source if effect.bonus > 0 else f"{influence.key} {effect.bonus}"
            best[key] = max(best.get(key, part), part, key=lambda part: part.amount)
        effort.parts += [*best.values(), *self.attempt.modifiers, *self.waivers(self.attempt.modifiers, -1)]
        return effort

    def _add_skill(self, effort: Total) -> int:
        skill = self.skill
        rating, source = self.abilities.rating(skill.id), skill.name
        if self.swap:
            rating, source = rating + self.swap[1].offset, f"{skill.name} ({self.swap[0].name})"
        for companion in self.abilities.followers:
            if companion.skills.get(skill.id, rating) > rating:
                rating, source = companion.skills[skill.id], f"{skill.name} ({companion.name})"
        for influence, effect in self.active(effects.Rating):
            rating, source = effect.rating, f"{skill.name} ({influence.name})"
        effort.add(rating, "skill", source)
        return rating

    def _add_secondaries(self, effort: Total, rating: int) -> None:
        """However many there are, they come to one +1 and one −1 at most ("Combining Skills")."""
        if not (self.attempt.secondaries or self.abilities.of_kind(effects.Second)):
            return
        rate = self.abilities.rating
        seconds = [(each.skill, each.mode, rate(each.skill)) for each in self.attempt.secondaries]
        for _, each in self.active(effects.Second):
            seconds.append(
                (each.second, each.mode, rate(each.second) + each.plus if each.rated is None else each.rated)
            )
        steady = {effect.steady for _, effect in self.active(effects.Steady)}
        helps = [skill for skill, mode, value in seconds if mode != "restrict" and value > rating]
        hinders = [skill for skill, mode, value in seconds if mode != "complement" and value < rating]
        for skill in helps[:1]:
            effort.add(1, "secondary", f"Helped by {self._skills[skill].name}")
        for skill in [skill for skill in hinders if skill not in steady][:1]:
            effort.add(-1, "secondary", f"Held back by {self._skills[skill].name}")

    @cached_property
    def group_size(self) -> int:
        """A leader counts as one, with each follower who is any use in this kind of conflict.

        A companion is always at hand, and so counts only in a conflict or against an opponent ("Companions").
        """
        contested = bool(self.attempt.opponent or conflict_in(self.abilities.view))

        def heads(sheet: Sheet) -> int:
            follower = sheet.follower
            return follower.count if follower and set(follower.scopes) & set(self.skill.scopes) else 0

        own = self.abilities.sheet
        helpers = [each for each in self.abilities.followers if each.minions or contested]
        return (heads(own) if own.minions else 1) + sum(map(heads, helpers))

    def waivers(self, parts: Sequence[Modifier], bad: int) -> list[Modifier]:
        """The parts that cancel these: penalties to a roll if `bad` is −1, and what stands against it if +1."""
        if not parts:
            return []
        left: dict[str, int] = {}
        for part in parts:
            left[part.type] = left.get(part.type, 0) + max(0, part.amount * bad)
        found = []
        for influence, waiver in self.active(effects.Waiver):
            whole = sum(left.get(type, 0) for type in waiver.waive)
            off = whole - whole // 2 if waiver.halve else max(0, whole - waiver.all_but)
            owed = off = min(off, waiver.up_to or off)
            for type in waiver.waive:
                taken = min(owed, left.get(type, 0))
                left[type], owed = left.get(type, 0) - taken, owed - taken
            if off:
                found.append(Modifier(amount=-off * bad, type="waiver", source=influence.name))
        return found

    def _paid_for(self) -> list[Influence]:
        if not self.attempt.ticked:
            return []
        boxes = (box for key, box in self.tick_boxes.items() if key in self.attempt.ticked)
        return [
            max(box, key=lambda each: bool(each.effect.cost or each.effect.limit or each.effect.then)) for box in boxes
        ]

    def breaches(self) -> Iterator[Breach]:
        yield from self.abilities.against_using(self._paid_for(), self.attempt.opponent)
        yield from against_skill(self.abilities.view, self.abilities.sheet.side, self.skill.id)
        for influence, effect in self.active(effects.Exempt):
            if effect.rule == "barred":
                yield Breach("stunt-effects", f"“{influence.name}” rules out {self.skill.name} for this.")

    def pay(self, draft: Draft) -> None:
        """Pay for what was ticked, and use up the conditions that count only once."""
        once = [condition for condition in draft.gm_view.all(Condition) if condition.once]
        counted = {
            influence.source
            for influence, effect in (self.active(Effect) if once else ())
            if isinstance(effect, _ON_A_ROLL) and getattr(effect, "rule", "") != "barred"
        }
        for condition in once:
            if condition.id in counted:
                draft.remove(condition.id)
        for influence in self._paid_for():
            pay_for(draft, self.attempt.character, influence, self.attempt.opponent)
