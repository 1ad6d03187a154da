"""Using the ranks of a Power Path, and writing new paths."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH, Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.effects import Effect, Until, for_a_time
from tablewright.games.opening_the_dark.lore import PathRank, PowerPath, all_paths, lines_of, lore_to_write, skills_at
from tablewright.games.opening_the_dark.parts import Gift
from tablewright.games.opening_the_dark.powers.charges import charge_breaches, pay_charge, price_choice
from tablewright.games.opening_the_dark.rolls.building import action_pool, resistance_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import ActionCommand, action_breaches, foresee, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import TUCKED, rider_fields
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight
from tablewright.games.opening_the_dark.traits import Attribute


def _bestow(draft: Draft, user: Id, gift: Gift, target: Id) -> None:
    """A rank's effects go to its user. One that is resisted leaves a note on its victim instead."""
    view, path = draft.gm_view, all_paths(draft.gm_view)[gift.path]
    rank, sheet = path.ranks[gift.rank - 1], draft.get(Sheet, target or user)
    name = f"{path.name} {gift.rank}" + (f" ({gift.form})" if gift.form else "")
    name += f", by {view.figure(user).name}" if target and not view.hidden(user) else ""
    added = [Effect(type="attribute", key=id, amount=sheet.emotion(by)) for id, by in rank.adds.items()]
    stacks = path.repeats or path.resisted
    sheet.effects = [effect for effect in sheet.effects if effect.source != path.id or (stacks and effect.name != name)]
    for effect in [*(boon.effect() for boon in rank.effects), *added] or [Effect(type="imposed" if target else "note")]:
        gained = effect.model_copy(update={"name": name, "until": rank.until or path.until, "source": path.id})
        sheet.effects.append(for_a_time(view, rank.seconds, gained) if rank.seconds else gained)
    text = f"{view.figure(user).name} uses {path.name}{' on ' + sheet.name if target else ''}. {rank.text}"
    draft.log("dark.power-used", text, about=view.need(Sheet, user), rule=_rule(path), tone="good")


def _rule(path: PowerPath) -> str:
    return "power-paths" if path.id.startswith("own-") else "mental-paths" if path.attribute else "bodily-paths"


class Invoking(Task):
    kind = "dark.invoking"
    holds_turn = True
    gift: Gift

    def conclude(self, draft: Draft) -> Next:
        victim = draft.gm_view.find(Sheet, self.rival or "")
        if self.won and victim and "intelligence" in victim.lacks:
            self.log(draft, "dark.unmoved", f"{victim.name} has no mind to command.", rule="attributes")
        elif self.won:
            _bestow(draft, self.character, self.gift, self.rival or "")
        return DONE


def _invoking(view: View, sheet: Sheet, values: Values) -> Task:
    gift = sheet.powers[values["power"]]
    path = all_paths(view)[gift.path]
    keys: dict[str, Any] = {"gift": gift, "purpose": f"{path.name} {gift.rank}", "rule": _rule(path)}
    if path.resisted:
        victim, weakness = view.find(Sheet, values["target"]), {"weakness": values["weakness"]}
        opposing = victim and resistance_pool(view, victim, "will", weakness, "Resistance")
        keys |= {"rival": values["target"], "asked": values["target"], "opposing": opposing}
    pool = action_pool(view, sheet, path.attribute, path.skill, values)
    return Invoking.of(view, pool, 1 if path.resisted else gift.rank, **keys)


def _blanks(view: View, sheet: Sheet, path: PowerPath) -> list[Field] | None:
    """None where the path cannot be used just now."""
    others = by_name(in_sight(view, sheet.id))
    if path.constant or (path.resisted and not others):
        return None
    try:
        fields = turn_fields(view, sheet) if path.action else []
        fields += rider_fields(view, sheet) if path.attribute else []
    except Refusal:
        return None
    if path.resisted:
        fields[:0] = [Choice("target", "On", others), Flag("weakness", "It plays on their Weakness of Being")]
    return [*([price_choice(sheet, path.id)] if path.charged else []), *fields]


