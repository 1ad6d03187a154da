"""Choosing a gadget's improvements, one at a time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pydantic import Field as Key

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.gadgets import science
from tablewright.games.spirit_of_the_century.gadgets.allowances import Allowance, allowances
from tablewright.games.spirit_of_the_century.gadgets.catalogues import SPEED, VEHICLES, Improvement, Specification
from tablewright.games.spirit_of_the_century.gadgets.devices import Fitting, Gadget, gadgets_of
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll

LATER, GIFT = "later", "gift"
_LIKELY_SKILLS = {"gun": "guns", "weapon": "weapons", "bomb": "weapons", "car": "drive", "plane": "pilot"}


class GadgetCommand(Command):
    """Something done to a gadget at the word of its owner's player, or the GM."""

    sent_by = "anyone"
    about = "gadget"
    bookkeeping = True
    gadget: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [each.id for each in view.all(Gadget) if view.controls(view.figure(each.owner or ""))]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        gadget = view.need(Gadget, subject)
        owner = view.own(gadget.owner or "")
        offer = cls.offer_on(Abilities(view, owner.id), gadget)
        if offer and any(roll.given.get("gadget") == subject for roll in view.all(TaskRoll)):
            raise Refusal("busy", f"Someone is rolling for {gadget.name}. Finish that first.")
        return offer

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer | None:
        """`abilities` are the owner's."""
        raise NotImplementedError

    def taken_up(self, draft: Draft) -> tuple[Abilities, Gadget]:
        gadget = draft.get(Gadget, self.gadget)
        return Abilities(draft.view, gadget.owner or ""), gadget


def fitting_for(
    abilities: Abilities, gadget: Gadget, wanted: Specification, allowance: Allowance | None, partner: Id | None = None
) -> Fitting:
    """An improvement as a stunt gives it, or else as a plan."""
    if allowance is None:
        return Fitting(**wanted.model_dump(), planned=True)
    needs, until = abilities.view.catalogue[Improvement][wanted.improvement].science, allowance.terms.until
    free = gadget.artifact or science.known_to_either(abilities, partner, needs)
    return Fitting(
        **wanted.model_dump(),
        stunt=allowance.stunt,
        allowance=allowance.id,
        surcharge=0 if free else science.SURCHARGES[needs],
        until=until,
        settled=until is not None,
    )


def _blanks(abilities: Abilities, gadget: Gadget, entry: Improvement) -> Sequence[Field]:
    skills, fields = skill_picks(list(abilities.view.catalogue[Skill].values())), list[Field]()
    if entry.swaps:
        fields += [Choice("skill", "Roll", skills, "science"), Choice("instead_of", "In place of", skills, "mysteries")]
    elif entry.bonus:
        speed = [Pick(SPEED, "its top speed", name=SPEED)] if entry.detail and gadget.nature in VEHICLES else []
        fields.append(Choice("skill", "Bonus to", [*skills, *speed], _LIKELY_SKILLS.get(gadget.nature)))
    if entry.detail:
        fields.append(Text("detail", "When" if entry.bonus or entry.swaps else "What it does", entry.detail))
    return fields if gadget.artifact else [*fields, *science.partner_choice(abilities, entry.science)]


def _improvements(abilities: Abilities, gadget: Gadget) -> list[Pick]:
    def group(entry: Improvement) -> str:
        return "For artifacts" if entry.fits == "artifacts" else f"{entry.science.capitalize()} science"

    return [
        Pick(entry.id, entry.name, Lazy(partial(_blanks, abilities, gadget, entry)), group=group(entry))
        for entry in abilities.view.catalogue[Improvement].values()
    ]


def _payers(abilities: Abilities, gadget: Gadget) -> list[Pick]:
    """What costs nothing and was meant for this gadget comes first."""
    gadgets = gadgets_of(abilities.view, abilities.sheet.id)
    ranked = [((True, False, False), Pick(LATER, "work or money, later"))]
    for each in allowances(abilities).values():
        if each.suits(gadget):
            left, meant = each.unspent(gadgets), gadget.stunt == (each.terms.host or each.stunt)
            rank = (not (meant and left), not meant or not left, bool(each.terms.cost))
            ranked.append((rank, Pick(each.id, f"{each.name}, {left} left", name=each.name)))
    gift = [Pick(GIFT, "nothing: it is already fitted")] if abilities.view.is_gm else []
    return [pick for _, pick in sorted(ranked, key=lambda pair: pair[0])] + gift


def _chosen(abilities: Abilities, gadget: Gadget, values: Values) -> tuple[Fitting, Allowance | None, int]:
    """The fitting, what pays for it, and the fate points that are due with the first that it gives."""
    wanted = Specification(**{key: values.get(key) or "" for key in Specification.model_fields})
    allowance = allowances(abilities).get(values["paid_by"])
    cost = allowance.terms.cost if allowance and not allowance.slots_in(gadget) else 0
    fitting = fitting_for(abilities, gadget, wanted, allowance, values.get("partner"))
    fitting.planned = values["paid_by"] == LATER
    return fitting, allowance, cost


