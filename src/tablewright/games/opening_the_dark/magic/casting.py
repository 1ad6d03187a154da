"""Casting a spell in a turn, releasing a hung one, and what a caster needs for either."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.lore import DARK_ART, Art, Praxis, all_arts, all_praxes, lore_to_write
from tablewright.games.opening_the_dark.madness.insanity import disturb
from tablewright.games.opening_the_dark.magic.builder import SPELL_TUCKED, design_breaches, spell_fields, target_field
from tablewright.games.opening_the_dark.magic.designs import (
    TOME,
    Design,
    Link,
    LinkKind,
    Spell,
    casting_pool,
    design_in,
    difficulty_of,
)
from tablewright.games.opening_the_dark.magic.workings import GoingBad, complete, take_effect
from tablewright.games.opening_the_dark.powers.charges import charge_breaches, pay_charge, pay_sacrifice
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, tell


def begin_working(draft: Draft, sheet: Sheet, design: Design, values: Values) -> None:
    """What any casting uses up, and what reading from a tome does to the reader."""
    link = draft.gm_view.find(Link, design.link or "")
    if link and draft.catalogue[LinkKind][link.bond].single_use:
        draft.remove(link.id)
    if design.artifact and design.mode == "permanent":
        pay_sacrifice(draft, sheet, values)
    if design.praxis == TOME:
        disturb(draft, sheet, design.tome, "the tome")


class Casting(Task):
    kind = "dark.casting"
    holds_turn = True
    design: Design

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            complete(draft, self.character, self.design, self.successes, self.margin, self.witnesses)
        elif self.pool.critical:
            draft.start(GoingBad(caster=self.character, design=self.design))
        return DONE


class Cast(Design, RollCommand):
    """Build a spell, pay a Charge, and roll Art and Praxis against its Difficulty."""

    kind = "dark.cast"
    verb = "Cast"
    price: str | None = None
    sacrifice: str | None = None
    drained: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        fields = [*spell_fields(view, sheet, charged=True), *turn_fields(view, sheet)]
        return cls.form(
            view, sheet, "{effect} by {praxis}", fields, tucked=(*SPELL_TUCKED, "modifier", "sacrifice", "drained")
        )

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        design = design_in(values)
        pool, difficulty = casting_pool(view, sheet, design, values), difficulty_of(view, sheet.id, design).value
        rule = "nemesis" if design.nemesis else "dark-art" if design.art(view) == DARK_ART else "spells"
        return Casting.of(view, pool, difficulty, purpose=design.title_in(view), rule=rule, design=design)

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        seen = super().preview(view, sheet, values)
        warning = f"Reading the tome is a Disturbance of {values['tome']}." if values["praxis"] == TOME else ""
        design = design_in(values)
        if design.effect in ("damage", "enhancement") and not (design.targets or design.others or design.area >= 0):
            warning += " It has no target yet."
        sums = [difficulty_of(view, sheet.id, design), *seen.sums]
        return replace(seen, sums=sums, warning=f"{warning} {seen.warning}".strip())

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        yield from design_breaches(view, sheet, values)
        yield from charge_breaches(sheet, design_in(values).art(view), values)

    def begin(self, draft: Draft, task: Task) -> None:
        sheet, values = self.sheet_in(draft), self.model_dump()
        design = design_in(values)
        text, sums = (
            f"{sheet.name} casts: {design.title_in(draft.view)}.",
            [difficulty_of(draft.gm_view, sheet.id, design)],
        )
        draft.log("dark.cast", text, sums=sums, rule="spells")
        pay_charge(draft, sheet, design.art(draft.view), self.price)
        draft.start(task)
        begin_working(draft, sheet, design, values)


class ReleaseSpell(Command):
    """Let a hung spell go. Anyone may, if it has a trigger. It can be turned on as many targets as were paid for."""

    kind = "dark.release-spell"
    verb = "Release a spell"
    sent_by = "anyone"
    about = "spell"
    spell: Id
    targets: list[Id] | None = None

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [spell.id for spell in view.all(Spell) if spell.hung]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        spell = view.need(Spell, subject)
        if not spell.hung:
            return None
        if not (spell.design.trigger or view.controls(view.figure(spell.owner))):
            raise Refusal("forbidden", "Only its caster can release that.")
        if not (spell.design.trigger or view.is_gm):
            require_able(view, spell.owner)
        return retargeting(
            view, view.need(Sheet, spell.owner), spell.design, Offer(cls.verb, "Let it go.", heading=spell.name)
        )

    def apply(self, draft: Draft) -> None:
        spell = draft.get(Spell, self.spell)
        draft.remove(spell.id)
        take_effect(
            draft, spell.owner, aimed_at(spell.design, spell.owner, self.targets), spell.surplus, spell.witnesses
        )


def _paid_for(design: Design, caster: Id) -> int:
    return max(design.area, design.others + len([target for target in design.targets or () if target != caster]))


def aimed_at(design: Design, caster: Id, targets: list[Id] | None) -> Design:
    named = len([target for target in targets or () if target != caster])
    others = max(0, _paid_for(design, caster) - named) if design.others else 0
    return design.model_copy(update={"targets": targets, "others": min(others, design.others)})


def target_breaches(design: Design, maker: Id, user: Id, targets: Sequence[Id]) -> Iterator[Breach]:
    paid, named = _paid_for(design, maker), len([target for target in targets if target != user])
    if named > paid and design.area < 0:
        yield Breach("spells", f"It was cast for {counted(paid, 'target')} besides its user, not {named}.")


def retargeting(view: View, sheet: Sheet, design: Design, offer: Offer) -> Offer:
    field = target_field(view, sheet)
    offer.fields = [
        replace(field, default=[pick.value for pick in field.picks if pick.value in (design.targets or ())])
    ]
    offer.breaches = lambda values: target_breaches(design, sheet.id, sheet.id, values["targets"])
    return offer


class KeepLink(SheetCommand):
    """Note a sympathetic bond that a caster has got hold of."""

    kind = "dark.keep-link"
    verb = "Keep a bond"
    bookkeeping = True
    name: str
    bond: str = "part-of-target"

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        kinds = view.catalogue[LinkKind]
        fields = (
            Text("name", "What it is", "A comb of Mr. Pell's", most=NAME_LENGTH),
            Choice("bond", "Kind", by_name(kinds.values())),
        )
        return Offer(
            "Keep it", "{name} is {bond}", fields, sheet.name, preview=lambda v: Preview(note=kinds[v["bond"]].summary)
        )

    def apply(self, draft: Draft) -> None:
        draft.add(Link(owner=self.character, name=self.name, bond=self.bond))
        tell(
            draft,
            self.sheet_in(draft),
            "dark.link-kept",
            f"{self.sheet_in(draft).name} has a bond: {self.name}.",
            "spells",
        )


class WritePraxis(Command):
    """Add a Praxis to an Art or to a new one, or give a Praxis of that name another Nemesis."""

    kind = "dark.write-praxis"
    verb = "Write a Praxis"
    on_desk = bookkeeping = True
    art: str = ""
    art_name: str = ""
    name: str
    nemesis: str
    mutual: bool = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        new = Pick("", "a new Art", [Text("art_name", "The Art's name", "The Five Phases", most=NAME_LENGTH)])
        fields = (
            Text("name", "Praxis", "Metal", most=NAME_LENGTH),
            Choice("art", "Art", [*by_name(all_arts(view).values()), new]),
            Text("nemesis", "Nemesis", "Fire", most=NAME_LENGTH),
            Flag("mutual", "Each is the other's Nemesis, and both are Praxes", True),
        )
        return Offer("Save", "{name} of {art} has the Nemesis {nemesis}", fields, cls.verb)

    def apply(self, draft: Draft) -> None:
        lore, art = lore_to_write(draft), self.art or draft.new_id("art")
        if not self.art:
            lore.arts[art] = Art(id=art, name=self.art_name)
        for name, nemesis in [(self.name, self.nemesis), (self.nemesis, self.name)][: 1 + self.mutual]:
            same = [
                each.id
                for each in all_praxes(draft.view).values()
                if (each.art, each.name.casefold()) == (art, name.casefold())
            ]
            id = same[0] if same else f"{art}/{draft.new_id('praxis')}"
            lore.praxes[id] = Praxis(id=id, name=name, art=art, nemesis=nemesis)
        draft.log("dark.praxis-written", f"The Nemesis of {self.name} is {self.nemesis}.", rule="nemesis", tone="note")
