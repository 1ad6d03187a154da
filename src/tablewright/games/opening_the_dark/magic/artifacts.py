"""Using and tending the things that spells have been cast into ("Magical Artifacts")."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Until
from tablewright.games.opening_the_dark.lore import DARK_ART
from tablewright.games.opening_the_dark.magic.builder import target_field
from tablewright.games.opening_the_dark.magic.casting import aimed_at, target_breaches
from tablewright.games.opening_the_dark.magic.designs import Artifact
from tablewright.games.opening_the_dark.magic.workings import take_effect
from tablewright.games.opening_the_dark.powers.charges import charge_breaches, pay_charge, price_choice
from tablewright.games.opening_the_dark.rolls.actions import take_action
from tablewright.games.opening_the_dark.rolls.composing import turn_fields
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight, tell


def fade(draft: Draft, *periods: Until) -> None:
    now = draft.gm_view.campaign.seconds
    for seen in draft.gm_view.all(Artifact):
        left = [each for each in seen.spells if each.until not in periods and (each.until != "time" or each.ends > now)]
        if left != seen.spells:
            draft.get(Artifact, seen.id).spells = left


class UseArtifact(Command):
    """Set off one of an artifact's spells, fill or sever one with a Charge, or hand the artifact on."""

    kind = "dark.artifact"
    verb = "Use an artifact"
    sent_by = "anyone"
    about = "artifact"
    artifact: Id
    deed: str | None = None
    targets: list[Id] | None = None
    price: str | None = None
    to: Id | None = None
    plan: Literal["single", "multiple"] | None = None
    again: bool = False

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [artifact.id for artifact in view.all(Artifact)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        artifact = view.need(Artifact, subject)
        sheet = view.need(Sheet, view.own(artifact.owner).id)
        require_able(view, sheet.id)
        turn = turn_fields(view, sheet) if conflict_in(view) else []
        picks, price = [], [price_choice(sheet, _own_art(sheet))]
        for index, spell in enumerate(artifact.spells):
            name = spell.design.title_in(view)
            picks.append(Pick(f"use {index}", f"Set off: {name}", [target_field(view, sheet), *turn]))
            if spell.design.mode == "charged" and spell.charges < spell.design.capacity:
                picks.append(Pick(f"fill {index}", f"Put a Charge into: {name}", price))
            if spell.design.mode == "fading" and not spell.severed and spell.maker == sheet.id:
                picks.append(Pick(f"sever {index}", f"Sever, for others to use: {name}", price))
        if others := by_name(in_sight(view, sheet.id)):
            picks.append(Pick("give 0", "Hand it on", [Choice("to", "To", others)]))
        breaches = partial(_breaches, sheet, artifact)
        return (
            Offer("Do it", "{deed}", [Choice("deed", "What", picks)], artifact.name, breaches=breaches)
            if picks
            else None
        )

    def apply(self, draft: Draft) -> None:
        artifact, (deed, index) = draft.get(Artifact, self.artifact), (self.deed or "").split()
        sheet = draft.get(Sheet, artifact.owner)
        if deed == "give":
            artifact.owner = self.to or ""
            text = f"{sheet.name} hands {artifact.name} to {draft.view.figure(artifact.owner).name}."
            draft.log("dark.artifact-given", text, about=sheet, rule="artifacts")
            return
        spell = artifact.spells[int(index)]
        if deed == "use":
            if self.plan:
                take_action(draft, sheet.id, self.plan, again=self.again)
            spell.charges = max(0, spell.charges - 1)
            take_effect(draft, sheet.id, aimed_at(spell.design, spell.maker, self.targets), spell.surplus)
            return
        pay_charge(draft, sheet, _own_art(sheet), self.price)
        spell.charges, spell.severed = spell.charges + (deed == "fill"), spell.severed or deed == "sever"
        tell(draft, sheet, "dark.artifact-tended", f"{artifact.name}: {artifact.detail(draft.view)}.", "artifacts")


def _own_art(sheet: Sheet) -> str:
    return max(sheet.arts, key=sheet.arts.__getitem__, default=DARK_ART)


def _breaches(sheet: Sheet, artifact: Artifact, values: Values) -> Iterator[Breach]:
    deed, index = values["deed"].split()
    if deed == "use":
        spell = artifact.spells[int(index)]
        yield from target_breaches(spell.design, spell.maker, sheet.id, values["targets"])
        if spell.design.mode == "charged" and not spell.charges:
            yield Breach("artifacts", "It holds 0 Charges.")
        if spell.design.mode == "fading" and not spell.severed and spell.maker != sheet.id:
            yield Breach("artifacts", "Its maker has yet to spend the 1 Charge that lets others use it.")
    elif deed != "give":
        yield from charge_breaches(sheet, _own_art(sheet), values)
        if not any([*sheet.arts.values(), *sheet.praxes.values(), sheet.madness]):
            yield Breach("artifacts", f"That takes an Art, and {sheet.name} has 0 ranks of any.")