def against_barred(abilities: Abilities, allowance: Allowance, fitting: Fitting) -> Iterator[Breach]:
    terms, name = allowance.terms, fitting.entry(abilities.view.catalogue).name
    if fitting.improvement in terms.barred and all(taken.stunt != terms.unless for taken in abilities.sheet.stunts):
        yield Breach(allowance.rule, f"{name} is too much for anything but a prototype.")


def _against_adding(abilities: Abilities, gadget: Gadget, values: Values) -> Iterator[Breach]:
    view, sheet = abilities.view, abilities.sheet
    fitting, allowance, cost = _chosen(abilities, gadget, values)
    after = gadget.model_copy(update={"fittings": [*gadget.fittings, fitting]})
    yield from science.against_fitting(view, after, fitting)
    if allowance is None:
        return
    yield from allowance.overdrawn([after if each.id == gadget.id else each for each in gadgets_of(view, sheet.id)])
    terms = allowance.terms
    yield from against_barred(abilities, allowance, fitting)
    if terms.in_advance and gadget.in_play:
        yield Breach(allowance.rule, f"The improvements of {allowance.name} are chosen between sessions.")
    if cost > sheet.fate_points:
        yield Breach(
            allowance.rule, f"That costs {counted(cost, 'fate point')}, and {sheet.name} has {sheet.fate_points}."
        )


class AddImprovement(GadgetCommand):
    """Fit an improvement at once out of a stunt, or plan one for a workshop or a seller to supply."""

    kind = "sotc.add-improvement"
    verb = "Add an improvement"
    improvement: str
    paid_by: str | None = Key(default=None, description="“later”, a stunt's allowance, or from the GM, “gift”")
    skill: str | None = None
    instead_of: str | None = None
    detail: str | None = None
    partner: Id | None = None

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer:
        def preview(values: Values) -> Preview:
            fitting, _, cost = _chosen(abilities, gadget, values)
            entry = fitting.entry(abilities.view.catalogue)
            surcharge = f"Without the stunt, {entry.science} science takes up {fitting.surcharge} more, once."
            notes = [entry.summary, surcharge if fitting.surcharge else ""]
            warning = f"The first of these costs {counted(cost, 'fate point')}." if cost else ""
            return Preview(note=" ".join(filter(None, notes)), warning=warning)

        fields = (
            Choice("improvement", "Improvement", Lazy(partial(_improvements, abilities, gadget))),
            Choice("paid_by", "Paid for by", Lazy(partial(_payers, abilities, gadget))),
        )
        breaches = partial(_against_adding, abilities, gadget)
        sentence = "Add {improvement} paid for by {paid_by}"
        return Offer("Add it", sentence, fields, gadget.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        abilities, gadget = self.taken_up(draft)
        fitting, allowance, cost = _chosen(abilities, gadget, self.model_dump())
        gadget.fittings.append(fitting)
        gadget.seller_found = False
        gadget.note_wounds(draft.gm_view)
        draft.get(Sheet, abilities.sheet.id).spend(cost)
        words = fitting.words(draft.catalogue)
        if allowance:
            paid = f", for {counted(cost, 'fate point')}" if cost else ""
            text = f"{gadget.name} has {words}, from {allowance.name}{paid}."
            gadget.tell(draft, "sotc.improvement-fitted", text, allowance.rule)
        elif fitting.planned:
            gadget.tell(draft, "sotc.improvement-planned", f"{words} is planned for {gadget.name}.", "improving")
        else:
            gadget.tell(draft, "sotc.improvement-fitted", f"{gadget.name} has {words}.", "improving")


def against_undoing(abilities: Abilities, gadget: Gadget, fitting: Fitting) -> Iterator[Breach]:
    """A stunt's choice stands once it is settled, for as long as the stunt is held."""
    allowance = allowances(abilities).get(fitting.allowance)
    if allowance and fitting.settled and not (allowance.terms.refits and not gadget.in_play):
        lasts = (
            f"for the {fitting.until}"
            if fitting.until
            else "for this session"
            if allowance.terms.refits
            else "for good"
        )
        yield Breach(allowance.rule, f"{fitting.entry(abilities.view.catalogue).name} was chosen {lasts}.")


class RemoveImprovement(GadgetCommand):
    """Take an improvement off a gadget, or out of its plan."""

    kind = "sotc.remove-improvement"
    verb = "Take one out"
    fitting: int = Key(description="Its place among the gadget's improvements, from 0")

    @classmethod
    def offer_on(cls, abilities: Abilities, gadget: Gadget) -> Offer | None:
        catalogue = abilities.view.catalogue
        picks = [
            Pick(place, each.words(catalogue), name=each.entry(catalogue).name)
            for place, each in enumerate(gadget.fittings)
            if each.allowance or not each.stunt
        ]
        if not picks:
            return None
        return Offer(
            "Take it out",
            "Take out {fitting}",
            [Choice("fitting", "Improvement", picks)],
            gadget.name,
            breaches=lambda values: against_undoing(abilities, gadget, gadget.fittings[values["fitting"]]),
        )

    def apply(self, draft: Draft) -> None:
        _, gadget = self.taken_up(draft)
        words = gadget.fittings.pop(self.fitting).words(draft.catalogue)
        gadget.tell(draft, "sotc.improvement-removed", f"{words} is taken out of {gadget.name}.", "improving")