class UsePower(ActionCommand):
    """Use a rank of a Power Path.

    `power` is its place among the character's.
    """

    kind = "dark.use-power"
    verb = "Use a power"
    power: int | None = None
    price: str | None = None
    target: Id | None = None
    weakness: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not sheet.powers:
            return None
        require_able(view, sheet.id)
        paths = all_paths(view)
        picks = [
            Pick(index, f"{paths[gift.path].name} {gift.rank} {gift.form}".strip(), blanks)
            for index, gift in enumerate(sheet.powers)
            if (blanks := _blanks(view, sheet, paths[gift.path])) is not None
        ]

        def preview(values: Values) -> Preview:
            gift = sheet.powers[values["power"]]
            seen = foresee(sheet, values, partial(_invoking, view, sheet)) if paths[gift.path].attribute else Preview()
            return replace(seen, note=f"{paths[gift.path].ranks[gift.rank - 1].text} {seen.note}".strip())

        def breaches(values: Values) -> Iterator[Breach]:
            path = paths[sheet.powers[values["power"]].path]
            yield from charge_breaches(sheet, path.id, values)
            if path.attribute:
                yield from action_breaches(view, sheet, _invoking(view, sheet, values).pool, values)
            elif sheet.having("possessed") and not (path.physical and view.is_gm):
                yield Breach(
                    "spirits", "Only the possessing spirit can use this body's powers, and only physical ones."
                )

        choice = Choice("power", "Power", picks)
        return (
            Offer("Use it", "Use {power}", [choice], sheet.name, preview=preview, breaches=breaches, tucked=TUCKED)
            if picks
            else None
        )

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        gift = sheet.powers[self.power or 0]
        task = (
            _invoking(draft.gm_view, sheet, self.model_dump()) if all_paths(draft.view)[gift.path].attribute else None
        )
        if task:
            self.pay_for(draft, task.pool)
            draft.start(task)
        else:
            self.use_action(draft)
            _bestow(draft, sheet.id, gift, "")
        pay_charge(draft, sheet, gift.path, self.price)


def order_breaches(sheet: Sheet, path: PowerPath, rank: int) -> Iterator[Breach]:
    """Ranks come in order, but for one leap where the path allows it ("Power Paths")."""
    held = {gift.rank for gift in sheet.powers if gift.path == path.id}
    missing = [str(lower) for lower in range(1, rank) if lower not in held]
    if rank in held and not path.repeats:
        yield Breach("power-paths", f"{sheet.name} has rank {rank} of {path.name} already.")
    elif rank not in held and missing and not (rank in path.skips and len(held) == max(held, default=0)):
        yield Breach("power-paths", f"Rank {rank} of {path.name} comes after {listed(missing)}.")


class WritePath(Command):
    """Make up a supernatural gift in five ranks.

    `ranks` says what each of the five does, one to a line.
    """

    kind = "dark.write-path"
    verb = "Write a Power Path"
    on_desk = bookkeeping = True
    name: str
    ranks: str
    skill: str = ""
    attribute: str | None = None
    resisted: bool = False
    action: bool = True
    charged: bool = True
    until: Until = "scene"
    any_order: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        attributes = by_name(view.catalogue[Attribute].values())
        rolled: list[Field] = [
            Choice("attribute", "With", attributes),
            Flag("resisted", "Against a victim's Will, not the rank used"),
        ]
        skills = [Pick(id, skill.name, rolled) for id, skill in skills_at(view).items()]
        fields = (
            Text("name", "Name", "Shadow Walking", most=NAME_LENGTH),
            Text("ranks", "Five ranks, one to a line", most=PARAGRAPH_LENGTH, paragraph=True),
            Choice("skill", "Roll", [Pick("", "nothing"), *skills]),
            Choice(
                "until", "It lasts", [Pick("scene", "a scene"), Pick("turn", "a turn"), Pick("ended", "until ended")]
            ),
            Flag("action", "It takes an action", True),
            Flag("charged", "It costs a Charge", True),
            Flag("any_order", "Ranks 3 to 5 may be taken out of order, and any rank twice"),
        )

        def breaches(values: Values) -> Iterator[Breach]:
            if (count := len(lines_of(values["ranks"]))) != 5:
                yield Breach("power-paths", f"A path has 5 ranks, and this has {count}.")

        return Offer("Save", "A path called {name}", fields, cls.verb, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        id, ranks = f"own-{draft.new_id('path')}", [PathRank(text=text) for text in lines_of(self.ranks, 5)]
        keys = self.model_dump(include={"name", "skill", "resisted", "action", "charged", "until"})
        keys |= {"attribute": self.attribute or "", "repeats": self.any_order, "skips": [3, 4, 5] * self.any_order}
        lore_to_write(draft).paths[id] = PowerPath(id=id, ranks=ranks, **keys)
        draft.log("dark.path-written", f"There is a new Power Path: {self.name}.", rule="power-paths", tone="note")
